//! The embedded fonts: which characters they can show, and how wide.
//!
//! Each character is one glyph, with no shaping. That serves the Latin, Greek and Cyrillic alphabets.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::Face;

const MISSING: char = '□';

pub(super) struct Typeface {
    pub data: &'static [u8],
    face: Face<'static>,
}

pub(super) static REGULAR: LazyLock<Typeface> =
    LazyLock::new(|| Typeface::of(dejavu::sans_condensed::regular()));
pub(super) static BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::of(dejavu::sans_condensed::bold()));

impl Typeface {
    fn of(data: &'static [u8]) -> Self {
        Self { data, face: Face::parse(data, 0).expect("a test reads the embedded fonts") }
    }

    /// Its number in the font, and its width in ems.
    pub fn glyph(&self, character: char) -> (u32, f32) {
        let id = self.face.glyph_index(character).unwrap_or_default();
        let advance = self.face.glyph_hor_advance(id).unwrap_or(0);
        (id.0.into(), f32::from(advance) / f32::from(self.face.units_per_em()))
    }

    fn has(&self, character: char) -> bool {
        !runs_leftwards(character) && self.face.glyph_index(character).is_some()
    }

    /// Drops what is invisible. A letter that cannot be drawn becomes a box, since a guess at its spelling could name
    /// somebody else.
    pub fn printable(&self, line: &str) -> String {
        let mut printable = String::with_capacity(line.len());
        for character in line.chars() {
            match character {
                ' '..='~' => printable.push(character),
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {}
                '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
                '\u{2028}' | '\u{2029}' => printable.push(' '),
                _ if character.is_control() => printable.push(' '),
                _ if self.has(character) => printable.push(character),
                _ if character.is_whitespace() => printable.push(' '),
                _ => printable.push(MISSING),
            }
        }
        printable
    }
}

/// The fonts list U+FFFF but have no glyph for it, which PDF/A refuses. Nor can XML metadata hold it.
pub(super) fn archivable(printable: &str) -> String {
    printable.chars().map(|character| if character == '\u{ffff}' { MISSING } else { character }).collect()
}

/// Whether a paper can show every letter of the text.
pub fn can_print(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphanumeric()).all(|letter| REGULAR.has(letter) && BOLD.has(letter))
}

/// Hebrew, Arabic and their neighbours, which would come out backwards.
fn runs_leftwards(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
