//! Finds which baskets a transfer pays.

mod buyer;
mod candidates;
mod index;
mod names;
mod quotes;

use std::collections::HashSet;

use encan_rules::Cents;

pub use self::index::Debts;
use crate::Credit;

/// What one buyer owes for one basket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debt {
    pub basket: i64,
    pub client: i64,
    /// Those of the company and of the person.
    pub names: Vec<String>,
    pub day: Option<i64>,
    pub lots: Vec<i64>,
    pub invoice_numbers: Vec<String>,
    /// Zero once it is settled.
    pub due: Cents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Reference,
    InvoiceNumber,
    Name,
    Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub client: i64,
    /// In ascending order, and never empty.
    pub baskets: Vec<i64>,
    /// For all of them together.
    pub due: Cents,
    pub grounds: Vec<Ground>,
    pub is_sure: bool,
}

impl Debts {
    /// For each credit, at most five proposals, the best first. Only the first can be sure.
    pub fn propose(&self, credits: &[Credit]) -> Vec<Vec<Proposal>> {
        let mut proposals: Vec<_> = credits.iter().map(|credit| candidates::of(self, credit)).collect();
        let mut by_date: Vec<_> = credits.iter().zip(&mut proposals).collect();
        by_date.sort_by_key(|(credit, _)| credit.date);
        let mut paid = HashSet::new();
        for best in by_date.into_iter().filter_map(|(_, proposals)| proposals.first_mut()) {
            best.is_sure &= !best.baskets.iter().any(|basket| paid.contains(basket));
            if best.is_sure {
                paid.extend(best.baskets.iter().copied());
            }
        }
        proposals
    }
}
