//! `encan restore`

mod counters;
mod swap;
mod warnings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ArgAction;
use encan_engine::audit;
use encan_rules::{Millis, Timestamp};
use encan_store::{Clock, Database, StorageSettings};
use sqlx::{Connection, SqliteConnection};

use self::counters::Counters;
use super::maintenance::manifest::{Manifest, SECRET};
use super::maintenance::sqlite::{self, Hold};
use super::maintenance::{archive, progress, schema, uploads};
use crate::platform::files::Files;
use crate::platform::settings::Settings;
use crate::rewind::Rewind;

/// How far two machines' clocks may disagree.
const CLOCK_SLACK: Millis = Millis::seconds(60);

#[derive(clap::Args)]
pub struct Restore {
    /// A folder that `encan backup` wrote, or with --identity its encrypted file
    dir: PathBuf,
    /// The file of the age private key to which the backup was encrypted
    #[arg(long, value_name = "FILE")]
    identity: Option<PathBuf>,
    /// Replace a store that has data. Its database is kept beside the new one
    #[arg(long)]
    force: bool,
    /// End every session and API key, as those that were ended after the backup would otherwise work again
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, num_args = 0..=1, require_equals = true)]
    #[arg(default_value_t = true, default_missing_value = "true")]
    log_out: bool,
}

impl Restore {
    pub async fn run(mut self, settings: &Settings) -> anyhow::Result<()> {
        let storage = &settings.storage;
        let path = sqlite::path(storage)?
            .context("this store is on PostgreSQL: restore the backup to SQLite, then use encan transfer")?;
        let scratch = self.identity.as_ref().map(|_| archive::scratch_folder(storage)).transpose()?;
        if let Some((identity, scratch)) = self.identity.as_ref().zip(scratch.as_ref()) {
            archive::open(&self.dir, identity, scratch.path())?;
            self.dir = scratch.path().into();
        }
        ensure!(
            !self.dir.is_file(),
            "{} is a file: an encrypted backup needs --identity",
            self.dir.display()
        );
        let manifest = Manifest::read_and_verify(&self.dir)?;
        let (taken_at, now) = (manifest.taken_at.0, Clock::default().now());
        ensure!(now + CLOCK_SLACK >= taken_at, "the backup is dated in the future: set this machine's clock");
        let is_itself = fs::canonicalize(storage.create_dir()?)? == fs::canonicalize(&self.dir)?;
        ensure!(!is_itself, "storage.dir is the backup's own folder: restore it to another");

        let Hold { connection, gate: _gate } = Hold::take(&path).await?;
        let mut old = connection.ok();
        // One that cannot be read may hold anything.
        let has_data = match &mut old {
            Some(old) => has_data(old).await.unwrap_or(true),
            None => path.exists(),
        };
        ensure!(
            self.force || !has_data,
            "the store at {} has data: add --force to replace it",
            path.display()
        );
        let mut replaced = Counters::default();
        if let Some(mut old) = old {
            replaced = Counters::read(&mut old).await.unwrap_or_default();
            // This folds its log into its file. If that fails, the log is set aside with it.
            let _ = old.close().await;
        }

        let unchanged = "nothing was restored";
        let stage = swap::Stage::beside(&path).context(unchanged)?;
        let warnings = self.prepare(stage.dir(), &replaced, taken_at).await.context(unchanged)?;
        // No row names them until the database is in place, so a failure here changes nothing that shows.
        let keys = manifest.upload_keys();
        let (from, to) = (self.dir.join(Files::FOLDER), Files::open(storage)?);
        if !keys.is_empty() {
            let copied =
                uploads::copy(&Files::in_folder(&from)?, &to, keys.clone()).await.context(unchanged)?;
            ensure!(copied.len() == keys.len(), "{unchanged}: uploads vanished from the backup meanwhile");
        }
        let secret = manifest.has(SECRET).then(|| self.dir.join(SECRET));
        let kept = stage.install(secret.as_deref(), &storage.dir.join(SECRET), has_data)?;

        let date = chrono::DateTime::from_timestamp(taken_at.0 / 1000, 0).unwrap_or_default();
        println!("Restored the store as it was on {date}, with {} uploads", keys.len());
        if let Some(kept) = kept {
            println!("The database that it replaces is in {}", kept.display());
        }
        for warning in warnings {
            println!("Warning: {warning}");
        }
        Ok(())
    }

    /// Makes in `stage` the database that will be served, and gives what the operator must look into.
    async fn prepare(
        &self,
        stage: &Path,
        replaced: &Counters,
        taken_at: Timestamp,
    ) -> anyhow::Result<Vec<String>> {
        let _spinner = progress::spinner("Preparing the database");
        let path = stage.join(sqlite::FILE);
        swap::copy_privately(&self.dir.join(sqlite::FILE), &path).context("cannot copy the database")?;

        let mut store = sqlite::connect(&path).await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut store).await?;
        ensure!(verdict == "ok", "the backup's database is damaged: {}", verdict.replace('\n', " "));
        store.close().await?;

        // Opening it migrates a backup of an earlier release.
        let database = Database::open(&StorageSettings { dir: stage.into(), ..Default::default() }).await?;
        let rewind = Rewind {
            to: taken_at,
            now: Clock::default().now(),
            reached: &replaced.reached,
            ends_sessions: self.log_out,
        };
        let rewound = async {
            let (report, mut tx) = (audit::run(&database).await?, database.begin().await?);
            let aftermath = rewind.apply(&mut tx).await?;
            tx.commit().await?;
            anyhow::Ok((report, aftermath))
        };
        let rewound = rewound.await;
        database.close().await;
        let ((report, aftermath), mut store) = (rewound?, sqlite::connect(&path).await?);
        let warnings = warnings::list(&mut store, replaced, &report, aftermath, self.log_out).await?;
        // The file is about to move without its log.
        let checkpoint = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)");
        ensure!(
            checkpoint.fetch_one(&mut store).await? == 0,
            "another process has opened {}",
            path.display()
        );
        store.close().await?;
        Ok(warnings)
    }
}

async fn has_data(store: &mut SqliteConnection) -> anyhow::Result<bool> {
    schema::version(store).await?;
    for table in schema::empty_when_new().await? {
        if sqlx::query_scalar(table.any_row()).fetch_one(&mut *store).await? {
            return Ok(true);
        }
    }
    Ok(false)
}
