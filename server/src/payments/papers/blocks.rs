//! The parts that several papers have.

use encan_pdf::{Cell, Frame, Paper, Style};
use encan_rules::ProductId;

use super::texts::{self, Texts, fill};
use crate::accounts::Business;
use crate::platform::brand::Colour;
use crate::platform::language::Language;

/// The marketplace's colour, and its logo as a PNG.
#[derive(Default)]
pub struct Look {
    pub colour: Option<Colour>,
    pub logo: Option<Vec<u8>>,
}

pub fn frame(title: String, author: &str, language: Language, is_fictional: bool, look: Look) -> Frame {
    let texts = texts::of(language);
    Frame {
        title,
        author: author.to_owned(),
        culture: language.culture(),
        warning: is_fictional.then(|| texts.fictional.clone()),
        numbering: texts.numbering.clone(),
        accent: look.colour.map(|colour| colour.0),
        logo: look.logo,
    }
}

pub fn letterhead(paper: &mut Paper, texts: &Texts, title: &str, marketplace: &str, date: &str) {
    let drawn_up = fill(&texts.drawn_up, &[("marketplace", marketplace), ("date", date)]);
    paper.row(&[Cell::new(100).ruled().text(Style::Title, title).text(Style::Note, drawn_up)]);
    paper.space(12.0);
}

/// Two boxes side by side, each begun with [`party`].
pub fn parties(paper: &mut Paper, left: Cell, right: Cell) {
    paper.row(&[left, Cell::new(2), right]);
}

pub fn party() -> Cell {
    Cell::new(49).shaded()
}

pub fn seller(cell: Cell, texts: &Texts, name: &str, business: &Business) -> Cell {
    let contacts = [business.email.as_deref(), business.phone.as_deref()];
    cell.text(Style::Strong, name)
        .text(Style::Body, &business.street)
        .text(Style::Body, format!("{} {}", business.postal_code, business.city))
        .texts(Style::Body, registration(texts, business.siret.as_deref()))
        .texts(Style::Body, business.vat_number.as_ref().map(|number| texts.pair(&texts.vat_number, number)))
        .texts(Style::Body, contacts.into_iter().flatten())
        .texts(Style::Note, &business.legal_mentions)
}

/// A SIRET begins with the SIREN, which invoices must show.
pub fn registration(texts: &Texts, siret: Option<&str>) -> Vec<String> {
    let Some(siret) = siret else { return Vec::new() };
    match siret.split_at_checked(9) {
        Some((siren, establishment)) => {
            let siren = in_groups(siren, 3);
            vec![
                texts.pair("SIREN", &siren),
                texts.pair("SIRET", format!("{siren} {establishment}").trim_end()),
            ]
        }
        None => vec![texts.pair("SIRET", siret)],
    }
}

pub fn in_groups(code: &str, size: usize) -> String {
    let characters: Vec<_> = code.chars().collect();
    characters.chunks(size).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

pub fn lot_number(texts: &Texts, product: ProductId) -> String {
    fill(&texts.lot, &[("number", &product.to_string())])
}

pub fn lot(texts: &Texts, product: ProductId, name: &str, reference: Option<&str>) -> Cell {
    party()
        .text(Style::Label, lot_number(texts, product))
        .text(Style::Strong, name)
        .texts(Style::Body, reference.map(|reference| texts.pair(&texts.lot_reference, reference)))
}

pub fn fact(paper: &mut Paper, label: &str, style: Style, value: &str) {
    paper.row(&[Cell::new(36).ruled().text(Style::Body, label), Cell::new(64).ruled().text(style, value)]);
}
