//! The store's own key, which encrypts identity documents, the signing key, and the secrets of authenticator apps and
//! webhooks. The salts of hidden reserves are derived from it, so it can never change.
//!
//! It lies in the database and never among the uploads. So a bucket or a folder of uploads reveals nothing, and whatever
//! carries the database carries the key. The operator's secret, if there is one, seals it there.

use anyhow::{Context, bail};
use encan_store::{Database, StorageSettings, store_row};
use ring::hmac;

use super::cipher::{Cipher, KEY_BYTES};

const MIN_SECRET_CHARS: usize = 32;

#[derive(Clone)]
pub struct DataKey(hmac::Key);

impl DataKey {
    /// Makes the key of a store that has none, and seals it under the first of the secrets.
    pub async fn load(database: &Database, storage: &StorageSettings) -> anyhow::Result<Self> {
        let mut secrets: Vec<_> = storage.encryption_secrets.iter().map(String::as_str).collect();
        if secrets.iter().any(|secret| (1..MIN_SECRET_CHARS).contains(&secret.chars().count())) {
            bail!("each of storage.encryption_secrets needs {MIN_SECRET_CHARS} characters or more");
        }
        secrets.push("");
        let wrapper = |secret: &str| Self::of(secret.as_bytes()).cipher("data key");
        let seal = |key: &[u8; KEY_BYTES]| wrapper(secrets[0])?.seal_json(key);

        let mut tx = database.begin().await?;
        let sealed = store_row::lock_data_key(&mut tx, &seal(&rand::random())?).await?;
        let open =
            |(rank, secret): (usize, &&str)| Some((rank, wrapper(secret).ok()?.open_json(&sealed).ok()?));
        let (rank, key) = secrets.iter().enumerate().find_map(open).context(
            "the key of this store's documents is sealed under a secret that storage.encryption_secrets lacks",
        )?;
        if rank > 0 {
            store_row::set_data_key(&mut tx, &seal(&key)?).await?;
        }
        tx.commit().await?;
        Ok(Self::of(&key))
    }

    fn of(key: &[u8]) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, key))
    }

    /// A secret that is always the same for one purpose, and tells nothing of another's.
    pub fn derive(&self, purpose: &str) -> hmac::Tag {
        hmac::sign(&self.0, purpose.as_bytes())
    }

    /// What is sealed for one purpose opens for no other.
    pub fn cipher(&self, purpose: &str) -> anyhow::Result<Cipher> {
        Ok(Cipher::new(self.derive(purpose).as_ref())?)
    }
}
