import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import type { ImportNotice } from "../api/models";
import { NOTICE_WORDS } from "./finding-words";

/** After these, the lots may not be what the seller expects. */
const WARNINGS = ["possible_duplicate", "hidden_row", "ambiguous_town"] as const;

export function Notices({ notices }: { notices: ImportNotice[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (notices.length === 0) return null;
  const codes = new Set(notices.map(({ code }) => code));

  function placeOf({ code, value, row, count }: ImportNotice): string {
    if (code === "hidden_row") return formats.number(count);
    if (row === null) return value;
    const rows = `${t("lotImport::row")} ${row}${count > 1 ? ` +${count - 1}` : ""}`;
    return value ? `${value} (${rows})` : rows;
  }

  return (
    <Callout
      tone={WARNINGS.some((code) => codes.has(code)) ? "warning" : "info"}
      title={t("lotImport::notices")}
    >
      <ul>
        {[...codes].map((code) => (
          <li key={code}>
            {t(NOTICE_WORDS[code])}{" "}
            <strong>
              {notices
                .filter((notice) => notice.code === code)
                .map(placeOf)
                .join(", ")}
            </strong>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
