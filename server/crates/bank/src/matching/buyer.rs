//! The baskets of one buyer, and which of them a reference or an amount points to.

use std::collections::HashMap;

use super::Debt;
use super::quotes::Quotes;

/// Enough to try every set of a dozen baskets.
const MAX_STEPS: usize = 10_000;
const MAX_SETS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Basket {
    pub due: i64,
    pub id: i64,
}

#[derive(Default)]
pub struct Buyer {
    pub client: i64,
    /// Those with something due, the smallest first.
    pub open: Vec<Basket>,
    last_settled: Option<Basket>,
    by_lot: HashMap<i64, Vec<Basket>>,
    by_day: HashMap<i64, Vec<Basket>>,
}

/// What the lots and days of a label are for one buyer.
#[derive(Default)]
pub struct Named {
    pub baskets: Vec<Basket>,
    /// The reference also has a lot or a day that is not his.
    pub has_stray: bool,
    /// It is one day and no lot, so it may mean any of that day's baskets.
    pub is_one_day: bool,
}

/// The sets of baskets that add up to an amount.
pub struct Sets {
    pub found: Vec<Vec<Basket>>,
    pub is_unambiguous: bool,
}

impl Basket {
    pub fn of(debt: &Debt) -> Self {
        Self { due: debt.due.0.max(0), id: debt.basket }
    }
}

pub fn total(baskets: &[Basket]) -> i64 {
    baskets.iter().fold(0, |total, basket| total.saturating_add(basket.due))
}

impl Buyer {
    pub fn new(client: i64, debts: &[Debt]) -> Self {
        let mut buyer = Self { client, ..Self::default() };
        for debt in debts {
            let basket = Basket::of(debt);
            match basket.due {
                0 => buyer.last_settled = buyer.last_settled.max(Some(basket)),
                _ => buyer.open.push(basket),
            }
            debt.lots.iter().for_each(|lot| buyer.by_lot.entry(*lot).or_default().push(basket));
            debt.day.iter().for_each(|day| buyer.by_day.entry(*day).or_default().push(basket));
        }
        buyer.open.sort_unstable();
        buyer
    }

    /// All that he owes, or else what he may be paying again.
    pub fn everything(&self) -> Vec<Basket> {
        if self.open.is_empty() { Vec::from_iter(self.last_settled) } else { self.open.clone() }
    }

    pub fn named(&self, quotes: &Quotes<'_>) -> Named {
        let mut named = Named { is_one_day: quotes.lots.is_empty(), ..Named::default() };
        let mut has_unknown = false;
        for (quotes, known) in [(&quotes.lots, &self.by_lot), (&quotes.days, &self.by_day)] {
            for quote in quotes {
                let list = quote.list(|number| known.contains_key(&number));
                has_unknown |= list.is_none();
                named.has_stray |= list.is_none() && quote.precedes_client;
                let numbers =
                    list.unwrap_or_else(|| quote.each().filter(|_| quote.precedes_client).collect());
                named.is_one_day &= numbers.len() == 1 && named.baskets.is_empty();
                named.baskets.extend(numbers.iter().filter_map(|number| known.get(number)).flatten());
            }
        }
        named.has_stray |= has_unknown && named.baskets.is_empty();
        named
    }
}

impl Sets {
    /// `baskets` are open, and the smallest comes first.
    pub fn of(baskets: &[Basket], amount: i64) -> Self {
        let baskets = &baskets[..baskets.partition_point(|basket| basket.due <= amount)];
        let mut found = Vec::new();
        // Each choice so far is the position of a basket, with what was left to reach before it.
        let mut chosen: Vec<(usize, i64)> = Vec::new();
        let (mut end, mut left) = (baskets.len(), amount);
        let mut totals = vec![0_i64];
        baskets.iter().for_each(|basket| totals.push(totals[totals.len() - 1].saturating_add(basket.due)));
        for _ in 0..MAX_STEPS + 2 * baskets.len() {
            end = baskets[..end].partition_point(|basket| basket.due <= left);
            if end > 0 && totals[end] >= left {
                end -= 1;
                chosen.push((end, left));
                left -= baskets[end].due;
                if left == 0 {
                    found.push(chosen.iter().map(|(at, _)| baskets[*at]).collect());
                }
                if found.len() == MAX_SETS {
                    break;
                }
            } else if let Some(last) = chosen.pop() {
                (end, left) = last;
            } else {
                return Self { is_unambiguous: found.len() == 1, found };
            }
        }
        Self { found, is_unambiguous: false }
    }
}
