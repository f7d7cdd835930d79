//! An invoice's labels: French, with the buyer's language under them.

use encan_pdf::{Cell, Style};

use super::texts::{self, Texts};
use crate::platform::language::Language;

pub type Pick = fn(&Texts) -> &String;

#[derive(Clone, Copy)]
pub struct Labels {
    pub french: &'static Texts,
    buyers: &'static Texts,
}

impl Labels {
    pub fn new(buyers_language: Language) -> Self {
        Self { french: texts::of(Language::Fr), buyers: texts::of(buyers_language) }
    }

    pub fn translation(self, pick: Pick) -> Option<&'static String> {
        Some(pick(self.buyers)).filter(|text| *text != pick(self.french))
    }

    pub fn add(self, cell: Cell, style: Style, pick: Pick) -> Cell {
        cell.text(style, pick(self.french)).texts(Style::Note, self.translation(pick))
    }
}
