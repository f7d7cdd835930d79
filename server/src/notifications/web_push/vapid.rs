//! The key by which push services know this marketplace, as RFC 8292 says. It is made at the first start, and lies
//! encrypted in the database, so all nodes and backups have it.

use anyhow::anyhow;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use encan_rules::{Millis, Timestamp};
use encan_store::{Database, store_row};
use ring::error::Unspecified;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ALGORITHM, EcdsaKeyPair, KeyPair};
use serde_json::json;

use crate::platform::data_key::DataKey;

/// The services allow a day at most.
const TOKEN_LIFETIME: Millis = Millis::seconds(12 * 3600);

pub struct Key(EcdsaKeyPair);

impl Key {
    pub async fn load(database: &Database, data_key: &DataKey) -> anyhow::Result<Self> {
        let (cipher, random) = (data_key.cipher("web push")?, SystemRandom::new());
        let new = cipher.seal_json(&EcdsaKeyPair::generate_pkcs8(&ALGORITHM, &random)?.as_ref())?;
        let mut tx = database.begin().await?;
        let stored: Vec<u8> = cipher.open_json(&store_row::lock_web_push_key(&mut tx, &new).await?)?;
        tx.commit().await?;
        EcdsaKeyPair::from_pkcs8(&ALGORITHM, &stored, &random).map(Self).map_err(|error| anyhow!(error))
    }

    /// In base64url, as a browser subscribes with it.
    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// The `Authorization` header for the service at `origin`.
    pub fn authorization(&self, origin: &str, contact: &str, now: Timestamp) -> Result<String, Unspecified> {
        let claims = json!({ "aud": origin, "sub": contact, "exp": (now + TOKEN_LIFETIME).0 / 1000 });
        let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
            .map(|part| BASE64.encode(part.to_string()))
            .join(".");
        let signature = BASE64.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes())?);
        Ok(format!("vapid t={signed}.{signature}, k={}", self.public()))
    }
}
