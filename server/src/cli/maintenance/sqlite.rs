//! A store's SQLite file, opened as it is: unlike the server, these commands must not migrate it.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use encan_store::sqlite_gate;
pub use encan_store::{SQLITE_FILE as FILE, sqlite_path as path};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor, SqliteConnection};

const SQLITE_BUSY: i32 = 5;

pub fn ensure_exists(path: &Path) -> anyhow::Result<()> {
    ensure!(path.is_file(), "there is no store at {}; set storage.dir", path.display());
    Ok(())
}

pub async fn connect(path: &Path) -> sqlx::Result<SqliteConnection> {
    let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
    options.busy_timeout(Duration::from_secs(1)).disable_statement_logging().connect().await
}

/// A store that no other process has open, or can open while this lives.
pub struct Hold {
    /// An error if the file is missing or damaged.
    pub connection: sqlx::Result<SqliteConnection>,
    /// Whoever opens a store waits for this lock first.
    pub gate: File,
}

impl Hold {
    pub async fn take(path: &Path) -> anyhow::Result<Self> {
        let gate = sqlite_gate(path);
        let gate = File::create(&gate).with_context(|| format!("cannot write {}", gate.display()))?;
        let in_use = "the store is being served, or another command is using it: stop that first";
        ensure!(gate.try_lock().is_ok(), in_use);

        // In WAL mode even an idle connection keeps a shared lock, which the system drops if it dies.
        let connection = async {
            let mut connection = connect(path).await?;
            connection.execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT").await?;
            Ok(connection)
        };
        let connection = connection.await;
        ensure!(!connection.as_ref().is_err_and(is_busy), in_use);
        Ok(Self { connection, gate })
    }
}

fn is_busy(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
    code.is_some_and(|code| code & 0xff == SQLITE_BUSY)
}
