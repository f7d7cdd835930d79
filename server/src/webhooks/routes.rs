//! A manager sets up his seller's webhooks, reads their deliveries, and has them sent again.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::deliveries::{self, DeliveryStatus, WebhookDelivery};
use super::events::{self, WebhookEvent};
use super::sender::SigningKey;
use super::table::{self, Webhook};
use super::{Webhooks, destination};
use crate::accounts::duty::Manage;
use crate::accounts::{Action, Confirmed, SellerStaff, Staff};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::secret::random_token;

const MAX_WEBHOOKS: usize = 10;

#[derive(Deserialize, ToSchema)]
pub struct WebhookForm {
    url: String,
    #[schema(value_type = Vec<WebhookEvent>)]
    events: BTreeSet<WebhookEvent>,
}

#[derive(Serialize, ToSchema)]
pub struct NewWebhook {
    /// What signs its messages, as in `whsec_…`. It is shown this once.
    secret: String,
    #[serde(flatten)]
    webhook: Webhook,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DeliveryFilter {
    status: Option<DeliveryStatus>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReplayOrder {
    /// By default, the oldest 2,000 of those that have failed.
    delivery_id: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Replayed {
    replayed: usize,
}

fn no_such_webhook() -> Error {
    ErrorCode::NotFound.because("there is no such webhook")
}

impl Webhooks {
    async fn own(&self, staff: &Staff, id: i64) -> Result<Webhook, Error> {
        let webhook = table::find(self.database.reader(), id).await?;
        webhook.filter(|webhook| webhook.seller == staff.seller).ok_or_else(no_such_webhook)
    }
}

/// The seller's webhooks, oldest first.
#[utoipa::path(get, path = "/api/seller/webhooks", tag = "integrations", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<Webhook>>)))]
pub async fn list_webhooks(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
) -> ApiResult<Vec<Webhook>> {
    Ok(table::of_seller(webhooks.database.reader(), staff.seller).await?.into())
}

/// Adds a webhook; a seller has 10 at most.
#[utoipa::path(post, path = "/api/seller/webhooks", tag = "integrations", security(("bearer" = [])),
    request_body = WebhookForm, responses((status = OK, body = Reply<NewWebhook>)))]
pub async fn create_webhook(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
    _: Confirmed,
    Json(WebhookForm { url, events }): Json<WebhookForm>,
) -> ApiResult<NewWebhook> {
    webhooks.accounts.count_write(&staff.account)?;
    let url = destination::check(&url, &webhooks.allowed_networks)?;
    if events.is_empty() {
        return Err(Error::invalid("events", "cannot be empty"));
    }
    let key: SigningKey = rand::random();
    let sealed = webhooks.secrets.seal_json(&key).map_err(Error::internal)?;
    let (mut work, seller) = webhooks.accounts.begin_as(&staff).await?;
    if table::of_seller(&mut *work.tx, seller.id).await?.len() >= MAX_WEBHOOKS {
        return Err(ErrorCode::LimitReached.because(format!("a seller has {MAX_WEBHOOKS} webhooks at most")));
    }
    let webhook =
        table::insert(&mut work.tx, (seller.id, staff.account.id), (&url, &events), &sealed, work.now)
            .await?;
    work.log(staff.account.id, Action::WebhookCreated).seller(seller.id).detail(webhook.host());
    work.reply(NewWebhook { secret: format!("whsec_{}", BASE64_STANDARD.encode(key)), webhook }).await
}

/// Removes a webhook with its deliveries.
#[utoipa::path(delete, path = "/api/seller/webhooks/{webhookId}", tag = "integrations", security(("bearer" = [])),
    params(("webhookId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_webhook(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let webhook = webhooks.own(&staff, id).await?;
    let mut work = webhooks.accounts.begin_work().await?;
    if !table::remove(&mut work.tx, id).await? {
        return Err(no_such_webhook());
    }
    deliveries::remove_all(&mut work.tx, id).await?;
    work.log(staff.account.id, Action::WebhookRemoved).seller(staff.seller).detail(webhook.host());
    work.reply(Done {}).await
}

/// Sends a `ping`, once, to try the address and the secret.
#[utoipa::path(post, path = "/api/seller/webhooks/{webhookId}/ping", tag = "integrations", security(("bearer" = [])),
    params(("webhookId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn ping_webhook(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    webhooks.accounts.count_write(&staff.account)?;
    webhooks.own(&staff, id).await?;
    let mut work = webhooks.accounts.begin_work().await?;
    let payload = events::payload(WebhookEvent::Ping, &json!({ "sellerId": staff.seller }), work.now);
    deliveries::queue(&mut work.tx, id, &random_token(), WebhookEvent::Ping, &payload, work.now).await?;
    work.reply(Done {}).await
}

/// Its deliveries of the last 30 days, latest first.
#[utoipa::path(get, path = "/api/seller/webhooks/{webhookId}/deliveries", tag = "integrations", security(("bearer" = [])),
    params(("webhookId" = i64, Path), DeliveryFilter, Paging), responses((status = OK, body = Reply<Page<WebhookDelivery>>)))]
pub async fn list_deliveries(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
    Path(id): Path<i64>,
    Query(filter): Query<DeliveryFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<WebhookDelivery>> {
    webhooks.own(&staff, id).await?;
    Ok(deliveries::page(&webhooks.database, id, filter.status, paging).await?.into())
}

/// Sends deliveries again, with their first `webhook-id`.
#[utoipa::path(post, path = "/api/seller/webhooks/{webhookId}/replay", tag = "integrations", security(("bearer" = [])),
    params(("webhookId" = i64, Path)), request_body = ReplayOrder, responses((status = OK, body = Reply<Replayed>)))]
pub async fn replay_deliveries(
    State(webhooks): State<Arc<Webhooks>>,
    staff: SellerStaff<Manage>,
    Path(id): Path<i64>,
    Json(order): Json<ReplayOrder>,
) -> ApiResult<Replayed> {
    webhooks.accounts.count_write(&staff.account)?;
    webhooks.own(&staff, id).await?;
    let mut work = webhooks.accounts.begin_work().await?;
    let replayed = deliveries::replay(&mut work.tx, id, order.delivery_id, work.now).await?;
    work.reply(Replayed { replayed }).await
}
