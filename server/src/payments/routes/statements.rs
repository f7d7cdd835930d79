//! Sellers' statements, for themselves and for the administrators, who record payouts in them.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::EurosInput;
use encan_settlement::EntryKind;
use encan_store::Paging;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::accounts::duty::SeeSales;
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Action, ActionOutcome, Admin, Confirmed, SellerStaff};
use crate::payments::Payments;
use crate::payments::statement::{self, Statement, StatementFilter};
use crate::platform::error::Error;
use crate::platform::http::{
    ApiResult, Culture, CultureQuery, Done, Download, Json, Paged, Path, Query, Reply,
};
use crate::platform::text;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Payout {
    amount: EurosInput,
    /// The bank's, for instance.
    reference: String,
    /// True when it is the seller who has paid the marketplace.
    is_repayment: Option<bool>,
}

/// What the marketplace has collected for the seller, its fees and its payouts.
#[utoipa::path(get, path = "/api/seller/statement", tag = "payments", security(("bearer" = []), ("key" = ["sales"])), params(StatementFilter, Paging),
    responses((status = OK, body = Reply<Statement>)))]
pub async fn own_statement(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(filter): Query<StatementFilter>,
    Paged(paging): Paged,
) -> ApiResult<Statement> {
    Ok(payments.statement(staff.seller, filter, paging).await?.into())
}

/// All of it, as CSV.
#[utoipa::path(get, path = "/api/seller/statement.csv", tag = "payments", security(("bearer" = []), ("key" = ["sales"])), params(CultureQuery),
    responses((status = OK, content_type = "text/csv")))]
pub async fn own_statement_file(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
) -> Result<Download, Error> {
    payments.statement_file(staff.seller, language).await
}

/// A seller's statement.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}/statement", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path), StatementFilter, Paging), responses((status = OK, body = Reply<Statement>)))]
pub async fn seller_statement(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Path(seller): Path<SellerId>,
    Query(filter): Query<StatementFilter>,
    Paged(paging): Paged,
) -> ApiResult<Statement> {
    Ok(payments.statement(seller, filter, paging).await?.into())
}

/// All of it, as CSV.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}/statement.csv", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path), CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn seller_statement_file(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Culture(language): Culture,
    Path(seller): Path<SellerId>,
) -> Result<Download, Error> {
    payments.statement_file(seller, language).await
}

/// Records a transfer that was made to the seller, or by it. The marketplace moves no money itself.
#[utoipa::path(post, path = "/api/admin/sellers/{sellerId}/payouts", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = Payout, responses((status = OK, body = Reply<Done>)))]
pub async fn record_payout(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(seller): Path<SellerId>,
    Json(payout): Json<Payout>,
) -> ApiResult<Done> {
    let amount = payout.amount.price().map_err(|cause| Error::invalid_amount("amount", cause))?;
    let reference = text::line("reference", &payout.reference, 140)?;
    let (kind, direction) = match payout.is_repayment {
        Some(true) => (EntryKind::Repayment, ActionOutcome::FromSeller),
        _ => (EntryKind::Payout, ActionOutcome::ToSeller),
    };
    let mut work = payments.accounts.begin_work().await?;
    let seller = sellers::get(&mut *work.tx, seller).await?.id;
    statement::append(&mut work, seller, kind, None, &reference, amount).await?;
    work.log(admin.id, Action::PayoutRecorded)
        .seller(seller)
        .amount(amount)
        .outcome(direction)
        .detail(reference);
    work.reply(Done {}).await
}
