//! Asking for another bank account, and deciding on it.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::BankDecision;
use crate::accounts::duty::KeepBankAccount;
use crate::accounts::sellers::{self, Seller, SellerId};
use crate::accounts::{Accounts, Admin, Confirmed, SellerStaff, UnitOfWork, business};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Json, Path, Reply};

#[derive(Deserialize, ToSchema)]
pub struct BankAccountForm {
    iban: String,
    bic: Option<String>,
}

async fn save(mut work: UnitOfWork, seller: &Seller) -> ApiResult<Seller> {
    let seller = sellers::save(&mut work.tx, seller).await?;
    work.reply(seller).await
}

/// Asks for another bank account, in place of any change that waits. The seller's managers, its finance staff and the
/// administrators are told, and one of them must confirm it.
#[utoipa::path(put, path = "/api/seller/bank-account", tag = "selling", security(("bearer" = [])),
    request_body = BankAccountForm, responses((status = OK, body = Reply<Seller>)))]
pub async fn request_bank_change(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<KeepBankAccount>,
    confirmed: Confirmed,
    Json(form): Json<BankAccountForm>,
) -> ApiResult<Seller> {
    accounts.count_write(&staff.account)?;
    let iban =
        business::checked_iban(Some(&form.iban))?.ok_or_else(|| Error::invalid("iban", "cannot be empty"))?;
    let bic = business::checked_bic(form.bic.as_deref())?;
    let (mut work, mut seller) = accounts.begin_as(&staff).await?;
    if (seller.business.iban.as_ref(), &seller.business.bic) == (Some(&iban), &bic) {
        return Err(conflict("this is the seller's account already").about_field("iban"));
    }
    work.request_bank_change(&mut seller, iban, bic, &staff.account, confirmed);
    save(work, &seller).await
}

/// Confirms or drops the change that waits. Invoices already issued are still paid to the account that they show.
#[utoipa::path(post, path = "/api/seller/bank-account/decision", tag = "selling", security(("bearer" = [])),
    request_body = BankDecision, responses((status = OK, body = Reply<Seller>)))]
pub async fn decide_on_bank_change(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<KeepBankAccount>,
    confirmed: Result<Confirmed, Error>,
    Json(decision): Json<BankDecision>,
) -> ApiResult<Seller> {
    let (mut work, mut seller) = accounts.begin_as(&staff).await?;
    work.decide_on_bank_change(&mut seller, decision, &staff.account, confirmed).await?;
    save(work, &seller).await
}

/// The same by an administrator, for any seller.
#[utoipa::path(post, path = "/api/admin/sellers/{sellerId}/bank-account/decision", tag = "administration",
    security(("bearer" = [])), params(("sellerId" = i64, Path)), request_body = BankDecision,
    responses((status = OK, body = Reply<Seller>)))]
pub async fn decide_on_sellers_bank_change(
    State(accounts): State<Arc<Accounts>>,
    Admin(admin): Admin,
    confirmed: Result<Confirmed, Error>,
    Path(seller): Path<SellerId>,
    Json(decision): Json<BankDecision>,
) -> ApiResult<Seller> {
    let mut work = accounts.begin_work().await?;
    let mut seller = sellers::lock(&mut work.tx, seller).await?;
    work.decide_on_bank_change(&mut seller, decision, &admin, confirmed).await?;
    save(work, &seller).await
}
