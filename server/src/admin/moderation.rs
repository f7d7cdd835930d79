//! Every seller's lots, and approving or refusing those that wait.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_rules::ProductId;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::Moderator;
use crate::accounts::sellers::SellerId;
use crate::catalogue::inventory::Filter;
use crate::catalogue::revisions;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::text;
use crate::selling::batch::{BatchResult, Order, Selection};
use crate::selling::board::{BoardFilter, BoardRow};
use crate::selling::editable::LotVersions;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct OfSeller {
    #[param(value_type = Option<i64>)]
    seller_id: Option<SellerId>,
}

#[derive(Deserialize, ToSchema)]
pub struct Verdict {
    #[serde(flatten)]
    lots: Selection,
    approve: bool,
    /// Required with a refusal, and shown to the seller.
    reason: Option<String>,
}

/// All the lots. `stage=review` is the moderation queue, oldest first.
#[utoipa::path(get, path = "/api/admin/products", tag = "administration", security(("bearer" = [])),
    params(BoardFilter, OfSeller, Paging), responses((status = OK, body = Reply<Page<BoardRow>>)))]
pub async fn list_all_products(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Query(filter): Query<BoardFilter>,
    Query(OfSeller { seller_id }): Query<OfSeller>,
    Paged(paging): Paged,
) -> ApiResult<Page<BoardRow>> {
    let filter = Filter { seller: seller_id, ..filter.as_filter() };
    let page = administration.selling.board(filter, admin.id, paging).await?;
    revisions::note_read(&administration.database, page.value.iter().map(|row| &row.progress).collect())
        .await?;
    Ok(page.into())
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
    administration.selling.run_batch(work, admin.id, Order::Moderate { refusal }, lots).await
}
