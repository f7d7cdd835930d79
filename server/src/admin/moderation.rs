//! Approving or refusing the lots that wait.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_rules::ProductId;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::Moderator;
use crate::catalogue::revisions;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::text;
use crate::selling::batch::{BatchResult, Order, Plan, Selection};
use crate::selling::editable::LotVersions;

#[derive(Deserialize, ToSchema)]
pub struct Verdict {
    #[serde(flatten)]
    lots: Selection,
    approve: bool,
    /// Required with a refusal, and shown to the seller.
    reason: Option<String>,
}

/// A lot as its seller now has it, beside the version that was last approved.
#[utoipa::path(get, path = "/api/admin/products/{productId}/review", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<LotVersions>)))]
pub async fn review_product(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Path(product): Path<ProductId>,
) -> ApiResult<LotVersions> {
    let versions = administration.selling.versions(product, admin.id).await?;
    revisions::note_read(&administration.database, vec![versions.progress()]).await?;
    Ok(versions.into())
}

/// Approves or refuses what waits: drafts, changes and corrections. Each seller gets one mail.
///
/// An approval that names no revision is for the one that an administrator last fetched.
#[utoipa::path(post, path = "/api/admin/moderation", tag = "administration", security(("bearer" = [])),
    request_body = Verdict, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn moderate(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Json(Verdict { lots, approve, reason }): Json<Verdict>,
) -> Result<Response, Error> {
    let refusal = (!approve).then(|| text::reason(&reason.unwrap_or_default())).transpose()?;
    let lots = lots.checked(&administration.database, &admin).await?;
    let work = administration.accounts.begin_work().await?;
    administration
        .selling
        .batches
        .run(work, Plan::of_administrator(admin.id, Order::Moderate { refusal }, lots))
        .await
}
