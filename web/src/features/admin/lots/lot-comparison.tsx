import { useTranslation } from "react-i18next";
import type { EditableLot } from "@/features/seller-lots/api/models";
import { lotValues } from "@/features/seller-lots/public/lot-values";
import { useDescribeLot } from "@/features/seller-lots/public/use-describe-lot";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import { ComparedText } from "@/ui/form/compared-text";
import { compareFields } from "@/ui/form/describe-fields";
import { changedFields } from "@/ui/form/merge-fields";
import { Picture } from "@/ui/picture";
import { compareFiles, type FileChange } from "./compare-files";
import styles from "./lot-comparison.module.css";

const FILE_CHANGES = {
  added: "adminReview::added",
  removed: "adminReview::removed",
  moved: "adminReview::moved",
} as const;

interface Props {
  lot: EditableLot;
  /** It is null before the first publication. */
  approved: EditableLot | null;
}

/** Shows what a seller changed since the approved version, or all that he filled in if there is none. */
export function LotComparison({ lot, approved }: Props) {
  const { t } = useTranslation();
  const describe = useDescribeLot();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const context = { culture: useFormats().culture, timeZone, slidingSeconds: lot.terms.slidingSeconds };
  const [before, after] = [lotValues(approved ?? undefined, context), lotValues(lot, context)];
  const rows = compareFields(changedFields(before, after), describe, before, after).filter(
    ({ first, second }) => approved || first !== second,
  );
  type Row = (typeof rows)[number];

  const photos = compareFiles(approved?.images, lot.images);
  const attachments = compareFiles(approved?.attachments, lot.attachments);
  const badge = (change: FileChange) =>
    approved &&
    change && <Badge tone={change === "removed" ? "bad" : "warning"}>{t(FILE_CHANGES[change])}</Badge>;

  const values = approved
    ? [
        {
          header: t("adminReview::approved"),
          cell: (row: Row) => <ComparedText text={row.first} other={row.second} />,
        },
        {
          header: t("adminReview::proposed"),
          cell: (row: Row) => <ComparedText text={row.second} other={row.first} />,
        },
      ]
    : [
        {
          header: t("adminReview::proposed"),
          bare: true,
          cell: (row: Row) => <span className={layout.typed}>{row.second}</span>,
        },
      ];

  return (
    <>
      {rows.length + photos.length + attachments.length === 0 && <p>{t("adminReview::noChange")}</p>}
      {rows.length > 0 && (
        <DataTable
          label={t("conflict::changes")}
          rows={rows}
          rowKey={({ name }) => name}
          columns={[
            { header: t("conflict::field"), bare: true, cell: ({ label }) => <strong>{label}</strong> },
            ...values,
          ]}
        />
      )}
      {photos.length > 0 && (
        <ul className={styles.photos} aria-label={t("sellerNav::photos")}>
          {photos.map(({ file, change }, index) => (
            <li key={file.id}>
              <Picture src={file.urlMediumSize} alt={t("lotFile::photo", { rank: index + 1 })} />
              {badge(change)}
            </li>
          ))}
        </ul>
      )}
      {attachments.length > 0 && (
        <ul className={layout.lines} aria-label={t("lotSection::attachments")}>
          {attachments.map(({ file, change }) => (
            <li key={file.id} className={layout.row}>
              <a href={file.url} target="_blank" rel="noreferrer">
                {file.name}
              </a>
              {badge(change)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
