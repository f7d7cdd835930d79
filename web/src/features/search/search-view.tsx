import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { SaveSearchButton } from "@/features/alerts/public/save-search-button";
import { PlanButton } from "@/features/bidding/public/plan-button";
import { classNames } from "@/lib/class-names";
import { usePageTitle } from "@/lib/use-page-title";
import { LiveIndicator } from "@/live/live-indicator";
import { Callout } from "@/ui/callout";
import { Pending } from "@/ui/pending";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { FilterChips } from "./filter-chips";
import { FilterSheet } from "./filter-sheet";
import { Filters } from "./filters";
import { LayoutSwitch } from "./layout-switch";
import { ALL_SALES, type ChangeSearch, type SearchParameters, type SearchTexts } from "./parameters";
import { ResultList } from "./result-list";
import { SearchBreadcrumb } from "./search-breadcrumb";
import { SearchFailure } from "./search-failure";
import styles from "./search-page.module.css";
import { SortSelect } from "./sort-select";
import { useActiveFilters } from "./use-active-filters";
import type { useSearch } from "./use-search";

interface Props extends ReturnType<typeof useSearch> {
  parameters: SearchParameters;
  named: { parameters: SearchParameters; texts: SearchTexts };
}

export function SearchView({
  address,
  view,
  results,
  parameters,
  named,
  change,
  isChanging,
  failure,
}: Props) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();
  const summary = useRef<HTMLHeadingElement>(null);
  const output = results.data;
  const active = useActiveFilters(named.parameters, named.texts, output?.fields ?? []);
  const typed = named.parameters.keywords.join(" ");
  const corrected = output?.typedKeywords === typed ? output.correctedKeywords : null;
  const keywords = corrected ?? typed;
  const { categories, saleDay, sellers } = named.texts;
  const title = keywords
    ? t("results::for", { keywords })
    : saleDay || categories.join(", ") || sellers.join(", ") || t("catalogue::title");
  usePageTitle(title);

  const cleared = { ...ALL_SALES, sortBy: parameters.sortBy };
  const filters = output && <Filters search={parameters} named={named} output={output} onChange={change} />;
  const failureNote = failure && <SearchFailure error={failure.error} onRetry={() => change({})} />;
  // A chip is about to vanish, and would take the focus with it.
  const removeFilter: ChangeSearch = (changes) => {
    summary.current?.focus({ preventScroll: true });
    void change(changes);
  };
  const canPlan =
    output &&
    output.results.total > 1 &&
    output.results.value.some((lot) => lot.saleState.status !== "Finished");
  const alertName = active
    .filter(({ id }) => id !== "status")
    .map(({ id, label }) => (id === "keywords" ? keywords : label));

  return (
    <div className={classNames("page-width", styles.page)}>
      <SearchBreadcrumb search={named.parameters} address={address} />
      <div className={styles.head}>
        <h1>{title}</h1>
        <SaveSearchButton
          parameters={corrected ? { ...parameters, keywords: corrected.split(" ") } : parameters}
          name={alertName.join(" · ") || title}
        />
      </div>
      <div className={styles.columns}>
        {!narrow && (
          <section className={styles.filters} aria-label={t("filters::title")}>
            <button type="button" className={styles.skip} onClick={() => summary.current?.focus()}>
              {t("results::skip")}
            </button>
            {filters}
          </section>
        )}
        <div className={styles.results}>
          <div className={styles.toolbar}>
            <div className={styles.summary}>
              <h2 ref={summary} tabIndex={-1} aria-live="polite">
                {output ? t("catalogue::count", { count: output.results.total }) : t("results::title")}
              </h2>
              <LiveIndicator />
              {canPlan && <PlanButton source={{ search: address }} />}
            </div>
            <div className={styles.tools}>
              {narrow && output && (
                <FilterSheet
                  active={active.length}
                  total={output.results.total}
                  failure={failureNote}
                  onClear={() => change(cleared)}
                >
                  {filters}
                </FilterSheet>
              )}
              <SortSelect search={parameters} fields={output?.fields ?? []} onChange={change} />
              <LayoutSwitch address={address} view={view} />
            </div>
          </div>
          <FilterChips filters={active} onChange={removeFilter} onClear={() => removeFilter(cleared)} />
          {failureNote}
          {corrected && (
            <Callout tone="info" role="status">
              {t("results::corrected", { typed, corrected })}
            </Callout>
          )}
          <div className={styles.found} aria-busy={isChanging}>
            {output && <ResultList {...{ output, address, view }} filtered={active.length > 0} />}
            {!output && <Pending query={results} height="50rem" />}
          </div>
        </div>
      </div>
    </div>
  );
}
