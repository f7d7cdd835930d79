//! Why a file cannot be read as a bank statement.

use encan_sheets::Cause as SheetCause;

use crate::text::one_line;

const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    TooLarge,
    TooManyCredits,
    UnsupportedFormat,
    /// Cut short, or not well formed.
    Damaged,
    /// No row names both a date and an amount.
    MissingColumns,
    BadDate,
    AmbiguousDate,
    BadAmount,
    AmbiguousAmount,
    /// Neither a credit nor a debit, or both.
    BadDirection,
    /// A workbook hides or filters out some of its rows.
    HiddenRows,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Unreadable {
    pub cause: Cause,
    /// From 1. In a table, the row as a spreadsheet numbers it.
    pub line: Option<u32>,
    /// In English.
    pub message: String,
}

impl Cause {
    pub(crate) fn because(self, message: impl Into<String>) -> Unreadable {
        Unreadable { cause: self, line: None, message: message.into() }
    }

    pub(crate) fn about(self, value: &str, fault: &str) -> Unreadable {
        self.because(format!("\"{}\" {fault}", one_line(value, MAX_QUOTED_CHARS)))
    }
}

impl Unreadable {
    pub(crate) fn at(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn of_sheet(unreadable: encan_sheets::Unreadable) -> Self {
        let unsupported = "the file is not a statement; export one as CAMT.053, CSV or XLSX";
        let reworded = match unreadable.cause {
            SheetCause::UnsupportedFormat | SheetCause::UnknownEncoding => {
                Cause::UnsupportedFormat.because(unsupported)
            }
            SheetCause::TooLarge | SheetCause::TooManyRows => {
                Cause::TooLarge.because("the file holds too much; export a shorter period")
            }
            SheetCause::UnreadableFile | SheetCause::BrokenQuotes => {
                Cause::Damaged.because(unreadable.message)
            }
        };
        Self { line: unreadable.row, ..reworded }
    }
}
