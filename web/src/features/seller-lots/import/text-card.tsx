import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { SelectField } from "@/ui/field";
import type { ImportPreview } from "../api/models";
import shared from "../seller-lots.module.css";
import styles from "./text-card.module.css";

/** By their WHATWG labels, with the names that spreadsheets give them. */
const ENCODINGS = [
  { label: "utf-8", name: "UTF-8" },
  { label: "windows-1252", name: "Windows-1252, ISO-8859-1", region: "lotImport::western" },
  { label: "iso-8859-15", name: "ISO-8859-15", region: "lotImport::western" },
  { label: "macintosh", name: "Mac OS Roman", region: "lotImport::western" },
  { label: "windows-1250", name: "Windows-1250", region: "lotImport::central" },
  { label: "iso-8859-2", name: "ISO-8859-2", region: "lotImport::central" },
  { label: "utf-16le", name: "UTF-16 LE" },
  { label: "utf-16be", name: "UTF-16 BE" },
] as const;

interface Props {
  preview: ImportPreview;
  /** The one that the seller named. */
  encoding: string | undefined;
  onChange(encoding: string | undefined): void;
}

/** A text file's first lines as the server decoded them, and the way to have them decoded otherwise. */
export function TextCard({ preview, encoding, onChange }: Props) {
  const { t } = useTranslation();
  const isUndecoded = preview.errors.some(({ code }) => code === "unknown_encoding");
  if (preview.text === null && !isUndecoded && !encoding) return null;
  const found = !encoding && preview.encoding;

  return (
    <Card title={t("lotImport::text")}>
      {preview.text && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <pre className={styles.text} tabIndex={0} translate="no">
          {preview.text}
        </pre>
      )}
      <div className={shared.fields}>
        <SelectField
          label={t("lotImport::encoding")}
          hint={t("lotImport::encodingHint")}
          value={encoding ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          <option value="">
            {t("lotImport::automatic")}
            {found && ` (${found})`}
          </option>
          {ENCODINGS.map((one) => (
            <option key={one.label} value={one.label}>
              {"region" in one ? `${t(one.region)} (${one.name})` : one.name}
            </option>
          ))}
        </SelectField>
      </div>
    </Card>
  );
}
