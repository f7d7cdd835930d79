//! Answers a filter in one pass over the index: the lots that match, their totals, and the counts of each facet.

use encan_rules::wire::Euros;
use encan_rules::{Cents, ProductId};
use memchr::memmem::Finder;
use serde::Serialize;
use strum::VariantArray;
use utoipa::ToSchema;

use super::index::{Entry, Index};
use super::{LotFilter, LotOutcome, LotSort};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::Stage;
use crate::platform::slug::fold;

const MAX_WORDS: usize = 10;
const MAX_FACET_VALUES: usize = 300;
/// Those of a lot, in the order of the enum.
const STAGES: [Stage; 5] = [Stage::Draft, Stage::Review, Stage::Coming, Stage::Running, Stage::Finished];

/// Of all the lots that match.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotTotals {
    /// The sum of their prices as they stand, which for a lot with no bid is its starting price.
    price: Euros,
    bids_count: u64,
    sold_count: usize,
    sold_price: Euros,
}

/// How many lots each value would find, with the other filters as they are. Each has its 300 most frequent values.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotFacets {
    /// `review` counts the published lots whose edits wait too, so those count twice.
    stages: Vec<LotFacet<Stage>>,
    outcomes: Vec<LotFacet<LotOutcome>>,
    towns: Vec<LotFacet<String>>,
    categories: Vec<LotFacet<CategoryId>>,
    /// 0 stands for no day.
    sale_days: Vec<LotFacet<i64>>,
}

impl LotFacets {
    pub fn day_ids(&self) -> Vec<i64> {
        self.sale_days.iter().map(|day| day.value).filter(|id| *id != 0).collect()
    }
}

#[derive(Serialize, ToSchema)]
struct LotFacet<T> {
    value: T,
    count: u32,
}

pub struct Matches {
    /// Each with its sort key and its place in the index.
    places: Vec<(i64, u32)>,
    pub totals: LotTotals,
    pub facets: LotFacets,
}

fn is_in(stage: Stage, lot: &Entry) -> bool {
    match stage {
        Stage::Review => lot.awaits_review,
        Stage::Live => matches!(lot.stage, Stage::Coming | Stage::Running),
        Stage::Unfinished => lot.stage != Stage::Finished,
        _ => lot.stage == stage,
    }
}

fn facet<T>(values: impl IntoIterator<Item = Option<T>>, counts: &[u32]) -> Vec<LotFacet<T>> {
    let found = values.into_iter().zip(counts).filter(|(_, count)| **count > 0);
    let mut facet: Vec<_> =
        found.filter_map(|(value, count)| Some(LotFacet { value: value?, count: *count })).collect();
    facet.sort_by_key(|each| std::cmp::Reverse(each.count));
    facet.truncate(MAX_FACET_VALUES);
    facet
}

impl Index {
    /// For each lot, whether it has every word.
    fn containing(&mut self, text: &str) -> Option<Vec<bool>> {
        let (folded, mut found) = (fold(text), None::<Vec<bool>>);
        for word in folded.split_whitespace().take(MAX_WORDS) {
            let (texts, finder) = (self.texts(), Finder::new(word));
            let (mut has, mut place, mut from) = (vec![false; texts.line_ends.len()], 0, 0);
            while let Some(offset) = finder.find(&texts.lines.as_bytes()[from..]) {
                while texts.line_ends[place] as usize <= from + offset {
                    place += 1;
                }
                has[place] = found.as_ref().is_none_or(|so_far| so_far[place]);
                from = texts.line_ends[place] as usize;
            }
            found = Some(has);
        }
        found
    }

    pub fn find(&mut self, filter: &LotFilter) -> Matches {
        let has_words = filter.q.as_deref().and_then(|text| self.containing(text));
        let (sort, descends) = filter.order();
        let ranks = match sort {
            LotSort::Name => self.texts().name_ranks.clone(),
            LotSort::Reference => self.texts().reference_ranks.clone(),
            LotSort::Town => self.town_ranks(),
            _ => Vec::new(),
        };
        let towns: Vec<_> =
            self.towns.values.iter().map(|town| filter.town.is_none() || *town == filter.town).collect();
        let is_wanted =
            |category: &CategoryId| filter.category_id.is_none_or(|wanted| category.is_within(wanted));
        let categories: Vec<_> = self.categories.values.iter().map(is_wanted).collect();
        let days: Vec<_> = self
            .days
            .values
            .iter()
            .map(|day| filter.sale_day_id.is_none_or(|wanted| wanted == *day))
            .collect();

        let sizes = [STAGES.len(), LotOutcome::VARIANTS.len() + 1, towns.len(), categories.len(), days.len()];
        let mut counts = sizes.map(|size| vec![0; size]);
        let (mut places, mut price, mut bids_count, mut sold) =
            (Vec::with_capacity(self.entries.len()), 0, 0, (0, 0));
        for (place, lot) in self.entries.iter().enumerate() {
            if has_words.as_ref().is_some_and(|has| !has[place])
                || filter.is_flagship.is_some_and(|wanted| wanted != lot.is_flagship)
                || filter.is_private.is_some_and(|wanted| wanted != lot.is_private)
            {
                continue;
            }
            let outcome = lot.outcome.map_or(LotOutcome::VARIANTS.len(), |outcome| outcome as usize);
            let values =
                [lot.stage as usize, outcome, lot.town as usize, lot.category as usize, lot.day as usize];
            let fits = [
                filter.stage.is_none_or(|stage| is_in(stage, lot)),
                filter.outcome.is_none() || filter.outcome == lot.outcome,
                towns[values[2]],
                categories[values[3]],
                days[values[4]],
            ];
            let misses = fits.iter().filter(|fits| !**fits).count();
            // A lot counts in a facet if it fits every other filter.
            let counts_in = |facet: usize| misses == usize::from(!fits[facet]);
            (0..values.len()).for_each(|facet| counts[facet][values[facet]] += u32::from(counts_in(facet)));
            if lot.awaits_review && lot.stage != Stage::Review && counts_in(0) {
                counts[0][Stage::Review as usize] += 1;
            }
            if misses > 0 {
                continue;
            }
            (price, bids_count) = (price + lot.price.0, bids_count + u64::from(lot.bids));
            if lot.outcome == Some(LotOutcome::Sold) {
                sold = (sold.0 + 1, sold.1 + lot.price.0);
            }
            let key = match sort {
                LotSort::Id => lot.product.0,
                LotSort::Name | LotSort::Reference => ranks[place].into(),
                LotSort::Town => ranks[lot.town as usize].into(),
                LotSort::EndDate => lot.end.0,
                LotSort::Price => lot.price.0,
                LotSort::Bids => lot.bids.into(),
                LotSort::Year => lot.year.into(),
                LotSort::Mileage => lot.mileage.map_or(-1, i64::from),
                LotSort::DayNumber => lot.day_number.into(),
            };
            places.push((if descends { -key } else { key }, place as u32));
        }
        let facets = LotFacets {
            stages: facet(STAGES.map(Some), &counts[0]),
            outcomes: facet(LotOutcome::VARIANTS.iter().copied().map(Some), &counts[1]),
            towns: facet(self.towns.values.iter().cloned(), &counts[2]),
            categories: facet(self.categories.values.iter().copied().map(Some), &counts[3]),
            sale_days: facet(self.days.values.iter().copied().map(Some), &counts[4]),
        };
        let totals = LotTotals {
            price: Euros(Cents(price)),
            bids_count,
            sold_count: sold.0,
            sold_price: Euros(Cents(sold.1)),
        };
        Matches { places, totals, facets }
    }
}

impl Matches {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// The first so many in order, each with its revision. The others are not sorted.
    pub fn first(&mut self, index: &Index, count: usize) -> Vec<(ProductId, i64)> {
        let count = count.min(self.places.len());
        if count < self.places.len() {
            self.places.select_nth_unstable(count);
        }
        self.places[..count].sort_unstable();
        let lot = |(_, place): &(i64, u32)| {
            (index.entries[*place as usize].product, index.remainders[*place as usize].revision)
        };
        self.places[..count].iter().map(lot).collect()
    }
}
