import { errorCode } from "@/lib/api/envelope";
import { Observable } from "@/lib/observable";
import { changedFields, type FieldGroups, groupOf, mergeFields, pickFields } from "./merge-fields";

export interface Revised {
  revision: number;
}

export interface RecordSource<Stored, Values> {
  /** Turns the server's record into what the form's fields hold. */
  valuesOf(stored: Stored): Values;
  /** Reads the record as the server has it now. `stale` is the form's copy, which the page may not have yet. */
  reload(stale: Stored): Promise<Stored>;
  groups?: FieldGroups<Values>;
}

/** What someone else saved while the form was open. */
export interface Conflict<Values> {
  /** The form's values just before theirs were merged in. */
  mine: Values;
  theirs: Values;
  taken: (keyof Values)[];
  disputed: (keyof Values)[];
}

export interface Edit<Stored, Values> {
  /** The record that the edit starts from. Its revision goes with the write. */
  stored: Stored;
  /** The field values of `stored`. */
  base: Values;
  values: Values;
  conflict?: Conflict<Values>;
}

/** A save was refused as stale. The form's `ConflictNotice` explains it, so no other message is needed. */
export class EditConflict extends Error {}

/** A revision can rise with no change to any field of the form. The save is then tried again, this often in all. */
const MOST_ATTEMPTS = 3;

/** A form's copy of a record that others may edit too. `Stored` is undefined until a new record is saved. */
export class EditedRecord<Stored extends Revised | undefined, Values extends object> {
  readonly state: Observable<Edit<Stored, Values>>;
  private isSaving = false;

  constructor(
    stored: Stored,
    public source: RecordSource<Stored, Values>,
  ) {
    const base = source.valuesOf(stored);
    this.state = new Observable({ stored, base, values: base });
  }

  readonly setValues = (change: (values: Values) => Values): void => {
    const edit = this.state.get();
    this.state.set({ ...edit, values: change(edit.values) });
  };

  /** Gives a disputed field the other author's value. */
  readonly takeTheirs = (name: keyof Values): void => {
    const { conflict, values, ...edit } = this.state.get();
    if (!conflict) return;
    const group = groupOf(name, this.source.groups ?? []);
    const chosen = conflict.disputed.filter((other) => group.includes(other));
    this.state.set({
      ...edit,
      values: { ...values, ...pickFields(conflict.theirs, group) },
      conflict: {
        ...conflict,
        taken: [...conflict.taken, ...chosen],
        disputed: conflict.disputed.filter((other) => !chosen.includes(other)),
      },
    });
  };

  /** Shows a newer copy that the page has read, but only while the user has changed nothing. */
  follow(stored: Stored): void {
    const { base, values, conflict } = this.state.get();
    if (changedFields(base, values).length > 0) this.followRevision(stored);
    else if (this.mayFollow(stored)) this.rebase(stored, base, conflict);
  }

  /** Takes the revision of a newer copy in which no field of the form has changed, as after an upload. */
  readonly followRevision = (stored: Stored): void => {
    const edit = this.state.get();
    if (this.mayFollow(stored) && changedFields(edit.base, this.source.valuesOf(stored)).length === 0)
      this.state.set({ ...edit, stored });
  };

  private mayFollow(stored: Stored): boolean {
    const held = this.state.get().stored;
    return !this.isSaving && !!stored && stored !== held && stored.revision >= (held?.revision ?? 0);
  }

  /**
   * Runs `write`, which must send the edit's revision and give the record as saved. If the server finds that
   * revision stale, the other author's changes are merged in and shown, and the user may save again.
   */
  readonly save = async <Saved extends Stored>(
    write: (edit: Edit<Stored, Values>) => Promise<Saved>,
  ): Promise<Saved> => {
    this.isSaving = true;
    try {
      return await this.attempt(write, MOST_ATTEMPTS);
    } finally {
      this.isSaving = false;
    }
  };

  private async attempt<Saved extends Stored>(
    write: (edit: Edit<Stored, Values>) => Promise<Saved>,
    attemptsLeft: number,
  ): Promise<Saved> {
    const sent = this.state.get();
    try {
      const saved = await write(sent);
      // The server may have tidied the values. What was typed since they were sent stays.
      this.rebase(saved, sent.values);
      return saved;
    } catch (error) {
      if (errorCode(error) !== "stale_revision") throw error;
      const stored = await this.source.reload(sent.stored);
      const { base, values: mine } = this.state.get();
      const theirs = this.source.valuesOf(stored);
      const { values, taken, disputed } = mergeFields({ base, mine, theirs }, this.source.groups);
      const conflict = taken.length + disputed.length > 0 ? { mine, theirs, taken, disputed } : undefined;
      this.state.set({ stored, base: theirs, values, conflict });
      if (conflict) throw new EditConflict();
      if (attemptsLeft <= 1) throw error;
      return this.attempt(write, attemptsLeft - 1);
    }
  }

  private rebase(stored: Stored, base: Values, conflict?: Conflict<Values>): void {
    const theirs = this.source.valuesOf(stored);
    const { values } = mergeFields({ base, mine: this.state.get().values, theirs }, this.source.groups);
    this.state.set({ stored, base: theirs, values, conflict });
  }
}
