//! Settling by hand what the card provider left unclear, and recording payouts.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Action, Admin};
use crate::payments::Payments;
use crate::payments::cards::{
    Attempt, AttemptStatus, Operation, OperationDue, OperationStatus, attempts, operations,
};
use crate::payments::statement::{self, EntryKind, Statement};
use crate::platform::http::{
    ApiError, ApiResult, Culture, CultureQuery, Done, Download, ErrorCode, Json, Page, Paging, Path, Query,
    Reply, conflict, text,
};
use crate::platform::paybox::Numbers;
use crate::platform::wire::EurosInput;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct CardFilter {
    /// Only what waits for an administrator.
    to_review: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AttemptSettlement {
    /// Whether the provider's back office shows it as accepted.
    accepted: bool,
    /// Without these two, its capture or refund must be made in the back office too.
    call_number: Option<u32>,
    transaction_number: Option<u32>,
    reason: String,
}

#[derive(Deserialize, ToSchema)]
pub struct OperationSettlement {
    /// `done` or `failed` records what the back office shows. `due` has the server send it.
    status: OperationStatus,
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Payout {
    amount: EurosInput,
    /// The bank's, for instance.
    reference: String,
    /// True when it is the seller who has paid the marketplace.
    is_repayment: Option<bool>,
}

impl Payments {
    pub async fn cards_to_review(&self) -> sqlx::Result<usize> {
        Ok(attempts::page(&self.database, true, Paging::FIRST).await?.total
            + operations::page(&self.database, true, Paging::FIRST).await?.total)
    }
}

/// Visits to the card provider's page, latest first.
#[utoipa::path(get, path = "/api/admin/card-attempts", tag = "payments", security(("bearer" = [])), params(CardFilter, Paging),
    responses((status = OK, body = Reply<Page<Attempt>>)))]
pub async fn list_card_attempts(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(filter): Query<CardFilter>,
    paging: Paging,
) -> ApiResult<Page<Attempt>> {
    Ok(attempts::page(&payments.database, filter.to_review == Some(true), paging).await?.into())
}

/// Settles an attempt that is not accepted, from what the provider's back office shows.
#[utoipa::path(post, path = "/api/admin/card-attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), request_body = AttemptSettlement, responses((status = OK, body = Reply<Done>)))]
pub async fn settle_card_attempt(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Path(reference): Path<String>,
    Json(form): Json<AttemptSettlement>,
) -> ApiResult<Done> {
    let reason = text::reason(&form.reason)?;
    let numbers = match (form.call_number, form.transaction_number) {
        (Some(call), Some(transaction)) => {
            Some(Numbers { call: call.into(), transaction: transaction.into() })
        }
        (None, None) => None,
        _ => return Err(ApiError::invalid("transactionNumber", "goes together with callNumber")),
    };
    let not_found = || ErrorCode::NotFound.because("there is no such card attempt");
    let product =
        attempts::find(payments.database.reader(), &reference).await?.ok_or_else(not_found)?.product_id;
    let mut dealing = payments.deal(product).await?;
    let attempt = attempts::find(&mut *dealing.act.tx, &reference).await?.ok_or_else(not_found)?;
    if attempt.status == AttemptStatus::Accepted {
        return Err(conflict("this attempt is accepted already"));
    }
    if let Some(numbers) = numbers
        && attempts::knows(&mut *dealing.act.tx, numbers).await?
    {
        return Err(ApiError::invalid("transactionNumber", "belongs to another attempt"));
    }
    if form.accepted {
        dealing.accept_attempt(&attempt.reference, numbers).await?;
    } else {
        attempts::set_status(&mut dealing.act.tx, &attempt.reference, AttemptStatus::Expired, None).await?;
    }
    dealing.act.log(
        &admin,
        Action::CardAttemptSettled,
        Some(product),
        format!("{}: {reason}", attempt.reference),
    );
    dealing.commit().await?;
    Ok(Done {}.into())
}

/// Captures and refunds, latest first.
#[utoipa::path(get, path = "/api/admin/card-operations", tag = "payments", security(("bearer" = [])), params(CardFilter, Paging),
    responses((status = OK, body = Reply<Page<Operation>>)))]
pub async fn list_card_operations(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(filter): Query<CardFilter>,
    paging: Paging,
) -> ApiResult<Page<Operation>> {
    Ok(operations::page(&payments.database, filter.to_review == Some(true), paging).await?.into())
}

/// Settles a capture or a refund that is under review, or that is due and cannot be sent.
#[utoipa::path(post, path = "/api/admin/card-operations/{operationId}", tag = "payments", security(("bearer" = [])),
    params(("operationId" = i64, Path)), request_body = OperationSettlement, responses((status = OK, body = Reply<Done>)))]
pub async fn settle_card_operation(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
    Json(OperationSettlement { status, reason }): Json<OperationSettlement>,
) -> ApiResult<Done> {
    let reason = text::reason(&reason)?;
    if matches!(status, OperationStatus::Sent | OperationStatus::Review) {
        return Err(ApiError::invalid("status", "must be done, failed or due"));
    }
    let operation = operations::find(payments.database.reader(), payments.database.dialect(), id).await?;
    let operation =
        operation.ok_or_else(|| ErrorCode::NotFound.because("there is no such card operation"))?;
    let mut dealing = payments.deal(operation.product_id).await?;
    let is_waiting = matches!(operation.status, OperationStatus::Review | OperationStatus::Due);
    if !is_waiting || !dealing.conclude(&operation, status, Some(&reason)).await? {
        return Err(conflict("this operation is under way or settled"));
    }
    if status == OperationStatus::Due {
        dealing.act.then(&OperationDue(id));
    }
    dealing.act.log(
        &admin,
        Action::CardOperationSettled,
        Some(operation.product_id),
        format!("{}: {reason}", operation.reference),
    );
    dealing.commit().await?;
    Ok(Done {}.into())
}

/// A seller's statement.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}/statement", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path), Paging), responses((status = OK, body = Reply<Statement>)))]
pub async fn seller_statement(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Path(seller): Path<SellerId>,
    paging: Paging,
) -> ApiResult<Statement> {
    Ok(payments.statement(seller, paging).await?.into())
}

/// All of it, as CSV.
#[utoipa::path(get, path = "/api/admin/sellers/{sellerId}/statement.csv", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path), CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn seller_statement_file(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Culture(language): Culture,
    Path(seller): Path<SellerId>,
) -> Result<Download, ApiError> {
    payments.statement_file(seller, language).await
}

/// Records a transfer that was made to the seller, or by it. The marketplace moves no money itself.
#[utoipa::path(post, path = "/api/admin/sellers/{sellerId}/payouts", tag = "payments", security(("bearer" = [])),
    params(("sellerId" = i64, Path)), request_body = Payout, responses((status = OK, body = Reply<Done>)))]
pub async fn record_payout(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Path(seller): Path<SellerId>,
    Json(payout): Json<Payout>,
) -> ApiResult<Done> {
    let amount = payout.amount.price().map_err(|cause| ApiError::invalid_amount("amount", cause))?;
    let reference = text::line("reference", &payout.reference, 140)?;
    let kind = if payout.is_repayment == Some(true) { EntryKind::Repayment } else { EntryKind::Payout };
    let mut act = payments.catalogue.accounts.act().await?;
    let seller = sellers::get(&mut *act.tx, seller).await?;
    statement::append(&mut act, seller.id, kind, None, &reference, amount).await?;
    act.log(&admin, Action::PayoutRecorded, None, format!("{}: {amount} €, {reference}", seller.name));
    act.commit().await?;
    Ok(Done {}.into())
}
