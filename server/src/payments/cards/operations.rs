//! The `card_operations` table.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use crate::platform::database::{Database, Dialect, Statement, Transaction, name_of, named};
use crate::platform::http::{Page, Paging};
use crate::platform::paybox::Numbers;
use crate::platform::wire::{Date, Euros};

const COLUMNS: &str = "o.*, t.reference, t.call_number, t.transaction_number, t.capture_call_number, \
    t.capture_transaction_number, t.award_id, a.product_id, a.client_id, a.amount AS whole";
const FROM: &str = " FROM card_operations o JOIN card_transactions t ON t.id = o.transaction_id \
    JOIN card_attempts a ON a.reference = t.reference WHERE TRUE";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardOperation)]
pub struct Operation {
    pub id: i64,
    pub kind: OperationKind,
    pub status: OperationStatus,
    pub amount: Euros,
    /// Its attempt's, by which the provider's back office finds it.
    pub reference: String,
    #[schema(required)]
    transaction_number: Option<i64>,
    pub product_id: ProductId,
    client_id: ClientId,
    #[schema(required)]
    note: Option<String>,
    date: Date,
    #[serde(skip)]
    pub transaction: i64,
    /// Those that the provider wants named: the capture's for a refund, where there was one.
    #[serde(skip)]
    pub numbers: Option<Numbers>,
    #[serde(skip)]
    pub is_partial: bool,
    #[serde(skip)]
    pub paid_an_award: bool,
    #[serde(skip)]
    pub sent_at: Option<Timestamp>,
}

/// The names of these two enums are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OperationKind {
    Capture,
    Refund,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OperationStatus {
    Due,
    /// It may or may not have been carried out.
    Sent,
    /// An administrator must do it, or find out what became of it.
    Review,
    Done,
    Failed,
}

impl FromRow<'_, AnyRow> for Operation {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let numbers = |call: &str, transaction: &str| {
            let pair = row.try_get::<Option<_>, _>(call)?.zip(row.try_get::<Option<_>, _>(transaction)?);
            Ok::<_, sqlx::Error>(pair.map(|(call, transaction)| Numbers { call, transaction }))
        };
        let amount = row.try_get("amount")?;
        Ok(Self {
            id: row.try_get("id")?,
            kind: named(row, "kind")?,
            status: named(row, "status")?,
            amount: Euros(Cents(amount)),
            reference: row.try_get("reference")?,
            transaction_number: row.try_get("transaction_number")?,
            product_id: ProductId(row.try_get("product_id")?),
            client_id: ClientId(row.try_get("client_id")?),
            note: row.try_get("note")?,
            date: Date(Timestamp(row.try_get("created_at")?)),
            transaction: row.try_get("transaction_id")?,
            numbers: numbers("capture_call_number", "capture_transaction_number")?
                .or(numbers("call_number", "transaction_number")?),
            is_partial: amount != row.try_get::<i64, _>("whole")?,
            paid_an_award: row.try_get::<Option<i64>, _>("award_id")?.is_some(),
            sent_at: row.try_get::<Option<_>, _>("sent_at")?.map(Timestamp),
        })
    }
}

/// It starts as due.
pub async fn insert(
    tx: &mut Transaction,
    transaction: i64,
    kind: OperationKind,
    amount: Cents,
    now: Timestamp,
) -> sqlx::Result<i64> {
    let insert = sqlx::query_scalar(
        "INSERT INTO card_operations (transaction_id, kind, amount, status, created_at) VALUES ($1, $2, $3, 'due', $4) RETURNING id",
    );
    insert.bind(transaction).bind(name_of(kind)?).bind(amount.0).bind(now.0).fetch_one(&mut **tx).await
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    dialect: Dialect,
    id: i64,
) -> sqlx::Result<Option<Operation>> {
    let select = Statement::new(dialect, "SELECT ").sql(COLUMNS).sql(FROM).and_equal("o.id", Some(id));
    Ok(select.fetch_all(database).await?.pop())
}

/// Moves it on from the very state in which it was read. Returns whether nobody else did so first.
pub async fn change(
    tx: &mut Transaction,
    operation: &Operation,
    to: OperationStatus,
    note: Option<&str>,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let sent_at = operation.sent_at.map(|time| time.0);
    let update = sqlx::query(
        "UPDATE card_operations SET status = $2, note = $3, sent_at = $4 WHERE id = $1 AND status = $5 AND COALESCE(sent_at, 0) = $6",
    )
    .bind(operation.id)
    .bind(name_of(to)?)
    .bind(note)
    .bind(if to == OperationStatus::Sent { Some(now.0) } else { sent_at })
    .bind(name_of(operation.status)?)
    .bind(sent_at.unwrap_or(0));
    Ok(update.execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn flag(tx: &mut Transaction, id: i64, note: &str) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE card_operations SET status = 'review', note = $2 WHERE id = $1");
    update.bind(id).bind(note).execute(&mut **tx).await.map(drop)
}

/// Latest first.
pub async fn page(database: &Database, to_review: bool, paging: Paging) -> sqlx::Result<Page<Operation>> {
    let from = |select: Statement| select.sql(FROM).and_equal("o.status", to_review.then_some("review"));
    database.page(COLUMNS, from, "o.id DESC", paging).await
}
