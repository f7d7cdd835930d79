//! Paying by card, and hearing from the provider.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{RawQuery, State};
use encan_rules::ProductId;

use crate::accounts::{Account, Caller};
use crate::payments::cards::{Attempt, AttemptStatus, CardPage, Purpose, attempts};
use crate::payments::{AwardStatus, Payments};
use crate::platform::http::{
    ApiError, ApiResult, ClientAddress, ErrorCode, Path, Reply, conflict, read_body,
};

const MAX_NOTIFICATION_BYTES: usize = 8 << 10;
const NOTIFICATION_TIMEOUT: Duration = Duration::from_secs(10);

impl Payments {
    async fn own_attempt(&self, payer: &Account, reference: &str) -> Result<Attempt, ApiError> {
        let attempt = attempts::find(self.database.reader(), reference)
            .await?
            .filter(|attempt| attempt.client_id == payer.id);
        attempt.ok_or_else(|| ErrorCode::NotFound.because("there is no such card attempt"))
    }

    async fn notified(self: Arc<Self>, address: ClientAddress, signed: &[u8]) -> Result<(), ApiError> {
        let paybox = self.paybox.as_ref().filter(|paybox| paybox.admits(address.ip()));
        let paybox = paybox
            .ok_or_else(|| ErrorCode::NotFound.because("no notification is taken from this address"))?;
        let notification = paybox
            .read_notification(signed)
            .map_err(|cause| ErrorCode::InvalidRequest.because(cause.to_string()))?;
        // In a task of its own, as the provider does not wait long and does not call twice.
        tokio::spawn(async move { self.receive(notification).await }).await.map_err(ApiError::internal)?
    }
}

/// Opens the provider's page for what the caller owes on a lot.
#[utoipa::path(post, path = "/api/v2/payment/products/{productId}/card", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<CardPage>)))]
pub async fn pay_by_card(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<CardPage> {
    let award = payments.own_award(&account, product).await?;
    if award.status != AwardStatus::AwaitingPayment {
        return Err(conflict("nothing is due on this lot"));
    }
    let balance = award.balance(&payments.catalogue.any_lot(product).await?);
    Ok(payments.open_card_page(&account, product, Purpose::Payment, balance).await?.into())
}

/// What is known of one of the caller's card attempts. The return page waits on this, and trusts nothing in its own address.
#[utoipa::path(get, path = "/api/v2/payment/attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), responses((status = OK, body = Reply<Attempt>)))]
pub async fn read_attempt(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(reference): Path<String>,
) -> ApiResult<Attempt> {
    Ok(payments.own_attempt(&account, &reference).await?.into())
}

/// The same, after asking the provider: for when its notification is slow to come.
#[utoipa::path(post, path = "/api/v2/payment/attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), responses((status = OK, body = Reply<Attempt>)))]
pub async fn check_attempt(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(reference): Path<String>,
) -> ApiResult<Attempt> {
    let attempt = payments.own_attempt(&account, &reference).await?;
    payments.card_requests.check(&account.id)?;
    if matches!(attempt.status, AttemptStatus::Open | AttemptStatus::Pending | AttemptStatus::Refused)
        && let Err(error) = payments.inquire(&attempt).await
    {
        tracing::warn!(error = format_args!("{error:#}"), reference, "cannot ask about a card attempt");
    }
    Ok(payments.own_attempt(&account, &reference).await?.into())
}

/// Paybox's signed notification. The answer is empty, and leaves after the commit.
#[utoipa::path(post, path = "/api/v2/payment/notifications", tag = "payments",
    request_body(content_type = "application/x-www-form-urlencoded"), responses((status = OK)))]
pub async fn notification(
    State(payments): State<Arc<Payments>>,
    address: ClientAddress,
    body: Body,
) -> Result<(), ApiError> {
    payments.notified(address, &read_body(body, MAX_NOTIFICATION_BYTES, NOTIFICATION_TIMEOUT).await?).await
}

/// The same in the query, for a contract that does not post it.
#[utoipa::path(get, path = "/api/v2/payment/notifications", tag = "payments", responses((status = OK)))]
pub async fn notification_by_get(
    State(payments): State<Arc<Payments>>,
    address: ClientAddress,
    RawQuery(query): RawQuery,
) -> Result<(), ApiError> {
    payments.notified(address, query.unwrap_or_default().as_bytes()).await
}
