import { useTranslation } from "react-i18next";
import { BankFields } from "@/features/staff/public/business-fields";
import { checkBankAccount, toBankAccount } from "@/features/staff/public/business-values";
import { errorCode } from "@/lib/api/envelope";
import { Callout } from "@/ui/callout";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { requestBankChange } from "../api/bank-account";
import { FormDialog } from "../form-dialog";

const BLANK = { iban: "", bic: "" };

export function RequestDialog({ replaces, onClose }: { replaces: boolean; onClose(): void }) {
  const { t } = useTranslation();
  const request = useConsoleMutation(
    (values: typeof BLANK) => requestBankChange(toBankAccount(values)),
    onClose,
  );
  const refused =
    errorCode(request.error) === "conflict"
      ? ({ iban: "sellerBank::same" } as const)
      : refusedFields(request.error, BLANK);
  const form = useForm(
    BLANK,
    (values) => ({ ...checkBankAccount(values), ...(!values.iban.trim() && { iban: "form::required" }) }),
    refused,
  );

  return (
    <FormDialog
      title={t("sellerBank::change")}
      submit={t("sellerBank::request")}
      busy={request.isPending}
      onSubmit={form.onSubmit(request.mutate)}
      onClose={onClose}
    >
      <p>{t("sellerBank::requestText")}</p>
      {replaces && <Callout tone="warning">{t("sellerBank::replaces")}</Callout>}
      <BankFields field={form.field} />
      {Object.keys(refused).length === 0 && <Failure error={request.error} />}
    </FormDialog>
  );
}
