//! A visit or a collection as an iCalendar file.

use encan_store::jobs::JobIdentity;
use icalendar::{Calendar, Component, Event, EventLike, EventStatus};

use super::texts::Texts;
use crate::accounts::Appointment;
use crate::catalogue::Lot;

pub fn file(
    appointment: &Appointment,
    name: Option<&str>,
    lot: &Lot,
    texts: &Texts,
    public_url: &str,
    identity: JobIdentity,
) -> String {
    let (description, host) = (&lot.listing.description, public_url.rsplit('/').next().unwrap_or_default());
    let (title, details) = match appointment.is_collection {
        true => (&texts.collection, lot.listing.pick_up_details()),
        false => (&texts.visit, lot.listing.viewing_details()),
    };
    let mut event = Event::new();
    event
        .uid(&format!("{}@{host}", appointment.key))
        // Jobs are numbered in order, so a later mail's entry replaces an earlier one's.
        .sequence((identity.id % i64::from(i32::MAX)) as u32)
        .timestamp(identity.created_at.to_utc())
        .starts(appointment.start.to_utc())
        .ends(appointment.end.to_utc())
        .summary(&title.replace("{name}", name.unwrap_or(&description.name)))
        .url(&format!("{public_url}{}", lot.listing.page_path))
        .status(if appointment.is_cancelled { EventStatus::Cancelled } else { EventStatus::Confirmed });
    if let Some(place) = appointment.place.clone().or(description.place()) {
        event.location(&place);
    }
    if let Some(details) = details {
        event.description(&details);
    }
    Calendar::new().push(event.done()).to_string()
}
