import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { vehicleText } from "@/ui/vehicle-facts";
import type { Objection } from "../api/lot-actions";
import styles from "./actions.module.css";
import { objectionKey } from "./objection-key";
import { type FieldWords, useChangeWords } from "./use-change-words";

export interface LotLine {
  lot: Schemas["NamedLot"];
  /** In an imported file. */
  row?: number | null;
  objection: Objection | null;
}

interface Props<Line> {
  label: string;
  lines: Line[];
  /** How many there are, with those that are not listed. */
  total?: number;
  more?(line: Line): ReactNode;
}

/** Lots by name, in a box that scrolls. */
export function LotLines<Line extends LotLine>({ label, lines, total = 0, more }: Props<Line>) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul className={styles.lines} aria-label={label} tabIndex={0}>
      {lines.map((line) => {
        const { productId, productName, reference, vehicle } = line.lot;
        const row = line.row != null && t("lotAction::row", { row: line.row });
        return (
          <li key={`${productId} ${line.row}`}>
            <p>
              <strong>{productName || t("admin::lotNumber", { id: productId })}</strong>{" "}
              <span>{[vehicleText(vehicle, formats), reference, row].filter(Boolean).join(" · ")}</span>
            </p>
            {more?.(line)}
          </li>
        );
      })}
      {total > lines.length && <li>{t("lotAction::others", { total: total - lines.length })}</li>}
    </ul>
  );
}

interface RefusalsProps {
  reasons: { objection: Objection; count: number }[];
  lines: LotLine[];
  words?: FieldWords;
}

/** Each reason once, with its count, opening on its lots. */
export function Refusals({ reasons, lines, words }: RefusalsProps) {
  const { t } = useTranslation();
  const { number } = useFormats();
  const { label } = useChangeWords(words);
  const textOf = (objection: Objection) =>
    t(objectionKey(objection), { field: label(objection.field ?? "") });

  const counts = new Map<string, number>();
  for (const { objection, count } of reasons) {
    const text = textOf(objection);
    counts.set(text, (counts.get(text) ?? 0) + count);
  }

  return [...counts].map(([text, count]) => (
    <details key={text} className={styles.group} open={count <= 3}>
      <summary>
        {text} <strong>({number(count)})</strong>
      </summary>
      <LotLines
        label={text}
        lines={lines.filter(({ objection }) => objection && textOf(objection) === text)}
        total={count}
      />
    </details>
  ));
}
