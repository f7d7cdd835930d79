//! A seller's awards, pick-ups and statement.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::sellers::SellerId;
use crate::accounts::{Action, Contact, SellerStaff};
use crate::catalogue::inventory;
use crate::payments::awards::{self, Award, AwardStatus, Decision};
use crate::payments::statement::Statement;
use crate::payments::{Payments, Purchase, deposits};
use crate::platform::http::{
    ApiError, ApiResult, Culture, CultureQuery, Download, ErrorCode, Json, Page, Paging, Path, Query, Reply,
    conflict, text,
};
use crate::platform::secret::LinkToken;
use crate::platform::wire::Euros;
use crate::push::News;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerAward {
    purchase: Purchase,
    #[schema(required)]
    reference: Option<String>,
    buyer: Contact,
    /// What the seller may do now.
    decisions: Vec<Decision>,
    /// What a second chance would offer the lot at.
    #[schema(required)]
    runner_up_price: Option<Euros>,
    can_relist: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AwardFilter {
    status: Option<AwardStatus>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AwardDecision {
    decision: Decision,
    /// The buyer that the caller has in mind. If the lot has passed to another, nothing is done.
    buyer_id: Option<ClientId>,
    /// The buyer sees it.
    reason: Option<String>,
}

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
}

impl Payments {
    pub async fn tasks_of(&self, seller: SellerId) -> sqlx::Result<MoneyTasks> {
        let count = async |status| {
            awards::table::of_seller(&self.database, seller, Some(status), Paging::FIRST)
                .await
                .map(|page| page.total)
        };
        Ok(MoneyTasks {
            offers_to_decide: count(AwardStatus::AwaitingSeller).await?,
            payments_awaited: count(AwardStatus::AwaitingPayment).await?,
            pick_ups_awaited: count(AwardStatus::Paid).await?,
            deposits_to_handle: deposits::table::of_seller(&self.database, seller, true, Paging::FIRST)
                .await?
                .total,
        })
    }

    async fn seller_award(
        &self,
        staff: &SellerStaff,
        award: &Award,
        is_last: bool,
    ) -> Result<SellerAward, ApiError> {
        let lot = self.catalogue.any_lot(award.product).await?;
        let progress = inventory::progress(&self.database, award.product).await?;
        let can_relist =
            is_last && award.status.fell_through() && progress.is_some_and(|lot| lot.relisted_as.is_none());
        let mut decisions = if is_last { award.decisions(self.clock.now()) } else { Vec::new() };
        let may_offer = can_relist && decisions.contains(&Decision::SecondChance);
        let runner_up = if may_offer { self.runner_up(award.product).await? } else { None };
        decisions.retain(|decision| *decision != Decision::SecondChance || runner_up.is_some());
        Ok(SellerAward {
            purchase: self.purchase(award, &lot, staff.account.id).await?,
            reference: lot.listing.description.reference.clone(),
            buyer: self.catalogue.accounts.contact(award.client).await?,
            decisions,
            runner_up_price: runner_up.map(|(_, amount)| Euros(amount.min(lot.sale.state.current_price.0))),
            can_relist,
        })
    }

    async fn lot_awards(&self, staff: &SellerStaff, product: ProductId) -> ApiResult<Vec<SellerAward>> {
        let mut shown = Vec::new();
        for award in awards::table::of_lot(self.database.reader(), product).await?.iter().rev() {
            shown.push(self.seller_award(staff, award, shown.is_empty()).await?);
        }
        Ok(shown.into())
    }

    async fn award_by_code(&self, staff: &SellerStaff, pick_up: &PickUp) -> Result<Award, ApiError> {
        self.catalogue.accounts.count_write(&staff.account)?;
        let award =
            awards::table::by_code(&self.database, staff.seller, &pick_up.code.as_str().to_uppercase())
                .await?;
        award.ok_or_else(|| {
            ErrorCode::NotFound.because("none of your paid lots has this code").about_field("code")
        })
    }
}

/// The last award of each of the seller's lots, latest change first.
#[utoipa::path(get, path = "/api/seller/awards", tag = "payments", security(("bearer" = [])), params(AwardFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerAward>>)))]
pub async fn list_awards(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Query(filter): Query<AwardFilter>,
    paging: Paging,
) -> ApiResult<Page<SellerAward>> {
    let page = awards::table::of_seller(&payments.database, staff.seller, filter.status, paging).await?;
    let mut shown = Vec::new();
    for award in &page.value {
        shown.push(payments.seller_award(&staff, award, true).await?);
    }
    Ok(page.with(shown).into())
}

/// A lot's awards, latest first: one, and another for each runner-up who has had a turn.
#[utoipa::path(get, path = "/api/seller/products/{productId}/awards", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Vec<SellerAward>>)))]
pub async fn lot_awards(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<SellerAward>> {
    payments.catalogue.own_lot(&staff, product).await?;
    payments.lot_awards(&staff, product).await
}

/// Takes one of the decisions that the lot's latest award allows.
#[utoipa::path(post, path = "/api/seller/products/{productId}/awards", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = AwardDecision, responses((status = OK, body = Reply<Vec<SellerAward>>)))]
pub async fn decide_on_award(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Json(AwardDecision { decision, buyer_id, reason }): Json<AwardDecision>,
) -> ApiResult<Vec<SellerAward>> {
    payments.catalogue.own_lot(&staff, product).await?;
    let reason = decision.needs_reason().then(|| text::reason(&reason.unwrap_or_default())).transpose()?;
    payments.decide(&staff.account, product, buyer_id, decision, reason).await?;
    payments.lot_awards(&staff, product).await
}

/// The purchase that a release note's code stands for. It changes nothing.
#[utoipa::path(post, path = "/api/seller/pick-ups/check", tag = "payments", security(("bearer" = [])),
    request_body = PickUp, responses((status = OK, body = Reply<SellerAward>)))]
pub async fn check_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<SellerAward> {
    Ok(payments.seller_award(&staff, &payments.award_by_code(&staff, &pick_up).await?, true).await?.into())
}

/// Marks the lot as collected. A code works once.
#[utoipa::path(post, path = "/api/seller/pick-ups", tag = "payments", security(("bearer" = [])),
    request_body = PickUp, responses((status = OK, body = Reply<SellerAward>)))]
pub async fn record_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<SellerAward> {
    let Award { id, product, client, .. } = payments.award_by_code(&staff, &pick_up).await?;
    let mut dealing = payments.deal(product).await?;
    let award = awards::table::find(&mut *dealing.act.tx, product, client).await?;
    let award = award
        .filter(|award| award.status == AwardStatus::Paid)
        .ok_or_else(|| conflict("this lot has been collected"))?;
    dealing.act.tell(client, product, News::Collected);
    dealing.act.log(&staff.account, Action::LotCollected, Some(product), "");
    dealing.advance(Award { status: AwardStatus::Collected, ..award }).await?;
    dealing.commit().await?;
    Ok(payments
        .seller_award(&staff, &awards::table::by_id(&payments.database, id).await?, true)
        .await?
        .into())
}

/// What the marketplace has collected for the seller, its fees and its payouts.
#[utoipa::path(get, path = "/api/seller/statement", tag = "payments", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Statement>)))]
pub async fn own_statement(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    paging: Paging,
) -> ApiResult<Statement> {
    Ok(payments.statement(staff.seller, paging).await?.into())
}

/// All of it, as CSV.
#[utoipa::path(get, path = "/api/seller/statement.csv", tag = "payments", security(("bearer" = [])), params(CultureQuery),
    responses((status = OK, content_type = "text/csv")))]
pub async fn own_statement_file(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Culture(language): Culture,
) -> Result<Download, ApiError> {
    payments.statement_file(staff.seller, language).await
}
