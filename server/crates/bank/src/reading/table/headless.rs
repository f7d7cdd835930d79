//! Some banks export no headings: a date comes first, and one of the other columns is a signed amount.

use encan_sheets::Row;

use super::amount::{DecimalMark, names_other_currency};
use super::columns::{Columns, count_headings};
use super::date::is_date;

/// The columns and the rows of operations, unless more than one reading is possible.
pub fn table(rows: &[Row]) -> Option<(Columns, &[Row])> {
    let is_dated = |row: &&Row| row.cell(0).is_some_and(|cell| is_date(&cell.text));
    let dated: Vec<_> = rows.iter().filter(is_dated).collect();
    let cells = |column| dated.iter().filter_map(move |row| row.cell(column));
    let mark = DecimalMark::of(dated.iter().flat_map(|row| &row.cells).map(|(_, cell)| cell));
    let amount = |row: &Row, column| row.cell(column).and_then(|cell| mark.read(cell).ok());
    // Without any sign, the figures may as well be debits, cheque numbers or balances.
    let is_signed =
        |column| dated.iter().any(|row| amount(row, column).is_some_and(|read| read.sign.is_some()));
    let has_cents = |column| cells(column).any(|cell| cell.text.contains(['.', ',']));
    let mut candidates = dated.first()?.cells.iter().skip(1).map(|(column, _)| *column).filter(|column| {
        dated.iter().all(|row| amount(row, *column).is_some()) && (is_signed(*column) || has_cents(*column))
    });
    let column = candidates.next().filter(|column| is_signed(*column) && candidates.next().is_none())?;

    let start = rows.iter().position(|row| is_dated(&row) || amount(row, column).is_some())?;
    let is_currency = |text: &str| text.len() == 3 && names_other_currency(text);
    // Headings that are known only in part may name a currency, or call for the month first.
    if rows[..start].iter().any(|row| count_headings(row) > 0)
        || rows.iter().flat_map(Row::texts).any(is_currency)
    {
        return None;
    }
    let rows = match &rows[start..] {
        [before @ .., last] if is_balance(last) && !before.iter().any(is_balance) => before,
        rows => rows,
    };
    let width = rows.iter().filter_map(|row| Some(row.cells.last()?.0 + 1)).max()?;
    Some((Columns::assumed(column, width), rows))
}

/// It has the number of the account where operations have words.
fn is_balance(row: &Row) -> bool {
    !row.texts().any(|text| text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1))
}
