//! A store's tables, as SQLite describes them, so that a new one needs no change here.

use anyhow::{Context, ensure};
use encan_store::SQLITE_MIGRATIONS;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

pub struct Table {
    pub name: String,
    pub columns: Vec<String>,
    parents: Vec<String>,
}

/// The last migration that this release knows.
pub fn current_version() -> i64 {
    SQLITE_MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or_default()
}

/// The store's last migration. Refuses one that this release does not know.
pub async fn version(store: &mut SqliteConnection) -> anyhow::Result<i64> {
    let query = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    let version = query.fetch_one(store).await.context("the store is damaged, or is not Encan's")?;
    ensure!(version <= current_version(), "this store was written by a newer release of Encan");
    Ok(version)
}

/// Each comes after those that it refers to. The full-text index and the list of migrations are left out.
pub async fn tables(store: &mut SqliteConnection) -> anyhow::Result<Vec<Table>> {
    let names: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' \
         AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations' ORDER BY name",
    )
    .fetch_all(&mut *store)
    .await?;
    let mut waiting = Vec::new();
    for name in names {
        let columns = sqlx::query_scalar("SELECT name FROM pragma_table_info($1) ORDER BY cid");
        let parents =
            sqlx::query_scalar(r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#);
        waiting.push(Table {
            columns: columns.bind(&name).fetch_all(&mut *store).await?,
            parents: parents.bind(&name).fetch_all(&mut *store).await?,
            name,
        });
    }
    let mut ordered: Vec<Table> = Vec::new();
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting.iter().position(|table| table.parents.iter().all(is_placed));
        ordered.push(waiting.remove(next.context("the store's tables refer to each other in a circle")?));
    }
    Ok(ordered)
}

/// The tables in which a new store has no row. A store is empty while they all stay so.
pub async fn empty_when_new() -> anyhow::Result<Vec<Table>> {
    let mut new = SqliteConnection::connect("sqlite::memory:").await?;
    SQLITE_MIGRATIONS.run(&mut new).await?;
    let mut empty = Vec::new();
    for table in tables(&mut new).await? {
        // Serving a store is enough to fill these.
        let holds_data = !["nodes", "commit_marks", "signing_keys"].contains(&table.name.as_str());
        if holds_data && sqlx::query_scalar::<_, i64>(table.count()).fetch_one(&mut new).await? == 0 {
            empty.push(table);
        }
    }
    Ok(empty)
}

impl Table {
    pub fn count(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", quoted(&self.name)))
    }

    pub fn any_row(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT EXISTS (SELECT 1 FROM {})", quoted(&self.name)))
    }
}

/// An identifier, for either database.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
