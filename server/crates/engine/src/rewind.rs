//! What the sales need when the store has gone back in time. No engine runs on the store meanwhile.

use anyhow::ensure;
use encan_rules::{Event, HoldCause, Timestamp};
use encan_store::{Transaction, name_of, to_json};

/// Far more than a sale can take, and safe in JSON until the year 2250.
const VERSIONS_PER_MS: i64 = 1000;
const VERSION_GAP: i64 = 1_000_000;
/// JavaScript's last exact integer, less room for the bids to come.
const MAX_VERSION: i64 = (1 << 53) - 1_000_000_000_000;

/// Holds the sales whose end is past, since they may have been won in the history that was lost. Gives how many.
pub async fn hold_ended_sales(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<u64> {
    let cause = HoldCause::Restore;
    let entries = sqlx::query(
        "INSERT INTO ledger (product_id, position, time, event) SELECT product_id, position + 1, $1, $2 \
         FROM sales WHERE due_at IS NOT NULL AND end_at <= $1 AND held_for IS NULL",
    );
    entries.bind(now).bind(to_json(&Event::Held { cause })?).execute(&mut **tx).await?;
    let rows = sqlx::query(
        "UPDATE sales SET position = position + 1, version = version + 1, held_for = $2 \
         WHERE due_at IS NOT NULL AND end_at <= $1 AND held_for IS NULL",
    );
    Ok(rows.bind(now).bind(name_of(cause)?).execute(&mut **tx).await?.rows_affected())
}

pub async fn highest_version(tx: &mut Transaction) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM sales").fetch_one(&mut **tx).await
}

/// Moves every sale's version above any that a page has seen, of which `reached` is the highest known. Only the
/// clock is sure to have moved on, so it sets the new version.
pub async fn raise_versions(tx: &mut Transaction, reached: i64, now: Timestamp) -> anyhow::Result<()> {
    let known = highest_version(tx).await?.max(reached);
    let version = (now.0 * VERSIONS_PER_MS).max(known.saturating_add(VERSION_GAP));
    ensure!(
        version <= MAX_VERSION,
        "versions would be too large for browsers: is this machine's clock right?"
    );
    // An entry of each ledger, so that every replay gives the same version.
    let entries = sqlx::query(
        "INSERT INTO ledger (product_id, position, time, event) SELECT product_id, position + 1, $1, $2 FROM sales",
    );
    entries.bind(now).bind(to_json(&Event::Restored { version: version as u64 })?).execute(&mut **tx).await?;
    sqlx::query("UPDATE sales SET position = position + 1, version = $1")
        .bind(version)
        .execute(&mut **tx)
        .await?;
    Ok(())
}
