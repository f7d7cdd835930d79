//! The public history of a sale's bids.

use crate::{Alias, BidOutcome, Cents, Entry, Event, Sale, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub bidder: Alias,
    pub amount: Cents,
    pub time: Timestamp,
    /// Set on the leader's instant reply, to the bidder whom it beat.
    reply_to: Option<Alias>,
}

impl HistoryRow {
    /// True of replies only. Marking a leading bid would tell rivals that a maximum stands behind it.
    pub fn is_automatic(&self) -> bool {
        self.reply_to.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<HistoryRow>);

impl History {
    /// Follows an entry that is about to be applied to `before`.
    pub fn record(&mut self, before: &Sale, entry: &Entry) {
        match &entry.event {
            Event::BidPlaced { bid, outcome, price } if before.counts(*outcome, *price) => {
                let bidder = before.alias_of(bid.bidder).unwrap_or_else(|| before.next_alias());
                let row =
                    |bidder, amount, reply_to| HistoryRow { bidder, amount, time: entry.time, reply_to };
                match (outcome, before.leader_alias()) {
                    (BidOutcome::Outbid, Some(leader)) => {
                        self.0.extend([row(bidder, bid.amount, None), row(leader, *price, Some(bidder))]);
                    }
                    _ => self.0.push(row(bidder, *price, None)),
                }
            }
            Event::BidsCancelled { bidder, .. } => {
                if let Some(cancelled) = before.alias_of(*bidder) {
                    self.0.retain(|row| row.bidder != cancelled && row.reply_to != Some(cancelled));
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
