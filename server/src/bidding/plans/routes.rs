//! A bidder's routes for his plans.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::PlanId;

use super::board::{PlanBoard, PlanSummary};
use super::form::PlanForm;
use super::table::{self, PlanRow};
use crate::accounts::{Account, Caller};
use crate::bidding::Bidding;
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::revision;

const MIN_LOTS: usize = 2;

async fn own_plan(bidding: &Bidding, owner: &Account, plan: PlanId) -> Result<PlanRow, Error> {
    let plan = table::find(bidding.database.reader(), plan).await?.filter(|plan| plan.owner == owner.id);
    plan.ok_or_else(|| ErrorCode::NotFound.because("there is no such plan"))
}

/// The caller's latest 50 plans, with those that run first.
#[utoipa::path(get, path = "/api/plans", tag = "bidding", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<PlanSummary>>)))]
pub async fn list_plans(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
) -> ApiResult<Vec<PlanSummary>> {
    bidding.plan_reads.check(&account.id)?;
    Ok(bidding.boards_of(&account).await?.into_iter().map(|board| board.summary).collect::<Vec<_>>().into())
}

/// Makes a plan, which starts bidding at once. The answer shows it before its first bid.
#[utoipa::path(post, path = "/api/plans", tag = "bidding", security(("bearer" = [])), request_body = PlanForm,
    responses((status = OK, body = Reply<PlanBoard>)))]
pub async fn create_plan(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Json(form): Json<PlanForm>,
) -> ApiResult<PlanBoard> {
    bidding.make_plan(&account, form.terms(MIN_LOTS)?).await
}

/// Shows what a plan would be, with its worst case, and changes nothing. One lot is enough.
#[utoipa::path(post, path = "/api/plans/preview", tag = "bidding", security(("bearer" = [])), request_body = PlanForm,
    responses((status = OK, body = Reply<PlanBoard>)))]
pub async fn preview_plan(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Json(form): Json<PlanForm>,
) -> ApiResult<PlanBoard> {
    bidding.plan_reads.check(&account.id)?;
    Ok(bidding.preview_board(&account, form.plan_id, form.terms(1)?).await?.into())
}

/// One of the caller's plans, with where each of its lots stands.
#[utoipa::path(get, path = "/api/plans/{planId}", tag = "bidding", security(("bearer" = [])),
    params(("planId" = i64, Path)), responses((status = OK, body = Reply<PlanBoard>)))]
pub async fn read_plan(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(plan): Path<PlanId>,
) -> ApiResult<PlanBoard> {
    bidding.plan_reads.check(&account.id)?;
    let row = own_plan(&bidding, &account, plan).await?;
    Ok(bidding.read_board(&account, &row).await?.into())
}

/// Replaces a plan's lots and limits. Its leads stand, so the new limits must cover them.
#[utoipa::path(put, path = "/api/plans/{planId}", tag = "bidding", security(("bearer" = [])),
    params(("planId" = i64, Path)), request_body = PlanForm, responses((status = OK, body = Reply<PlanBoard>)))]
pub async fn change_plan(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(plan): Path<PlanId>,
    Json(form): Json<PlanForm>,
) -> ApiResult<PlanBoard> {
    let former = own_plan(&bidding, &account, plan).await?;
    if !former.is_running {
        return Err(conflict("this plan no longer runs"));
    }
    revision::check(form.revision, former.revision)?;
    bidding.alter_plan(&account, former, form.terms(MIN_LOTS)?).await
}

/// Stops a plan for good. Its leads stand.
#[utoipa::path(post, path = "/api/plans/{planId}/stop", tag = "bidding", security(("bearer" = [])),
    params(("planId" = i64, Path)), responses((status = OK, body = Reply<PlanBoard>)))]
pub async fn stop_plan(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(plan): Path<PlanId>,
) -> ApiResult<PlanBoard> {
    bidding.halt_plan(&account, own_plan(&bidding, &account, plan).await?).await
}
