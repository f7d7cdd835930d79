//! The sales, their ledgers and their invoices, read straight from PostgreSQL.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sqlx::{Connection, FromRow, PgConnection};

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
    /// In microseconds, by the database. It puts the entries of all sales in one order.
    pub committed_at: i64,
    pub event: Event,
}

/// Only those that a run can cause: any other is an error.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    TermsSet(Terms),
    Published,
    Opened,
    BidPlaced {
        bid: Bid,
        outcome: BidOutcome,
        price: i64,
    },
    BidsCancelled {
        bidder: i64,
        reason: String,
        leader: Option<i64>,
        price: i64,
        #[serde(default)]
        spent: Vec<i64>,
    },
    PlanJoined {
        bidder: i64,
        plan: i64,
    },
    PlanLeft {
        bidder: i64,
    },
    Withdrawn {
        reason: String,
    },
    Extended {
        end: i64,
        cause: Cause,
    },
    Closed {
        outcome: SaleOutcome,
    },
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
    Withdrawn,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Outage { from: i64, to: i64 },
}

/// What followed the closes.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Books {
    pub awards: Vec<Award>,
    pub invoice_numbers: Vec<String>,
    /// The closed sales whose job has yet to run, as a node died with it.
    pub unsettled: Vec<i64>,
    pub plans: Vec<Plan>,
}

/// No run changes a plan's limits.
#[derive(Clone, Debug, Serialize, FromRow)]
pub struct Plan {
    pub id: i64,
    pub quantity: i64,
    pub budget: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, FromRow)]
pub struct Award {
    pub product: i64,
    pub buyer: i64,
    pub price: i64,
    pub is_paid: bool,
    /// The seller's, and the marketplace's.
    pub invoices: i64,
    pub fee_invoices: i64,
    /// How many times the log says that it was paid.
    pub payments: i64,
}

async fn read_books(database: &mut PgConnection) -> sqlx::Result<Books> {
    let awards = sqlx::query_as(
        "SELECT product_id AS product, client_id AS buyer, price, status = 'paid' AS is_paid, \
         (SELECT COUNT(*) FROM invoice_lots JOIN invoices ON id = invoice_id WHERE award_id = a.id AND issuer_id > 0) AS invoices, \
         (SELECT COUNT(*) FROM invoice_lots JOIN invoices ON id = invoice_id WHERE award_id = a.id AND issuer_id = 0) AS fee_invoices, \
         (SELECT COUNT(*) FROM actions WHERE product_id = a.product_id AND action = 'transfer_received') AS payments \
         FROM awards a",
    );
    let numbers = sqlx::query_scalar("SELECT number FROM invoices ORDER BY issuer_id, id");
    let unsettled = sqlx::query_scalar(
        "SELECT payload::bigint FROM jobs WHERE kind = 'sale_finished' AND due_at IS NOT NULL",
    );
    let plans = sqlx::query_as(
        "SELECT id, (terms::json ->> 'quantity')::bigint AS quantity, (terms::json ->> 'budget')::bigint AS budget FROM plans",
    );
    Ok(Books {
        plans: plans.fetch_all(&mut *database).await?,
        awards: awards.fetch_all(&mut *database).await?,
        invoice_numbers: numbers.fetch_all(&mut *database).await?,
        unsettled: unsettled.fetch_all(database).await?,
    })
}

pub async fn read(database: &mut PgConnection) -> anyhow::Result<(Vec<StoredSale>, Books)> {
    let mut tx = database.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let summaries: Vec<(i64, String)> =
        sqlx::query_as("SELECT product_id, row_to_json(sales)::text FROM sales ORDER BY product_id")
            .fetch_all(&mut *tx)
            .await?;
    let rows = sqlx::query_as(
        "SELECT product_id, position, time, (EXTRACT(EPOCH FROM pg_xact_commit_timestamp(xmin)) * 1000000)::bigint, event \
         FROM ledger ORDER BY product_id, position",
    );
    let rows: Vec<(i64, i64, i64, i64, String)> = rows.fetch_all(&mut *tx).await?;
    let books = read_books(&mut tx).await?;
    tx.commit().await?;

    let mut sales = Vec::new();
    for (product, summary) in summaries {
        sales.push(StoredSale { product, summary: serde_json::from_str(&summary)?, entries: Vec::new() });
    }
    for (product, position, time, committed_at, event) in rows {
        let event = serde_json::from_str(&event).with_context(|| format!("sale {product} holds {event}"))?;
        let index = sales.binary_search_by_key(&product, |sale| sale.product).ok();
        let index = index.with_context(|| format!("sale {product} has a ledger and no row in `sales`"))?;
        sales[index].entries.push(Entry { position, time, committed_at, event });
    }
    Ok((sales, books))
}

pub async fn any_due_before(database: &mut PgConnection, time: i64) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT FROM sales WHERE due_at < $1)")
        .bind(time)
        .fetch_one(database)
        .await
}
