//! An award: one buyer's claim to one lot, from the close to the pick-up.

mod close;
mod deadlines;
mod decisions;
mod progress;
pub mod table;

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::deadlines::AwardDeadline;
pub use self::decisions::{Decision, ReserveWaived};
use crate::catalogue::Lot;

#[derive(Clone)]
pub struct Award {
    pub id: i64,
    pub product: ProductId,
    pub client: ClientId,
    pub origin: AwardOrigin,
    pub status: AwardStatus,
    pub price: Cents,
    pub deposit_credit: Cents,
    /// When an offer lapses, or when the payment is due.
    pub deadline: Option<Timestamp>,
    pub paid_by: Option<PaidBy>,
    pub(super) pick_up_code: Option<String>,
    pub reason: Option<String>,
    pub changed_at: Timestamp,
}

/// The names of these three enums are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardOrigin {
    TopBid,
    UnderReserve,
    RunnerUp,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardStatus {
    AwaitingSeller,
    /// By the seller, or because it let an offer under the reserve lapse.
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

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaidBy {
    Card,
    Transfer,
    Deposit,
}

impl AwardStatus {
    /// Whether the lot is the seller's again.
    pub fn fell_through(self) -> bool {
        matches!(self, Self::Refused | Self::Declined | Self::Defaulted | Self::Cancelled)
    }
}

impl Award {
    /// What his deposit leaves of the total.
    pub fn balance(&self, lot: &Lot) -> Cents {
        lot.cost_at(self.price).total - self.deposit_credit
    }

    pub fn transfer_reference(&self) -> String {
        format!("LOT {} CLIENT {}", self.product, self.client)
    }
}
