import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import { PriceFields } from "./price-fields";
import { BLANK_PRICES, priceProblem, repricingOf } from "./price-rule";

export function RepriceDialog({ frame }: { frame: ActionFrame<LotAction> }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const form = useForm(BLANK_PRICES, (values) => ({
    amount:
      priceProblem(values, culture) ?? (values.reserve === "remove" ? undefined : checkFilled(values.amount)),
  }));
  return (
    <ActionDialog
      frame={frame}
      guard={form.onSubmit}
      action={() => ({ reprice: repricingOf(form.values, culture) })}
    >
      <PriceFields form={form} label={t("price::opening")} withReserve />
    </ActionDialog>
  );
}
