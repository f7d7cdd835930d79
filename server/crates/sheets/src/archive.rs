//! Refuses a ZIP archive that unpacks to too much.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use memchr::memmem;

use crate::{Unreadable, too_much};

/// 50,000 rows with every field filled take about 120 MB.
const MAX_UNPACKED_BYTES: usize = 200 << 20;
/// Real workbooks unpack to 5 to 30 times their size.
const MAX_RATIO: usize = 200;
const MAX_PARTS: usize = 10_000;

/// Unpacks whatever looks like a part, as the archive's directory and the sizes in it may lie.
pub fn check(content: &[u8]) -> Result<(), Unreadable> {
    let mut allowance = (content.len() * MAX_RATIO).min(MAX_UNPACKED_BYTES);
    let mut buffer = vec![0; 1 << 16];
    for (count, start) in memmem::find_iter(content, b"PK\x03\x04").enumerate() {
        if count >= MAX_PARTS {
            return Err(too_much());
        }
        let Some(packed) = packed_data(&content[start..]) else { continue };
        let mut part = DeflateDecoder::new(packed);
        while let Ok(length @ 1..) = part.read(&mut buffer) {
            allowance = allowance.checked_sub(length).ok_or_else(too_much)?;
        }
        // Parts may overlap, and take long to give nothing.
        allowance = allowance.checked_sub(part.total_in() as usize).ok_or_else(too_much)?;
    }
    Ok(())
}

/// What follows a part's header, whose last four bytes give the lengths of a name and of extras.
fn packed_data(part: &[u8]) -> Option<&[u8]> {
    let (header, rest) = part.split_first_chunk::<30>()?;
    let length = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
    rest.get(length(26) + length(28)..)
}
