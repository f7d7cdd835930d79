import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import { type Application, decideApplication } from "./api/applications";
import { isIncomplete, REFUSALS } from "./application-labels";

export const applicationActions = (t: TFunction): RowAction<Application>[] => [
  {
    label: t("desk::accept"),
    text: t("listActions::authorize"),
    appliesTo: ({ status }) => status !== "accepted",
    preview(applications) {
      const total = applications.filter(isIncomplete).length;
      return total > 0 && <Callout tone="warning">{t("listActions::incomplete", { total })}</Callout>;
    },
    run: (application) => decideApplication(application, { accept: true }),
  },
  {
    label: t("desk::refuse"),
    text: t("listActions::refuseRequest"),
    appliesTo: ({ status }) => status !== "refused",
    reason: { options: Object.entries(REFUSALS).map(([value, label]) => ({ value, label: t(label) })) },
    run: (application, reason) =>
      decideApplication(application, { accept: false, refusedReason: reason as Schemas["RefusedReason"] }),
  },
];
