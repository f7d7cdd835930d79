//! Finds what each column holds, from its heading.

use std::collections::HashMap;
use std::sync::LazyLock;

use encan_sheets::{Cell, Row};

use super::vocabulary::{EUROS, HEADINGS, LINKS, OTHER_CURRENCIES};
use crate::text::{folded, is_among, key, words};

const MAX_HEADING_BYTES: usize = 80;
/// The best first.
const DATES: [Role; 3] = [Role::BookingDate, Role::Date, Role::ValueDate];

/// With whether the heading is English.
static ROLES: LazyLock<HashMap<&str, (Role, bool)>> = LazyLock::new(|| {
    let named = |names: &'static str, meaning| names.split_whitespace().map(move |name| (name, meaning));
    let both = |&(role, english, others)| named(english, (role, true)).chain(named(others, (role, false)));
    HEADINGS.iter().flat_map(both).collect()
});

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    BookingDate,
    Date,
    ValueDate,
    Amount,
    Credit,
    Debit,
    Direction,
    /// A direction at some banks, and a means of payment at others.
    Kind,
    Currency,
    CurrencyOrDate,
    Status,
    Payer,
    Text,
    BankReference,
    Account,
    Ignored,
    /// It may be the seller's own notes.
    Unknown,
}

struct Heading {
    column: usize,
    role: Role,
    is_english: bool,
    is_in_other_currency: bool,
}

pub struct Columns {
    headings: Vec<Heading>,
    pub dates: Vec<usize>,
    pub amounts: Amounts,
    /// In a text file.
    pub width: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Amounts {
    Signed(usize),
    Split { credit: usize, debit: Option<usize> },
}

impl Heading {
    fn of((column, cell): &(usize, Cell)) -> Option<Self> {
        let text = folded(Some(&*cell.text).filter(|text| text.len() <= MAX_HEADING_BYTES)?);
        let is_filler =
            |word: &&str| [LINKS, EUROS, OTHER_CURRENCIES].iter().any(|list| is_among(word, list));
        let bare = |text| words(text).filter(|word| !is_filler(word)).collect::<String>();
        let names = [key(&text), bare(&text), bare(text.split('(').next()?)];
        // Further text columns are often numbered.
        let mut names = names.iter().map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let &(role, is_english) = names.find_map(|name| ROLES.get(name))?;
        Some(Self {
            column: *column,
            role,
            is_english: is_english && !cell.text.contains(['é', 'É']),
            is_in_other_currency: cell.text.contains(['$', '£'])
                || words(&text).any(|word| is_among(word, OTHER_CURRENCIES)),
        })
    }
}

pub fn count_headings(row: &Row) -> usize {
    row.cells.iter().filter_map(Heading::of).count()
}

pub fn names_currency(word: &str) -> bool {
    matches!(ROLES.get(word), Some((Role::Currency | Role::CurrencyOrDate, _)))
}

impl Columns {
    /// `None` unless the row names a date and an amount.
    pub fn of(row: &Row) -> Option<Self> {
        if row
            .texts()
            .any(|text| text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['/', '-', '.', ',']))
        {
            return None;
        }
        let headings: Vec<_> = row.cells.iter().filter_map(Heading::of).collect();
        let with = |role| headings.iter().filter(move |heading| heading.role == role);
        let best =
            |role| with(role).min_by_key(|heading| heading.is_in_other_currency).map(|best| best.column);
        let amounts = match (best(Role::Credit), best(Role::Debit), best(Role::Amount)) {
            (Some(credit), debit @ Some(_), _) | (Some(credit), debit, None) => {
                Amounts::Split { credit, debit }
            }
            (_, _, amount) => Amounts::Signed(amount?),
        };
        let dates: Vec<_> = DATES.into_iter().flat_map(with).map(|heading| heading.column).collect();
        (!dates.is_empty()).then_some(Self { headings, dates, amounts, width: row.width })
    }

    /// For a table without headings: a date, and then texts around one amount.
    pub fn assumed(amount: usize, width: usize) -> Self {
        let heading = |column| {
            let role = match column {
                0 => Role::Date,
                _ if column == amount => Role::Amount,
                _ => Role::Text,
            };
            Heading { column, role, is_english: false, is_in_other_currency: false }
        };
        let headings = (0..width).map(heading).collect();
        Self { headings, dates: vec![0], amounts: Amounts::Signed(amount), width: None }
    }

    pub fn role(&self, column: usize) -> Role {
        self.heading(column).map_or(Role::Unknown, |heading| heading.role)
    }

    pub fn texts<'a>(&'a self, row: &'a Row, roles: &'a [Role]) -> impl Iterator<Item = &'a str> {
        row.cells
            .iter()
            .filter(|(column, _)| roles.contains(&self.role(*column)))
            .map(|(_, cell)| &*cell.text)
    }

    pub fn date_cells<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a Cell> {
        self.dates.iter().filter_map(|column| row.cell(*column))
    }

    pub fn amount_columns(&self) -> impl Iterator<Item = usize> {
        let (first, second) = match self.amounts {
            Amounts::Signed(amount) => (amount, None),
            Amounts::Split { credit, debit } => (credit, debit),
        };
        [first].into_iter().chain(second)
    }

    pub fn amount_cells<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a Cell> {
        self.amount_columns().filter_map(|column| row.cell(column))
    }

    pub fn has(&self, role: Role) -> bool {
        self.headings.iter().any(|heading| heading.role == role)
    }

    pub fn are_english(&self) -> bool {
        self.headings.iter().all(|heading| heading.is_english)
    }

    pub fn are_in_other_currency(&self) -> bool {
        self.amount_columns()
            .filter_map(|column| self.heading(column))
            .any(|found| found.is_in_other_currency)
    }

    fn heading(&self, column: usize) -> Option<&Heading> {
        self.headings
            .binary_search_by_key(&column, |heading| heading.column)
            .ok()
            .map(|at| &self.headings[at])
    }
}
