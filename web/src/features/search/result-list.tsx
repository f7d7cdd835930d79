import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { LotGrid } from "@/features/catalogue/public/lot-grid";
import { routes } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { EmptyState } from "@/ui/empty-state";
import { type View, withView } from "./address";
import { PageLinks } from "./page-links";
import type { SearchOutput } from "./parameters";

const WAYS_ON = {
  withoutFilters: "results::withoutFilters",
  withoutKeywords: "results::withoutKeywords",
  withFinishedSales: "results::withFinishedSales",
} as const;

interface Props {
  output: SearchOutput;
  address: string;
  view: View;
  /** Whether an empty list may be the search's doing. */
  filtered: boolean;
}

export function ResultList({ output: { results, waysOn, isCapped }, address, view, filtered }: Props) {
  const { t } = useTranslation();
  const { layout } = view;

  if (results.total === 0) {
    return (
      <EmptyState
        icon={IconSearchOff}
        title={t(filtered ? "results::noneTitle" : "catalogue::emptyTitle")}
        text={t(filtered ? "results::noneText" : "catalogue::emptyText")}
      >
        {waysOn.map(({ change, url, count }) => (
          <ButtonLink key={change} variant="light" to={withView(url, { layout })}>
            {t(WAYS_ON[change])} ({t("catalogue::count", { count }).replaceAll(" ", "\u00a0")})
          </ButtonLink>
        ))}
        {filtered && (
          <ButtonLink variant="dark" to={withView(routes.sales, { layout })}>
            {t("catalogue::browse")}
          </ButtonLink>
        )}
      </EmptyState>
    );
  }
  return (
    <>
      {isCapped && <Callout tone="info">{t("results::capped")}</Callout>}
      <LotGrid lots={results.value} layout={layout} />
      <PageLinks
        page={results.page}
        pages={results.totalPage}
        pathOf={(page) => withView(address, { page, layout })}
      />
    </>
  );
}
