//! The `card_attempts` and `card_transactions` tables.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use crate::platform::database::{Database, Statement, Transaction, name_of, named};
use crate::platform::http::{Page, Paging};
use crate::platform::paybox::Numbers;
use crate::platform::wire::{Date, Euros};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardAttempt)]
pub struct Attempt {
    pub reference: String,
    pub purpose: Purpose,
    pub product_id: ProductId,
    pub client_id: ClientId,
    pub amount: Euros,
    pub status: AttemptStatus,
    /// The provider's result code, or why an administrator must look at it.
    #[schema(required)]
    pub note: Option<String>,
    pub date: Date,
}

/// The names of these two enums are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CardPurpose)]
pub enum Purpose {
    Deposit,
    Payment,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttemptStatus {
    Open,
    /// With the card's bank, or waiting for the provider to confirm it.
    Pending,
    /// He may still succeed on the same page.
    Refused,
    Expired,
    Review,
    /// Nothing follows this one.
    Accepted,
}

impl FromRow<'_, AnyRow> for Attempt {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            reference: row.try_get("reference")?,
            purpose: named(row, "purpose")?,
            product_id: ProductId(row.try_get("product_id")?),
            client_id: ClientId(row.try_get("client_id")?),
            amount: Euros(Cents(row.try_get("amount")?)),
            status: named(row, "status")?,
            note: row.try_get("note")?,
            date: Date(Timestamp(row.try_get("created_at")?)),
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    reference: &str,
    purpose: Purpose,
    product: ProductId,
    client: ClientId,
    amount: Cents,
    now: Timestamp,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO card_attempts (reference, purpose, product_id, client_id, amount, status, created_at) \
         VALUES ($1, $2, $3, $4, $5, 'open', $6)",
    )
    .bind(reference)
    .bind(name_of(purpose)?)
    .bind(product.0)
    .bind(client.0)
    .bind(amount.0)
    .bind(now.0)
    .execute(&mut **tx)
    .await
    .map(drop)
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    reference: &str,
) -> sqlx::Result<Option<Attempt>> {
    let query = sqlx::query_as("SELECT * FROM card_attempts WHERE reference = $1");
    query.bind(reference.replace('\0', "")).fetch_optional(database).await
}

pub async fn set_status(
    tx: &mut Transaction,
    reference: &str,
    status: AttemptStatus,
    note: Option<&str>,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE card_attempts SET status = $2, note = $3 WHERE reference = $1");
    update.bind(reference).bind(name_of(status)?).bind(note).execute(&mut **tx).await.map(drop)
}

/// Latest first.
pub async fn page(database: &Database, to_review: bool, paging: Paging) -> sqlx::Result<Page<Attempt>> {
    let from = |select: Statement| {
        select.sql(" FROM card_attempts WHERE TRUE").and_equal("status", to_review.then_some("review"))
    };
    database.page("*", from, "created_at DESC, reference", paging).await
}

/// `None` if these numbers have served already, for this attempt or another.
pub async fn add_transaction(
    tx: &mut Transaction,
    reference: &str,
    numbers: Option<Numbers>,
    now: Timestamp,
) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar(
        "INSERT INTO card_transactions (reference, call_number, transaction_number, created_at) VALUES ($1, $2, $3, $4) \
         ON CONFLICT DO NOTHING RETURNING id",
    )
    .bind(reference)
    .bind(numbers.map(|numbers| numbers.call))
    .bind(numbers.map(|numbers| numbers.transaction))
    .bind(now.0)
    .fetch_optional(&mut **tx)
    .await
}

pub async fn knows(database: impl Executor<'_, Database = Any>, numbers: Numbers) -> sqlx::Result<bool> {
    let query =
        sqlx::query("SELECT id FROM card_transactions WHERE call_number = $1 AND transaction_number = $2");
    Ok(query.bind(numbers.call).bind(numbers.transaction).fetch_optional(database).await?.is_some())
}

/// Gives its numbers to a success that an administrator vouched for without them. Returns whether there was one.
pub async fn complete_transaction(
    tx: &mut Transaction,
    reference: &str,
    numbers: Numbers,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE card_transactions SET call_number = $2, transaction_number = $3 WHERE reference = $1 AND call_number IS NULL",
    );
    Ok(update
        .bind(reference)
        .bind(numbers.call)
        .bind(numbers.transaction)
        .execute(&mut **tx)
        .await?
        .rows_affected()
        > 0)
}

pub async fn set_capture_numbers(
    tx: &mut Transaction,
    transaction: i64,
    numbers: Numbers,
) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE card_transactions SET capture_call_number = $2, capture_transaction_number = $3 WHERE id = $1",
    );
    update.bind(transaction).bind(numbers.call).bind(numbers.transaction).execute(&mut **tx).await.map(drop)
}

pub async fn set_award(tx: &mut Transaction, transaction: i64, award: i64) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE card_transactions SET award_id = $2 WHERE id = $1");
    update.bind(transaction).bind(award).execute(&mut **tx).await.map(drop)
}

pub async fn transaction_of_award(tx: &mut Transaction, award: i64) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar("SELECT id FROM card_transactions WHERE award_id = $1")
        .bind(award)
        .fetch_optional(&mut **tx)
        .await
}
