//! The few kinds of text and the colours that every paper shares.

use crate::typeface::{BOLD, REGULAR, Typeface};

pub(super) type Colour = [u8; 3];

const INK: Colour = [0x1a, 0x1f, 0x29];
const GREY: Colour = [0x55, 0x5e, 0x6b];
const NAVY: Colour = [0x16, 0x32, 0x5c];
const RED: Colour = [0xa3, 0x1d, 0x1d];
pub(super) const SHADE: Colour = [0xee, 0xf1, 0xf6];
pub(super) const RULE: Colour = [0xc5, 0xcc, 0xd6];

pub(super) fn accent_or_navy(accent: Option<Colour>) -> Colour {
    accent.unwrap_or(NAVY)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Title,
    Heading,
    Label,
    Body,
    Strong,
    Note,
    Warning,
}

impl Style {
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Title => 19.0,
            Self::Heading => 11.0,
            Self::Body | Self::Strong => 8.5,
            Self::Label | Self::Warning => 8.0,
            Self::Note => 7.0,
        }
    }

    pub(super) fn line_height(self) -> f32 {
        self.size() * 1.32
    }

    pub(super) fn colour(self, accent: Option<Colour>) -> Colour {
        match self {
            Self::Title | Self::Heading | Self::Label => accent_or_navy(accent),
            Self::Body | Self::Strong => INK,
            Self::Note => GREY,
            Self::Warning => RED,
        }
    }

    pub(super) fn is_bold(self) -> bool {
        !matches!(self, Self::Body | Self::Note)
    }

    pub(super) fn typeface(self) -> &'static Typeface {
        if self.is_bold() { &BOLD } else { &REGULAR }
    }

    pub(super) fn advance(self, character: char) -> f32 {
        self.typeface().glyph(character).1 * self.size()
    }

    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }
}
