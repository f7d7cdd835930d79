import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { useAccountChange } from "./use-account-change";

interface Props<Result> {
  title: string;
  confirm: string;
  change(): Promise<Result>;
  onDone(result: Result): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before a change that cannot be undone. */
export function ChangeDialog<Result>({ title, confirm, change, onDone, onClose, children }: Props<Result>) {
  const { t } = useTranslation();
  const mutation = useAccountChange(change, onDone);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <FormFailure failure={mutation.error} />
      <div className={formStyles.steering}>
        <Button variant="light" onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button variant="dark" busy={mutation.isPending} onClick={() => mutation.mutate()}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
