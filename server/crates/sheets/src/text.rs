//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

pub struct Text {
    /// Its lines end with `\n`, whatever they ended with.
    pub content: String,
    pub encoding: &'static Encoding,
}

/// A byte-order mark comes first, then the encoding that the user named.
pub fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> Text {
    let detect = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    };
    let (text, encoding, _) = named.unwrap_or_else(detect).decode(bytes);
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']).trim_start_matches('\u{feff}');
    Text { content: text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), encoding }
}
