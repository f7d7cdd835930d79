//! The `card_transactions` table.

use encan_rules::{ClientId, Timestamp};
use encan_settlement::{CardTransaction, Numbers, TransactionId};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, Row};

use super::{Scope, numbers};

fn read(row: &AnyRow) -> sqlx::Result<CardTransaction> {
    Ok(CardTransaction {
        id: TransactionId(row.try_get("id")?),
        reference: row.try_get("reference")?,
        numbers: numbers(row, "call_number", "transaction_number")?,
        capture: numbers(row, "capture_call_number", "capture_transaction_number")?,
        paid_award: row.try_get::<Option<i64>, _>("award_id")?.is_some(),
    })
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    transaction: &CardTransaction,
    now: Timestamp,
) -> sqlx::Result<TransactionId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO card_transactions (reference, created_at) VALUES ($1, $2) RETURNING id",
    );
    insert.bind(&transaction.reference).bind(now).fetch_one(connection).await.map(TransactionId)
}

pub(super) async fn update(
    connection: &mut AnyConnection,
    transaction: &CardTransaction,
) -> sqlx::Result<()> {
    let CardTransaction { id, numbers, capture, paid_award, .. } = transaction;
    sqlx::query(
        "UPDATE card_transactions SET call_number = $2, transaction_number = $3, capture_call_number = $4, \
         capture_transaction_number = $5, award_id = ( \
         SELECT w.id FROM card_attempts a JOIN awards w ON w.product_id = a.product_id AND w.client_id = a.client_id \
         WHERE a.reference = card_transactions.reference AND $6 = 1) WHERE id = $1",
    )
    .bind(id.0)
    .bind(numbers.map(|numbers| numbers.call))
    .bind(numbers.map(|numbers| numbers.transaction))
    .bind(capture.map(|numbers| numbers.call))
    .bind(capture.map(|numbers| numbers.transaction))
    .bind(i64::from(*paid_award))
    .execute(connection)
    .await
    .map(drop)
}

pub(super) async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<CardTransaction>> {
    let select = super::select(
        connection,
        "SELECT t.* FROM card_attempts a JOIN card_transactions t ON t.reference = a.reference",
    );
    scope
        .restrict(select, client)
        .sql(" ORDER BY t.id")
        .fetch_rows(connection)
        .await?
        .iter()
        .map(read)
        .collect()
}

/// Whether these numbers have served already, for any lot.
pub async fn knows(database: impl Executor<'_, Database = Any>, numbers: Numbers) -> sqlx::Result<bool> {
    let query =
        sqlx::query("SELECT id FROM card_transactions WHERE call_number = $1 AND transaction_number = $2");
    Ok(query.bind(numbers.call).bind(numbers.transaction).fetch_optional(database).await?.is_some())
}
