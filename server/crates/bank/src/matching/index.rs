//! Debts, arranged so that a credit looks only at those that it may pay.

use std::collections::{BTreeSet, HashMap};

use super::Debt;
use super::buyer::{Basket, Buyer, total};
use super::names::Names;
use super::quotes::Label;
use crate::text::key;

/// Buyers are known by their position in `buyers`.
#[derive(Default)]
pub struct Debts {
    pub(super) buyers: Vec<Buyer>,
    pub(super) names: Names,
    by_lot: HashMap<i64, Vec<usize>>,
    /// Under what each basket comes to, and all of them together.
    by_amount: HashMap<i64, Vec<usize>>,
    by_invoice: HashMap<String, Vec<(usize, Basket)>>,
    /// The first character and the length of each invoice number.
    invoice_shapes: BTreeSet<(u8, usize)>,
}

impl Debts {
    pub fn new(mut debts: Vec<Debt>) -> Self {
        debts.sort_by_key(|debt| (debt.client, debt.basket));
        let by_client = || debts.chunk_by(|one, next| one.client == next.client);
        let names =
            by_client().map(|debts| debts.iter().flat_map(|debt| &debt.names).map(String::as_str).collect());
        let mut index = Self { names: Names::new(names), ..Self::default() };
        by_client().for_each(|debts| index.add_buyer(debts));
        index
    }

    fn add_buyer(&mut self, debts: &[Debt]) {
        let (at, buyer) = (self.buyers.len(), Buyer::new(debts[0].client, debts));
        let list = |buyers: &mut Vec<usize>| buyers.extend((buyers.last() != Some(&at)).then_some(at));
        for amount in buyer.open.iter().map(|basket| basket.due).chain([total(&buyer.open)]) {
            list(self.by_amount.entry(amount).or_default());
        }
        for debt in debts {
            debt.lots.iter().for_each(|lot| list(self.by_lot.entry(*lot).or_default()));
            for number in debt.invoice_numbers.iter().map(|number| key(number)) {
                self.invoice_shapes.extend(number.bytes().next().map(|first| (first, number.len())));
                self.by_invoice.entry(number).or_default().push((at, Basket::of(debt)));
            }
        }
        self.buyers.push(buyer);
    }

    pub(super) fn with_client(&self, client: i64) -> Option<usize> {
        self.buyers.binary_search_by_key(&client, |buyer| buyer.client).ok()
    }

    pub(super) fn with_lot(&self, lot: i64) -> &[usize] {
        self.by_lot.get(&lot).map_or(&[], Vec::as_slice)
    }

    pub(super) fn owing(&self, amount: i64) -> &[usize] {
        self.by_amount.get(&amount).map_or(&[], Vec::as_slice)
    }

    pub(super) fn invoiced_in(&self, label: &Label) -> Vec<(usize, Basket)> {
        let longest_at = |(start, first): (usize, u8)| {
            let ends = self
                .invoice_shapes
                .range((first, 0)..=(first, usize::MAX))
                .rev()
                .map(|shape| start + shape.1);
            ends.filter(|end| label.is_edge(*end))
                .find_map(|end| self.by_invoice.get(&label.text[start..end]))
        };
        label.text.bytes().enumerate().filter_map(longest_at).flatten().copied().collect()
    }
}
