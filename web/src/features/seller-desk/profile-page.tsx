import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { fetchSellerOverview, useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { BusinessFields } from "@/features/staff/public/business-fields";
import {
  BUSINESS_GROUPS,
  BUSINESS_LABELS,
  businessValues,
  checkBusiness,
  toBusiness,
} from "@/features/staff/public/business-values";
import type { Schemas } from "@/lib/api/models";
import { groupIban } from "@/lib/iban";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { ImageField } from "@/ui/console/image-field";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { refusedFields } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { PageHead } from "@/ui/page-head";
import { saveProfile } from "./api/save-profile";
import styles from "./desk.module.css";

const valuesOf = (seller: Schemas["Seller"]) => ({
  ...businessValues(seller.business),
  logoUrl: seller.logoUrl ?? "",
  terms: seller.terms,
});
type Values = ReturnType<typeof valuesOf>;

const LABELS = { ...BUSINESS_LABELS, logoUrl: "deskProfile::logo", terms: "deskProfile::terms" } as const;

export function ProfilePage() {
  const { t } = useTranslation();
  const { seller } = useSellerOverview();
  const record = useEditedRecord(seller, {
    valuesOf,
    reload: async () => (await fetchSellerOverview()).seller,
    groups: BUSINESS_GROUPS,
  });
  const describe = useDescribeFields<Values>(LABELS);
  const save = useConsoleMutation(() =>
    record.save(({ values, stored: { revision } }) =>
      saveProfile({
        business: toBusiness(values),
        logoUrl: values.logoUrl || null,
        terms: values.terms,
        revision,
      }),
    ),
  );
  const form = useFields<Values>(record, checkBusiness, refusedFields(save.error, record.values));
  const [confirming, setConfirming] = useState(false);
  const { iban } = toBusiness(form.values);
  const changesAccount = iban && iban !== toBusiness(record.base).iban;

  const isSaved = save.isSuccess && !record.isChanged;

  return (
    <>
      <PageHead title={t("sellerNav::profile")} intro={t("deskProfile::intro")} />
      {!seller.business.iban && <Callout tone="warning">{t("deskProfile::noIban")}</Callout>}
      <form
        className={layout.stack}
        noValidate
        onSubmit={form.onSubmit(() => (changesAccount ? setConfirming(true) : save.mutate()))}
      >
        <Card title={t("deskProfile::business")}>
          <BusinessFields field={form.field} />
        </Card>
        <Card title={t("deskProfile::presentation")}>
          <ImageField
            label={t("deskProfile::logo")}
            value={form.values.logoUrl}
            onChange={(url) => form.set("logoUrl", url)}
          />
          <LongTextField
            label={t("deskProfile::terms")}
            hint={t("deskProfile::termsHint")}
            rows={10}
            maxLength={100_000}
            {...form.field("terms")}
          />
          {seller.terms && (
            <Link to={paths.sellerTerms(seller.slug)} target="_blank">
              {t("deskProfile::seeTerms")}
            </Link>
          )}
        </Card>
        <ConflictNotice record={record} describe={describe} />
        <Failure error={save.error} />
        {isSaved && <Callout tone="good" role="status" title={t("profile::saved")} />}
        <div className={layout.row}>
          <Button type="submit" busy={save.isPending}>
            {t("action::save")}
          </Button>
        </div>
      </form>
      <LeaveGuard when={record.isChanged} />
      {confirming && (
        // A refusal is told by the form, beside the field at fault.
        <ConfirmDialog
          title={t("deskProfile::ibanTitle")}
          confirm={t("action::save")}
          action={async () => save.mutate()}
          onClose={() => setConfirming(false)}
        >
          <p>{t("deskProfile::ibanText")}</p>
          <strong className={styles.slip}>{groupIban(iban ?? "")}</strong>
        </ConfirmDialog>
      )}
    </>
  );
}
