//! Moves every counter past the values that it gave out in the history which a restore loses.
//!
//! That history may be gone with its disk, and the same backup may be restored again. Only the clock
//! is sure to have moved on, so each counter is put where it could not have got to in the time.

use std::collections::BTreeMap;

use anyhow::ensure;
use encan_rules::{Event, Timestamp};
use encan_store::to_json;
use sqlx::{Connection, SqliteConnection};

/// Far more than a sale can take, and safe in JSON until the year 2250.
const VERSIONS_PER_MS: i64 = 1000;
const VERSION_GAP: i64 = 1_000_000;
/// JavaScript's last exact integer, less room for the bids to come.
const MAX_VERSION: i64 = (1 << 53) - 1_000_000_000_000;
/// People read and type ids, so they grow more slowly than versions. The gap covers bursts.
const MS_PER_ID: i64 = 100;
const ID_GAP: i64 = 1_000_000;
const MAX_CARD_CALL: i64 = i32::MAX as i64;

/// How far a store has counted.
#[derive(Default)]
pub struct Counters {
    version: i64,
    /// By table.
    ids: BTreeMap<String, i64>,
    card_call: i64,
    /// By seller.
    pub invoices: BTreeMap<i64, i64>,
}

impl Counters {
    pub async fn read(store: &mut SqliteConnection) -> sqlx::Result<Self> {
        let version = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM sales");
        // A table is in `sqlite_sequence` only from its first row on.
        let ids = sqlx::query_as(
            "SELECT name, COALESCE((SELECT seq FROM sqlite_sequence s WHERE s.name = t.name), 0) \
             FROM sqlite_schema t WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'",
        );
        let card_call = sqlx::query_scalar("SELECT last_number FROM card_calls");
        let invoices = sqlx::query_as("SELECT seller_id, MAX(sequence) FROM invoices GROUP BY seller_id");
        Ok(Self {
            version: version.fetch_one(&mut *store).await?,
            ids: ids.fetch_all(&mut *store).await?.into_iter().collect(),
            card_call: card_call.fetch_one(&mut *store).await?,
            invoices: invoices.fetch_all(&mut *store).await?.into_iter().collect(),
        })
    }
}

/// `reached` is how far the replaced store had got, if it can still tell. Invoice numbers are left
/// alone, as they must have no gap.
pub async fn raise(
    store: &mut SqliteConnection,
    reached: &Counters,
    taken_at: Timestamp,
    now: Timestamp,
) -> anyhow::Result<()> {
    let own = Counters::read(store).await?;
    let mut tx = store.begin().await?;

    // An entry of each ledger, so that every replay gives the same version.
    let version = (now.0 * VERSIONS_PER_MS).max(own.version.max(reached.version).saturating_add(VERSION_GAP));
    ensure!(
        version <= MAX_VERSION,
        "versions would be too large for browsers: is this machine's clock right?"
    );
    sqlx::query("INSERT INTO ledger (product_id, position, time, event) SELECT product_id, position + 1, $1, $2 FROM sales")
        .bind(now)
        .bind(to_json(&Event::Restored { version: version as u64 })?)
        .execute(&mut *tx)
        .await?;
    sqlx::query("UPDATE sales SET position = position + 1, version = $1")
        .bind(version)
        .execute(&mut *tx)
        .await?;

    // Ids live on in links, mailed tokens and bank transfers, which must not come to name something else.
    let skipped = ID_GAP + (now - taken_at).0.max(0) / MS_PER_ID;
    sqlx::query("DELETE FROM sqlite_sequence").execute(&mut *tx).await?;
    for (table, last) in &own.ids {
        let last = (last + skipped).max(reached.ids.get(table).copied().unwrap_or_default());
        let insert = sqlx::query("INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)");
        insert.bind(table).bind(last).execute(&mut *tx).await?;
    }

    let card_call = (own.card_call + skipped).max(reached.card_call) % MAX_CARD_CALL;
    sqlx::query("UPDATE card_calls SET last_number = $1").bind(card_call).execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}
