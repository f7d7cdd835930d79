//! A seller's lots by stage, and what waits for its staff.

use std::sync::Arc;

use axum::extract::State;
use encan_store::Paging;
use serde::Serialize;
use utoipa::ToSchema;

use super::after_sale::offers::{self, OfferFilter, OfferStatus};
use super::{Selling, questions, visits};
use crate::accounts::SellerStaff;
use crate::accounts::duty::{KeepBankAccount, SeeOverview};
use crate::accounts::sellers::{self, Seller};
use crate::bidding::authorization::{self, RequestStatus};
use crate::catalogue::inventory::{Filter, Stage};
use crate::payments::{MissingIdentity, MoneyTasks};
use crate::platform::http::{ApiResult, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerOverview {
    /// Without its bank account, unless the caller is a manager or of its finance staff.
    seller: Seller,
    /// In which a date without an offset is read.
    time_zone: &'static str,
    /// For a lot that states none.
    sliding_seconds: u32,
    /// What keeps it from publishing a lot or, for `seller_vat_number`, one with VAT.
    #[schema(required)]
    missing_identity: Option<MissingIdentity>,
    drafts: usize,
    in_review: usize,
    coming: usize,
    running: usize,
    finished: usize,
    questions_to_answer: usize,
    authorizations_to_decide: usize,
    visits_to_come: usize,
    offers_to_answer: usize,
    money: MoneyTasks,
}

/// The seller, its lots by stage, and what waits for its staff.
#[utoipa::path(get, path = "/api/seller/overview", tag = "selling", security(("bearer" = [])),
    responses((status = OK, body = Reply<SellerOverview>)))]
pub async fn seller_overview(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeOverview>,
) -> ApiResult<SellerOverview> {
    let (database, seller, first) = (&selling.database, staff.seller, Paging::FIRST);
    let count =
        |stage| Filter { seller: Some(seller), stage: Some(stage), ..Filter::default() }.count(database);
    let pending = Some(RequestStatus::Pending);
    let profile = sellers::get(database.reader(), seller).await?;
    let overview = SellerOverview {
        missing_identity: selling.payments.identity_to_enter(&profile).await?,
        seller: if staff.account.has_duty::<KeepBankAccount>() {
            profile
        } else {
            profile.without_bank_account()
        },
        time_zone: selling.settings.time_zone.name(),
        sliding_seconds: selling.settings.sliding_seconds,
        drafts: count(Stage::Draft).await?,
        in_review: count(Stage::Review).await?,
        coming: count(Stage::Coming).await?,
        running: count(Stage::Running).await?,
        finished: count(Stage::Finished).await?,
        questions_to_answer: questions::table::of_seller(database, seller, Some(false), first).await?.total,
        authorizations_to_decide: authorization::table::of_seller(database, seller, pending, None, first)
            .await?
            .total,
        visits_to_come: visits::table::upcoming(database, seller, selling.clock.now(), first).await?.total,
        offers_to_answer: offers::of_seller(
            database,
            seller,
            OfferFilter { status: Some(OfferStatus::Pending) },
            first,
        )
        .await?
        .total,
        money: selling.payments.tasks_of(seller).await?,
    };
    Ok(overview.into())
}
