//! The `api_keys` table.

use encan_rules::wire::Date;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, Transaction, from_json, to_json};
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use crate::accounts::roles::Scope;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Staff, clients};
use crate::platform::secret;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApiKey {
    pub id: i64,
    pub name: String,
    pub scopes: Vec<Scope>,
    /// The key's last four.
    last_characters: String,
    /// It is revoked when this person is no longer a manager.
    created_by: ClientId,
    creation_date: Date,
    /// To within an hour.
    #[schema(required)]
    pub last_use_date: Option<Date>,
    #[serde(skip)]
    pub client: ClientId,
    #[serde(skip)]
    pub seller: SellerId,
}

impl FromRow<'_, AnyRow> for ApiKey {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            scopes: from_json(&row.try_get::<String, _>("scopes")?)?,
            last_characters: row.try_get("last_characters")?,
            created_by: row.try_get("created_by")?,
            creation_date: row.try_get("created_at")?,
            last_use_date: row.try_get("used_at")?,
            client: row.try_get("client_id")?,
            seller: row.try_get("seller_id")?,
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    creator: &Staff,
    (name, scopes): (&str, &[Scope]),
    key: &str,
    now: Timestamp,
) -> sqlx::Result<ApiKey> {
    let client = clients::insert_for_key(tx, creator.seller, name, now).await?;
    let insert = sqlx::query_as(
        "INSERT INTO api_keys (client_id, seller_id, name, scopes, digest, last_characters, created_by, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *",
    );
    let insert = insert.bind(client).bind(creator.seller).bind(name).bind(to_json(&scopes)?);
    let insert = insert.bind(secret::digest(key)).bind(&key[key.len() - 4..]);
    insert.bind(creator.account.id).bind(now).fetch_one(&mut **tx).await
}

pub async fn find(database: &Database, digest: &str) -> sqlx::Result<Option<ApiKey>> {
    sqlx::query_as("SELECT * FROM api_keys WHERE digest = $1")
        .bind(digest)
        .fetch_optional(database.reader())
        .await
}

/// Oldest first.
pub async fn of_seller(
    database: impl Executor<'_, Database = Any>,
    seller: SellerId,
) -> sqlx::Result<Vec<ApiKey>> {
    sqlx::query_as("SELECT * FROM api_keys WHERE seller_id = $1 ORDER BY id")
        .bind(seller)
        .fetch_all(database)
        .await
}

pub async fn note_use(database: &Database, id: i64, now: Timestamp) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE api_keys SET used_at = $2 WHERE id = $1");
    update.bind(id).bind(now).execute(database.writer()).await.map(drop)
}

pub async fn remove(tx: &mut Transaction, seller: SellerId, id: i64) -> sqlx::Result<Option<ApiKey>> {
    let delete = sqlx::query_as("DELETE FROM api_keys WHERE seller_id = $1 AND id = $2 RETURNING *");
    delete.bind(seller).bind(id).fetch_optional(&mut **tx).await
}

pub async fn remove_made_by(tx: &mut Transaction, creator: ClientId) -> sqlx::Result<Vec<ApiKey>> {
    sqlx::query_as("DELETE FROM api_keys WHERE created_by = $1 RETURNING *")
        .bind(creator)
        .fetch_all(&mut **tx)
        .await
}

/// For a store that went back in time, in which keys that were revoked since would work again.
pub async fn remove_all(tx: &mut Transaction) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM api_keys").execute(&mut **tx).await.map(drop)
}
