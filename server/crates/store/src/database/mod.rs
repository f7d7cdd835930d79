//! The database, SQLite or PostgreSQL, behind one set of SQL.
//!
//! Only integers and text are portable, so cents, epoch milliseconds and flags are all `BIGINT`.

mod checkpoints;
mod connect;
mod containing;
pub mod lineage;
mod primary;
mod sql_builder;
mod transaction;

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{AnyPool, FromRow, Row};
use tokio::sync::Semaphore;

pub use self::checkpoints::Checkpoints;
use self::connect::CONNECTION_WAIT;
pub use self::connect::{POSTGRES_MIGRATIONS, SQLITE_FILE, SQLITE_MIGRATIONS, sqlite_gate, sqlite_path};
use self::lineage::Witness;
pub use self::sql_builder::{ROWS_PER_STATEMENT, SqlBuilder};
pub use self::transaction::Transaction;
use crate::{Page, Paging};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    pub fn of(connection: &sqlx::AnyConnection) -> Self {
        if connection.backend_name() == "SQLite" { Self::Sqlite } else { Self::Postgres }
    }

    /// Ends a `SELECT` that must lock its rows. A SQLite write transaction already locks them all.
    pub fn for_update(self) -> &'static str {
        match self {
            Self::Sqlite => "",
            Self::Postgres => " FOR NO KEY UPDATE",
        }
    }

    /// The same, passing over the rows that another transaction holds.
    pub fn skip_locked(self) -> &'static str {
        match self {
            Self::Sqlite => "",
            Self::Postgres => " FOR UPDATE SKIP LOCKED",
        }
    }
}

tokio::task_local! {
    static URGENT: ();
}

/// Runs what a bid or a close waits for. Its reads use connections that no other work can fill.
pub fn urgently<F: Future>(work: F) -> impl Future<Output = F::Output> {
    URGENT.scope((), work)
}

pub fn is_urgent() -> bool {
    URGENT.try_with(|()| ()).is_ok()
}

#[derive(Clone)]
pub struct Database {
    dialect: Dialect,
    readers: AnyPool,
    urgent_readers: AnyPool,
    /// On SQLite a single connection, so that writers queue in turn and never spin on the file's lock.
    writers: AnyPool,
    /// On PostgreSQL the engine's own, so that no other work can keep bids waiting for a connection.
    sales_writers: AnyPool,
    /// On SQLite other transactions wait here for the connection, so that a bid finds one at most ahead of it.
    write_turns: Option<Arc<Semaphore>>,
    witness: Arc<Witness>,
}

impl Database {
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn reader(&self) -> &AnyPool {
        if is_urgent() { &self.urgent_readers } else { &self.readers }
    }

    /// For a write of one statement.
    pub fn writer(&self) -> &AnyPool {
        &self.writers
    }

    /// Begins a write. On SQLite bids wait while it is open, so do nothing slow in it.
    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        let turn = match &self.write_turns {
            Some(turns) => {
                let turn = tokio::time::timeout(CONNECTION_WAIT, turns.clone().acquire_owned()).await;
                Some(turn.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)?)
            }
            None => None,
        };
        let mut tx = self.begin_on(&self.writers).await?;
        tx.turn = turn;
        Ok(tx)
    }

    /// For the engine's writer. PostgreSQL ends it if it stands idle, so a node that freezes holds no sale for long.
    pub async fn begin_for_sales(&self) -> sqlx::Result<Transaction> {
        self.begin_on(&self.sales_writers).await
    }

    async fn begin_on(&self, pool: &AnyPool) -> sqlx::Result<Transaction> {
        let begun = match self.dialect {
            Dialect::Sqlite => pool.begin_with("BEGIN IMMEDIATE").await,
            Dialect::Postgres => pool.begin().await,
        };
        let mut tx = Transaction::new(begun?, self.dialect);
        tx.witness = Some(self.witness.clone());
        Ok(tx)
    }

    /// Begins a read that sees the database as of one instant.
    pub async fn begin_snapshot(&self) -> sqlx::Result<Transaction> {
        let begun = match self.dialect {
            Dialect::Sqlite => self.readers.begin().await,
            Dialect::Postgres => {
                self.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await
            }
        };
        Ok(Transaction::new(begun?, self.dialect))
    }

    /// One page of `SELECT columns … ORDER BY order`, where `from` writes the `FROM` and the `WHERE`.
    pub async fn page<R>(
        &self,
        columns: &'static str,
        from: impl Fn(SqlBuilder) -> SqlBuilder,
        order: &'static str,
        paging: Paging,
    ) -> sqlx::Result<Page<R>>
    where
        R: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let select = from(SqlBuilder::new(self.dialect, "SELECT ").sql(columns));
        let rows = select.sql(" ORDER BY ").sql(order).page(paging).fetch_all(self.reader()).await?;
        Ok(paging.page(rows, self.count(from).await?))
    }

    pub async fn count(&self, from: impl FnOnce(SqlBuilder) -> SqlBuilder) -> sqlx::Result<usize> {
        let rows: Vec<(i64,)> =
            from(SqlBuilder::new(self.dialect, "SELECT COUNT(*)")).fetch_all(self.reader()).await?;
        Ok(rows.first().map_or(0, |(count,)| *count as usize))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.urgent_readers.close().await;
        self.writers.close().await;
        self.sales_writers.close().await;
    }
}

/// The text that stands for a plain enum's variant in a column: its name in JSON.
pub fn name_of(variant: impl Serialize) -> sqlx::Result<String> {
    match serde_json::to_value(variant) {
        Ok(Value::String(name)) => Ok(name),
        _ => Err(sqlx::Error::Encode("only a variant without fields has a name".into())),
    }
}

pub fn from_name<T: DeserializeOwned>(name: String) -> sqlx::Result<T> {
    serde_json::from_value(Value::String(name)).map_err(sqlx::Error::decode)
}

pub fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

pub fn from_json<T: DeserializeOwned>(column: &str) -> sqlx::Result<T> {
    serde_json::from_str(column).map_err(sqlx::Error::decode)
}

/// Reads a column that [`name_of`] wrote.
pub fn named<T: DeserializeOwned>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    from_name(row.try_get(column)?)
}

/// Gives up on a query whose link may have died without a word.
pub async fn within<T>(limit: Duration, query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(limit, query)
        .await
        .unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into())))
}
