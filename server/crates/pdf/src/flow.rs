//! Placing rows on pages.

use std::collections::VecDeque;

use chrono::{DateTime, Utc};

use crate::cell::{Piece, wrap};
use crate::render::{LOGO_HEIGHT, Mark, PAGE_HEIGHT, PAGE_WIDTH, Purpose, render};
use crate::style::{RULE, SHADE, accent_or_navy};
use crate::{Cell, Style, factur_x};

const MARGIN: f32 = 42.0;
const WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
const TOP: f32 = 50.0;
const BOTTOM: f32 = PAGE_HEIGHT - 56.0;
const PADDING_X: f32 = 6.0;
const PADDING_Y: f32 = 3.5;
const RULE_WIDTH: f32 = 0.5;
/// Under a heading or a table's header, so that neither ends a page.
const ROOM_TO_BEGIN: f32 = 70.0;

/// What every page repeats.
pub struct Frame {
    /// In the file's properties and at the foot.
    pub title: String,
    pub author: String,
    /// A language tag, such as `fr-FR`.
    pub culture: &'static str,
    /// At the head.
    pub warning: Option<String>,
    /// With `{page}` and `{pages}`.
    pub numbering: String,
    /// Of titles and labels, as red, green and blue.
    pub accent: Option<[u8; 3]>,
    /// A PNG, for the head of the first page.
    pub logo: Option<Vec<u8>>,
}

pub struct Paper {
    frame: Frame,
    full_pages: Vec<Vec<Mark>>,
    page: Vec<Mark>,
    y: f32,
    /// Of the table in progress.
    header: Vec<Cell>,
}

fn height(pieces: &VecDeque<Piece>) -> f32 {
    pieces.iter().map(Piece::height).sum::<f32>() + 2.0 * PADDING_Y
}

impl Paper {
    pub fn new(frame: Frame) -> Self {
        let (page, y) = match frame.logo {
            Some(_) => {
                (vec![Mark::Logo { x: MARGIN + PADDING_X, top: TOP }], TOP + LOGO_HEIGHT + 2.0 * PADDING_Y)
            }
            None => (Vec::new(), TOP),
        };
        Self { frame, full_pages: Vec::new(), page, y, header: Vec::new() }
    }

    pub fn space(&mut self, points: f32) {
        self.y += points;
    }

    pub fn heading(&mut self, text: &str) {
        self.space(10.0);
        self.keep_room(ROOM_TO_BEGIN + Style::Heading.line_height() + 2.0 * PADDING_Y);
        self.row(&[Cell::new(100).text(Style::Heading, text)]);
    }

    /// The header comes again on each page.
    pub fn table(&mut self, header: Vec<Cell>, rows: impl IntoIterator<Item = Vec<Cell>>) {
        self.keep_room(ROOM_TO_BEGIN);
        self.row(&header);
        self.header = header;
        rows.into_iter().for_each(|row| self.row(&row));
        self.header.clear();
    }

    /// Stays on one page, unless it is so tall that moving it would leave much of a page blank.
    pub fn row(&mut self, cells: &[Cell]) {
        let mut columns: Vec<_> =
            cells.iter().map(|cell| cell.pieces(cell.share * WIDTH - 2.0 * PADDING_X)).collect();
        let tallest = columns.iter().map(height).fold(0.0, f32::max);
        let firsts = columns.iter().filter_map(VecDeque::front);
        let to_begin = firsts.map(|piece| piece.height() + 2.0 * PADDING_Y).fold(ROOM_TO_BEGIN, f32::max);
        self.keep_room(if tallest < (BOTTOM - TOP) / 3.0 { tallest } else { to_begin });
        loop {
            self.place(cells, &mut columns);
            if columns.iter().all(VecDeque::is_empty) {
                return;
            }
            self.turn_page();
        }
    }

    /// Takes from each column the pieces that fit on this page, and at least one.
    fn place(&mut self, cells: &[Cell], columns: &mut [VecDeque<Piece>]) {
        let (top, mut bottom, mut left, mut marks) = (self.y, self.y, MARGIN, Vec::new());
        for (cell, pieces) in cells.iter().zip(columns) {
            let (right, mut y) = (left + cell.share * WIDTH, top + PADDING_Y);
            while let Some(piece) = pieces.pop_front() {
                let x =
                    if cell.is_right_aligned { right - PADDING_X - piece.width() } else { left + PADDING_X };
                let next = y + piece.height();
                marks.push(self.frame.mark(piece, x, y));
                y = next;
                if pieces.front().is_some_and(|piece| y + piece.height() > BOTTOM) {
                    break;
                }
            }
            (left, bottom) = (right, bottom.max(y + PADDING_Y));
        }
        // Neighbours share one box, as viewers show a seam between two.
        let mut x = MARGIN;
        for run in
            cells.chunk_by(|one, next| (one.is_shaded, one.is_ruled) == (next.is_shaded, next.is_ruled))
        {
            let width = run.iter().map(|cell| cell.share * WIDTH).sum();
            if run[0].is_shaded {
                self.page.push(Mark::Box { x, top, width, height: bottom - top, colour: SHADE });
            }
            if run[0].is_ruled {
                self.page.push(Mark::Box {
                    x,
                    top: bottom - RULE_WIDTH,
                    width,
                    height: RULE_WIDTH,
                    colour: RULE,
                });
            }
            x += width;
        }
        self.page.extend(marks);
        self.y = bottom;
    }

    fn keep_room(&mut self, height: f32) {
        if self.y + height > BOTTOM {
            self.turn_page();
        }
    }

    fn turn_page(&mut self) {
        self.full_pages.push(std::mem::take(&mut self.page));
        self.y = TOP;
        let header = std::mem::take(&mut self.header);
        self.row(&header);
        self.header = header;
    }

    pub fn finish(self) -> anyhow::Result<Vec<u8>> {
        let (frame, pages) = self.into_pages();
        render(&frame, &pages, Purpose::Plain)
    }

    /// As PDF/A-3b, with an invoice's XML at the EN 16931 profile inside. The same input gives the same bytes.
    pub fn finish_as_factur_x(self, xml: Vec<u8>, issued_at: DateTime<Utc>) -> anyhow::Result<Vec<u8>> {
        let (frame, pages) = self.into_pages();
        factur_x::write(frame, pages, xml, issued_at)
    }

    fn into_pages(self) -> (Frame, Vec<Vec<Mark>>) {
        let Self { frame, full_pages: mut pages, page, .. } = self;
        pages.push(page);
        let count = pages.len().to_string();
        for (index, page) in pages.iter_mut().enumerate() {
            let numbering = frame.numbering.replace("{page}", &(index + 1).to_string());
            page.extend(frame.marks(&numbering.replace("{pages}", &count)));
        }
        (frame, pages)
    }
}

impl Frame {
    fn mark(&self, piece: Piece, x: f32, top: f32) -> Mark {
        let height = piece.height();
        match piece {
            Piece::Line(line) => Mark::Text { x, top, line },
            Piece::QrCode { content, side } => Mark::QrCode { x, top, side, content },
            Piece::Bar { width } => Mark::Box { x, top, width, height, colour: accent_or_navy(self.accent) },
        }
    }

    fn marks(&self, numbering: &str) -> Vec<Mark> {
        let first_line = |style, text: &str| wrap(style, text, WIDTH * 0.85).into_iter().next();
        let (rule, foot) = (BOTTOM + 12.0, BOTTOM + 17.0);
        let mut marks =
            vec![Mark::Box { x: MARGIN, top: rule, width: WIDTH, height: RULE_WIDTH, colour: RULE }];
        let warning = self.warning.as_deref().and_then(|text| first_line(Style::Warning, text));
        marks.extend(warning.map(|line| Mark::Text { x: (PAGE_WIDTH - line.width) / 2.0, top: 28.0, line }));
        let title = first_line(Style::Note, &format!("{} · {}", self.title, self.author));
        marks.extend(title.map(|line| Mark::Text { x: MARGIN + PADDING_X, top: foot, line }));
        let right = MARGIN + WIDTH - PADDING_X;
        marks.extend(first_line(Style::Note, numbering).map(|line| Mark::Text {
            x: right - line.width,
            top: foot,
            line,
        }));
        marks
    }
}
