//! Amounts, whose decimal mark is decided from all those of a table.

use encan_rules::Cents;
use encan_sheets::{Cell, Origin};

use super::vocabulary::{EUROS, OTHER_CURRENCIES};
use crate::text::{folded, is_among, words};
use crate::{Cause, Unreadable};

const MINUSES: [char; 4] = ['-', '−', '–', '('];
const OTHER_SYMBOLS: [char; 3] = ['$', '£', '¥'];

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Credit,
    Debit,
}

pub struct Amount {
    pub size: Cents,
    pub sign: Option<Direction>,
    pub is_in_other_currency: bool,
}

/// The decimal mark, if the amounts of a table show one and only one.
#[derive(Clone, Copy)]
pub struct DecimalMark(Option<char>);

impl DecimalMark {
    pub fn of<'a>(cells: impl Iterator<Item = &'a Cell>) -> Self {
        let numbers = cells.filter(|cell| cell.origin == Origin::Typed).filter_map(|cell| split(&cell.text));
        let mut marks = numbers.filter_map(|(number, _)| match ['.', ','].map(|mark| plain(number, mark)) {
            [Some(_), None] => Some('.'),
            [None, Some(_)] => Some(','),
            _ => None,
        });
        Self(marks.next().filter(|first| marks.all(|mark| mark == *first)))
    }

    pub fn read(self, cell: &Cell) -> Result<Amount, Unreadable> {
        let malformed = || Cause::BadAmount.about(&cell.text, "is not an amount such as 1 234,56");
        let (number, around) = split(&cell.text).ok_or_else(malformed)?;
        let digits = match ['.', ','].map(|mark| plain(number, mark)) {
            _ if cell.origin == Origin::Number => number.to_owned(),
            [Some(digits), None] | [None, Some(digits)] => digits,
            [Some(with_point), Some(with_comma)] if with_point == with_comma => with_point,
            // Other cells can make `1,250` thousands, but never 1.25: no bank writes three decimals.
            [Some(digits), _] if self.0 == Some('.') && number.contains(',') => digits,
            [_, Some(digits)] if self.0 == Some(',') && number.contains('.') => digits,
            [Some(_), Some(_)] => {
                let fault = "may have thousands or decimals; write amounts with two decimals";
                return Err(Cause::AmbiguousAmount.about(&cell.text, fault));
            }
            [None, None] => return Err(malformed()),
        };
        let size = Cents::parse_euros(&without_noise(digits)).map_err(|_| malformed())?;
        let mut amount = qualified(size, &around).ok_or_else(malformed)?;
        amount.is_in_other_currency |= names_other_currency(cell.as_shown());
        Ok(amount)
    }
}

/// Accounting formats show a dash for nothing.
pub fn is_blank(cell: &Cell) -> bool {
    cell.text.chars().all(|c| c.is_whitespace() || c == '€' || MINUSES.contains(&c))
}

pub fn names_other_currency(text: &str) -> bool {
    text.contains(OTHER_SYMBOLS)
        || words(&folded(&text.replace(char::is_numeric, " "))).any(|word| is_among(word, OTHER_CURRENCIES))
}

/// The number, and all that is around it.
fn split(text: &str) -> Option<(&str, String)> {
    let start = text.find(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','))?;
    let end = 1 + text.rfind(|c: char| c.is_ascii_digit())?;
    Some((text.get(start..end)?, format!("{} {}", &text[..start], &text[end..])))
}

/// With a decimal point and no groups, if the number can be read with this decimal mark.
fn plain(number: &str, mark: char) -> Option<String> {
    let (whole, decimals) = number.split_once([mark, '€']).unwrap_or((number, "0"));
    let groups: Vec<_> = whole.trim_end().split(|c: char| c.is_whitespace() || ".,'’".contains(c)).collect();
    let (first, others) = groups.split_first()?;
    let are_thousands = others.is_empty()
        || ((1..=3).contains(&first.len())
            && !first.starts_with('0')
            && others.iter().all(|one| one.len() == 3));
    let are_digits =
        groups.iter().chain([&decimals]).all(|group| group.bytes().all(|byte| byte.is_ascii_digit()));
    (are_thousands && are_digits).then(|| format!("0{}.{decimals}", groups.concat()))
}

/// A program that counts in floating point writes 89.90 as `89.90000000000001`.
fn without_noise(digits: String) -> String {
    digits.parse::<f64>().map_or(digits, |euros| format!("{euros:.6}"))
}

/// `None` if anything but a sign and a currency is around the number.
fn qualified(size: Cents, around: &str) -> Option<Amount> {
    let is_known = |c: char| {
        c.is_alphabetic()
            || c.is_whitespace()
            || "+)€".contains(c)
            || MINUSES.contains(&c)
            || OTHER_SYMBOLS.contains(&c)
    };
    let (mut is_debit, mut is_credit) = (around.contains(MINUSES), around.contains('+'));
    for word in words(&folded(around)) {
        match word {
            "d" | "db" | "dr" | "s" => is_debit = true,
            "c" | "cr" | "h" => is_credit = true,
            _ if is_among(word, EUROS) || is_among(word, OTHER_CURRENCIES) => {}
            _ => return None,
        }
    }
    let sign = is_debit.then_some(Direction::Debit).or(is_credit.then_some(Direction::Credit));
    around.chars().all(is_known).then_some(Amount { size, sign, is_in_other_currency: false })
}
