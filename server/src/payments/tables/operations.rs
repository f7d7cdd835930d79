//! The `card_operations` table.

use encan_rules::{ClientId, ProductId};
use encan_settlement::{Operation, OperationId, TransactionId};
use encan_store::{Database, Page, Paging, SqlBuilder, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::{Scope, attempts};

const COLUMNS: &str =
    "o.*, t.reference, t.transaction_number, COALESCE(o.product_id, a.product_id) AS lot_id, a.client_id";
const FROM: &str = " FROM card_operations o JOIN card_transactions t ON t.id = o.transaction_id \
    JOIN card_attempts a ON a.reference = t.reference WHERE TRUE";

/// An operation, with what names it in the provider's back office and whom it is for.
pub struct OperationRow {
    pub operation: Operation,
    pub reference: String,
    pub transaction_number: Option<i64>,
    pub product: ProductId,
    pub client: ClientId,
}

fn read(row: &AnyRow) -> sqlx::Result<Operation> {
    Ok(Operation {
        id: OperationId(row.try_get("id")?),
        transaction: TransactionId(row.try_get("transaction_id")?),
        kind: named(row, "kind")?,
        amount: row.try_get("amount")?,
        status: named(row, "status")?,
        sent_at: row.try_get("sent_at")?,
        note: row.try_get("note")?,
        created_at: row.try_get("created_at")?,
    })
}

impl FromRow<'_, AnyRow> for OperationRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            operation: read(row)?,
            reference: row.try_get("reference")?,
            transaction_number: row.try_get("transaction_number")?,
            product: row.try_get("lot_id")?,
            client: row.try_get("client_id")?,
        })
    }
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    product: ProductId,
    operation: &Operation,
) -> sqlx::Result<OperationId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO card_operations (transaction_id, kind, amount, status, created_at, product_id) \
         VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
    );
    let insert = insert.bind(operation.transaction.0).bind(name_of(operation.kind)?).bind(operation.amount);
    insert
        .bind(name_of(operation.status)?)
        .bind(operation.created_at)
        .bind(product)
        .fetch_one(connection)
        .await
        .map(OperationId)
}

pub(super) async fn update(connection: &mut AnyConnection, operation: &Operation) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE card_operations SET status = $2, note = $3, sent_at = $4 WHERE id = $1");
    let update = update.bind(operation.id.0).bind(name_of(operation.status)?).bind(&operation.note);
    update.bind(operation.sent_at).execute(connection).await.map(drop)
}

pub(super) async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Operation>> {
    let select = super::select(
        connection,
        "SELECT o.* FROM card_attempts a JOIN card_transactions t ON t.reference = a.reference",
    )
    .sql(" JOIN card_operations o ON o.transaction_id = t.id");
    attempts::restrict(select, scope, client)
        .sql(" AND (o.product_id IS NULL OR o.product_id = ")
        .bind(scope.product)
        .sql(") ORDER BY o.id")
        .fetch_rows(connection)
        .await?
        .iter()
        .map(read)
        .collect()
}

pub async fn find(database: &Database, id: OperationId) -> sqlx::Result<Option<OperationRow>> {
    let select = SqlBuilder::new(database.dialect(), "SELECT ").sql(COLUMNS).sql(FROM);
    Ok(select.and_equal("o.id", Some(id.0)).fetch_all(database.reader()).await?.pop())
}

/// Latest first. `to_review` keeps those that wait for an administrator, as a refund that has failed does.
pub async fn page(database: &Database, to_review: bool, paging: Paging) -> sqlx::Result<Page<OperationRow>> {
    let only = if to_review {
        " AND o.status IN ('review', 'failed') AND (o.status = 'review' OR o.kind = 'refund')"
    } else {
        ""
    };
    database.page(COLUMNS, |select: SqlBuilder| select.sql(FROM).sql(only), "o.id DESC", paging).await
}

/// For a store that went back in time: the captures and refunds that were waiting may have been made since, so an
/// administrator must look at each. Gives how many.
pub async fn hold_waiting(connection: &mut AnyConnection) -> sqlx::Result<u64> {
    let update = "UPDATE card_operations SET status = 'review', note = 'store_rewound' WHERE status IN ('due', 'sent')";
    Ok(sqlx::query(update).execute(connection).await?.rows_affected())
}
