//! The kinds of private notice.

use encan_rules::NoticeKind;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(untagged)]
pub enum AnyNoticeKind {
    Sale(NoticeKind),
    News(News),
}

/// What a client is told about a lot, besides what its ledger says. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum News {
    AuthorizationAccepted,
    AuthorizationRefused,
    ListingCorrected,
    QuestionAnswered,
    /// By the seller.
    VisitCancelled,
    DepositHeld,
    DepositExpiring,
    DepositReleased,
    DepositCaptured,
    DepositRefunded,
    /// For a property, where it ends the sale online.
    OfferAccepted,
    OfferRefused,
    SecondChance,
    PaymentDue,
    PaymentReminder,
    PaymentReceived,
    Defaulted,
    SaleCancelled,
    Collected,
}
