//! Reads a workbook as its author sees it. Calamine gives the cells' values, and each format's module adds what that
//! library leaves out: which rows are hidden, and how numbers are shown.

mod cells;
mod grid;
mod ods;
mod xls;
mod xlsx;

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use std::panic::{UnwindSafe, catch_unwind};

use quick_xml::Reader;
use quick_xml::events::BytesStart;
use zip::ZipArchive;

use crate::{Cause, Sheet, Unreadable, too_much, unsupported};

const MAX_SHEETS: usize = 50;
/// For XLS and ODS, whose sheets are held whole, with the empty cells between the others.
const MAX_HELD_CELLS: usize = 2_000_000;
/// 50,000 rows with every field filled take about 120 MB.
const MAX_UNPACKED_BYTES: u64 = 200 << 20;
/// Real workbooks unpack to 5 to 30 times their size.
const MAX_RATIO: u64 = 200;
const MAX_PARTS: usize = 10_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn damaged(error: impl Display) -> Unreadable {
    Cause::UnreadableFile.because(format!("the file is damaged, or is no workbook ({error})"))
}

/// The parsers are not ours, and a damaged file is the seller's to mend, not a fault of the server.
fn guarded(
    read: impl FnOnce() -> Result<Vec<Sheet>, Unreadable> + UnwindSafe,
) -> Result<Vec<Sheet>, Unreadable> {
    catch_unwind(read).unwrap_or_else(|_| Err(damaged("malformed")))
}

pub fn read_xls(content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    guarded(|| xls::read(content))
}

pub fn read_archive(content: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    guarded(|| {
        let mut archive = ZipArchive::new(Cursor::new(content)).map_err(damaged)?;
        let has = |name| archive.index_for_name(name).is_some();
        let read = if has("xl/workbook.bin") {
            return Err(unsupported("a binary workbook (XLSB)"));
        } else if has("content.xml") {
            ods::read
        } else if has("[Content_Types].xml") || has("xl/workbook.xml") {
            xlsx::read
        } else {
            return Err(unsupported("a ZIP archive"));
        };
        check_size(&mut archive, content.len() as u64)?;
        read(content, &mut archive)
    })
}

/// Unpacks every part, as the sizes that an archive states may lie.
fn check_size(archive: &mut Archive<'_>, packed_bytes: u64) -> Result<(), Unreadable> {
    let mut allowance = (packed_bytes * MAX_RATIO).min(MAX_UNPACKED_BYTES);
    if archive.len() > MAX_PARTS {
        return Err(too_much());
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        // Parts may overlap, and take long to give nothing.
        let packed = part.compressed_size();
        let unpacked = io::copy(&mut part.take(allowance + 1), &mut io::sink()).map_err(damaged)?;
        allowance = allowance.checked_sub(unpacked.max(packed)).ok_or_else(too_much)?;
    }
    Ok(())
}

fn check_sheet_count(count: usize) -> Result<(), Unreadable> {
    match count {
        ..=MAX_SHEETS => Ok(()),
        _ => Err(Cause::TooLarge.because(format!("the file has over {MAX_SHEETS} sheets"))),
    }
}

fn xml_part<'a>(
    archive: &'a mut Archive<'_>,
    name: &str,
) -> Result<Reader<impl io::BufRead + 'a>, Unreadable> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(name).map_err(damaged)?));
    reader.config_mut().expand_empty_elements = true;
    Ok(reader)
}

/// By its name without a prefix.
fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found =
        element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok()?.into_owned())
}
