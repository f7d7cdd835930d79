import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { fetchSellerOverview, useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { BusinessFields } from "@/features/staff/public/business-fields";
import {
  BUSINESS_LABELS,
  businessValues,
  checkBusiness,
  toBusiness,
} from "@/features/staff/public/business-values";
import type { Schemas } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";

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

const valuesOf = (seller: Schemas["Seller"]) => ({
  // The bank account has a page of its own, and the server keeps it when this form sends none.
  ...businessValues({ ...seller.business, iban: null, bic: null }),
  requiresVerifiedCompany: seller.requiresVerifiedCompany ? "yes" : "",
  logoUrl: seller.logoUrl ?? "",
  terms: seller.terms,
});
type Values = ReturnType<typeof valuesOf>;

const LABELS = {
  ...BUSINESS_LABELS,
  logoUrl: "deskProfile::logo",
  terms: "deskProfile::terms",
  requiresVerifiedCompany: "deskProfile::verifiedOnly",
} as const;

export function ProfilePage() {
  const { t } = useTranslation();
  const { seller } = useSellerOverview();
  const record = useEditedRecord(seller, {
    valuesOf,
    reload: async () => (await fetchSellerOverview()).seller,
  });
  const describe = useDescribeFields<Values>(LABELS, {
    requiresVerifiedCompany: (value) => t(value ? "security::on" : "security::off"),
  });
  const save = useConsoleMutation(() =>
    record.save(({ values, stored: { revision } }) =>
      saveProfile({
        business: toBusiness(values),
        requiresVerifiedCompany: values.requiresVerifiedCompany !== "",
        logoUrl: values.logoUrl || null,
        terms: values.terms,
        revision,
      }),
    ),
  );
  const form = useFields<Values>(record, checkBusiness, refusedFields(save.error, record.values));
  const isSaved = save.isSuccess && !record.isChanged;

  return (
    <>
      <PageHead title={t("sellerNav::profile")} intro={t("deskProfile::intro")} />

      <form className={layout.stack} noValidate onSubmit={form.onSubmit(() => save.mutate())}>
        <Card title={t("deskProfile::business")}>
          <BusinessFields field={form.field} withoutBank />
        </Card>
        <Card title={t("sellerNav::buyers")}>
          <Checkbox
            label={t("deskProfile::verifiedOnly")}
            hint={t("deskProfile::verifiedOnlyHint")}
            checked={form.values.requiresVerifiedCompany !== ""}
            onChange={({ target }) => form.set("requiresVerifiedCompany", target.checked ? "yes" : "")}
          />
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
    </>
  );
}
