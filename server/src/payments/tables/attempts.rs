//! The `card_attempts` table.

use encan_rules::{ClientId, ProductId};
use encan_settlement::Attempt;
use encan_store::{Database, Page, Paging, SqlBuilder, from_json, name_of, named, to_json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

pub struct AttemptRow {
    pub product: ProductId,
    pub attempt: Attempt,
}

impl FromRow<'_, AnyRow> for AttemptRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let attempt = Attempt {
            reference: row.try_get("reference")?,
            client: row.try_get("client_id")?,
            purpose: named(row, "purpose")?,
            amount: row.try_get("amount")?,
            status: named(row, "status")?,
            note: row.try_get("note")?,
            unconfirmed: from_json(&row.try_get::<String, _>("unconfirmed")?)?,
            created_at: row.try_get("created_at")?,
        };
        Ok(Self { product: row.try_get("product_id")?, attempt })
    }
}

pub(super) async fn save(
    connection: &mut AnyConnection,
    product: ProductId,
    attempt: &Attempt,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO card_attempts (reference, purpose, product_id, client_id, amount, status, note, unconfirmed, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (reference) \
         DO UPDATE SET status = excluded.status, note = excluded.note, unconfirmed = excluded.unconfirmed",
    )
    .bind(&attempt.reference)
    .bind(name_of(attempt.purpose)?)
    .bind(product)
    .bind(attempt.client)
    .bind(attempt.amount)
    .bind(name_of(attempt.status)?)
    .bind(&attempt.note)
    .bind(to_json(&attempt.unconfirmed)?)
    .bind(attempt.created_at)
    .execute(connection)
    .await
    .map(drop)
}

pub(super) async fn of_lot(
    connection: &mut AnyConnection,
    product: ProductId,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Attempt>> {
    let query = sqlx::query_as(
        "SELECT * FROM card_attempts WHERE product_id = $1 AND client_id = COALESCE($2, client_id) \
         ORDER BY created_at, reference",
    );
    let rows: Vec<AttemptRow> = query.bind(product).bind(client).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|row| row.attempt).collect())
}

pub async fn find(database: &Database, reference: &str) -> sqlx::Result<Option<AttemptRow>> {
    let query = sqlx::query_as("SELECT * FROM card_attempts WHERE reference = $1");
    query.bind(reference.replace('\0', "")).fetch_optional(database.reader()).await
}

/// Latest first. `to_review` keeps those that wait for an administrator.
pub async fn page(database: &Database, to_review: bool, paging: Paging) -> sqlx::Result<Page<AttemptRow>> {
    let only = if to_review {
        " WHERE status = 'review' OR (status = 'accepted' AND unconfirmed <> '[]')"
    } else {
        ""
    };
    let from = |select: SqlBuilder| select.sql(" FROM card_attempts").sql(only);
    database.page("*", from, "created_at DESC, reference", paging).await
}

/// Whether his card may have been debited for nothing that is recorded, or a refund to it is owed.
pub async fn any_open(database: &Database, client: ClientId) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT reference FROM card_attempts a WHERE client_id = $1 AND (status IN ('pending', 'review') OR EXISTS ( \
         SELECT 1 FROM card_transactions t JOIN card_operations o ON o.transaction_id = t.id \
         WHERE t.reference = a.reference AND o.kind = 'refund' AND o.status <> 'done'))",
    );
    Ok(query.bind(client).fetch_optional(database.reader()).await?.is_some())
}
