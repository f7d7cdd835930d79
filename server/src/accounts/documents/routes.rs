//! A client's own documents.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use encan_rules::ClientId;

use super::table::{self, NewDocument};
use super::{Document, DocumentType};
use crate::accounts::{Accounts, Caller, Confirmed, Owner};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Download, Path, Query, Reply};
use crate::platform::uploads::FileName;

const MAX_BYTES: usize = 10 << 20;

/// The caller's documents.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/documents", tag = "documents", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<Document>>)))]
pub async fn list_documents(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<Vec<Document>> {
    Ok(accounts.documents(caller.account.id).await?.into())
}

/// Stores the body, a PDF, JPEG or PNG of 10 MiB at most, in place of any document of this type.
#[utoipa::path(put, path = "/api/v2/clients/{clientId}/documents/{typeId}", tag = "documents", security(("bearer" = [])),
    params(("clientId" = i64, Path), ("typeId" = i64, Path), FileName),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = Reply<Document>)))]
pub async fn upload_document(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
    Path((client, document_type)): Path<(ClientId, DocumentType)>,
    Query(name): Query<FileName>,
    body: Body,
) -> ApiResult<Document> {
    accounts.count_write(&caller.account)?;
    let upload = accounts.uploads.receive(client, body, MAX_BYTES).await?;
    let (upload, format, file_name) = upload.into_document(&name, &accounts.workers).await?;
    let file_key = accounts.store_document(upload.content.clone()).await?;
    let document =
        NewDocument { client, document_type, file_name, format, size: upload.content.len(), file_key };

    let mut change = accounts.change(client).await?;
    change.remove_documents(Some(document_type)).await?;
    let document = table::insert(&mut change.work.tx, &document, change.work.now).await?;
    change.work.reply(document).await
}

/// Deletes the document of this type, if there is one.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/documents/{typeId}", tag = "documents", security(("bearer" = [])),
    params(("clientId" = i64, Path), ("typeId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn delete_document(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
    Path((client, document_type)): Path<(ClientId, DocumentType)>,
) -> ApiResult<Done> {
    accounts.count_write(&caller.account)?;
    let mut change = accounts.change(client).await?;
    change.remove_documents(Some(document_type)).await?;
    change.work.reply(Done {}).await
}

/// The file, for its owner, the moderators and the administrators. To anyone else it does not exist.
#[utoipa::path(get, path = "/api/v2/documents/{documentId}", tag = "documents", security(("bearer" = [])),
    params(("documentId" = i64, Path)), responses((status = OK, content_type = "application/octet-stream")))]
pub async fn download_document(
    State(accounts): State<Arc<Accounts>>,
    caller: Caller,
    confirmed: Result<Confirmed, Error>,
    Path(id): Path<i64>,
) -> Result<Download, Error> {
    let viewer = accounts.find_newer(&caller.account).await?.unwrap_or(caller.account);
    let document = table::find(&accounts.database, id).await?;
    let document = document.filter(|document| document.is_visible_to(&viewer)).ok_or_else(not_found)?;
    accounts.document_file(document, &viewer, confirmed).await
}

pub fn not_found() -> Error {
    ErrorCode::NotFound.because("there is no such document")
}
