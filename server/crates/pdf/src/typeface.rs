//! The embedded fonts: which characters they can show, and how wide.
//!
//! Each character is one glyph, with no shaping. That serves the Latin, Greek and Cyrillic alphabets.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::Face;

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

    /// Spells in Latin letters what cannot be drawn, and drops what is invisible.
    pub fn printable(&self, line: &str) -> String {
        let mut printable = String::with_capacity(line.len());
        for character in line.chars() {
            match character {
                ' '..='~' => printable.push(character),
                '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {}
                '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
                '\u{2028}' | '\u{2029}' => printable.push(' '),
                _ if character.is_control() => printable.push(' '),
                _ if !runs_leftwards(character) && self.face.glyph_index(character).is_some() => {
                    printable.push(character);
                }
                _ => {
                    let spelling = deunicode::deunicode_char(character).unwrap_or("?");
                    printable.extend(spelling.chars().filter(|letter| !letter.is_control()));
                }
            }
        }
        printable
    }
}

/// Hebrew, Arabic and their neighbours, which would come out backwards.
fn runs_leftwards(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
