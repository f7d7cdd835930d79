//! The documents by which a client proves who he is: one of each type, reviewed by an administrator.

mod encryption;
mod review;
mod routes;
mod table;

use std::sync::Arc;

use encan_rules::ClientId;
use encan_rules::wire::Date;
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::encryption::{EncryptDocument, OPEN_BYTES, OPEN_BYTES_PER_VIEWER};
use super::{Account, AccountChange, Accounts, Action, Confirmed};
use crate::platform::error::Error;
use crate::platform::file_format::FileFormat;
use crate::platform::http::Download;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Document {
    /// A replacement gets a new one.
    pub id: i64,
    client_id: ClientId,
    /// 1 identity card, 2 Kbis, 3 proof of address, 4 front of the identity card, 5 its back.
    #[schema(value_type = i64)]
    pub type_id: DocumentType,
    file_name: String,
    format: FileFormat,
    /// In bytes.
    size: i64,
    status: ReviewStatus,
    #[schema(required)]
    refusal_reason: Option<String>,
    upload_date: Date,
    #[serde(skip)]
    file_key: String,
    /// False until the job has run, for one that an earlier release stored.
    #[serde(skip)]
    is_encrypted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(try_from = "i64")]
#[sqlx(transparent)]
pub struct DocumentType(i64);

impl DocumentType {
    pub const IDENTITY_CARD: Self = Self(1);
    pub const KBIS: Self = Self(2);
    pub const IDENTITY_CARD_SIDES: [Self; 2] = [Self(4), Self(5)];

    pub fn id(self) -> i64 {
        self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ReviewStatus {
    Pending,
    Accepted,
    Refused,
}

impl TryFrom<i64> for DocumentType {
    type Error = &'static str;

    fn try_from(id: i64) -> Result<Self, Self::Error> {
        (1..=5).contains(&id).then_some(Self(id)).ok_or("a document type is from 1 to 5")
    }
}

impl Document {
    pub fn is_refused(&self) -> bool {
        self.status == ReviewStatus::Refused
    }

    fn is_visible_to(&self, viewer: &Account) -> bool {
        viewer.id == self.client_id || viewer.marketplace_role.is_some()
    }
}

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new()
        .routes(routes!(routes::list_documents))
        .routes(routes!(routes::upload_document, routes::delete_document))
        .routes(routes!(routes::download_document))
        .routes(routes!(review::list_pending_documents))
        .routes(routes!(review::review_document))
}

impl Accounts {
    pub async fn documents(&self, client: ClientId) -> sqlx::Result<Vec<Document>> {
        table::of_client(&self.database, client).await
    }

    /// For a viewer who is known to have the right. Anyone but its owner needs a recent second factor, and is logged.
    pub async fn document_file(
        self: &Arc<Self>,
        document: Document,
        viewer: &Account,
        confirmed: Result<Confirmed, Error>,
    ) -> Result<Download, Error> {
        self.count_write(viewer)?;
        if viewer.id != document.client_id {
            confirmed?;
            let mut work = self.begin_work().await?;
            work.log(viewer.id, Action::DocumentViewed)
                .client(document.client_id)
                .detail(document.type_id.0.to_string());
            work.commit().await?;
        }
        let content = self.read_document(&document, viewer.id).await?;
        Ok(Download { name: document.file_name, media_type: document.format.media_type(), content })
    }

    pub async fn pending_documents(&self, paging: Paging) -> sqlx::Result<Page<Document>> {
        let (documents, total) = table::pending(&self.database, paging).await?;
        Ok(paging.page(documents, total))
    }
}

impl AccountChange {
    /// Removes the document of one type, or all of them.
    pub(super) async fn remove_documents(&mut self, only: Option<DocumentType>) -> sqlx::Result<()> {
        for key in table::delete(&mut self.work.tx, self.client.id, only).await? {
            self.work.then(&DiscardDocumentFile(key));
        }
        Ok(())
    }
}

/// Deletes a stored file, unless a document refers to it.
#[derive(Serialize, Deserialize)]
pub struct DiscardDocumentFile(String);

impl Job for DiscardDocumentFile {
    const KIND: &str = "discard_document_file";
}

impl Handler<DiscardDocumentFile> for Accounts {
    async fn handle(&self, DiscardDocumentFile(key): DiscardDocumentFile, _: JobIdentity) -> JobResult {
        if !table::uses_file(&self.database, &key).await? {
            self.files.delete(&key).await?;
        }
        Ok(Vec::new())
    }
}
