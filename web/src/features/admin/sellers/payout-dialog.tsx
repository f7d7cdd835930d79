import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { toCents, toEuros } from "@/lib/money/cents";
import { parseAmount } from "@/lib/money/parse-amount";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { SegmentedControl } from "@/ui/segmented-control";
import { recordPayout } from "../api/sellers";
import type { Seller } from "../models";
import { Balance } from "./balance";

interface Props {
  seller: Seller;
  balance: number;
  onClose(): void;
}

export function PayoutDialog({ seller, balance, onClose }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [direction, setDirection] = useState(balance < 0 ? "repayment" : "payout");
  const initial = { amount: balance === 0 ? "" : formats.money(Math.abs(balance)), reference: "" };
  const form = useForm(initial, (values) => ({
    amount: parseAmount(values.amount, formats.culture) ? undefined : ("adminSellers::badAmount" as const),
    reference: checkFilled(values.reference),
  }));
  const amount = parseAmount(form.values.amount, formats.culture) ?? 0;
  const isRepayment = direction === "repayment";

  return (
    <ConfirmDialog
      title={t("adminSellers::record")}
      confirm={t("action::save")}
      guard={form.onSubmit}
      action={() => recordPayout(seller.id, { amount, reference: form.values.reference, isRepayment })}
      onClose={onClose}
    >
      <p>{t("adminSellers::recordText")}</p>
      <SegmentedControl
        label={t("adminSellers::direction")}
        options={[
          { value: "payout", label: t("adminSellers::payout") },
          { value: "repayment", label: t("adminSellers::repayment") },
        ]}
        value={direction}
        onChange={setDirection}
      />
      <TextField
        label={t("admin::amount")}
        inputMode="decimal"
        autoComplete="off"
        {...form.field("amount")}
      />
      <TextField
        label={t("admin::reference")}
        maxLength={140}
        autoComplete="off"
        {...form.field("reference")}
      />
      {amount > 0 && (
        <p>
          {t("adminSellers::after")}{" "}
          <Balance euros={toEuros(toCents(balance) + toCents(isRepayment ? amount : -amount))} />
        </p>
      )}
    </ConfirmDialog>
  );
}
