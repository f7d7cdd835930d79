//! Why a file cannot be read as rows of cells.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    UnsupportedFormat,
    UnreadableFile,
    UnknownEncoding,
    TooLarge,
    TooManyRows,
    BrokenQuotes,
}

#[derive(Debug)]
pub struct Unreadable {
    pub cause: Cause,
    /// In English. It says what to do about it.
    pub message: String,
    /// As a spreadsheet numbers it.
    pub row: Option<u32>,
    /// The text of the cell at fault.
    pub value: Option<String>,
}

impl Cause {
    pub(crate) fn because(self, message: impl Into<String>) -> Unreadable {
        Unreadable { cause: self, message: message.into(), row: None, value: None }
    }
}

impl Unreadable {
    pub(crate) fn in_row(self, row: u32) -> Self {
        Self { row: Some(row), ..self }
    }

    pub(crate) fn with_value(self, value: &str) -> Self {
        Self { value: Some(value.to_owned()), ..self }
    }
}
