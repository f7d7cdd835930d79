import { useTranslation } from "react-i18next";
import { CategoryTree } from "./category-tree";
import { ChoiceFilter } from "./choice-filter";
import { DistanceFilter } from "./distance-filter";
import { FieldFilter } from "./field-filter";
import { categoriesOf, inCategories, toggled } from "./filter-changes";
import { FilterGroup } from "./filter-group";
import { FilterOption } from "./filter-option";
import { AUDIENCES, PLACES, SELLER_TYPES, STATUSES } from "./filter-options";
import type { ChangeSearch, Choice, SearchOutput, SearchParameters, SearchTexts } from "./parameters";
import { RangeFilter } from "./range-filter";

interface Props {
  /** With any change that is under way. */
  search: SearchParameters;
  /** The search at the page's address, and the names of its ids. */
  named: { parameters: SearchParameters; texts: SearchTexts };
  output: SearchOutput;
  onChange: ChangeSearch;
}

const countOf = (choices: Choice[], value: number) =>
  choices.find((choice) => choice.value === String(value))?.count ?? 0;

export function Filters({ search, named, output: { facets, fields }, onChange }: Props) {
  const { t } = useTranslation();
  const withoutBids = search.bidComparison === "Equal" && search.bidsCount === 0;

  return (
    <>
      <CategoryTree
        counts={facets.categories}
        chosen={categoriesOf(search)}
        onChoose={(ids) => onChange(inCategories(ids))}
      />
      <ChoiceFilter
        title={t("filters::kinds")}
        choices={facets.kinds}
        chosen={search.kinds}
        labelOf={(kind) => named.texts.kinds[named.parameters.kinds.indexOf(kind)]}
        onToggle={(kind) => onChange({ kinds: toggled(search.kinds, kind) })}
      />
      <DistanceFilter
        search={search}
        town={named.parameters.near === search.near ? named.texts.near : null}
        onChange={onChange}
      />
      <FilterGroup title={t("filters::status")}>
        {STATUSES.map(({ value, label }) => (
          <FilterOption
            key={value}
            label={t(label)}
            checked={(search.sellType & value) !== 0}
            onToggle={() => onChange({ sellType: search.sellType ^ value })}
          />
        ))}
      </FilterGroup>
      <RangeFilter
        title={`${t("filters::price")} (€)`}
        kind="number"
        range={{ min: search.minPrice || null, max: search.maxPrice || null }}
        onChange={(min, max) => onChange({ minPrice: Number(min), maxPrice: Number(max) })}
      />
      {fields.map((field) => (
        <FieldFilter key={field.id} {...{ field, search, onChange }} />
      ))}
      {PLACES.map(({ parameter, name, label }) => (
        <ChoiceFilter
          key={name}
          title={t(label)}
          choices={facets[name]}
          chosen={search[parameter]}
          labelOf={(code) => named.texts[name][named.parameters[parameter].indexOf(code)]}
          onToggle={(code) => onChange({ [parameter]: toggled(search[parameter], code) })}
        />
      ))}
      <FilterGroup title={t("filters::audience")}>
        {AUDIENCES.map(({ value, label }) => (
          <FilterOption
            key={value}
            label={t(label)}
            count={countOf(facets.reserveFor, value)}
            checked={search.reserveFor === value}
            onToggle={() => onChange({ reserveFor: search.reserveFor === value ? 0 : value })}
          />
        ))}
      </FilterGroup>
      <FilterGroup title={t("filters::bids")} folded={!withoutBids}>
        <FilterOption
          label={t("filters::noBids")}
          checked={withoutBids}
          onToggle={() => onChange({ bidComparison: withoutBids ? "None" : "Equal", bidsCount: 0 })}
        />
      </FilterGroup>
      <FilterGroup title={t("filters::sellerType")} folded={search.sellerType === 0}>
        {SELLER_TYPES.map(({ value, label }) => (
          <FilterOption
            key={value}
            label={t(label)}
            count={countOf(facets.sellerTypes, value)}
            checked={(search.sellerType & value) !== 0}
            onToggle={() => onChange({ sellerType: search.sellerType ^ value })}
          />
        ))}
      </FilterGroup>
      <ChoiceFilter
        title={t("filters::sellers")}
        folded
        choices={facets.sellers}
        chosen={search.siteIds.map(String)}
        labelOf={(id) => named.texts.sellers[named.parameters.siteIds.indexOf(Number(id))]}
        onToggle={(id) => onChange({ siteIds: toggled(search.siteIds, Number(id)) })}
      />
    </>
  );
}
