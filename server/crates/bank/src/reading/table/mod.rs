//! Reads a statement that was exported as a table.

mod amount;
mod columns;
mod date;
mod headless;
mod label;
mod lines;
mod movement;
mod preamble;
mod vocabulary;

use encan_sheets::{File, Row};

use self::columns::{Columns, Role};
use self::movement::Format;
use super::entries::Entries;
use crate::{Cause, Unreadable};

pub fn read(file: File) -> Result<Entries, Unreadable> {
    let sheets = file.into_sheets(columns::count_headings).map_err(Unreadable::of_sheet)?;
    let (mut entries, mut has_table) = (Entries::default(), false);
    for sheet in sheets.iter().filter(|sheet| !sheet.is_hidden) {
        let rows = &sheet.rows;
        let headers: Vec<_> = (0..).zip(rows).filter_map(|(at, row)| Some((at, Columns::of(row)?))).collect();
        let Some(&(first, _)) = headers.first() else { continue };
        has_table = true;
        if let Some(hidden) = sheet.hidden_rows.iter().find(|hidden| **hidden > rows[first].number) {
            return Err(Cause::HiddenRows
                .because("the row is hidden or filtered out; show all rows")
                .at(*hidden));
        }
        // Headings come again for each page or account, after lines of their own.
        let ends = headers.iter().skip(1).map(|(at, _)| *at).chain([rows.len()]);
        let (mut before, mut is_in_other_currency) = (&rows[..first], false);
        for ((at, columns), end) in headers.iter().zip(ends) {
            preamble::note_accounts(before, &mut entries);
            is_in_other_currency = preamble::is_in_other_currency(before).unwrap_or(is_in_other_currency);
            before = read_table(columns, &rows[at + 1..end], is_in_other_currency, &mut entries)?;
        }
    }
    if !has_table
        && let [sheet] = &sheets[..]
        && sheet.hidden_rows.is_empty()
        && let Some((columns, rows)) = headless::table(&sheet.rows)
    {
        read_table(&columns, rows, false, &mut entries)?;
        has_table = true;
    }
    let advice =
        "no line has the headings of a date and an amount; name the columns Date, Libellé and Montant";
    if has_table { Ok(entries) } else { Err(Cause::MissingColumns.because(advice)) }
}

/// Returns the rows that follow the table.
fn read_table<'a>(
    columns: &Columns,
    rows: &'a [Row],
    is_in_other_currency: bool,
    entries: &mut Entries,
) -> Result<&'a [Row], Unreadable> {
    let (lines, after) = lines::of(columns, rows);
    let format = Format::of(columns, &lines, is_in_other_currency);
    for line in lines {
        let row = &line[0];
        columns.texts(row, &[Role::Account]).for_each(|account| entries.note_account(account));
        match format.credit(row).map_err(|unreadable| unreadable.at(row.number))? {
            Some((date, amount)) => entries.add(label::entry(columns, line, date, amount))?,
            None => entries.left_out += 1,
        }
    }
    Ok(after)
}
