//! Passwords and their argon2id hashes. Hashing takes tens of milliseconds, so a server does it on its workers.

use std::sync::LazyLock;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use deunicode::deunicode;
use serde::Deserialize;
use zxcvbn::{Score, zxcvbn};

use super::clients::{self, Client};
use super::{Account, Accounts};
use crate::platform::error::{Error, ErrorCode};

/// The library's own lists are English.
const COMMON_IN_FRENCH: &str = "motdepasse monmotdepasse nouveaumotdepasse lemotdepasse azertyuiop azerty qsdfghjklm \
    wxcvbn poiuytreza aqwzsxedc administrateur administration utilisateur bienvenue bonjour soleil chocolat doudou loulou \
    chouchou jetaime jetaimebien monamour marseille paris france vivelafrance liberte printemps automne vacances anniversaire \
    ordinateur informatique secretariat comptabilite mairie commune departement collectivite encan enchere encheres vendeur \
    acheteur voiture changezmoi achanger provisoire temporaire jesaispas jenesaispas abracadabra anticonstitutionnellement";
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
    /// Refuses a known password, name or keyboard pattern, even repeated or with a few digits and signs around it. It can
    /// take as long as a hash.
    pub fn check_uncommon(&self, field: &str) -> Result<(), Error> {
        // "mot de passe" is no better than "motdepasse". The library tries capitals and digits for letters by itself.
        let plain = deunicode(&self.0).replace([' ', '-', '_', '.'], "");
        let estimate = zxcvbn(&plain, &COMMON_IN_FRENCH.split_whitespace().collect::<Vec<_>>());
        let words =
            estimate.sequence().iter().filter(|part| part.token.contains(char::is_alphabetic)).count();
        if words <= 1 && estimate.score() < Score::Three {
            return Err(ErrorCode::CommonPassword
                .because("this password is too common; choose another")
                .about_field(field));
        }
        Ok(())
    }

    pub fn hash(&self) -> anyhow::Result<String> {
        let hash = Argon2::default().hash_password(self.0.as_bytes());
        Ok(hash.map_err(|error| anyhow::anyhow!("cannot hash a password: {error}"))?.to_string())
    }
}

impl Accounts {
    /// For a password that is being chosen, in the request's `field`.
    pub(super) async fn hash(&self, password: Password, field: &'static str) -> Result<String, Error> {
        let hash =
            move || password.check_uncommon(field).and_then(|()| password.hash().map_err(Error::internal));
        self.workers.run(hash).await?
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
