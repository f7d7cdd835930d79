import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import type { Schemas } from "@/lib/api/models";
import { cleanEmail } from "@/lib/email";
import { languageOf } from "@/lib/i18n/languages";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { Dialog } from "@/ui/dialog";
import { SelectField, TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkEmail, checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { reportListing } from "./api/report-listing";
import { REPORT_GROUNDS } from "./public/report-grounds";

/** The button that had the focus has just gone. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

export function ReportDialog({ productId, onClose }: { productId: number; onClose(): void }) {
  const { t, i18n } = useTranslation();
  const user = useUser();
  const initial = {
    ground: "",
    explanation: "",
    name: user?.name ?? "",
    email: user?.email ?? "",
    goodFaith: "",
  };
  const send = useMutation({
    mutationFn: ({ ground, explanation, name, email }: typeof initial) =>
      reportListing(productId, {
        ground: ground as Schemas["ReportGround"],
        explanation: explanation.trim(),
        name: name.trim(),
        email: cleanEmail(email),
        language: languageOf(i18n.language).code,
      }),
  });
  const form = useForm(
    initial,
    (values) => ({
      ground: checkFilled(values.ground),
      explanation: checkFilled(values.explanation),
      name: checkFilled(values.name),
      email: checkEmail(values.email),
      goodFaith: checkFilled(values.goodFaith),
    }),
    refusedFields(send.error, initial),
  );

  return (
    <Dialog title={t("lotReport::open")} onClose={onClose}>
      {send.isSuccess ? (
        <div ref={takeFocus} className={styles.form} tabIndex={-1}>
          <Callout tone="good" role="status" title={t("lotReport::sent")}>
            {t("lotReport::sentText", { email: cleanEmail(send.variables.email) })}
          </Callout>
          <Button variant="dark" onClick={onClose}>
            {t("action::back")}
          </Button>
        </div>
      ) : (
        <form className={styles.form} noValidate onSubmit={form.onSubmit((values) => send.mutate(values))}>
          <SelectField label={t("lotReport::ground")} {...form.field("ground")}>
            <option value="">{t("form::choose")}</option>
            {Object.entries(REPORT_GROUNDS).map(([ground, label]) => (
              <option key={ground} value={ground}>
                {t(label)}
              </option>
            ))}
          </SelectField>
          <LongTextField
            label={t("lotReport::explanation")}
            rows={4}
            maxLength={5000}
            {...form.field("explanation")}
          />
          <TextField
            label={t("lotReport::name")}
            autoComplete="name"
            maxLength={200}
            {...form.field("name")}
          />
          <TextField
            label={t("form::email")}
            hint={t("lotReport::private")}
            type="email"
            autoComplete="email"
            {...form.field("email")}
          />
          <Checkbox
            label={t("lotReport::goodFaith")}
            error={form.field("goodFaith").error}
            checked={form.values.goodFaith !== ""}
            onChange={({ target }) => form.set("goodFaith", target.checked ? "yes" : "")}
          />
          <FormFailure failure={send.error} values={initial} />
          <Button type="submit" variant="dark" busy={send.isPending}>
            {t("lotReport::send")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
