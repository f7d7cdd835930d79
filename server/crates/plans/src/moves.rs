//! What a plan bids next, and what it lets its owner bid.

use encan_rules::{Cents, ProductId};

use crate::{Hold, Lot, Phase, Plan};

/// An automatic bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub product: ProductId,
    pub amount: Cents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("your plan would lead or have won {held} lots, and its quantity is {quantity}")]
    Quantity { held: usize, quantity: usize },
    #[error("your plan could cost {cost} euros with fees, and its budget is {budget}")]
    Budget { cost: Cents, budget: Cents },
    #[error("your plan bids up to {maximum} euros on this lot; lower that in the plan")]
    UnderMaximum { maximum: Cents },
}

impl Plan {
    /// The leads in hand come first: a maximum that the owner lowered, then one that the budget had capped.
    pub fn next_move(&self) -> Option<Move> {
        let (left, has_room) = (self.left(), self.room() > 0);
        let open = || self.lots.iter().filter(|lot| lot.phase == Phase::Open && lot.obstacle.is_none());
        let leads = || open().filter(|lot| lot.hold == Some(Hold::Lead));
        let bid = |lot: &Lot, amount| Move { product: lot.product, amount };

        let lower = |lot: &Lot| {
            let amount = lot.maximum.max(lot.price);
            (lot.is_by_plan && amount < lot.standing?).then(|| bid(lot, amount))
        };
        let raise = |lot: &Lot| {
            let amount = lot.most_within(left.zip(lot.committed()).map(|(left, own)| left + own));
            (amount > lot.standing?).then(|| bid(lot, amount))
        };
        let take = |lot: &Lot| Some(bid(lot, lot.offer_within(left)?));
        (leads().find_map(lower))
            .or_else(|| leads().find_map(raise))
            .or_else(|| open().filter(|_| has_room).find_map(take))
    }

    /// Whether what it holds is within its limits.
    pub fn check(&self) -> Result<(), Breach> {
        self.check_holding(self.held().count(), self.committed())
    }

    /// Whether its owner may place this bid himself. It is weighed as if it took the lead, whoever holds it.
    pub fn admit(&self, product: ProductId, amount: Cents) -> Result<(), Breach> {
        let Some(lot) = self.lots.iter().find(|lot| lot.product == product) else { return Ok(()) };
        // The plan would raise it again at once.
        if lot.hold.is_some() && Some(amount) < lot.standing && amount < lot.maximum {
            return Err(Breach::UnderMaximum { maximum: lot.maximum });
        }
        let others = self.committed() - lot.committed().unwrap_or_default();
        self.check_holding(
            self.held().count() + usize::from(lot.hold.is_none()),
            others + lot.cost_at(amount),
        )
    }

    fn check_holding(&self, held: usize, cost: Cents) -> Result<(), Breach> {
        match self.budget {
            _ if held > self.quantity => Err(Breach::Quantity { held, quantity: self.quantity }),
            Some(budget) if cost > budget => Err(Breach::Budget { cost, budget }),
            _ => Ok(()),
        }
    }
}
