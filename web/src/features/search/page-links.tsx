import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import styles from "./page-links.module.css";

interface Props {
  page: number;
  pages: number;
  pathOf(page: number): string;
}

/** The first page, the last, and those around the one in view. */
export function PageLinks({ page, pages, pathOf }: Props) {
  const { t } = useTranslation();
  if (pages <= 1) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, pages])].filter((own) => own >= 1 && own <= pages);

  return (
    <nav className={styles.pages} aria-label={t("paging::label")}>
      {page > 1 && (
        <Link to={pathOf(page - 1)} rel="prev" aria-label={t("paging::previous")}>
          <IconChevronLeft size={18} aria-hidden />
        </Link>
      )}
      {shown.map((own) => (
        <Fragment key={own}>
          {own > 1 && !shown.includes(own - 1) && <span aria-hidden>…</span>}
          <Link
            to={pathOf(own)}
            aria-label={t("paging::position", { page: own, pages })}
            aria-current={own === page ? "page" : undefined}
          >
            {own}
          </Link>
        </Fragment>
      ))}
      {page < pages && (
        <Link to={pathOf(page + 1)} rel="next" aria-label={t("paging::next")}>
          <IconChevronRight size={18} aria-hidden />
        </Link>
      )}
    </nav>
  );
}
