//! Awards and pick-ups, for their seller. An administrator may decide in its place.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_settlement::{AwardStatus, Event};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::duty::{HandOver, SeeSales, SettleSales};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Action, Admin, Confirmed, SellerStaff, Staff};
use crate::payments::Payments;
use crate::payments::decisions::AwardDecision;
use crate::payments::seller_award::SellerAward;
use crate::payments::tables::awards::{self, AwardFilter, AwardRow};
use crate::payments::tables::deposits;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::secret::LinkToken;

#[derive(Deserialize, ToSchema)]
pub struct PickUp {
    /// As on the release note, in any case, with or without its dash.
    #[schema(value_type = String)]
    code: LinkToken,
}

/// What waits for the seller.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MoneyTasks {
    offers_to_decide: usize,
    payments_awaited: usize,
    pick_ups_awaited: usize,
    deposits_to_handle: usize,
    returns_awaited: usize,
    refunds_to_send: usize,
}

impl Payments {
    pub async fn tasks_of(&self, seller: SellerId) -> sqlx::Result<MoneyTasks> {
        let (database, seller, first) = (&self.database, Some(seller), Paging::FIRST);
        let total = async |filter| awards::page(database, seller, filter, first).await.map(|page| page.total);
        let count = |status| total(AwardFilter { status: Some(status), ..AwardFilter::default() });
        Ok(MoneyTasks {
            offers_to_decide: count(AwardStatus::AwaitingSeller).await?,
            payments_awaited: count(AwardStatus::AwaitingPayment).await?,
            pick_ups_awaited: count(AwardStatus::Paid).await?,
            returns_awaited: count(AwardStatus::Returning).await?,
            refunds_to_send: total(AwardFilter { to_refund: Some(true), ..AwardFilter::default() }).await?,
            deposits_to_handle: deposits::page(database, seller, true, first).await?.total,
        })
    }

    async fn award_by_code(&self, staff: &Staff, pick_up: &PickUp) -> Result<AwardRow, Error> {
        self.accounts.count_write(&staff.account)?;
        let row =
            awards::by_code(&self.database, staff.seller, &pick_up.code.as_str().to_uppercase()).await?;
        row.ok_or_else(|| {
            ErrorCode::NotFound.because("none of your paid lots has this code").about_field("code")
        })
    }
}

/// The last award of each of the seller's lots, latest change first.
#[utoipa::path(get, path = "/api/seller/awards", tag = "payments", security(("bearer" = []), ("key" = ["sales"])), params(AwardFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerAward>>)))]
pub async fn list_awards(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(filter): Query<AwardFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerAward>> {
    Ok(payments.award_page(Some(staff.seller), filter, staff.account.id, paging).await?.into())
}

/// The same for all sellers.
#[utoipa::path(get, path = "/api/admin/awards", tag = "payments", security(("bearer" = [])), params(AwardFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerAward>>)))]
pub async fn list_all_awards(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Query(filter): Query<AwardFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerAward>> {
    Ok(payments.award_page(None, filter, admin.id, paging).await?.into())
}

/// A lot's awards, latest first: one, and another for each runner-up who has had a turn.
#[utoipa::path(get, path = "/api/seller/products/{productId}/awards", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Vec<SellerAward>>)))]
pub async fn lot_awards(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<SellerAward>> {
    let (lot, runner_up) =
        (payments.catalogue.own_lot(&staff, product).await?, payments.runner_up(product).await?);
    let mut connection = payments.database.begin_snapshot().await?;
    Ok(payments.lot_awards(&mut connection, &lot, staff.account.id, runner_up).await?.into())
}

/// Takes one of the decisions that the lot's latest award allows. One that gives money back needs a recent second factor,
/// so no key can take it.
#[utoipa::path(post, path = "/api/seller/products/{productId}/awards", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    params(("productId" = i64, Path)), request_body = AwardDecision, responses((status = OK, body = Reply<Vec<SellerAward>>)))]
pub async fn decide_on_award(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    confirmed: Result<Confirmed, Error>,
    Path(product): Path<ProductId>,
    Json(decision): Json<AwardDecision>,
) -> ApiResult<Vec<SellerAward>> {
    payments.catalogue.own_lot(&staff, product).await?;
    payments.decide(&staff.account, product, decision, confirmed).await
}

/// The same in the seller's place, which is told of it.
#[utoipa::path(post, path = "/api/admin/products/{productId}/awards", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = AwardDecision, responses((status = OK, body = Reply<Vec<SellerAward>>)))]
pub async fn decide_for_seller(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    confirmed: Result<Confirmed, Error>,
    Path(product): Path<ProductId>,
    Json(decision): Json<AwardDecision>,
) -> ApiResult<Vec<SellerAward>> {
    payments.catalogue.any_lot(product).await?;
    payments.decide(&admin, product, decision, confirmed).await
}

/// The lots that are paid and wait to be collected, latest change first.
#[utoipa::path(get, path = "/api/seller/pick-ups", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])), params(Paging),
    responses((status = OK, body = Reply<Page<SellerAward>>)))]
pub async fn list_pick_ups(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerAward>> {
    let paid = AwardFilter { status: Some(AwardStatus::Paid), ..AwardFilter::default() };
    Ok(payments.award_page(Some(staff.seller), paid, staff.account.id, paging).await?.into())
}

/// The purchase that a release note's code stands for. It changes nothing.
#[utoipa::path(post, path = "/api/seller/pick-ups/check", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = PickUp, responses((status = OK, body = Reply<SellerAward>)))]
pub async fn check_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<SellerAward> {
    let row = payments.award_by_code(&staff, &pick_up).await?;
    Ok(payments.read_seller_award(&row, staff.account.id).await?.into())
}

/// Marks the lot as collected. A code works once.
#[utoipa::path(post, path = "/api/seller/pick-ups", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = PickUp, responses((status = OK, body = Reply<SellerAward>)))]
pub async fn record_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<SellerAward> {
    let AwardRow { product, award, .. } = payments.award_by_code(&staff, &pick_up).await?;
    let mut transaction = payments.begin(product, award.client).await?;
    transaction.apply(Event::Collected { client: award.client }).await?;
    let (work, actor) = (&mut transaction.work, staff.account.id);
    work.log(actor, Action::LotCollected).lot(product).client(award.client);
    let row = awards::get(&mut *work.tx, product, award.client).await?;
    let shown = payments.seller_award(&mut work.tx, &transaction.lot, &row, actor, None).await?;
    transaction.work.reply(shown).await
}
