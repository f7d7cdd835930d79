//! Secrets: the one that signs tokens, and those that stand in links.

use std::fs;
use std::io::{ErrorKind, Write};

use anyhow::{Context, ensure};
use rand::distr::{Alphanumeric, SampleString};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::platform::settings::Settings;

const MIN_CHARS: usize = 32;
/// More than any token has, and less than a file system takes in a name.
const MAX_TOKEN_CHARS: usize = 100;

/// The configured secret, or else the one in the data folder, which the first caller generates.
pub fn load(settings: &Settings) -> anyhow::Result<String> {
    let configured = &settings.auth.secret;
    if !configured.is_empty() {
        ensure!(
            configured.chars().count() >= MIN_CHARS,
            "the setting auth.secret needs {MIN_CHARS} characters or more"
        );
        return Ok(configured.clone());
    }
    let dir = settings.storage.create_dir()?;
    let path = dir.join("secret");
    if !path.exists() {
        // Written aside and moved into place, so that processes which start together agree on it.
        // Temporary files are readable by their owner alone.
        let mut file = tempfile::NamedTempFile::new_in(dir)?;
        file.write_all(Alphanumeric.sample_string(&mut rand::rng(), 64).as_bytes())?;
        file.as_file().sync_all()?;
        match file.persist_noclobber(&path) {
            Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
                return Err(failure.error).with_context(|| format!("cannot write {}", path.display()));
            }
            _ => {}
        }
    }
    let secret = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(secret.trim().len() >= MIN_CHARS, "{} needs {MIN_CHARS} characters or more", path.display());
    Ok(secret.trim().to_owned())
}

/// Lower-case letters and digits that nobody can guess.
pub fn random_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32).to_lowercase()
}

/// What is stored of a secret that is too random to be guessed from it.
pub fn digest(secret: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(secret))
}

/// Compares digests, so that timing says nothing of the token.
pub fn same_token(expected: &str, given: &str) -> bool {
    Sha256::digest(expected) == Sha256::digest(given)
}

/// A token as a link gives it back. Letters and digits only, as PostgreSQL would fail on a NUL.
#[derive(Deserialize)]
#[serde(from = "String")]
pub struct LinkToken(String);

impl LinkToken {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for LinkToken {
    fn from(mut text: String) -> Self {
        text.retain(|c| c.is_ascii_alphanumeric());
        text.truncate(MAX_TOKEN_CHARS);
        Self(text)
    }
}
