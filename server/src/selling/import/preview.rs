//! What an import would do, as the console shows it.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::columns::Column;
use super::problem::{Notice, NoticeCode, Problem};
use super::reading::{ReadLot, Reading};
use crate::selling::batch::Forecast;
use crate::selling::lot_form::LotForm;

const LOTS: usize = 20;
const ERRORS: usize = 200;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// The one that a text file was read in.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// A text file's first lines, as they were decoded.
    #[schema(required)]
    text: Option<String>,
    /// A workbook's sheets that hold anything.
    sheets: Vec<String>,
    /// The one that was read.
    #[schema(required)]
    sheet: Option<String>,
    /// Null when the file could not be read; `errors` says why.
    #[schema(required)]
    header_row: Option<u32>,
    columns: Vec<Column>,
    /// The required fields with neither a column nor a default. Rows are read only once there are none.
    missing_fields: Vec<&'static str>,
    row_count: usize,
    /// Those that the workbook hides or filters out. They are not read, and not in `rowCount`.
    hidden_row_count: usize,
    /// Good rows that would make a lot.
    new_count: usize,
    /// Good rows that one of the seller's lots stands for already.
    existing_count: usize,
    /// Those of them that have no reference, and are only the same as such a lot.
    duplicate_count: usize,
    /// The first 20 good rows.
    lots: Vec<PreviewedLot>,
    /// The first 200.
    errors: Vec<Problem>,
    /// The file can be imported when it is 0.
    error_count: usize,
    notices: Vec<Notice>,
    /// For an update: what becomes of the rows that stand for a lot. The counts and the lots above are then of the other rows.
    #[schema(required)]
    update: Option<Forecast>,
}

#[derive(Serialize, ToSchema)]
struct PreviewedLot {
    row: u32,
    exists: bool,
    #[schema(value_type = LotForm)]
    lot: Value,
}

impl From<Reading> for ImportPreview {
    fn from(reading: Reading) -> Self {
        let existing_count = reading.existing_count();
        let show = |lot: &ReadLot| PreviewedLot {
            row: lot.row,
            exists: lot.exists,
            lot: serde_json::from_slice(&lot.body).unwrap_or_default(),
        };
        Self {
            encoding: reading.encoding,
            text: reading.text,
            hidden_row_count: reading.findings.count(NoticeCode::HiddenRow),
            duplicate_count: reading.findings.count(NoticeCode::Duplicate),
            sheets: reading.sheets,
            sheet: reading.sheet,
            header_row: reading.header_row,
            columns: reading.columns,
            missing_fields: reading.missing_fields,
            row_count: reading.row_count,
            new_count: reading.lots.len() - existing_count,
            existing_count,
            lots: reading.lots.iter().take(LOTS).map(show).collect(),
            errors: reading.findings.errors.into_iter().take(ERRORS).collect(),
            error_count: reading.findings.error_count,
            notices: reading.findings.notices,
            update: reading.forecast,
        }
    }
}
