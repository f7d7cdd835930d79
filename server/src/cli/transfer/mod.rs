//! `encan transfer`

mod rows;
mod target;

use anyhow::{Context, ensure};
use encan_store::StorageSettings;
use sqlx::{Connection, SqliteConnection};

use super::maintenance::sqlite::{self, Hold};
use super::maintenance::{progress, schema, uploads};
use crate::platform::files::Files;
use crate::platform::settings::Settings;

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Transfer {
    /// An empty PostgreSQL database, as postgres://user:password@host/database
    #[arg(long, value_name = "URL")]
    to: Option<String>,
    /// Copy the data folder's uploads to storage.files_url. Alone, it is safe while serving
    #[arg(long)]
    files: bool,
}

impl Transfer {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let storage = &settings.storage;
        let Some(url) = &self.to else { return copy_uploads(storage).await };
        ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "--to must start with postgres://"
        );
        let path = sqlite::path(storage)?.context(
            "storage.database_url already names PostgreSQL: leave it empty until the transfer is done",
        )?;
        sqlite::ensure_exists(&path)?;
        let Hold { connection, gate: _gate } = Hold::take(&path).await?;
        let mut source = connection.with_context(|| format!("cannot open {}", path.display()))?;
        ensure!(
            schema::version(&mut source).await? == schema::current_version(),
            "this store is of an earlier release: run encan audit, which migrates it, and try again"
        );

        if self.files {
            copy_uploads(storage).await?;
        }
        let (tables, rows) = copy_database(&mut source, url).await?;
        let _ = source.close().await;
        println!("Transferred {rows} rows of {tables} tables. The SQLite store is unchanged.");
        println!("Now set storage.database_url. The server rebuilds the search index when it starts.");
        if settings.auth.secret.is_empty() {
            println!("Keep {}: it still holds the secret.", storage.dir.display());
        }
        Ok(())
    }
}

/// Gives the numbers of tables and of rows.
async fn copy_database(source: &mut SqliteConnection, url: &str) -> anyhow::Result<(usize, i64)> {
    let tables = schema::tables(source).await?;
    let mut counts: Vec<i64> = Vec::new();
    for table in &tables {
        counts.push(sqlx::query_scalar(table.count()).fetch_one(&mut *source).await?);
    }
    let total = counts.iter().sum();

    let mut target = target::connect(url).await?;
    let mut tx = target.begin().await?;
    let bar = progress::bar("Copying the rows", total as u64);
    let copy = async {
        target::prepare(&mut tx, &tables).await?;
        for (table, expected) in tables.iter().zip(counts) {
            let name = &table.name;
            rows::copy(source, &mut tx, table, &bar).await.with_context(|| format!("cannot copy {name}"))?;
            let found: i64 = sqlx::query_scalar(table.count()).fetch_one(&mut *tx).await?;
            ensure!(found == expected, "{name} has {expected} rows, but {found} arrived");
        }
        let last_ids = sqlx::query_as("SELECT name, seq FROM sqlite_sequence").fetch_all(source).await?;
        target::finish(&mut tx, last_ids).await
    };
    copy.await.context("nothing was transferred")?;
    tx.commit().await.context("PostgreSQL did not confirm the transfer; it has all of it or nothing")?;
    let _ = target.close().await;
    Ok((tables.len(), total))
}

async fn copy_uploads(storage: &StorageSettings) -> anyhow::Result<()> {
    ensure!(!storage.files_url.is_empty(), "--files needs the setting storage.files_url");
    let folder = storage.dir.join(Files::FOLDER);
    ensure!(folder.is_dir(), "there are no uploads at {}; set storage.dir", folder.display());
    let copied = uploads::copy_new(&Files::in_folder(&folder)?, &Files::open(storage)?).await?;
    println!("Copied {} uploads to {}", copied.len(), storage.files_url);
    Ok(())
}
