//! The `answers` table.

use encan_rules::{Millis, Timestamp};
use encan_store::{Database, Retention, Transaction};

const LIFETIME: Millis = Millis::days(1);
pub const RETENTION: Retention =
    Retention { table: "answers", key: "id", outdated: "created_at <= $1", kept_for: LIFETIME };

pub async fn find(database: &Database, id: &str, now: Timestamp) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar("SELECT sealed FROM answers WHERE id = $1 AND created_at > $2");
    query.bind(id).bind(now - LIFETIME).fetch_optional(database.reader()).await
}

/// Returns false if there is one that has not expired. It waits for a transaction that is writing one.
pub async fn insert(tx: &mut Transaction, id: &str, sealed: &str, now: Timestamp) -> sqlx::Result<bool> {
    let upsert = sqlx::query(
        "INSERT INTO answers (id, sealed, created_at) VALUES ($1, $2, $3) ON CONFLICT (id) \
         DO UPDATE SET sealed = excluded.sealed, created_at = excluded.created_at WHERE answers.created_at <= $4",
    );
    let done = upsert.bind(id).bind(sealed).bind(now).bind(now - LIFETIME).execute(&mut **tx).await?;
    Ok(done.rows_affected() > 0)
}
