import { useTranslation } from "react-i18next";
import { TextField } from "../field";
import { checkFilled } from "../form/form-checks";
import { useForm } from "../form/use-form";
import { ConfirmDialog, type ConfirmProps } from "./confirm-dialog";

interface Props extends Omit<ConfirmProps, "action" | "guard"> {
  action(reason: string): Promise<unknown>;
  /** For a text that is not a reason. */
  label?: string;
  /** Says who will read it. */
  hint?: string;
  maxLength?: number;
  optional?: boolean;
}

export function ReasonDialog({
  action,
  label,
  hint,
  maxLength = 1000,
  optional = false,
  children,
  ...dialog
}: Props) {
  const { t } = useTranslation();
  const form = useForm({ reason: "" }, ({ reason }) => ({
    reason: optional ? undefined : checkFilled(reason),
  }));
  return (
    <ConfirmDialog {...dialog} guard={form.onSubmit} action={() => action(form.values.reason.trim())}>
      {children}
      <TextField
        label={label ?? t("console::reason")}
        hint={hint}
        maxLength={maxLength}
        autoComplete="off"
        {...form.field("reason")}
      />
    </ConfirmDialog>
  );
}
