//! The `second_factors` table. A client's rows change only under his account's lock.

use encan_rules::wire::Date;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Transaction, name_of, named};
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use super::FactorKind;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SecondFactor {
    pub id: i64,
    pub kind: FactorKind,
    name: String,
    creation_date: Date,
    #[schema(required)]
    last_use_date: Option<Date>,
    #[serde(skip)]
    pub client: ClientId,
    #[serde(skip)]
    pub digest: String,
    #[serde(skip)]
    pub content: String,
}

pub struct NewFactor {
    pub kind: FactorKind,
    pub digest: String,
    pub content: String,
    pub last_proof: Timestamp,
}

impl FromRow<'_, AnyRow> for SecondFactor {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            kind: named(row, "kind")?,
            name: row.try_get("name")?,
            creation_date: row.try_get("created_at")?,
            last_use_date: row.try_get("used_at")?,
            client: row.try_get("client_id")?,
            digest: row.try_get("digest")?,
            content: row.try_get("content")?,
        })
    }
}

/// Oldest first.
pub async fn of_client(
    database: impl Executor<'_, Database = Any>,
    client: ClientId,
) -> sqlx::Result<Vec<SecondFactor>> {
    sqlx::query_as("SELECT * FROM second_factors WHERE client_id = $1 ORDER BY id")
        .bind(client)
        .fetch_all(database)
        .await
}

pub async fn find_passkey(
    database: impl Executor<'_, Database = Any>,
    digest: &str,
) -> sqlx::Result<Option<SecondFactor>> {
    let query = sqlx::query_as("SELECT * FROM second_factors WHERE digest = $1 AND kind = 'passkey'");
    query.bind(digest).fetch_optional(database).await
}

/// Returns false if an account has it already.
pub async fn insert(
    tx: &mut Transaction,
    client: ClientId,
    name: &str,
    factor: NewFactor,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let insert = sqlx::query(
        "INSERT INTO second_factors (client_id, kind, name, digest, content, last_proof, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (digest) DO NOTHING",
    );
    let insert =
        insert.bind(client).bind(name_of(factor.kind)?).bind(name).bind(factor.digest).bind(factor.content);
    Ok(insert.bind(factor.last_proof).bind(now).execute(&mut **tx).await?.rows_affected() > 0)
}

/// Returns false if it is gone, or has answered this proof or a later one already.
pub async fn note_use(
    tx: &mut Transaction,
    id: i64,
    content: &str,
    proof: Timestamp,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE second_factors SET content = $2, last_proof = $3, used_at = $4 WHERE id = $1 AND last_proof < $3",
    );
    Ok(update.bind(id).bind(content).bind(proof).bind(now).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM second_factors WHERE id = $1").bind(id).execute(&mut **tx).await.map(drop)
}

pub async fn remove_all(
    tx: &mut Transaction,
    client: ClientId,
    only: Option<FactorKind>,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM second_factors WHERE client_id = $1 AND kind = COALESCE($2, kind)");
    delete.bind(client).bind(only.map(name_of).transpose()?).execute(&mut **tx).await.map(drop)
}
