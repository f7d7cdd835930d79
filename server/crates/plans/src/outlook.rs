//! What a plan tells its owner: where each lot stands, the worst case, and whether it can still be filled.

use std::cmp::Reverse;

use encan_rules::Cents;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Hold, Lot, Obstacle, Phase, Plan};

/// Why a plan has bid on a lot, or passed it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PlanLotStatus)]
pub enum LotStatus {
    Leading,
    /// The budget left less than its maximum.
    LeadingCapped,
    AwaitingSeller,
    Won,
    /// It has the room and the money to bid here.
    Next,
    NoRoom,
    OverBudget,
    OverMaximum,
    NotOpen,
    NeedsDeposit,
    NeedsAuthorization,
    Blocked,
    BidsCancelled,
    Lost,
    /// With no bid of the plan's.
    Ended,
    Withdrawn,
    RefusedBySeller,
    /// Only in a preview.
    InAnotherPlan,
}

impl Plan {
    /// In the order of [`Self::lots`].
    pub fn statuses(&self) -> impl Iterator<Item = LotStatus> {
        let (left, has_room) = (self.left(), self.room() > 0);
        self.lots.iter().map(move |lot| match (lot.hold, lot.phase, lot.obstacle) {
            (Some(Hold::Won), ..) => LotStatus::Won,
            (Some(Hold::AwaitingSeller), ..) => LotStatus::AwaitingSeller,
            (Some(Hold::Lead), ..) if lot.standing < Some(lot.maximum) => LotStatus::LeadingCapped,
            (Some(Hold::Lead), ..) => LotStatus::Leading,
            (_, Phase::Withdrawn, _) => LotStatus::Withdrawn,
            (_, Phase::Refused, _) => LotStatus::RefusedBySeller,
            (_, Phase::Ended | Phase::Closing, _) if lot.standing.is_some() => LotStatus::Lost,
            (_, Phase::Ended | Phase::Closing, _) => LotStatus::Ended,
            _ if lot.is_cancelled => LotStatus::BidsCancelled,
            _ if lot.min_bid > lot.maximum => LotStatus::OverMaximum,
            (.., Some(Obstacle::Deposit)) => LotStatus::NeedsDeposit,
            (.., Some(Obstacle::Authorization)) => LotStatus::NeedsAuthorization,
            (.., Some(Obstacle::Other)) => LotStatus::Blocked,
            (_, Phase::NotOpen, _) => LotStatus::NotOpen,
            _ if !has_room => LotStatus::NoRoom,
            _ if lot.offer_within(left).is_none() => LotStatus::OverBudget,
            _ => LotStatus::Next,
        })
    }

    /// The most that its owner can come to owe through it. A lead may be lost, and a dearer lot taken in its place.
    pub fn worst_case(&self) -> Cents {
        let (won, others): (Vec<_>, Vec<_>) = self.lots.iter().partition(|lot| lot.hold == Some(Hold::Won));
        let dearest = |lot: &&Lot| {
            let may_be_bid_on = lot.is_within_reach() || lot.hold == Some(Hold::Lead);
            lot.committed().max(may_be_bid_on.then(|| lot.cost_at(lot.maximum)))
        };
        let mut costs: Vec<_> = others.iter().filter_map(dearest).collect();
        costs.sort_by_key(|cost| Reverse(*cost));
        costs.truncate(self.quantity.saturating_sub(won.len()));
        let total: Cents = won.into_iter().filter_map(Lot::committed).chain(costs).sum();
        // A preview may have limits under what is held already.
        self.budget.map_or(total, |budget| budget.min(total)).max(self.committed())
    }

    /// Whether any choice among its leads and the lots within its reach would still fill it. A lead is one choice among
    /// others, since it may be lost. So rivals' bids can turn the answer to no, and never back.
    pub fn can_be_filled(&self) -> bool {
        let least = |lot: &Lot| match lot.hold {
            Some(_) => Some(lot.cost_at(lot.price)),
            None => lot.is_within_reach().then(|| lot.cost_at(lot.min_bid)),
        };
        let mut costs: Vec<_> =
            self.lots.iter().filter_map(|lot| Some((lot.hold != Some(Hold::Won), least(lot)?))).collect();
        costs.sort();
        costs.get(..self.quantity).is_some_and(|chosen| {
            self.budget.is_none_or(|budget| chosen.iter().map(|(_, cost)| *cost).sum::<Cents>() <= budget)
        })
    }

    /// Whether all its sales are over, with no seller left to decide.
    pub fn is_over(&self) -> bool {
        self.lots.iter().all(|lot| lot.is_finished() && lot.hold != Some(Hold::AwaitingSeller))
    }
}
