//! Reads XLSX cell by cell, so that a far-off cell costs no more than a near one.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic::catch_unwind;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use chrono::{NaiveDate, TimeDelta, Timelike};

use crate::{Budget, Cause, Cell, Origin, Row, Sheet, Unreadable, archive, too_much};

const MAX_SHEETS: usize = 50;
/// With the empty ones, which take time but no memory.
const MAX_VISITED_CELLS: usize = 20_000_000;
const MAX_ROWS: usize = 200_000;
/// 1 January 10000, as Excel counts days.
const END_OF_DATES: f64 = 2_958_466.0;

type Grid = BTreeMap<u32, Vec<(usize, Cell)>>;

struct Workbook<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    budget: Budget,
    visited_cells: usize,
}

impl From<XlsxError> for Unreadable {
    fn from(error: XlsxError) -> Self {
        Cause::UnreadableFile.because(format!("the file is damaged, or is no workbook ({error})"))
    }
}

pub fn read(content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    archive::check(content)?;
    // The parser is not ours, and a damaged file is the seller's to mend, not a fault of the server.
    catch_unwind(|| sheets(content)).unwrap_or_else(|_| Err(XlsxError::Unexpected("malformed").into()))
}

fn sheets(content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let xlsx = Xlsx::new(Cursor::new(content))?;
    let listed = xlsx.sheets_metadata().to_vec();
    if listed.len() > MAX_SHEETS {
        return Err(Cause::TooLarge.because(format!("the file has over {MAX_SHEETS} sheets")));
    }
    let mut workbook = Workbook { xlsx, budget: Budget::default(), visited_cells: 0 };
    let read = |sheet: calamine::Sheet| {
        let mut grid = workbook.grid(&sheet.name)?;
        workbook.fill_merged_cells(&sheet.name, &mut grid)?;
        let rows = grid.into_iter().map(|(index, mut cells)| {
            cells.sort_by_key(|(column, _)| *column);
            Row { number: index.saturating_add(1), width: None, cells }
        });
        let is_hidden = sheet.visible != SheetVisible::Visible;
        Ok(Sheet { name: Some(sheet.name), is_hidden, rows: rows.collect() })
    };
    listed.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(read).collect()
}

impl Workbook<'_> {
    fn grid(&mut self, sheet: &str) -> Result<Grid, Unreadable> {
        let (mut reader, mut grid) = (self.xlsx.worksheet_cells_reader(sheet)?, Grid::new());
        while let Some(record) = reader.next_cell_with_formula_metadata()? {
            self.visited_cells += 1;
            if self.visited_cells > MAX_VISITED_CELLS || grid.len() > MAX_ROWS {
                return Err(too_much());
            }
            let cell = match record.value {
                DataRef::Empty if record.formula.is_some() => error("=…"),
                value => cell(value),
            };
            let (row, column) = (record.pos.0, record.pos.1 as usize);
            if !cell.text.is_empty() {
                self.budget.spend(column, &cell)?;
                grid.entry(row).or_default().push((column, cell));
            }
        }
        Ok(grid)
    }

    /// A cell merged over several rows shows its value in each, but holds it only in the first.
    fn fill_merged_cells(&mut self, sheet: &str, grid: &mut Grid) -> Result<(), Unreadable> {
        let regions = self.xlsx.merge_cells_by_sheet_name(sheet)?;
        for region in regions.iter().filter(|region| region.end.0 > region.start.0) {
            let column = region.start.1 as usize;
            let find = |cells: &[(usize, Cell)]| cells.iter().find(|cell| cell.0 == column).cloned();
            let Some(merged) = grid.get(&region.start.0).and_then(|cells| find(cells)) else { continue };
            for (_, cells) in grid.range_mut(region.start.0 + 1..=region.end.0) {
                self.budget.spend(column, &merged.1)?;
                if find(cells).is_none() {
                    cells.push(merged.clone());
                }
            }
        }
        Ok(())
    }
}

fn cell(value: DataRef<'_>) -> Cell {
    match value {
        DataRef::Empty => Cell::typed(""),
        DataRef::SharedString(text) => Cell::typed(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => Cell::typed(&text),
        DataRef::Bool(flag) => Cell::typed(&flag.to_string()),
        DataRef::Int(whole) => number(whole as f64),
        DataRef::Float(float) => number(float),
        DataRef::DateTime(date) => iso_date(&date).map_or_else(|| error("#####"), |text| Cell::typed(&text)),
        DataRef::Error(cause) => error(&cause.to_string()),
    }
}

fn error(text: &str) -> Cell {
    Cell { text: text.into(), origin: Origin::Error }
}

/// To the 15 digits that Excel shows, which removes the noise that a formula leaves.
fn number(float: f64) -> Cell {
    let shown = format!("{float:.14e}").parse().unwrap_or(float);
    Cell { text: shown.to_string().into(), origin: Origin::Number }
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
