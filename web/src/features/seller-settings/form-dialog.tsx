import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";

interface Props {
  title: string;
  submit: string;
  busy: boolean;
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
  onClose(): void;
  children: ReactNode;
}

/** Unlike `ConfirmDialog`, it leaves the call to its owner, who can then show a refusal at the field at fault. */
export function FormDialog({ title, submit, busy, onSubmit, onClose, children }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={onSubmit}>
        {children}
        <div className={formStyles.steering}>
          <Button variant="light" onClick={onClose}>
            {t("action::back")}
          </Button>
          <Button type="submit" busy={busy}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
