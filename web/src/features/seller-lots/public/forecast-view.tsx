import { useTranslation } from "react-i18next";
import styles from "../actions/actions.module.css";
import { Counts } from "../actions/counts";
import { LotLines, Refusals } from "../actions/lot-lines";
import { type FieldWords, useChangeWords } from "../actions/use-change-words";
import type { Forecast } from "../api/lot-actions";

/** What an action or an import would change, lot by lot, and what it could not. */
export function ForecastView({ forecast, words }: { forecast: Forecast; words?: FieldWords }) {
  const { t } = useTranslation();
  const { label, value } = useChangeWords(words);
  const { changeCount, unchangedCount, refusedCount, reviewCount, changes, refusals, reasons } = forecast;
  return (
    <div className={styles.outcome}>
      <Counts
        counts={[
          ["lotAction::toChange", changeCount, "info"],
          ["lotAction::toReview", reviewCount, "warning"],
          ["lotAction::unchanged", unchangedCount, "neutral"],
          ["lotAction::refused", refusedCount, "bad"],
        ]}
      />
      <Refusals reasons={reasons} lines={refusals} words={words} />
      {changeCount > 0 && (
        <LotLines
          label={t("lotAction::toChange", { total: changeCount })}
          lines={changes}
          total={changeCount}
          more={(line) =>
            line.changes.length > 0 && (
              <dl className={styles.changes}>
                {line.changes.map(({ field, from, to }) => (
                  <div key={field}>
                    <dt>{label(field)}</dt>
                    <dd>
                      {from != null && from !== "" && (
                        <>
                          <del>{value(field, from)}</del> →{" "}
                        </>
                      )}
                      <ins>{value(field, to)}</ins>
                    </dd>
                  </div>
                ))}
              </dl>
            )
          }
        />
      )}
    </div>
  );
}
