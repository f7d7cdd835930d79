import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import { Dialog } from "../dialog";
import formStyles from "../form/form.module.css";
import { type ErrorWords, Failure } from "./failure";
import { useConsoleMutation } from "./use-console-mutation";

export interface ConfirmProps {
  title: string;
  /** The label of the button that does it. */
  confirm: string;
  action(): Promise<unknown>;
  /** Stands between the form's submission and the action, like `onSubmit` of `useForm`. */
  guard?(proceed: () => void): (event: SubmitEvent<HTMLFormElement>) => void;
  words?: ErrorWords;
  onClose(): void;
  children?: ReactNode;
}

/** Runs the action once confirmed, and closes if it succeeds. */
export function ConfirmDialog({ title, confirm, action, guard, words, onClose, children }: ConfirmProps) {
  const { t } = useTranslation();
  const change = useConsoleMutation(action, onClose);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (guard) guard(() => change.mutate())(event);
    else change.mutate();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={submit}>
        {children}
        <Failure error={change.error} words={words} />
        <div className={formStyles.steering}>
          <Button variant="light" onClick={onClose}>
            {t("action::back")}
          </Button>
          <Button type="submit" variant="dark" busy={change.isPending}>
            {confirm}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
