//! Tells a table's operations from its balances, totals and notes.

use encan_sheets::Row;

use super::amount::is_blank;
use super::columns::{Columns, Role};
use super::date::is_date;
use super::vocabulary::{AROUND_SUMMARIES, SUMMARIES};
use crate::text::{folded, is_among, tokens, words};

/// Each operation with the rows that carry on its label, and then the rows after the last one.
///
/// A row that is not plainly something else counts as an operation, so that its fault is reported.
pub fn of<'a>(columns: &Columns, rows: &'a [Row]) -> (Vec<&'a [Row]>, &'a [Row]) {
    let has_amount = |row| columns.amount_cells(row).any(|cell| !is_blank(cell));
    let has_figures = |row| columns.amount_cells(row).any(|cell| cell.text.contains(char::is_numeric));
    let is_dated = |row| columns.date_cells(row).any(|cell| starts_as_date(&cell.text));
    let is_operation = |row| (is_dated(row) || has_figures(row)) && !is_summary(columns, row);
    let carries_on = |row: &'a Row, previous: &Row| {
        row.number == previous.number + 1
            && !has_amount(row)
            && columns.date_cells(row).next().is_none()
            && !is_summary(columns, row)
    };
    let last = rows.iter().rposition(is_operation);
    let (mut lines, mut at) = (Vec::new(), 0);
    while last.is_some_and(|last| at <= last) {
        let (start, row) = (at, &rows[at]);
        at += 1;
        if is_operation(row) || (row.cells.len() > 1 && !is_summary(columns, row)) {
            while rows.get(at).is_some_and(|next| carries_on(next, &rows[at - 1])) {
                at += 1;
            }
            lines.push(&rows[start..at]);
        }
    }
    (lines, &rows[at..])
}

fn starts_as_date(text: &str) -> bool {
    let is_count = text.split_once(' ').is_some_and(|(first, _)| first.parse::<u32>().is_ok());
    (text.starts_with(|c: char| c.is_ascii_digit()) && !is_count) || is_date(text)
}

/// `SOLDE LOT 12` and `TOTAL ENERGIES` are operations.
fn is_summary(columns: &Columns, row: &Row) -> bool {
    let names_summary = |text: &str| words(&folded(text)).any(|word| is_among(word, SUMMARIES));
    let says_no_more = |text: &str| {
        let is_expected = |word| is_among(word, SUMMARIES) || is_among(word, AROUND_SUMMARIES);
        tokens(&folded(text)).all(|word| word.starts_with(|c: char| c.is_ascii_digit()) || is_expected(word))
    };
    let is_summary_in = |roles: &[Role]| {
        columns.texts(row, roles).all(says_no_more) && columns.texts(row, roles).any(names_summary)
    };
    // `Solde` alone may be a payer's message, with his name in a column that is not known.
    let is_phrase = columns.texts(row, &[Role::Text]).any(|text| text.contains(' '));
    let mut dates = columns.date_cells(row).peekable();
    ((is_phrase || dates.peek().is_none()) && is_summary_in(&[Role::Text, Role::Payer, Role::Kind]))
        || dates.any(|cell| cell.text.starts_with(char::is_alphabetic) && names_summary(&cell.text))
        || is_summary_in(&[
            Role::Text,
            Role::Payer,
            Role::Kind,
            Role::Unknown,
            Role::Ignored,
            Role::BankReference,
        ])
}
