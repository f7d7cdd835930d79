//! Passwords and their argon2id hashes. Hashing takes tens of milliseconds, so a server does it on its workers.

use std::sync::LazyLock;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use serde::Deserialize;

use super::clients::{self, Client};
use super::{Account, Accounts};
use crate::platform::error::{Error, ErrorCode};

const MIN_CHARS: usize = 10;
const MAX_CHARS: usize = 200;
pub const MAX_PASSWORD_BYTES: usize = MAX_CHARS * char::MAX_LEN_UTF8;

/// A password that is fit to be chosen.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Password(String);

#[derive(Debug, thiserror::Error)]
#[error("a password has {MIN_CHARS} to {MAX_CHARS} characters")]
pub struct InvalidPassword;

impl TryFrom<String> for Password {
    type Error = InvalidPassword;

    fn try_from(text: String) -> Result<Self, InvalidPassword> {
        if (MIN_CHARS..=MAX_CHARS).contains(&text.chars().count()) {
            Ok(Self(text))
        } else {
            Err(InvalidPassword)
        }
    }
}

impl Password {
    pub fn hash(&self) -> anyhow::Result<String> {
        let hash = Argon2::default().hash_password(self.0.as_bytes());
        Ok(hash.map_err(|error| anyhow::anyhow!("cannot hash a password: {error}"))?.to_string())
    }
}

impl Accounts {
    pub(super) async fn hash(&self, password: Password) -> Result<String, Error> {
        self.workers.run(move || password.hash()).await?.map_err(Error::internal)
    }

    pub(super) async fn verify(&self, attempt: String, client: Option<&Client>) -> Result<bool, Error> {
        let hash = client.and_then(|client| client.password_hash.clone());
        Ok(self.workers.run(move || verify(&attempt, hash.as_deref())).await?)
    }

    /// For a step too grave to leave to whoever finds a browser logged in.
    pub async fn confirm_password(&self, account: &Account, attempt: String) -> Result<(), Error> {
        self.limits.password_checks.check(&account.id)?;
        let client = clients::find(self.database.reader(), account.id).await?;
        let verified = self.verify(attempt, client.as_ref()).await?;
        verified
            .then_some(())
            .ok_or_else(|| ErrorCode::WrongPassword.because("this is not the account's password"))
    }
}

/// Takes as long without a hash as with one, so that timing does not tell which addresses have accounts.
fn verify(attempt: &str, hash: Option<&str>) -> bool {
    static DECOY: LazyLock<String> = LazyLock::new(|| Password(String::new()).hash().unwrap_or_default());
    let matches = PasswordHash::new(hash.unwrap_or_else(|| &DECOY))
        .is_ok_and(|hash| Argon2::default().verify_password(attempt.as_bytes(), &hash).is_ok());
    matches && hash.is_some()
}
