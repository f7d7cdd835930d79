import { useForm } from "@/ui/form/use-form";
import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import { DayChoiceFields, useDayChoice } from "./day-choice";

export function JoinDayDialog({ frame }: { frame: ActionFrame<LotAction> }) {
  const { blank, check, targetOf } = useDayChoice();
  const form = useForm(blank, check);
  return (
    <ActionDialog
      frame={frame}
      guard={form.onSubmit}
      action={() => ({ joinDay: targetOf(form.values) })}
      words={{ not_found: "lotObjection::dayRemoved" }}
    >
      <DayChoiceFields form={form} />
    </ActionDialog>
  );
}
