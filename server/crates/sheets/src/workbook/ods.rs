//! Reads ODS, in which each cell holds the text that it shows beside its value.

use std::io::Cursor;
use std::ops::Range;

use calamine::{Dimensions, Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::{Archive, MAX_HELD_CELLS, attribute, check_sheet_count, damaged, xml_part};
use crate::{Budget, Sheet, Unreadable, too_much};

#[derive(Default)]
struct Appearance {
    hidden: Vec<Range<u32>>,
    merged: Vec<Dimensions>,
    /// The rows and the columns that a number is repeated over, and the text that it shows.
    numbers: Vec<(Range<u32>, Range<u32>, String)>,
    /// How many rows and columns reach its last cells.
    extent: (u32, u32),
}

pub fn read(content: &[u8], archive: &mut Archive<'_>) -> Result<Vec<Sheet>, Unreadable> {
    // First, since calamine would make every copy of a repeated cell before anything could be counted.
    let appearances = appearances(archive)?;
    let mut ods = Ods::new(Cursor::new(content)).map_err(damaged)?;
    let (listed, mut budget) = (ods.sheets_metadata().to_vec(), Budget::default());
    let read = |(sheet, appearance): (calamine::Sheet, Appearance)| {
        let mut grid = Grid::of(&ods.worksheet_range(&sheet.name).map_err(damaged)?, &mut budget)?;
        for (rows, columns, shown) in appearance.numbers {
            for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
                grid.restyle(row, column as usize, |cell| cell.show_as(&shown))?;
            }
        }
        grid.fill_merged(&appearance.merged)?;
        Ok(grid.into_sheet(sheet, &appearance.hidden))
    };
    listed.into_iter().zip(appearances).map(read).collect()
}

fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}

fn following(span: &Range<u32>, count: u32) -> Range<u32> {
    span.end..span.end.saturating_add(count)
}

fn appearances(archive: &mut Archive<'_>) -> Result<Vec<Appearance>, Unreadable> {
    let (mut xml, mut buffer) = (xml_part(archive, "content.xml")?, Vec::new());
    let (mut sheets, mut sheet, mut copies) = (Vec::new(), Appearance::default(), Budget::default());
    let (mut rows, mut columns, mut cell_start, mut held_cells) = (0..0, 0..0, 0, 0);
    let (mut is_filled, mut shown) = (false, None::<String>);
    loop {
        buffer.clear();
        let (position, repeats) =
            (xml.buffer_position(), rows.len().max(1).saturating_mul(columns.len().max(1)));
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) => match element.name().as_ref() {
                "table:table-row" => {
                    (rows, columns) = (following(&rows, count(&element, "number-rows-repeated")), 0..0);
                    if attribute(&element, "visibility").is_some_and(|visibility| visibility != "visible") {
                        sheet.hidden.push(rows.clone());
                    }
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    (columns, cell_start) =
                        (following(&columns, count(&element, "number-columns-repeated")), position);
                    shown = attribute(&element, "value").map(|_| String::new());
                    is_filled = element.attributes().flatten().any(|attribute| {
                        attribute.key.as_ref().contains("value") || attribute.key.as_ref() == "table:formula"
                    });
                    if let spanned @ 2.. = count(&element, "number-rows-spanned") {
                        let (start, last) =
                            ((rows.start, columns.start), rows.start.saturating_add(spanned - 1));
                        sheet.merged.push(Dimensions::new(start, (last, columns.start)));
                    }
                }
                "text:s" => copies.spend_text((count(&element, "c") as usize).saturating_mul(repeats))?,
                // A comment comes before the cell's own text.
                "text:p" => shown.iter_mut().for_each(String::clear),
                _ => {}
            },
            Event::Text(text) => shown.iter_mut().for_each(|shown| shown.push_str(&text)),
            Event::End(element) => match element.name().as_ref() {
                "table:table-cell" | "table:covered-table-cell" if is_filled => {
                    copies.spend_text(((position - cell_start) as usize).saturating_mul(repeats - 1))?;
                    sheet.extent = (rows.end, sheet.extent.1.max(columns.end));
                    if held_cells + u64::from(sheet.extent.0) * u64::from(sheet.extent.1)
                        > MAX_HELD_CELLS as u64
                    {
                        return Err(too_much());
                    }
                    sheet.numbers.extend(shown.take().map(|shown| (rows.clone(), columns.clone(), shown)));
                }
                "table:table" => {
                    held_cells += u64::from(sheet.extent.0) * u64::from(sheet.extent.1);
                    sheets.push(std::mem::take(&mut sheet));
                    check_sheet_count(sheets.len())?;
                    rows = 0..0;
                }
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}
