//! Removes the rows that are of no more use, from tables that would otherwise only grow.

use std::time::Duration;

use encan_rules::Millis;
use sqlx::AssertSqlSafe;

use crate::{Clock, Database, PeriodicTask};

/// Few enough that bids do not wait for their removal.
const ROWS_AT_ONCE: i64 = 500;

/// How long a table keeps some of its rows.
pub struct Retention {
    pub table: &'static str,
    /// A column that tells its rows apart.
    pub key: &'static str,
    /// An SQL condition, in which `$1` is the time that lies `kept_for` back.
    pub outdated: &'static str,
    pub kept_for: Millis,
}

pub struct Pruning {
    pub database: Database,
    pub clock: Clock,
    pub rules: &'static [Retention],
}

impl PeriodicTask for Pruning {
    const NAME: &str = "pruning";
    const PERIOD: Duration = Duration::from_secs(60);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        for Retention { table, key, outdated, kept_for } in self.rules {
            let limit = self.clock.now() - *kept_for;
            let some = format!("SELECT {key} FROM {table} WHERE {outdated} LIMIT {ROWS_AT_ONCE}");
            let delete = format!("DELETE FROM {table} WHERE ({outdated}) AND {key} IN ({some})");
            let query = |sql: &str| sqlx::query(AssertSqlSafe(sql.to_owned())).bind(limit);
            // A look first, so that an idle server never takes the writer from the bids.
            while query(&some).fetch_optional(self.database.reader()).await?.is_some() {
                query(&delete).execute(self.database.writer()).await?;
            }
        }
        Ok(())
    }
}
