//! Reads CSV, whatever separates its cells.

use csv::{ReaderBuilder, StringRecord};

use crate::{
    Budget, Cause, Cell, HEADER_ROWS, MAX_COLUMNS, MAX_ROWS, Row, Unreadable, too_many_rows, too_wide,
};

/// Of those that do equally well, the last is taken.
const SEPARATORS: [u8; 4] = *b"|,\t;";
/// Longer than all the fields of a lot together. It bounds what the reader allocates for one row.
const MAX_LINE_BYTES: usize = 1 << 20;

pub fn read(text: &str, count_headers: impl Fn(&Row) -> usize) -> Result<Vec<Row>, Unreadable> {
    if text.split('\n').any(|line| line.len() > MAX_LINE_BYTES) {
        return Err(Cause::TooLarge.because("a line of the file is over 1 MB"));
    }
    let (text, separator) = declared_separator(text).unwrap_or_else(|| {
        let merit = |separator: &u8| {
            let rows: Vec<_> = rows(text, *separator).take(HEADER_ROWS).map_while(Result::ok).collect();
            (rows.iter().map(&count_headers).max(), rows.iter().filter(|row| row.cells.len() > 1).count())
        };
        (text, SEPARATORS.into_iter().max_by_key(merit).unwrap_or(b';'))
    });
    let most = MAX_ROWS + 2 * HEADER_ROWS;
    let rows: Vec<_> = rows(text, separator).take(most + 1).collect::<Result<_, _>>()?;
    if rows.len() > most { Err(too_many_rows()) } else { Ok(rows) }
}

/// Excel obeys a first line such as `sep=;`, and does not count it as a row.
fn declared_separator(text: &str) -> Option<(&str, u8)> {
    let (first, rest) = text.split_once('\n')?;
    match first.trim_start_matches('"').as_bytes().split_at_checked(4)? {
        (word, [separator, ..]) if word.eq_ignore_ascii_case(b"sep=") && separator.is_ascii() => {
            Some((rest, *separator))
        }
        _ => None,
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Unreadable>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut budget, mut number) = (StringRecord::new(), Budget::default(), 0);
    let read = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        match reader.read_record(&mut record) {
            Ok(false) => None,
            Err(error) => Some(Err(Cause::UnreadableFile.because(error.to_string()))),
            Ok(true) => {
                let source = text.get(start..reader.position().byte() as usize).unwrap_or_default();
                // The reader passes over blank lines, which a spreadsheet numbers.
                number += 1 + source.bytes().take_while(|byte| *byte == b'\n').count() as u32;
                Some(
                    row(number, &record, source, &mut budget).map_err(|unreadable| unreadable.in_row(number)),
                )
            }
        }
    });
    read.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

fn row(number: u32, record: &StringRecord, source: &str, budget: &mut Budget) -> Result<Row, Unreadable> {
    let (mut cells, has_quotes) = (Vec::new(), source.contains('"'));
    for (column, text) in record.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        if column >= MAX_COLUMNS {
            return Err(too_wide());
        }
        if has_quotes && !is_faithful(text, source) {
            let message = "a quotation mark is not closed, or not doubled inside its cell";
            return Err(Cause::BrokenQuotes.because(message).with_value(text));
        }
        // After a space, the reader takes quotation marks for text.
        let spaced = text.strip_prefix(" \"").and_then(|text| text.strip_suffix('"'));
        let cell = Cell::typed(spaced.filter(|text| !text.contains('"')).unwrap_or(text));
        budget.spend(column, &cell)?;
        cells.extend((!cell.text.is_empty()).then_some((column, cell)));
    }
    Ok(Row { number, width: Some(record.len()), cells })
}

/// The reader never complains of a stray quotation mark: it drops it, or swallows the rows that follow.
fn is_faithful(cell: &str, source: &str) -> bool {
    let quoted = |text: &str| source.contains(&format!("\"{}\"", text.replace('"', "\"\"")));
    (!cell.contains('\n') && source.contains(cell.trim()))
        || quoted(cell)
        || quoted(cell.trim_end_matches(' '))
}
