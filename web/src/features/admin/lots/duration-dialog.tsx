import { ConfirmDialog, type ConfirmProps } from "@/ui/console/confirm-dialog";
import { useDurationForm } from "./use-duration-form";

interface Props extends Omit<ConfirmProps, "action" | "guard"> {
  action(order: { seconds: number; reason: string }): Promise<unknown>;
}

export function DurationDialog({ action, children, ...dialog }: Props) {
  const { fields, guard, order } = useDurationForm();
  return (
    <ConfirmDialog {...dialog} guard={guard} action={() => action(order())}>
      {children}
      {fields}
    </ConfirmDialog>
  );
}
