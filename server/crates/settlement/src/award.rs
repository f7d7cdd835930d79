//! An award: one buyer's claim to one lot, from the close to the pick-up.

use encan_rules::{Cents, ClientId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::LotTerms;

/// A buyer has at most one for a lot, so his id names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub client: ClientId,
    pub origin: AwardOrigin,
    pub status: AwardStatus,
    pub price: Cents,
    /// What his deposit paid of the total.
    pub deposit_credit: Cents,
    /// When an offer lapses, or when the payment is due.
    pub deadline: Option<Timestamp>,
    pub paid_by: Option<PaidBy>,
    /// The seller's reason for a refusal or a cancellation.
    pub reason: Option<String>,
}

/// The names of these three enums are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardOrigin {
    TopBid,
    UnderReserve,
    RunnerUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardStatus {
    AwaitingSeller,
    /// By the seller, or because it let the offer lapse.
    Refused,
    /// To a runner-up.
    Offered,
    /// By the runner-up, or because he let the offer lapse.
    Declined,
    /// The lot is his. Its invoice waits for the capture of his deposit.
    Preparing,
    /// Where a property's sale ends online.
    Accepted,
    AwaitingPayment,
    Paid,
    Collected,
    Defaulted,
    /// By the seller, who gives back what was paid.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaidBy {
    Card,
    Transfer,
    Deposit,
}

/// What a seller, or an administrator in its place, may decide about a lot's last award.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Accept,
    /// Needs a reason.
    Refuse,
    TransferReceived,
    /// Once the payment is overdue, and no card payment is in doubt. The invoice is cancelled and the deposit kept.
    Default,
    /// Offers the lot to the next bidder, at his own last amount.
    SecondChance,
    /// Needs a reason. The invoice is cancelled, and what was paid is given back.
    Cancel,
    /// Needs a reason. A credit note, then a new invoice with the parties' present details.
    ReissueInvoice,
}

impl Decision {
    pub const ALL: [Self; 7] = [
        Self::Accept,
        Self::Refuse,
        Self::TransferReceived,
        Self::Default,
        Self::SecondChance,
        Self::Cancel,
        Self::ReissueInvoice,
    ];

    pub fn needs_reason(self) -> bool {
        matches!(self, Self::Refuse | Self::Cancel | Self::ReissueInvoice)
    }
}

impl AwardStatus {
    /// Whether the lot is the seller's again.
    pub fn fell_through(self) -> bool {
        matches!(self, Self::Refused | Self::Declined | Self::Defaulted | Self::Cancelled)
    }

    pub fn has_invoice_in_force(self) -> bool {
        matches!(self, Self::AwaitingPayment | Self::Paid | Self::Collected)
    }
}

impl Award {
    /// What his deposit leaves of the total.
    pub fn balance(&self, lot: &LotTerms) -> Cents {
        lot.cost_at(self.price).total - self.deposit_credit
    }

    pub(crate) fn is_past_deadline(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }
}
