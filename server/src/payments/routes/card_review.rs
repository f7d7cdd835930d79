//! An administrator settles what the card provider left unclear, from what its back office shows.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, ProductId};
use encan_settlement::{Event, Numbers, OperationId, OperationKind, OperationStatus, Refusal, Resolution};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::card::{CardAttempt, attempt_not_found};
use crate::accounts::{Action, ActionOutcome, Admin, Confirmed};
use crate::payments::Payments;
use crate::payments::tables::attempts;
use crate::payments::tables::operations::{self, OperationRow};
use crate::payments::tables::transactions;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::text;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct CardFilter {
    /// Only what waits for an administrator.
    to_review: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardOperation {
    id: i64,
    kind: OperationKind,
    status: OperationStatus,
    amount: Euros,
    /// Its attempt's, by which the provider's back office finds it.
    reference: String,
    #[schema(required)]
    transaction_number: Option<i64>,
    product_id: ProductId,
    client_id: ClientId,
    #[schema(required)]
    note: Option<String>,
    date: Date,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AttemptSettlement {
    /// Whether the provider's back office shows it as accepted.
    accepted: bool,
    /// By default, those of the notified success. With none, a capture or a refund must be made in the back office too.
    call_number: Option<u32>,
    transaction_number: Option<u32>,
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OperationSettlement {
    /// `done` or `failed` records what the back office shows. `due` has the server send it. A refund that has
    /// failed is still owed, and waits until it is recorded as done.
    status: OperationStatus,
    /// The own numbers of a capture that is done, which a later refund must name.
    call_number: Option<u32>,
    transaction_number: Option<u32>,
    reason: String,
}

fn numbers(call: Option<u32>, transaction: Option<u32>) -> Result<Option<Numbers>, Error> {
    match (call, transaction) {
        (Some(call), Some(transaction)) => {
            Ok(Some(Numbers { call: call.into(), transaction: transaction.into() }))
        }
        (None, None) => Ok(None),
        _ => Err(Error::invalid("transactionNumber", "goes together with callNumber")),
    }
}

impl Payments {
    pub async fn cards_to_review(&self) -> sqlx::Result<usize> {
        Ok(attempts::page(&self.database, true, Paging::FIRST).await?.total
            + operations::page(&self.database, true, Paging::FIRST).await?.total)
    }
}

/// Visits to the card provider's page, latest first.
#[utoipa::path(get, path = "/api/admin/card-attempts", tag = "payments", security(("bearer" = [])), params(CardFilter, Paging),
    responses((status = OK, body = Reply<Page<CardAttempt>>)))]
pub async fn list_card_attempts(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(filter): Query<CardFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<CardAttempt>> {
    let page = attempts::page(&payments.database, filter.to_review == Some(true), paging).await?;
    let mut shown = Vec::new();
    for row in &page.value {
        shown.push(payments.card_attempt(row).await?);
    }
    Ok(page.with(shown).into())
}

/// Settles an attempt that is not accepted, or a further success of one that is.
#[utoipa::path(post, path = "/api/admin/card-attempts/{reference}", tag = "payments", security(("bearer" = [])),
    params(("reference" = String, Path)), request_body = AttemptSettlement, responses((status = OK, body = Reply<Done>)))]
pub async fn settle_card_attempt(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(reference): Path<String>,
    Json(form): Json<AttemptSettlement>,
) -> ApiResult<Done> {
    let (reason, numbers) =
        (text::reason(&form.reason)?, numbers(form.call_number, form.transaction_number)?);
    let row = attempts::find(&payments.database, &reference).await?.ok_or_else(attempt_not_found)?;
    let mut transaction = payments.begin_on_attempt(&row).await?;
    let (product, attempt) = (row.scope.product, row.attempt);
    if let Some(numbers) = numbers.filter(|_| form.accepted)
        && transactions::knows(&mut *transaction.work.tx, numbers).await?
    {
        return Err(Refusal::NumbersUsed.into());
    }
    let (reference, accepted) = (attempt.reference, form.accepted);
    transaction.apply(Event::AttemptSettled { reference: reference.clone(), accepted, numbers }).await?;
    let line = transaction.work.log(admin.id, Action::CardAttemptSettled).lot(product).client(attempt.client);
    line.amount(attempt.amount).outcome(if accepted {
        ActionOutcome::Accepted
    } else {
        ActionOutcome::Rejected
    });
    line.detail(format!("{reference}: {reason}"));
    transaction.work.reply(Done {}).await
}

/// Captures and refunds, latest first.
#[utoipa::path(get, path = "/api/admin/card-operations", tag = "payments", security(("bearer" = [])), params(CardFilter, Paging),
    responses((status = OK, body = Reply<Page<CardOperation>>)))]
pub async fn list_card_operations(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(filter): Query<CardFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<CardOperation>> {
    let page = operations::page(&payments.database, filter.to_review == Some(true), paging).await?;
    let show = |row: &OperationRow| CardOperation {
        id: row.operation.id.0,
        kind: row.operation.kind,
        status: row.operation.status,
        amount: Euros(row.operation.amount),
        reference: row.reference.clone(),
        transaction_number: row.transaction_number,
        product_id: row.product,
        client_id: row.client,
        note: row.operation.note.clone(),
        date: Date(row.operation.created_at),
    };
    let shown = page.value.iter().map(show).collect();
    Ok(page.with(shown).into())
}

/// Settles a capture or a refund that waits for an administrator, or that is due and cannot be sent.
#[utoipa::path(post, path = "/api/admin/card-operations/{operationId}", tag = "payments", security(("bearer" = [])),
    params(("operationId" = i64, Path)), request_body = OperationSettlement, responses((status = OK, body = Reply<Done>)))]
pub async fn settle_card_operation(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(id): Path<i64>,
    Json(form): Json<OperationSettlement>,
) -> ApiResult<Done> {
    let (reason, capture) =
        (text::reason(&form.reason)?, numbers(form.call_number, form.transaction_number)?);
    let (resolution, outcome) = match form.status {
        OperationStatus::Done => (Resolution::Done { capture }, ActionOutcome::Done),
        OperationStatus::Failed => (Resolution::Failed, ActionOutcome::Failed),
        OperationStatus::Due => (Resolution::SendAgain, ActionOutcome::SentAgain),
        OperationStatus::Sent | OperationStatus::Review => {
            return Err(Error::invalid("status", "must be done, failed or due"));
        }
    };
    let row = operations::find(&payments.database, OperationId(id)).await?;
    let row = row.ok_or_else(|| ErrorCode::NotFound.because("there is no such card operation"))?;
    let mut transaction = payments.begin(row.product, row.client).await?;
    let operation = row.operation.id;
    transaction.apply(Event::OperationSettled { operation, resolution, reason: reason.clone() }).await?;
    let line =
        transaction.work.log(admin.id, Action::CardOperationSettled).lot(row.product).client(row.client);
    line.amount(row.operation.amount).outcome(outcome).detail(format!("{}: {reason}", row.reference));
    transaction.work.reply(Done {}).await
}
