//! A deposit: a hold on a card, or a transfer to the seller, without which some sales take no bid.

use encan_rules::{Cents, ClientId, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{LotTerms, TransactionId};

/// A hold must outlast the announced end by this, for late bids and for its capture.
const MARGIN_AFTER_END: Millis = Millis::seconds(6 * 3600);
pub(crate) const RENEWAL_NOTICE: Millis = Millis::days(2);

/// Negative until the record is stored: see [`crate::Settlement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DepositId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deposit {
    pub id: DepositId,
    pub client: ClientId,
    pub amount: Cents,
    /// `None` for a deposit by transfer.
    pub card: Option<Hold>,
    pub status: DepositStatus,
    /// The part that pays an invoice.
    pub credited: Cents,
    /// The part that the seller has sent back, or for which a card refund has been ordered.
    pub returned: Cents,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub transaction: TransactionId,
    pub expires_at: Timestamp,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepositStatus {
    AwaitingTransfer,
    /// The transfer had not arrived by the close.
    Abandoned,
    Held,
    /// A card hold that will never be captured. The bank lifts it in its own time.
    Released,
    Capturing,
    CaptureFailed,
    Captured,
    /// On the invoice. Any excess has been refunded.
    Credited,
    /// After a default.
    Kept,
    RefundDue,
    /// In full.
    Refunded,
}

/// What a seller may record about a deposit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepositStep {
    /// The transfer has arrived.
    Received,
    /// The seller has sent it back.
    Returned,
    /// Gives back the deposit of a property's buyer, once the deed is signed.
    Refund,
}

impl Deposit {
    pub fn is_held(&self) -> bool {
        self.status == DepositStatus::Held
    }

    /// Whether it backs, or has paid for, its bidder's award.
    pub fn is_at_stake(&self) -> bool {
        use DepositStatus::*;
        matches!(self.status, Held | Capturing | Captured) || self.credited > Cents::ZERO
    }

    pub fn has_lapsed(&self, now: Timestamp) -> bool {
        self.is_held() && self.card.is_some_and(|hold| hold.expires_at <= now)
    }

    /// Whether it lets its bidder bid in a sale that asks for `required`.
    pub fn covers(&self, required: Cents, now: Timestamp) -> bool {
        self.is_held() && self.amount >= required && !self.has_lapsed(now)
    }

    /// Whether it is a hold that will not last until the running sale has closed.
    pub fn lapses_too_soon(&self, lot: &LotTerms) -> bool {
        let is_short = |hold: Hold| hold.expires_at < lot.end + MARGIN_AFTER_END;
        !lot.has_ended && self.is_held() && self.card.is_some_and(is_short)
    }

    /// Whether it lapses too soon, and the time has come to renew it.
    pub fn must_be_renewed(&self, lot: &LotTerms, now: Timestamp) -> bool {
        self.lapses_too_soon(lot) && self.card.is_some_and(|hold| hold.expires_at - RENEWAL_NOTICE <= now)
    }

    /// The part that is neither credited nor returned.
    pub fn remainder(&self) -> Cents {
        self.amount - self.credited - self.returned
    }
}
