//! The `store` table: whether its data is real, test or demo, which never mix, and when it was last served.

use encan_rules::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{Any, Executor};
use utoipa::ToSchema;

use crate::{Transaction, from_name, name_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum StoreKind {
    Real,
    Test,
    Demo,
}

pub async fn kind(database: impl Executor<'_, Database = Any>) -> sqlx::Result<StoreKind> {
    from_name(sqlx::query_scalar("SELECT kind FROM store").fetch_one(database).await?)
}

/// Reads the kind, and keeps others from changing it until the transaction ends.
pub async fn lock_kind(tx: &mut Transaction) -> sqlx::Result<StoreKind> {
    from_name(sqlx::query_scalar("UPDATE store SET kind = kind RETURNING kind").fetch_one(&mut **tx).await?)
}

pub async fn set_kind(tx: &mut Transaction, kind: StoreKind) -> sqlx::Result<()> {
    sqlx::query("UPDATE store SET kind = $1").bind(name_of(kind)?).execute(&mut **tx).await.map(drop)
}

/// Moves the heartbeat forward, never back, and gives the one before. Other nodes wait until the transaction ends.
pub async fn beat(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<Option<Timestamp>> {
    let lock = sqlx::query_scalar("UPDATE store SET heartbeat_at = heartbeat_at RETURNING heartbeat_at");
    let last: Option<i64> = lock.fetch_one(&mut **tx).await?;
    let latest = last.map_or(now.0, |last| last.max(now.0));
    sqlx::query("UPDATE store SET heartbeat_at = $1").bind(latest).execute(&mut **tx).await?;
    Ok(last.map(Timestamp))
}
