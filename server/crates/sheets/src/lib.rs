//! A file as rows of cells, whatever its format. The format is judged by content, never by name.

mod delimited;
mod text;
mod unreadable;
mod workbook;

pub use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

pub use self::text::Text;
pub use self::unreadable::{Cause, Unreadable};

pub const MAX_FILE_BYTES: usize = 50 << 20;
pub const MAX_ROWS: usize = 50_000;
/// How many rows that are not empty the header is looked for in.
pub const HEADER_ROWS: usize = 50;
const MAX_COLUMNS: usize = 500;
const MAX_CELLS: usize = 4_000_000;
/// A workbook can show one stored text in any number of cells.
const MAX_TEXT_BYTES: usize = 2 * MAX_FILE_BYTES;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Typed,
    /// A workbook's own number, rounded as its cell shows it, and written with a decimal point and no groups.
    Number,
    /// Such as `#REF!`.
    Error,
}

#[derive(Clone)]
pub struct Cell {
    pub text: Box<str>,
    pub origin: Origin,
    /// Such a number with all that its format adds, as in `00042` or `864,19 €`.
    formatted: Option<Box<str>>,
}

pub struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: u32,
    /// In a text file, its count of cells with the empty ones.
    pub width: Option<usize>,
    /// Those that are not empty, each with its column, in order.
    pub cells: Vec<(usize, Cell)>,
}

pub struct Sheet {
    /// A text file has none.
    pub name: Option<String>,
    pub is_hidden: bool,
    /// Those that are neither empty nor hidden.
    pub rows: Vec<Row>,
    /// The numbers of those that are hidden or filtered out, and not empty.
    pub hidden_rows: Vec<u32>,
}

/// What a file turns out to be.
pub enum File {
    Text(Text),
    Workbook(Vec<Sheet>),
}

impl Cell {
    pub fn typed(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        // The two ways in which exports keep a spreadsheet from running a text or dropping its zeros.
        let quoted = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"'));
        let marked = text.strip_prefix('\'').filter(|text| text.starts_with(['=', '+', '-', '@', '0']));
        let errors =
            ["#REF!", "#N/A", "#VALUE!", "#VALEUR!", "#DIV/0!", "#NAME?", "#NOM?", "#NUM!", "#NOMBRE!"];
        let origin = if errors.contains(&text) { Origin::Error } else { Origin::Typed };
        let text = quoted.or(marked).unwrap_or(text);
        // macOS writes an accent after its letter, and both spellings must make one reference.
        let text = if text.is_ascii() { text.into() } else { text.nfc().collect() };
        Self { text, origin, formatted: None }
    }

    pub fn as_shown(&self) -> &str {
        self.formatted.as_deref().unwrap_or(&self.text)
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |(column, _)| *column).ok().map(|index| &self.cells[index].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, cell)| &*cell.text)
    }
}

/// Bounds the memory that one file can take.
#[derive(Default)]
struct Budget {
    cells: usize,
    text_bytes: usize,
}

impl Budget {
    fn spend(&mut self, column: usize, cell: &Cell) -> Result<(), Unreadable> {
        self.cells += 1;
        match column {
            MAX_COLUMNS.. => Err(too_wide()),
            _ if self.cells > MAX_CELLS => Err(too_much()),
            _ => self.spend_text(cell.as_shown().len()),
        }
    }

    fn spend_text(&mut self, bytes: usize) -> Result<(), Unreadable> {
        self.text_bytes = self.text_bytes.saturating_add(bytes);
        if self.text_bytes > MAX_TEXT_BYTES { Err(too_much()) } else { Ok(()) }
    }
}

fn too_wide() -> Unreadable {
    Cause::TooLarge.because(format!("the file has over {MAX_COLUMNS} columns"))
}

pub fn too_much() -> Unreadable {
    Cause::TooLarge.because("the file holds too much once opened; split it, or remove what is not lots")
}

pub fn too_many_rows() -> Unreadable {
    Cause::TooManyRows.because("the file has over 50,000 rows; split it")
}

impl File {
    /// Without an `encoding`, that of a text file is detected.
    pub fn open(content: &[u8], encoding: Option<&'static Encoding>) -> Result<Self, Unreadable> {
        match content {
            _ if content.len() > MAX_FILE_BYTES => {
                Err(Cause::TooLarge.because("the file is over 50 MB; split it"))
            }
            [b'P', b'K', 3, 4, ..] => workbook::read_archive(content).map(Self::Workbook),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => workbook::read_xls(content).map(Self::Workbook),
            [b'%', b'P', b'D', b'F', ..] => Err(unsupported("a PDF")),
            [0x1F, 0x8B, ..] => Err(unsupported("a gzip archive")),
            [0xFF, 0xD8, 0xFF, ..] | [0x89, b'P', b'N', b'G', ..] => Err(unsupported("a picture")),
            _ => Ok(Self::Text(text::decode(content, encoding))),
        }
    }

    /// `count_headers` tells which separator makes the most sense of a text file.
    pub fn into_sheets(self, count_headers: impl Fn(&Row) -> usize) -> Result<Vec<Sheet>, Unreadable> {
        match self {
            Self::Workbook(sheets) => Ok(sheets),
            Self::Text(Text { content, encoding }) if content.contains('\0') => Err(Cause::UnknownEncoding
                .because(format!(
                    "the file is not text in {}; name its encoding, or save it as CSV UTF-8",
                    encoding.name()
                ))),
            Self::Text(text) if text.content.trim_start().starts_with(['<', '{']) => {
                Err(unsupported("HTML, XML or JSON"))
            }
            Self::Text(text) => {
                let rows = delimited::read(&text.content, count_headers)?;
                Ok(vec![Sheet { name: None, is_hidden: false, rows, hidden_rows: Vec::new() }])
            }
        }
    }
}

fn unsupported(what: &str) -> Unreadable {
    Cause::UnsupportedFormat.because(format!("the file is {what}; save it as plain XLSX or CSV"))
}
