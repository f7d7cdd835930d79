//! A consumer's right of withdrawal: who has it, and until when. The money machine does the rest.

use chrono::{Datelike, Days, NaiveDate, NaiveTime, Weekday};
use chrono_tz::Tz;
use encan_rules::wire::Date;
use encan_rules::{Millis, Timestamp};
use encan_settlement::AwardStatus;
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::Payments;
use super::tables::awards::AwardRow;
use crate::accounts::Contact;
use crate::catalogue::Lot;

/// As days and months.
const FIXED_HOLIDAYS: [(u32, u32); 8] =
    [(1, 1), (1, 5), (8, 5), (14, 7), (15, 8), (1, 11), (11, 11), (25, 12)];
/// Easter Monday, Ascension and Whit Monday, as days after Easter.
const MOVING_HOLIDAYS: [i64; 3] = [1, 39, 50];

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Withdrawal {
    /// Whether he may withdraw now.
    pub is_open: bool,
    /// Null until he collects the lot, which is when the days start to count.
    #[schema(required)]
    deadline: Option<Date>,
    /// When he did.
    #[schema(required)]
    date: Option<Date>,
}

impl Payments {
    /// `None` where there is no such right: for an organisation, a public auction or a property.
    pub(super) async fn withdrawal(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        row: &AwardRow,
    ) -> sqlx::Result<Option<Withdrawal>> {
        let award = &row.award;
        if !lot.has_right_of_withdrawal()
            || Contact::read(connection, award.client).await?.account_type.is_organisation()
        {
            return Ok(None);
        }
        // An award that is collected changes no more, unless he withdraws.
        let is_counting = award.status == AwardStatus::Collected && award.withdrawn_at.is_none();
        let deadline = is_counting
            .then(|| deadline(row.changed_at, self.settings.withdrawal_days.get(), self.time_zone));
        let is_open =
            award.allows_withdrawal() && deadline.is_none_or(|deadline| self.clock.now() <= deadline);
        Ok(Some(Withdrawal { is_open, deadline: deadline.map(Date), date: award.withdrawn_at.map(Date) }))
    }
}

/// The day of collection does not count, and a last day that is not a working day gives way to the next one
/// (Code de la consommation, L221-19).
fn deadline(collected_at: Timestamp, days: u32, zone: Tz) -> Timestamp {
    let planned = collected_at.to_utc().with_timezone(&zone).date_naive() + Days::new(days.into());
    let last = planned.iter_days().find(|day| is_working_day(*day)).unwrap_or(planned);
    let midnight = (last + Days::new(1)).and_time(NaiveTime::MIN);
    let end = midnight.and_local_timezone(zone).earliest().map_or(midnight.and_utc(), |end| end.to_utc());
    Timestamp(end.timestamp_millis()) - Millis(1)
}

fn is_working_day(day: NaiveDate) -> bool {
    !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)
        && !FIXED_HOLIDAYS.contains(&(day.day(), day.month()))
        && !easter(day.year()).is_some_and(|easter| MOVING_HOLIDAYS.contains(&(day - easter).num_days()))
}

/// By Gauss's rule, with its constants for the years 1900 to 2099.
fn easter(year: i32) -> Option<NaiveDate> {
    let moon = (19 * (year % 19) + 24) % 30;
    let sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7;
    let is_a_week_late = sunday == 6 && (moon == 29 || moon == 28 && year % 19 > 10);
    let days = moon + sunday - if is_a_week_late { 7 } else { 0 };
    Some(NaiveDate::from_ymd_opt(year, 3, 22)? + Days::new(days.try_into().ok()?))
}

#[cfg(test)]
#[test]
fn the_days_run_to_the_end_of_a_working_day() {
    for (collected, last) in [
        ("2027-01-05T10:00:00Z", "2027-01-19T22:59:59.999Z"),
        // It is already the 6th in Paris.
        ("2027-01-05T23:30:00Z", "2027-01-20T22:59:59.999Z"),
        ("2027-01-09T10:00:00Z", "2027-01-25T22:59:59.999Z"),
        // A Saturday, then Easter and its Monday, with the change to summer time.
        ("2027-03-13T10:00:00Z", "2027-03-30T21:59:59.999Z"),
        ("2027-04-22T10:00:00Z", "2027-05-07T21:59:59.999Z"),
        ("2027-06-30T10:00:00Z", "2027-07-15T21:59:59.999Z"),
    ] {
        let time = |text| Timestamp(chrono::DateTime::parse_from_rfc3339(text).unwrap().timestamp_millis());
        assert_eq!(deadline(time(collected), 14, chrono_tz::Europe::Paris), time(last), "{collected}");
    }
}
