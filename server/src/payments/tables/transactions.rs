//! The `card_transactions` and `card_payments` tables.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_settlement::{CardTransaction, Numbers, TransactionId};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, Row};

use super::{Scope, attempts, numbers};

fn read(row: &AnyRow) -> sqlx::Result<CardTransaction> {
    Ok(CardTransaction {
        id: TransactionId(row.try_get("id")?),
        reference: row.try_get("reference")?,
        numbers: numbers(row, "call_number", "transaction_number")?,
        capture: numbers(row, "capture_call_number", "capture_transaction_number")?,
        paid_award: row.try_get::<Option<i64>, _>("paid_product_id")?.is_some(),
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
    product: ProductId,
    transaction: &CardTransaction,
) -> sqlx::Result<()> {
    let CardTransaction { id, numbers, capture, paid_award, .. } = transaction;
    if *paid_award {
        let insert =
            "INSERT INTO card_payments (transaction_id, product_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sqlx::query(insert).bind(id.0).bind(product).execute(&mut *connection).await?;
    }
    sqlx::query(
        "UPDATE card_transactions SET call_number = $2, transaction_number = $3, capture_call_number = $4, \
         capture_transaction_number = $5 WHERE id = $1",
    )
    .bind(id.0)
    .bind(numbers.map(|numbers| numbers.call))
    .bind(numbers.map(|numbers| numbers.transaction))
    .bind(capture.map(|numbers| numbers.call))
    .bind(capture.map(|numbers| numbers.transaction))
    .execute(connection)
    .await
    .map(drop)
}

pub(super) async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<CardTransaction>> {
    let select =
        super::select(connection, "SELECT t.*, p.product_id AS paid_product_id FROM card_attempts a")
            .sql(" JOIN card_transactions t ON t.reference = a.reference")
            .sql(" LEFT JOIN card_payments p ON p.transaction_id = t.id AND p.product_id = ")
            .bind(scope.product);
    let select = attempts::restrict(select, scope, client).sql(" ORDER BY t.id");
    select.fetch_rows(connection).await?.iter().map(read).collect()
}

/// Whether these numbers have served already, for any lot.
pub async fn knows(database: impl Executor<'_, Database = Any>, numbers: Numbers) -> sqlx::Result<bool> {
    let query =
        sqlx::query("SELECT id FROM card_transactions WHERE call_number = $1 AND transaction_number = $2");
    Ok(query.bind(numbers.call).bind(numbers.transaction).fetch_optional(database).await?.is_some())
}
