//! Awards, for their seller. An administrator may decide in its place.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_settlement::{AwardStatus, Decision, Exemption};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::duty::{SeeSales, SettleSales};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Admin, Confirmed, SellerStaff};
use crate::payments::Payments;
use crate::payments::decisions::{AwardDecision, ChosenAward, Order, Tallied};
use crate::payments::seller_award::SellerAward;
use crate::payments::tables::awards::{self, AwardFilter};
use crate::payments::tables::deposits;
use crate::payments::transfers::table::{self as transfers, TransferStatus};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::text;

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
    transfers_to_match: usize,
    vehicles_to_declare: usize,
}

impl Payments {
    pub async fn tasks_of(&self, seller: SellerId) -> sqlx::Result<MoneyTasks> {
        let unmatched =
            transfers::page(&self.database, seller, Some(TransferStatus::Unmatched), Paging::FIRST).await?;
        let (database, seller, first) = (&self.database, Some(seller), Paging::FIRST);
        let total = async |filter| awards::page(database, seller, filter, first).await.map(|page| page.total);
        let count = |status| total(AwardFilter { status: Some(status), ..AwardFilter::default() });
        Ok(MoneyTasks {
            offers_to_decide: count(AwardStatus::AwaitingSeller).await?,
            payments_awaited: count(AwardStatus::AwaitingPayment).await?,
            pick_ups_awaited: count(AwardStatus::Paid).await?,
            returns_awaited: count(AwardStatus::Returning).await?,
            refunds_to_send: total(AwardFilter { to_refund: Some(true), ..AwardFilter::default() }).await?,
            transfers_to_match: unmatched.total,
            vehicles_to_declare: total(AwardFilter { to_declare: Some(true), ..AwardFilter::default() })
                .await?,
            deposits_to_handle: deposits::page(database, seller, true, first).await?.total,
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

#[derive(Deserialize, ToSchema)]
pub struct DecisionOnLots {
    decision: Decision,
    /// The buyers see it.
    reason: Option<String>,
    /// 5,000 at most.
    lots: Vec<ChosenAward>,
}

/// Takes one decision on each of several lots. Those of one buyer are dealt with together, and a lot that does not allow
/// it is left alone.
#[utoipa::path(post, path = "/api/seller/decisions", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body = DecisionOnLots, responses((status = OK, body = Reply<Tallied>)))]
pub async fn decide_on_awards(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    confirmed: Result<Confirmed, Error>,
    Json(DecisionOnLots { decision, reason, lots }): Json<DecisionOnLots>,
) -> ApiResult<Tallied> {
    payments.order_for_each(&staff, &Order::decide(decision, reason, confirmed)?, &lots).await
}

#[derive(Deserialize, ToSchema)]
pub struct LotsToRemindOf {
    /// 5,000 at most.
    lots: Vec<ChosenAward>,
}

/// Reminds the buyers of these lots to pay, with one mail each. A lot takes one such reminder a day.
#[utoipa::path(post, path = "/api/seller/reminders", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body = LotsToRemindOf, responses((status = OK, body = Reply<Tallied>)))]
pub async fn remind_buyers(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Json(LotsToRemindOf { lots }): Json<LotsToRemindOf>,
) -> ApiResult<Tallied> {
    payments.order_for_each(&staff, &Order::Remind, &lots).await
}

#[derive(Deserialize, ToSchema)]
pub struct ExemptLots {
    /// Its proof has 200 characters at most, and is printed on the invoices.
    exemption: Exemption,
    /// 5,000 at most.
    lots: Vec<ChosenAward>,
}

/// Cancels these lots' invoices, and invoices them anew without VAT. What a buyer has paid over the new total goes back
/// to him, so this needs a recent second factor.
#[utoipa::path(post, path = "/api/seller/vat-exemptions", tag = "payments", security(("bearer" = [])),
    request_body = ExemptLots, responses((status = OK, body = Reply<Tallied>)))]
pub async fn exempt_from_vat(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    _: Confirmed,
    Json(ExemptLots { exemption, lots }): Json<ExemptLots>,
) -> ApiResult<Tallied> {
    let exemption = Exemption { proof: text::line("exemption.proof", &exemption.proof, 200)?, ..exemption };
    payments.order_for_each(&staff, &Order::Exempt(exemption), &lots).await
}
