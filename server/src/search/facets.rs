//! Counting the matches by category, place, seller or brand.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use encan_store::SqlBuilder;
use rustc_hash::FxHashMap;

use super::fields::Field;
use super::matches::{MAX_FINISHED, Matches};
use super::{Search, SearchParameters};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::Kind;
use crate::platform::error::Error;

const MAX_VALUES: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Facet {
    Category,
    Kind,
    Pro,
    SellerKind,
    Seller,
    Region,
    Department,
    Commune,
    Field(&'static Field),
}

impl Facet {
    fn column(self) -> &'static str {
        match self {
            Self::Category => "category_id",
            Self::Kind => "kind",
            Self::Pro => "is_pro",
            Self::SellerKind => "seller_kind",
            Self::Seller => "seller_id",
            Self::Region => "region",
            Self::Department => "department",
            Self::Commune => "commune",
            Self::Field(field) => field.column,
        }
    }

    /// The search without its own filter, so that each count says what choosing that value would give.
    fn lift(self, search: &SearchParameters) -> SearchParameters {
        let mut search = search.clone();
        match self {
            Self::Category => (search.category_id, search.category_ids) = (None, Vec::new()),
            Self::Kind => search.kinds.clear(),
            Self::Pro => search.reserve_for = 0,
            Self::SellerKind => search.seller_type = 0,
            Self::Seller => search.site_ids.clear(),
            Self::Region => search.super_region_codes.clear(),
            Self::Department => search.department_ids.clear(),
            Self::Commune => search.cities_code_insees.clear(),
            Self::Field(field) => search.string_filters.retain(|filter| filter.id != field.id),
        }
        search
    }
}

#[derive(Default)]
pub struct Counts {
    pub total: usize,
    /// Whether older finished sales were left out.
    pub is_capped: bool,
    /// By column, the most common value first.
    values: HashMap<&'static str, Vec<(String, usize)>>,
}

impl Counts {
    pub fn of(&self, facet: Facet) -> &[(String, usize)] {
        self.values.get(facet.column()).map_or(&[], Vec::as_slice)
    }

    /// With those under it.
    pub fn in_category(&self, ancestor: CategoryId) -> usize {
        let is_within = |id: &str| {
            id.parse::<i64>()
                .ok()
                .and_then(|id| CategoryId::try_from(id).ok())
                .is_some_and(|id| id.is_within(ancestor))
        };
        self.of(Facet::Category).iter().filter(|(id, _)| is_within(id)).map(|(_, count)| count).sum()
    }

    /// Each kind with its narrower sorts, the most common first.
    pub fn kinds(&self) -> Vec<(Kind, usize)> {
        let mut totals = BTreeMap::new();
        for (id, count) in self.of(Facet::Kind) {
            for kind in Kind::of_id(id).into_iter().flat_map(Kind::lineage) {
                *totals.entry(kind).or_default() += count;
            }
        }
        let mut kinds: Vec<_> = totals.into_iter().collect();
        kinds.sort_by_key(|(kind, count)| (Reverse(*count), kind.lineage().count()));
        kinds
    }
}

fn most_common(line: &str) -> Vec<(String, usize)> {
    let mut counts = FxHashMap::<&str, usize>::default();
    line.split_terminator('\t').for_each(|value| *counts.entry(value).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|(value, count)| (Reverse(*count), *value));
    counts.into_iter().take(MAX_VALUES).map(|(value, count)| (value.to_owned(), count)).collect()
}

impl Search {
    /// One pass over the matches, however many facets. The database lists each facet's values on a line, as sorting
    /// them to count them would take it three times as long. No value holds a tab or a line break.
    pub(super) async fn count(&self, matches: Matches<'_>, facets: &[Facet]) -> Result<Counts, Error> {
        let columns: Vec<_> = facets.iter().map(|facet| facet.column()).collect();
        let totals = "SELECT COUNT(*), CAST(COALESCE(SUM(finished), 0) AS BIGINT), ''";
        let select =
            columns.iter().fold(SqlBuilder::new(self.database.dialect(), totals), |select, column| {
                select.sql(" || COALESCE(string_agg(CAST(").sql(column).sql(" AS TEXT), '\t'), '') || '\n'")
            });
        let select = matches.select(select.sql(" FROM ("), &self.database, &columns, None).await?;
        let rows = self.run::<(i64, i64, String)>(select.sql(") AS matches")).await?;
        let (total, finished, lines) = rows.into_iter().next().unwrap_or_default();
        Ok(Counts {
            total: total as usize,
            is_capped: finished == MAX_FINISHED,
            values: columns.into_iter().zip(lines.lines().map(most_common)).collect(),
        })
    }

    /// As they were a few seconds ago at most.
    pub(super) async fn count_cached(
        &self,
        search: &SearchParameters,
        facets: &[Facet],
    ) -> Result<Arc<Counts>, Error> {
        let key = self.cache_key(facets.iter().fold(search.url(), |key, facet| key + " " + facet.column()));
        self.cached_counts
            .get_or_insert_async(&key, async { self.count(search.into(), facets).await.map(Arc::new) })
            .await
    }

    /// For filters to choose from: a facet that is in use is counted in a pass of its own, without its filter.
    pub(super) async fn count_choices(
        &self,
        search: &SearchParameters,
        facets: &[Facet],
    ) -> Result<Counts, Error> {
        let (unused, used): (Vec<_>, Vec<_>) = facets.iter().partition(|facet| facet.lift(search) == *search);
        let mut counts = self.count(search.into(), &unused).await?;
        for facet in used {
            counts.values.extend(self.count((&facet.lift(search)).into(), &[facet]).await?.values);
        }
        Ok(counts)
    }
}
