//! Paying by card, and hearing from the provider.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{RawQuery, State};
use axum::http::request::Parts;
use encan_rules::wire::{Date, Euros, EurosInput};
use encan_rules::{ClientId, ProductId};
use encan_settlement::{AttemptOutcome, AttemptStatus, Numbers, Purpose, Refusal, Report};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::{Account, Caller};
use crate::payments::cards::CardPage;
use crate::payments::tables::attempts::{self, AttemptRow};
use crate::payments::tables::awards;
use crate::payments::{Payments, tables};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, ClientAddress, Json, Path, Reply, read_body};

const MAX_NOTIFICATION_BYTES: usize = 8 << 10;
const NOTIFICATION_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardAttempt {
    reference: String,
    purpose: Purpose,
    /// The first of its lots.
    product_id: ProductId,
    product_ids: Vec<ProductId>,
    /// Set for a payment whose lots are all in this basket.
    #[schema(required)]
    basket_id: Option<i64>,
    /// Set for a deposit that is for this whole sale day.
    #[schema(required)]
    sale_day_id: Option<i64>,
    client_id: ClientId,
    amount: Euros,
    /// What the card's bank said. `accepted` does not mean that the lot is paid for: see `outcome`.
    status: AttemptStatus,
    /// What became of its money, once it is accepted.
    #[schema(required)]
    outcome: Option<AttemptOutcome>,
    /// The provider's result code, or why an administrator must look at it.
    #[schema(required)]
    note: Option<String>,
    /// The successes that were notified, and that neither the provider nor an administrator has confirmed.
    unconfirmed: Vec<Numbers>,
    date: Date,
}

pub fn attempt_not_found() -> Error {
    ErrorCode::NotFound.because("there is no such card attempt")
}

impl Payments {
    /// As it stands now, which may be later than `row`.
    pub(super) async fn card_attempt(&self, row: &AttemptRow) -> Result<CardAttempt, Error> {
        let product_ids = attempts::lots_of(&self.database, row).await?;
        let mut connection = self.database.begin_snapshot().await?;
        let money = tables::load(&mut connection, row.scope, Some(row.attempt.client)).await?;
        let attempt = money.attempt(&row.attempt.reference).ok_or(Refusal::NotFound)?;
        let (mut outcome, mut baskets) = (money.outcome_of(attempt), BTreeSet::new());
        for product in product_ids.iter().filter(|_| attempt.purpose == Purpose::Payment) {
            baskets.insert(awards::get(&mut *connection, *product, attempt.client).await?.basket);
            // It counts as paid for as long as it pays any of its lots.
            if outcome.is_some_and(|outcome| outcome != AttemptOutcome::Paid) {
                let other = tables::load(&mut connection, *product, Some(attempt.client)).await?;
                let its = other.outcome_of(attempt).filter(|its| *its != AttemptOutcome::Refunded);
                outcome = its.or(outcome);
            }
        }
        Ok(CardAttempt {
            basket_id: baskets.first().copied().filter(|_| baskets.len() == 1),
            product_ids,
            reference: attempt.reference.clone(),
            purpose: attempt.purpose,
            product_id: row.scope.product,
            sale_day_id: row.scope.day,
            client_id: attempt.client,
            amount: Euros(attempt.amount),
            status: attempt.status,
            outcome,
            note: attempt.note.clone(),
            unconfirmed: attempt.unconfirmed.clone(),
            date: Date(attempt.created_at),
        })
    }

    async fn own_attempt(&self, payer: &Account, reference: &str) -> Result<AttemptRow, Error> {
        let row = attempts::find(&self.database, reference).await?;
        row.filter(|row| row.attempt.client == payer.id).ok_or_else(attempt_not_found)
    }

    async fn notified(self: Arc<Self>, address: ClientAddress, signed: &[u8]) -> Result<(), Error> {
        let paybox = self.paybox.as_ref().filter(|paybox| paybox.admits(address.ip()));
        let paybox = paybox
            .ok_or_else(|| ErrorCode::NotFound.because("no notification is taken from this address"))?;
        let notification = paybox
            .read_notification(signed)
            .map_err(|cause| ErrorCode::InvalidRequest.because(cause.to_string()))?;
        // In a task of its own, as the provider does not wait long and does not call twice.
        tokio::spawn(async move { self.receive(notification).await }).await.map_err(Error::internal)?
    }
}

/// Opens the provider's page for what the caller owes on a lot. While an earlier payment is pending or under
/// review, it is refused with `card_pending`.
#[utoipa::path(post, path = "/api/v2/payment/products/{productId}/card", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<CardPage>)))]
pub async fn pay_by_card(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<CardPage> {
    payments.own_award(&account, product).await?;
    payments.pay_by_card(&account, &[product], None).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardOrder {
    /// Of one seller; 5,000 at most.
    product_ids: Vec<ProductId>,
    /// The sum that the caller was shown. If another is due, nothing is done: 409 `conflict`.
    expected_amount: Option<EurosInput>,
}

/// The same for several lots, with one payment: a basket, a part of it, or lots that were bought apart.
#[utoipa::path(post, path = "/api/v2/payment/card", tag = "payments", security(("bearer" = [])),
    request_body = CardOrder, responses((status = OK, body = Reply<CardPage>)))]
pub async fn pay_lots_by_card(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Json(order): Json<CardOrder>,
) -> ApiResult<CardPage> {
    let expected = order.expected_amount.map(|amount| amount.price()).transpose();
    let expected = expected.map_err(|cause| Error::invalid_amount("expectedAmount", cause))?;
    let rows = payments.own_awards(account.id, &order.product_ids).await?;
    payments.pay_by_card(&account, &Vec::from_iter(rows.iter().map(|row| row.product)), expected).await
}

/// What is known of one of the caller's card attempts. The return page waits on this, and trusts nothing in its own address.
#[utoipa::path(get, path = "/api/v2/payment/attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), responses((status = OK, body = Reply<CardAttempt>)))]
pub async fn read_attempt(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(reference): Path<String>,
) -> ApiResult<CardAttempt> {
    Ok(payments.card_attempt(&payments.own_attempt(&account, &reference).await?).await?.into())
}

/// The same, after asking the provider: for when its notification is slow to come.
#[utoipa::path(post, path = "/api/v2/payment/attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), responses((status = OK, body = Reply<CardAttempt>)))]
pub async fn check_attempt(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(reference): Path<String>,
) -> ApiResult<CardAttempt> {
    let row = payments.own_attempt(&account, &reference).await?;
    payments.card_requests.check(&account.id)?;
    if matches!(row.attempt.status, AttemptStatus::Open | AttemptStatus::Pending | AttemptStatus::Refused)
        && let success @ Report::Success { .. } = payments.inquire(&row).await
    {
        payments.report(&row, success).await?;
    }
    Ok(payments.card_attempt(&row).await?.into())
}

/// Paybox's signed notification. The answer is empty, and leaves after the commit.
#[utoipa::path(post, path = "/api/v2/payment/notifications", tag = "payments",
    request_body(content_type = "application/x-www-form-urlencoded"), responses((status = OK)))]
pub async fn notification(
    State(payments): State<Arc<Payments>>,
    address: ClientAddress,
    head: Parts,
    body: Body,
) -> Result<(), Error> {
    payments
        .notified(address, &read_body(&head, body, MAX_NOTIFICATION_BYTES, NOTIFICATION_TIMEOUT).await?)
        .await
}

/// The same in the query, for a contract that does not post it.
#[utoipa::path(get, path = "/api/v2/payment/notifications", tag = "payments", responses((status = OK)))]
pub async fn notification_by_get(
    State(payments): State<Arc<Payments>>,
    address: ClientAddress,
    RawQuery(query): RawQuery,
) -> Result<(), Error> {
    payments.notified(address, query.unwrap_or_default().as_bytes()).await
}
