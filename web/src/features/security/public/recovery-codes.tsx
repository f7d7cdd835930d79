import { IconDownload } from "@tabler/icons-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useSiteName } from "@/lib/api/site-config";
import { classNames } from "@/lib/class-names";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import { CopyButton } from "@/ui/form/copy-button";
import formStyles from "@/ui/form/form.module.css";
import { useForm } from "@/ui/form/use-form";
import styles from "../security.module.css";

/** Shows new recovery codes, and goes on only once the user says that he has kept them. */
export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(): void }) {
  const { t } = useTranslation();
  const title = `${useSiteName()} · ${t("recovery::title")}`;
  const intro = useRef<HTMLParagraphElement>(null);
  const form = useForm({ kept: "" }, ({ kept }) => ({ kept: kept ? undefined : "recovery::keepFirst" }));
  const text = codes.join("\n");
  const download = () =>
    saveFile(`${t("recovery::title")}.txt`, new Blob([`${title}\n\n${text}\n`], { type: "text/plain" }));
  useEffect(() => intro.current?.focus(), []);

  return (
    <form className={formStyles.form} noValidate onSubmit={form.onSubmit(onDone)}>
      <p ref={intro} tabIndex={-1}>
        {t("recovery::text")}
      </p>
      <ul
        className={classNames(formStyles.secret, styles.codes)}
        aria-label={t("recovery::title")}
        translate="no"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className={formStyles.choice}>
        <CopyButton text={text} />
        <Button variant="light" size="small" onClick={download}>
          <IconDownload size={16} aria-hidden />
          {t("action::download")}
        </Button>
      </div>
      <Checkbox
        label={t("recovery::kept")}
        checked={form.values.kept !== ""}
        error={form.field("kept").error}
        onChange={({ target }) => form.set("kept", target.checked ? "yes" : "")}
      />
      <Button type="submit">{t("action::continue")}</Button>
    </form>
  );
}
