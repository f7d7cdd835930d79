//! The `card_attempts` and `card_shares` tables.

use encan_rules::{ClientId, ProductId};
use encan_settlement::Attempt;
use encan_store::{Database, Page, Paging, SqlBuilder, from_json, name_of, named, to_json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::Scope;

/// For a reader that is about no lot in particular.
const WHOLE: &str = "a.*, a.amount AS share";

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
            share: row.try_get("share")?,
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

pub(super) async fn add_share(
    connection: &mut AnyConnection,
    product: ProductId,
    attempt: &Attempt,
) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO card_shares (reference, product_id, amount) VALUES ($1, $2, $3)");
    insert.bind(&attempt.reference).bind(product).bind(attempt.share).execute(connection).await.map(drop)
}

/// Every lot that an attempt is for, its own first.
pub async fn lots_of(database: &Database, row: &AttemptRow) -> sqlx::Result<Vec<ProductId>> {
    let query =
        sqlx::query_scalar("SELECT product_id FROM card_shares WHERE reference = $1 AND product_id <> $2");
    let others =
        query.bind(&row.attempt.reference).bind(row.scope.product).fetch_all(database.reader()).await?;
    Ok([vec![row.scope.product], others].concat())
}

/// Ends a query in which attempts go by `a` with its `WHERE`. A lot also has those in which it has a share.
pub(super) fn restrict(select: SqlBuilder, scope: Scope, client: Option<ClientId>) -> SqlBuilder {
    if scope.day.is_some() {
        return scope.restrict(select, client);
    }
    select
        .sql(" WHERE a.reference IN (SELECT reference FROM card_attempts WHERE sale_day_id IS NULL AND product_id = ")
        .bind(scope.product)
        .and_equal("client_id", client)
        .sql(" UNION ALL SELECT reference FROM card_shares WHERE product_id = ")
        .bind(scope.product)
        .sql(")")
        .and_equal("a.client_id", client)
}

pub(super) async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Attempt>> {
    let select = super::select(connection, "SELECT a.*, COALESCE((SELECT s.amount FROM card_shares s")
        .sql(" WHERE s.reference = a.reference AND s.product_id = ")
        .bind(scope.product)
        .sql("), a.amount) AS share FROM card_attempts a");
    let select = restrict(select, scope, client);
    let rows: Vec<AttemptRow> = select.sql(" ORDER BY created_at, reference").fetch_all(connection).await?;
    Ok(rows.into_iter().map(|row| row.attempt).collect())
}

pub async fn find(database: &Database, reference: &str) -> sqlx::Result<Option<AttemptRow>> {
    let select = SqlBuilder::new(database.dialect(), "SELECT ")
        .sql(WHOLE)
        .sql(" FROM card_attempts a WHERE reference = ");
    Ok(select.bind(reference.replace('\0', "")).fetch_all(database.reader()).await?.pop())
}

/// Latest first. `to_review` keeps those that wait for an administrator.
pub async fn page(database: &Database, to_review: bool, paging: Paging) -> sqlx::Result<Page<AttemptRow>> {
    let only = if to_review {
        " WHERE status = 'review' OR (status = 'accepted' AND unconfirmed <> '[]')"
    } else {
        ""
    };
    let from = |select: SqlBuilder| select.sql(" FROM card_attempts a").sql(only);
    database.page(WHOLE, from, "created_at DESC, reference", paging).await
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
