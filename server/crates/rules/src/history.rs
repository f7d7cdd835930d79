//! The public history of a sale's bids. Its rows explain every move of the price.

use crate::{Alias, BidOutcome, Cents, Entry, Event, Sale, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub bidder: Alias,
    pub amount: Cents,
    pub time: Timestamp,
    pub is_cancelled: bool,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Bid,
    /// The leader's maximum, answering this rival. It either beats him or is spent.
    ReplyTo(Alias),
    Cancellation,
}

impl HistoryRow {
    /// Never true of a bid that takes the lead, which would tell rivals that a maximum stands behind it.
    pub fn is_automatic(&self) -> bool {
        self.origin != Origin::Bid
    }

    /// Whether it is the price that a cancellation left.
    pub fn is_recalculated(&self) -> bool {
        self.origin == Origin::Cancellation
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<HistoryRow>);

impl History {
    /// Follows an entry that is about to be applied to `before`.
    pub fn record(&mut self, before: &Sale, entry: &Entry) {
        let row = |bidder, amount, origin| HistoryRow {
            bidder,
            amount,
            time: entry.time,
            is_cancelled: false,
            origin,
        };
        match &entry.event {
            Event::BidPlaced { bid, outcome, price } if before.counts(*outcome, *price) => {
                let bidder = before.alias_of(bid.bidder).unwrap_or_else(|| before.next_alias());
                let (own, reply) = (|amount| row(bidder, amount, Origin::Bid), Origin::ReplyTo(bidder));
                match (outcome, before.leader) {
                    (BidOutcome::Outbid, Some(leader)) => {
                        self.0.extend([own(bid.amount), row(leader.alias, *price, reply)]);
                    }
                    (BidOutcome::Leading, Some(beaten)) if beaten.maximum > before.price => {
                        self.0.extend([row(beaten.alias, beaten.maximum, reply), own(*price)]);
                    }
                    _ => self.0.push(own(*price)),
                }
            }
            Event::BidsCancelled { bidder, leader, price, spent, .. } => {
                for cancelled in spent.iter().chain([bidder]).filter_map(|client| before.alias_of(*client)) {
                    for row in &mut self.0 {
                        row.is_cancelled |=
                            row.bidder == cancelled || row.origin == Origin::ReplyTo(cancelled);
                    }
                }
                let last = self.0.iter().rfind(|row| !row.is_cancelled).map(|row| (row.bidder, row.amount));
                if let Some(leader) = leader.and_then(|client| before.alias_of(client))
                    && last != Some((leader, *price))
                {
                    self.0.push(row(leader, *price, Origin::Cancellation));
                }
            }
            _ => {}
        }
    }

    /// Oldest first.
    pub fn rows(&self) -> &[HistoryRow] {
        &self.0
    }
}
