//! The `answers` table.

use encan_rules::{Millis, Timestamp};
use encan_store::{Database, Transaction};

const LIFETIME: Millis = Millis::days(1);
/// Few enough that bids do not wait for their deletion.
const REMOVED_AT_ONCE: i64 = 500;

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

pub async fn remove_expired(database: &Database, now: Timestamp) -> sqlx::Result<()> {
    // A look first, so that an idle server never takes the writer from the bids.
    let any = || sqlx::query("SELECT id FROM answers WHERE created_at <= $1 LIMIT 1").bind(now - LIFETIME);
    while any().fetch_optional(database.reader()).await?.is_some() {
        let delete = sqlx::query(
            "DELETE FROM answers WHERE created_at <= $1 AND id IN (SELECT id FROM answers WHERE created_at <= $1 LIMIT $2)",
        );
        delete.bind(now - LIFETIME).bind(REMOVED_AT_ONCE).execute(database.writer()).await?;
    }
    Ok(())
}
