//! A seller's actions on many lots.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::ToSchema;

use super::form::LotAction;
use super::{LotSelection, ReportFilter, ReportedLot};
use crate::accounts::SellerStaff;
use crate::accounts::duty::EditLots;
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::selling::Selling;
use crate::selling::batch::{ActionProgress, Forecast, table};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ActionRequest {
    action: LotAction,
    lots: LotSelection,
    /// That of its preview. If the lots are no longer those, or have been edited since: 409 `stale_revision`.
    preview_token: Option<String>,
}

/// What an action would change and what it could not. It changes nothing.
#[utoipa::path(post, path = "/api/seller/lot-actions/preview", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = ActionRequest, responses((status = OK, body = Reply<Forecast>)))]
pub async fn preview_lot_action(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(request): Json<ActionRequest>,
) -> ApiResult<Forecast> {
    let intent = selling.intent(staff.seller, request.action, request.lots).await?;
    selling.preview_action(&staff.account, Some(staff.seller), intent).await
}

/// Starts an action, and answers at once. It is carried out to its end even if the server restarts.
#[utoipa::path(post, path = "/api/seller/lot-actions", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = ActionRequest, responses((status = OK, body = Reply<ActionProgress>)))]
pub async fn start_lot_action(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(request): Json<ActionRequest>,
) -> ApiResult<ActionProgress> {
    selling.accounts.count_write(&staff.account)?;
    let intent = selling.intent(staff.seller, request.action, request.lots).await?;
    selling
        .start_action((staff.account.id, Some(staff.seller)), intent, request.preview_token.as_deref())
        .await
}

/// The last 20 actions of the seller's staff, latest first. One is kept for two days after its end.
#[utoipa::path(get, path = "/api/seller/lot-actions", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    responses((status = OK, body = Reply<Vec<ActionProgress>>)))]
pub async fn list_lot_actions(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
) -> ApiResult<Vec<ActionProgress>> {
    Ok(table::actions_of(&selling.database, Some(staff.seller)).await?.into())
}

/// How far an action has got.
#[utoipa::path(get, path = "/api/seller/lot-actions/{actionId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("actionId" = i64, Path)), responses((status = OK, body = Reply<ActionProgress>)))]
pub async fn lot_action_progress(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
) -> ApiResult<ActionProgress> {
    Ok(selling.action_progress(Some(staff.seller), id).await?.into())
}

/// What an action has done to each lot so far.
#[utoipa::path(get, path = "/api/seller/lot-actions/{actionId}/lots", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("actionId" = i64, Path), ReportFilter, Paging), responses((status = OK, body = Reply<Page<ReportedLot>>)))]
pub async fn lot_action_report(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
    Query(filter): Query<ReportFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<ReportedLot>> {
    selling.action_report(Some(staff.seller), id, filter, paging).await
}
