//! Writes the same rows as XLSX, where a text stays a text and an amount is a number.

use chrono::{Datelike, NaiveDate};
use chrono_tz::Tz;
use encan_rules::Cents;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use super::Cell;
use crate::platform::error::Error;

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MAX_CELL_CHARS: usize = 32_767;
const WIDEST_COLUMN: u32 = 320;

/// The first row holds the headings.
pub fn workbook(zone: Tz, rows: Vec<Vec<Cell>>) -> Result<Vec<u8>, Error> {
    write(zone, rows).map_err(Error::internal)
}

fn write(zone: Tz, rows: Vec<Vec<Cell>>) -> Result<Vec<u8>, XlsxError> {
    let (amount, date) =
        (Format::new().set_num_format("#,##0.00"), Format::new().set_num_format("dd/mm/yyyy"));
    let day = |day: NaiveDate| ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8);
    let mut workbook = Workbook::new();
    let sheet =
        workbook.add_worksheet().set_freeze_panes(1, 0)?.set_row_format(0, &Format::new().set_bold())?;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => {
                    sheet.write_string(row, column, text.chars().take(MAX_CELL_CHARS).collect::<String>())
                }
                Cell::Number(number) => sheet.write_number(row, column, number as f64),
                Cell::Euros(Cents(hundredths)) | Cell::Percent(hundredths) => {
                    sheet.write_number_with_format(row, column, hundredths as f64 / 100.0, &amount)
                }
                Cell::Day(value) => sheet.write_datetime_with_format(row, column, day(value)?, &date),
                Cell::Date(_) => sheet.write_string(row, column, cell.show(zone)),
            }?;
        }
    }
    sheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
    workbook.save_to_buffer()
}
