import { IconChevronRight } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { breadcrumbQuery } from "@/features/catalogue/api/breadcrumb-query";
import { useFormats } from "@/lib/i18n/use-formats";
import { routes } from "@/lib/paths";
import type { SearchParameters } from "./parameters";
import styles from "./search-breadcrumb.module.css";

export function SearchBreadcrumb({ search, address }: { search: SearchParameters; address: string }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const { data: trail } = useQuery({
    ...breadcrumbQuery(search, culture),
    placeholderData: keepPreviousData,
  });
  const steps = [
    [t("product::home"), routes.home],
    trail?.libelleUnivers ? [trail.libelleUnivers, trail.universUrl] : [],
    [trail && t("catalogue::title"), trail?.salePageUrl],
    [trail?.libelleSeller, trail?.sellerUrl],
    [trail?.libelleSaleRdv, trail?.saleRdvUrl],
    [trail?.libelleParentCategory, trail?.parentCategoryUrl],
    [trail?.libelleCategory, trail?.categoryUrl],
    [trail?.libelleBrand, trail?.brandUrl],
    [trail?.libelleModel, trail?.modelUrl],
  ].flatMap(([label, url]) => (label && url ? [{ label, url }] : []));

  return (
    <nav aria-label={t("product::breadcrumb")}>
      <ol className={styles.trail}>
        {steps.map(({ label, url }, index) => (
          <li key={url}>
            {index > 0 && <IconChevronRight size={14} aria-hidden />}
            <Link to={url} aria-current={url === address ? "page" : undefined}>
              {label}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
