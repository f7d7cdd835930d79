//! The parts that several papers have.

use chrono_tz::Tz;
use encan_pdf::{Cell, Frame, Paper, Style};
use encan_rules::{ProductId, Timestamp};

use super::texts::{self, MENTIONS, Texts, fill};
use crate::accounts::Business;
use crate::payments::invoicing::invoice::Buyer;
use crate::platform::brand::Colour;
use crate::platform::language::Language;

/// The marketplace's colour, and its logo as a PNG.
#[derive(Default)]
pub struct Look {
    pub colour: Option<Colour>,
    pub logo: Option<Vec<u8>>,
}

/// What a paper that is drawn up on request says of itself and of its seller.
#[derive(Clone)]
pub struct Heading {
    pub marketplace: String,
    pub is_fictional: bool,
    pub time_zone: Tz,
    pub language: Language,
    pub drawn_up_at: Timestamp,
    pub seller_name: String,
    pub seller: Business,
}

impl Heading {
    /// A paper with its letterhead. The subject follows the title in its properties and at its foot.
    pub(super) fn begin(&self, title: &str, subject: &str, look: Look) -> Paper {
        let texts = texts::of(self.language);
        let mut paper = Paper::new(frame(
            format!("{title} · {subject}"),
            &self.marketplace,
            self.language,
            self.is_fictional,
            look,
        ));
        let date = texts.day(self.drawn_up_at, self.time_zone);
        let drawn_up = fill(&texts.drawn_up, &[("marketplace", &self.marketplace), ("date", &date)]);
        paper.row(&[Cell::new(100).ruled().text(Style::Title, title).text(Style::Note, drawn_up)]);
        paper.space(12.0);
        paper
    }

    pub(super) fn seller_box(&self) -> Cell {
        let texts = texts::of(self.language);
        seller(party().text(Style::Label, &texts.seller), texts, &self.seller_name, &self.seller)
    }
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

/// For each side to sign.
pub fn signatures(paper: &mut Paper, texts: &Texts) {
    let signature = |who| {
        Cell::new(49)
            .ruled()
            .text(Style::Label, who)
            .text(Style::Note, &texts.release.signature)
            .text(Style::Body, "\n".repeat(5))
    };
    parties(paper, signature(&texts.seller), signature(&texts.buyer));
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

pub fn buyer(cell: Cell, texts: &Texts, buyer: &Buyer) -> Cell {
    // A foreign number is no SIRET.
    let registration = match (&buyer.siret, buyer.details.country.as_deref()) {
        (Some(number), Some(country)) if country != "FR" => {
            vec![texts.pair(&MENTIONS.registration_number, number)]
        }
        (siret, _) => registration(texts, siret.as_deref()),
    };
    cell.text(Style::Strong, &buyer.name)
        .texts(Style::Body, &buyer.address)
        .texts(Style::Body, registration)
        .texts(Style::Body, buyer.vat_number.as_ref().map(|number| texts.pair(&texts.vat_number, number)))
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
