import { useEffect, useState } from "react";
import { useObservable } from "@/lib/observable";
import { EditedRecord, type RecordSource, type Revised } from "./edited-record";
import { changedFields } from "./merge-fields";

/** Holds the values of a form that edits `stored`, which is the newest copy that the page has read. */
export function useEditedRecord<Stored extends Revised | undefined, Values extends object>(
  stored: Stored,
  source: RecordSource<Stored, Values>,
) {
  const [record] = useState(() => new EditedRecord(stored, source));
  const { base, values, conflict } = useObservable(record.state);

  useEffect(() => {
    record.source = source;
  });
  useEffect(() => record.follow(stored), [record, stored]);

  const { setValues, takeTheirs, followRevision, save } = record;
  return {
    base,
    values,
    conflict,
    isChanged: changedFields(base, values).length > 0,
    setValues,
    takeTheirs,
    followRevision,
    save,
  };
}
