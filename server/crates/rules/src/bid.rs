//! Deciding a bid.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Cents, ClientId, Event, Outcome, PlanTurn, Refusal, RequestId, Sale, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Bid {
    pub bidder: ClientId,
    pub request_id: RequestId,
    pub kind: BidKind,
    pub amount: Cents,
    /// Whether his buying plan placed it for him.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_by_plan: bool,
    /// Whether it was placed under a [`Cover`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_covered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BidKind {
    /// Offer exactly this amount.
    Fixed,
    /// Bid for me, up to this amount.
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BidOutcome {
    Leading,
    /// Recorded, and beaten at once by the leader's maximum.
    Outbid,
    MaximumChanged,
}

/// What a bidder may demand besides, so that a slow link or an outdated screen cannot bind him. The ledger
/// does not keep it.
#[derive(Clone, Copy, Debug, Default)]
pub struct BidConditions {
    pub not_after: Option<Timestamp>,
    pub expected_maximum: Option<Cents>,
    /// Required while the sale is in a plan of the bidder's.
    pub plan: Option<PlanTurn>,
    pub cover: Option<Cover>,
    /// That of the lot against which the bidder's rights were checked, while its terms could still change.
    pub listing_version: Option<u32>,
}

/// One deposit for a whole sale day lets its bidder lead or win this many of the day's lots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    pub day: i64,
    pub lots: u32,
}

impl Sale {
    /// Only the leader's own expectation is looked at: a rival could otherwise guess the maximum for free.
    pub fn check_conditions(
        &self,
        bidder: ClientId,
        BidConditions { not_after, expected_maximum, .. }: BidConditions,
        arrived_at: Timestamp,
    ) -> Result<(), Refusal> {
        if not_after.is_some_and(|limit| arrived_at > limit) {
            return Err(Refusal::BidExpired);
        }
        match (self.leader, expected_maximum) {
            (Some(leader), Some(expected)) if leader.client == bidder && leader.maximum != expected => {
                self.check_open(arrived_at).and(Err(Refusal::StaleMaximum { maximum: leader.maximum }))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn decide_bid(&self, bid: &Bid, time: Timestamp) -> Result<Event, Refusal> {
        self.check_open(time)?;
        let (amount, terms) = (bid.amount, &self.terms);
        let at_least = |minimum| if amount < minimum { Err(Refusal::BidTooLow { minimum }) } else { Ok(()) };

        let (outcome, price, leader_maximum) = match (self.leader, bid.kind) {
            (Some(leader), BidKind::Fixed) if leader.client == bid.bidder => {
                return Err(Refusal::AlreadyLeading);
            }
            (Some(leader), BidKind::Auto) if leader.client == bid.bidder => {
                at_least(self.price)?;
                (BidOutcome::MaximumChanged, self.price, amount)
            }
            (leader, kind) => {
                at_least(self.min_bid())?;
                match (leader.map(|leader| leader.maximum), kind) {
                    // The leader was earlier, so a tie is his.
                    (Some(held), _) if amount <= held => {
                        (BidOutcome::Outbid, terms.price_to_beat(amount, held), held)
                    }
                    (_, BidKind::Fixed) => (BidOutcome::Leading, amount, amount),
                    (Some(held), BidKind::Auto) => {
                        (BidOutcome::Leading, terms.price_to_beat(held, amount), amount)
                    }
                    (None, BidKind::Auto) => (BidOutcome::Leading, terms.opening_price, amount),
                }
            }
        };
        Ok(Event::BidPlaced {
            bid: bid.clone(),
            outcome,
            price: terms.lift_to_reserve(price, leader_maximum),
        })
    }

    fn check_open(&self, time: Timestamp) -> Result<(), Refusal> {
        match self.outcome {
            Some(Outcome::Withdrawn) => Err(Refusal::Ended),
            // Calling this bid late would blame the bidder for the server's delay.
            Some(_) if time < self.end => Err(Refusal::OvertakenByClose),
            Some(_) => Err(Refusal::Ended),
            None if self.hold.is_some() => Err(Refusal::Held),
            None if !self.published || time < self.terms.start => Err(Refusal::NotStarted),
            None if time >= self.end => Err(Refusal::Ended),
            None => Ok(()),
        }
    }
}
