//! The record of a run's bids.

use super::{
    clock::Moment,
    plan::{self, Plan},
    schedule::Turn,
    spread::Spread,
};
use crate::contract::{Alias, Cents, Version};

#[derive(Clone, Debug)]
pub struct Bid {
    pub turn: Turn,
    pub fate: Fate,
}

#[derive(Clone, Debug)]
pub enum Fate {
    Accepted {
        at: Moment,
        version: Version,
        alias: Alias,
    },
    /// Turned away by the auction's rules, mostly because a higher bid overtook it on another connection.
    Refused {
        at: Moment,
    },
    Failed(String),
    Unanswered,
}

/// A bidder who is owed an outbid notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LostLead {
    pub bidder: usize,
    pub sale: usize,
    pub new_price: Cents,
}

pub struct Bids {
    /// For each sale, in the order planned.
    pub by_sale: Vec<Vec<Bid>>,
    /// How long the tester itself kept bids waiting.
    pub lag: Spread,
    /// How many signed receipts were fetched.
    pub receipts: usize,
}

impl Bids {
    pub fn all(&self) -> impl Iterator<Item = &Bid> {
        self.by_sale.iter().flatten()
    }

    /// Each lost lead, with the planned time of the bid that took it.
    pub fn lost_leads(&self, plan: &Plan) -> Vec<(LostLead, Moment)> {
        let mut lost = Vec::new();
        for (sale, bids) in self.by_sale.iter().enumerate() {
            let mut leader = plan.history.checked_sub(1).map(|round| plan.bidder(sale, round));
            for Bid { turn, fate } in bids {
                match fate {
                    Fate::Accepted { .. } => {
                        let new_price = plan::amount(turn.round);
                        let former = leader.replace(plan.bidder(sale, turn.round));
                        lost.extend(
                            former.map(|bidder| (LostLead { bidder, sale, new_price }, turn.planned)),
                        );
                    }
                    Fate::Refused { .. } => {}
                    // It may have been placed all the same, so who leads is unknown.
                    Fate::Failed(_) | Fate::Unanswered => leader = None,
                }
            }
        }
        lost
    }
}
