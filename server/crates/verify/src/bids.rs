//! The rules for bids and cancellations, as far as they can be checked while the leader's maximum is secret.

use std::cmp::Reverse;

use chrono::TimeDelta;

use crate::Fault;
use crate::format::{Amount, Bid, Bidder, Cancellation, Time};
use crate::receipts::Remark;
use crate::replay::{Replay, standing};

#[derive(Clone, Copy)]
pub struct Stake {
    /// It means nothing while he leads.
    maximum: Amount,
    /// The line of his last contest. The lower one wins a tie.
    rank: usize,
    /// The price just before his first bid that still stands.
    base: Amount,
}

#[derive(Clone, Copy)]
pub struct LastBid {
    pub line: usize,
    pub time: Time,
    pub bid: Bid,
    pub effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// With the price at which an auto bid would have taken it.
    TookTheLead {
        target: Amount,
    },
    WasBeaten,
    MetTheReserve,
}

impl Replay {
    /// The least that the leader's maximum can be.
    fn floor(&self, leader: Bidder) -> Amount {
        self.proven.get(&leader).map_or(self.price, |proven| self.price.max(*proven))
    }

    /// Checks the price that the rules set for a leader whose maximum lies between two amounts.
    pub fn settle(
        &mut self,
        price: Amount,
        target: Amount,
        (least, most): (Amount, Amount),
    ) -> Result<(), Fault> {
        must!(price <= most, "the price of {price} is above the leader's maximum of {most}");
        must!(
            price >= target.min(least),
            "the price is {price}, but the rules give at least {}",
            target.min(least)
        );
        if price > target {
            self.reserve.is(price)?;
        }
        self.reserve.is_not_in(price, least)
    }

    pub fn bid(&mut self, line: usize, time: Time, bid: Bid) -> Result<(), Fault> {
        let (Bid { bidder, amount, reply }, before) = (bid, self.price);
        must!(!self.is_held, "a bid was taken while the sale was held");
        must!(
            (self.terms.start..self.end).contains(&time),
            "a bid at {time} lies outside the sale, which ended at {}",
            self.end
        );
        must!(self.last_bid.is_none_or(|last| last.time <= time), "a bid is earlier than the one before it");
        must!((1..=self.highest_bidder + 1).contains(&bidder), "bidder {bidder} has a number out of turn");

        let effect = match self.leader {
            Some(leader) if leader != bidder => self.contest(leader, bid)?,
            Some(_) => {
                must!(reply.is_none() && amount > before, "bidder {bidder} bids against himself");
                self.reserve.is(amount)?;
                Effect::MetTheReserve
            }
            None => {
                must!(
                    reply.is_none() && amount >= before,
                    "a first bid is under the opening price, or has a reply"
                );
                Effect::TookTheLead { target: before }
            }
        };
        let stake = self.stakes.entry(bidder).or_insert(Stake { maximum: amount, rank: line, base: before });
        if effect != Effect::MetTheReserve {
            (stake.maximum, stake.rank) = (amount, line);
        }
        if effect != Effect::WasBeaten {
            self.leader = Some(bidder);
        }
        self.price = amount.max(reply.unwrap_or_default());
        let slid = time.checked_add_signed(TimeDelta::milliseconds(self.terms.sliding_ms.into()));
        self.end = self.end.max(slid.unwrap_or(time));
        self.highest_bidder = self.highest_bidder.max(bidder);
        self.proven.remove(&bidder);
        self.last_bid = Some(LastBid { line, time, bid, effect });
        self.bid_lines += 1;
        self.without_receipt.insert(line, bidder);
        Ok(())
    }

    fn contest(&mut self, leader: Bidder, Bid { amount, reply, .. }: Bid) -> Result<Effect, Fault> {
        let (price, floor, offered) = (self.price, self.floor(leader), reply.unwrap_or(self.price));
        must!(reply.is_none_or(|reply| reply > price), "a reply of {offered} is not above the price");
        self.reserve.is_not_in(price, offered)?;
        self.note_offer(leader, offered);
        let (least, step_above) = (self.terms.next(price), self.terms.next(amount));
        if reply.is_some_and(|reply| reply >= amount) {
            must!(amount >= least, "a bid of {amount} is under the minimum of {least}");
            must!(
                offered <= step_above,
                "a reply of {offered} is more than one step above the bid of {amount}"
            );
            must!(
                offered >= floor.min(step_above),
                "a reply of {offered} is less than bidder {leader}'s maximum allowed"
            );
            return Ok(Effect::WasBeaten);
        }
        let target = self.terms.next(offered);
        must!(
            amount > offered && amount >= least.min(target),
            "a bid of {amount} is too low to take the lead"
        );
        must!(
            offered >= floor,
            "bidder {leader} lost the lead at {offered}, but his receipt is for {floor}, and no receipt shows that he lowered it"
        );
        self.stakes.entry(leader).and_modify(|stake| stake.maximum = offered);
        Ok(Effect::TookTheLead { target })
    }

    pub fn cancel(
        &mut self,
        Cancellation { bidder, also, leader, price }: &Cancellation,
    ) -> Result<(), Fault> {
        let cancelled = self.stakes.get(bidder).copied();
        let cancelled = cancelled.ok_or_else(|| Fault(format!("bidder {bidder} has no bid to cancel")))?;
        let mut others = Vec::from_iter(self.stakes.clone().into_iter().filter(|(other, _)| other != bidder));
        others
            .sort_by_key(|(other, stake)| (Some(*other) != self.leader, Reverse(stake.maximum), stake.rank));
        let (gone, left) = others.split_at(also.len().min(others.len()));
        must!(
            gone.iter().map(|(other, _)| other).eq(also)
                && also.iter().all(|other| Some(*other) != self.leader),
            "it cancels the bids of other bidders, who would not have taken the lead"
        );
        let first = left.first().copied();
        let due = first.map(|(first, _)| first);
        must!(
            *leader == due,
            "it leaves the lead to {}, but the bids give it to {}",
            standing(*leader, None),
            standing(due, None)
        );

        let opening = self.terms.opening_price;
        if let Some((first, stake)) = first {
            let old_price = gone.iter().map(|(_, stake)| stake.base).fold(cancelled.base, Amount::min);
            let contested = left.get(1).map_or(opening, |(_, second)| self.terms.next(second.maximum));
            let stays = Some(first) == self.leader;
            let maximum =
                if stays { (self.floor(first), Amount::ABOVE_ALL) } else { (stake.maximum, stake.maximum) };
            if stays {
                self.reserve.is_not_in(self.price, *price)?;
            }
            self.settle(*price, contested.max(old_price), maximum)?;
        } else {
            must!(*price == opening, "with no bid left, the price must be the opening price");
        }
        for bidder in also.iter().chain([bidder]) {
            self.stakes.remove(bidder);
            self.remarks.extend(self.proven.remove(bidder).map(|_| Remark::Cancelled { bidder: *bidder }));
        }
        (self.leader, self.price) = (*leader, *price);
        Ok(())
    }
}
