//! A seller's sale days: lots that close one after another, so that a buyer can fight for each.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Command, Millis, ProductId, Terms, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::batch::{self, BatchResult, Selection};
use super::{Selling, local_date};
use crate::accounts::{Action, SellerStaff};
use crate::catalogue::inventory::Filter;
use crate::catalogue::products::{self, Setting};
use crate::catalogue::sale_days::{self, SaleDay};
use crate::platform::http::{ApiError, ApiResult, Done, ErrorCode, Json, Path, Reply, text};
use crate::platform::wire::Date;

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

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlannedDay {
    /// Null if none of the lots could join it.
    #[schema(required)]
    sale_day_id: Option<i64>,
    lots: BatchResult,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnSaleDay {
    id: i64,
    title: String,
    sub_title: String,
    marketing_label: String,
    /// Of its last lot, as it was planned.
    end_date: Date,
    lots_count: usize,
}

/// Gathers lots in a sale day, and staggers their ends.
#[utoipa::path(post, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = [])),
    request_body = SaleDayPlan, responses((status = OK, body = Reply<PlannedDay>)))]
pub async fn plan_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Json(plan): Json<SaleDayPlan>,
) -> ApiResult<PlannedDay> {
    let (catalogue, staff, products) = (&selling.catalogue, &staff, plan.lots.checked()?);
    let optional = |field, text: Option<String>, max| {
        text::optional_line(field, text.as_deref(), max).map(Option::unwrap_or_default)
    };
    let (title, subtitle) =
        (text::line("title", &plan.title, 100)?, optional("subTitle", plan.sub_title, 200)?);
    let marketing_label = optional("marketingLabel", plan.marketing_label, 40)?;
    let first_end = local_date::parse(&plan.first_end_date, selling.settings.time_zone);
    let first_end = first_end.map_err(|cause| ApiError::invalid("firstEndDate", cause))?;
    if first_end <= selling.clock.now() {
        return Err(ApiError::invalid("firstEndDate", "is already past"));
    }
    if plan.interval_seconds > MAX_INTERVAL_SECONDS {
        return Err(ApiError::invalid("intervalSeconds", format_args!("is {MAX_INTERVAL_SECONDS} at most")));
    }
    let end_of = |product| {
        let rank = products.iter().position(|other| *other == product).unwrap_or_default();
        first_end + Millis::seconds(plan.interval_seconds * rank as u32)
    };
    let move_end = |product| async move {
        let lot = catalogue.own_lot(staff, product).await?;
        let terms = catalogue.read(&lot, |book| book.sale().terms().clone()).await?;
        Ok(catalogue
            .engine
            .command(product, Command::ChangeTerms(Terms { end: end_of(product), ..terms }))
            .await
            .map(drop)?)
    };
    let lots = batch::for_each(products.clone(), move_end).await;
    let Some(last) = lots.done.last() else { return Ok(PlannedDay { sale_day_id: None, lots }.into()) };

    let (ends_at, seller_id) = (end_of(*last).0, Some(staff.seller.0));
    let day = SaleDay { id: 0, seller_id, ends_at, title, subtitle, marketing_label, image_url: None };
    let mut act = selling.act().await?;
    let id = sale_days::insert(&mut act.tx, &day).await?;
    for product in &lots.done {
        products::set(&mut act.tx, *product, Setting::SaleDay(Some(id))).await?;
    }
    act.log(&staff.account, Action::SaleDayPlanned, None, day.title);
    catalogue.commit_changes(act, lots.done.clone()).await?;
    Ok(PlannedDay { sale_day_id: Some(id), lots }.into())
}

/// The seller's latest 200 sale days, latest first.
#[utoipa::path(get, path = "/api/seller/sale-days", tag = "selling", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<OwnSaleDay>>)))]
pub async fn list_sale_days(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
) -> ApiResult<Vec<OwnSaleDay>> {
    let mut days = Vec::new();
    for day in sale_days::of_seller(&selling.database, staff.seller).await? {
        days.push(OwnSaleDay {
            id: day.id,
            title: day.title,
            sub_title: day.subtitle,
            marketing_label: day.marketing_label,
            end_date: Date(Timestamp(day.ends_at)),
            lots_count: Filter { sale_day: Some(day.id), ..Filter::default() }
                .count(&selling.database)
                .await?,
        });
    }
    Ok(days.into())
}

/// Removes a sale day. Its lots keep their ends.
#[utoipa::path(delete, path = "/api/seller/sale-days/{saleDayId}", tag = "selling", security(("bearer" = [])),
    params(("saleDayId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn remove_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let day =
        sale_days::of_seller(&selling.database, staff.seller).await?.into_iter().find(|day| day.id == id);
    let day = day.ok_or_else(|| ErrorCode::NotFound.because("there is no such sale day"))?;
    let mut act = selling.act().await?;
    let lots: Vec<ProductId> = sale_days::lots(&mut act.tx, id).await?;
    for product in &lots {
        products::set(&mut act.tx, *product, Setting::SaleDay(None)).await?;
    }
    sale_days::remove(&mut act.tx, id).await?;
    act.log(&staff.account, Action::SaleDayRemoved, None, day.title);
    selling.catalogue.commit_changes(act, lots).await?;
    Ok(Done {}.into())
}
