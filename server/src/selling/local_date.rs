//! Dates that a seller gives, with or without a zone.

use chrono::{DateTime, LocalResult, NaiveDateTime, TimeZone};
use chrono_tz::Tz;
use encan_rules::Timestamp;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidDate {
    #[error("expected a date and a time, such as 2027-01-04T18:00 or 2027-01-04T17:00:00Z")]
    Malformed,
    #[error("{0} does not exist in {1}, as the clocks go forward then")]
    Skipped(NaiveDateTime, Tz),
    #[error("{0} comes twice in {1}, as the clocks go back then; add its offset from UTC")]
    Repeated(NaiveDateTime, Tz),
}

/// A date without an offset is in `zone`, at the offset that the zone will have on that day.
pub fn parse(text: &str, zone: Tz) -> Result<Timestamp, InvalidDate> {
    if let Ok(date) = DateTime::parse_from_rfc3339(text) {
        return Ok(Timestamp(date.timestamp_millis()));
    }
    let local = text.parse().or_else(|_| NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M"));
    let local = local.map_err(|_| InvalidDate::Malformed)?;
    match zone.from_local_datetime(&local) {
        LocalResult::Single(date) => Ok(Timestamp(date.timestamp_millis())),
        LocalResult::None => Err(InvalidDate::Skipped(local, zone)),
        LocalResult::Ambiguous(..) => Err(InvalidDate::Repeated(local, zone)),
    }
}
