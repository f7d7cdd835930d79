//! Amounts and counts, with their units and however their digits are grouped.

use encan_rules::wire::Euros;
use encan_rules::{Cents, InvalidAmount};
use encan_sheets::{Cell, Origin};

use super::key;
use crate::platform::slug::words;
use crate::selling::import::fields::Unit;
use crate::selling::import::options::DecimalMark;
use crate::selling::import::problem::{Problem, ProblemCode};

const CURRENCIES: [char; 3] = ['$', '£', '¥'];

/// What is known of a file's decimal mark.
#[derive(Clone, Copy, Default)]
pub enum Marks {
    #[default]
    Unknown,
    /// By other cells. That can make `1.250` thousands, but never 1.25: one slip must not divide prices by 1,000.
    Shown(DecimalMark),
    Told(DecimalMark),
}

enum Digits {
    /// With a decimal point and no groups, and the decimal mark that it proves, if any.
    Plain(String, Option<DecimalMark>),
    /// As in `1,250`: these digits if the mark groups thousands.
    Either(String, DecimalMark),
}

impl Unit {
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Euros => &["eur", "euro", "euros"],
            Self::Kilometres => &["km", "kms", "kilometres", "kilometers"],
            Self::Hours => &["h", "hr", "hrs", "heure", "heures", "hours"],
            Self::SquareMetres => &["m2", "sqm"],
            Self::Rooms => &["p", "piece", "pieces", "room", "rooms"],
            Self::Keys => &["cle", "cles", "clef", "clefs", "key", "keys"],
            Self::Seconds => &["s", "sec", "secondes", "seconds"],
        }
    }

    /// Refuses a header or a cell that names another unit. Nothing is converted: a lot shows what was typed.
    pub fn check(self, text: &str) -> Result<(), Problem> {
        let (expected, others): (_, &[&str]) = match self {
            Self::Euros => ("euros", &["usd", "gbp", "chf", "pln", "k", "keur", "cents", "centimes"]),
            Self::Kilometres => ("kilometres", &["mi", "mile", "miles", "h", "heures", "hours"]),
            Self::Hours => ("hours", &["km", "miles"]),
            Self::SquareMetres => ("square metres", &["ha", "hectares", "ares", "acres", "ft", "sqft"]),
            Self::Rooms => ("rooms", &[]),
            Self::Keys => ("keys", &[]),
            Self::Seconds => ("seconds", &["min", "mn", "minutes"]),
        };
        if text.contains(CURRENCIES) || words(text).iter().any(|word| others.contains(&word.as_str())) {
            return Err(ProblemCode::WrongUnit.because(format!("this is not in {expected}; convert it")));
        }
        Ok(())
    }
}

pub fn amount(cell: &Cell, marks: Marks) -> Result<Euros, Problem> {
    Cents::parse_euros(&plain(cell, Unit::Euros, marks)?).map(Euros).map_err(|cause| {
        let code = match cause {
            InvalidAmount::NotANumber => ProblemCode::NotANumber,
            InvalidAmount::FractionOfCent => ProblemCode::TooManyDecimals,
            InvalidAmount::NotPositive | InvalidAmount::TooLarge => ProblemCode::OutOfRange,
        };
        code.because(cause.to_string())
    })
}

pub fn count(cell: &Cell, unit: Unit, marks: Marks) -> Result<u32, Problem> {
    let plain = plain(cell, unit, marks)?;
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    if decimals.bytes().any(|digit| digit != b'0') {
        return Err(ProblemCode::TooManyDecimals.because("expected a whole number"));
    }
    whole.parse().map_err(|_| ProblemCode::OutOfRange.because("the number is negative, or too large"))
}

pub fn decimal_mark_in(text: &str, unit: Unit) -> Option<DecimalMark> {
    match digits(split(text)?.1)? {
        Digits::Plain(_, mark) => mark,
        Digits::Either(whole, DecimalMark::Comma) if has_no_decimals(&whole, unit) => {
            Some(DecimalMark::Point)
        }
        Digits::Either(whole, DecimalMark::Point) if has_no_decimals(&whole, unit) => {
            Some(DecimalMark::Comma)
        }
        Digits::Either(..) => None,
    }
}

/// No odometer shows metres, but a database may well write 120 as `120.000`.
fn has_no_decimals(digits: &str, unit: Unit) -> bool {
    unit == Unit::Kilometres && !digits.ends_with("000")
}

fn plain(cell: &Cell, unit: Unit, marks: Marks) -> Result<String, Problem> {
    let malformed = || ProblemCode::NotANumber.because("expected a number, such as 1250 or 1 250,50");
    if cell.origin == Origin::Number {
        unit.check(cell.as_shown())?;
        return if cell.as_shown().contains('%') { Err(malformed()) } else { Ok(cell.text.to_string()) };
    }
    let (before, number, after) = split(&cell.text).ok_or_else(malformed)?;
    if before.contains(['-', '−', '(']) {
        return Err(ProblemCode::OutOfRange.because("the number cannot be negative"));
    }
    let around = format!("{before}{after}");
    unit.check(&around)?;
    let name = key(&around.replace('€', "eur"));
    let is_bare = around.chars().all(|c| c.is_whitespace() || c == '+');
    let is_named = unit.spellings().contains(&name.as_str()) && !around.contains(['%', '-', '.', ',']);
    if !is_bare && !is_named {
        return Err(malformed());
    }
    let (whole, mark) = match digits(number).ok_or_else(malformed)? {
        Digits::Plain(plain, _) => return Ok(plain),
        Digits::Either(whole, mark) => (whole, mark),
    };
    match marks {
        Marks::Shown(decimal) | Marks::Told(decimal) if decimal != mark => Ok(whole),
        Marks::Told(_) => Ok(number.replace(',', ".")),
        _ if has_no_decimals(&whole, unit) || (unit == Unit::Kilometres && is_named) => Ok(whole),
        _ => Err(ProblemCode::AmbiguousNumber.because(format!(
            "the mark may set off thousands or decimals; write {whole} for thousands, or state the decimal mark"
        ))),
    }
}

/// What comes before the number, the number, and what follows it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let end = rest.find(|c: char| !c.is_ascii_digit() && !is_gap(c) && !matches!(c, '.' | ','));
    let (number, after) = rest.split_at(end.unwrap_or(rest.len()));
    Some((before, number.trim_end(), after))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\'' | '’')
}

fn digits(number: &str) -> Option<Digits> {
    let groups: Vec<_> = number.split(|c: char| !c.is_ascii_digit()).collect();
    let marks: Vec<_> =
        number.chars().filter(|c| !c.is_ascii_digit()).map(|c| if is_gap(c) { ' ' } else { c }).collect();
    let as_mark = |c| match c {
        ',' => Some(DecimalMark::Comma),
        '.' => Some(DecimalMark::Point),
        _ => None,
    };
    let are_thousands = |groups: &[&str], marks: &[char]| {
        let Some((first, others)) = groups.split_first() else { return false };
        others.is_empty()
            || ((1..=3).contains(&first.len())
                && !first.starts_with('0')
                && others.iter().all(|group| group.len() == 3)
                && marks.iter().all(|mark| *mark == marks[0]))
    };
    let ((decimals, whole), Some((last, earlier))) = (groups.split_last()?, marks.split_last()) else {
        return Some(Digits::Plain(number.to_owned(), None));
    };
    if are_thousands(&groups, &marks) {
        return Some(match as_mark(*last) {
            Some(mark) if earlier.is_empty() => Digits::Either(groups.concat(), mark),
            Some(DecimalMark::Comma) => Digits::Plain(groups.concat(), Some(DecimalMark::Point)),
            Some(DecimalMark::Point) => Digits::Plain(groups.concat(), Some(DecimalMark::Comma)),
            None => Digits::Plain(groups.concat(), None),
        });
    }
    let mark = as_mark(*last)?;
    (!decimals.is_empty() && !earlier.contains(last) && are_thousands(whole, earlier))
        .then(|| Digits::Plain(format!("{}.{decimals}", whole.concat()), Some(mark)))
}
