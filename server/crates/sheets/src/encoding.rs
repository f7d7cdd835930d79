//! Finds how a text file is encoded.

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Cause, Unreadable, unsupported};

/// Its lines end with `\n`, whatever they ended with.
pub fn decode(content: &[u8]) -> Result<String, Unreadable> {
    if content.starts_with(b"\xFF\xFE\0\0") || content.starts_with(b"\0\0\xFE\xFF") {
        return Err(unknown("is in UTF-32"));
    }
    let (encoding, mark_bytes) = match Encoding::for_bom(content) {
        Some(marked) => marked,
        None => (guess(content)?, 0),
    };
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&content[mark_bytes..])
        .ok_or_else(|| unknown(&format!("is not all in {}", encoding.name())))?;
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']).trim_start_matches('\u{feff}');
    if text.contains('\0') {
        return Err(unsupported("not text"));
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(content: &[u8]) -> Result<&'static Encoding, Unreadable> {
    let start = &content[..content.len().min(4096)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count();
    if zeros(0).max(zeros(1)) > start.len() / 4 {
        return Ok(if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE });
    }
    if str::from_utf8(content).is_ok() {
        return Ok(UTF_8);
    }
    if content.contains(&0) {
        return Err(unsupported("not text"));
    }
    if content.utf8_chunks().any(|chunk| chunk.valid().contains(['é', 'è', 'à', '€'])) {
        return Err(unknown("mixes UTF-8 with another encoding"));
    }
    // The older encodings are told apart by where they put "é", the commonest accent by far.
    let in_words =
        |accent| content.windows(2).filter(|pair| pair[0] == accent && pair[1].is_ascii_lowercase()).count();
    match (in_words(0xE9), in_words(0x8E), in_words(0x82)) {
        (windows, mac, dos) if dos > windows.max(mac) => Err(unknown("is in an MS-DOS encoding")),
        (windows, mac, _) if mac > windows => Ok(MACINTOSH),
        _ => Ok(WINDOWS_1252),
    }
}

fn unknown(cause: &str) -> Unreadable {
    Cause::UnknownEncoding.because(format!("the file {cause}; save it as CSV UTF-8"))
}
