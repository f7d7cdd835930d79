//! What a webhook can be told of, and the message that says it. A message names no person.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, Outcome, ProductId, Timestamp};
use encan_store::{Transaction, name_of};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{deliveries, table};
use crate::accounts::sellers::SellerId;
use crate::catalogue::products;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub enum WebhookEvent {
    #[serde(rename = "lot.published")]
    Published,
    /// The sale has ended, with or without a winner.
    #[serde(rename = "lot.closed")]
    Closed,
    /// The lot has its buyer, and its invoice unless it is a property.
    #[serde(rename = "lot.awarded")]
    Awarded,
    #[serde(rename = "lot.paid")]
    Paid,
    /// The transfer that paid it was recorded by mistake, and has been taken back.
    #[serde(rename = "lot.unpaid")]
    Unpaid,
    #[serde(rename = "lot.collected")]
    Collected,
    /// The purchase is undone: by the seller, by a withdrawal or by a default.
    #[serde(rename = "lot.cancelled")]
    Cancelled,
    /// Sent on request, to try the address.
    #[serde(rename = "ping")]
    Ping,
}

pub enum LotEvent {
    Published,
    Closed { outcome: Outcome, price: Cents, bids_count: u32 },
    Awarded(Deal),
    Paid(Deal),
    Unpaid(Deal),
    Collected(Deal),
    Cancelled(Deal),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Deal {
    pub buyer_id: ClientId,
    pub price: Euros,
    /// With the fee and its VAT.
    pub total: Euros,
}

pub fn payload(event: WebhookEvent, data: &Value, now: Timestamp) -> String {
    json!({ "type": event, "timestamp": Date(now), "data": data }).to_string()
}

/// Queues a delivery to each of the seller's webhooks that wants it. Telling again what can happen only once queues nothing.
pub async fn emit(
    tx: &mut Transaction,
    seller: SellerId,
    product: ProductId,
    what: LotEvent,
    now: Timestamp,
) -> sqlx::Result<()> {
    let (event, mut data) = match what {
        LotEvent::Published => (WebhookEvent::Published, json!({})),
        LotEvent::Closed { outcome, price, bids_count } => (
            WebhookEvent::Closed,
            json!({ "outcome": outcome, "price": Euros(price), "bidsCount": bids_count }),
        ),
        LotEvent::Awarded(deal) => (WebhookEvent::Awarded, json!(deal)),
        LotEvent::Paid(deal) => (WebhookEvent::Paid, json!(deal)),
        LotEvent::Unpaid(deal) => (WebhookEvent::Unpaid, json!(deal)),
        LotEvent::Collected(deal) => (WebhookEvent::Collected, json!(deal)),
        LotEvent::Cancelled(deal) => (WebhookEvent::Cancelled, json!(deal)),
    };
    let mut webhooks = table::of_seller(&mut **tx, seller).await?;
    webhooks.retain(|webhook| webhook.events.contains(&event));
    if webhooks.is_empty() {
        return Ok(());
    }
    // A lot can be paid again after its payment was taken back.
    let occasion =
        if matches!(event, WebhookEvent::Paid | WebhookEvent::Unpaid) { rand::random() } else { 0_u64 };
    let subject = format!("{} {product} {} {occasion}", name_of(event)?, data["buyerId"]);
    let (name, reference) = products::label(tx, product).await?;
    (data["sellerId"], data["productId"]) = (json!(seller), json!(product));
    (data["name"], data["reference"]) = (json!(name), json!(reference));
    for webhook in webhooks {
        deliveries::queue(tx, webhook.id, &subject, event, &payload(event, &data, now), now).await?;
    }
    Ok(())
}
