//! The slots that a seller offers, and who is coming.

use std::sync::Arc;

use axum::extract::State;
use chrono_tz::Tz;
use encan_rules::{Millis, ProductId, Refusal, Timestamp};
use encan_store::{Page, Paging, Transaction};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{SlotFor, Visit, VisitSlot, call_off, table};
use crate::accounts::duty::{EditLots, ReceiveVisitors};
use crate::accounts::{Contact, SellerStaff, UnitOfWork};
use crate::catalogue::sale_days::{self, DayName};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Paged, Path, Reply};
use crate::platform::vehicle::Vehicle;
use crate::selling::{Selling, local_date};

const MAX_SLOTS: usize = 200;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SlotSeries {
    /// Of the first. Without an offset, it is in the marketplace's zone.
    start_date: String,
    /// From 5 to 720.
    duration_minutes: u16,
    /// How many visitors each takes, from 1 to 500.
    capacity: u16,
    /// How many follow each other; 1 by default.
    count: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub struct OwnSlot {
    slot: VisitSlot,
    visitors: Vec<Contact>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExpectedVisit {
    visit: Visit,
    product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    /// Set for a viewing of this day's lots.
    #[schema(required)]
    sale_day: Option<DayName>,
    visitor: Contact,
}

pub(super) async fn with_visitors(tx: &mut Transaction, slots: Vec<VisitSlot>) -> sqlx::Result<Vec<OwnSlot>> {
    let mut shown = Vec::new();
    for slot in slots {
        let mut visitors = Vec::new();
        if slot.places_left < slot.capacity {
            for visit in table::of_slot(&mut **tx, slot.id).await? {
                visitors.push(Contact::read(&mut **tx, visit.client).await?);
            }
        }
        shown.push(OwnSlot { slot, visitors });
    }
    Ok(shown)
}

async fn own_slots(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Vec<OwnSlot>> {
    let slots = table::slots(&mut **tx, product).await?;
    with_visitors(tx, slots).await
}

impl SlotSeries {
    /// Adds them to those that are `offered` for the same lots, unless one would begin from `end` on.
    pub(super) async fn add(
        &self,
        work: &mut UnitOfWork,
        owner: &SlotFor,
        offered: &[VisitSlot],
        (end, zone): (Timestamp, Tz),
    ) -> Result<(), Error> {
        let start =
            local_date::parse(&self.start_date, zone).map_err(|cause| Error::invalid("startDate", cause))?;
        let (count, duration) =
            (i64::from(self.count.unwrap_or(1)), i64::from(self.duration_minutes) * 60_000);
        let nth_start = |rank: i64| start + Millis(rank * duration);
        let crosses =
            offered.iter().any(|slot| slot.start_date.0 < nth_start(count) && start < slot.end_date.0);
        let faults = [
            ("durationMinutes", "must be from 5 to 720", !(5..=720).contains(&self.duration_minutes)),
            ("capacity", "must be from 1 to 500", !(1..=500).contains(&self.capacity)),
            (
                "count",
                "must be 1 or more, and leave the lot 200 slots at most",
                count == 0 || offered.len() + count as usize > MAX_SLOTS,
            ),
            ("startDate", "is already past", start <= work.now),
            ("startDate", "leaves a slot after the end of the sale", nth_start(count - 1) >= end),
            ("startDate", "runs across a slot that is already offered", crosses),
        ];
        if let Some((field, cause, _)) = faults.into_iter().find(|(_, _, is_at_fault)| *is_at_fault) {
            return Err(Error::invalid(field, cause));
        }
        for rank in 0..count {
            table::add_slot(&mut work.tx, owner, nth_start(rank), nth_start(rank + 1), self.capacity).await?;
        }
        Ok(())
    }
}

/// A lot's slots with their visitors, soonest first.
#[utoipa::path(get, path = "/api/seller/products/{productId}/visit-slots", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn list_slots(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<OwnSlot>> {
    selling.catalogue.own_lot(&staff, product).await?;
    Ok(own_slots(&mut selling.database.begin_snapshot().await?, product).await?.into())
}

/// Offers slots before the sale's end: 200 a lot at most, and none across another.
#[utoipa::path(post, path = "/api/seller/products/{productId}/visit-slots", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = SlotSeries, responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn offer_slots(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    Json(series): Json<SlotSeries>,
) -> ApiResult<Vec<OwnSlot>> {
    selling.catalogue.own_lot(&staff, product).await?;
    let (mut work, _) = selling.catalogue.begin_change(product).await?;
    let sale = work.sale(product)?;
    if sale.outcome().is_some() {
        return Err(Refusal::Ended.into());
    }
    let end = sale.end();
    let offered = table::slots(&mut *work.tx, product).await?;
    series.add(&mut work, &SlotFor::Lot(product), &offered, (end, selling.settings.time_zone)).await?;
    work.note_listing_change(product)?;
    let slots = own_slots(&mut work.tx, product).await?;
    work.reply(slots).await
}

/// Removes a slot, and tells its visitors.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/visit-slots/{slotId}", tag = "visits", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path), ("slotId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn remove_slot(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((product, slot)): Path<(ProductId, i64)>,
) -> ApiResult<Vec<OwnSlot>> {
    selling.catalogue.own_lot(&staff, product).await?;
    let (mut work, _) = selling.catalogue.begin_change(product).await?;
    let slot = table::slots(&mut *work.tx, product).await?.into_iter().find(|offered| offered.id == slot);
    call_off(&mut work, &slot.ok_or_else(|| ErrorCode::NotFound.because("there is no such slot"))?, None)
        .await?;
    work.note_listing_change(product)?;
    let slots = own_slots(&mut work.tx, product).await?;
    work.reply(slots).await
}

/// The visits to come, to all of the seller's lots, soonest first.
#[utoipa::path(get, path = "/api/seller/visits", tag = "visits", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<ExpectedVisit>>)))]
pub async fn list_visits(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<ReceiveVisitors>,
    Paged(paging): Paged,
) -> ApiResult<Page<ExpectedVisit>> {
    let page = table::upcoming(&selling.database, staff.seller, selling.clock.now(), paging).await?;
    let mut shown = Vec::new();
    for visit in page.value.iter().cloned() {
        let lot = selling.catalogue.any_lot(visit.product_id).await?;
        let day = match &visit.viewing {
            Some(viewing) => sale_days::get(selling.database.reader(), viewing.sale_day_id).await?,
            None => None,
        };
        shown.push(ExpectedVisit {
            sale_day: day.as_ref().map(DayName::from),
            product_name: lot.listing.description.name.clone(),
            vehicle: lot.listing.description.vehicle(),
            visitor: selling.accounts.contact(visit.client).await?,
            visit,
        });
    }
    Ok(page.with(shown).into())
}
