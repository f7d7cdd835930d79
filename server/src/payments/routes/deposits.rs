//! The deposits left for a seller's lots. Those by transfer go to its own account, so it records them. An
//! administrator may do so in its place.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_settlement::{DepositId, DepositStep, Event, Refusal};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::duty::{SeeSales, SettleSales};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Account, Action, Admin, Confirmed, Contact, MailKind, SellerStaff};
use crate::catalogue::Lot;
use crate::catalogue::sale_days::{self, DayName};
use crate::payments::tables::deposits::{self, DepositRow};
use crate::payments::{DepositView, Payments, tables};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::vehicle::Vehicle;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerDeposit {
    deposit: DepositView,
    product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    /// Set for a deposit that was left for this whole sale day.
    #[schema(required)]
    sale_day: Option<DayName>,
    seller_name: String,
    bidder: Contact,
    /// What the seller may record now.
    #[schema(required)]
    step: Option<DepositStep>,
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

impl Payments {
    async fn seller_deposit(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        row: &DepositRow,
    ) -> Result<SellerDeposit, Error> {
        let client = row.deposit.client;
        let money = tables::load(connection, row.scope, Some(client)).await?;
        let deposit = money.deposit(row.deposit.id).ok_or(Refusal::NotFound)?;
        let day = match row.covered_day {
            Some(day) => sale_days::get(&mut *connection, day).await?,
            None => None,
        };
        Ok(SellerDeposit {
            sale_day: day.as_ref().map(DayName::from),
            deposit: DepositView::of(row.scope, row.covered_day, &money, deposit, self.clock.now()),
            product_name: lot.listing.description.name.clone(),
            vehicle: lot.listing.description.vehicle(),
            seller_name: lot.listing.seller_name.clone(),
            bidder: Contact::read(connection, client).await?,
            step: money.deposit_step(deposit),
        })
    }

    async fn deposit_page(
        &self,
        seller: Option<SellerId>,
        filter: DepositFilter,
        paging: Paging,
    ) -> ApiResult<Page<SellerDeposit>> {
        let page = deposits::page(&self.database, seller, filter.to_do == Some(true), paging).await?;
        let mut shown = Vec::new();
        for row in &page.value {
            let lot = self.catalogue.any_lot(row.scope.product).await?;
            let mut connection = self.database.reader().acquire().await?;
            shown.push(self.seller_deposit(&mut connection, &lot, row).await?);
        }
        Ok(page.with(shown).into())
    }

    /// On a lot that the caller is known to oversee.
    async fn record_deposit(
        &self,
        caller: &Account,
        (product, id): (ProductId, i64),
        step: DepositStep,
        confirmed: Result<Confirmed, Error>,
    ) -> ApiResult<SellerDeposit> {
        if step != DepositStep::Received {
            confirmed?;
        }
        let row =
            deposits::find(&self.database, DepositId(id)).await?.filter(|row| row.scope.product == product);
        let row = row.ok_or_else(|| ErrorCode::NotFound.because("there is no such deposit"))?;
        let (deposit, mut transaction) = (row.deposit, self.begin(row.scope, row.deposit.client).await?);
        transaction.apply(Event::DepositRecorded { deposit: deposit.id, step }).await?;
        if caller.seller != Some(transaction.lot.listing.seller) {
            let mail = transaction.mail_to_seller(MailKind::AdministratorStepsIn);
            transaction.work.mail(mail.leading_to("/espace-vendeur/cautions".to_owned()));
        }
        let action =
            if step == DepositStep::Received { Action::DepositReceived } else { Action::DepositRefunded };
        transaction
            .work
            .log(caller.id, action)
            .lot(product)
            .client(deposit.client)
            .amount(deposit.remainder());
        let shown = self.seller_deposit(&mut transaction.work.tx, &transaction.lot, &row).await?;
        transaction.work.reply(shown).await
    }
}

/// Latest first.
#[utoipa::path(get, path = "/api/seller/deposits", tag = "payments", security(("bearer" = []), ("key" = ["sales"])), params(DepositFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerDeposit>>)))]
pub async fn list_deposits(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(filter): Query<DepositFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerDeposit>> {
    payments.deposit_page(Some(staff.seller), filter, paging).await
}

/// The same for all sellers.
#[utoipa::path(get, path = "/api/admin/deposits", tag = "payments", security(("bearer" = [])), params(DepositFilter, Paging),
    responses((status = OK, body = Reply<Page<SellerDeposit>>)))]
pub async fn list_all_deposits(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(filter): Query<DepositFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerDeposit>> {
    payments.deposit_page(None, filter, paging).await
}

/// Records the step that a deposit allows. Giving one back needs a recent second factor, so no key can do it.
#[utoipa::path(post, path = "/api/seller/products/{productId}/deposits/{depositId}", tag = "payments", security(("bearer" = []), ("key" = ["payments"])),
    params(("productId" = i64, Path), ("depositId" = i64, Path)), request_body = DepositRecord,
    responses((status = OK, body = Reply<SellerDeposit>)))]
pub async fn record_deposit(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SettleSales>,
    confirmed: Result<Confirmed, Error>,
    Path(ids): Path<(ProductId, i64)>,
    Json(DepositRecord { step }): Json<DepositRecord>,
) -> ApiResult<SellerDeposit> {
    payments.catalogue.own_lot(&staff, ids.0).await?;
    payments.record_deposit(&staff.account, ids, step, confirmed).await
}

/// The same in the seller's place, which is told of it.
#[utoipa::path(post, path = "/api/admin/products/{productId}/deposits/{depositId}", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), ("depositId" = i64, Path)), request_body = DepositRecord,
    responses((status = OK, body = Reply<SellerDeposit>)))]
pub async fn record_deposit_for_seller(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    confirmed: Result<Confirmed, Error>,
    Path(ids): Path<(ProductId, i64)>,
    Json(DepositRecord { step }): Json<DepositRecord>,
) -> ApiResult<SellerDeposit> {
    payments.record_deposit(&admin, ids, step, confirmed).await
}
