//! A seller's lots in memory, reduced to the numbers that a table filters and sorts by.

use std::collections::HashSet;
use std::hash::Hash;

use encan_rules::{Cents, Outcome, ProductId, Timestamp};
use encan_settlement::{Award, AwardStatus};
use rustc_hash::FxHashMap;

use super::LotOutcome;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::Stage;
use crate::catalogue::summaries::Summary;
use crate::platform::slug::fold;

/// Numbers the different values of a column, so that a lot holds only a number.
pub struct Dictionary<T> {
    pub values: Vec<T>,
    codes: FxHashMap<T, u32>,
}

impl<T> Default for Dictionary<T> {
    fn default() -> Self {
        Self { values: Vec::new(), codes: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Dictionary<T> {
    fn code_of(&mut self, value: T) -> u32 {
        *self.codes.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

/// What each question reads of every lot. It is small, so that 50,000 pass in a fraction of a millisecond.
#[derive(Clone, Copy)]
pub struct Entry {
    pub product: ProductId,
    pub end: Timestamp,
    /// That of its award once it has a buyer.
    pub price: Cents,
    pub bids: u32,
    pub town: u32,
    pub category: u32,
    pub day: u32,
    pub day_number: u16,
    pub year: u16,
    pub mileage: Option<u32>,
    pub stage: Stage,
    pub outcome: Option<LotOutcome>,
    pub awaits_review: bool,
    pub is_flagship: bool,
    pub is_private: bool,
}

/// The rest of a lot.
pub struct Remainder {
    pub revision: i64,
    /// Folded, and with its name first.
    text: Box<str>,
    reference: Box<str>,
    relisted_as: Option<ProductId>,
    result: Option<(Outcome, Option<AwardStatus>)>,
}

/// What follows from the lots' texts. It is made again when a question needs it and a text has changed.
#[derive(Default)]
pub struct Texts {
    /// Every lot's text on a line of its own, so that one search goes through them all.
    pub lines: String,
    /// Where each lot's line ends.
    pub line_ends: Vec<u32>,
    pub name_ranks: Vec<u32>,
    pub reference_ranks: Vec<u32>,
}

#[derive(Default)]
pub struct Index {
    /// Both in the order of their ids.
    pub entries: Vec<Entry>,
    pub remainders: Vec<Remainder>,
    pub towns: Dictionary<Option<String>>,
    pub categories: Dictionary<CategoryId>,
    pub days: Dictionary<i64>,
    texts: Option<Texts>,
}

/// Each run of figures is padded, so that texts sort as people count.
fn naturally(text: &str) -> String {
    let folded = fold(text);
    let runs = folded.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[u8]| {
        let text = String::from_utf8_lossy(run);
        if run[0].is_ascii_digit() { format!("{text:0>12}") } else { text.into_owned() }
    };
    runs.map(padded).collect()
}

fn ranks<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<u32> {
    let mut order: Vec<_> = texts.zip(0..).collect();
    order.sort_unstable();
    let mut ranks = vec![0; order.len()];
    (0..).zip(order).for_each(|(rank, (_, place)): (u32, (_, usize))| ranks[place] = rank);
    ranks
}

impl Index {
    pub fn place_of(&self, product: ProductId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&product, |entry| entry.product)
    }

    /// Adds a lot, or brings it up to date.
    pub fn put(&mut self, lot: Summary, award: Option<&Award>) {
        let Summary { progress, particulars: facts, .. } = &lot;
        let (identity, number) = (&facts.vehicle_details, progress.product.to_string());
        let bare_plate = identity.plate.as_ref().map(|plate| plate.replace(['-', ' '], ""));
        let others = [
            &lot.reference,
            &facts.model,
            &facts.version,
            &lot.town,
            &identity.plate,
            &bare_plate,
            &identity.vin,
        ];
        let words: Vec<_> = [&lot.name]
            .into_iter()
            .chain(others.into_iter().flatten())
            .chain([&number])
            .map(|text| fold(text))
            .collect();
        let remainder = Remainder {
            revision: progress.revision,
            text: words.join(" ").into(),
            // A lot with none comes last.
            reference: lot.reference.as_deref().map_or_else(|| "\u{7f}".to_owned(), naturally).into(),
            relisted_as: progress.relisted_as,
            result: lot.outcome.map(|outcome| (outcome, award.map(|award| award.status))),
        };
        let entry = Entry {
            product: progress.product,
            end: lot.end,
            price: award.filter(|award| !award.status.fell_through()).map_or(lot.price, |award| award.price),
            bids: lot.bids_count as u32,
            town: self.towns.code_of(lot.town.clone()),
            category: self.categories.code_of(lot.category),
            day: self.days.code_of(lot.sale_day.unwrap_or(0)),
            day_number: lot.day_number.and_then(|number| number.try_into().ok()).unwrap_or(u16::MAX),
            year: facts.attributes.year.unwrap_or_default(),
            mileage: facts.attributes.mileage,
            stage: progress.stage,
            outcome: remainder.outcome(),
            awaits_review: progress.awaiting_review.is_some(),
            is_flagship: lot.is_flagship,
            is_private: lot.is_private,
        };
        match self.place_of(entry.product) {
            Ok(place) => {
                if self.remainders[place].text != remainder.text {
                    self.texts = None;
                }
                (self.entries[place], self.remainders[place]) = (entry, remainder);
            }
            Err(place) => {
                self.entries.insert(place, entry);
                self.remainders.insert(place, remainder);
                self.texts = None;
            }
        }
    }

    /// A lot that one of them had replaced is unsold again.
    pub fn remove(&mut self, gone: &HashSet<ProductId>) {
        if !gone.iter().any(|product| self.place_of(*product).is_ok()) {
            return;
        }
        let lots = std::mem::take(&mut self.entries).into_iter().zip(std::mem::take(&mut self.remainders));
        for (mut entry, mut remainder) in lots.filter(|(entry, _)| !gone.contains(&entry.product)) {
            if remainder.relisted_as.take_if(|successor| gone.contains(successor)).is_some() {
                entry.outcome = remainder.outcome();
            }
            self.entries.push(entry);
            self.remainders.push(remainder);
        }
        self.texts = None;
    }

    pub fn texts(&mut self) -> &Texts {
        self.texts.get_or_insert_with(|| {
            let mut texts = Texts {
                name_ranks: ranks(self.remainders.iter().map(|lot| &*lot.text)),
                reference_ranks: ranks(self.remainders.iter().map(|lot| &*lot.reference)),
                ..Texts::default()
            };
            for lot in &self.remainders {
                texts.lines.extend([&*lot.text, "\n"]);
                texts.line_ends.push(texts.lines.len() as u32);
            }
            texts
        })
    }

    /// The rank of each town's name, by its code.
    pub fn town_ranks(&self) -> Vec<u32> {
        let names: Vec<_> = self
            .towns
            .values
            .iter()
            .map(|town| town.as_deref().map_or_else(|| "\u{7f}".to_owned(), fold))
            .collect();
        ranks(names.iter().map(String::as_str))
    }
}

impl Remainder {
    fn outcome(&self) -> Option<LotOutcome> {
        self.result.map(|(outcome, award)| LotOutcome::of(outcome, award, self.relisted_as.is_some()))
    }
}
