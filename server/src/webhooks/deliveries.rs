//! The `webhook_deliveries` table: each message to each webhook, with how its last attempt went.

use encan_rules::wire::Date;
use encan_rules::{Millis, Timestamp};
use encan_store::jobs::{self, Job};
use encan_store::{Database, Page, Paging, Retention, SqlBuilder, Transaction, name_of, named};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::events::WebhookEvent;
use super::sender::DeliveryDue;
use crate::platform::secret::random_token;

pub const RETENTION: Retention = Retention {
    table: "webhook_deliveries",
    key: "id",
    outdated: "created_at < $1 AND status <> 'pending'",
    kept_for: Millis::days(30),
};

/// So that one commit stays short.
const MAX_REPLAYED: i64 = 2000;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryStatus {
    Pending,
    Delivered,
    /// Every attempt has failed. It can be replayed.
    Failed,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebhookDelivery {
    pub id: i64,
    /// The header `webhook-id`, which is the same at every attempt and in a replay.
    pub message_id: String,
    pub event: WebhookEvent,
    /// The body, as it is sent.
    pub payload: String,
    pub status: DeliveryStatus,
    pub attempts: i64,
    #[schema(required)]
    last_attempt_date: Option<Date>,
    #[schema(required)]
    next_attempt_date: Option<Date>,
    /// The status of the last answer, if there was one.
    #[schema(required)]
    response_status: Option<i64>,
    /// Why there was none.
    #[schema(required)]
    problem: Option<DeliveryProblem>,
    date: Date,
    #[serde(skip)]
    pub webhook: i64,
}

/// The names are stored. They say no more, so that a webhook cannot be used to map a network.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryProblem {
    /// The name has no address, or one that webhooks may not reach.
    AddressRefused,
    /// The connection or its certificate failed.
    Unreachable,
    TimedOut,
}

impl FromRow<'_, AnyRow> for WebhookDelivery {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            message_id: row.try_get("message_id")?,
            event: named(row, "event")?,
            payload: row.try_get("payload")?,
            status: named(row, "status")?,
            attempts: row.try_get("attempts")?,
            last_attempt_date: row.try_get("attempted_at")?,
            next_attempt_date: row.try_get("next_attempt_at")?,
            response_status: row.try_get("response_status")?,
            problem: row.try_get::<Option<_>, _>("problem")?.map(encan_store::from_name).transpose()?,
            date: row.try_get("created_at")?,
            webhook: row.try_get("webhook_id")?,
        })
    }
}

/// Does nothing if the webhook has a delivery on this subject.
pub async fn queue(
    tx: &mut Transaction,
    webhook: i64,
    subject: &str,
    event: WebhookEvent,
    payload: &str,
    now: Timestamp,
) -> sqlx::Result<()> {
    let insert = sqlx::query_as(
        "INSERT INTO webhook_deliveries (webhook_id, subject, message_id, event, payload, status, created_at, next_attempt_at) \
         VALUES ($1, $2, $3, $4, $5, 'pending', $6, $6) ON CONFLICT (webhook_id, subject) DO NOTHING RETURNING id, attempts",
    );
    let insert =
        insert.bind(webhook).bind(subject).bind(format!("msg_{}", random_token())).bind(name_of(event)?);
    let new = insert.bind(payload).bind(now).fetch_all(&mut **tx).await?;
    send_now(tx, new, now).await.map(drop)
}

/// Sends again one delivery, or else the oldest 2,000 that have failed. Gives how many.
pub async fn replay(
    tx: &mut Transaction,
    webhook: i64,
    only: Option<i64>,
    now: Timestamp,
) -> sqlx::Result<usize> {
    let update =
        SqlBuilder::new(tx.dialect(), "UPDATE webhook_deliveries SET status = 'pending', next_attempt_at = ")
            .bind(now);
    let chosen =
        update.sql(" WHERE id IN (SELECT id FROM webhook_deliveries WHERE webhook_id = ").bind(webhook);
    let chosen = chosen.and_equal("id", only).sql(if only.is_none() { " AND status = 'failed'" } else { "" });
    let replayed = chosen.sql(" ORDER BY id LIMIT ").bind(MAX_REPLAYED).sql(") RETURNING id, attempts");
    let replayed = replayed.fetch_all(&mut **tx).await?;
    send_now(tx, replayed, now).await
}

async fn send_now(tx: &mut Transaction, deliveries: Vec<(i64, i64)>, now: Timestamp) -> sqlx::Result<usize> {
    let job = |&(delivery, attempts)| DeliveryDue { delivery, attempts, retry: 0 }.due_at(now);
    jobs::enqueue(tx, &deliveries.iter().map(job).collect::<Vec<_>>(), now).await.map(|()| deliveries.len())
}

pub async fn find(database: &Database, id: i64) -> sqlx::Result<Option<WebhookDelivery>> {
    sqlx::query_as("SELECT * FROM webhook_deliveries WHERE id = $1")
        .bind(id)
        .fetch_optional(database.reader())
        .await
}

/// Returns false if another job has recorded this attempt first.
pub async fn record_attempt(
    tx: &mut Transaction,
    delivery: &WebhookDelivery,
    answer: Result<u16, DeliveryProblem>,
    (status, next): (DeliveryStatus, Option<Timestamp>),
    now: Timestamp,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE webhook_deliveries SET attempts = attempts + 1, attempted_at = $3, status = $4, next_attempt_at = $5, \
         response_status = $6, problem = $7 WHERE id = $1 AND attempts = $2",
    );
    let update = update.bind(delivery.id).bind(delivery.attempts).bind(now).bind(name_of(status)?).bind(next);
    let update = update.bind(answer.ok().map(i64::from)).bind(answer.err().map(name_of).transpose()?);
    Ok(update.execute(&mut **tx).await?.rows_affected() > 0)
}

/// Latest first.
pub async fn page(
    database: &Database,
    webhook: i64,
    status: Option<DeliveryStatus>,
    paging: Paging,
) -> sqlx::Result<Page<WebhookDelivery>> {
    let status = status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        select
            .sql(" FROM webhook_deliveries WHERE webhook_id = ")
            .bind(webhook)
            .and_equal("status", status.as_deref())
    };
    database.page("*", from, "id DESC", paging).await
}

pub async fn remove_all(tx: &mut Transaction, webhook: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM webhook_deliveries WHERE webhook_id = $1")
        .bind(webhook)
        .execute(&mut **tx)
        .await
        .map(drop)
}
