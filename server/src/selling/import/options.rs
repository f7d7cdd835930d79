//! What a seller says of a file, beyond what it holds.

use encan_sheets::Encoding;
use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Default)]
pub struct Options {
    /// A field, and its column: a header, `#3` for the third, or nothing to leave the field unfed.
    pub mapping: Vec<(String, String)>,
    /// A field, and its value wherever the file gives none.
    pub defaults: Vec<(String, String)>,
    pub sheet: Option<String>,
    pub decimal_mark: Option<DecimalMark>,
    pub date_order: Option<DateOrder>,
    pub encoding: Option<&'static Encoding>,
    pub publish: bool,
    /// Whether a row with no reference makes a lot even if the seller has the same.
    pub allow_duplicates: bool,
    /// Whether a row changes the lot that has its reference. Otherwise such a row is skipped.
    pub update: bool,
}

pub fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label_no_replacement(label.as_bytes());
    known.ok_or("is not an encoding's name, such as utf-8, utf-16le, windows-1252 or macintosh")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum DecimalMark {
    Comma,
    Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    Dmy,
    Mdy,
}
