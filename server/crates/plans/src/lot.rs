//! One lot, as a plan sees it.

use encan_rules::{Cents, ClientId, Outcome, PlanId, ProductId, Sale, Status, Timestamp};
use encan_settlement::{Cost, Rates};

#[derive(Clone, Debug)]
pub struct Lot {
    pub product: ProductId,
    /// The most that the plan may bid here.
    pub maximum: Cents,
    /// The owner's last bid here, if it stands.
    pub standing: Option<Cents>,
    pub phase: Phase,
    pub hold: Option<Hold>,
    /// What keeps the owner from bidding. The sale does not know, so the caller sets it.
    pub obstacle: Option<Obstacle>,
    pub(crate) rates: Rates,
    pub(crate) end: Timestamp,
    pub(crate) price: Cents,
    pub(crate) min_bid: Cents,
    pub(crate) is_by_plan: bool,
    pub(crate) is_cancelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has not started, or is suspended.
    NotOpen,
    Open,
    /// Its end is past, and an outage may yet extend it.
    Closing,
    Ended,
    Withdrawn,
    /// Its seller has refused the owner's top bid.
    Refused,
}

/// Why a lot counts against the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Lead,
    AwaitingSeller,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Deposit,
    Authorization,
    Other,
}

impl Lot {
    pub fn new(
        (product, sale): (ProductId, &Sale),
        (owner, plan): (ClientId, Option<PlanId>),
        maximum: Cents,
        rates: Rates,
        now: Timestamp,
    ) -> Self {
        let phase = match sale.outcome() {
            Some(Outcome::Withdrawn) => Phase::Withdrawn,
            Some(_) => Phase::Ended,
            None if sale.status() == Status::Coming || sale.hold().is_some() => Phase::NotOpen,
            None if now >= sale.end() => Phase::Closing,
            None => Phase::Open,
        };
        let hold = match phase {
            _ if sale.leader() != Some(owner) => None,
            Phase::Withdrawn => None,
            Phase::Ended if sale.is_sold() => Some(Hold::Won),
            Phase::Ended => Some(Hold::AwaitingSeller),
            _ => Some(Hold::Lead),
        };
        Self {
            product,
            maximum,
            standing: sale.maximum_of(owner),
            phase,
            hold,
            obstacle: None,
            rates,
            end: sale.end(),
            price: sale.price(),
            min_bid: sale.min_bid(),
            is_by_plan: sale.is_left_to_plan(owner),
            is_cancelled: plan.is_some_and(|plan| sale.has_cancelled_plan(owner, plan)),
        }
    }

    /// A refusal is not in the sale's ledger, so the caller tells of it.
    pub fn note_refusal(&mut self) {
        if self.hold == Some(Hold::AwaitingSeller) {
            (self.hold, self.phase) = (None, Phase::Refused);
        }
    }

    /// With the fee and its VAT.
    pub fn cost_at(&self, price: Cents) -> Cents {
        Cost::of(price, self.rates).total
    }

    /// What it takes of the budget.
    pub fn committed(&self) -> Option<Cents> {
        let price = if self.hold? == Hold::Won { self.price } else { self.standing? };
        Some(self.cost_at(price))
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Ended | Phase::Withdrawn | Phase::Refused)
    }

    /// Whether the plan could still come to lead it, with room and money enough.
    pub(crate) fn is_within_reach(&self) -> bool {
        let is_barred = self.is_cancelled || self.obstacle == Some(Obstacle::Other);
        !self.is_finished() && self.hold.is_none() && !is_barred && self.min_bid <= self.maximum
    }

    /// Its maximum, or less if `allowance` cannot pay for that. Less is in whole euros, as cents would show rivals
    /// that a budget lies behind the bid.
    pub(crate) fn most_within(&self, allowance: Option<Cents>) -> Cents {
        let Some(allowance) = allowance.filter(|allowance| self.cost_at(self.maximum) > *allowance) else {
            return self.maximum;
        };
        let (mut fits, mut too_much) = (0, self.maximum.0 / 100 + 1);
        while too_much - fits > 1 {
            let euros = fits.midpoint(too_much);
            if self.cost_at(Cents::euros(euros)) <= allowance { fits = euros } else { too_much = euros }
        }
        Cents::euros(fits)
    }

    /// What the plan would bid to take the lead, if it can afford to.
    pub(crate) fn offer_within(&self, allowance: Option<Cents>) -> Option<Cents> {
        let is_affordable = allowance.is_none_or(|allowance| self.cost_at(self.min_bid) <= allowance);
        (self.is_within_reach() && is_affordable).then(|| self.most_within(allowance).max(self.min_bid))
    }
}
