import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { ActionDialog, type ActionFrame } from "./action-dialog";

interface Props<Action> {
  frame: ActionFrame<Action>;
  /** Says who will read the reason. */
  hint: MessageKey;
  action(reason: string): Action;
}

/** An action whose only field is its reason. */
export function ReasonAction<Action>({ frame, hint, action }: Props<Action>) {
  const { t } = useTranslation();
  const form = useForm({ reason: "" }, ({ reason }) => ({ reason: checkFilled(reason) }));
  return (
    <ActionDialog frame={frame} guard={form.onSubmit} action={() => action(form.values.reason.trim())}>
      <TextField
        label={t("console::reason")}
        hint={t(hint)}
        maxLength={1000}
        autoComplete="off"
        {...form.field("reason")}
      />
    </ActionDialog>
  );
}
