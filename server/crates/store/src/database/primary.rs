//! Keeps a node's connections off a PostgreSQL that is no longer the primary.

use std::time::Duration;

use sqlx::{AnyConnection, Executor, Row};

use super::within;

/// A connection that stays silent this long, as after its query was given up, is thrown away.
const ANSWER_WAIT: Duration = Duration::from_secs(2);
/// A transaction that began before the demotion may wait there for a lock, or for a standby that is gone.
const END_SIBLINGS: &str = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity \
    WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()";

/// Marks the connections of one node, so that each can find the others.
#[derive(Clone, Copy)]
pub struct Siblings(u64);

impl Siblings {
    pub fn new() -> Self {
        Self(rand::random())
    }

    /// It keeps the name that the operator may have given in the database's address.
    pub async fn admit(self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let name = sqlx::query(
            "SELECT set_config('application_name', TRIM(LEFT(current_setting('application_name'), 40) || $1), FALSE)",
        );
        name.bind(format!(" encan-{:016x}", self.0)).execute(&mut *connection).await?;
        check_is_primary(connection).await
    }
}

/// A former primary still answers reads, with what may no longer be true: that a lot or a session does not exist.
/// The first connection to find one ends all of this node's others there.
pub async fn check_is_primary(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let row = within(ANSWER_WAIT, connection.fetch_one("SHOW transaction_read_only")).await?;
    if row.try_get::<&str, _>(0)? == "off" {
        return Ok(());
    }
    within(ANSWER_WAIT, connection.execute(END_SIBLINGS)).await?;
    Err(sqlx::Error::Io(std::io::Error::other("this PostgreSQL is read-only")))
}
