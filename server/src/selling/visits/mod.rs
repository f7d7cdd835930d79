//! Visits: the seller offers slots, and each client may book one per lot. A *viewing* is a slot for a sale
//! day's lots in one town, or for all of them. A booking is made under the slot's lock, so no place is given twice.

mod booking;
mod slots;
pub mod table;
mod viewings;

use std::sync::Arc;

use encan_engine::SaleState;
use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Selling;
use crate::accounts::{Account, Appointment, Audience, MailKind, MailRequest, News, UnitOfWork};
use crate::catalogue::sale_days::{self, SaleDay};
use crate::catalogue::{Listing, Lot, products};

pub enum SlotFor {
    Lot(ProductId),
    Day(Viewing),
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Viewing {
    sale_day_id: i64,
    /// Null for all the day's lots.
    #[schema(required)]
    town: Option<String>,
    #[schema(required)]
    address: Option<String>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct VisitSlot {
    id: i64,
    start_date: Date,
    end_date: Date,
    capacity: i64,
    places_left: i64,
    /// Set for a slot that is for a sale day's lots.
    #[schema(required)]
    viewing: Option<Viewing>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// For a viewing, the lot through which it was booked.
    pub product_id: ProductId,
    slot_id: i64,
    start_date: Date,
    end_date: Date,
    #[schema(required)]
    viewing: Option<Viewing>,
    #[serde(skip)]
    client: ClientId,
}

pub fn routes() -> OpenApiRouter<Arc<Selling>> {
    OpenApiRouter::new()
        .routes(routes!(booking::visit_offer))
        .routes(routes!(booking::book_visit, booking::give_up_visit))
        .routes(routes!(slots::list_slots, slots::offer_slots))
        .routes(routes!(slots::remove_slot))
        .routes(routes!(slots::list_visits))
        .routes(routes!(viewings::day_viewings))
        .routes(routes!(viewings::list_viewings, viewings::offer_viewings))
        .routes(routes!(viewings::remove_viewing))
}

impl VisitSlot {
    fn is_bookable(&self, sale: &SaleState, now: Timestamp) -> bool {
        sale.outcome.is_none() && now < self.start_date.0 && self.start_date.0 < sale.end_date.0
    }
}

impl Viewing {
    fn is_for(&self, listing: &Listing) -> bool {
        listing.sale_day == Some(self.sale_day_id)
            && (self.town.is_none() || self.town == listing.description.city)
    }

    /// A client holds one place among such slots.
    fn has_the_lots_of(&self, other: &Self) -> bool {
        (self.sale_day_id, &self.town) == (other.sale_day_id, &other.town)
    }
}

impl Visit {
    fn is_to(&self, listing: &Listing) -> bool {
        self.product_id == listing.id || self.viewing.as_ref().is_some_and(|viewing| viewing.is_for(listing))
    }

    fn appointment(&self, is_cancelled: bool) -> Appointment {
        let key = format!("visit-{}-{}", self.product_id, self.client);
        let parts: Vec<_> = self
            .viewing
            .iter()
            .flat_map(|viewing| [&viewing.address, &viewing.town])
            .flatten()
            .cloned()
            .collect();
        let place = (!parts.is_empty()).then(|| parts.join(", "));
        Appointment {
            key,
            start: self.start_date.0,
            end: self.end_date.0,
            is_cancelled,
            place,
            is_collection: false,
        }
    }

    /// A mail about a viewing names its day, and not the lot.
    fn named(&self, mail: MailRequest, day: Option<&SaleDay>) -> MailRequest {
        let Some((viewing, day)) = self.viewing.as_ref().zip(day) else { return mail };
        let town = viewing.town.as_ref().map(|town| format!(" ({town})")).unwrap_or_default();
        let mail = mail.naming(&format!("{}{town}", day.title));
        if matches!(mail.to, Audience::Client(_)) {
            mail.leading_to(sale_days::page_path(day.id))
        } else {
            mail
        }
    }

    /// Tells the visitor and the seller that he is coming, or no longer.
    fn announce(&self, work: &mut UnitOfWork, lot: &Lot, visitor: &str, is_coming: bool) {
        let (to_visitor, to_seller) = if is_coming {
            (MailKind::VisitBooked, MailKind::VisitorComing)
        } else {
            (MailKind::VisitGivenUp, MailKind::VisitorNotComing)
        };
        let details = lot.listing.viewing_details().filter(|_| is_coming);
        let mail = MailRequest::new(Audience::Client(self.client), to_visitor).about(self.product_id);
        let mail = mail.noting(details.as_deref()).with_appointment(self.appointment(!is_coming));
        work.mail(self.named(mail, lot.listing.day.as_deref()));
        self.tell_seller(work, &lot.listing, visitor, to_seller);
    }

    fn tell_seller(&self, work: &mut UnitOfWork, listing: &Listing, visitor: &str, kind: MailKind) {
        let mail = MailRequest::new(Audience::Staff(listing.seller), kind).about(self.product_id);
        work.mail(self.named(mail.noting(Some(visitor)).dated(self.start_date.0), listing.day.as_deref()));
    }

    /// Tells the visitor that somebody else has cancelled it, unless it is over.
    fn tell_cancelled(&self, work: &mut UnitOfWork, day: Option<&SaleDay>) {
        if work.now < self.end_date.0 {
            let cancellation = self.appointment(true);
            work.tell_with(self.client, self.product_id, News::VisitCancelled, |mail| {
                self.named(mail.with_appointment(cancellation), day)
            });
        }
    }
}

/// Removes a locked lot's own slots that begin from `time` on, and tells their visitors.
pub(super) async fn call_off_from(
    work: &mut UnitOfWork,
    product: ProductId,
    time: Timestamp,
) -> sqlx::Result<()> {
    for slot in table::slots(&mut *work.tx, product).await?.iter().filter(|slot| slot.start_date.0 >= time) {
        call_off(work, slot, None).await?;
    }
    Ok(())
}

/// The same for a locked day's viewings.
pub(super) async fn call_off_day_from(
    work: &mut UnitOfWork,
    day: &SaleDay,
    time: Timestamp,
) -> sqlx::Result<()> {
    for slot in table::viewings(&mut *work.tx, day.id).await?.iter().filter(|slot| slot.start_date.0 >= time)
    {
        call_off(work, slot, Some(day)).await?;
    }
    Ok(())
}

async fn call_off(work: &mut UnitOfWork, slot: &VisitSlot, day: Option<&SaleDay>) -> sqlx::Result<()> {
    table::lock_slot(&mut work.tx, slot.id).await?;
    table::of_slot(&mut *work.tx, slot.id).await?.iter().for_each(|visit| visit.tell_cancelled(work, day));
    table::remove_slot(&mut work.tx, slot.id).await
}

/// Cancels a client's visits to come, to the lots that he may no longer visit. He and their sellers are told.
pub async fn cancel_all_of(
    work: &mut UnitOfWork,
    visitor: &Account,
    is_closed_to_him: impl Fn(&Listing) -> bool,
) -> sqlx::Result<()> {
    let now = work.now;
    for visit in
        table::of_client(&mut *work.tx, visitor.id).await?.iter().filter(|visit| now < visit.end_date.0)
    {
        let listing = products::read(&mut work.tx, visit.product_id).await?;
        if is_closed_to_him(&listing) {
            table::remove(&mut work.tx, visitor.id, Some(visit.product_id)).await?;
            visit.tell_cancelled(work, listing.day.as_deref());
            visit.tell_seller(work, &listing, &visitor.name, MailKind::VisitorNotComing);
        }
    }
    Ok(())
}
