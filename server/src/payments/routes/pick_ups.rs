//! At the seller's yard: slots, release codes, handovers and the declarations of vehicles.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use encan_settlement::AwardStatus;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::duty::HandOver;
use crate::accounts::{Action, SellerStaff, Staff, sellers};
use crate::catalogue::{Lot, sale_days};
use crate::payments::Payments;
use crate::payments::collection::handover::HandedLot;
use crate::payments::collection::slots::{MAX_SLOTS, OfferedSlot, SlotPlan};
use crate::payments::collection::table;
use crate::payments::decisions::{MAX_LOTS, Tallied};
use crate::payments::seller_award::SellerAward;
use crate::payments::tables::awards::{self, AwardFilter, AwardRow};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Paged, Query, Reply};
use crate::platform::secret::LinkToken;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct PickUpFilter {
    /// Gives instead the vehicles that are collected, and whose transfer has yet to be declared.
    to_declare: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct PickUp {
    /// As on the release note, in any case, with or without its dash.
    #[schema(value_type = String)]
    code: LinkToken,
    /// For a handover: which of the lots that the code opens, with what was handed over. By default, all its own basket's.
    lots: Option<Vec<HandedLot>>,
}

/// What a code opens. The fields of a purchase are those of the first lot.
#[derive(Serialize, ToSchema)]
pub struct PickUpSheet {
    #[serde(flatten)]
    first: SellerAward,
    /// The paid lots of the code's basket, collected or not, then its buyer's other lots that wait at this seller's.
    lots: Vec<SellerAward>,
}

#[derive(Serialize, ToSchema)]
pub struct SlotsAdded {
    /// Those that were not offered yet.
    added: usize,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SlotsToRemove {
    /// 5,000 at most.
    slot_ids: BTreeSet<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeclaredVehicles {
    /// 5,000 at most.
    product_ids: BTreeSet<ProductId>,
}

impl Payments {
    async fn opened_by(&self, staff: &Staff, code: &LinkToken) -> Result<(Vec<AwardRow>, Vec<Lot>), Error> {
        self.accounts.count_write(&staff.account)?;
        let rows = awards::by_code(&self.database, staff.seller, &code.as_str().to_uppercase()).await?;
        if rows.is_empty() {
            return Err(ErrorCode::NotFound
                .because("none of your paid lots has this code")
                .about_field("code"));
        }
        let lots = self.catalogue.any_lots(&Vec::from_iter(rows.iter().map(|row| row.product))).await?;
        Ok((rows, lots))
    }

    async fn pick_up_sheet(
        &self,
        connection: &mut AnyConnection,
        staff: &Staff,
        (rows, lots): (Vec<AwardRow>, Vec<Lot>),
    ) -> Result<PickUpSheet, Error> {
        let mut shown = Vec::new();
        for lot in lots.iter().take(1).chain(&lots) {
            let row = awards::get(&mut *connection, lot.listing.id, rows[0].award.client).await?;
            shown.push(self.seller_award(connection, lot, &row, staff.account.id, None).await?);
        }
        Ok(PickUpSheet { first: shown.remove(0), lots: shown })
    }
}

/// The lots that are paid and wait to be collected, latest change first.
#[utoipa::path(get, path = "/api/seller/pick-ups", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    params(PickUpFilter, Paging), responses((status = OK, body = Reply<Page<SellerAward>>)))]
pub async fn list_pick_ups(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Query(PickUpFilter { to_declare }): Query<PickUpFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<SellerAward>> {
    let status = (to_declare != Some(true)).then_some(AwardStatus::Paid);
    let filter = AwardFilter { status, to_declare, ..AwardFilter::default() };
    Ok(payments.award_page(Some(staff.seller), filter, staff.account.id, paging).await?.into())
}

/// The purchases that a release note's code stands for. It changes nothing.
#[utoipa::path(post, path = "/api/seller/pick-ups/check", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = PickUp, responses((status = OK, body = Reply<PickUpSheet>)))]
pub async fn check_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<PickUpSheet> {
    let opened = payments.opened_by(&staff, &pick_up.code).await?;
    Ok(payments.pick_up_sheet(&mut *payments.database.begin_snapshot().await?, &staff, opened).await?.into())
}

/// Marks lots as collected: all of them, or none if one has left already.
#[utoipa::path(post, path = "/api/seller/pick-ups", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = PickUp, responses((status = OK, body = Reply<PickUpSheet>)))]
pub async fn record_pick_up(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(pick_up): Json<PickUp>,
) -> ApiResult<PickUpSheet> {
    let opened = payments.opened_by(&staff, &pick_up.code).await?;
    let mut work = payments.hand_over(&staff, &opened.0, pick_up.lots).await?.work;
    let shown = payments.pick_up_sheet(&mut work.tx, &staff, opened).await?;
    work.reply(shown).await
}

/// Notes that the seller has declared the transfer of these vehicles, so that it is not reminded.
#[utoipa::path(post, path = "/api/seller/transfer-declarations", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = DeclaredVehicles, responses((status = OK, body = Reply<Tallied>)))]
pub async fn note_declarations(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(DeclaredVehicles { product_ids }): Json<DeclaredVehicles>,
) -> ApiResult<Tallied> {
    payments.accounts.count_write(&staff.account)?;
    if product_ids.len() > MAX_LOTS {
        return Err(Error::invalid("productIds", format_args!("has over {MAX_LOTS} ids")));
    }
    let (mut work, mut tally) = (payments.accounts.begin_work().await?, Tallied::default());
    for product in product_ids {
        let was_due = table::note_declared(&mut work.tx, staff.seller, product, work.now).await?;
        if was_due {
            work.log(staff.account.id, Action::VehicleTransferDeclared).lot(product);
        }
        tally.note(
            product.0,
            was_due.then_some(()).ok_or_else(|| conflict("this lot has no transfer to declare")),
        )?;
    }
    work.reply(tally).await
}

/// The seller's collection slots that have yet to end, soonest first.
#[utoipa::path(get, path = "/api/seller/collection-slots", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    params(Paging), responses((status = OK, body = Reply<Page<OfferedSlot>>)))]
pub async fn list_collection_slots(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Paged(paging): Paged,
) -> ApiResult<Page<OfferedSlot>> {
    Ok(table::slot_page(&payments.database, staff.seller, payments.clock.now(), paging).await?.into())
}

/// Offers slots on each of several days. A seller has 5,000 to come at most.
#[utoipa::path(post, path = "/api/seller/collection-slots", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = SlotPlan, responses((status = OK, body = Reply<SlotsAdded>)))]
pub async fn offer_collection_slots(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(plan): Json<SlotPlan>,
) -> ApiResult<SlotsAdded> {
    payments.accounts.count_write(&staff.account)?;
    let too_many =
        || ErrorCode::LimitReached.because(format!("a seller has {MAX_SLOTS} slots to come at most"));
    let (town, times) = (plan.town()?, plan.times(payments.time_zone, payments.clock.now())?);
    if times.len() > MAX_SLOTS {
        return Err(too_many());
    } else if let Some(day) = plan.sale_day_id {
        let day = sale_days::get(payments.database.reader(), day).await?;
        day.filter(|day| day.seller_id.is_none_or(|seller| seller == staff.seller))
            .ok_or_else(sale_days::no_such_day)?;
    }
    let mut work = payments.accounts.begin_work().await?;
    sellers::lock(&mut work.tx, staff.seller).await?;
    let place = (staff.seller, plan.sale_day_id, town.as_deref());
    let added = table::add_slots(&mut work.tx, place, times, plan.capacity).await?;
    if table::count_slots(&mut work.tx, staff.seller, work.now).await? > MAX_SLOTS as i64 {
        return Err(too_many());
    }
    work.reply(SlotsAdded { added }).await
}

/// Removes slots. Whoever had booked one is told to choose another.
#[utoipa::path(post, path = "/api/seller/collection-slots/removal", tag = "payments", security(("bearer" = []), ("key" = ["pick_ups"])),
    request_body = SlotsToRemove, responses((status = OK, body = Reply<Tallied>)))]
pub async fn remove_collection_slots(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<HandOver>,
    Json(SlotsToRemove { slot_ids }): Json<SlotsToRemove>,
) -> ApiResult<Tallied> {
    payments.accounts.count_write(&staff.account)?;
    if slot_ids.len() > MAX_SLOTS {
        return Err(Error::invalid("slotIds", format_args!("has over {MAX_SLOTS} ids")));
    }
    let mut slots = Vec::new();
    for slot in slot_ids {
        let booked =
            table::baskets_in_slot(&mut *payments.database.reader().acquire().await?, staff.seller, slot)
                .await?;
        let mut baskets = Vec::new();
        for basket in booked {
            baskets.push(payments.contents(basket).await?);
        }
        slots.push((slot, baskets));
    }
    let (mut work, mut tally) = (payments.accounts.begin_work().await?, Tallied::default());
    for (slot, baskets) in slots {
        if !table::lock_slot(&mut work.tx, staff.seller, slot).await? {
            tally.note(slot, Err(ErrorCode::NotFound.because("there is no such slot")))?;
            continue;
        }
        let booked = table::baskets_in_slot(&mut work.tx, staff.seller, slot).await?;
        if booked.iter().any(|basket| baskets.iter().all(|known| known.basket.id != basket.id)) {
            tally.note(slot, Err(conflict("a buyer has just booked this slot")))?;
            continue;
        }
        for contents in &baskets {
            payments.tell_of_cancelled_slot(&mut work, contents, slot).await?;
        }
        tally.note(slot, table::remove_slot(&mut work.tx, slot).await.map_err(Error::from))?;
    }
    work.reply(tally).await
}
