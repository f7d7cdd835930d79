//! A workbook's values, as cells of text.

use calamine::{Data, ExcelDateTime};
use chrono::{NaiveDate, NaiveTime, TimeDelta, Timelike};
use ssfmt::{FormatOptions, Locale, NumberFormat};

use crate::{Cell, Origin};

/// 1 January 10000, as Excel counts days.
const END_OF_DATES: f64 = 2_958_466.0;
/// The most that Excel shows. Cutting there removes the noise that a formula leaves.
const DIGITS: usize = 15;
const MAX_FORMAT_BYTES: usize = 255;

pub fn of(value: &Data) -> Cell {
    match value {
        Data::Empty => Cell::typed(""),
        Data::String(text) | Data::DateTimeIso(text) => Cell::typed(text),
        Data::DurationIso(text) => match NaiveTime::parse_from_str(text, "PT%HH%MM%S%.fS") {
            Ok(time) => Cell::typed(&time.to_string()),
            Err(_) => Cell::typed(text),
        },
        Data::Bool(flag) => Cell::typed(&flag.to_string()),
        Data::Int(whole) => number(*whole as f64),
        Data::Float(float) => number(*float),
        Data::DateTime(date) => iso_date(date).map_or_else(|| error("#####"), |text| Cell::typed(&text)),
        Data::Error(cause) => error(&cause.to_string()),
    }
}

pub fn error(text: &str) -> Cell {
    Cell { text: text.into(), origin: Origin::Error, formatted: None }
}

fn without_noise(value: f64) -> f64 {
    format!("{value:.*e}", DIGITS - 1).parse().unwrap_or(value)
}

fn number(value: f64) -> Cell {
    Cell { text: without_noise(value).to_string().into(), origin: Origin::Number, formatted: None }
}

/// `None` for a format that changes nothing, or that cannot be read.
pub fn number_format(code: &str) -> Option<NumberFormat> {
    let is_plain = code.len() > MAX_FORMAT_BYTES || code == "@" || code.eq_ignore_ascii_case("general");
    if is_plain { None } else { NumberFormat::parse(code).ok().filter(|format| !format.is_date_format()) }
}

impl Cell {
    fn value(&self) -> Option<f64> {
        self.text.parse().ok().filter(|_| self.origin == Origin::Number)
    }

    /// A file does not say whose marks its formats take, so they are French.
    pub(super) fn apply(&mut self, format: &NumberFormat) {
        let locale = Locale { decimal_separator: ',', thousands_separator: ' ', ..Locale::default() };
        if let Some(value) = self.value() {
            self.show_as(&format.format(value, &FormatOptions { locale, ..FormatOptions::default() }));
        }
    }

    /// Notes what a number's cell shows, and rounds the number to the digits that are there.
    pub(super) fn show_as(&mut self, shown: &str) {
        // The scientific form of a long reference hides digits that its author typed.
        let Some(value) = self.value().filter(|_| !shown.trim().is_empty() && !shown.contains("E+")) else {
            return;
        };
        let digits: String =
            shown.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0').collect();
        let scaled = |decimals: i32| without_noise(value * 10_f64.powi(decimals)).round();
        let shows =
            |decimals: &i32| format!("{:.0}", scaled(*decimals).abs()).trim_start_matches('0') == digits;
        if let Some(decimals) = (0..DIGITS as i32).find(shows) {
            *self = number(scaled(decimals) / 10_f64.powi(decimals));
        }
        self.formatted = Some(shown.trim().into()).filter(|shown| *shown != self.text);
    }
}

/// A day has no time at midnight, since a workbook cannot tell that from a day alone.
fn iso_date(date: &ExcelDateTime) -> Option<String> {
    let days = date.as_f64();
    if !(0.0..if date.is_duration() { 1.0 } else { END_OF_DATES }).contains(&days) {
        return None;
    }
    let parts = if days < 1.0 { (2000, 1, 1, 0, 0, 0, 0) } else { date.to_ymd_hms_milli() };
    let day = NaiveDate::from_ymd_opt(parts.0.into(), parts.1.into(), parts.2.into())?;
    let seconds = (days.fract() * 86_400.0).round() as i64;
    // Just short of midnight, the date may have been rounded up to the next day already.
    let seconds = if seconds == 86_400 && parts.3 == 0 { 0 } else { seconds };
    let moment = day.and_hms_opt(0, 0, 0)? + TimeDelta::seconds(seconds);
    Some(match moment.num_seconds_from_midnight() {
        _ if days < 1.0 => moment.time().to_string(),
        0 => moment.date().to_string(),
        _ => moment.to_string(),
    })
}
