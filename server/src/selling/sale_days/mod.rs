//! A seller's sale days: lots that close one after another, so that a buyer can fight for each.

pub mod change;
mod form;

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_rules::Timestamp;
use encan_rules::wire::Date;
use serde::Serialize;
use utoipa::openapi::{AllOfBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

pub use self::form::SaleDayForm;
use super::batch::{DayChoice, Order, Plan, PlannedDay, Selection};
use super::{Selling, visits};
use crate::accounts::duty::{EditLots, SeeLots};
use crate::accounts::{Action, SellerStaff, Staff, UnitOfWork};
use crate::catalogue::inventory::Stage;
use crate::catalogue::sale_days::page::RegistrationTerms;
use crate::catalogue::sale_days::{self, DayParticulars, SaleDay, no_such_day};
use crate::payments::has_day_deposits;
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Done, JsonBody, Path, Reply};

/// The body's schema: a day, and its lots in their order of closing.
struct SaleDayPlan;

impl PartialSchema for SaleDayPlan {
    fn schema() -> RefOr<Schema> {
        AllOfBuilder::new().item(SaleDayForm::schema()).item(Selection::schema()).into()
    }
}

impl ToSchema for SaleDayPlan {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        SaleDayForm::schemas(schemas);
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnSaleDay {
    id: i64,
    revision: i64,
    title: String,
    sub_title: String,
    marketing_label: String,
    page_url: String,
    /// As it was planned.
    first_end_date: Date,
    interval_seconds: i64,
    /// Of its last lot.
    end_date: Date,
    lots_count: usize,
    drafts_count: usize,
    /// Those that are coming or running.
    open_count: usize,
    /// Those of them that have a bid, and so keep their ends if the day moves.
    frozen_count: usize,
    /// Those of its lots.
    towns: Vec<String>,
    #[serde(flatten)]
    particulars: DayParticulars,
    registration: RegistrationTerms,
}

/// Locks one of the seller's days.
pub(super) async fn lock_own(work: &mut UnitOfWork, staff: &Staff, id: i64) -> Result<SaleDay, Error> {
    let day = sale_days::lock(&mut work.tx, id).await?;
    day.filter(|day| day.seller_id == Some(staff.seller)).ok_or_else(no_such_day)
}

impl Selling {
    async fn own_days(&self, staff: &Staff, only: Option<i64>) -> sqlx::Result<Vec<OwnSaleDay>> {
        let mut days = Vec::new();
        for day in sale_days::of_seller(&self.database, staff.seller, only).await? {
            let lots = sale_days::members(self.database.reader(), day.id).await?;
            days.push(OwnSaleDay {
                id: day.id,
                revision: day.revision,
                title: day.title,
                sub_title: day.subtitle,
                marketing_label: day.marketing_label,
                page_url: sale_days::page_path(day.id),
                first_end_date: Date(day.first_end),
                interval_seconds: day.interval.whole_seconds(),
                end_date: Date(day.ends_at),
                lots_count: lots.len(),
                drafts_count: lots.iter().filter(|lot| lot.stage == Stage::Draft).count(),
                open_count: lots.iter().filter(|lot| lot.is_open()).count(),
                frozen_count: lots.iter().filter(|lot| lot.is_open() && lot.has_bids).count(),
                towns: lots
                    .into_iter()
                    .filter_map(|lot| lot.town)
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .collect(),
                particulars: day.particulars,
                registration: day.registration.into(),
            });
        }
        Ok(days)
    }
}

/// Gathers lots in a new sale day, and staggers their ends. One that has a bid keeps its end, and is left out.
#[utoipa::path(post, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = SaleDayPlan, responses((status = OK, body = Reply<PlannedDay>)))]
pub async fn plan_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    body: JsonBody,
) -> Result<Response, Error> {
    let (form, selection) = (body.read::<SaleDayForm>()?, body.read::<Selection>()?);
    let lots = selection.checked(&selling.database, &staff.account).await?;
    let mut day = form.into_day(staff.seller, None, &selling.settings, selling.clock.now())?;
    let mut work = selling.accounts.begin_work().await?;
    sale_days::insert(&mut work.tx, &mut day).await?;
    let order = Order::JoinDay(DayChoice { id: day.id, is_new: true });
    selling.batches.run(work, Plan::of_staff(&staff, order, lots)).await
}

/// The seller's latest 200 sale days, latest first.
#[utoipa::path(get, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    responses((status = OK, body = Reply<Vec<OwnSaleDay>>)))]
pub async fn list_sale_days(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
) -> ApiResult<Vec<OwnSaleDay>> {
    Ok(selling.own_days(&staff, None).await?.into())
}

/// One of the seller's sale days.
#[utoipa::path(get, path = "/api/seller/sale-days/{saleDayId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), responses((status = OK, body = Reply<OwnSaleDay>)))]
pub async fn read_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
    Path(id): Path<i64>,
) -> ApiResult<OwnSaleDay> {
    Ok(selling.own_days(&staff, Some(id)).await?.pop().ok_or_else(no_such_day)?.into())
}

/// Removes a sale day, unless a deposit has been left for it. Its lots keep their ends, and its viewings are called off.
#[utoipa::path(delete, path = "/api/seller/sale-days/{saleDayId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = selling.accounts.begin_work().await?;
    let day = lock_own(&mut work, &staff, id).await?;
    if has_day_deposits(&mut work.tx, id).await? {
        return Err(conflict("a bidder has left a deposit for this day"));
    }
    sale_days::lock_lots(&mut work.tx, id).await?;
    visits::call_off_day_from(&mut work, &day, Timestamp(0)).await?;
    let lots = sale_days::remove(&mut work.tx, id, work.now).await?;
    work.log(staff.account.id, Action::SaleDayRemoved).seller(staff.seller).detail(day.title);
    selling.catalogue.announce_after(&mut work, lots).await?;
    work.reply(Done {}).await
}
