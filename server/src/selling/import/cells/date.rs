//! Days and moments, in figures or in French or English words.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use chrono_tz::Tz;
use encan_rules::Timestamp;

use super::time::{self, TimeOfDay};
use crate::selling::import::options::DateOrder;
use crate::selling::import::problem::{Problem, ProblemCode};
use crate::selling::local_date::{self, InvalidDate};

const YEARS: RangeInclusive<u32> = 1000..=2200;
const MONTHS: [&str; 12] = [
    "janvier january",
    "fevrier february",
    "mars march",
    "avril april",
    "mai may",
    "juin june",
    "juillet july",
    "aout august",
    "septembre september",
    "octobre october",
    "novembre november",
    "decembre december",
];
const WEEKDAYS: [&str; 14] =
    ["lun", "mar", "mer", "jeu", "ven", "sam", "dim", "mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const FILLERS: [&str; 10] = ["le", "a", "at", "t", "of", "er", "st", "nd", "rd", "th"];

/// How to take a date such as `04/01/2027`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    /// The day first, as in every language of the marketplace.
    #[default]
    Usual,
    /// The file looks American, but one mistyped date must not turn all the others round.
    Doubtful,
    /// The file has dates in both orders.
    Mixed,
    Told(DateOrder),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    DayFirst,
    MonthFirst,
    Either,
    /// Either, with AM or PM.
    TwelveHours,
}

pub fn clue_in(text: &str) -> Option<Clue> {
    let text = tidy(text);
    let (day, time) = time::split_off(&text);
    let [first, second, _] = parts(day)?;
    match (first.parse::<u32>().ok()?, second.parse::<u32>().ok()?) {
        (13..=31, ..=12) => Some(Clue::DayFirst),
        (..=12, 13..=31) => Some(Clue::MonthFirst),
        (first, second) if first > 12 || first == second => None,
        _ if time.contains("am") || time.contains("pm") => Some(Clue::TwelveHours),
        _ => Some(Clue::Either),
    }
}

pub fn year(text: &str) -> Result<u32, Problem> {
    let digits: String = text.split_whitespace().collect();
    match digits.trim_end_matches(".0").parse() {
        Ok(year) if YEARS.contains(&year) => Ok(year),
        Ok(..100) => Err(two_digit_year()),
        _ => Err(ProblemCode::NotADate.because("expected a year, such as 2019")),
    }
}

pub fn day(text: &str, order: Order) -> Result<NaiveDate, Problem> {
    let text = tidy(text);
    let (day, time) = time::split_off(&text);
    if !time.is_empty() {
        check_time(time)?;
    }
    calendar_day(day, order, None)
}

pub fn check_time(text: &str) -> Result<(), Problem> {
    time_of_day(text).map(drop)
}

/// `time` is for a date that has none of its own.
pub fn moment(text: &str, time: Option<&str>, order: Order, zone: Tz) -> Result<Timestamp, Problem> {
    let text = tidy(text);
    let (day, own_time) = time::split_off(&text);
    // A sale is in this century, so its year may be short once the order of the figures is known.
    let day = calendar_day(day, order, matches!(order, Order::Told(_)).then_some(2000))?;
    let given = Some(own_time).filter(|time| !time.is_empty()).or(time).ok_or_else(|| {
        ProblemCode::MissingTime.because("the date has no time; add one, or give endTime or startTime")
    })?;
    let mut chosen = time_of_day(given)?;
    // Databases export a day alone as its midnight.
    if let Some(time) = time.filter(|_| chosen.is_bare_midnight()) {
        chosen = time_of_day(time)?;
    }
    local_date::parse(&format!("{day}T{chosen}"), zone).map_err(|cause| match cause {
        InvalidDate::Malformed => malformed(),
        InvalidDate::Skipped(..) => ProblemCode::SkippedTime.because(cause.to_string()),
        InvalidDate::Repeated(..) => ProblemCode::RepeatedTime.because(cause.to_string()),
    })
}

fn time_of_day(text: &str) -> Result<TimeOfDay, Problem> {
    TimeOfDay::read(&tidy(text))
        .ok_or_else(|| ProblemCode::NotADate.because("expected a time from 00:00 to 23:59, such as 18h00"))
}

fn tidy(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

fn malformed() -> Problem {
    ProblemCode::NotADate.because("expected a date that exists, such as 26/10/2027 or 2027-10-26")
}

fn two_digit_year() -> Problem {
    ProblemCode::TwoDigitYear.because("write the year with four digits")
}

/// Its three runs of digits or letters.
fn parts(day: &str) -> Option<[&str; 3]> {
    let (mut runs, mut rest) = (Vec::new(), day);
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        rest = &rest[start..];
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() || c.is_ascii_digit() != is_number);
        let (run, after) = rest.split_at(end.unwrap_or(rest.len()));
        runs.extend((!FILLERS.contains(&run)).then_some(run));
        rest = after;
    }
    match runs[..] {
        [first, second, third] => Some([first, second, third]),
        [weekday, first, second, third] if WEEKDAYS.iter().any(|name| weekday.starts_with(name)) => {
            Some([first, second, third])
        }
        [compact] if compact.len() == 8 => Some([&compact[..4], &compact[4..6], &compact[6..]]),
        _ => None,
    }
}

fn month_named(word: &str) -> Option<u32> {
    let fits = |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| fits(names));
    months.next().filter(|_| months.next().is_none()).map(|(number, _)| number)
}

fn calendar_day(text: &str, order: Order, century: Option<u32>) -> Result<NaiveDate, Problem> {
    let number = |part: &str| part.parse::<u32>().map_err(|_| malformed());
    let [first, second, third] = parts(text).ok_or_else(malformed)?;
    let (year, month, day) = if first.len() == 4 && number(first).is_ok() {
        (number(first)?, month_named(second).map_or_else(|| number(second), Ok)?, number(third)?)
    } else {
        let year = match number(third)? {
            short if third.len() == 2 => century.ok_or_else(two_digit_year)? + short,
            year => year,
        };
        let (day, month) = match (month_named(first), month_named(second)) {
            (Some(month), _) => (number(second)?, month),
            (_, Some(month)) => (number(first)?, month),
            _ => day_and_month(number(first)?, number(second)?, order)?,
        };
        (year, month, day)
    };
    let date = i32::try_from(year).ok().and_then(|year| NaiveDate::from_ymd_opt(year, month, day));
    date.filter(|date| YEARS.contains(&date.year().unsigned_abs())).ok_or_else(malformed)
}

fn day_and_month(first: u32, second: u32, order: Order) -> Result<(u32, u32), Problem> {
    let refuse = |cause| {
        let message = format!("{cause}; write it as 2027-10-26, or state the order of dates");
        Err(ProblemCode::AmbiguousDate.because(message))
    };
    match order {
        Order::Told(DateOrder::Mdy) => Ok((second, first)),
        Order::Doubtful if second > 12 => Ok((second, first)),
        Order::Mixed if first <= 12 && (13..=31).contains(&second) => {
            refuse("the month comes first here, but the day does elsewhere in the file")
        }
        Order::Doubtful | Order::Mixed if first <= 12 && second <= 12 && first != second => {
            refuse("the day or the month may come first, as the file has American dates")
        }
        _ => Ok((first, second)),
    }
}
