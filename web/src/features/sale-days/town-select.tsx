import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { SaleDayPage } from "@/lib/api/models";
import styles from "./sale-days.module.css";
import { useDayQuery } from "./use-day-query";

export function TownSelect({ towns }: Pick<SaleDayPage, "towns">) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { town, pathWith } = useDayQuery();
  if (towns.length < 2 && !town) return null;
  const isGone = town && !towns.some(({ name }) => name === town);

  return (
    <select
      className={styles.select}
      aria-label={t("dayPage::town")}
      value={town ?? ""}
      onChange={({ target }) =>
        navigate(pathWith({ ville: target.value || undefined }), { preventScrollReset: true })
      }
    >
      <option value="">{t("dayPage::allTowns")}</option>
      {[...towns, ...(isGone ? [{ name: town, lotsCount: 0 }] : [])].map(({ name, lotsCount }) => (
        <option key={name} value={name}>{`${name} (${lotsCount})`}</option>
      ))}
    </select>
  );
}
