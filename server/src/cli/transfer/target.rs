//! The PostgreSQL side of a transfer. All of it, the schema included, happens in one transaction.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use encan_store::POSTGRES_MIGRATIONS;
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Executor, PgConnection};

use crate::cli::maintenance::schema::{self, Table, quoted};

const CONNECTION_WAIT: Duration = Duration::from_secs(10);
/// PostgreSQL goes on listing a client for a moment after it has left.
const DEPARTURE_CHECKS: u32 = 20;

pub async fn connect(url: &str) -> anyhow::Result<PgConnection> {
    let context = "cannot connect to the database of --to";
    let options = url.parse::<PgConnectOptions>().context(context)?.disable_statement_logging();
    let connection = tokio::time::timeout(CONNECTION_WAIT, options.connect()).await;
    let mut connection = connection.context(context)?.context(context)?;
    connection
        .execute("SET lock_timeout = '10s'; SET statement_timeout = 0; SET synchronous_commit = on")
        .await?;
    Ok(connection)
}

/// Leaves the tables there, locked and without a row. Takes a blank database, or an unused store.
pub async fn prepare(target: &mut PgConnection, tables: &[Table]) -> anyhow::Result<()> {
    let present: Vec<String> = sqlx::query_scalar(
        "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1",
    )
    .fetch_all(&mut *target)
    .await?;
    if let Some(first) = present.first() {
        let is_store =
            ["_sqlx_migrations", "ledger"].iter().all(|name| present.iter().any(|table| table == name));
        ensure!(is_store, "the target database is not empty: it has a table {first}");
        ensure_alone(target).await?;
    }
    match POSTGRES_MIGRATIONS.run(&mut *target).await {
        Err(MigrateError::VersionMissing(_)) => {
            bail!("the target database was written by a newer release of Encan")
        }
        migrated => migrated.context("cannot create the tables")?,
    }

    let names = tables.iter().map(|table| quoted(&table.name)).collect::<Vec<_>>().join(", ");
    target.execute(AssertSqlSafe(format!("LOCK TABLE {names}"))).await?;
    for table in schema::empty_when_new().await? {
        let has_rows: bool = sqlx::query_scalar(table.any_row()).fetch_one(&mut *target).await?;
        ensure!(!has_rows, "the target database is not empty: it has rows in {}", table.name);
    }
    // The rows that every new store starts with give way to the source's.
    target.execute(AssertSqlSafe(format!("TRUNCATE {names}"))).await?;
    Ok(())
}

/// A server on it would go on with what it remembers of an empty store.
async fn ensure_alone(target: &mut PgConnection) -> anyhow::Result<()> {
    for _ in 0..DEPARTURE_CHECKS {
        target.execute("SELECT pg_stat_clear_snapshot()").await?;
        let others = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM pg_stat_activity \
             WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL",
        );
        if others.fetch_one(&mut *target).await? == 0 {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    bail!("the target database is being served, or has another client: stop that first")
}

/// `last_ids` are SQLite's counters by table, which also remember the rows that were deleted.
pub async fn finish(target: &mut PgConnection, last_ids: Vec<(String, i64)>) -> anyhow::Result<()> {
    for (table, last) in last_ids.into_iter().filter(|(_, last)| *last > 0) {
        let set = sqlx::query(
            "SELECT setval(pg_get_serial_sequence($1, attname), $2) FROM pg_attribute \
             WHERE attrelid = $1::regclass AND attidentity <> ''",
        );
        let sequences = set.bind(quoted(&table)).bind(last).fetch_all(&mut *target).await?;
        ensure!(sequences.len() == 1, "{table} has no identity column in PostgreSQL");
    }
    // The two databases' full-text indexes have nothing in common, so every lot is indexed anew.
    target
        .execute("INSERT INTO changed_products (product_id) SELECT id FROM products ORDER BY id DESC")
        .await?;
    // Until it has figures, the planner takes every table for a small one.
    target.execute("ANALYZE").await?;
    Ok(())
}
