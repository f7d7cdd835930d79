//! Reads XLS. Its workbook is a stream of records, each a number, a length and that many bytes.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::{Reader, SheetType, Xls, XlsError, XlsOptions};
use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::grid::Grid;
use super::{MAX_HELD_CELLS, cells, check_sheet_count, damaged};
use crate::{Budget, Sheet, Unreadable, too_much, unsupported};

const FORMULA: u16 = 0x06;
const END: u16 = 0x0A;
const PASSWORD: u16 = 0x2F;
const CONTINUE: u16 = 0x3C;
const SHEET: u16 = 0x85;
const PACKED_NUMBERS: u16 = 0xBD;
const STYLE: u16 = 0xE0;
const SHARED_TEXTS: u16 = 0xFC;
const SHARED_TEXT: u16 = 0xFD;
const NUMBER: u16 = 0x203;
const ROW: u16 = 0x208;
const PACKED_NUMBER: u16 = 0x27E;
const FORMAT: u16 = 0x41E;
const HIDDEN_ROW: u16 = 0x20;

#[derive(Default)]
struct Appearance {
    hidden: Vec<Range<u32>>,
    /// The row, the column and the style of each number.
    numbers: Vec<[u16; 3]>,
}

pub fn read(content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let stream = workbook_stream(content)?;
    let of_kind = |kind| records(&stream).filter(move |(own, _)| *own == kind).map(|(_, data)| data);
    if of_kind(PASSWORD).next().is_some() {
        return Err(unsupported("protected by a password"));
    }
    check_sheet_count(of_kind(SHEET).count())?;
    // First, since calamine would copy a shared text into every cell before anything could be counted.
    let (text_lengths, mut copies) = (shared_text_lengths(&stream), Budget::default());
    let appearance = |sheet: &[u8]| {
        appearance(stream.get(long(sheet, 0)..).unwrap_or_default(), &text_lengths, &mut copies)
    };
    let appearances = of_kind(SHEET).map(appearance).collect::<Result<Vec<_>, _>>()?;

    let codes: HashMap<_, _> =
        of_kind(FORMAT).filter_map(|format| Some((short(format, 0), format_code(format)?))).collect();
    let code = |id: u16| codes.get(&id).map(String::as_str).or_else(|| ssfmt::format_code_from_id(id.into()));
    let styles = of_kind(STYLE).take(u16::MAX.into());
    let formats: Vec<_> = styles.map(|style| cells::number_format(code(short(style, 2))?)).collect();

    let mut options = XlsOptions::default();
    options.max_cells = MAX_HELD_CELLS;
    let mut xls = Xls::new_with_options(Cursor::new(content), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => too_much(),
        error => damaged(error),
    })?;
    let (listed, mut budget) = (xls.sheets_metadata().to_vec(), Budget::default());
    let read = |(sheet, appearance): (calamine::Sheet, Appearance)| {
        let mut grid = Grid::of(&xls.worksheet_range(&sheet.name).map_err(damaged)?, &mut budget)?;
        for [row, column, style] in appearance.numbers {
            if let Some(Some(format)) = formats.get(usize::from(style)) {
                grid.restyle(row.into(), column.into(), |cell| cell.apply(format))?;
            }
        }
        grid.fill_merged(&xls.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?)?;
        Ok(grid.into_sheet(sheet, &appearance.hidden))
    };
    listed
        .into_iter()
        .zip(appearances)
        .filter(|(sheet, _)| sheet.typ == SheetType::WorkSheet)
        .map(read)
        .collect()
}

fn workbook_stream(content: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut file = cfb::CompoundFile::open(Cursor::new(content)).map_err(damaged)?;
    // An XLSX with a password is wrapped in the older container.
    if file.exists("EncryptedPackage") {
        return Err(unsupported("protected by a password"));
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.exists(name));
    let stream = file.open_stream(name.ok_or_else(|| unsupported("an Office document, but no workbook"))?);
    let mut bytes = Vec::new();
    stream.and_then(|stream| stream.take(content.len() as u64).read_to_end(&mut bytes)).map_err(damaged)?;
    Ok(bytes)
}

/// 0 beyond the record's end.
fn short(data: &[u8], at: usize) -> u16 {
    data.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u16::from_le_bytes(*bytes))
}

fn long(data: &[u8], at: usize) -> usize {
    usize::from(short(data, at)) | usize::from(short(data, at + 2)) << 16
}

/// Up to the end of the workbook's own part, or of a sheet's.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let all = std::iter::from_fn(move || {
        let (kind, data);
        (kind, (data, stream)) =
            (short(stream, 0), stream.get(4..)?.split_at_checked(short(stream, 2).into())?);
        Some((kind, data))
    });
    all.take_while(|(kind, _)| *kind != END)
}

fn format_code(format: &[u8]) -> Option<String> {
    let (is_wide, text) = (format.get(4)? & 1 != 0, format.get(5..)?);
    // Before Excel 97 this record had another layout, in which the length would not fit.
    let is_whole = text.len() == usize::from(short(format, 2)) << u8::from(is_wide);
    is_whole.then(|| {
        if is_wide { UTF_16LE } else { WINDOWS_1252 }.decode_without_bom_handling(text).0.into_owned()
    })
}

fn appearance(sheet: &[u8], text_lengths: &[u16], copies: &mut Budget) -> Result<Appearance, Unreadable> {
    let mut appearance = Appearance::default();
    for (kind, data) in records(sheet) {
        let (row, column) = (short(data, 0), short(data, 2));
        match kind {
            ROW if short(data, 12) & HIDDEN_ROW != 0 => {
                appearance.hidden.push(row.into()..u32::from(row) + 1)
            }
            NUMBER | PACKED_NUMBER | FORMULA => appearance.numbers.push([row, column, short(data, 4)]),
            PACKED_NUMBERS => {
                let numbers = (column..=u16::MAX).zip(data.get(4..).unwrap_or_default().chunks_exact(6));
                appearance.numbers.extend(numbers.map(|(column, number)| [row, column, short(number, 0)]));
            }
            SHARED_TEXT => {
                copies.spend_text(text_lengths.get(long(data, 6)).map_or(0, |length| (*length).into()))?
            }
            _ => {}
        }
        if appearance.numbers.len() > MAX_HELD_CELLS {
            return Err(too_much());
        }
    }
    Ok(appearance)
}

/// In characters. The table goes on over several records, and a text that is cut there starts again with its flags.
fn shared_text_lengths(stream: &[u8]) -> Vec<u16> {
    let mut records = records(stream).skip_while(|(kind, _)| *kind != SHARED_TEXTS);
    let mut data = records.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let mut parts = records.take_while(|(kind, _)| *kind == CONTINUE).map(|(_, data)| data);
    let next_length = || {
        if data.is_empty() {
            data = parts.next()?;
        }
        let (length, mut flags, mut at) = (short(data, 0), *data.get(2)?, 3);
        let mut extras = 0;
        if flags & 8 != 0 {
            (extras, at) = (4 * usize::from(short(data, at)), at + 2);
        }
        if flags & 4 != 0 {
            (extras, at) = (extras + long(data, at), at + 4);
        }
        data = data.get(at..)?;
        let mut left = usize::from(length);
        while left << (flags & 1) > data.len() {
            left -= data.len() >> (flags & 1);
            let (own, rest) = parts.next()?.split_first()?;
            (flags, data) = (*own, rest);
        }
        extras += left << (flags & 1);
        while extras > data.len() {
            extras -= data.len();
            data = parts.next()?;
        }
        data = &data[extras..];
        Some(length)
    };
    std::iter::from_fn(next_length).collect()
}
