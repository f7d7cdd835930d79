//! The `tls_secrets` table: what the nodes share to serve HTTPS. It is encrypted, so a copy of the database alone gives
//! no key away, and a server with another secret simply starts afresh.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use encan_rules::Timestamp;
use encan_store::{Clock, Database};
use ring::hmac;
use sqlx::{Any, Executor};

use crate::platform::cipher::Cipher;

#[derive(Clone)]
pub struct Vault {
    pub(super) database: Database,
    clock: Clock,
    secret: hmac::Key,
}

impl Vault {
    pub(super) fn new(database: Database, clock: Clock, secret: &str) -> Self {
        Self { database, clock, secret: hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()) }
    }

    pub(super) async fn get(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT sealed FROM tls_secrets WHERE id = $1 AND expires_at > $2");
        let query = query.bind(self.id(name)).bind(self.clock.now());
        let sealed: Option<String> = query.fetch_optional(self.database.reader()).await?;
        sealed.map(|sealed| Ok(self.cipher(name)?.open(BASE64_STANDARD.decode(sealed)?)?)).transpose()
    }

    pub(super) async fn put(&self, name: &str, content: Vec<u8>, until: Timestamp) -> anyhow::Result<()> {
        self.write(self.database.writer(), name, content, until, Timestamp(i64::MAX)).await.map(drop)
    }

    /// Writes only if no node has yet, or what it wrote has expired. Returns whether it did.
    pub async fn put_if_absent(
        &self,
        database: impl Executor<'_, Database = Any>,
        name: &str,
        content: Vec<u8>,
        until: Timestamp,
    ) -> anyhow::Result<bool> {
        self.write(database, name, content, until, self.clock.now()).await
    }

    pub(super) async fn remove_expired(&self) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM tls_secrets WHERE expires_at <= $1").bind(self.clock.now());
        query.execute(self.database.writer()).await.map(drop)
    }

    async fn write(
        &self,
        database: impl Executor<'_, Database = Any>,
        name: &str,
        content: Vec<u8>,
        until: Timestamp,
        replaces_until: Timestamp,
    ) -> anyhow::Result<bool> {
        let query = sqlx::query(
            "INSERT INTO tls_secrets (id, sealed, expires_at) VALUES ($1, $2, $3) ON CONFLICT (id) \
             DO UPDATE SET sealed = excluded.sealed, expires_at = excluded.expires_at WHERE tls_secrets.expires_at <= $4",
        );
        let sealed = BASE64_STANDARD.encode(self.cipher(name)?.seal(content)?);
        let query = query.bind(self.id(name)).bind(sealed).bind(until).bind(replaces_until);
        Ok(query.execute(database).await?.rows_affected() > 0)
    }

    fn id(&self, name: &str) -> String {
        hex::encode(hmac::sign(&self.secret, format!("tls id {name}").as_bytes()))
    }

    fn cipher(&self, name: &str) -> anyhow::Result<Cipher> {
        Ok(Cipher::new(hmac::sign(&self.secret, format!("tls key {name}").as_bytes()).as_ref())?)
    }
}
