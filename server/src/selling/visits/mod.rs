//! Visits: the seller offers slots, and each client may book one per lot. Every change is made under
//! the lot's lock, so no place is given twice.

mod booking;
mod slots;
pub mod table;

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
use crate::catalogue::{Listing, Lot, products};

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct VisitSlot {
    id: i64,
    start_date: Date,
    end_date: Date,
    capacity: i64,
    places_left: i64,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub product_id: ProductId,
    slot_id: i64,
    start_date: Date,
    end_date: Date,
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
}

impl VisitSlot {
    fn is_bookable(&self, sale: &SaleState, now: Timestamp) -> bool {
        sale.outcome.is_none() && now < self.start_date.0 && self.start_date.0 < sale.end_date.0
    }
}

impl Visit {
    fn appointment(&self, is_cancelled: bool) -> Appointment {
        let key = format!("visit-{}-{}", self.product_id, self.client);
        Appointment { key, start: self.start_date.0, end: self.end_date.0, is_cancelled }
    }

    /// Tells the visitor and the seller that he is coming, or no longer.
    fn announce(&self, work: &mut UnitOfWork, lot: &Lot, visitor: &str, is_coming: bool) {
        let (to_visitor, to_seller) = if is_coming {
            (MailKind::VisitBooked, MailKind::VisitorComing)
        } else {
            (MailKind::VisitGivenUp, MailKind::VisitorNotComing)
        };
        let details = lot.listing.description.particulars.viewing_details.as_deref().filter(|_| is_coming);
        let mail = MailRequest::new(Audience::Client(self.client), to_visitor).about(self.product_id);
        work.mail(mail.noting(details).with_appointment(self.appointment(!is_coming)));
        self.tell_seller(work, &lot.listing, visitor, to_seller);
    }

    fn tell_seller(&self, work: &mut UnitOfWork, listing: &Listing, visitor: &str, kind: MailKind) {
        let mail = MailRequest::new(Audience::Staff(listing.seller), kind).about(self.product_id);
        work.mail(mail.noting(Some(visitor)).dated(self.start_date.0));
    }

    /// Tells the visitor that somebody else has cancelled it, unless it is over.
    fn tell_cancelled(&self, work: &mut UnitOfWork) {
        if work.now < self.end_date.0 {
            let cancellation = self.appointment(true);
            work.tell_with(self.client, self.product_id, News::VisitCancelled, |mail| {
                mail.with_appointment(cancellation)
            });
        }
    }
}

/// Removes a locked lot's slots that begin from `time` on, and tells their visitors.
pub(super) async fn call_off_from(
    work: &mut UnitOfWork,
    product: ProductId,
    time: Timestamp,
) -> sqlx::Result<()> {
    for slot in table::slots(&mut *work.tx, product).await?.iter().filter(|slot| slot.start_date.0 >= time) {
        call_off(work, slot).await?;
    }
    Ok(())
}

async fn call_off(work: &mut UnitOfWork, slot: &VisitSlot) -> sqlx::Result<()> {
    table::of_slot(&mut *work.tx, slot.id).await?.iter().for_each(|visit| visit.tell_cancelled(work));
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
            visit.tell_cancelled(work);
            visit.tell_seller(work, &listing, &visitor.name, MailKind::VisitorNotComing);
        }
    }
    Ok(())
}
