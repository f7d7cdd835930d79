//! What a sale knows of buying plans: whose bids count against one. The `plans` crate decides what a plan bids.

use std::sync::Arc;

use crate::{BidOutcome, ClientId, Event, PlanId, Refusal, Sale};

/// Names the state of a plan against which a bid was weighed. Each of its bids and changes starts a new turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanTurn {
    pub plan: PlanId,
    pub number: i64,
}

impl Sale {
    pub(crate) fn decide_join_plan(&self, bidder: ClientId, plan: PlanId) -> Result<Event, Refusal> {
        self.check_live()?;
        match self.plan_of(bidder) {
            None => Ok(Event::PlanJoined { bidder, plan }),
            Some(current) if current == plan => Err(Refusal::NothingToDo),
            Some(other) => Err(Refusal::InPlan(other)),
        }
    }

    pub(crate) fn decide_leave_plan(&self, bidder: ClientId) -> Result<Event, Refusal> {
        self.check_unfinished()?;
        self.plan_of(bidder).map(|_| Event::PlanLeft { bidder }).ok_or(Refusal::NothingToDo)
    }

    pub(crate) fn apply_join_plan(&mut self, client: ClientId, plan: PlanId) {
        Arc::make_mut(&mut self.plans).insert(client, plan);
        if let Some(stake) = self.index_of(client).and_then(|index| self.bidders[index].stake.as_mut()) {
            stake.plan = Some(plan);
        }
    }

    pub fn plan_of(&self, client: ClientId) -> Option<PlanId> {
        self.plans.get(&client).copied()
    }

    pub fn plans(&self) -> impl ExactSizeIterator<Item = PlanId> {
        self.plans.values().copied()
    }

    /// Whether his last bid was placed by a plan that still has this sale.
    pub fn is_left_to_plan(&self, client: ClientId) -> bool {
        self.plans.contains_key(&client) && self.stake_of(client).is_some_and(|stake| stake.is_by_plan)
    }

    /// Whether an administrator cancelled his bids under this plan, and he has placed none since.
    pub fn has_cancelled_plan(&self, client: ClientId, plan: PlanId) -> bool {
        self.index_of(client).is_some_and(|index| self.bidders[index].cancelled_plan == Some(plan))
    }

    /// The plans that `event` may give something to do, when it is applied to this sale.
    pub fn plans_moved_by(&self, event: &Event) -> Vec<PlanId> {
        let of = |clients: &[Option<ClientId>]| {
            clients.iter().filter_map(|client| self.plan_of((*client)?)).collect()
        };
        match event {
            Event::BidPlaced { bid, outcome, .. } => of(&[
                self.leader().filter(|_| *outcome == BidOutcome::Leading),
                (!bid.is_by_plan).then_some(bid.bidder),
            ]),
            Event::Closed { .. }
            | Event::Withdrawn { .. }
            | Event::AcceptedUnderReserve { .. }
            | Event::TopBidAccepted { .. } => of(&[self.leader()]),
            Event::TermsSet(_)
            | Event::Opened
            | Event::BidsCancelled { .. }
            | Event::Extended { .. }
            | Event::HoldLifted { .. } => self.plans().collect(),
            Event::PlanJoined { plan, .. } => vec![*plan],
            Event::Published
            | Event::Corrected
            | Event::Linked { .. }
            | Event::Held { .. }
            | Event::PlanLeft { .. }
            | Event::Restored { .. } => Vec::new(),
        }
    }
}
