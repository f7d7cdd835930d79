//! A stack of paragraphs in one column of a row, and its breaking into lines.

use std::collections::VecDeque;
use std::mem::take;

use crate::Style;

#[derive(Clone, Default)]
pub struct Cell {
    pub(super) share: f32,
    pub(super) is_right_aligned: bool,
    pub(super) is_shaded: bool,
    pub(super) is_ruled: bool,
    paragraphs: Vec<(Style, String)>,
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
        self.paragraphs.push((style, text.into()));
        self
    }

    /// A paragraph for each, so an `Option` adds one or none.
    pub fn texts(self, style: Style, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        texts.into_iter().fold(self, |cell, text| cell.text(style, text))
    }

    pub(super) fn lines(&self, width: f32) -> VecDeque<Line> {
        let paragraphs =
            self.paragraphs.iter().flat_map(|(style, text)| text.lines().map(|line| (*style, line)));
        paragraphs.flat_map(|(style, text)| wrap(style, text, width)).collect()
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
