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

/// Gives the store's sealed key, which is `new` if it had none. Others wait until the transaction ends.
pub async fn lock_data_key(tx: &mut Transaction, new: &str) -> sqlx::Result<String> {
    let lock = sqlx::query_scalar("UPDATE store SET data_key = COALESCE(data_key, $1) RETURNING data_key");
    lock.bind(new).fetch_one(&mut **tx).await
}

pub async fn set_data_key(tx: &mut Transaction, sealed: &str) -> sqlx::Result<()> {
    sqlx::query("UPDATE store SET data_key = $1").bind(sealed).execute(&mut **tx).await.map(drop)
}

/// The same for the sealed key that signs Web Push messages.
pub async fn lock_web_push_key(tx: &mut Transaction, new: &str) -> sqlx::Result<String> {
    let lock = sqlx::query_scalar(
        "UPDATE store SET web_push_key = COALESCE(web_push_key, $1) RETURNING web_push_key",
    );
    lock.bind(new).fetch_one(&mut **tx).await
}

/// What the heartbeat keeps for all nodes.
pub struct Pulse {
    /// The last beat of any node.
    pub beat_at: Option<Timestamp>,
    /// The start and the end of the outage for which sales may still have to be extended.
    pub outage: Option<(Timestamp, Timestamp)>,
}

/// Other nodes wait until the transaction ends.
pub async fn lock_pulse(tx: &mut Transaction) -> sqlx::Result<Pulse> {
    let lock = sqlx::query_as("UPDATE store SET kind = kind RETURNING heartbeat_at, outage_from, outage_to");
    let (beat_at, from, to): (_, Option<_>, _) = lock.fetch_one(&mut **tx).await?;
    Ok(Pulse { beat_at, outage: from.zip(to) })
}

pub async fn set_pulse(tx: &mut Transaction, Pulse { beat_at, outage }: Pulse) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE store SET heartbeat_at = $1, outage_from = $2, outage_to = $3");
    let (from, to) = outage.unzip();
    update.bind(beat_at).bind(from).bind(to).execute(&mut **tx).await.map(drop)
}
