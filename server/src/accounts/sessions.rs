//! The `sessions` table. A session is one login, and its tokens end with it.

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Database, Retention, Transaction};
use rand::Rng;
use sqlx::{Any, Executor};

use super::tokens::{Purpose, Tokens};

pub type SessionId = i64;

pub const RETENTION: Retention =
    Retention { table: "sessions", key: "id", outdated: "expires_at < $1", kept_for: Millis::ZERO };

pub async fn open(
    database: impl Executor<'_, Database = Any>,
    client: ClientId,
    until: Timestamp,
) -> sqlx::Result<SessionId> {
    // Random, so that an id is never used twice, even by a store that was restored from a backup.
    let id = rand::rng().random_range(1..1 << 53);
    sqlx::query("INSERT INTO sessions (id, client_id, expires_at) VALUES ($1, $2, $3)")
        .bind(id)
        .bind(client)
        .bind(until)
        .execute(database)
        .await?;
    Ok(id)
}

/// An access token that lasts as long as its session, for an account that cannot log in.
pub async fn open_for_fixture(
    tx: &mut Transaction,
    tokens: &Tokens,
    client: ClientId,
    until: Timestamp,
) -> anyhow::Result<String> {
    let session = open(&mut **tx, client, until).await?;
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
