//! What a store needs when it has gone back in time, so that nothing of the lost history is done or given out twice.
//!
//! That history may be gone with its disk, and the same backup may be restored again. Only the clock is sure to
//! have moved on, so each counter is put where it could not have got to in the time.

use std::collections::BTreeMap;
use std::path::Path;

use encan_engine::rewind::{hold_ended_sales, raise_versions};
use encan_rules::Timestamp;
use encan_store::lineage::{Joining, Watch};
use encan_store::{Clock, Database, Dialect, Transaction, store_row};

use crate::accounts::{api_keys, end_all_sessions};
use crate::payments::{hold_card_operations, skip_card_calls, start_invoice_series};

/// People read and type ids, so they grow more slowly than versions. The gap covers bursts.
const MS_PER_ID: i64 = 100;
const ID_GAP: i64 = 1_000_000;

/// How far the lost history had counted, where that is known.
#[derive(Default)]
pub struct Reached {
    pub version: i64,
    /// By table.
    pub ids: BTreeMap<String, i64>,
    pub card_call: i64,
}

pub struct Rewind<'a> {
    /// The time to which the store went back.
    pub to: Timestamp,
    pub now: Timestamp,
    pub reached: &'a Reached,
    pub ends_sessions: bool,
}

/// What is left for an administrator.
pub struct Aftermath {
    pub held_sales: u64,
    pub held_card_operations: u64,
    pub invoice_series: String,
}

impl Rewind<'_> {
    pub async fn apply(&self, tx: &mut Transaction) -> anyhow::Result<Aftermath> {
        let held_sales = hold_ended_sales(tx, self.now).await?;
        raise_versions(tx, self.reached.version, self.now).await?;
        let skipped = ID_GAP + (self.now - self.to).0.max(0) / MS_PER_ID;
        self.skip_ids(tx, skipped).await?;
        skip_card_calls(tx, skipped, self.reached.card_call).await?;
        if self.ends_sessions {
            end_all_sessions(tx, self.now).await?;
            api_keys::revoke_all(tx).await?;
        }
        Ok(Aftermath {
            held_sales,
            held_card_operations: hold_card_operations(tx).await?,
            invoice_series: start_invoice_series(tx, self.now).await?,
        })
    }

    /// Ids live on in links, mailed tokens and bank transfers, which must not come to name something else.
    async fn skip_ids(&self, tx: &mut Transaction, skipped: i64) -> sqlx::Result<()> {
        if tx.dialect() == Dialect::Postgres {
            let skip = sqlx::query(
                "SELECT setval(CAST(format('%I.%I', schemaname, sequencename) AS regclass), COALESCE(last_value, 0) + $1) \
                 FROM pg_sequences WHERE schemaname = current_schema()",
            );
            return skip.bind(skipped).execute(&mut **tx).await.map(drop);
        }
        let own: Vec<(String, i64)> = sqlx::query_as(SQLITE_LAST_IDS).fetch_all(&mut **tx).await?;
        sqlx::query("DELETE FROM sqlite_sequence").execute(&mut **tx).await?;
        for (table, last) in own {
            let last = (last + skipped).max(self.reached.ids.get(&table).copied().unwrap_or_default());
            let insert = sqlx::query("INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)");
            insert.bind(table).bind(last).execute(&mut **tx).await?;
        }
        Ok(())
    }
}

/// Each table's name and last id. A table is in `sqlite_sequence` only from its first row on.
pub const SQLITE_LAST_IDS: &str = "SELECT name, COALESCE((SELECT seq FROM sqlite_sequence s WHERE s.name = t.name), 0) \
    FROM sqlite_schema t WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'";

/// Deals with a PostgreSQL store that has gone back, and gives the watch for the next time. A SQLite store goes back
/// only through `encan restore`.
pub async fn join_store(
    database: &Database,
    data_folder: &Path,
    clock: &Clock,
) -> anyhow::Result<Option<Watch>> {
    if database.dialect() == Dialect::Sqlite {
        return Ok(None);
    }
    let mut joining = Joining::begin(database, data_folder).await?;
    let now = clock.now();
    if joining.went_back {
        let to = store_row::lock_pulse(&mut joining.tx).await?.beat_at.unwrap_or(now);
        let rewind = Rewind { to, now, reached: &Reached::default(), ends_sessions: true };
        let Aftermath { held_sales, held_card_operations, invoice_series } =
            rewind.apply(&mut joining.tx).await?;
        tracing::error!(
            to = %to.to_utc(),
            held_sales,
            held_card_operations,
            invoice_series,
            "the store has gone back in time; every session and API key is ended, and an administrator must look at what is held"
        );
    }
    joining.finish(now).await.map(Some)
}
