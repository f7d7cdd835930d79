//! Checks on the text that users send.

use serde::Deserialize;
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

fn checked(field: &str, value: &str, max_chars: usize, allowed_controls: &[char]) -> Result<String, Error> {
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
