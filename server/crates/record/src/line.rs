//! The lines of a history. They hold only what the lot's page showed to everyone.

use encan_rules::wire::{Date, Euros};
use encan_rules::{
    Alias, AwardMode, BidOutcome, Cents, Event, Extension, HoldCause, LegalMode, Outcome, ProductId, Reason,
    Sale, Terms, Timestamp, VatRegime,
};
use serde::Serialize;

use crate::sha256;

/// A change to the listing, which the ledger does not describe.
pub struct Correction {
    pub time: Timestamp,
    pub part: String,
    pub note: Option<String>,
}

#[derive(Serialize)]
pub struct Line<'a> {
    pub time: Date,
    #[serde(flatten)]
    pub fact: Fact<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fact<'a> {
    Terms {
        terms: PublicTerms,
    },
    Link {
        linked: bool,
    },
    /// It does not say whether a bid that leads has a maximum behind it.
    Bid {
        bidder: Alias,
        amount: Euros,
        #[serde(skip_serializing_if = "Option::is_none")]
        reply: Option<Euros>,
    },
    Cancellation {
        bidder: Alias,
        reason: Option<&'a str>,
        also: Vec<Alias>,
        leader: Option<Alias>,
        price: Euros,
    },
    Extension {
        end: Date,
        #[serde(flatten)]
        cause: Cause<'a>,
    },
    Hold {
        cause: HoldCause,
    },
    Release {
        reason: &'a str,
    },
    Restore,
    Correction {
        part: &'a str,
        note: Option<&'a str>,
    },
    Close {
        outcome: Outcome,
        end: Date,
        leader: Option<Alias>,
        price: Option<Euros>,
        reason: Option<&'a str>,
    },
    Acceptance,
}

#[derive(Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Cause<'a> {
    Outage { from: Date, to: Date },
    Administrator { reason: Option<&'a str> },
    Link { sale: ProductId },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PublicTerms {
    opening_price: Euros,
    start: Date,
    end: Date,
    steps: Vec<Step>,
    sliding_ms: i64,
    reserve: Option<Reserve>,
    professionals_only: bool,
    deposit: Option<Euros>,
    needs_authorization: bool,
    vat_regime: VatRegime,
    award_mode: AwardMode,
    legal_mode: LegalMode,
}

#[derive(Serialize)]
struct Step {
    from: Euros,
    step: Euros,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reserve {
    Amount(Euros),
    Commitment(String),
}

impl PublicTerms {
    pub fn of(terms: &Terms, product: ProductId, salt: &str) -> Self {
        let reserve = |amount: Cents| match terms.show_reserve {
            true => Reserve::Amount(Euros(amount)),
            false => {
                let text = format!("encan reserve {product} {salt} {}", amount.0);
                Reserve::Commitment(hex::encode(sha256(&[text.as_bytes()])))
            }
        };
        let (rungs, conditions) = (terms.ladder.rungs().iter(), terms.conditions);
        Self {
            opening_price: Euros(terms.opening_price),
            start: Date(terms.start),
            end: Date(terms.end),
            steps: rungs.map(|rung| Step { from: Euros(rung.from), step: Euros(rung.step) }).collect(),
            sliding_ms: terms.sliding_window.0,
            reserve: terms.reserve.map(reserve),
            professionals_only: conditions.professionals_only,
            deposit: conditions.deposit.map(Euros),
            needs_authorization: conditions.authorization.is_some(),
            vat_regime: conditions.vat,
            award_mode: conditions.award,
            legal_mode: conditions.legal_mode,
        }
    }
}

/// The leader's maximum and the price, just before an event.
#[derive(Clone, Copy)]
pub struct Standing {
    held: Option<Cents>,
    price: Cents,
}

impl Standing {
    pub fn of(sale: &Sale) -> Self {
        Self { held: sale.leader().and_then(|leader| sale.maximum_of(leader)), price: sale.price() }
    }
}

fn shown(reason: &Reason) -> Option<&str> {
    reason.is_public.then_some(&reason.text)
}

impl<'a> Fact<'a> {
    /// What the public saw of an event that has been applied to a published sale. The terms are left to the caller.
    pub fn of(event: &'a Event, before: Standing, sale: &Sale) -> Option<Self> {
        let close = |outcome, reason: Option<&'a str>| {
            let leader = sale.leader_alias().filter(|_| outcome != Outcome::Withdrawn);
            let price = leader.map(|_| Euros(sale.price()));
            Self::Close { outcome, end: Date(sale.end()), leader, price, reason }
        };
        Some(match event {
            Event::BidPlaced { bid, outcome, price } => {
                let (amount, reply) = match outcome {
                    BidOutcome::Outbid => (bid.amount, Some(*price)),
                    BidOutcome::Leading => (*price, before.held.filter(|held| *held > before.price)),
                    BidOutcome::MaximumChanged if *price == before.price => return None,
                    BidOutcome::MaximumChanged => (*price, None),
                };
                Self::Bid {
                    bidder: sale.alias_of(bid.bidder)?,
                    amount: Euros(amount),
                    reply: reply.map(Euros),
                }
            }
            Event::BidsCancelled { bidder, reason, spent, price, .. } => Self::Cancellation {
                bidder: sale.alias_of(*bidder)?,
                reason: shown(reason),
                also: spent.iter().filter_map(|client| sale.alias_of(*client)).collect(),
                leader: sale.leader_alias(),
                price: Euros(*price),
            },
            Event::Linked { link } => Self::Link { linked: link.is_some() },
            Event::Extended { end, cause } => {
                let cause = match cause {
                    Extension::Outage { from, to } => Cause::Outage { from: Date(*from), to: Date(*to) },
                    Extension::Administrator { reason, .. } => Cause::Administrator { reason: shown(reason) },
                    Extension::Link { sale } => Cause::Link { sale: *sale },
                };
                Self::Extension { end: Date(*end), cause }
            }
            Event::Held { cause } => Self::Hold { cause: *cause },
            Event::HoldLifted { reason, .. } => Self::Release { reason },
            Event::Closed { outcome } => close(*outcome, None),
            Event::Withdrawn { reason, .. } => close(Outcome::Withdrawn, Some(reason)),
            Event::AcceptedUnderReserve { .. } | Event::TopBidAccepted { .. } => Self::Acceptance,
            Event::TermsSet(_)
            | Event::Published
            | Event::Restored { .. }
            | Event::Corrected
            | Event::Opened
            | Event::PlanJoined { .. }
            | Event::PlanLeft { .. } => return None,
        })
    }
}
