import { IconDownload } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import type { SaleFiles } from "./check-sale";
import styles from "./record.module.css";
import { fileNames, saveText } from "./save-text";
import { Section } from "./story/section";

/** The very files that were checked, and the command that checks them without this site. */
export function OwnCheck({ sale, files }: { sale: number; files: SaleFiles }) {
  const { t } = useTranslation();
  const downloads = [
    { label: t("check::record"), name: fileNames.record(sale), text: files.record },
    { label: t("receipts::key"), name: fileNames.key, text: files.key },
    { label: t("receipts::download"), name: fileNames.receipts(sale), text: files.receipts },
  ].filter(({ text }) => text !== "");

  return (
    <Section title={t("check::ownTitle")}>
      <p>
        {t("check::ownText")} {files.receipts && t("check::receiptsAreSecret")}
      </p>
      <div className={styles.buttons}>
        {downloads.map(({ label, name, text }) => (
          <Button key={name} variant="light" size="small" onClick={() => saveText(name, text)}>
            <IconDownload size={16} aria-hidden />
            {label}
          </Button>
        ))}
      </div>
      <Command sale={sale} hasReceipts={files.receipts !== ""} />
    </Section>
  );
}

interface CommandProps {
  sale: number;
  hasReceipts?: boolean;
  /** The page has no files to give, so the command starts by fetching them. */
  fetches?: boolean;
}

export function Command({ sale, hasReceipts = false, fetches = false }: CommandProps) {
  const record = fileNames.record(sale);
  const fetching = [
    `curl -o ${fileNames.key} ${location.origin}/api/signing-key`,
    `curl -o ${record} ${location.origin}/api/sales/${sale}/record`,
  ];
  const receipts = hasReceipts ? ` --receipt ${fileNames.receipts(sale)}` : "";
  return (
    <code className={styles.code} translate="no">
      {[...(fetches ? fetching : []), `encan verify ${record} --key ${fileNames.key}${receipts}`].join("\n")}
    </code>
  );
}
