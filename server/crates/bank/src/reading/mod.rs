//! Reads a statement. Its format is judged by content.

mod camt;
mod entries;
mod table;

use encan_sheets::File;

use crate::{Cause, MAX_FILE_BYTES, Statement, Unreadable};

/// Takes CAMT.053, CSV, XLSX, XLS and ODS.
pub fn read(content: &[u8]) -> Result<Statement, Unreadable> {
    if content.len() > MAX_FILE_BYTES {
        let message = format!("the file is over {} MB; export a shorter period", MAX_FILE_BYTES >> 20);
        return Err(Cause::TooLarge.because(message));
    }
    let entries = match File::open(content, None).map_err(Unreadable::of_sheet)? {
        File::Text(text) if text.content.trim_start().starts_with('<') => camt::read(content, text)?,
        file => table::read(file)?,
    };
    Ok(entries.into_statement())
}
