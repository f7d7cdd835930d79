//! The `actions` table: who did what, among administrators and sellers' staff.

use encan_rules::{ClientId, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::platform::database::{Database, Statement, Transaction, from_name, name_of};
use crate::platform::http::{Page, Paging};
use crate::platform::wire::Date;

/// The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    SellerCreated,
    SellerChanged,
    SellerRequestClosed,
    StaffInvited,
    StaffRemoved,
    GuestsInvited,
    GuestRemoved,
    LotsImported,
    LotSubmitted,
    LotApproved,
    LotRefused,
    LotPublished,
    LotCorrected,
    TermsChanged,
    LotWithdrawn,
    LotRelisted,
    FlagshipChanged,
    SaleDayPlanned,
    SaleDayRemoved,
    AuthorizationAccepted,
    AuthorizationRefused,
    BidsCancelled,
    SalesExtended,
    DocumentAccepted,
    DocumentRefused,
    VipGranted,
    VipRemoved,
    ClientBlacklisted,
    ClientReinstated,
    ContentChanged,
    NewsletterExported,
    JobRetried,
    JobDismissed,
    DepositReceived,
    DepositRefunded,
    OfferAccepted,
    OfferRefused,
    TransferReceived,
    DefaultDeclared,
    SecondChanceOffered,
    SaleCancelled,
    InvoiceReissued,
    LotCollected,
    CardAttemptSettled,
    CardOperationSettled,
    PayoutRecorded,
}

pub(super) struct NewAction {
    pub actor: ClientId,
    pub action: Action,
    pub product: Option<ProductId>,
    pub detail: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoggedAction {
    id: i64,
    date: Date,
    actor_id: ClientId,
    actor_name: String,
    action: Action,
    #[schema(required)]
    product_id: Option<ProductId>,
    /// A name, an address, a reason or an amount. It may be empty.
    detail: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ActionFilter {
    actor_id: Option<i64>,
    product_id: Option<i64>,
}

pub(super) async fn append(tx: &mut Transaction, actions: &[NewAction], now: Timestamp) -> sqlx::Result<()> {
    for NewAction { actor, action, product, detail } in actions {
        sqlx::query("INSERT INTO actions (actor_id, action, product_id, detail, created_at) VALUES ($1, $2, $3, $4, $5)")
            .bind(actor.0)
            .bind(name_of(action)?)
            .bind(product.map(|product| product.0))
            .bind(detail)
            .bind(now.0)
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// Newest first.
pub async fn page(
    database: &Database,
    filter: &ActionFilter,
    paging: Paging,
) -> sqlx::Result<Page<LoggedAction>> {
    let from = |select: Statement| {
        select
            .sql(" FROM actions a JOIN clients c ON c.id = a.actor_id WHERE TRUE")
            .and_equal("a.actor_id", filter.actor_id)
            .and_equal("a.product_id", filter.product_id)
    };
    let columns =
        "a.id, a.created_at, actor_id, TRIM(first_name || ' ' || last_name), action, product_id, detail";
    let rows = database.page(columns, from, "a.id DESC", paging).await?;
    rows.try_map(|(id, time, actor, actor_name, action, product, detail): (_, _, _, _, _, Option<i64>, _)| {
        Ok(LoggedAction {
            id,
            date: Date(Timestamp(time)),
            actor_id: ClientId(actor),
            actor_name,
            action: from_name(action)?,
            product_id: product.map(ProductId),
            detail,
        })
    })
}
