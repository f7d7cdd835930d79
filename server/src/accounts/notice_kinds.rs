//! Private notices: their kinds, and the message that carries one to its client.

use encan_rules::wire::{Date, Euros};
use encan_rules::{NoticeKind, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::vehicle::Vehicle;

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
    DepositCaptureFailed,
    DepositRefunded,
    /// For a property, where it ends the sale online.
    OfferAccepted,
    OfferRefused,
    SecondChance,
    PaymentDue,
    PaymentReminder,
    /// A payment has come, and some is still due.
    PaymentShort,
    PaymentReceived,
    /// The seller must send back a part of his transfer.
    Overpaid,
    /// A transfer was recorded by mistake, so its amount is due again.
    TransferUndone,
    InvoicedWithoutVat,
    CollectionReminder,
    /// The seller has removed the slot that he had booked.
    CollectionCancelled,
    /// A card attempt that was pending or under review has come to nothing.
    CardRejected,
    PaymentNotOwed,
    PaymentRefunded,
    /// A refund cannot go to the card, and will be made another way.
    RefundDelayed,
    InvoiceReissued,
    Defaulted,
    SaleCancelled,
    Collected,
    /// The receipt of a buyer's withdrawal.
    WithdrawalReceived,
    /// He must bring the lot back before he is refunded.
    ReturnDue,
    ReturnReceived,
    /// He has not brought it back, so the purchase stands.
    ReturnMissed,
    TransferRefunded,
    /// An unsold lot that he bid on or follows takes offers.
    AfterSaleOpened,
    /// Such a lot is on sale again.
    LotRelisted,
    /// These three are about his offer for an unsold lot.
    CounterOffer,
    AfterSaleOfferDeclined,
    AfterSaleOfferClosed,
}

/// What a client is told about his account. The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AccountNews {
    DocumentAccepted,
    DocumentRefused,
    /// He has made, changed or stopped a plan.
    PlanChanged,
    PlanExhausted,
}

/// A message for one client, the same by socket and by polling. It may come twice, with the same `id`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PrivateMessage {
    #[serde(rename_all = "camelCase")]
    Outbid {
        id: String,
        product_id: ProductId,
        product_name: String,
        #[schema(required)]
        vehicle: Option<Vehicle>,
        #[schema(required)]
        product_image_url: Option<String>,
        new_price: Euros,
        sale_end_date: Date,
        product_page_url: String,
    },
    #[serde(rename_all = "camelCase")]
    Notice {
        id: String,
        kind: AnyNoticeKind,
        product_id: ProductId,
    },
    Account {
        id: String,
        kind: AccountNews,
    },
}
