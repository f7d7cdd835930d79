//! Reads one cell as people write it, into the value that the API takes.

pub mod category;
pub mod choice;
pub mod date;
mod inferred_formats;
pub mod number;
mod time;

use chrono_tz::Tz;
use encan_rules::wire::Date;
use encan_sheets::{Cell, Origin};
use serde_json::{Value, json};

pub use self::inferred_formats::InferredFormats;
use super::fields::Kind;
use super::problem::{Problem, ProblemCode};
use crate::catalogue::geography;
use crate::platform::slug::words;
use crate::platform::text::plain;

/// The longest field takes 20,000 characters.
const MAX_TEXT_BYTES: usize = 80_000;
const MAX_VALUE_BYTES: usize = 2000;

/// What is left of a text however it is typed.
pub fn key(text: &str) -> String {
    words(text).concat()
}

/// Null for a cell that says that it has no value. `time` completes a date that has none.
pub fn read(
    kind: Kind,
    cell: &Cell,
    time: Option<&str>,
    formats: InferredFormats,
    zone: Tz,
) -> Result<Value, Problem> {
    let is_text =
        matches!(kind, Kind::Line | Kind::Reference | Kind::Paragraphs | Kind::List | Kind::Defects);
    // Full-width digits are digits.
    let retyped = (!is_text && !cell.text.is_ascii()).then(|| Cell::typed(&plain(&cell.text)));
    let cell = retyped.as_ref().unwrap_or(cell);
    let text = if is_text { cell.as_shown() } else { &cell.text };
    if cell.origin == Origin::Error {
        return Err(ProblemCode::CellError.because("the cell holds an error, or a formula with no result"));
    } else if text.len() > if is_text { MAX_TEXT_BYTES } else { MAX_VALUE_BYTES } {
        return Err(ProblemCode::TooLong.because("the cell is too long"));
    } else if is_garbled(text) {
        return Err(ProblemCode::GarbledText
            .because("its accents are garbled; name the file's encoding, or mend the cell"));
    } else if !is_text && kind != Kind::Choice(choice::VAT) && says_nothing(text) {
        return Ok(Value::Null);
    }
    Ok(match kind {
        Kind::Line => line(text).into(),
        Kind::Reference => reference(cell)?.into(),
        Kind::Paragraphs => text.replace("\r\n", "\n").replace(['\r', '\u{b}'], "\n").into(),
        Kind::List => items(text, &['|', '\n']).map(line).collect(),
        Kind::PlaceCode => place_code(text)?.into(),
        Kind::Department => department(text)?.into(),
        Kind::Amount => json!(number::amount(cell, formats.marks)?),
        Kind::Ladder => {
            items(text, &['|', ';', '\n']).map(|text| rung(text, formats)).collect::<Result<_, _>>()?
        }
        Kind::Count(unit) => number::count(cell, unit, formats.marks)?.into(),
        Kind::Year => date::year(text)?.into(),
        Kind::Day => date::day(text, formats.order)?.to_string().into(),
        Kind::Moment => json!(Date(date::moment(text, time, formats.order, zone)?)),
        Kind::Time => date::check_time(text).map(|()| Value::Null)?,
        Kind::Flag => choice::flag(text)?.into(),
        Kind::Choice(choices) => choice::one_of(choices, text)?.into(),
        Kind::Documents => {
            items(text, &['|', ';', ',', '+', '\n']).map(choice::document).collect::<Result<_, _>>()?
        }
        Kind::Papers => items(text, &['|', ';', ',', '+', '\n'])
            .map(|paper| choice::one_of(choice::PAPERS, paper))
            .collect::<Result<_, _>>()?,
        Kind::Defects => items(text, &['|', '\n'])
            .filter(|text| !says_nothing(text))
            .map(|text| json!({ "description": line(text) }))
            .collect(),
        Kind::Category => category::read(text)?,
        Kind::Goods => category::kinds_named(text)?.into(),
    })
}

/// What "é" and its like become when a file is read, or was once read, in the wrong encoding.
fn is_garbled(text: &str) -> bool {
    ["\u{fffd}", "Ã©", "Ã¨", "â‚¬", "â€™"].iter().any(|scar| text.contains(scar))
        || text.match_indices(['Ž', '‚']).any(|(at, _)| text[..at].ends_with(char::is_lowercase))
}

fn says_nothing(text: &str) -> bool {
    ["-", "–", "—", "n/a", "na", "nc", "n/c", "n.c.", "none", "null", "néant", "aucun", "aucune"]
        .contains(&text.to_lowercase().as_str())
}

/// A line break in a name is only how it was made to fit its cell.
pub fn line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn items<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).map(str::trim).filter(|item| !item.is_empty())
}

fn reference(cell: &Cell) -> Result<String, Problem> {
    let is_numeric = |text: &str| text.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','));
    let is_scientific =
        cell.text.split_once("E+").is_some_and(|(left, right)| is_numeric(left) && is_numeric(right));
    if is_scientific || (cell.origin == Origin::Number && cell.text.len() > 15) {
        let message = "a spreadsheet took it for a number and lost digits; format the column as text";
        return Err(ProblemCode::GarbledText.because(message));
    }
    Ok(line(cell.as_shown()))
}

fn place_code(text: &str) -> Result<String, Problem> {
    let code = text.trim_end_matches(".0").split_whitespace().collect::<String>().to_uppercase();
    if !code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Err(ProblemCode::InvalidValue.because("expected a code, such as 35000"));
    }
    Ok(if code.len() == 4 && code.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("0{code}")
    } else {
        code
    })
}

fn department(text: &str) -> Result<&'static str, Problem> {
    let unknown = || ProblemCode::UnknownChoice.because("expected a department's name or number");
    Ok(geography::department_named(text).ok_or_else(unknown)?.code)
}

fn rung(text: &str, formats: InferredFormats) -> Result<Value, Problem> {
    let malformed =
        || ProblemCode::InvalidValue.because("expected prices and their steps, as in 0:50 | 1000:100");
    let (from, step) = text.split_once([':', '=']).ok_or_else(malformed)?;
    let amount = |text| number::amount(&Cell::typed(text), formats.marks);
    Ok(json!({ "from": amount(from)?, "step": amount(step)? }))
}
