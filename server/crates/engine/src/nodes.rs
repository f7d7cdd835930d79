//! The `nodes` table: the servers that take bids, and up to when each vouches for its service.

use encan_rules::Timestamp;
use encan_store::Transaction;
use sqlx::FromRow;

#[derive(Clone, FromRow)]
pub struct Node {
    /// Drawn at each start.
    pub id: i64,
    /// The same after a restart, and for no two servers that run together.
    pub place: String,
    pub served_until: Timestamp,
    pub beat_at: Timestamp,
}

pub async fn others(tx: &mut Transaction, own_id: i64) -> sqlx::Result<Vec<Node>> {
    sqlx::query_as("SELECT * FROM nodes WHERE id <> $1").bind(own_id).fetch_all(&mut **tx).await
}

pub async fn save(tx: &mut Transaction, node: &Node) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO nodes (id, place, served_until, beat_at) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (id) DO UPDATE SET served_until = excluded.served_until, beat_at = excluded.beat_at",
    );
    let upsert = upsert.bind(node.id).bind(&node.place).bind(node.served_until).bind(node.beat_at);
    upsert.execute(&mut **tx).await.map(drop)
}

pub async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(id).execute(&mut **tx).await.map(drop)
}
