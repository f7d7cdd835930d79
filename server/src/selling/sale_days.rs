//! A seller's sale days: lots that close one after another, so that a buyer can fight for each.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, ProductId, Terms, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::batch::{Order, PlannedDay, Selection};
use super::{Selling, edit, local_date};
use crate::accounts::duty::{EditLots, SeeLots};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Action, SellerStaff, UnitOfWork};
use crate::catalogue::inventory::Filter;
use crate::catalogue::products::{self, Setting};
use crate::catalogue::revisions::{self, LotRecord, Review};
use crate::catalogue::sale_days::{self, SaleDay};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Path, Reply};
use crate::platform::text;

const MAX_INTERVAL_SECONDS: u32 = 3600;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleDayPlan {
    title: String,
    sub_title: Option<String>,
    marketing_label: Option<String>,
    /// When the first lot closes. Without an offset, it is in the marketplace's zone.
    first_end_date: String,
    /// Between two closes; 3,600 at most.
    interval_seconds: u32,
    /// In their order of closing. One that has a bid keeps its end, and is left out.
    #[serde(flatten)]
    lots: Selection,
}

/// When each lot of a new day closes. Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
pub struct Schedule {
    pub seller: SellerId,
    pub day: i64,
    first_end: Timestamp,
    interval: Millis,
}

impl Schedule {
    fn end_of(&self, rank: usize) -> Timestamp {
        self.first_end + Millis(self.interval.0 * rank as i64)
    }

    /// Gives the day's title, unless a colleague has removed the day.
    pub async fn lock_day(&self, work: &mut UnitOfWork) -> sqlx::Result<Option<String>> {
        sale_days::lock(&mut work.tx, self.seller, self.day).await
    }

    /// Moves the end of a locked lot. A date needs no review, so it moves at once, and in a waiting change too.
    pub async fn join(&self, work: &mut UnitOfWork, lot: &LotRecord, rank: usize) -> Result<(), Error> {
        let (sale, end) = (work.sale(lot.product)?, self.end_of(rank));
        let (terms, proposal) = (Terms { end, ..sale.terms().clone() }, lot.proposal(sale));
        edit::change_terms(work, lot.product, terms).await?;
        if let Some(mut proposal) = proposal {
            proposal.terms.iter_mut().for_each(|terms| terms.end = end);
            revisions::await_review(&mut work.tx, lot.product, Review::Change, Some(&proposal)).await?;
        }
        products::set(&mut work.tx, lot.product, Setting::SaleDay(self.day)).await?;
        revisions::raise(&mut work.tx, lot.product).await?;
        Ok(())
    }

    /// Logs the day, or removes it if no lot could join it.
    pub async fn conclude(
        &self,
        work: &mut UnitOfWork,
        by: ClientId,
        lots: &[ProductId],
    ) -> sqlx::Result<()> {
        match self.lock_day(work).await? {
            Some(_) if lots.is_empty() => _ = sale_days::remove(&mut work.tx, self.day).await?,
            Some(title) => _ = work.log(by, Action::SaleDayPlanned).seller(self.seller).detail(title),
            None => {}
        }
        Ok(())
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnSaleDay {
    id: i64,
    title: String,
    sub_title: String,
    marketing_label: String,
    /// Of its last lot.
    end_date: Date,
    lots_count: usize,
}

/// Gathers lots in a sale day, and staggers their ends.
#[utoipa::path(post, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = SaleDayPlan, responses((status = OK, body = Reply<PlannedDay>)))]
pub async fn plan_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(plan): Json<SaleDayPlan>,
) -> Result<Response, Error> {
    let lots = plan.lots.checked(&selling.database, &staff.account).await?;
    let optional = |field, text: Option<String>, max| {
        text::optional_line(field, text.as_deref(), max).map(Option::unwrap_or_default)
    };
    let (title, subtitle) =
        (text::line("title", &plan.title, 100)?, optional("subTitle", plan.sub_title, 200)?);
    let marketing_label = optional("marketingLabel", plan.marketing_label, 40)?;
    let first_end = local_date::parse(&plan.first_end_date, selling.settings.time_zone);
    let first_end = first_end.map_err(|cause| Error::invalid("firstEndDate", cause))?;
    if first_end <= selling.clock.now() {
        return Err(Error::invalid("firstEndDate", "is already past"));
    }
    if plan.interval_seconds > MAX_INTERVAL_SECONDS {
        return Err(Error::invalid("intervalSeconds", format_args!("is {MAX_INTERVAL_SECONDS} at most")));
    }
    let mut schedule = Schedule {
        seller: staff.seller,
        day: 0,
        first_end,
        interval: Millis::seconds(plan.interval_seconds),
    };
    let (ends_at, seller_id) = (schedule.end_of(lots.len() - 1), Some(staff.seller));
    let day = SaleDay { id: 0, seller_id, ends_at, title, subtitle, marketing_label, image_url: None };
    let mut work = selling.accounts.begin_work().await?;
    schedule.day = sale_days::insert(&mut work.tx, &day).await?;
    selling.run_batch(work, staff.account.id, Order::JoinSaleDay(schedule), lots).await
}

/// The seller's latest 200 sale days, latest first.
#[utoipa::path(get, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    responses((status = OK, body = Reply<Vec<OwnSaleDay>>)))]
pub async fn list_sale_days(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
) -> ApiResult<Vec<OwnSaleDay>> {
    let mut days = Vec::new();
    for day in sale_days::of_seller(&selling.database, staff.seller).await? {
        days.push(OwnSaleDay {
            id: day.id,
            title: day.title,
            sub_title: day.subtitle,
            marketing_label: day.marketing_label,
            end_date: Date(day.ends_at),
            lots_count: Filter { sale_day: Some(day.id), ..Filter::default() }
                .count(&selling.database)
                .await?,
        });
    }
    Ok(days.into())
}

/// Removes a sale day. Its lots keep their ends.
#[utoipa::path(delete, path = "/api/seller/sale-days/{saleDayId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = selling.accounts.begin_work().await?;
    let title = sale_days::lock(&mut work.tx, staff.seller, id).await?;
    let title = title.ok_or_else(|| ErrorCode::NotFound.because("there is no such sale day"))?;
    let lots = sale_days::remove(&mut work.tx, id).await?;
    work.log(staff.account.id, Action::SaleDayRemoved).seller(staff.seller).detail(title);
    selling.catalogue.announce_after(&mut work, lots).await?;
    work.reply(Done {}).await
}
