//! Cancelling all of one bidder's bids.

use std::cmp::Reverse;

use crate::{Alias, ClientId, Event, Reason, Refusal, Sale};

impl Sale {
    pub(crate) fn decide_cancel(
        &self,
        alias: Alias,
        by: ClientId,
        reason: &Reason,
    ) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        let bidder = (alias.0 as usize).checked_sub(1).and_then(|index| self.bidders.get(index));
        let (bidder, cancelled) =
            bidder.and_then(|bidder| Some((bidder.client, bidder.stake?))).ok_or(Refusal::NoSuchBidder)?;

        let mut others: Vec<_> = self.stakes().filter(|(client, _)| *client != bidder).collect();
        others.sort_by_key(|(_, stake)| (Reverse(stake.maximum), stake.seniority));

        let price = match others.as_slice() {
            [] => self.terms.opening_price,
            [(_, first), rest @ ..] => {
                let contested = rest.first().map_or(self.terms.opening_price, |(_, second)| {
                    self.terms.price_to_beat(second.maximum, first.maximum)
                });
                // After an earlier cancellation, that old price may be more than the leader ever offered.
                let floor = cancelled.price_before_first_bid.min(first.maximum);
                self.terms.lift_to_reserve(contested.max(floor), first.maximum)
            }
        };
        let leader = others.first().map(|(client, _)| *client);
        Ok(Event::BidsCancelled { bidder, by, reason: reason.clone(), leader, price })
    }
}
