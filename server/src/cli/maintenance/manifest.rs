//! The list of what a backup holds. It is written last, so a folder without one is no backup.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufRead;
use std::io::{self, BufReader, Write};
use std::path::{Component, Path};

use anyhow::{Context, ensure};
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{progress, schema, sqlite};
use crate::platform::files::Files;

pub const FILE: &str = "manifest.json";
pub const SECRET: &str = "secret";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    #[serde(flatten)]
    origin: Origin,
    pub taken_at: Date,
    /// By path within the backup.
    sha256: BTreeMap<String, String>,
}

/// The part that every release can read.
#[derive(Serialize, Deserialize)]
struct Origin {
    format: u32,
    release: String,
    schema: i64,
}

impl Manifest {
    /// Lists these paths of the folder, as they are on disk.
    pub fn write(dir: &Path, paths: Vec<String>, schema: i64, taken_at: Date) -> anyhow::Result<()> {
        let bar = progress::bar("Taking checksums", paths.len() as u64);
        let sha256 = bar.wrap_iter(paths.into_iter()).map(|path| {
            let digest = digest(&dir.join(&path)).with_context(|| format!("cannot read back {path}"))?;
            Ok((path, digest))
        });
        let origin = Origin { format: FORMAT, release: env!("CARGO_PKG_VERSION").to_owned(), schema };
        let manifest = Self { origin, taken_at, sha256: sha256.collect::<anyhow::Result<_>>()? };

        sync(dir)?;
        let mut file = tempfile::NamedTempFile::new_in(dir)?;
        file.write_all(&serde_json::to_vec_pretty(&manifest)?)?;
        file.as_file().sync_all()?;
        file.persist(dir.join(FILE))?;
        Ok(sync(dir)?)
    }

    /// Refuses a backup that is partial, altered, or of a newer release.
    pub fn read_and_verify(dir: &Path) -> anyhow::Result<Self> {
        let path = dir.join(FILE);
        ensure!(dir.is_dir(), "there is no folder {}", dir.display());
        ensure!(path.exists(), "{} has no {FILE}: it is not a backup, or not a finished one", dir.display());
        let text = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let unreadable = || format!("the backup is damaged: its {FILE} cannot be read");
        let Origin { format, release, schema } = serde_json::from_slice(&text).with_context(unreadable)?;
        ensure!(
            format <= FORMAT && schema <= schema::current_version(),
            "this backup was written by a newer release of Encan ({release})"
        );
        let manifest: Self = serde_json::from_slice(&text).with_context(unreadable)?;
        ensure!(manifest.has(sqlite::FILE), "the backup is damaged: its {FILE} lists no database");

        let bar = progress::bar("Verifying the backup", manifest.sha256.len() as u64);
        for (path, expected) in bar.wrap_iter(manifest.sha256.iter()) {
            let is_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_inside, "the backup is damaged: its {FILE} lists {path}, which is outside it");
            let found = digest(&dir.join(path))
                .with_context(|| format!("the backup is damaged: cannot read {path}"))?;
            ensure!(found == *expected, "the backup is damaged: {path} has changed since it was taken");
        }
        Ok(manifest)
    }

    pub fn has(&self, path: &str) -> bool {
        self.sha256.contains_key(path)
    }

    pub fn upload_keys(&self) -> Vec<String> {
        let key = |path: &String| Some(path.strip_prefix(Files::FOLDER)?.strip_prefix('/')?.to_owned());
        self.sha256.keys().filter_map(key).collect()
    }
}

/// Waits until a file, or a folder's list of names, is on disk.
pub fn sync(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

fn digest(path: &Path) -> io::Result<String> {
    let (mut file, mut hash) = (BufReader::with_capacity(1 << 16, File::open(path)?), Sha256::new());
    loop {
        let chunk = file.fill_buf()?;
        if chunk.is_empty() {
            return Ok(hex::encode(hash.finalize()));
        }
        hash.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
}
