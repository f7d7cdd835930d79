//! Where the store lives. `config/default.toml` gives each setting's default and meaning.

use std::fs::{self, DirBuilder, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;

const OWNERS_RIGHTS: u32 = 0o700;
const OTHERS_RIGHTS: u32 = 0o077;

#[derive(Clone, Default, Deserialize)]
pub struct StorageSettings {
    pub dir: PathBuf,
    pub database_url: String,
    pub files_url: String,
    pub s3_endpoint: String,
    pub s3_region: String,
    pub s3_access_key_id: String,
    pub s3_secret_access_key: String,
    pub encryption_secrets: Vec<String>,
}

impl StorageSettings {
    pub fn create_dir(&self) -> anyhow::Result<&Path> {
        let created = DirBuilder::new().recursive(true).mode(OWNERS_RIGHTS).create(&self.dir);
        created.with_context(|| format!("cannot create the data folder {}", self.dir.display()))?;
        Ok(&self.dir)
    }

    /// Takes from everyone but its owner any right on the data folder and on what it holds.
    pub fn make_dir_private(&self) -> io::Result<()> {
        let dir = fs::canonicalize(&self.dir)?;
        fs::read_dir(&dir)?.try_for_each(|entry| make_private(&entry?.path()))?;
        make_private(&dir)
    }
}

/// A folder is closed after its content, so one that is closed already needs no visit. Links are not followed.
fn make_private(path: &Path) -> io::Result<()> {
    let close = || {
        let metadata = fs::symlink_metadata(path)?;
        let mode = metadata.permissions().mode();
        if metadata.is_symlink() || mode & OTHERS_RIGHTS == 0 {
            return Ok(());
        }
        if metadata.is_dir() {
            fs::read_dir(path)?.try_for_each(|entry| make_private(&entry?.path()))?;
        }
        fs::set_permissions(path, Permissions::from_mode(mode & !OTHERS_RIGHTS))
    };
    // Another process on the same store may have just removed it.
    close().or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
