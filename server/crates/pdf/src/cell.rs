//! A stack of paragraphs and figures in one column of a row, and its breaking into lines.

use std::collections::VecDeque;
use std::mem::take;

use crate::Style;

#[derive(Clone, Default)]
pub struct Cell {
    pub(super) share: f32,
    pub(super) is_right_aligned: bool,
    pub(super) is_shaded: bool,
    pub(super) is_ruled: bool,
    blocks: Vec<Block>,
}

#[derive(Clone)]
enum Block {
    Paragraph(Style, String),
    QrCode { content: String, side: f32 },
    Bar { share: f32 },
}

/// What no page break can cut.
pub(super) enum Piece {
    Line(Line),
    QrCode { content: String, side: f32 },
    Bar { width: f32 },
}

impl Piece {
    pub fn width(&self) -> f32 {
        match self {
            Self::Line(line) => line.width,
            Self::QrCode { side, .. } => *side,
            Self::Bar { width } => *width,
        }
    }

    pub fn height(&self) -> f32 {
        match self {
            Self::Line(line) => line.style.line_height(),
            Self::QrCode { side, .. } => *side,
            Self::Bar { .. } => Style::Body.line_height(),
        }
    }
}

pub(super) struct Line {
    pub style: Style,
    pub text: String,
    pub width: f32,
}

impl Cell {
    /// Takes this percentage of the row's width.
    pub fn new(percent: u8) -> Self {
        Self { share: f32::from(percent) / 100.0, ..Self::default() }
    }

    pub fn right(self) -> Self {
        Self { is_right_aligned: true, ..self }
    }

    pub fn shaded(self) -> Self {
        Self { is_shaded: true, ..self }
    }

    /// With a line under it.
    pub fn ruled(self) -> Self {
        Self { is_ruled: true, ..self }
    }

    pub fn text(mut self, style: Style, text: impl Into<String>) -> Self {
        self.blocks.push(Block::Paragraph(style, text.into()));
        self
    }

    /// A paragraph for each, so an `Option` adds one or none.
    pub fn texts(self, style: Style, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        texts.into_iter().fold(self, |cell, text| cell.text(style, text))
    }

    /// The side includes the quiet zone, and shrinks to the cell's width. If no code can hold the content,
    /// finishing the paper fails.
    pub fn qr_code(mut self, content: &str, side_points: f32) -> Self {
        self.blocks.push(Block::QrCode { content: content.to_owned(), side: side_points });
        self
    }

    /// One line high, in the accent colour, over this share of the cell's width, from 0 to 1.
    pub fn bar(mut self, share: f32) -> Self {
        self.blocks.push(Block::Bar { share: if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) } });
        self
    }

    pub(super) fn pieces(&self, width: f32) -> VecDeque<Piece> {
        let mut pieces = VecDeque::new();
        for block in &self.blocks {
            match block {
                Block::Paragraph(style, text) => {
                    pieces.extend(text.lines().flat_map(|line| wrap(*style, line, width)).map(Piece::Line));
                }
                Block::QrCode { content, side } => {
                    pieces.push_back(Piece::QrCode { content: content.clone(), side: side.min(width) });
                }
                Block::Bar { share } => pieces.push_back(Piece::Bar { width: share * width }),
            }
        }
        pieces
    }
}

/// Breaks at spaces, and inside a word only when it is wider than a whole line.
pub(super) fn wrap(style: Style, text: &str, max_width: f32) -> Vec<Line> {
    let (mut lines, mut line, mut width) = (Vec::new(), String::new(), 0.0);
    let space = style.advance(' ');
    for word in style.typeface().printable(text).split(' ').filter(|word| !word.is_empty()) {
        if !line.is_empty() && width + space + style.width(word) > max_width {
            lines.push(Line { style, text: take(&mut line), width: take(&mut width) });
        } else if !line.is_empty() {
            line.push(' ');
            width += space;
        }
        for character in word.chars() {
            let advance = style.advance(character);
            if !line.is_empty() && width + advance > max_width {
                lines.push(Line { style, text: take(&mut line), width: take(&mut width) });
            }
            line.push(character);
            width += advance;
        }
    }
    lines.push(Line { style, text: line, width });
    lines
}
