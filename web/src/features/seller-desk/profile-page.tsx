import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { BusinessFields } from "@/features/staff/public/business-fields";
import { businessValues, checkBusiness, toBusiness } from "@/features/staff/public/business-values";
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
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { PageHead } from "@/ui/page-head";
import { saveProfile } from "./api/save-profile";
import styles from "./desk.module.css";

export function ProfilePage() {
  const { t } = useTranslation();
  const { seller } = useSellerOverview();
  const initial = { ...businessValues(seller.business), logoUrl: seller.logoUrl ?? "", terms: seller.terms };
  const save = useConsoleMutation((values: typeof initial) =>
    saveProfile({ business: toBusiness(values), logoUrl: values.logoUrl || null, terms: values.terms }),
  );
  const refused = refusedFields(save.error, initial);
  const form = useForm<typeof initial>(initial, checkBusiness, refused);
  const [confirming, setConfirming] = useState(false);
  const { iban } = toBusiness(form.values);
  const changesAccount = iban && iban !== seller.business.iban;

  const isSaved = save.isSuccess && save.variables === form.values;
  const [untouched] = useState(form.values);

  return (
    <>
      <PageHead title={t("sellerNav::profile")} intro={t("deskProfile::intro")} />
      {!seller.business.iban && <Callout tone="warning">{t("deskProfile::noIban")}</Callout>}
      <form
        className={layout.stack}
        noValidate
        onSubmit={form.onSubmit((values) => (changesAccount ? setConfirming(true) : save.mutate(values)))}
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
        <Failure error={save.error} />
        {isSaved && <Callout tone="good" role="status" title={t("profile::saved")} />}
        <div className={layout.row}>
          <Button type="submit" busy={save.isPending}>
            {t("action::save")}
          </Button>
        </div>
      </form>
      <LeaveGuard when={form.values !== untouched && !isSaved} />
      {confirming && (
        // A refusal is told by the form, beside the field at fault.
        <ConfirmDialog
          title={t("deskProfile::ibanTitle")}
          confirm={t("action::save")}
          action={async () => save.mutate(form.values)}
          onClose={() => setConfirming(false)}
        >
          <p>{t("deskProfile::ibanText")}</p>
          <strong className={styles.slip}>{groupIban(iban ?? "")}</strong>
        </ConfirmDialog>
      )}
    </>
  );
}
