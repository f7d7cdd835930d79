import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import styles from "../admin.module.css";
import type { Overview } from "../models";

/** Nothing while the certificate is in good order. */
export function CertificateWarning({ certificate }: Pick<Overview, "certificate">) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (!certificate?.expiryDate || !(certificate.isRunningOut || certificate.problem)) return null;
  const { expiryDate, isRunningOut, problem } = certificate;

  return (
    <Callout
      tone={isRunningOut ? "bad" : "warning"}
      title={t(isRunningOut ? "adminHome::certificateRunsOut" : "adminHome::certificateNotRenewed")}
    >
      <p>{t("adminHome::certificateText", { date: formats.dateTime(expiryDate) })}</p>
      {problem && (
        <p className={styles.code} lang="en">
          {problem}
        </p>
      )}
    </Callout>
  );
}
