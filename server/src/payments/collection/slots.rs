//! The times at which a seller hands lots over.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta, Weekday};
use chrono_tz::Tz;
use encan_rules::Timestamp;
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::platform::error::Error;
use crate::platform::text;

/// That have yet to end, for one seller.
pub const MAX_SLOTS: usize = 5000;
const MAX_DAYS: i64 = 92;
const MAX_CAPACITY: u32 = 1000;

#[derive(Clone, Serialize, ToSchema, FromRow)]
#[schema(as = CollectionSlot)]
pub struct Slot {
    pub id: i64,
    #[sqlx(rename = "start_at")]
    pub start: Date,
    #[sqlx(rename = "end_at")]
    pub end: Date,
}

/// As its seller sees it.
#[derive(Serialize, ToSchema, FromRow)]
#[serde(rename_all = "camelCase")]
pub struct OfferedSlot {
    #[serde(flatten)]
    #[sqlx(flatten)]
    slot: Slot,
    /// Null for a slot that serves every day's lots, or every town's.
    #[schema(required)]
    sale_day_id: Option<i64>,
    #[schema(required)]
    town: Option<String>,
    /// In buyers.
    capacity: i64,
    booked: i64,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SlotPlan {
    /// These four are in the marketplace's zone. The days span 92 at most.
    #[schema(value_type = String, format = Date)]
    first_day: NaiveDate,
    #[schema(value_type = String, format = Date)]
    last_day: NaiveDate,
    /// As in `09:00`.
    opens: String,
    closes: String,
    /// Of each slot: 5 to 720.
    minutes: u32,
    /// How many buyers each takes: 1 to 1,000.
    pub capacity: u32,
    /// Whether Saturdays and Sundays have slots too.
    includes_weekends: Option<bool>,
    pub sale_day_id: Option<i64>,
    /// As the lots name it.
    town: Option<String>,
}

impl SlotPlan {
    pub fn town(&self) -> Result<Option<String>, Error> {
        text::optional_line("town", self.town.as_deref(), 100)
    }

    /// Those of its slots that have yet to begin.
    pub fn times(&self, zone: Tz, now: Timestamp) -> Result<Vec<(Timestamp, Timestamp)>, Error> {
        let time = |field, text: &str| {
            NaiveTime::parse_from_str(text, "%H:%M")
                .map_err(|_| Error::invalid(field, "is a time, such as 09:00"))
        };
        let (opens, closes) = (time("opens", &self.opens)?, time("closes", &self.closes)?);
        let checks = [
            (
                "lastDay",
                (0..MAX_DAYS).contains(&(self.last_day - self.first_day).num_days()),
                "is within 92 days after the first",
            ),
            ("firstDay", (2000..3000).contains(&self.first_day.year()), "is no likely day"),
            ("minutes", (5..=720).contains(&self.minutes), "is from 5 to 720"),
            ("capacity", (1..=MAX_CAPACITY).contains(&self.capacity), "is from 1 to 1,000"),
            ("closes", (closes - opens).num_minutes() >= self.minutes.into(), "leaves no room for a slot"),
        ];
        if let Some((field, _, rule)) = checks.into_iter().find(|(_, holds, _)| !holds) {
            return Err(Error::invalid(field, rule));
        }
        let length = TimeDelta::minutes(self.minutes.into());
        let is_open = |day: &NaiveDate| {
            self.includes_weekends == Some(true) || !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)
        };
        let mut times = Vec::new();
        for day in self.first_day.iter_days().take_while(|day| *day <= self.last_day).filter(is_open) {
            let starts = std::iter::successors(Some(day.and_time(opens)), |start| Some(*start + length));
            let starts = starts.take_while(|start| *start + length <= day.and_time(closes));
            let starts = starts.filter_map(|start| start.and_local_timezone(zone).earliest());
            times.extend(starts.map(|start| {
                (Timestamp(start.timestamp_millis()), Timestamp((start + length).timestamp_millis()))
            }));
        }
        times.retain(|(start, _)| *start > now);
        if times.is_empty() { Err(Error::invalid("lastDay", "leaves no slot to come")) } else { Ok(times) }
    }
}
