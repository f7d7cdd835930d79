//! The texts of one operation.

use chrono::NaiveDate;
use encan_rules::Cents;
use encan_sheets::Row;

use super::columns::{Columns, Role};
use super::date::is_date;
use super::movement::direction;
use crate::reading::entries::{Entry, Identity};

pub fn entry(columns: &Columns, rows: &[Row], date: NaiveDate, amount: Cents) -> Entry {
    let texts = |roles: &'static [Role]| rows.iter().flat_map(move |row| columns.texts(row, roles));
    let others =
        texts(&[Role::Kind, Role::Unknown]).filter(|text| is_stable(text) && direction(text).is_none());
    let mut label: Vec<_> = texts(&[Role::Text]).chain(others).collect();
    label.dedup();

    // Unknown columns may be notes added since the last import, so they count only for want of better.
    let own: &[Role] =
        if columns.has(Role::Text) { &[Role::Payer, Role::Text] } else { &[Role::Payer, Role::Unknown] };
    let reference =
        texts(&[Role::BankReference]).filter(|text| is_stable(text)).find_map(Identity::of_reference);
    let identity = reference.unwrap_or_else(|| Identity::of_texts(texts(own).filter(|text| is_stable(text))));
    let payer = texts(&[Role::Payer]).collect::<Vec<_>>().join(" ");
    Entry { date, amount, payer, label: label.join(" "), identity }
}

/// A spreadsheet rewrites what looks like a number or a date, and rounds a long reference to `1,23E+17`.
fn is_stable(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E')) && !is_date(text)
}
