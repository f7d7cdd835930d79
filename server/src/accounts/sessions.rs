//! The `sessions` table. A session is one login, and its tokens end with it.

use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Database, Retention, Transaction};
use rand::Rng;
use serde::Serialize;
use sqlx::{Any, Executor, FromRow};
use utoipa::ToSchema;

use super::attempts::Source;
use super::tokens::{Purpose, Tokens};

pub type SessionId = i64;

pub const RETENTION: Retention =
    Retention { table: "sessions", key: "id", outdated: "expires_at < $1", kept_for: Millis::ZERO };

#[derive(Serialize, ToSchema, FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    #[schema(value_type = i64)]
    pub id: SessionId,
    /// These four are null for a session that no login of this release opened.
    #[schema(required)]
    creation_date: Option<Date>,
    /// To within six hours.
    #[schema(required)]
    last_seen_date: Option<Date>,
    #[schema(required)]
    address: Option<String>,
    #[schema(required)]
    user_agent: Option<String>,
    #[sqlx(skip)]
    pub is_current: bool,
}

pub async fn open(
    tx: &mut Transaction,
    client: ClientId,
    source: Option<&Source>,
    now: Timestamp,
    until: Timestamp,
) -> sqlx::Result<SessionId> {
    // Random, so that an id is never used twice, even by a store that was restored from a backup.
    let id = rand::rng().random_range(1..1 << 53);
    let insert = sqlx::query(
        "INSERT INTO sessions (id, client_id, expires_at, created_at, seen_at, confirmed_at, address, user_agent) \
         VALUES ($1, $2, $3, $4, $4, $4, $5, $6)",
    );
    let insert = insert.bind(id).bind(client).bind(until).bind(now);
    let insert = insert.bind(source.map(|source| source.address.ip().to_string()));
    insert.bind(source.and_then(|source| source.user_agent.clone())).execute(&mut **tx).await.map(|_| id)
}

/// The 200 that were seen last.
pub async fn of_client(database: &Database, client: ClientId, now: Timestamp) -> sqlx::Result<Vec<Session>> {
    let query = sqlx::query_as(
        "SELECT id, created_at AS creation_date, seen_at AS last_seen_date, address, user_agent FROM sessions \
         WHERE client_id = $1 AND revoked_at IS NULL AND expires_at > $2 ORDER BY COALESCE(seen_at, 0) DESC, id LIMIT 200",
    );
    query.bind(client).bind(now).fetch_all(database.reader()).await
}

pub async fn was_seen_since(database: &Database, session: SessionId, since: Timestamp) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT id FROM sessions WHERE id = $1 AND seen_at >= $2");
    Ok(query.bind(session).bind(since).fetch_optional(database.reader()).await?.is_some())
}

pub async fn note_seen(tx: &mut Transaction, session: SessionId, now: Timestamp) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE sessions SET seen_at = $2 WHERE id = $1");
    update.bind(session).bind(now).execute(&mut **tx).await.map(drop)
}

pub async fn was_confirmed_since(
    database: impl Executor<'_, Database = Any>,
    session: SessionId,
    since: Timestamp,
) -> sqlx::Result<bool> {
    let query =
        sqlx::query("SELECT id FROM sessions WHERE id = $1 AND confirmed_at >= $2 AND revoked_at IS NULL");
    Ok(query.bind(session).bind(since).fetch_optional(database).await?.is_some())
}

pub async fn confirm(tx: &mut Transaction, session: SessionId, now: Timestamp) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE sessions SET confirmed_at = $2, seen_at = $2 WHERE id = $1");
    update.bind(session).bind(now).execute(&mut **tx).await.map(drop)
}

/// For an account that is deleted, whose sessions' rows stay until they would have expired.
pub async fn forget_origins(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE sessions SET address = NULL, user_agent = NULL WHERE client_id = $1");
    update.bind(client).execute(&mut **tx).await.map(drop)
}

/// An access token that lasts as long as its session, for an account that cannot log in.
pub async fn open_for_fixture(
    tx: &mut Transaction,
    tokens: &Tokens,
    client: ClientId,
    now: Timestamp,
    until: Timestamp,
) -> anyhow::Result<String> {
    let session = open(tx, client, None, now, until).await?;
    Ok(tokens.issue(client, Purpose::Access(session), until)?.token)
}

/// `None` unless the session exists and is not revoked.
pub async fn owner(database: &Database, session: SessionId) -> sqlx::Result<Option<ClientId>> {
    let query = sqlx::query_scalar("SELECT client_id FROM sessions WHERE id = $1 AND revoked_at IS NULL");
    query.bind(session).fetch_optional(database.reader()).await
}

pub async fn revoke(tx: &mut Transaction, session: SessionId, now: Timestamp) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE sessions SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL");
    query.bind(session).bind(now).execute(&mut **tx).await.map(drop)
}

pub async fn revoke_all(
    tx: &mut Transaction,
    client: ClientId,
    but: Option<SessionId>,
    now: Timestamp,
) -> sqlx::Result<Vec<SessionId>> {
    sqlx::query_scalar(
        "UPDATE sessions SET revoked_at = $3 WHERE client_id = $1 AND id <> $2 AND revoked_at IS NULL RETURNING id",
    )
    .bind(client)
    .bind(but.unwrap_or_default())
    .bind(now)
    .fetch_all(&mut **tx)
    .await
}

pub async fn revoked_since(
    database: &Database,
    since: Timestamp,
) -> sqlx::Result<Vec<(ClientId, SessionId)>> {
    let query = sqlx::query_as("SELECT client_id, id FROM sessions WHERE revoked_at >= $1");
    query.bind(since).fetch_all(database.reader()).await
}

/// For a store that went back in time, in which sessions that had ended would work again.
pub async fn end_all_sessions(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE sessions SET revoked_at = $1 WHERE revoked_at IS NULL");
    query.bind(now).execute(&mut **tx).await.map(drop)
}
