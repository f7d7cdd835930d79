//! Copies SQLite's log into its main file in the background.
//!
//! Left alone, SQLite does so inside whichever commit fills the log, and that bid waits for it. It still does when
//! commits never pause, but then finds little left to copy.

use std::time::Duration;

use super::Database;
use crate::PeriodicTask;

/// Fewer are not worth two more writes to the disk.
const PAGES: i64 = 500;

/// Only for SQLite.
pub struct Checkpoints(pub Database);

impl PeriodicTask for Checkpoints {
    const NAME: &str = "copying SQLite's log";
    const PERIOD: Duration = Duration::from_secs(1);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let look = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)");
        let (_, logged, copied): (i64, i64, i64) = look.fetch_one(self.0.reader()).await?;
        if logged - copied >= PAGES {
            // This kind takes no lock that a writer needs.
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(self.0.reader()).await?;
        }
        Ok(())
    }
}
