import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { DemoMailNote } from "@/features/account/public/demo-mail-note";
import { errorMessage } from "@/lib/api/error-message";
import { cleanEmail } from "@/lib/email";
import { useFormats } from "@/lib/i18n/use-formats";
import { log } from "@/lib/log/browser-log";
import { useOnChange } from "@/lib/use-on-change";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { TextField } from "@/ui/field";
import { checkEmail } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { subscribe } from "./api/subscription";
import styles from "./newsletter-form.module.css";

export function NewsletterForm() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const form = useForm({ subscriber: "" }, ({ subscriber }) => ({ subscriber: checkEmail(subscriber) }));
  const request = useMutation({
    mutationFn: (email: string) => subscribe(email, culture),
    onSuccess: form.reset,
    onError: (error) => log("Error", `Newsletter subscription failed: ${error.message}`),
  });
  // The footer outlives the page, so a link in the dialog would leave it open.
  useOnChange(useLocation().key, 0, request.reset);

  return (
    <>
      <form
        className={styles.form}
        noValidate
        onSubmit={form.onSubmit(({ subscriber }) => request.mutate(cleanEmail(subscriber)))}
      >
        <TextField
          label={t("newsletter::email")}
          type="email"
          autoComplete="email"
          {...form.field("subscriber")}
        />
        <Button type="submit" variant="dark" busy={request.isPending}>
          {t("newsletter::subscribe")}
        </Button>
      </form>
      {request.isSuccess && (
        <Dialog title={t("newsletter::sentTitle")} onClose={request.reset}>
          <p>{t("newsletter::sentText", { email: request.variables })}</p>
          <DemoMailNote />
        </Dialog>
      )}
      {request.isError && (
        <Dialog title={t("newsletter::title")} onClose={request.reset}>
          <Callout tone="bad" title={t("newsletter::failed")}>
            {t(errorMessage(request.error))}
          </Callout>
        </Dialog>
      )}
    </>
  );
}
