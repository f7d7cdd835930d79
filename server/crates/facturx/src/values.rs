//! Texts, amounts and dates as the XML holds them.

use chrono::NaiveDate;
use maud::{Markup, html};

const MAX_LABEL_CHARS: usize = 255;
const MAX_PROSE_CHARS: usize = 1024;

/// On one line, without what XML forbids. The rules refuse an empty element, so a blank text is none.
fn clean(text: &str, max_chars: usize) -> Option<String> {
    let is_gap = |c: char| c.is_ascii_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let line: String = words.join(" ").trim().chars().take(max_chars).collect();
    (!line.is_empty()).then_some(line)
}

pub fn label(text: &str) -> Option<String> {
    clean(text, MAX_LABEL_CHARS)
}

pub fn prose(text: &str) -> Option<String> {
    clean(text, MAX_PROSE_CHARS)
}

/// For an element that the rules want even with nothing to say.
pub fn required(text: Option<String>) -> String {
    text.unwrap_or_else(|| "-".to_owned())
}

/// An identifier without the spaces and dots that people type in it.
pub fn code(text: &str) -> Option<String> {
    label(&text.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_uppercase())
}

/// Cents as euros, or basis points as a percentage.
pub fn decimal(hundredths: i64) -> String {
    let (sign, size) = (if hundredths < 0 { "-" } else { "" }, hundredths.unsigned_abs());
    format!("{sign}{}.{:02}", size / 100, size % 100)
}

pub fn digits(date: NaiveDate) -> String {
    date.to_string().replace('-', "")
}

pub fn date(date: NaiveDate) -> Markup {
    html! { udt:DateTimeString format="102" { (digits(date)) } }
}
