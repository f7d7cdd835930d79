//! A buyer's choice of a slot and of a carrier.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::slots::Slot;
use super::{Stop, table};
use crate::accounts::{Appointment, Audience, MailKind, MailRequest, News, Topic, UnitOfWork};
use crate::payments::Payments;
use crate::payments::baskets::{Contents, page_path};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::slug::slug;
use crate::platform::text;

/// Stored as JSON, so it can only be added to.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Carrier {
    /// The firm's or the person's; 100 characters at most.
    pub name: String,
    #[schema(required)]
    pub phone: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CollectionBooking)]
pub struct Booking {
    /// That of one of the basket's stops.
    town: String,
    /// One of its open slots, or the one that it has.
    slot_id: Option<i64>,
    carrier: Option<Carrier>,
}

/// With the entry for his calendar.
fn mail(topic: Topic, contents: &Contents, stop: &Stop, slot: &Slot, is_cancelled: bool) -> MailRequest {
    let (basket, site) = (contents.basket, &stop.sites[0]);
    let appointment = Appointment {
        key: format!("collection-{}-{}", basket.id, slug(&stop.town)),
        start: slot.start.0,
        end: slot.end.0,
        is_cancelled,
        place: Some(site.address.clone()),
        is_collection: true,
    };
    let lots =
        Vec::from_iter(stop.sites.iter().flat_map(|site| &site.product_ids).map(|product| (*product, None)));
    let mail = MailRequest::new(Audience::Client(basket.client_id), topic).about(site.product_ids[0]);
    let mail = MailRequest { lots: if lots.len() > 1 { lots } else { Vec::new() }, ..mail };
    mail.noting(Some(&site.address)).leading_to(page_path(Some(basket.id))).with_appointment(appointment)
}

impl Payments {
    pub(in crate::payments) async fn book(
        &self,
        work: &mut UnitOfWork,
        contents: &Contents,
        booking: Booking,
    ) -> Result<(), Error> {
        let check = |carrier: Carrier| {
            let phone = text::optional_line("carrier.phone", carrier.phone.as_deref(), 40)?;
            Ok::<_, Error>(Carrier { name: text::line("carrier.name", &carrier.name, 100)?, phone })
        };
        let carrier = booking.carrier.map(check).transpose()?;
        if let Some(slot) = booking.slot_id {
            table::lock_slot(&mut work.tx, contents.basket.seller_id, slot).await?;
        }
        let stops = self.stops(&mut work.tx, contents).await?;
        let stop = stops.iter().find(|stop| stop.town == booking.town && stop.deadline.is_some());
        let stop = stop.ok_or_else(|| conflict("no paid lot of this basket waits in that town"))?;
        let slot =
            booking.slot_id.map(|id| stop.slot.iter().chain(&stop.open_slots).find(|slot| slot.id == id));
        let slot = slot
            .map(|slot| {
                slot.ok_or_else(|| ErrorCode::SlotFull.because("this slot is full, or no longer offered"))
            })
            .transpose()?;
        table::book(&mut work.tx, contents.basket.id, &stop.town, booking.slot_id, carrier.as_ref()).await?;
        match (slot, &stop.slot) {
            (Some(slot), former) if former.as_ref().is_none_or(|former| former.id != slot.id) => {
                work.mail(mail(MailKind::CollectionBooked.into(), contents, stop, slot, false));
            }
            (None, Some(former)) => {
                work.mail(mail(MailKind::CollectionGivenUp.into(), contents, stop, former, true))
            }
            _ => {}
        }
        Ok(())
    }

    /// For a slot that its seller is removing, and has locked.
    pub(in crate::payments) async fn tell_of_cancelled_slot(
        &self,
        work: &mut UnitOfWork,
        contents: &Contents,
        slot: i64,
    ) -> Result<(), Error> {
        for stop in self.stops(&mut work.tx, contents).await?.iter().filter(|stop| stop.deadline.is_some()) {
            if let Some(slot) = stop.slot.as_ref().filter(|booked| booked.id == slot) {
                work.tell_without_mail(
                    contents.basket.client_id,
                    stop.sites[0].product_ids[0],
                    News::CollectionCancelled,
                );
                work.mail(mail(News::CollectionCancelled.into(), contents, stop, slot, true));
            }
        }
        Ok(())
    }
}
