//! Reads XLSX, cell by cell.

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use calamine::{DataRef, Reader, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::{Archive, attribute, cells, check_sheet_count, damaged, xml_part};
use crate::{Budget, Sheet, Unreadable, too_much};

/// With the empty ones, which take time but no memory.
const MAX_VISITED_CELLS: usize = 20_000_000;

pub fn read(content: &[u8], archive: &mut Archive<'_>) -> Result<Vec<Sheet>, Unreadable> {
    let mut xlsx = Xlsx::new(Cursor::new(content)).map_err(damaged)?;
    let listed = xlsx.sheets_metadata().to_vec();
    check_sheet_count(listed.len())?;
    let (parts, mut budget, mut visited) = (sheet_parts(archive)?, Budget::default(), 0);
    let read = |sheet: calamine::Sheet| {
        let mut grid = Grid::new(&mut budget);
        let mut values = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(record) = values.next_cell_with_formula_metadata().map_err(damaged)? {
            visited += 1;
            if visited > MAX_VISITED_CELLS {
                return Err(too_much());
            }
            let cell = match record.value {
                DataRef::Empty if record.formula.is_some() => cells::error("=…"),
                value => cells::of(&value.into()),
            };
            grid.put(record.pos.0, record.pos.1 as usize, cell)?;
        }
        let format =
            |style: &calamine::Style| cells::number_format(&style.number_format.as_ref()?.format_code);
        let formats: Vec<_> = values.styles().iter().map(format).collect();
        drop(values);

        let mut styles = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let has_formats = formats.iter().any(Option::is_some);
        while has_formats && let Some((row, column, style)) = styles.next_style_id().map_err(damaged)? {
            if let Some(Some(format)) = formats.get(style) {
                grid.restyle(row, column as usize, |cell| cell.apply(format))?;
            }
        }
        drop(styles);
        grid.fill_merged(&xlsx.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?)?;
        let part = parts.get(&sheet.name).ok_or_else(|| damaged("a sheet has no part"))?;
        Ok(grid.into_sheet(sheet, &hidden_rows(archive, part)?))
    };
    listed.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(read).collect()
}

fn for_each(
    archive: &mut Archive<'_>,
    part: &str,
    name: &str,
    mut visit: impl FnMut(&BytesStart<'_>),
) -> Result<(), Unreadable> {
    let (mut xml, mut buffer) = (xml_part(archive, part)?, Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) if element.local_name().as_ref() == name => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// The part of the archive that holds each sheet, by the sheet's name.
fn sheet_parts(archive: &mut Archive<'_>) -> Result<HashMap<String, String>, Unreadable> {
    let (mut names, mut parts) = (HashMap::new(), HashMap::new());
    for_each(archive, "xl/workbook.xml", "sheet", |sheet| {
        names.extend(attribute(sheet, "id").zip(attribute(sheet, "name")));
    })?;
    for_each(archive, "xl/_rels/workbook.xml.rels", "Relationship", |link| {
        let path =
            |target: String| target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        let name = attribute(link, "Id").and_then(|id| names.remove(&id));
        parts.extend(name.zip(attribute(link, "Target").map(path)));
    })?;
    Ok(parts)
}

/// A filter hides rows in the same way as a person does.
fn hidden_rows(archive: &mut Archive<'_>, part: &str) -> Result<Vec<Range<u32>>, Unreadable> {
    let (mut hidden, mut number) = (Vec::new(), 0_u32);
    for_each(archive, part, "row", |row| {
        number = attribute(row, "r").and_then(|own| own.parse().ok()).unwrap_or(number.saturating_add(1));
        let has_no_height = attribute(row, "ht").is_some_and(|height| height.parse() == Ok(0.0));
        if has_no_height || matches!(attribute(row, "hidden").as_deref(), Some("1" | "true")) {
            hidden.push(number.saturating_sub(1)..number);
        }
    })?;
    Ok(hidden)
}
