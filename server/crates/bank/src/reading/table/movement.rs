//! The date and the amount of one operation.

use chrono::NaiveDate;
use encan_rules::Cents;
use encan_sheets::Row;

use super::amount::{Amount, DecimalMark, Direction, is_blank, names_other_currency};
use super::columns::{Amounts, Columns, Role};
use super::date::Order;
use super::vocabulary::{CREDITS, DEBITS, EUROS, NOT_BOOKED};
use crate::text::{is_among, key};
use crate::{Cause, Unreadable};

/// How a table writes its operations.
pub struct Format<'a> {
    columns: &'a Columns,
    order: Order,
    mark: DecimalMark,
    is_in_other_currency: bool,
}

impl<'a> Format<'a> {
    pub fn of(columns: &'a Columns, lines: &[&[Row]], is_in_other_currency: bool) -> Self {
        let rows = || lines.iter().map(|line| &line[0]);
        let dates = rows().flat_map(|row| columns.date_cells(row)).map(|cell| &*cell.text);
        Self {
            columns,
            order: Order::of(dates, columns.are_english()),
            mark: DecimalMark::of(rows().flat_map(|row| columns.amount_cells(row))),
            is_in_other_currency: is_in_other_currency || columns.are_in_other_currency(),
        }
    }

    /// `None` for anything but a booked credit in euros.
    pub fn credit(&self, row: &Row) -> Result<Option<(NaiveDate, Cents)>, Unreadable> {
        if self.columns.texts(row, &[Role::Status]).any(|status| is_among(&key(status), NOT_BOOKED)) {
            return Ok(None);
        }
        self.check_width(row)?;
        let date = self.columns.date_cells(row).next();
        let date =
            self.order.read(&date.ok_or_else(|| Cause::BadDate.because("the date is missing"))?.text)?;
        let credited = match self.columns.amounts {
            Amounts::Signed(column) => self.signed(row, column)?,
            Amounts::Split { credit, debit } => self.split(row, credit, debit)?,
        };
        let is_kept = |amount: &Amount| {
            amount.size > Cents::ZERO
                && amount.sign != Some(Direction::Debit)
                && !amount.is_in_other_currency
                && self.is_in_euros(row)
        };
        Ok(credited.filter(is_kept).map(|amount| (date, amount.size)))
    }

    /// Between commas, `120,50` without quotation marks would pass for 120.
    fn check_width(&self, row: &Row) -> Result<(), Unreadable> {
        let Some(width) = self.columns.width.filter(|_| row.width > self.columns.width) else {
            return Ok(());
        };
        let is_whole = |column| row.cell(column).is_some_and(|cell| !cell.text.contains(['.', ',']));
        let has_cents_after = |column: usize| {
            is_whole(column) && row.cell(column + 1).is_some_and(|cell| self.mark.read(cell).is_ok())
        };
        let is_shifted = self.columns.amount_columns().any(has_cents_after)
            || row.cells.iter().any(|(column, cell)| *column >= width && self.mark.read(cell).is_ok());
        let fault =
            "the line has more cells than the headings; put quotation marks around a cell with a separator";
        if is_shifted { Err(Cause::Damaged.because(fault)) } else { Ok(()) }
    }

    fn amount(&self, row: &Row, column: usize) -> Result<Option<Amount>, Unreadable> {
        row.cell(column).filter(|cell| !is_blank(cell)).map(|cell| self.mark.read(cell)).transpose()
    }

    fn signed(&self, row: &Row, column: usize) -> Result<Option<Amount>, Unreadable> {
        let amount = self.amount(row, column)?.ok_or_else(no_amount)?;
        let stated = match self.columns.texts(row, &[Role::Direction]).next() {
            Some(text) => Some(
                direction(text)
                    .ok_or_else(|| Cause::BadDirection.about(text, "is neither a debit nor a credit"))?,
            ),
            None if self.columns.has(Role::Direction) && amount.sign.is_none() => {
                return Err(Cause::BadDirection.because("the line is marked neither debit nor credit"));
            }
            None => self.columns.texts(row, &[Role::Kind]).find_map(direction),
        };
        Ok(Some(amount).filter(|_| stated != Some(Direction::Debit)))
    }

    fn split(&self, row: &Row, credit: usize, debit: Option<usize>) -> Result<Option<Amount>, Unreadable> {
        let credited = self.amount(row, credit)?;
        let Some(debit) = debit else { return Ok(credited) };
        match (credited, self.amount(row, debit)?) {
            (None, None) => Err(no_amount()),
            (Some(credited), Some(debited)) if credited.size.min(debited.size) > Cents::ZERO => {
                Err(Cause::BadDirection.because("the line has both a debit and a credit"))
            }
            (credited, _) => Ok(credited),
        }
    }

    fn is_in_euros(&self, row: &Row) -> bool {
        let is_code = |text: &&str| text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let mut named = self.columns.texts(row, &[Role::Currency, Role::CurrencyOrDate]);
        match named.find(|text| is_code(text) || names_other_currency(text)) {
            Some(currency) => is_among(&key(currency), EUROS) && !self.columns.are_in_other_currency(),
            None => !self.is_in_other_currency,
        }
    }
}

pub fn direction(text: &str) -> Option<Direction> {
    match (text, key(text)) {
        ("+", _) => Some(Direction::Credit),
        ("-" | "−", _) => Some(Direction::Debit),
        (_, word) if is_among(&word, CREDITS) => Some(Direction::Credit),
        (_, word) => is_among(&word, DEBITS).then_some(Direction::Debit),
    }
}

fn no_amount() -> Unreadable {
    Cause::BadAmount.because("the amount is missing")
}
