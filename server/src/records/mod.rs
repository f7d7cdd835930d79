//! What lets anyone check a sale: its signed record, the receipts of its bids, and the keys that sign them.
//!
//! All but the keys are worked out from the ledger when they are asked for, so a bid waits for none of this.

mod key_routes;
mod keys;
mod routes;

use std::sync::Arc;

use encan_engine::Engine;
use encan_record::Transcript;
use encan_rules::{ClientId, ProductId};
use encan_store::Database;
use quick_cache::sync::Cache;
use tokio::sync::{Mutex, OwnedMutexGuard};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::keys::SigningKeys;
use crate::accounts::Accounts;
use crate::catalogue::{Catalogue, corrections};
use crate::platform::data_key::DataKey;
use crate::platform::error::Error;
use crate::platform::http::ClientAddress;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::Settings;

const CACHED_TRANSCRIPTS: usize = 1024;

pub struct Records {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    database: Database,
    data_key: DataKey,
    keys: SigningKeys,
    transcripts: Cache<ProductId, Arc<Mutex<Transcript>>>,
    receipts: RateLimit<ClientId>,
    archives: RateLimit<ClientId>,
    records: RateLimit<ClientAddress>,
}

impl Records {
    pub fn new(
        database: &Database,
        (accounts, engine, catalogue): (&Arc<Accounts>, &Arc<Engine>, &Arc<Catalogue>),
        data_key: &DataKey,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        let limits = &settings.limits;
        Ok(Self {
            accounts: accounts.clone(),
            engine: engine.clone(),
            catalogue: catalogue.clone(),
            database: database.clone(),
            data_key: data_key.clone(),
            keys: SigningKeys::new(database, data_key, settings)?,
            transcripts: Cache::new(CACHED_TRANSCRIPTS),
            receipts: RateLimit::per_minute(limits, limits.receipts_per_account_per_minute),
            archives: RateLimit::per_hour(limits, limits.archives_per_account_per_hour),
            records: RateLimit::per_minute(limits, limits.records_per_address_per_minute),
        })
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(routes::download_record))
            .routes(routes!(routes::download_checkpoint))
            .routes(routes!(routes::download_receipt))
            .routes(routes!(routes::download_receipts))
            .routes(routes!(routes::download_all_receipts))
            .routes(routes!(routes::download_reserve_note))
            .routes(routes!(key_routes::download_signing_key))
            .routes(routes!(key_routes::list_signing_keys, key_routes::replace_signing_key))
            .with_state(self.clone())
    }

    /// With every entry that was stored when it was called, whichever node stored it.
    async fn transcript(&self, product: ProductId) -> Result<OwnedMutexGuard<Transcript>, Error> {
        let mut transcript = self.cached_transcript(product).await;
        self.catch_up(product, &mut transcript).await?;
        Ok(transcript)
    }

    /// It may lack the last entries.
    async fn cached_transcript(&self, product: ProductId) -> OwnedMutexGuard<Transcript> {
        let new = || {
            let salt = self.data_key.derive(&format!("salt of reserve {product}"));
            Ok::<_, std::convert::Infallible>(Arc::new(Mutex::new(Transcript::new(product, salt.as_ref()))))
        };
        let Ok(transcript) = self.transcripts.get_or_insert_with(&product, new);
        transcript.lock_owned().await
    }

    async fn catch_up(&self, product: ProductId, transcript: &mut Transcript) -> Result<(), Error> {
        let entries =
            self.engine.entries_after(product, transcript.entries()).await.map_err(Error::internal)?;
        let corrections = match entries.iter().any(Transcript::ends_with) {
            true => corrections::for_record(&self.database, product).await?,
            false => Vec::new(),
        };
        for entry in &entries {
            transcript.follow(entry, &corrections).map_err(Error::internal)?;
            tokio::task::coop::consume_budget().await;
        }
        Ok(())
    }

    /// Reads a transcript, and asks the database only if memory does not have the answer. For answers that never change.
    async fn look_up<T>(
        &self,
        product: ProductId,
        read: impl Fn(&Transcript) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let mut transcript = self.cached_transcript(product).await;
        if let Some(found) = read(&transcript) {
            return Ok(Some(found));
        }
        self.catch_up(product, &mut transcript).await?;
        Ok(read(&transcript))
    }

    /// `None` for a sale that is not over, or was never published.
    pub async fn fingerprint(&self, product: ProductId) -> Result<Option<String>, Error> {
        self.look_up(product, Transcript::fingerprint).await
    }
}

impl AsRef<Accounts> for Records {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
