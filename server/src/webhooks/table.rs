//! The `webhooks` table.

use std::collections::BTreeSet;

use encan_rules::wire::Date;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Transaction, from_json, to_json};
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use url::Url;
use utoipa::ToSchema;

use super::events::WebhookEvent;
use crate::accounts::sellers::SellerId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Webhook {
    pub id: i64,
    pub url: String,
    pub events: Vec<WebhookEvent>,
    /// True from when a delivery is given up until another succeeds.
    is_failing: bool,
    creation_date: Date,
    #[serde(skip)]
    pub seller: SellerId,
    #[serde(skip)]
    pub sealed_secret: String,
}

impl Webhook {
    /// For the log and for mail, since the rest of its address may hold a secret.
    pub fn host(&self) -> String {
        Url::parse(&self.url).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
    }
}

impl FromRow<'_, AnyRow> for Webhook {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            url: row.try_get("url")?,
            events: from_json(&row.try_get::<String, _>("events")?)?,
            is_failing: row.try_get::<i64, _>("is_failing")? != 0,
            creation_date: row.try_get("created_at")?,
            seller: row.try_get("seller_id")?,
            sealed_secret: row.try_get("secret")?,
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    (seller, creator): (SellerId, ClientId),
    (url, events): (&Url, &BTreeSet<WebhookEvent>),
    sealed_secret: &str,
    now: Timestamp,
) -> sqlx::Result<Webhook> {
    let insert = sqlx::query_as(
        "INSERT INTO webhooks (seller_id, url, events, secret, created_at, created_by) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *",
    );
    insert
        .bind(seller)
        .bind(url.as_str())
        .bind(to_json(events)?)
        .bind(sealed_secret)
        .bind(now)
        .bind(creator)
        .fetch_one(&mut **tx)
        .await
}

/// Oldest first.
pub async fn of_seller(
    database: impl Executor<'_, Database = Any>,
    seller: SellerId,
) -> sqlx::Result<Vec<Webhook>> {
    sqlx::query_as("SELECT * FROM webhooks WHERE seller_id = $1 ORDER BY id")
        .bind(seller)
        .fetch_all(database)
        .await
}

pub async fn find(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Option<Webhook>> {
    sqlx::query_as("SELECT * FROM webhooks WHERE id = $1").bind(id).fetch_optional(database).await
}

/// Returns whether that is news.
pub async fn set_failing(tx: &mut Transaction, id: i64, is_failing: bool) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE webhooks SET is_failing = $2 WHERE id = $1 AND is_failing <> $2");
    Ok(update.bind(id).bind(i64::from(is_failing)).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<bool> {
    Ok(sqlx::query("DELETE FROM webhooks WHERE id = $1").bind(id).execute(&mut **tx).await?.rows_affected()
        > 0)
}

pub async fn remove_made_by(
    tx: &mut Transaction,
    creator: ClientId,
    until: Timestamp,
) -> sqlx::Result<Vec<Webhook>> {
    let delete =
        sqlx::query_as("DELETE FROM webhooks WHERE created_by = $1 AND created_at <= $2 RETURNING *");
    delete.bind(creator).bind(until).fetch_all(&mut **tx).await
}
