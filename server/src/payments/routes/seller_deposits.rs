//! The deposits left for a seller's lots. Those by transfer go to its own account, so it records them.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::{Action, Contact, SellerStaff};
use crate::payments::deposits::{self, Deposit, DepositStatus, DepositView};
use crate::payments::{AwardStatus, Payments, awards};
use crate::platform::http::{
    ApiError, ApiResult, ErrorCode, Json, Page, Paging, Path, Query, Reply, conflict,
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerDeposit {
    deposit: DepositView,
    product_name: String,
    bidder: Contact,
    /// What the seller may record now.
    #[schema(required)]
    step: Option<DepositStep>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepositStep {
    /// The transfer has arrived.
    Received,
    /// The seller has sent it back.
    Returned,
    /// Gives back the deposit of a property's buyer, once the deed is signed.
    Refund,
}

#[derive(Deserialize, ToSchema)]
pub struct DepositRecord {
    step: DepositStep,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct DepositFilter {
    /// Only the transfers to receive or to send back.
    to_do: Option<bool>,
}

fn next_step(deposit: &Deposit, award: Option<AwardStatus>) -> Option<DepositStep> {
    match (deposit.status, deposit.card) {
        (DepositStatus::AwaitingTransfer | DepositStatus::Abandoned, None) => Some(DepositStep::Received),
        (DepositStatus::RefundDue, None) => Some(DepositStep::Returned),
        (DepositStatus::Captured, _) if award == Some(AwardStatus::Accepted) => Some(DepositStep::Refund),
        _ => None,
    }
}

impl Payments {
    async fn seller_deposit(&self, deposit: &Deposit) -> Result<SellerDeposit, ApiError> {
        let award = awards::table::find(self.database.reader(), deposit.product, deposit.client).await?;
        Ok(SellerDeposit {
            deposit: deposit.view(),
            product_name: self.catalogue.any_lot(deposit.product).await?.listing.description.name.clone(),
            bidder: self.catalogue.accounts.contact(deposit.client).await?,
            step: next_step(deposit, award.map(|award| award.status)),
        })
    }
}

/// Latest first.
#[utoipa::path(get, path = "/api/seller/deposits", tag = "payments", security(("bearer" = [])), params(DepositFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerDeposit>>)))]
pub async fn list_deposits(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Query(filter): Query<DepositFilter>,
    paging: Paging,
) -> ApiResult<Page<SellerDeposit>> {
    let page =
        deposits::table::of_seller(&payments.database, staff.seller, filter.to_do == Some(true), paging)
            .await?;
    let mut shown = Vec::new();
    for deposit in &page.value {
        shown.push(payments.seller_deposit(deposit).await?);
    }
    Ok(page.with(shown).into())
}

/// Records the step that a deposit allows.
#[utoipa::path(post, path = "/api/seller/products/{productId}/deposits/{depositId}", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), ("depositId" = i64, Path)), request_body = DepositRecord,
    responses((status = OK, body = Reply<SellerDeposit>)))]
pub async fn record_deposit(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Path((product, id)): Path<(ProductId, i64)>,
    Json(DepositRecord { step }): Json<DepositRecord>,
) -> ApiResult<SellerDeposit> {
    let not_found = || ErrorCode::NotFound.because("there is no such deposit");
    payments.catalogue.own_lot(&staff, product).await?;
    let mut dealing = payments.deal(product).await?;
    let deposit = deposits::table::find(&mut *dealing.act.tx, id).await?;
    let mut deposit = deposit.filter(|deposit| deposit.product == product).ok_or_else(not_found)?;
    let award = awards::table::find(&mut *dealing.act.tx, product, deposit.client).await?;
    if next_step(&deposit, award.map(|award| award.status)) != Some(step) {
        return Err(conflict("this deposit does not allow that now"));
    }
    let action =
        if step == DepositStep::Received { Action::DepositReceived } else { Action::DepositRefunded };
    dealing.act.log(&staff.account, action, Some(product), format!("{} €", deposit.amount));
    match step {
        DepositStep::Received => dealing.hold(deposit).await?,
        DepositStep::Returned => dealing.mark_returned(&mut deposit).await?,
        DepositStep::Refund => dealing.give_back(&mut deposit).await?,
    }
    dealing.commit().await?;
    let deposit = deposits::table::find(payments.database.reader(), id).await?.ok_or_else(not_found)?;
    Ok(payments.seller_deposit(&deposit).await?.into())
}
