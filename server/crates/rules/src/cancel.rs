//! Cancelling all of one bidder's bids.

use std::cmp::Reverse;

use crate::sale::{Leader, Stake};
use crate::{Alias, Cents, ClientId, Event, Reason, Refusal, Sale};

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
        let is_spent = |(client, stake): &&(ClientId, Stake)| {
            (stake.plan.is_some() || stake.is_covered) && self.leader() != Some(*client)
        };
        let spent: Vec<_> = others.drain(..others.iter().take_while(is_spent).count()).collect();
        let old_price = spent
            .iter()
            .map(|(_, stake)| stake.price_before_first_bid)
            .fold(cancelled.price_before_first_bid, Cents::min);

        let price = match others.as_slice() {
            [] => self.terms.opening_price,
            [(_, first), rest @ ..] => {
                let contested = rest.first().map_or(self.terms.opening_price, |(_, second)| {
                    self.terms.price_to_beat(second.maximum, first.maximum)
                });
                // After an earlier cancellation, that old price may be more than the leader ever offered.
                let floor = old_price.min(first.maximum);
                self.terms.lift_to_reserve(contested.max(floor), first.maximum)
            }
        };
        let leader = others.first().map(|(client, _)| *client);
        let spent = spent.into_iter().map(|(client, _)| client).collect();
        Ok(Event::BidsCancelled { bidder, by, reason: reason.clone(), leader, price, spent })
    }

    pub(crate) fn apply_cancel(
        &mut self,
        cancelled: ClientId,
        spent: &[ClientId],
        leader: Option<ClientId>,
        price: Cents,
    ) {
        for bidder in &mut self.bidders {
            let is_cancelled = bidder.client == cancelled;
            if let Some(stake) = bidder.stake.take_if(|_| is_cancelled || spent.contains(&bidder.client)) {
                self.bids_count -= stake.counted_bids;
                bidder.cancelled_plan = stake.plan.filter(|_| is_cancelled);
            }
        }
        self.leader = leader.and_then(|client| {
            Some(Leader { client, alias: self.alias_of(client)?, maximum: self.maximum_of(client)? })
        });
        self.price = price;
    }
}
