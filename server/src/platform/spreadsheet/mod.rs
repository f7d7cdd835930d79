//! Writes CSV that a French Excel opens rightly: UTF-8 with a byte-order mark, semicolons and decimal commas.

mod words;
mod workbook;

use axum::body::Body;
use chrono::NaiveDate;
use chrono_tz::Tz;
use csv::{Terminator, WriterBuilder};
use encan_rules::{Cents, Timestamp};
use futures_util::{Stream, StreamExt};

pub use self::words::Words;
pub use self::workbook::{XLSX, workbook};
use crate::platform::error::Error;
use crate::platform::http::Download;

#[derive(Clone)]
pub enum Cell {
    Empty,
    Text(String),
    Number(i64),
    Euros(Cents),
    /// In hundredths.
    Percent(i64),
    Date(Timestamp),
    Day(NaiveDate),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl Cell {
    pub fn show(self, zone: Tz) -> String {
        match self {
            Self::Empty => String::new(),
            // A spreadsheet would run it as a formula, or drop the zero of a phone number or a postcode.
            Self::Text(text)
                if text.trim_start().starts_with(['=', '+', '-', '@']) || has_leading_zero(&text) =>
            {
                format!("'{text}")
            }
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
            Self::Euros(Cents(cents)) | Self::Percent(cents) => {
                format!("{}{},{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
            }
            Self::Date(time) => time.to_utc().with_timezone(&zone).format("%d/%m/%Y %H:%M:%S").to_string(),
            Self::Day(day) => day.format("%d/%m/%Y").to_string(),
        }
    }
}

fn has_leading_zero(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

const MARK: &str = "\u{feff}";
const CSV: &str = "text/csv; charset=utf-8";

fn write(start: &str, zone: Tz, rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>, Error> {
    let mut csv =
        WriterBuilder::new().delimiter(b';').terminator(Terminator::CRLF).from_writer(Vec::from(start));
    for row in rows {
        csv.write_record(row.into_iter().map(|cell| cell.show(zone))).map_err(Error::internal)?;
    }
    csv.into_inner().map_err(Error::internal)
}

/// Dates are written in `zone`.
pub fn download(name: &str, zone: Tz, rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Download, Error> {
    Ok(Download { name: name.to_owned(), media_type: CSV, content: write(MARK, zone, rows)?.into() })
}

/// The same, sent as its parts are read. An error cuts the download, so that no short file passes for a whole one.
pub fn stream(
    name: &str,
    zone: Tz,
    header: Vec<Cell>,
    parts: impl Stream<Item = Result<Vec<Vec<Cell>>, Error>> + Send + 'static,
) -> Download {
    let head = futures_util::stream::iter([write(MARK, zone, [header])]);
    let content = Body::from_stream(head.chain(parts.map(move |rows| write("", zone, rows?))));
    Download { name: name.to_owned(), media_type: CSV, content }
}
