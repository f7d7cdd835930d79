//! The table of every seller's lots, and the team's actions on many of them.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Account, Moderator, for_administrators_only};
use crate::catalogue::revisions;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Download, Json, Paged, Path, Query, Reply};
use crate::platform::text;
use crate::selling::actions::{Intent, LotSelection, ReportFilter, ReportedLot};
use crate::selling::batch::{ActionKind, ActionProgress, Forecast, Order, table};
use crate::selling::board::{ChangesFilter, LotTable};
use crate::selling::extend::check_extension;
use crate::selling::lot_table::LotFilter;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct OfSeller {
    #[param(value_type = Option<i64>)]
    seller_id: Option<SellerId>,
}

/// An object with one of these names. Only an administrator may extend, or put lots first.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum TeamAction {
    /// Each at the revision that it has when the action starts, so send the preview's token.
    Approve {},
    Refuse {
        reason: String,
    },
    Withdraw {
        reason: String,
    },
    Extend {
        seconds: u32,
        reason: String,
    },
    #[serde(rename_all = "camelCase")]
    Flagship {
        is_flagship: bool,
    },
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TeamActionRequest {
    action: TeamAction,
    lots: LotSelection,
    /// Narrows the filter to one seller's lots.
    seller_id: Option<SellerId>,
    /// That of its preview. If the lots are no longer those, or have been edited since: 409 `stale_revision`.
    preview_token: Option<String>,
}

impl Administration {
    async fn intent(&self, caller: &Account, request: TeamActionRequest) -> Result<Intent, Error> {
        let (kind, order) = match request.action {
            TeamAction::Extend { .. } | TeamAction::Flagship { .. } if !caller.is_admin() => {
                return Err(for_administrators_only());
            }
            TeamAction::Approve {} => (ActionKind::Approve, Order::Moderate { refusal: None }),
            TeamAction::Refuse { reason } => {
                (ActionKind::Refuse, Order::Moderate { refusal: Some(text::reason(&reason)?) })
            }
            TeamAction::Withdraw { reason } => {
                (ActionKind::Withdraw, Order::Withdraw { reason: text::reason(&reason)? })
            }
            TeamAction::Extend { seconds, reason } => (
                ActionKind::Extend,
                Order::Extend { seconds: check_extension(seconds)?, reason: text::reason(&reason)? },
            ),
            TeamAction::Flagship { is_flagship } => (ActionKind::Flagship, Order::Flagship(is_flagship)),
        };
        Ok(Intent {
            kind,
            order,
            day: None,
            lots: self.selling.select(request.seller_id, request.lots).await?,
        })
    }
}

/// All the lots. `stage=review` is the moderation queue, oldest first. With a stage that is not `finished` and no seller,
/// the facets leave the finished lots out.
#[utoipa::path(get, path = "/api/admin/products", tag = "administration", security(("bearer" = [])),
    params(LotFilter, ChangesFilter, OfSeller, Paging), responses((status = OK, body = Reply<LotTable>)))]
pub async fn list_all_products(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Query(filter): Query<LotFilter>,
    Query(changes): Query<ChangesFilter>,
    Query(OfSeller { seller_id }): Query<OfSeller>,
    Paged(paging): Paged,
) -> ApiResult<LotTable> {
    let table = administration.selling.table((seller_id, admin.id), &filter, changes, paging).await?;
    revisions::note_read(
        &administration.database,
        table.page.value.iter().map(|row| &row.progress).collect(),
    )
    .await?;
    Ok(table.into())
}

/// The same as a seller's export, for any seller's lots.
#[utoipa::path(get, path = "/api/admin/products.csv", tag = "administration", security(("bearer" = [])),
    params(LotFilter, OfSeller, CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn export_all_products(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Culture(language): Culture,
    Query(filter): Query<LotFilter>,
    Query(OfSeller { seller_id }): Query<OfSeller>,
) -> Result<Download, Error> {
    administration.accounts.count_write(&admin)?;
    administration.selling.clone().export(seller_id, &filter, language).await
}

/// What an action would change and what it could not. It changes nothing.
#[utoipa::path(post, path = "/api/admin/lot-actions/preview", tag = "administration", security(("bearer" = [])),
    request_body = TeamActionRequest, responses((status = OK, body = Reply<Forecast>)))]
pub async fn preview_team_action(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Json(request): Json<TeamActionRequest>,
) -> ApiResult<Forecast> {
    let intent = administration.intent(&admin, request).await?;
    administration.selling.preview_action(&admin, None, intent).await
}

/// Starts an action, and answers at once. Each seller gets one mail for its lots that are approved, refused or withdrawn.
#[utoipa::path(post, path = "/api/admin/lot-actions", tag = "administration", security(("bearer" = [])),
    request_body = TeamActionRequest, responses((status = OK, body = Reply<ActionProgress>)))]
pub async fn start_team_action(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Json(mut request): Json<TeamActionRequest>,
) -> ApiResult<ActionProgress> {
    let token = request.preview_token.take();
    let intent = administration.intent(&admin, request).await?;
    administration.selling.start_action((admin.id, None), intent, token.as_deref()).await
}

/// The team's last 20 actions, latest first.
#[utoipa::path(get, path = "/api/admin/lot-actions", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<ActionProgress>>)))]
pub async fn list_team_actions(
    State(administration): State<Arc<Administration>>,
    _: Moderator,
) -> ApiResult<Vec<ActionProgress>> {
    Ok(table::actions_of(&administration.database, None).await?.into())
}

/// How far an action has got.
#[utoipa::path(get, path = "/api/admin/lot-actions/{actionId}", tag = "administration", security(("bearer" = [])),
    params(("actionId" = i64, Path)), responses((status = OK, body = Reply<ActionProgress>)))]
pub async fn team_action_progress(
    State(administration): State<Arc<Administration>>,
    _: Moderator,
    Path(id): Path<i64>,
) -> ApiResult<ActionProgress> {
    Ok(administration.selling.action_progress(None, id).await?.into())
}

/// What an action has done to each lot so far.
#[utoipa::path(get, path = "/api/admin/lot-actions/{actionId}/lots", tag = "administration", security(("bearer" = [])),
    params(("actionId" = i64, Path), ReportFilter, Paging), responses((status = OK, body = Reply<Page<ReportedLot>>)))]
pub async fn team_action_report(
    State(administration): State<Arc<Administration>>,
    _: Moderator,
    Path(id): Path<i64>,
    Query(filter): Query<ReportFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<ReportedLot>> {
    administration.selling.action_report(None, id, filter, paging).await
}
