//! A visit as an iCalendar file.

use icalendar::{Calendar, Component, Event, EventLike, EventStatus};

use super::texts::Texts;
use crate::accounts::Appointment;
use crate::catalogue::Lot;
use crate::platform::clock::utc_date;
use crate::platform::jobs::Ticket;

pub fn file(appointment: &Appointment, lot: &Lot, texts: &Texts, public_url: &str, ticket: Ticket) -> String {
    let (description, host) = (&lot.listing.description, public_url.rsplit('/').next().unwrap_or_default());
    let mut event = Event::new();
    event
        .uid(&format!("{}@{host}", appointment.key))
        // Jobs are numbered in order, so a later mail's entry replaces an earlier one's.
        .sequence((ticket.id % i64::from(i32::MAX)) as u32)
        .timestamp(utc_date(ticket.created_at))
        .starts(utc_date(appointment.start))
        .ends(utc_date(appointment.end))
        .summary(&texts.visit.replace("{name}", &description.name))
        .url(&format!("{public_url}{}", lot.listing.page_path))
        .status(if appointment.is_cancelled { EventStatus::Cancelled } else { EventStatus::Confirmed });
    if let Some(place) = description.place() {
        event.location(&place);
    }
    if let Some(details) = &description.particulars.viewing_details {
        event.description(details);
    }
    Calendar::new().push(event.done()).to_string()
}
