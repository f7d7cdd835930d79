//! Opens the database, checks that its commits are durable, and migrates it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions, install_default_drivers};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, ConnectOptions, Executor};
use tokio::sync::Semaphore;

use super::lineage::Witness;
use super::primary::{Siblings, check_is_primary};
use super::{Database, Dialect};
use crate::StorageSettings;

pub static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("../../../migrations/sqlite");
pub static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("../../../migrations/postgres");

/// Earlier versions can lose commits in WAL mode.
const MIN_SQLITE_VERSION: [u32; 3] = [3, 51, 3];
pub(super) const CONNECTION_WAIT: Duration = Duration::from_secs(5);
/// Also how long the first bid waits before it is told that PostgreSQL is down.
const SALES_CONNECTION_WAIT: Duration = Duration::from_secs(2);
const TRUSTED_IDLENESS: Duration = Duration::from_millis(200);

/// Bids rewrite the same few pages, which a log of 64 MB copies to the main file far less often.
const SQLITE_WRITER: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -32768; \
    PRAGMA wal_autocheckpoint = 16000";
const SQLITE_READER: &str = "PRAGMA query_only = ON; PRAGMA cache_size = -16384; PRAGMA temp_store = MEMORY";
const POSTGRES_SESSION: &str = "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '30s'";
/// The others wait for a lock longer than a frozen node can hold it.
const POSTGRES_SALES_SESSION: &str =
    "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '2s'";

pub const SQLITE_FILE: &str = "encan.sqlite";

/// `None` for a store on PostgreSQL.
pub fn sqlite_path(storage: &StorageSettings) -> anyhow::Result<Option<PathBuf>> {
    match storage.database_url.split_once(':') {
        None if storage.database_url.is_empty() => Ok(Some(storage.dir.join(SQLITE_FILE))),
        Some(("sqlite", path)) => {
            let path = path.trim_start_matches("//");
            Ok(Some(path.split_once('?').map_or(path, |(path, _)| path).into()))
        }
        Some(("postgres" | "postgresql", _)) => Ok(None),
        _ => bail!("the setting storage.database_url must be empty or start with postgres://"),
    }
}

/// The file that whoever opens a store locks first.
pub fn sqlite_gate(store: &Path) -> PathBuf {
    store.with_extension("lock")
}

impl Database {
    /// For commands that read a store: on a mistyped folder they would otherwise report on an empty one.
    pub async fn open_existing(storage: &StorageSettings) -> anyhow::Result<Self> {
        let exists = !storage.database_url.is_empty() || storage.dir.join(SQLITE_FILE).exists();
        ensure!(exists, "there is no store in {}; set storage.dir", storage.dir.display());
        Self::open(storage).await
    }

    pub async fn open(storage: &StorageSettings) -> anyhow::Result<Self> {
        install_default_drivers();
        if storage.database_url.is_empty() {
            storage.create_dir()?;
        }
        match sqlite_path(storage)? {
            Some(path) => open_sqlite(&path).await,
            None => open_postgres(&storage.database_url).await,
        }
    }
}

async fn open_sqlite(path: &Path) -> anyhow::Result<Database> {
    let context = || format!("cannot open {}", path.display());
    // SQLite's migrator takes no lock, and two commands may well start together.
    let lock = File::create(sqlite_gate(path)).with_context(context)?;
    let _lock = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock)).await??;

    let mut url = url::Url::from_file_path(std::path::absolute(path)?).ok().with_context(context)?;
    url.set_query(Some("mode=rwc"));
    let url = url.as_str().replacen("file:", "sqlite:", 1);
    let writers = connect(pool(1, SQLITE_WRITER), &url).await.with_context(context)?;

    let (version, journal, synchronous): (String, String, i64) = sqlx::query_as(
        "SELECT sqlite_version(), journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous",
    )
    .fetch_one(&writers)
    .await
    .with_context(context)?;
    ensure!(
        version.split('.').map(|part| part.parse().unwrap_or(0)).ge(MIN_SQLITE_VERSION),
        "SQLite {version} can lose commits; 3.51.3 or later is needed"
    );
    ensure!(journal == "wal" && synchronous == 2, "{} cannot be put in durable WAL mode", path.display());

    migrate(&SQLITE_MIGRATIONS, &writers).await?;
    Ok(Database {
        dialect: Dialect::Sqlite,
        readers: connect(pool(4, SQLITE_READER), &url).await.with_context(context)?,
        urgent_readers: pool(2, SQLITE_READER).connect_lazy_with(options(&url)?),
        sales_writers: writers.clone(),
        writers,
        write_turns: Some(Arc::new(Semaphore::new(1))),
        witness: Arc::default(),
    })
}

async fn open_postgres(url: &str) -> anyhow::Result<Database> {
    let context = "cannot connect to PostgreSQL at storage.database_url";
    // A lone connection names the cause of a failure, where a pool would only time out. It also has
    // no lock timeout, so it can wait for another node's migration.
    let mut connection =
        url.parse::<AnyConnectOptions>().context(context)?.connect().await.context(context)?;
    POSTGRES_MIGRATIONS.run_direct(None, &mut connection, false).await.map_err(explain)?;
    let synchronous: String =
        sqlx::query_scalar("SHOW synchronous_commit").fetch_one(&mut connection).await?;
    ensure!(
        synchronous != "off",
        "PostgreSQL has synchronous_commit off, so it could lose acknowledged bids"
    );

    let (witness, siblings) = (Arc::<Witness>::default(), Siblings::new());
    let remote = |connections, set_up| {
        pool(connections, set_up)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    connection.execute(set_up).await?;
                    siblings.admit(connection).await
                })
            })
            .before_acquire(|connection, state| {
                // PostgreSQL may have restarted or been demoted since. A connection in steady use is not worth the round trip.
                Box::pin(async move {
                    if state.idle_for > TRUSTED_IDLENESS {
                        check_is_primary(connection).await?;
                    }
                    Ok(true)
                })
            })
            .after_release(|connection, _| {
                Box::pin(async { check_is_primary(connection).await.map(|()| true) })
            })
    };
    let for_writing = |connections, set_up: &'static str| {
        let witness = witness.clone();
        remote(connections, set_up).after_connect(move |connection, _| {
            let witness = witness.clone();
            Box::pin(async move {
                connection.execute(set_up).await?;
                siblings.admit(connection).await?;
                witness.check(connection).await
            })
        })
    };
    // A spare connection, used while a dead one times out.
    let for_sales = for_writing(2, POSTGRES_SALES_SESSION).acquire_timeout(SALES_CONNECTION_WAIT);
    Ok(Database {
        dialect: Dialect::Postgres,
        readers: connect(remote(8, POSTGRES_SESSION), url).await.context(context)?,
        urgent_readers: remote(3, POSTGRES_SESSION).connect_lazy_with(options(url)?),
        writers: connect(for_writing(5, POSTGRES_SESSION), url).await.context(context)?,
        sales_writers: for_sales.connect_lazy_with(options(url)?),
        write_turns: None,
        witness,
    })
}

fn pool(connections: u32, set_up: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(CONNECTION_WAIT)
        .max_lifetime(None)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        })
}

fn options(url: &str) -> sqlx::Result<AnyConnectOptions> {
    Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
}

async fn connect(pool: AnyPoolOptions, url: &str) -> sqlx::Result<AnyPool> {
    pool.connect_with(options(url)?).await
}

async fn migrate(migrations: &Migrator, pool: &AnyPool) -> anyhow::Result<()> {
    migrations.run(pool).await.map_err(explain)
}

fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => {
            anyhow::anyhow!("this store was written by a newer release of Encan")
        }
        error => anyhow::Error::new(error).context("cannot migrate the database"),
    }
}
