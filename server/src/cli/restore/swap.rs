//! Puts a database that was prepared aside in the store's place.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;

use crate::cli::maintenance::manifest::{SECRET, sync};
use crate::cli::maintenance::sqlite;

/// A folder on the database's own file system, so that one rename makes the change.
pub struct Stage {
    dir: TempDir,
    database: PathBuf,
    home: PathBuf,
}

impl Stage {
    pub fn beside(database: &Path) -> io::Result<Self> {
        let database = std::path::absolute(database)?;
        let home = database.parent().unwrap_or(&database).to_owned();
        Ok(Self { dir: private_dir("restoring-", &home)?, database, home })
    }

    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    /// With `keep_old`, gives the folder in which the old database and secret are kept.
    pub fn install(
        self,
        secret: Option<&Path>,
        secret_path: &Path,
        keep_old: bool,
    ) -> anyhow::Result<Option<PathBuf>> {
        let prefix = format!("replaced-{}-", chrono::Utc::now().format("%Y%m%dT%H%M%SZ"));
        let old = private_dir(&prefix, &self.home)?;
        let mut moved = Vec::new();
        if let Err(error) = self.swap(secret, secret_path, old.path(), &mut moved) {
            let undone = moved.iter().rev().try_for_each(|undo| match undo {
                Undo::MoveBack { kept, place } => fs::rename(kept, place),
                Undo::CopyBack { kept, place } => replace(kept, place),
                Undo::Remove(path) => fs::remove_file(path),
            });
            return Err(error).context(match undone {
                Ok(()) => "nothing was restored".to_owned(),
                Err(_) => {
                    format!("the restore failed, and the store's own files are in {}", old.keep().display())
                }
            });
        }
        let kept = keep_old.then(|| old.keep());
        sync(&self.home).context("the store is restored, but the disk did not confirm it")?;
        Ok(kept)
    }

    /// The database goes last, and at no time is there none: a server would start an empty store.
    fn swap(
        &self,
        secret: Option<&Path>,
        secret_path: &Path,
        old: &Path,
        done: &mut Vec<Undo>,
    ) -> io::Result<()> {
        if self.database.exists() {
            let kept = old.join(sqlite::FILE);
            fs::hard_link(&self.database, &kept).or_else(|_| copy_privately(&self.database, &kept))?;
        }
        // SQLite would play the old database's log into the new one.
        for suffix in ["-wal", "-shm", "-journal"] {
            let mut place = self.database.clone().into_os_string();
            place.push(suffix);
            let (kept, place) = (old.join(format!("{}{suffix}", sqlite::FILE)), PathBuf::from(place));
            if place.exists() {
                fs::rename(&place, &kept)?;
                done.push(Undo::MoveBack { kept, place });
            }
        }
        if let Some(secret) = secret {
            let (kept, place) = (old.join(SECRET), secret_path.to_owned());
            let undo = if place.exists() {
                copy_privately(&place, &kept)?;
                Undo::CopyBack { kept, place }
            } else {
                Undo::Remove(place)
            };
            replace(secret, secret_path)?;
            done.push(undo);
        }
        let new = self.dir().join(sqlite::FILE);
        [&new, old, &self.home].into_iter().try_for_each(sync)?;
        fs::rename(new, &self.database)
    }
}

enum Undo {
    MoveBack {
        kept: PathBuf,
        place: PathBuf,
    },
    /// The secret may be on another file system than the database.
    CopyBack {
        kept: PathBuf,
        place: PathBuf,
    },
    Remove(PathBuf),
}

/// Unlike `fs::copy`, does not carry over the mode of a backup that was made read-only.
pub fn copy_privately(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = File::options().write(true).create(true).truncate(true).mode(0o600).open(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()
}

fn replace(from: &Path, to: &Path) -> io::Result<()> {
    let aside = to.with_extension("new");
    copy_privately(from, &aside)?;
    fs::rename(aside, to)
}

fn private_dir(prefix: &str, parent: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(prefix).permissions(fs::Permissions::from_mode(0o700)).tempdir_in(parent)
}
