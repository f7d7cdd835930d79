import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import styles from "../actions/actions.module.css";
import type { Preview } from "../api/lot-actions";
import type { ActionFrame } from "./action-dialog";
import type { ChosenLots } from "./chosen-lots";
import { useLotName } from "./lot-columns";

export interface OfferedAction<Action> {
  label: MessageKey;
  text: MessageKey;
  /** The server decides for each lot. This only spares the user an action that none of them could take. */
  suits(chosen: ChosenLots): boolean;
  dialog(frame: ActionFrame<Action>, chosen: ChosenLots): ReactNode;
}

interface Options<Action> extends Pick<ActionFrame<Action>, "owner"> {
  /** The most used first. */
  actions: OfferedAction<Action>[];
  preview(action: Action, chosen: ChosenLots): Promise<Preview>;
}

/** The buttons of the actions that suit some lots, and their dialog, which outlives the selection and its rows. */
export function useLotActions<Action>({ owner, actions, preview }: Options<Action>) {
  const { t } = useTranslation();
  const mostButtons = useNarrowScreen() ? 2 : 4;
  const nameOf = useLotName();
  // Without an action, the dialog lists them all.
  const [asked, setAsked] = useState<{ chosen: ChosenLots; action?: OfferedAction<Action> }>();
  const close = () => setAsked(undefined);
  const suiting = (chosen: ChosenLots) => actions.filter((action) => action.suits(chosen));

  function buttons(chosen: ChosenLots): ReactNode {
    const offered = suiting(chosen);
    if (offered.length === 0) return null;
    const direct = offered.length > mostButtons ? offered.slice(0, mostButtons - 1) : offered;
    const button = (label: MessageKey, action?: OfferedAction<Action>) => (
      <Button key={label} variant="light" size="small" onClick={() => setAsked({ chosen, action })}>
        {t(label)}
      </Button>
    );
    return (
      <>
        {direct.map((action) => button(action.label, action))}
        {direct.length < offered.length && button("lotAction::more")}
      </>
    );
  }

  function dialog(): ReactNode {
    if (!asked) return null;
    const { chosen, action } = asked;
    const only = chosen.count === 1 ? chosen.rows?.[0] : undefined;
    const subject = only ? nameOf(only) : t("lotBoard::selected", { total: chosen.count });
    if (action) {
      const words = { title: t(action.label), text: t(action.text), subject };
      const events = { onStart: chosen.clear, onClose: close };
      return action.dialog({ owner, preview: (sent) => preview(sent, chosen), ...words, ...events }, chosen);
    }
    return (
      <Dialog title={subject} onClose={close}>
        <div className={styles.choices}>
          {suiting(chosen).map((each) => (
            <button key={each.label} type="button" onClick={() => setAsked({ chosen, action: each })}>
              <strong>{t(each.label)}</strong> <span>{t(each.text)}</span>
            </button>
          ))}
        </div>
      </Dialog>
    );
  }

  return { buttons, dialog: dialog() };
}
