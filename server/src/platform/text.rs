//! Checks on the text that users send.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::error::Error;

/// The body of a decision that must give its reason.
#[derive(Deserialize, ToSchema)]
pub struct Reason {
    /// One line of 1,000 characters at most.
    reason: String,
}

impl Reason {
    pub fn checked(&self) -> Result<String, Error> {
        reason(&self.reason)
    }
}

/// One line that is not blank, trimmed.
pub fn line(field: &str, value: &str, max_chars: usize) -> Result<String, Error> {
    optional_line(field, Some(value), max_chars)?.ok_or_else(|| Error::invalid(field, "cannot be empty"))
}

/// The `reason` that goes on record with a decision.
pub fn reason(value: &str) -> Result<String, Error> {
    line("reason", value, 1000)
}

/// One line, trimmed. A blank one counts as absent.
pub fn optional_line(field: &str, value: Option<&str>, max_chars: usize) -> Result<Option<String>, Error> {
    let value = checked(field, value.unwrap_or_default(), max_chars, &[])?;
    Ok((!value.is_empty()).then_some(value))
}

/// Any number of lines, trimmed.
pub fn paragraphs(field: &str, value: &str, max_chars: usize) -> Result<String, Error> {
    checked(field, &value.replace("\r\n", "\n"), max_chars, &['\n', '\t'])
}

/// The same, but not blank.
pub fn message(field: &str, value: &str, max_chars: usize) -> Result<String, Error> {
    Some(paragraphs(field, value, max_chars)?)
        .filter(|text| !text.is_empty())
        .ok_or_else(|| Error::invalid(field, "cannot be empty"))
}

/// The marks of direction and of line breaking that come along with a paste. The two joiners are not among them, as
/// emoji and some scripts need those.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Without invisible marks, and with each accent joined to its letter.
pub fn visible(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.chars().filter(|c| !is_invisible(*c)).nfc().collect() }
}

/// The same for a code, such as a phone number, in which no joiner has a place and a full-width digit is a digit.
pub fn plain(code: &str) -> String {
    code.chars().filter(|c| !is_invisible(*c) && !matches!(c, '\u{200c}' | '\u{200d}')).nfkc().collect()
}

fn checked(field: &str, value: &str, max_chars: usize, allowed_controls: &[char]) -> Result<String, Error> {
    let value = visible(value);
    let value = value.trim();
    if value.chars().count() > max_chars {
        Err(Error::invalid(field, format_args!("has over {max_chars} characters")))
    } else if let Some(control) = value.chars().find(|c| c.is_control() && !allowed_controls.contains(c)) {
        Err(Error::invalid(
            field,
            format_args!("cannot hold the control character U+{:04X}", u32::from(control)),
        ))
    } else {
        Ok(value.to_owned())
    }
}
