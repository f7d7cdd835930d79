//! Where the store lives. `config/default.toml` gives each setting's default and meaning.

use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
pub struct StorageSettings {
    pub dir: PathBuf,
    pub database_url: String,
    pub files_url: String,
    pub s3_endpoint: String,
    pub s3_region: String,
    pub s3_access_key_id: String,
    pub s3_secret_access_key: String,
}

impl StorageSettings {
    pub fn create_dir(&self) -> anyhow::Result<&Path> {
        std::fs::create_dir_all(&self.dir)
            .with_context(|| format!("cannot create the data folder {}", self.dir.display()))?;
        Ok(&self.dir)
    }
}
