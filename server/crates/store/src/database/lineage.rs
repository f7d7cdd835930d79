//! Notices that a PostgreSQL store has gone back in time, as after a dump is loaded or a lagging standby is promoted.
//!
//! A dump shows in the `lineage` row, which another transaction has then written. Any other loss needs a witness:
//! each node numbers its commits, remembers the last in its data folder, and checks that the store still has it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use encan_rules::Timestamp;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, FromRow};
use tokio::sync::watch;

use super::{Database, Transaction};
use crate::PeriodicTask;

/// In the data folder.
const FILE: &str = "last-commit.json";

/// The last commit that a node saw confirmed.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Sighting {
    store_id: i64,
    rewound_at: i64,
    node: i64,
    mark: i64,
}

#[derive(FromRow)]
struct Findings {
    store_id: Option<i64>,
    rewound_at: i64,
    is_from_dump: bool,
    has_mark: bool,
}

async fn examine(connection: &mut AnyConnection, seen: Sighting) -> sqlx::Result<Findings> {
    let query = sqlx::query_as(
        "SELECT store_id, rewound_at, COALESCE(written_by <> CAST(xmin AS TEXT), FALSE) AS is_from_dump, \
         $2 = 0 OR EXISTS (SELECT 1 FROM commit_marks WHERE node = $1 AND number >= $2) AS has_mark FROM lineage",
    );
    query.bind(seen.node).bind(seen.mark).fetch_one(connection).await
}

/// Does nothing until its node has joined the store.
#[derive(Default)]
pub(super) struct Witness {
    seen: Mutex<Option<Sighting>>,
    marks: AtomicI64,
    went_back: watch::Sender<bool>,
}

impl Witness {
    /// Numbers the transaction's commit.
    pub async fn mark(&self, connection: &mut AnyConnection) -> sqlx::Result<i64> {
        let Some(Sighting { node, .. }) = *self.seen.lock() else { return Ok(0) };
        let number = self.marks.fetch_add(1, Ordering::Relaxed) + 1;
        let insert = sqlx::query("INSERT INTO commit_marks (node, number) VALUES ($1, $2)");
        insert.bind(node).bind(number).execute(connection).await.map(|_| number)
    }

    pub fn confirm(&self, mark: i64) {
        if let Some(seen) = &mut *self.seen.lock() {
            seen.mark = seen.mark.max(mark);
        }
    }

    /// Fails unless the store has all that this node remembers. Ask only the primary, as a standby may merely lag.
    pub async fn check(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let Some(seen) = *self.seen.lock() else { return Ok(()) };
        let found = examine(connection, seen).await?;
        let is_same = (found.store_id, found.rewound_at) == (Some(seen.store_id), seen.rewound_at);
        if !is_same || found.is_from_dump || !found.has_mark {
            self.went_back.send_replace(true);
        }
        if *self.went_back.borrow() {
            Err(sqlx::Error::Io(std::io::Error::other("the store has gone back in time")))
        } else {
            Ok(())
        }
    }
}

/// A node that is about to serve a PostgreSQL store. Other starting nodes wait until it has joined.
pub struct Joining {
    pub tx: Transaction,
    /// If so, `tx` must deal with that before [`Self::finish`].
    pub went_back: bool,
    found: Findings,
    watch: Watch,
}

impl Joining {
    pub async fn begin(database: &Database, data_folder: &Path) -> anyhow::Result<Self> {
        let watch = Watch { database: database.clone(), file: data_folder.join(FILE) };
        // A file that a crash cut short witnesses nothing.
        let seen = std::fs::read(&watch.file).ok().and_then(|file| serde_json::from_slice(&file).ok());
        let seen: Sighting = seen.unwrap_or_default();
        let mut tx = database.begin().await?;
        sqlx::raw_sql("SET LOCAL lock_timeout = 0; SELECT 1 FROM lineage FOR UPDATE")
            .execute(&mut *tx)
            .await?;
        let found = examine(&mut tx, seen).await?;
        // A later `rewound_at` means that another node has dealt with the loss.
        let lost_commits = found.store_id == Some(seen.store_id)
            && (found.rewound_at < seen.rewound_at || found.rewound_at == seen.rewound_at && !found.has_mark);
        Ok(Self { tx, went_back: found.is_from_dump || lost_commits, found, watch })
    }

    /// Commits, and gives the task that goes on watching.
    pub async fn finish(self, now: Timestamp) -> anyhow::Result<Watch> {
        let Self { mut tx, went_back, found, watch } = self;
        let seen = Sighting {
            store_id: found.store_id.unwrap_or_else(rand::random),
            rewound_at: if went_back { now.0 } else { found.rewound_at },
            node: rand::random(),
            mark: 0,
        };
        let seal = sqlx::query(
            "UPDATE lineage SET store_id = $1, rewound_at = $2, written_by = CAST(txid_current() % 4294967296 AS TEXT)",
        );
        seal.bind(seen.store_id).bind(seen.rewound_at).execute(&mut *tx).await?;
        tx.commit().await?;
        *watch.database.witness.seen.lock() = Some(seen);
        Ok(watch)
    }
}

/// Each new connection is checked. This also checks the old ones, and keeps the last commit on disk.
#[derive(Clone)]
pub struct Watch {
    database: Database,
    file: PathBuf,
}

impl Watch {
    /// Waits until the store has gone back, after which nothing that this node remembers can be trusted.
    pub async fn went_back(&self) {
        let _ = self.database.witness.went_back.subscribe().wait_for(|went_back| *went_back).await;
    }

    pub async fn save(&self) -> anyhow::Result<()> {
        let Some(seen) = self.database.witness.seen.lock().filter(|seen| seen.mark > 0) else {
            return Ok(());
        };
        let aside = self.file.with_extension(seen.node.to_string());
        tokio::fs::write(&aside, serde_json::to_vec(&seen)?).await?;
        Ok(tokio::fs::rename(aside, &self.file).await?)
    }
}

impl PeriodicTask for Watch {
    const NAME: &str = "watch on the store's history";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let saved = self.save().await;
        let (witness, mut connection) = (&self.database.witness, self.database.writers.acquire().await?);
        witness.check(&mut connection).await?;
        let Sighting { node, mark, .. } = witness.seen.lock().unwrap_or_default();
        let prune = sqlx::query("DELETE FROM commit_marks WHERE node = $1 AND number < $2");
        prune.bind(node).bind(mark).execute(&mut *connection).await?;
        saved
    }
}
