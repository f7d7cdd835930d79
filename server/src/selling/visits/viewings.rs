//! A sale day's viewings: slots that are offered once for all its lots in a town.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_store::Transaction;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::slots::{OwnSlot, SlotSeries, with_visitors};
use super::{SlotFor, Viewing, Visit, VisitSlot, call_off, table};
use crate::accounts::duty::EditLots;
use crate::accounts::{SellerStaff, Viewer};
use crate::catalogue::inventory::Stage;
use crate::catalogue::sale_days::{self, Member, no_such_day};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::text;
use crate::selling::Selling;
use crate::selling::sale_days::lock_own;

const MAX_VIEWINGS: usize = 2000;

#[derive(Deserialize, ToSchema)]
pub struct ViewingSeries {
    #[serde(flatten)]
    slots: SlotSeries,
    /// One of the day's `towns`. Without it, they are for all its lots.
    town: Option<String>,
    /// 200 characters at most.
    address: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct DayViewings {
    /// Those that have not begun, soonest first, full ones included.
    slots: Vec<DayViewing>,
    /// The caller's.
    visits: Vec<Visit>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayViewing {
    slot: VisitSlot,
    /// The lot to book it through.
    product_id: ProductId,
}

fn is_at(lot: &Member, town: &Option<String>) -> bool {
    town.is_none() || lot.town == *town
}

async fn own_viewings(tx: &mut Transaction, day: i64) -> sqlx::Result<Vec<OwnSlot>> {
    let slots = table::viewings(&mut **tx, day).await?;
    with_visitors(tx, slots).await
}

/// When a sale day's lots can be seen. One booking is for all its lots in that town.
#[utoipa::path(get, path = "/api/sale-days/{saleDayId}/viewings", tag = "visits", params(("saleDayId" = i64, Path)),
    responses((status = OK, body = Reply<DayViewings>)))]
pub async fn day_viewings(
    State(selling): State<Arc<Selling>>,
    viewer: Viewer,
    Path(id): Path<i64>,
) -> ApiResult<DayViewings> {
    let (reader, now) = (selling.database.reader(), selling.clock.now());
    let (_, members) = selling.catalogue.day_seen_by(id, viewer.account()).await?;
    let offer = |slot: VisitSlot| {
        let town = &slot.viewing.as_ref()?.town;
        let last = members
            .iter()
            .filter(|lot| lot.stage != Stage::Finished && is_at(lot, town))
            .max_by_key(|lot| (lot.is_open(), lot.end))?;
        (now < slot.start_date.0 && slot.start_date.0 < last.end)
            .then_some(DayViewing { product_id: last.product, slot })
    };
    let slots = table::viewings(reader, id).await?.into_iter().filter_map(offer).collect();
    let mut visits = match viewer.id() {
        Some(client) => table::of_client(reader, client).await?,
        None => Vec::new(),
    };
    visits.retain(|visit| visit.viewing.as_ref().is_some_and(|viewing| viewing.sale_day_id == id));
    Ok(DayViewings { slots, visits }.into())
}

/// A sale day's viewings with their visitors, soonest first.
#[utoipa::path(get, path = "/api/seller/sale-days/{saleDayId}/viewings", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn list_viewings(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
) -> ApiResult<Vec<OwnSlot>> {
    let mut tx = selling.database.begin_snapshot().await?;
    sale_days::get(&mut *tx, id)
        .await?
        .filter(|day| day.seller_id == Some(staff.seller))
        .ok_or_else(no_such_day)?;
    Ok(own_viewings(&mut tx, id).await?.into())
}

/// Offers slots for all of a day's lots in one town, before the last of those ends: 200 a town and 2,000 a day at most.
#[utoipa::path(post, path = "/api/seller/sale-days/{saleDayId}/viewings", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), request_body = ViewingSeries, responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn offer_viewings(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
    Json(series): Json<ViewingSeries>,
) -> ApiResult<Vec<OwnSlot>> {
    let viewing = Viewing {
        sale_day_id: id,
        town: text::optional_line("town", series.town.as_deref(), 100)?,
        address: text::optional_line("address", series.address.as_deref(), 200)?,
    };
    let mut work = selling.accounts.begin_work().await?;
    lock_own(&mut work, &staff, id).await?;
    let mut lots = sale_days::members(&mut *work.tx, id).await?;
    lots.retain(|lot| lot.stage != Stage::Finished && is_at(lot, &viewing.town));
    let end = lots
        .iter()
        .map(|lot| lot.end)
        .max()
        .ok_or_else(|| Error::invalid("town", "has no unfinished lot of this day"))?;
    let mut offered = table::viewings(&mut *work.tx, id).await?;
    if offered.len() >= MAX_VIEWINGS {
        return Err(
            ErrorCode::LimitReached.because(format!("a day has {MAX_VIEWINGS} viewing slots at most"))
        );
    }
    offered.retain(|slot| slot.viewing.as_ref().is_some_and(|other| other.has_the_lots_of(&viewing)));
    series.slots.add(&mut work, &SlotFor::Day(viewing), &offered, (end, selling.settings.time_zone)).await?;
    let slots = own_viewings(&mut work.tx, id).await?;
    work.reply(slots).await
}

/// Removes a viewing, and tells its visitors.
#[utoipa::path(delete, path = "/api/seller/sale-days/{saleDayId}/viewings/{slotId}", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path), ("slotId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn remove_viewing(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((id, slot)): Path<(i64, i64)>,
) -> ApiResult<Vec<OwnSlot>> {
    let mut work = selling.accounts.begin_work().await?;
    let day = lock_own(&mut work, &staff, id).await?;
    let slot = table::viewings(&mut *work.tx, id).await?.into_iter().find(|offered| offered.id == slot);
    call_off(
        &mut work,
        &slot.ok_or_else(|| ErrorCode::NotFound.because("there is no such slot"))?,
        Some(&day),
    )
    .await?;
    let slots = own_viewings(&mut work.tx, id).await?;
    work.reply(slots).await
}
