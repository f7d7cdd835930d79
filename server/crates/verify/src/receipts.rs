//! Holding a record to what the marketplace signed while the sale ran.

use std::collections::BTreeMap;
use std::fmt;

use crate::Fault;
use crate::bids::Effect;
use crate::format::{Amount, BidOutcome, Bidder, Kind, OwnBid, Receipt};
use crate::replay::Replay;

/// What a receipt's owner should know, though it does not make the record wrong.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    OfferedMore { bidder: Bidder, than: Amount },
    WithoutReceipt { bidder: Bidder, bids: usize },
    Cancelled { bidder: Bidder },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OfferedMore { bidder, than } => write!(
                f,
                "The record offers more for bidder {bidder} than his receipt for {than}. That is right only if he raised his \
                 maximum, and left that receipt out."
            ),
            Self::WithoutReceipt { bidder, bids } => write!(
                f,
                "No receipt was given for {bids} of bidder {bidder}'s public bids. Only he can say that he placed them."
            ),
            Self::Cancelled { bidder } => write!(f, "An administrator cancelled bids of bidder {bidder}."),
        }
    }
}

impl Replay {
    pub fn note_offer(&mut self, bidder: Bidder, offered: Amount) {
        let exceeded = self.proven.get(&bidder).filter(|proven| offered > **proven);
        self.remarks.extend(exceeded.map(|than| Remark::OfferedMore { bidder, than: *than }));
    }

    /// Just after the line that it names, at which the history has this hash.
    pub fn check_receipt(&mut self, receipt: &Receipt, hash: &str) -> Result<(), Fault> {
        must!(receipt.terms == self.terms, "the record has other terms, or another reserve");
        must!(receipt.hash == hash, "the history up to line {} has been rewritten since", receipt.lines);
        let Some(OwnBid { bidder, kind, amount, time, outcome, .. }) = &receipt.bid else { return Ok(()) };
        let own = self
            .last_bid
            .filter(|last| (last.line, last.bid.bidder, last.time) == (receipt.lines, *bidder, *time));
        let is_there = match (outcome, own.map(|own| (own.effect, own.bid.amount))) {
            (BidOutcome::Leading, Some((Effect::TookTheLead { target }, shown))) if *kind == Kind::Auto => {
                self.settle(shown, target, (*amount, *amount)).map(|()| true)?
            }
            (BidOutcome::Leading, Some((Effect::TookTheLead { .. }, shown)))
            | (BidOutcome::Outbid, Some((Effect::WasBeaten, shown))) => shown == *amount,
            (BidOutcome::MaximumChanged, _) => {
                self.reserve.is_not_in(self.price, *amount)?;
                self.leader == Some(*bidder) && *amount >= self.price && self.close.is_none()
            }
            _ => false,
        };
        must!(is_there, "that bid is not in the record");
        self.proven.insert(*bidder, *amount);
        self.last_receipts.insert(*bidder, *amount);
        if own.is_some() {
            self.without_receipt.remove(&receipt.lines);
        }
        Ok(())
    }

    /// Once every receipt has been checked.
    pub fn note_missing_receipts(&mut self) {
        let mut counts = BTreeMap::new();
        for bidder in self.without_receipt.values().filter(|bidder| self.last_receipts.contains_key(bidder)) {
            *counts.entry(*bidder).or_default() += 1;
        }
        self.remarks.extend(counts.into_iter().map(|(bidder, bids)| Remark::WithoutReceipt { bidder, bids }));
    }
}
