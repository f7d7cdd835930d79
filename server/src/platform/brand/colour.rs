//! The main colour, and whether it can be read.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The site's ground, on which links take this colour. White text on the colour has a higher contrast still.
const GROUND: Colour = Colour([0xf8, 0xf6, 0xf1]);
/// What WCAG 2.2 asks of text at level AA.
const MIN_CONTRAST: f64 = 4.5;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const DEFAULT: Self = Self([0x1f, 0x4f, 0xff]);

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn check_contrast(self) -> Result<(), String> {
        match (GROUND.luminance() + 0.05) / (self.luminance() + 0.05) {
            MIN_CONTRAST.. => Ok(()),
            contrast => Err(format!(
                "is too light to read: its contrast with the page is {:.1}, and must be {MIN_CONTRAST} or more",
                (contrast * 10.0).floor() / 10.0
            )),
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut channels = [0; 3];
        let digits = text.trim().trim_start_matches('#');
        hex::decode_to_slice(digits, &mut channels)
            .map_err(|_| "must have six hexadecimal digits, as in #1f4fff")?;
        Ok(Self(channels))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", hex::encode(self.0))
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}
