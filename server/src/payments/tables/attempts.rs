//! The `card_attempts` table.

use encan_rules::ClientId;
use encan_settlement::Attempt;
use encan_store::{Database, Page, Paging, SqlBuilder, from_json, name_of, named, to_json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::Scope;

pub struct AttemptRow {
    pub scope: Scope,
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
        Ok(Self { scope: Scope::of_row(row)?, attempt })
    }
}

pub(super) async fn save(
    connection: &mut AnyConnection,
    scope: Scope,
    attempt: &Attempt,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO card_attempts (reference, purpose, product_id, client_id, amount, status, note, unconfirmed, created_at, sale_day_id) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (reference) \
         DO UPDATE SET status = excluded.status, note = excluded.note, unconfirmed = excluded.unconfirmed",
    )
    .bind(&attempt.reference)
    .bind(name_of(attempt.purpose)?)
    .bind(scope.product)
    .bind(attempt.client)
    .bind(attempt.amount)
    .bind(name_of(attempt.status)?)
    .bind(&attempt.note)
    .bind(to_json(&attempt.unconfirmed)?)
    .bind(attempt.created_at)
    .bind(scope.day)
    .execute(connection)
    .await
    .map(drop)
}

pub(super) async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Attempt>> {
    let select = scope.restrict(super::select(connection, "SELECT * FROM card_attempts a"), client);
    let rows: Vec<AttemptRow> = select.sql(" ORDER BY created_at, reference").fetch_all(connection).await?;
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

/// Whether one may yet become a deposit for this day.
pub async fn any_open_for_day(connection: &mut AnyConnection, day: i64) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT reference FROM card_attempts WHERE sale_day_id = $1 AND status IN ('open', 'pending', 'review') LIMIT 1",
    );
    Ok(query.bind(day).fetch_optional(connection).await?.is_some())
}
