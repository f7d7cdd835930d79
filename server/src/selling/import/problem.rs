//! What stops an import, and what is only worth knowing.

use std::fmt;

use encan_sheets::{Cause, Unreadable};
use serde::Serialize;
use utoipa::ToSchema;

const MAX_ERRORS: usize = 1000;
const MAX_NOTICES: usize = 200;
const MAX_SHOWN_CHARS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportErrorCode)]
pub enum ProblemCode {
    EmptyFile,
    UnsupportedFormat,
    UnreadableFile,
    UnknownEncoding,
    TooLarge,
    TooManyRows,
    BrokenQuotes,
    UnknownSheet,
    SeveralSheets,
    UnknownField,
    UnknownColumn,
    MissingColumn,
    SeveralColumns,
    ExtraCells,
    MissingValue,
    DuplicateReference,
    UnknownReference,
    CellError,
    GarbledText,
    NotANumber,
    AmbiguousNumber,
    TooManyDecimals,
    OutOfRange,
    WrongUnit,
    NotADate,
    AmbiguousDate,
    TwoDigitYear,
    MissingTime,
    SkippedTime,
    RepeatedTime,
    UnknownChoice,
    UnknownCategory,
    ConflictingPlace,
    TooLong,
    EndInPast,
    EndBeforeStart,
    EndTooFar,
    ReserveUnderStart,
    InvalidValue,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ImportError)]
pub struct Problem {
    /// As a spreadsheet numbers it. Null for the whole file, the mapping or a default.
    #[schema(required)]
    pub row: Option<u32>,
    /// Its header.
    #[schema(required)]
    pub column: Option<String>,
    #[schema(required)]
    pub field: Option<String>,
    #[schema(required)]
    pub value: Option<String>,
    pub code: ProblemCode,
    /// In English.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportNoticeCode)]
pub enum NoticeCode {
    IgnoredColumn,
    IgnoredSheet,
    IgnoredRow,
    HiddenRow,
    ShortRow,
    DayFirstAssumed,
    KeptAsDetail,
    Duplicate,
    PossibleDuplicate,
    UnknownTown,
    AmbiguousTown,
    PlaceholderMileage,
    EmptyCellKept,
}

/// It does not stop the import.
#[derive(Serialize, ToSchema)]
#[schema(as = ImportNotice)]
pub struct Notice {
    code: NoticeCode,
    /// The column, sheet, town, name or start of the row that it is about. It may be empty.
    value: String,
    /// The first that it concerns.
    #[schema(required)]
    row: Option<u32>,
    count: usize,
    /// In English.
    message: &'static str,
}

#[derive(Default)]
pub struct Findings {
    /// The first of them.
    pub errors: Vec<Problem>,
    pub error_count: usize,
    pub notices: Vec<Notice>,
}

pub fn shortened(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(MAX_SHOWN_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

impl ProblemCode {
    pub fn because(self, message: impl Into<String>) -> Problem {
        Problem { row: None, column: None, field: None, value: None, code: self, message: message.into() }
    }
}

impl Problem {
    pub fn in_row(self, row: u32) -> Self {
        Self { row: Some(row), ..self }
    }

    pub fn in_column(self, header: &str) -> Self {
        Self { column: Some(shortened(header)), ..self }
    }

    pub fn of_field(self, field: &str) -> Self {
        Self { field: Some(shortened(field)), ..self }
    }

    pub fn with_value(self, value: &str) -> Self {
        Self { value: Some(shortened(value)), ..self }
    }
}

impl From<Unreadable> for Problem {
    fn from(Unreadable { cause, message, row, value }: Unreadable) -> Self {
        let code = match cause {
            Cause::UnsupportedFormat => ProblemCode::UnsupportedFormat,
            Cause::UnreadableFile => ProblemCode::UnreadableFile,
            Cause::UnknownEncoding => ProblemCode::UnknownEncoding,
            Cause::TooLarge => ProblemCode::TooLarge,
            Cause::TooManyRows => ProblemCode::TooManyRows,
            Cause::BrokenQuotes => ProblemCode::BrokenQuotes,
        };
        Self { row, value: value.as_deref().map(shortened), ..code.because(message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = [
            self.row.map(|row| format!("row {row}")),
            self.column.as_ref().map(|column| format!("column \"{column}\"")).or_else(|| self.field.clone()),
            self.value.as_ref().map(|value| format!("\"{value}\"")),
        ];
        match place.into_iter().flatten().collect::<Vec<_>>().join(", ") {
            place if place.is_empty() => f.write_str(&self.message),
            place => write!(f, "{place}: {}", self.message),
        }
    }
}

impl NoticeCode {
    fn message(self) -> &'static str {
        match self {
            Self::IgnoredColumn => "this column feeds no field, and is left out",
            Self::IgnoredSheet => "this sheet is left out",
            Self::IgnoredRow => "a title, a total or a repeated header, which is left out",
            Self::HiddenRow => "hidden or filtered out in the workbook, and so left out",
            Self::ShortRow => "fewer cells than the header; the last ones are taken as empty",
            Self::DayFirstAssumed => "no date shows whether the day or the month comes first; the day does",
            Self::KeptAsDetail => "none of its field's values, so it is kept as a free detail",
            Self::Duplicate => "no reference, and the same as one of the seller's lots, so it is skipped",
            Self::PossibleDuplicate => {
                "one of the seller's lots has this name already; this row makes another"
            }
            Self::UnknownTown => {
                "no commune has this name where the row says: keywords find it, but no filter by place does"
            }
            Self::AmbiguousTown => {
                "several communes have or had this name, so no filter by place finds it; \
                 give its department or its postcode"
            }
            Self::EmptyCellKept => {
                "an empty cell leaves the lot's value as it is; write (vide) or (empty) to remove it"
            }
            Self::PlaceholderMileage => "kept as it is, though it often stands for an unknown mileage",
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = [
            self.row.map(|row| match self.count {
                1 => format!("row {row}"),
                count => format!("row {row} and {} more", count - 1),
            }),
            (!self.value.is_empty()).then(|| format!("\"{}\"", self.value)),
        ];
        write!(f, "{}: {}", place.into_iter().flatten().collect::<Vec<_>>().join(", "), self.message)
    }
}

impl Findings {
    /// How many rows have a notice of this code.
    pub fn count(&self, code: NoticeCode) -> usize {
        self.notices.iter().filter(|notice| notice.code == code).map(|notice| notice.count).sum()
    }

    pub fn refuse(&mut self, problem: Problem) {
        self.error_count += 1;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(problem);
        }
    }

    pub fn note(&mut self, code: NoticeCode, row: Option<u32>, value: &str) {
        // Past the limit, they are still counted, under an empty value.
        let is_full = self.notices.len() >= MAX_NOTICES && row.is_some();
        let mut value = shortened(value);
        if is_full && !self.notices.iter().any(|notice| notice.code == code && notice.value == value) {
            value.clear();
        }
        match self.notices.iter_mut().find(|notice| notice.code == code && notice.value == value) {
            Some(notice) => notice.count += 1,
            None => self.notices.push(Notice { code, value, row, count: 1, message: code.message() }),
        }
    }
}
