//! Booking a visit, and giving it up.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ProductId, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Visit, VisitSlot, table};
use crate::accounts::{Caller, Viewer};
use crate::catalogue::{product_not_found, products};
use crate::platform::error::{ErrorCode, conflict};
use crate::platform::http::{ApiResult, Done, Json, Path, Reply};
use crate::selling::Selling;

#[derive(Serialize, ToSchema)]
pub struct VisitOffer {
    /// Those that have not begun, soonest first, full ones included.
    slots: Vec<VisitSlot>,
    /// The caller's.
    #[schema(required)]
    visit: Option<Visit>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Booking {
    slot_id: i64,
}

/// When a lot can be visited: its own slots, and its sale day's viewings.
#[utoipa::path(get, path = "/api/products/{productId}/visit-slots", tag = "visits", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<VisitOffer>)))]
pub async fn visit_offer(
    State(selling): State<Arc<Selling>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<VisitOffer> {
    let (reader, now) = (selling.database.reader(), selling.clock.now());
    let lot = selling.catalogue.lot(product, viewer.account()).await?;
    let mut slots = table::offered_for(reader, &lot.listing).await?;
    slots.retain(|slot| slot.is_bookable(&lot.sale.state, now));
    let visit = match viewer.id() {
        Some(client) => {
            table::of_client(reader, client).await?.into_iter().rfind(|visit| visit.is_to(&lot.listing))
        }
        None => None,
    };
    Ok(VisitOffer { slots, visit }.into())
}

/// Books a place, in place of the caller's earlier one for this lot or this viewing. The seller then sees his details.
#[utoipa::path(put, path = "/api/products/{productId}/visit", tag = "visits", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Booking, responses((status = OK, body = Reply<Visit>)))]
pub async fn book_visit(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(Booking { slot_id }): Json<Booking>,
) -> ApiResult<Visit> {
    selling.accounts.count_write(&account)?;
    let lot = selling.catalogue.lot(product, Some(&account)).await?;
    if account.blacklisted {
        return Err(ErrorCode::Blacklisted.because("this account may not book visits"));
    } else if account.seller == Some(lot.listing.seller) {
        return Err(ErrorCode::OwnSale.because("a seller's staff cannot book visits to its lots"));
    }

    let (mut work, _) = selling.catalogue.begin_change(product).await?;
    let sale = work.snapshot(product)?.state;
    if sale.outcome.is_some() {
        return Err(Refusal::Ended.into());
    }
    table::lock_slot(&mut work.tx, slot_id).await?;
    let slot = table::offered_for(&mut *work.tx, &lot.listing)
        .await?
        .into_iter()
        .find(|slot| slot.id == slot_id && slot.is_bookable(&sale, work.now));
    let slot = slot.ok_or_else(|| ErrorCode::NotFound.because("this slot is no longer offered"))?;
    let own = table::of_client(&mut *work.tx, account.id).await?;
    let is_same_viewing = |other: &&Visit| {
        other.viewing.as_ref().zip(slot.viewing.as_ref()).is_some_and(|(a, b)| a.has_the_lots_of(b))
    };
    let product = own.iter().find(is_same_viewing).map_or(product, |earlier| earlier.product_id);
    let visit = Visit {
        product_id: product,
        viewing: slot.viewing.clone(),
        slot_id,
        start_date: slot.start_date,
        end_date: slot.end_date,
        client: account.id,
    };
    if own.iter().any(|other| other.slot_id == slot_id) {
        return work.reply(visit).await;
    }
    if slot.places_left <= 0 {
        return Err(ErrorCode::SlotFull.because("the last place of this slot has been taken"));
    }
    let overlaps =
        |other: &Visit| other.start_date.0 < slot.end_date.0 && slot.start_date.0 < other.end_date.0;
    if own.iter().any(|other| other.product_id != product && overlaps(other)) {
        return Err(conflict("you have another visit at that time"));
    }
    selling.approaches.check(&account.id)?;
    table::book(&mut work.tx, &visit, work.now).await?;
    visit.announce(&mut work, &lot, &account.name, true);
    work.reply(visit).await
}

/// Gives up the caller's visit, if he has one to come, even to a lot that he may no longer see.
#[utoipa::path(delete, path = "/api/products/{productId}/visit", tag = "visits", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn give_up_visit(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<Done> {
    selling.accounts.count_write(&account)?;
    let lot = selling.catalogue.any_lot(product).await?;
    let mut work = selling.accounts.begin_work().await?;
    products::lock(&mut work.tx, product).await?;
    let own = table::of_client(&mut *work.tx, account.id).await?;
    if let Some(visit) = own.iter().find(|visit| visit.is_to(&lot.listing) && work.now < visit.end_date.0) {
        table::remove(&mut work.tx, account.id, Some(visit.product_id)).await?;
        visit.announce(&mut work, &lot, &account.name, false);
    } else if !lot.is_visible_to(Some(&account)) {
        return Err(product_not_found());
    }
    work.reply(Done {}).await
}
