//! A seller's transfers and bank statements.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use chrono::NaiveDate;
use encan_bank::Credit;
use encan_engine::Stint;
use encan_rules::wire::EurosInput;
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::duty::SettleSales;
use crate::accounts::{SellerStaff, Staff};
use crate::payments::Payments;
use crate::payments::decisions::Tallied;
use crate::payments::lot_transaction::LotTransaction;
use crate::payments::transfers::matching::Transfer;
use crate::payments::transfers::recording::{Destination, no_such_transfer};
use crate::payments::transfers::statement::StatementRead;
use crate::payments::transfers::table::{self, TransferStatus};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::text;

const MAX_AT_ONCE: usize = 2000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TransferFilter {
    status: Option<TransferStatus>,
}

#[derive(Deserialize, ToSchema)]
pub struct TypedTransfer {
    /// The day on which it reached the account.
    #[schema(value_type = String, format = Date)]
    date: NaiveDate,
    amount: EurosInput,
    /// 140 characters at most.
    label: Option<String>,
    to: Destination,
}

#[derive(Deserialize, ToSchema)]
pub struct TransferMatches {
    /// 2,000 at most.
    matches: Vec<TransferMatch>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TransferMatch {
    transfer_id: i64,
    to: Destination,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TransfersToIgnore {
    /// 2,000 at most.
    transfer_ids: Vec<i64>,
    /// False brings them back among the unmatched.
    is_ignored: bool,
}

fn check_count(field: &str, count: usize) -> Result<(), Error> {
    let is_within = (1..=MAX_AT_ONCE).contains(&count);
    is_within.then_some(()).ok_or_else(|| Error::invalid(field, format_args!("has 1 to {MAX_AT_ONCE} items")))
}

impl Payments {
    async fn reply_with_transfer(
        &self,
        mut transaction: LotTransaction<'_>,
        staff: &Staff,
        id: i64,
    ) -> ApiResult<Transfer> {
        let row =
            table::find(&mut *transaction.work.tx, staff.seller, id).await?.ok_or_else(no_such_transfer)?;
        let shown = self.transfer(&mut transaction.work.tx, &row).await?;
        transaction.work.reply(shown).await
    }

    async fn match_transfer(
        &self,
        staff: &Staff,
        TransferMatch { transfer_id, to }: TransferMatch,
    ) -> Result<(), Error> {
        let row = table::find(self.database.reader(), staff.seller, transfer_id)
            .await?
            .ok_or_else(no_such_transfer)?;
        let (mut transaction, client, lots) = self.begin_transfer(staff, &to).await?;
        transaction.record_transfer(staff, &row, (client, &lots), to).await?;
        Ok(transaction.work.commit().await?)
    }
}

/// The transfers that the seller has typed in or had in a statement, latest first.
#[utoipa::path(get, path = "/api/seller/transfers", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    params(TransferFilter, Paging), responses((status = OK, body = Reply<Page<Transfer>>)))]
pub async fn list_transfers(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Query(TransferFilter { status }): Query<TransferFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<Transfer>> {
    Ok(payments.transfer_page(staff.seller, status, paging).await?.into())
}

/// Records a transfer of any amount against one buyer's baskets.
#[utoipa::path(post, path = "/api/seller/transfers", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body = TypedTransfer, responses((status = OK, body = Reply<Transfer>)))]
pub async fn record_transfer(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Json(TypedTransfer { date, amount, label, to }): Json<TypedTransfer>,
) -> ApiResult<Transfer> {
    payments.accounts.count_write(&staff.account)?;
    payments.check_transfer_date(date)?;
    let amount = amount.price().map_err(|cause| Error::invalid_amount("amount", cause))?;
    let label = text::optional_line("label", label.as_deref(), 140)?.unwrap_or_default();
    let (mut transaction, client, lots) = payments.begin_transfer(&staff, &to).await?;
    let (work, credit) =
        (&mut transaction.work, Credit { date, amount, payer: None, label, fingerprint: String::new() });
    let id = table::add(&mut work.tx, staff.seller, &[credit], work.now).await?[0];
    let row = table::find(&mut *work.tx, staff.seller, id).await?.ok_or_else(no_such_transfer)?;
    transaction.record_transfer(&staff, &row, (client, &lots), to).await?;
    payments.reply_with_transfer(transaction, &staff, id).await
}

/// Takes back a transfer that was recorded by mistake. It is refused once a lot that it paid has left.
#[utoipa::path(delete, path = "/api/seller/transfers/{transferId}", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    params(("transferId" = i64, Path)), responses((status = OK, body = Reply<Transfer>)))]
pub async fn undo_transfer(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Path(id): Path<i64>,
) -> ApiResult<Transfer> {
    payments.accounts.count_write(&staff.account)?;
    payments.reply_with_transfer(payments.undo_transfer(&staff, id).await?, &staff, id).await
}

/// Reads the body, a bank statement of 20 MiB and 10,000 credits at most: CAMT.053, CSV or a workbook. Its new transfers
/// become unmatched, and pay nothing yet. For a file that cannot be read, `field` gives the cause and any line, as in
/// `bad_date:12`.
#[utoipa::path(post, path = "/api/seller/bank-statements", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = Reply<StatementRead>)))]
pub async fn import_statement(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    body: Body,
) -> ApiResult<StatementRead> {
    payments.import_statement(&staff, body).await
}

/// Records unmatched transfers, each in a commit of its own. One that is recorded already is refused.
#[utoipa::path(post, path = "/api/seller/transfer-matches", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body = TransferMatches, responses((status = OK, body = Reply<Tallied>)))]
pub async fn match_transfers(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Json(TransferMatches { matches }): Json<TransferMatches>,
) -> ApiResult<Tallied> {
    payments.accounts.count_write(&staff.account)?;
    check_count("matches", matches.len())?;
    let mut tally = Tallied::default();
    for one in matches {
        let stint = Stint::begin(&payments.engine.attendance);
        tally.note(one.transfer_id, payments.match_transfer(&staff, one).await)?;
        stint.rest().await;
    }
    payments.accounts.begin_work().await?.reply(tally).await
}

/// Sets aside unmatched transfers that have nothing to do with the seller's sales, or brings them back.
#[utoipa::path(post, path = "/api/seller/ignored-transfers", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    request_body = TransfersToIgnore, responses((status = OK, body = Reply<Tallied>)))]
pub async fn ignore_transfers(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    Json(TransfersToIgnore { mut transfer_ids, is_ignored }): Json<TransfersToIgnore>,
) -> ApiResult<Tallied> {
    use TransferStatus::{Ignored, Unmatched};
    payments.accounts.count_write(&staff.account)?;
    check_count("transferIds", transfer_ids.len())?;
    transfer_ids.sort_unstable();
    let (mut work, mut tally) = (payments.accounts.begin_work().await?, Tallied::default());
    for id in transfer_ids {
        let change = if is_ignored { (Unmatched, Ignored) } else { (Ignored, Unmatched) };
        let is_changed = table::change(&mut work.tx, (staff.seller, id), change, None).await?;
        tally.note(
            id,
            is_changed.then_some(()).ok_or_else(|| conflict("this transfer needs no such change now")),
        )?;
    }
    work.reply(tally).await
}
