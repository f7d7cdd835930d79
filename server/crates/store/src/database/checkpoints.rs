//! Copies SQLite's log into its main file in the background.
//!
//! Left alone, SQLite does so inside whichever commit fills the log, and that bid waits for it. It still does when
//! commits never pause, but then finds little left to copy.
//!
//! Once the whole log is copied, SQLite writes it again from its start, which costs half as much as making it longer.

use std::time::Duration;

use super::Database;
use crate::PeriodicTask;

/// Fewer are not worth two more writes to the disk.
const PAGES: i64 = 500;
/// Each pass copies what was committed during the one before, and is shorter.
const PASSES: usize = 4;

/// Only for SQLite.
pub struct Checkpoints(pub Database);

impl PeriodicTask for Checkpoints {
    const NAME: &str = "copying SQLite's log";
    const PERIOD: Duration = Duration::from_secs(1);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        for least in std::iter::once(PAGES).chain([1; PASSES - 1]) {
            let look = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)");
            let (_, logged, copied): (i64, i64, i64) = look.fetch_one(self.0.reader()).await?;
            if logged - copied < least {
                break;
            }
            // This kind takes no lock that a writer needs.
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(self.0.reader()).await?;
        }
        Ok(())
    }
}
