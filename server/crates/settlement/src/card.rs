//! Cards. An *attempt* is one visit to the provider's page, a *transaction* is a success of it, and
//! an *operation* is a capture or a refund of that.

use encan_rules::{Cents, ClientId, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How long the server keeps trying a provider that does not answer, before it asks an administrator.
pub const PROVIDER_PATIENCE: Millis = Millis::seconds(3600);
/// By then a call to both hosts has timed out, and the provider has done what it was going to do.
const ANSWER_WITHIN: Millis = Millis::seconds(30);

/// What names a transaction at the provider. A capture has its own, distinct from its hold's. The JSON is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = CardNumbers)]
pub struct Numbers {
    #[serde(rename = "callNumber")]
    pub call: i64,
    #[serde(rename = "transactionNumber")]
    pub transaction: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub reference: String,
    pub client: ClientId,
    pub purpose: Purpose,
    pub amount: Cents,
    /// The part that is for this lot. One payment may be for several, and each of them sees its attempt and its
    /// transactions, but only its own refunds.
    pub share: Cents,
    pub status: AttemptStatus,
    /// The provider's result code, or why an administrator must look at it.
    pub note: Option<String>,
    /// The successes that were notified, and that neither the provider nor an administrator has confirmed.
    pub unconfirmed: Vec<Numbers>,
    pub created_at: Timestamp,
}

/// The names of these two enums are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CardPurpose)]
pub enum Purpose {
    Deposit,
    Payment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttemptStatus {
    Open,
    /// With the card's bank, or waiting for the provider to confirm it.
    Pending,
    /// He may still succeed on the same page.
    Refused,
    Expired,
    Review,
    /// Nothing follows this one.
    Accepted,
}

/// What became of an accepted attempt's money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttemptOutcome {
    /// It paid the invoice.
    Paid,
    /// It is the bidder's deposit.
    Held,
    /// It is a hold that will never be debited.
    Released,
    /// It was debited, and is not owed or no longer owed.
    RefundDue,
    Refunded,
}

impl AttemptStatus {
    /// Whether the card may have been debited although nothing is recorded as paid.
    pub fn is_in_doubt(self) -> bool {
        matches!(self, Self::Pending | Self::Review)
    }
}

/// Negative until the record is stored: see [`crate::Settlement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TransactionId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardTransaction {
    pub id: TransactionId,
    /// Its attempt's.
    pub reference: String,
    /// `None` when an administrator vouched for it without them.
    pub numbers: Option<Numbers>,
    /// Those of a hold's capture, which a refund must name.
    pub capture: Option<Numbers>,
    /// Whether its share went to pay this lot.
    pub paid_award: bool,
}

/// Negative until the record is stored: see [`crate::Settlement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OperationId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    pub id: OperationId,
    pub transaction: TransactionId,
    pub kind: OperationKind,
    pub amount: Cents,
    pub status: OperationStatus,
    /// When it was last sent. An answer names this time, so that a late one is not taken for a later call's.
    pub sent_at: Option<Timestamp>,
    pub note: Option<String>,
    pub created_at: Timestamp,
}

/// The names of these two enums are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OperationKind {
    Capture,
    Refund,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OperationStatus {
    Due,
    /// It may or may not have been carried out.
    Sent,
    /// An administrator must do it, or find out what became of it.
    Review,
    Done,
    /// Final for a capture. A refund is still owed, and an administrator must make it another way.
    Failed,
}

impl Operation {
    /// When the server next has something to do about it. `None` once it is settled or left to an administrator.
    pub fn next_step_at(&self) -> Option<Timestamp> {
        match self.status {
            OperationStatus::Due => Some(self.created_at),
            OperationStatus::Sent => Some(self.sent_at.unwrap_or(self.created_at) + ANSWER_WITHIN),
            OperationStatus::Review | OperationStatus::Done | OperationStatus::Failed => None,
        }
    }

    pub fn is_unpaid_refund(&self) -> bool {
        self.kind == OperationKind::Refund && self.status != OperationStatus::Done
    }
}
