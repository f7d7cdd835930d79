//! Buying plans: so many of these lots, at these maxima, within a budget.
//!
//! A [`Plan`] is made afresh from its sales each time, so it keeps nothing that could disagree with them. What it
//! holds grows only by a bid that it has weighed. Anything else, such as a lost lead or a close, can only free room.
//! So a decision is safe even on sales that are slightly out of date, provided that they show all the plan's own bids.

mod lot;
mod moves;
mod outlook;

use encan_rules::Cents;

pub use self::lot::{Hold, Lot, Obstacle, Phase};
pub use self::moves::{Breach, Move};
pub use self::outlook::LotStatus;

#[derive(Clone, Debug)]
pub struct Plan {
    quantity: usize,
    /// With fees and their VAT.
    budget: Option<Cents>,
    /// The one that ends first comes first.
    lots: Vec<Lot>,
}

impl Plan {
    pub fn new(quantity: usize, budget: Option<Cents>, mut lots: Vec<Lot>) -> Self {
        lots.sort_by_key(|lot| (lot.end, lot.product));
        Self { quantity, budget, lots }
    }

    pub fn lots(&self) -> &[Lot] {
        &self.lots
    }

    pub fn lots_mut(&mut self) -> &mut [Lot] {
        &mut self.lots
    }

    /// The lots that it leads or has won.
    pub fn held(&self) -> impl Iterator<Item = &Lot> {
        self.lots.iter().filter(|lot| lot.hold.is_some())
    }

    /// What those cost at most, with fees.
    pub fn committed(&self) -> Cents {
        self.lots.iter().filter_map(Lot::committed).sum()
    }

    fn room(&self) -> usize {
        self.quantity.saturating_sub(self.held().count())
    }

    /// What the budget leaves. `None` stands for no limit.
    fn left(&self) -> Option<Cents> {
        self.budget.map(|budget| budget - self.committed())
    }
}
