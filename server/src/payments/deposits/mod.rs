//! Deposits: a hold on a card, or a transfer to the seller, without which some sales take no bid.

mod course;
mod request;
pub mod table;

use encan_rules::{Cents, ClientId, Millis, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::course::HoldNearsExpiry;
pub use self::request::{DepositOrder, DepositState};
use super::Payments;
use crate::accounts::Account;
use crate::catalogue::Lot;
use crate::platform::wire::{Date, Euros};

/// A hold must outlast the announced end by this, for late bids and for its capture.
const MARGIN_AFTER_END: Millis = Millis::seconds(6 * 3600);
const RENEWAL_NOTICE: Millis = Millis::days(2);

#[derive(Clone)]
pub struct Deposit {
    pub id: i64,
    pub product: ProductId,
    pub client: ClientId,
    pub amount: Cents,
    /// `None` for a deposit by transfer.
    pub card: Option<Hold>,
    pub status: DepositStatus,
    pub credited: Cents,
    pub returned: Cents,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy)]
pub struct Hold {
    pub transaction: i64,
    pub expires_at: Timestamp,
}

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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
    /// On the invoice.
    Credited,
    /// After a default.
    Kept,
    RefundDue,
    Refunded,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepositMethod {
    Card,
    Transfer,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepositView {
    id: i64,
    product_id: ProductId,
    method: DepositMethod,
    status: DepositStatus,
    amount: Euros,
    /// What is still to be given back by transfer, once a refund is due.
    refundable: Euros,
    /// To quote with the transfer.
    reference: String,
    date: Date,
    /// When the card's hold lapses.
    #[schema(required)]
    expiration_date: Option<Date>,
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

    fn covers(&self, lot: &Lot, now: Timestamp) -> bool {
        self.is_held()
            && lot.sale.conditions.deposit.is_none_or(|required| self.amount >= required)
            && self.card.is_none_or(|hold| now < hold.expires_at)
    }

    fn lapses_too_soon(&self, lot: &Lot) -> bool {
        self.card.is_some_and(|hold| hold.expires_at < lot.sale.state.end_date.0 + MARGIN_AFTER_END)
    }

    fn refundable(&self) -> Cents {
        self.amount - self.credited - self.returned
    }

    fn reference(&self) -> String {
        format!("CAUTION {} LOT {}", self.id, self.product)
    }

    pub fn view(&self) -> DepositView {
        DepositView {
            id: self.id,
            product_id: self.product,
            method: if self.card.is_some() { DepositMethod::Card } else { DepositMethod::Transfer },
            status: self.status,
            amount: Euros(self.amount),
            refundable: Euros(self.refundable()),
            reference: self.reference(),
            date: Date(self.created_at),
            expiration_date: self.card.map(|hold| Date(hold.expires_at)),
        }
    }
}

impl Payments {
    /// Whether the sale asks for a deposit that he does not have in force.
    pub async fn needs_deposit(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<bool> {
        if lot.sale.conditions.deposit.is_none() {
            return Ok(false);
        }
        let product = lot.listing.id;
        let load = async {
            let deposits = table::of_lot(self.database.reader(), product, Some(bidder.id)).await?;
            Ok::<_, sqlx::Error>(deposits.into_iter().rfind(Deposit::is_held))
        };
        let held =
            self.held_deposits.get_or_insert_async(&(bidder.id, bidder.revision, product), load).await?;
        Ok(!held.is_some_and(|deposit| deposit.covers(lot, self.clock.now())))
    }

    /// The latest thousand, latest first.
    pub async fn deposits_of(&self, client: ClientId) -> sqlx::Result<Vec<DepositView>> {
        Ok(table::of_client(&self.database, client).await?.iter().map(Deposit::view).collect())
    }
}
