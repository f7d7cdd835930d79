import { useTranslation } from "react-i18next";
import { Button } from "./button";
import styles from "./pagination.module.css";

interface Props {
  page: number;
  pages: number;
  onChange(page: number): void;
}

export function Pagination({ page, pages, onChange }: Props) {
  const { t } = useTranslation();
  if (pages <= 1 && page === 1) return null;
  return (
    <nav className={styles.pagination} aria-label={t("paging::label")}>
      <Button variant="light" size="small" disabled={page <= 1} onClick={() => onChange(page - 1)}>
        {t("paging::previous")}
      </Button>
      {t("paging::position", { page, pages })}
      <Button variant="light" size="small" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        {t("paging::next")}
      </Button>
    </nav>
  );
}
