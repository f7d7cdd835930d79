//! Dates, whose order of day and month is decided from all those of a table.

use chrono::{Days, NaiveDate};

use super::vocabulary::{AROUND_DATES, MONTHS};
use crate::text::{folded, is_among, tokens};
use crate::{Cause, Unreadable};

const MAX_BYTES: usize = 60;

#[derive(Clone, Copy)]
pub enum Order {
    DayFirst,
    MonthFirst,
    Unknown,
    Mixed,
}

enum Written {
    Plain(NaiveDate),
    /// At least one of the two is a date.
    Figures {
        day_first: Option<NaiveDate>,
        month_first: Option<NaiveDate>,
    },
}

impl Order {
    pub fn of<'a>(dates: impl Iterator<Item = &'a str>, is_english: bool) -> Self {
        let (mut has_day_first, mut has_month_first) = (false, false);
        for date in dates.filter_map(written) {
            has_day_first |= matches!(date, Written::Figures { month_first: None, .. });
            has_month_first |= matches!(date, Written::Figures { day_first: None, .. });
        }
        match (has_day_first, has_month_first) {
            (true, true) => Self::Mixed,
            (false, true) => Self::MonthFirst,
            (false, false) if is_english => Self::Unknown,
            _ => Self::DayFirst,
        }
    }

    pub fn read(self, text: &str) -> Result<NaiveDate, Unreadable> {
        let malformed = || Cause::BadDate.about(text, "is not a date such as 25/01/2027");
        let ambiguous =
            |fault| Cause::AmbiguousDate.about(text, &format!("{fault}; write dates as 2027-01-25"));
        match written(text).ok_or_else(malformed)? {
            Written::Plain(date) => Ok(date),
            Written::Figures { day_first, month_first } => match self {
                Self::DayFirst => day_first.ok_or_else(malformed),
                Self::MonthFirst => month_first.ok_or_else(malformed),
                Self::Mixed => day_first.ok_or_else(|| ambiguous("has the month first, unlike other dates")),
                Self::Unknown => day_first
                    .filter(|_| day_first == month_first)
                    .ok_or_else(|| ambiguous("may have the day or the month first")),
            },
        }
    }
}

pub fn is_date(text: &str) -> bool {
    written(text).is_some()
}

fn written(text: &str) -> Option<Written> {
    let text = folded(Some(text).filter(|text| text.len() <= MAX_BYTES)?);
    let day =
        text.split_once(':').map_or(&*text, |(day, _)| day.trim_end_matches(|c: char| c.is_ascii_digit()));
    let parts: Vec<_> = tokens(day).filter(|part| !is_among(part, AROUND_DATES)).collect();
    let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit());
    let (first, second, year) = match parts[..] {
        [whole] if whole.len() == 5 => return serial(whole).map(Written::Plain),
        [whole] if whole.len() == 8 => match date(&whole[..4], &whole[4..6], &whole[6..]) {
            Some(date) => return Some(Written::Plain(date)),
            None => (&whole[..2], &whole[2..4], &whole[4..]),
        },
        // A time such as `14h30` may follow.
        [first, second, third] | [first, second, third, _, "h", ..] => (first, second, third),
        _ => return None,
    };
    if first.len() == 4 && is_number(first) {
        date(first, second, year).map(Written::Plain)
    } else if !is_number(first) {
        date(year, first, second).map(Written::Plain)
    } else if !is_number(second) || day.contains('.') {
        date(year, second, first).map(Written::Plain)
    } else {
        let (day_first, month_first) = (date(year, second, first), date(year, first, second));
        day_first.or(month_first).map(|_| Written::Figures { day_first, month_first })
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    let year = match (year.len(), year.parse().ok()?) {
        (2, year) => 2000 + year,
        (4, year @ 1990..2100) => year,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year, month.parse().ok().or_else(|| month_named(month))?, day.parse().ok()?)
}

fn month_named(start: &str) -> Option<u32> {
    let mut months =
        (1..).zip(MONTHS).filter(|(_, names)| names.split(' ').any(|name| name.starts_with(start)));
    let (month, _) = months.next()?;
    (start.len() >= 3 && months.next().is_none()).then_some(month)
}

/// A spreadsheet's count of days in this century, which shows once a cell has lost its format.
fn serial(days: &str) -> Option<NaiveDate> {
    let days = days.parse().ok().filter(|days| (36_526..73_051).contains(days))?;
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days))
}
