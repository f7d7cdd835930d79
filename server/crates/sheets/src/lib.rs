//! A file as rows of cells, whatever its format. The format is judged by content, never by name.

mod accents;
mod archive;
mod delimited;
mod encoding;
mod unreadable;
mod workbook;

use memchr::memmem;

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
    /// A workbook's own number, written with a decimal point and no groups.
    Number,
    /// Such as `#REF!`.
    Error,
}

#[derive(Clone)]
pub struct Cell {
    pub text: Box<str>,
    pub origin: Origin,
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
    /// Those that are not empty.
    pub rows: Vec<Row>,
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
        Self { text: accents::joined(quoted.or(marked).unwrap_or(text)).into(), origin }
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
        self.text_bytes += cell.text.len();
        if column >= MAX_COLUMNS {
            Err(too_wide())
        } else if self.cells > MAX_CELLS || self.text_bytes > MAX_TEXT_BYTES {
            Err(too_much())
        } else {
            Ok(())
        }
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

/// `count_headers` tells which separator makes the most sense of a text file.
pub fn open(content: &[u8], count_headers: impl Fn(&Row) -> usize) -> Result<Vec<Sheet>, Unreadable> {
    if content.len() > MAX_FILE_BYTES {
        return Err(Cause::TooLarge.because("the file is over 50 MB; split it"));
    }
    let has = |mark: &[u8]| memmem::find(content, mark).is_some();
    match content {
        [b'P', b'K', 3, 4, ..] if has(b"mimetypeapplication/vnd.oasis") => {
            Err(unsupported("an OpenDocument file"))
        }
        [b'P', b'K', 3, 4, ..] if has(b"xl/workbook.bin") => Err(unsupported("a binary workbook (XLSB)")),
        [b'P', b'K', 3, 4, ..] if !has(b"[Content_Types].xml") && !has(b"xl/") => {
            Err(unsupported("a ZIP archive"))
        }
        [b'P', b'K', 3, 4, ..] => workbook::read(content),
        [0xD0, 0xCF, 0x11, 0xE0, ..] if has(b"E\0n\0c\0r\0y\0p\0t\0e\0d\0P") => {
            Err(unsupported("protected by a password"))
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(unsupported("in an old Office format (XLS)")),
        [b'%', b'P', b'D', b'F', ..] => Err(unsupported("a PDF")),
        [0x1F, 0x8B, ..] => Err(unsupported("a gzip archive")),
        [0xFF, 0xD8, 0xFF, ..] | [0x89, b'P', b'N', b'G', ..] => Err(unsupported("a picture")),
        _ => {
            let text = encoding::decode(content)?;
            if text.trim_start().starts_with(['<', '{']) {
                return Err(unsupported("HTML, XML or JSON"));
            }
            Ok(vec![Sheet { name: None, is_hidden: false, rows: delimited::read(&text, count_headers)? }])
        }
    }
}

fn unsupported(what: &str) -> Unreadable {
    Cause::UnsupportedFormat.because(format!("the file is {what}; save it as plain XLSX or CSV"))
}
