//! `encan backup`

use std::collections::BTreeSet;
use std::fs::{self, DirBuilder, Permissions};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use encan_rules::wire::Date;
use encan_store::Clock;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::maintenance::manifest::{self, Manifest, SECRET, sync};
use super::maintenance::{archive, progress, schema, sqlite, uploads};
use crate::platform::files::Files;
use crate::platform::settings::Settings;

#[derive(clap::Args)]
pub struct Backup {
    /// A folder that is empty, or does not exist yet. With --recipient, a file that does not exist yet
    #[arg(value_name = "DIR")]
    destination: PathBuf,
    /// Write one file, encrypted to this age public key (age1…). It may be repeated
    #[arg(long = "recipient", value_name = "KEY", value_parser = archive::recipient)]
    recipients: Vec<archive::Recipient>,
}

impl Backup {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let destination = self.destination.display();
        let uploads = if self.recipients.is_empty() {
            Folder { dir: self.destination.clone() }.fill(settings).await?
        } else {
            ensure!(!self.destination.exists(), "{destination} exists: give each backup a file of its own");
            let scratch = archive::scratch_folder(&settings.storage)?;
            let uploads = Folder { dir: scratch.path().into() }.fill(settings).await?;
            let sealed = archive::seal(scratch.path(), &self.destination, &self.recipients);
            sealed.with_context(|| format!("cannot back up to {destination}")).map(|()| uploads)?
        };
        println!("Backed up the store and {uploads} uploads to {destination}");
        if !settings.auth.secret.is_empty() {
            println!("The secret is the setting auth.secret, so it is not in the backup.");
        }
        if settings.storage.encryption_secrets.first().is_some_and(|secret| !secret.is_empty()) {
            println!(
                "It can be served only with the setting storage.encryption_secrets, which is not in the backup."
            );
        }
        Ok(())
    }
}

struct Folder {
    dir: PathBuf,
}

impl Folder {
    /// Gives the number of uploads.
    async fn fill(self, settings: &Settings) -> anyhow::Result<usize> {
        let path = sqlite::path(&settings.storage)?.context(
            "this store is on PostgreSQL: back it up with pg_dump, and copy its uploads and its secret",
        )?;
        sqlite::ensure_exists(&path)?;
        let mut store =
            sqlite::connect(&path).await.with_context(|| format!("cannot open {}", path.display()))?;
        schema::version(&mut store).await?;
        let files = Files::open(&settings.storage)?;

        self.claim_dir()?;
        let written = self.write(store, &files, settings).await;
        if written.is_err() {
            self.empty_dir();
        }
        written.with_context(|| format!("cannot back up to {}", self.dir.display()))
    }

    fn claim_dir(&self) -> anyhow::Result<()> {
        let context = || format!("cannot write in {}", self.dir.display());
        let mut private = DirBuilder::new();
        private.mode(0o700).recursive(true).create(&self.dir).with_context(context)?;
        let is_empty = fs::read_dir(&self.dir).with_context(context)?.next().is_none();
        ensure!(is_empty, "{} is not empty: give each backup a folder of its own", self.dir.display());
        // Of two backups that start together, one fails here.
        private.recursive(false).create(self.dir.join(Files::FOLDER)).with_context(context)
    }

    /// So that a full disk gets its room back, and the command can be run again.
    fn empty_dir(&self) {
        for name in [manifest::FILE, sqlite::FILE, SECRET] {
            let _ = fs::remove_file(self.dir.join(name));
        }
        let _ = fs::remove_dir_all(self.dir.join(Files::FOLDER));
    }

    async fn write(
        &self,
        store: SqliteConnection,
        files: &Files,
        settings: &Settings,
    ) -> anyhow::Result<usize> {
        // Before the snapshot for the uploads that are deleted just after it, and again for those added.
        let copies = Files::in_folder(&self.dir.join(Files::FOLDER))?;
        let mut keys = BTreeSet::from_iter(uploads::copy_new(files, &copies).await?);
        let (taken_at, database) = (Date(Clock::default().now()), self.dir.join(sqlite::FILE));
        snapshot(store, &database).await?;
        keys.extend(uploads::copy_new(files, &copies).await?);

        let mut copy = sqlite::connect(&database).await?;
        let (version, missing) = (schema::version(&mut copy).await?, missing(&mut copy, &keys).await?);
        copy.close().await?;

        let mut paths: Vec<_> = keys.iter().map(|key| format!("{}/{key}", Files::FOLDER)).collect();
        paths.push(sqlite::FILE.to_owned());
        let secret = settings.storage.dir.join(SECRET);
        if settings.auth.secret.is_empty() && secret.exists() {
            fs::copy(&secret, self.dir.join(SECRET)).context("cannot copy the secret")?;
            sync(&self.dir.join(SECRET))?;
            paths.push(SECRET.to_owned());
        }
        Manifest::write(&self.dir, paths, version, taken_at)?;

        if let Some(first) = missing.first() {
            eprintln!(
                "Warning: {} uploads that the store names were not there, such as {first}",
                missing.len()
            );
        }
        Ok(keys.len())
    }
}

/// One read transaction, which in WAL mode holds up no writer.
async fn snapshot(mut store: SqliteConnection, to: &Path) -> anyhow::Result<()> {
    let _spinner = progress::spinner("Copying the database");
    // Made here, so that it is never readable by others.
    fs::File::create_new(to)?.set_permissions(Permissions::from_mode(0o600))?;
    let to = std::path::absolute(to)?;
    let name = to.to_str().context("the folder's name is not valid UTF-8")?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut store).await?;
    store.close().await?;
    Ok(sync(&to)?)
}

/// The files that rows name and that are not among `keys`.
async fn missing(copy: &mut SqliteConnection, keys: &BTreeSet<String>) -> anyhow::Result<Vec<String>> {
    let mut named: Vec<String> = Vec::new();
    for table in schema::tables(copy).await? {
        if table.columns.iter().any(|column| column == "file_key") {
            let table = schema::quoted(&table.name);
            let select = format!("SELECT DISTINCT file_key FROM {table} WHERE file_key IS NOT NULL");
            named.extend(sqlx::query_scalar::<_, String>(AssertSqlSafe(select)).fetch_all(&mut *copy).await?);
        }
    }
    named.retain(|name| {
        // A picture's key is a pattern, with a file for each `{size}`.
        let stem = name.split_once('{').map_or(name.as_str(), |(stem, _)| stem);
        !keys.range(stem.to_owned()..).next().is_some_and(|key| key.starts_with(stem))
    });
    Ok(named)
}
