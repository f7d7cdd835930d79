//! The `ledger` and `sales` tables, read straight from PostgreSQL.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sqlx::{Connection, PgConnection};

#[derive(Clone, Debug, Serialize)]
pub struct StoredSale {
    pub product: i64,
    pub summary: Summary,
    pub entries: Vec<Entry>,
}

/// A row of `sales`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub position: i64,
    pub version: i64,
    pub outcome: Option<SaleOutcome>,
    pub end_at: i64,
    pub price: i64,
    pub bids_count: i64,
    pub leader_id: Option<i64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub position: i64,
    pub time: i64,
    pub event: Event,
}

/// Only those that a run can cause: any other is an error.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    TermsSet(Terms),
    Published,
    Opened,
    BidPlaced { bid: Bid, outcome: BidOutcome, price: i64 },
    Extended { end: i64, cause: Cause },
    Closed { outcome: SaleOutcome },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub opening_price: i64,
    pub ladder: Vec<Rung>,
    pub reserve: Option<i64>,
    pub start: i64,
    pub end: i64,
    pub sliding_window: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rung {
    pub from: i64,
    pub step: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Bid {
    pub bidder: i64,
    pub request_id: String,
    pub kind: BidKind,
    pub amount: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidKind {
    Fixed,
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidOutcome {
    Leading,
    Outbid,
    MaximumChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaleOutcome {
    NoBids,
    ReserveNotMet,
    Won,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Outage { from: i64, to: i64 },
}

pub async fn read(database: &mut PgConnection) -> anyhow::Result<Vec<StoredSale>> {
    let mut tx = database.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let summaries: Vec<(i64, String)> =
        sqlx::query_as("SELECT product_id, row_to_json(sales)::text FROM sales ORDER BY product_id")
            .fetch_all(&mut *tx)
            .await?;
    let rows: Vec<(i64, i64, i64, String)> =
        sqlx::query_as("SELECT product_id, position, time, event FROM ledger ORDER BY product_id, position")
            .fetch_all(&mut *tx)
            .await?;
    tx.commit().await?;

    let mut sales = Vec::new();
    for (product, summary) in summaries {
        sales.push(StoredSale { product, summary: serde_json::from_str(&summary)?, entries: Vec::new() });
    }
    for (product, position, time, event) in rows {
        let event = serde_json::from_str(&event).with_context(|| format!("sale {product} holds {event}"))?;
        let index = sales.binary_search_by_key(&product, |sale| sale.product).ok();
        let index = index.with_context(|| format!("sale {product} has a ledger and no row in `sales`"))?;
        sales[index].entries.push(Entry { position, time, event });
    }
    Ok(sales)
}

pub async fn any_due_before(database: &mut PgConnection, time: i64) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT FROM sales WHERE due_at < $1)")
        .bind(time)
        .fetch_one(database)
        .await
}
