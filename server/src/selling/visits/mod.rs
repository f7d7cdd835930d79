//! Visits: the seller offers slots, and each client may book one per lot. Every change is made under
//! the lot's lock, so no place is given twice.

mod booking;
mod slots;
pub mod table;

use std::sync::Arc;

use encan_rules::{ClientId, ProductId};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Selling;
use crate::accounts::{Act, Appointment, Audience, Bulletin, Memo};
use crate::catalogue::Lot;
use crate::platform::wire::Date;
use crate::push::News;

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

impl Visit {
    fn appointment(&self, is_cancelled: bool) -> Appointment {
        let key = format!("visit-{}-{}", self.product_id, self.client);
        Appointment { key, start: self.start_date.0, end: self.end_date.0, is_cancelled }
    }

    /// Tells the visitor and the seller that he is coming, or no longer.
    fn announce(&self, act: &mut Act<'_>, lot: &Lot, visitor: &str, is_coming: bool) {
        let (to_visitor, to_seller) = if is_coming {
            (Memo::VisitBooked, Memo::VisitorComing)
        } else {
            (Memo::VisitGivenUp, Memo::VisitorNotComing)
        };
        let details = lot.listing.description.particulars.viewing_details.as_deref().filter(|_| is_coming);
        let mail = Bulletin::new(Audience::Client(self.client), to_visitor).about(self.product_id);
        act.mail(mail.noting(details).with_appointment(self.appointment(!is_coming)));
        let mail = Bulletin::new(Audience::Staff(lot.listing.seller), to_seller).about(self.product_id);
        act.mail(mail.noting(Some(visitor)).dated(self.start_date.0));
    }
}

/// Removes a lot's slot, or all those to come, and tells their visitors.
pub(super) async fn call_off(act: &mut Act<'_>, product: ProductId, only: Option<i64>) -> sqlx::Result<bool> {
    let slots = table::slots(&mut *act.tx, product).await?;
    let now = act.now;
    let slots: Vec<_> =
        slots.iter().filter(|slot| only.map_or(now < slot.start_date.0, |id| slot.id == id)).collect();
    for slot in &slots {
        for visit in
            table::of_slot(&mut *act.tx, slot.id).await?.iter().filter(|visit| now < visit.end_date.0)
        {
            act.tell_with(visit.client, product, News::VisitCancelled, |mail| {
                mail.with_appointment(visit.appointment(true))
            });
        }
        table::remove_slot(&mut act.tx, slot.id).await?;
    }
    Ok(!slots.is_empty())
}
