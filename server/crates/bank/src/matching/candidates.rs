//! Weighs what one credit says for each buyer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use encan_rules::Cents;

use super::buyer::{Basket, Buyer, Named, Sets, total};
use super::names::Signature;
use super::quotes::{Label, Quotes};
use super::{Debts, Ground, Proposal};
use crate::Credit;

const MAX_PROPOSALS: usize = 5;
/// How many of the buyers who owe the very amount are compared by name.
const MAX_OWING: usize = 200;
/// How many buyers are weighed on their name alone.
const MAX_NAMED: usize = 10;

/// Weights, which rank the doubtful proposals.
const FULL_QUOTE: u8 = 6;
const CLIENT_ALONE: u8 = 4;
const LOT_ALONE: u8 = 3;
const NAME: u8 = 3;
const AMOUNT: u8 = 2;

/// What a credit says of one buyer.
#[derive(Default)]
struct Clues {
    has_client_number: bool,
    invoiced: Vec<Basket>,
    has_lot: bool,
}

struct Search<'a> {
    debts: &'a Debts,
    amount: i64,
    quotes: Quotes<'a>,
    signature: Signature,
}

pub fn of(debts: &Debts, credit: &Credit) -> Vec<Proposal> {
    if credit.amount <= Cents::ZERO {
        return Vec::new();
    }
    let label = Label::new(&credit.label);
    let search = Search {
        debts,
        amount: credit.amount.0,
        quotes: label.quotes(),
        signature: debts.names.signature(credit),
    };
    let buyers = search.buyers(&label);
    let is_one_buyer = buyers.values().filter(|clues| clues.is_firm()).count() == 1;
    let mut weighed: Vec<_> =
        buyers.iter().flat_map(|(at, clues)| search.weigh(*at, clues, is_one_buyer)).collect();
    if !weighed.iter().any(|(_, proposal)| proposal.due == credit.amount) {
        let others =
            debts.owing(search.amount).iter().filter(|at| !buyers.contains_key(at)).take(MAX_PROPOSALS);
        weighed.extend(others.flat_map(|at| search.weigh(*at, &Clues::default(), false)));
    }
    weighed.sort_by_key(|(weight, proposal)| Reverse((proposal.is_sure, *weight)));
    weighed.into_iter().map(|(_, proposal)| proposal).take(MAX_PROPOSALS).collect()
}

impl Clues {
    fn is_firm(&self) -> bool {
        self.has_client_number || !self.invoiced.is_empty()
    }
}

impl Search<'_> {
    fn buyers(&self, label: &Label) -> BTreeMap<usize, Clues> {
        let mut buyers = BTreeMap::<_, Clues>::new();
        for (at, basket) in self.debts.invoiced_in(label) {
            buyers.entry(at).or_default().invoiced.push(basket);
        }
        for quote in &self.quotes.clients {
            // `CLIENT 34 5` may be 34 or 345: the rest of the credit decides, if it can.
            let readings: Vec<_> =
                quote.readings().filter_map(|client| self.debts.with_client(client)).collect();
            let support = |at: usize| {
                let is_invoiced = buyers.get(&at).is_some_and(|clues| !clues.invoiced.is_empty());
                (
                    is_invoiced || !self.debts.buyers[at].named(&self.quotes).baskets.is_empty(),
                    self.has_name(at),
                )
            };
            let supported: Vec<_> = readings.into_iter().map(|at| (support(at), at)).collect();
            let best = supported.iter().map(|(support, _)| *support).max();
            for (_, at) in supported.into_iter().filter(|(support, _)| Some(*support) == best) {
                buyers.entry(at).or_default().has_client_number = true;
            }
        }
        for quote in &self.quotes.lots {
            let is_explained = buyers.iter().any(|(at, clues)| {
                clues.has_client_number && quote.list(|lot| self.debts.with_lot(lot).contains(at)).is_some()
            });
            for at in quote.each().filter(|_| !is_explained).flat_map(|lot| self.debts.with_lot(lot)) {
                buyers.entry(*at).or_default().has_lot = true;
            }
        }
        let owing = self.debts.owing(self.amount);
        let resembling = owing.iter().take(MAX_OWING).copied().filter(|at| self.has_name(*at));
        let (mut named, others): (Vec<_>, Vec<_>) =
            self.debts.names.found_in(&self.signature).partition(|at| owing.binary_search(at).is_ok());
        named.extend(resembling.chain(others));
        for at in named.into_iter().take(MAX_NAMED) {
            buyers.entry(at).or_default();
        }
        buyers
    }

    fn has_name(&self, at: usize) -> bool {
        self.debts.names.resembles(at, &self.signature)
    }

    /// The baskets that are named come first, and then others that the amount would pay.
    fn weigh(&self, at: usize, clues: &Clues, is_one_buyer: bool) -> Vec<(u8, Proposal)> {
        let (buyer, has_name) = (&self.debts.buyers[at], self.has_name(at));
        let named = if clues.is_firm() || clues.has_lot || has_name {
            buyer.named(&self.quotes)
        } else {
            Named::default()
        };
        let is_quoted = clues.has_client_number || !named.baskets.is_empty();
        let is_doubtful = !is_one_buyer || !clues.is_firm() || (named.has_stray && clues.has_client_number);
        let propose = |baskets: &[Basket], weight: u8, quoted: &[(Ground, bool)], is_only: bool| {
            let is_exact = total(baskets) == self.amount;
            let others = [(Ground::Name, has_name), (Ground::Amount, is_exact)];
            let grounds = quoted.iter().chain(&others).filter(|(_, holds)| *holds).map(|(ground, _)| *ground);
            let weight = weight + NAME * u8::from(has_name) + AMOUNT * u8::from(is_exact);
            (weight, proposal(buyer, baskets, grounds.collect(), is_exact && is_only && !is_doubtful))
        };

        let mut proposals = Vec::new();
        let baskets = self.meant(&named, &clues.invoiced);
        if !baskets.is_empty() {
            let quoted =
                [(Ground::Reference, is_quoted), (Ground::InvoiceNumber, !clues.invoiced.is_empty())];
            proposals.push(propose(
                &baskets,
                if clues.is_firm() { FULL_QUOTE } else { LOT_ALONE },
                &quoted,
                true,
            ));
            if total(&baskets) == self.amount || !(clues.is_firm() || has_name) {
                return proposals;
            }
        }
        let (weight, quoted) = (
            CLIENT_ALONE * u8::from(clues.has_client_number),
            [(Ground::Reference, clues.has_client_number)],
        );
        let sets = Sets::of(&buyer.open, self.amount);
        let is_only = sets.is_unambiguous && baskets.is_empty();
        proposals.extend(sets.found.iter().map(|set| propose(set, weight, &quoted, is_only)));
        if proposals.is_empty() {
            proposals.push(propose(&buyer.everything(), weight, &quoted, false));
        }
        proposals.retain(|(_, proposal)| !proposal.grounds.is_empty());
        proposals
    }

    /// Settled baskets are kept only when no open one is named.
    fn meant(&self, named: &Named, invoiced: &[Basket]) -> Vec<Basket> {
        let mut baskets = [&named.baskets, invoiced].concat();
        baskets.sort_unstable();
        baskets.dedup();
        if total(&baskets) > 0 {
            baskets.retain(|basket| basket.due > 0);
            if named.is_one_day && invoiced.is_empty() {
                let mut sets = Sets::of(&baskets, self.amount);
                return sets.found.pop().filter(|_| sets.is_unambiguous).unwrap_or(baskets);
            }
        }
        baskets
    }
}

fn proposal(buyer: &Buyer, baskets: &[Basket], grounds: Vec<Ground>, is_sure: bool) -> Proposal {
    let mut ids: Vec<_> = baskets.iter().map(|basket| basket.id).collect();
    ids.sort_unstable();
    Proposal { client: buyer.client, baskets: ids, due: Cents(total(baskets)), grounds, is_sure }
}
