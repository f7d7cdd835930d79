//! Documents are kept encrypted, under the store's key.

use axum::body::Body;
use bytes::Bytes;
use encan_rules::{ClientId, Millis};
use encan_store::jobs::{self, Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::{DiscardDocumentFile, Document, table};
use crate::accounts::Accounts;
use crate::platform::budget::Lease;
use crate::platform::error::Error;
use crate::platform::files::Files;

/// A document is decrypted whole, and stays in memory until it is sent. These bound what slow readers can hold.
pub const OPEN_BYTES: usize = 256 << 20;
pub const OPEN_BYTES_PER_VIEWER: usize = 64 << 20;
const ORPHAN_LIFETIME: Millis = Millis::seconds(3600);

struct OpenDocument {
    content: Vec<u8>,
    _room: Lease<ClientId>,
}

impl AsRef<[u8]> for OpenDocument {
    fn as_ref(&self) -> &[u8] {
        &self.content
    }
}

impl Accounts {
    /// Gives the new file's key. The file is deleted again unless a row names it within the hour.
    pub(super) async fn store_document(&self, content: Bytes) -> Result<String, Error> {
        let (key, now, ciphers) = (Files::new_key("documents"), self.clock.now(), self.ciphers.clone());
        let sealed = self
            .workers
            .run(move || ciphers.documents.seal(content.to_vec()))
            .await?
            .map_err(Error::internal)?;
        jobs::enqueue_alone(
            &self.database,
            DiscardDocumentFile(key.clone()).due_at(now + ORPHAN_LIFETIME),
            now,
        )
        .await?;
        self.files.put(&key, sealed.into()).await?;
        Ok(key)
    }

    pub(super) async fn read_document(&self, document: &Document, viewer: ClientId) -> Result<Body, Error> {
        if !document.is_encrypted {
            return Ok(self.files.body(&document.file_key).await?);
        }
        let _room = self.open_documents.lease(viewer, document.size as usize)?;
        let (sealed, ciphers) = (self.files.get(&document.file_key).await?, self.ciphers.clone());
        let content = self.workers.run(move || ciphers.documents.open(sealed.into())).await?;
        let content = content
            .map_err(|_| Error::internal(format_args!("{} cannot be decrypted", document.file_key)))?;
        Ok(Bytes::from_owner(OpenDocument { content, _room }).into())
    }
}

/// Replaces the file of a document that was stored in the clear. A migration queues one for each.
#[derive(Serialize, Deserialize)]
pub struct EncryptDocument(i64);

impl Job for EncryptDocument {
    const KIND: &str = "encrypt_document";
    const AT_ONCE: u32 = 2;
}

impl Handler<EncryptDocument> for Accounts {
    async fn handle(&self, EncryptDocument(id): EncryptDocument, _: JobIdentity) -> JobResult {
        let Some(document) = table::find(&self.database, id).await?.filter(|document| !document.is_encrypted)
        else {
            return Ok(Vec::new());
        };
        let key = self.store_document(self.files.get(&document.file_key).await?).await?;
        let (mut tx, now) = (self.database.begin().await?, self.clock.now());
        table::set_encrypted_file(&mut tx, id, &key).await?;
        jobs::enqueue(&mut tx, &[DiscardDocumentFile(document.file_key).due_at(now)], now).await?;
        tx.commit().await?;
        Ok(Vec::new())
    }
}
