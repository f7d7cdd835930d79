//! A sale, worked out again from its lines. Bids and cancellations are in `bids.rs`.

use std::collections::{BTreeMap, BTreeSet};

use crate::bids::{LastBid, Stake};
use crate::format::{
    Amount, Bidder, Cause, Close, Fact, Line, OpenedReserve, Outcome, ReserveTerm, Terms, Time,
};
use crate::receipts::Remark;
use crate::reserve::Reserve;
use crate::{Fault, sha256};

pub struct Replay {
    sale: i64,
    reserve_notes: Vec<OpenedReserve>,
    has_terms: bool,
    pub terms: Terms,
    pub reserve: Reserve,
    pub end: Time,
    pub price: Amount,
    pub leader: Option<Bidder>,
    pub is_held: bool,
    is_linked: bool,
    pub highest_bidder: Bidder,
    /// Of the bidders whose bids stand.
    pub stakes: BTreeMap<Bidder, Stake>,
    pub last_bid: Option<LastBid>,
    pub bid_lines: usize,
    /// The amount of each bidder's receipt, while it counts.
    pub proven: BTreeMap<Bidder, Amount>,
    /// The amount of each bidder's last receipt, whether or not it still counts.
    pub last_receipts: BTreeMap<Bidder, Amount>,
    /// The bidder of each `bid` line that no receipt has named.
    pub without_receipt: BTreeMap<usize, Bidder>,
    pub remarks: BTreeSet<Remark>,
    pub close: Option<Close>,
    pub is_accepted: bool,
}

impl Replay {
    pub fn new(sale: i64, reserve_notes: Vec<OpenedReserve>) -> Self {
        Self {
            sale,
            reserve_notes,
            has_terms: false,
            terms: Terms::default(),
            reserve: Reserve::Known(Amount(0)),
            end: Time::default(),
            price: Amount(0),
            leader: None,
            is_held: false,
            is_linked: false,
            highest_bidder: 0,
            stakes: BTreeMap::new(),
            last_bid: None,
            bid_lines: 0,
            proven: BTreeMap::new(),
            last_receipts: BTreeMap::new(),
            without_receipt: BTreeMap::new(),
            remarks: BTreeSet::new(),
            close: None,
            is_accepted: false,
        }
    }

    pub fn follow(&mut self, number: usize, Line { time, fact }: Line) -> Result<(), Fault> {
        must!(
            self.has_terms || matches!(fact, Fact::Terms { .. } | Fact::Restore),
            "it comes before the terms"
        );
        must!(self.close.is_none() || matches!(fact, Fact::Acceptance), "it comes after the close");
        match fact {
            Fact::Terms { terms } => self.set_terms(terms)?,
            Fact::Link { linked } => {
                must!(self.last_bid.is_none(), "the sale's link changed after its first bid");
                self.is_linked = linked;
            }
            Fact::Bid(bid) => self.bid(number, time, bid)?,
            Fact::Cancellation(cancellation) => self.cancel(&cancellation)?,
            Fact::Extension { end, cause } => self.extend(time, end, cause)?,
            Fact::Hold => self.is_held = true,
            Fact::Release => must!(std::mem::take(&mut self.is_held), "it ends a hold that never began"),
            Fact::Restore | Fact::Correction => {}
            Fact::Close(close) => self.finish(time, close)?,
            Fact::Acceptance => {
                let awaits_seller = self.close.is_some_and(|close| match close.outcome {
                    Outcome::Won => self.terms.award_mode == "seller",
                    outcome => outcome == Outcome::ReserveNotMet,
                });
                must!(awaits_seller && !self.is_accepted, "no top bid was waiting for the seller");
                self.is_accepted = true;
            }
        }
        if let Some(leader) = self.leader {
            self.note_offer(leader, self.price);
        }
        Ok(())
    }

    fn opens(&self, note: &OpenedReserve) -> bool {
        let text = format!("encan reserve {} {} {}", self.sale, note.salt, note.reserve.0);
        self.terms.reserve == Some(ReserveTerm::Commitment(hex::encode(sha256(text.as_bytes()))))
    }

    fn set_terms(&mut self, terms: Terms) -> Result<(), Fault> {
        must!(self.last_bid.is_none(), "the terms changed after the first bid");
        (self.has_terms, self.end, self.price, self.terms) = (true, terms.end, terms.opening_price, terms);
        self.reserve = match (&self.terms.reserve, self.reserve_notes.iter().find(|note| self.opens(note))) {
            (None, _) => Reserve::Known(Amount(0)),
            (Some(ReserveTerm::Amount(reserve)), _) | (_, Some(OpenedReserve { reserve, .. })) => {
                Reserve::Known(*reserve)
            }
            _ => Reserve::Hidden { least: self.price, ruled_out: Vec::new() },
        };
        Ok(())
    }

    /// Once every line has been followed. Gives the amount of a hidden reserve that a note has opened.
    pub fn check_reserve(&mut self) -> Result<Option<Amount>, Fault> {
        for note in &self.reserve_notes {
            must!(
                self.opens(note),
                "the reserve of {} is not the one that the record commits to",
                note.reserve
            );
        }
        self.reserve.check()?;
        Ok(self.reserve_notes.first().map(|note| note.reserve))
    }

    fn extend(&mut self, time: Time, end: Time, cause: Cause) -> Result<(), Fault> {
        must!(end > self.end, "an extension to {end} does not come after the end, {}", self.end);
        must!(
            !self.is_held || matches!(cause, Cause::Administrator),
            "only an administrator can extend a held sale"
        );
        match cause {
            Cause::Outage { from } => must!(from <= self.end, "the outage began after the sale had ended"),
            Cause::Link => {
                must!(self.is_linked && time < self.end, "the sale was not linked to another, or had ended")
            }
            Cause::Administrator => self.is_held = false,
        }
        self.end = end;
        Ok(())
    }

    fn finish(&mut self, time: Time, close: Close) -> Result<(), Fault> {
        must!(close.end == self.end, "it gives the end as {}, but the rules give {}", close.end, self.end);
        let is_withdrawn = close.outcome == Outcome::Withdrawn;
        must!(
            is_withdrawn || !self.is_held && time >= self.end,
            "the sale was closed before its end, or while it was held"
        );
        let leader = self.leader.filter(|_| !is_withdrawn);
        let price = leader.map(|_| self.price);
        must!(
            (close.leader, close.price) == (leader, price),
            "it gives the lot to {}, but the bids give it to {}",
            standing(close.leader, close.price),
            standing(leader, price)
        );
        match (close.outcome, leader) {
            (Outcome::Won, Some(_)) => self.reserve.is_not_in(self.price, Amount::ABOVE_ALL)?,
            (Outcome::ReserveNotMet, Some(_)) => self.reserve.is_not_in(Amount::BELOW_ALL, self.price)?,
            (Outcome::NoBids | Outcome::Withdrawn, None) => {}
            _ => return Err(Fault("its outcome does not follow from the bids".to_owned())),
        }
        self.close = Some(close);
        Ok(())
    }
}

pub fn standing(leader: Option<Bidder>, price: Option<Amount>) -> String {
    let leader = leader.map_or("nobody".to_owned(), |bidder| format!("bidder {bidder}"));
    price.map_or(leader.clone(), |price| format!("{leader} at {price}"))
}
