import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import type { ImportNotice } from "../api/models";
import { NOTICE_WORDS } from "./finding-words";

export function Notices({ notices }: { notices: ImportNotice[] }) {
  const { t } = useTranslation();
  if (notices.length === 0) return null;
  const codes = new Set(notices.map(({ code }) => code));
  const placeOf = ({ value, row, count }: ImportNotice) =>
    row === null
      ? value
      : `${value} (${t("lotImport::row")} ${row}${count > 1 ? ` +${count - 1}` : ""})`.trim();

  return (
    <Callout tone={codes.has("possible_duplicate") ? "warning" : "info"} title={t("lotImport::notices")}>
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
