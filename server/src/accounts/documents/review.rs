//! Reviewing documents.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::ToSchema;

use super::routes::not_found;
use super::{Document, ReviewStatus, table};
use crate::accounts::{AccountNews, Accounts, Action, Audience, MailKind, MailRequest, Moderator};
use crate::platform::http::{ApiResult, Json, Paged, Path, Reply};
use crate::platform::text;

#[derive(Deserialize, ToSchema)]
pub struct Review {
    status: ReviewStatus,
    /// Required with a refusal, and mailed to the client.
    reason: Option<String>,
}

/// The documents that await review, oldest first.
#[utoipa::path(get, path = "/api/admin/documents", tag = "administration", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<Document>>)))]
pub async fn list_pending_documents(
    State(accounts): State<Arc<Accounts>>,
    _: Moderator,
    Paged(paging): Paged,
) -> ApiResult<Page<Document>> {
    Ok(accounts.pending_documents(paging).await?.into())
}

/// Accepts or refuses a document. One that was replaced meanwhile no longer exists.
#[utoipa::path(post, path = "/api/admin/documents/{documentId}/review", tag = "administration", security(("bearer" = [])),
    params(("documentId" = i64, Path)), request_body = Review, responses((status = OK, body = Reply<Document>)))]
pub async fn review_document(
    State(accounts): State<Arc<Accounts>>,
    Moderator(admin): Moderator,
    Path(id): Path<i64>,
    Json(review): Json<Review>,
) -> ApiResult<Document> {
    let is_refusal = review.status == ReviewStatus::Refused;
    let reason = is_refusal.then(|| text::reason(&review.reason.unwrap_or_default())).transpose()?;
    let mut work = accounts.begin_work().await?;
    let document = table::review(&mut work.tx, id, review.status, reason).await?.ok_or_else(not_found)?;
    let action = if is_refusal { Action::DocumentRefused } else { Action::DocumentAccepted };
    work.log(admin.id, action).client(document.client_id);
    let news = if is_refusal { AccountNews::DocumentRefused } else { AccountNews::DocumentAccepted };
    work.tell_of_account(document.client_id, news);
    if is_refusal {
        let mail = MailRequest::new(Audience::Client(document.client_id), MailKind::DocumentRefused);
        work.mail(mail.naming(&document.file_name).noting(document.refusal_reason.as_deref()));
    }
    work.reply(document).await
}
