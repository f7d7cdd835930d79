//! The `signing_keys` table. The current key is read for each signature, so all nodes change keys at the same moment.

use encan_record::{SEED_BYTES, Signer};
use encan_rules::Timestamp;
use encan_rules::wire::Date;
use encan_store::{Database, Transaction};
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::cipher::Cipher;
use crate::platform::data_key::DataKey;
use crate::platform::error::Error;
use crate::platform::settings::Settings;

#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct SigningKey {
    /// From 1. The highest signs.
    pub number: i64,
    /// Its line in the key file.
    pub public_key: String,
    #[sqlx(rename = "created_at")]
    pub date: Date,
}

pub struct SigningKeys {
    database: Database,
    cipher: Cipher,
    /// What a new key is called. An older one keeps its name when the site moves.
    name: String,
}

impl SigningKeys {
    pub fn new(database: &Database, data_key: &DataKey, settings: &Settings) -> anyhow::Result<Self> {
        let url = url::Url::parse(&settings.server.public_url).ok();
        let name = url.as_ref().and_then(|url| url.host_str()).unwrap_or("encan").replace('+', "-");
        Ok(Self { database: database.clone(), cipher: data_key.cipher("signing key")?, name })
    }

    /// Does nothing if the store has one.
    pub async fn make_first(&self, now: Timestamp) -> anyhow::Result<()> {
        let mut tx = self.database.begin().await?;
        self.make(&mut tx, 1, now).await?;
        Ok(tx.commit().await?)
    }

    /// Makes the key of this number and erases the secret of those before, or gives `None` if it exists.
    pub(super) async fn make(
        &self,
        tx: &mut Transaction,
        number: i64,
        now: Timestamp,
    ) -> anyhow::Result<Option<SigningKey>> {
        let seed: [u8; SEED_BYTES] = rand::random();
        let (public_key, sealed) =
            (Signer::new(&self.name, &seed)?.public_key(), self.cipher.seal_json(&(&self.name, seed))?);
        let insert = sqlx::query_as(
            "INSERT INTO signing_keys (number, public_key, sealed, created_at) VALUES ($1, $2, $3, $4) \
             ON CONFLICT DO NOTHING RETURNING number, public_key, created_at",
        );
        let made =
            insert.bind(number).bind(public_key).bind(sealed).bind(now).fetch_optional(&mut **tx).await?;
        sqlx::query("UPDATE signing_keys SET sealed = NULL WHERE number < $1")
            .bind(number)
            .execute(&mut **tx)
            .await?;
        Ok(made)
    }

    /// Newest first.
    pub(super) async fn all(&self) -> sqlx::Result<Vec<SigningKey>> {
        let query =
            sqlx::query_as("SELECT number, public_key, created_at FROM signing_keys ORDER BY number DESC");
        query.fetch_all(self.database.reader()).await
    }

    /// When the first was made.
    pub(super) async fn signing_since(&self) -> sqlx::Result<Timestamp> {
        sqlx::query_scalar("SELECT created_at FROM signing_keys WHERE number = 1")
            .fetch_one(self.database.reader())
            .await
    }

    pub(super) async fn signer(&self) -> Result<Signer, Error> {
        let query = sqlx::query_scalar("SELECT sealed FROM signing_keys ORDER BY number DESC LIMIT 1");
        let sealed: String = query.fetch_one(self.database.reader()).await?;
        let (name, seed): (String, _) = self.cipher.open_json(&sealed).map_err(Error::internal)?;
        Signer::new(&name, &seed).map_err(Error::internal)
    }
}
