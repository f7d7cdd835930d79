//! The slots that a seller offers, and who is coming.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Millis, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Visit, VisitSlot, call_off, table};
use crate::accounts::{Contact, SellerStaff};
use crate::catalogue::products;
use crate::platform::http::{ApiError, ApiResult, ErrorCode, Json, Page, Paging, Path, Reply};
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
    visitor: Contact,
}

impl Selling {
    async fn own_slots(&self, product: ProductId) -> ApiResult<Vec<OwnSlot>> {
        let mut slots = Vec::new();
        for slot in table::slots(self.database.reader(), product).await? {
            let mut visitors = Vec::new();
            for visit in table::of_slot(self.database.reader(), slot.id).await? {
                visitors.push(self.catalogue.accounts.contact(visit.client).await?);
            }
            slots.push(OwnSlot { slot, visitors });
        }
        Ok(slots.into())
    }
}

/// A lot's slots with their visitors, soonest first.
#[utoipa::path(get, path = "/api/seller/products/{productId}/visit-slots", tag = "visits", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn list_slots(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<OwnSlot>> {
    selling.catalogue.own_lot(&staff, product).await?;
    selling.own_slots(product).await
}

/// Offers slots before the sale's end: 200 a lot at most, and none across another.
#[utoipa::path(post, path = "/api/seller/products/{productId}/visit-slots", tag = "visits", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = SlotSeries, responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn offer_slots(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Json(series): Json<SlotSeries>,
) -> ApiResult<Vec<OwnSlot>> {
    let lot = selling.unfinished_lot(&staff, product).await?;
    let start = local_date::parse(&series.start_date, selling.settings.time_zone);
    let start = start.map_err(|cause| ApiError::invalid("startDate", cause))?;
    let (count, duration) =
        (i64::from(series.count.unwrap_or(1)), i64::from(series.duration_minutes) * 60_000);
    let nth_start = |rank: i64| start + Millis(rank * duration);
    let mut act = selling.act().await?;
    products::lock(&mut act.tx, product).await?;
    let offered = table::slots(&mut *act.tx, product).await?;
    let crosses = offered.iter().any(|slot| slot.start_date.0 < nth_start(count) && start < slot.end_date.0);
    let faults = [
        ("durationMinutes", "must be from 5 to 720", !(5..=720).contains(&series.duration_minutes)),
        ("capacity", "must be from 1 to 500", !(1..=500).contains(&series.capacity)),
        (
            "count",
            "must be 1 or more, and leave the lot 200 slots at most",
            count == 0 || offered.len() + count as usize > MAX_SLOTS,
        ),
        ("startDate", "is already past", start <= act.now),
        (
            "startDate",
            "leaves a slot after the end of the sale",
            nth_start(count - 1) >= lot.sale.state.end_date.0,
        ),
        ("startDate", "runs across a slot that is already offered", crosses),
    ];
    if let Some((field, cause, _)) = faults.into_iter().find(|(_, _, is_at_fault)| *is_at_fault) {
        return Err(ApiError::invalid(field, cause));
    }
    for rank in 0..count {
        table::add_slot(&mut act.tx, product, nth_start(rank), nth_start(rank + 1), series.capacity).await?;
    }
    selling.catalogue.commit_changes(act, vec![product]).await?;
    selling.own_slots(product).await
}

/// Removes a slot, and tells its visitors.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/visit-slots/{slotId}", tag = "visits", security(("bearer" = [])),
    params(("productId" = i64, Path), ("slotId" = i64, Path)), responses((status = OK, body = Reply<Vec<OwnSlot>>)))]
pub async fn remove_slot(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path((product, slot)): Path<(ProductId, i64)>,
) -> ApiResult<Vec<OwnSlot>> {
    selling.catalogue.own_lot(&staff, product).await?;
    let mut act = selling.act().await?;
    products::lock(&mut act.tx, product).await?;
    if !call_off(&mut act, product, Some(slot)).await? {
        return Err(ErrorCode::NotFound.because("there is no such slot"));
    }
    selling.catalogue.commit_changes(act, vec![product]).await?;
    selling.own_slots(product).await
}

/// The visits to come, to all of the seller's lots, soonest first.
#[utoipa::path(get, path = "/api/seller/visits", tag = "visits", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<ExpectedVisit>>)))]
pub async fn list_visits(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    paging: Paging,
) -> ApiResult<Page<ExpectedVisit>> {
    let page = table::upcoming(&selling.database, staff.seller, selling.clock.now(), paging).await?;
    let mut shown = Vec::new();
    for visit in page.value.iter().copied() {
        let product_name =
            selling.catalogue.any_lot(visit.product_id).await?.listing.description.name.clone();
        shown.push(ExpectedVisit {
            visit,
            product_name,
            visitor: selling.catalogue.accounts.contact(visit.client).await?,
        });
    }
    Ok(page.with(shown).into())
}
