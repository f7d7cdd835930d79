//! What a seller says of a file, beyond what it holds.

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
    pub publish: bool,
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
