//! What the machine is given besides its state: the time, the lot's terms and the operator's delays.

use encan_rules::{AwardMode, Cents, Millis, Timestamp};

use crate::{Cost, Rates};

#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub now: Timestamp,
    pub lot: LotTerms,
    pub delays: Delays,
    /// Whether the server can itself ask the card provider about a payment, capture it and refund it.
    pub can_call_provider: bool,
    /// False has an award that is ready wait for [`crate::Event::BillingDue`]: for the rest of its basket, or for an
    /// issuer's identity.
    pub bills_at_once: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LotTerms {
    pub rates: Rates,
    /// What a bidder must leave before he bids.
    pub deposit: Option<Cents>,
    pub award: AwardMode,
    /// A property is paid for at the notary's, so it gets no invoice.
    pub is_property: bool,
    /// The end as it stands. Late bids may still move it.
    pub end: Timestamp,
    pub has_ended: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Delays {
    /// For the buyer to pay his invoice.
    pub payment: Millis,
    /// For him to take the lot away, once it is paid.
    pub collection: Millis,
    /// For the seller to accept a top bid that is subject to its decision.
    pub seller_decision: Millis,
    /// For the seller to accept a top bid under the reserve.
    pub under_reserve: Millis,
    /// For a runner-up to take the lot.
    pub second_chance: Millis,
    /// For a buyer who has withdrawn to bring the lot back.
    pub return_of_lot: Millis,
    /// How long the bank keeps a card hold.
    pub hold: Millis,
}

impl LotTerms {
    pub fn cost_at(&self, price: Cents) -> Cost {
        Cost::of(price, self.rates)
    }

    /// Whether its invoice has no decision or capture to wait for after the close.
    pub fn is_billed_at_close(&self) -> bool {
        self.award == AwardMode::Automatic && self.deposit.is_none() && !self.is_property
    }
}
