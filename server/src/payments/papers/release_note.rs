//! What a buyer who has paid shows to take his lot away.

use chrono_tz::Tz;
use encan_pdf::{Cell, Paper, Style};
use encan_rules::{ProductId, Timestamp};

use super::blocks::{self, Look, fact, party};
use super::texts::{self, fill};
use crate::accounts::Business;
use crate::platform::language::Language;

const ROOM_TO_SIGN: &str = "\n\n\n\n\n";

#[derive(Clone)]
pub struct ReleaseNote {
    pub marketplace: String,
    pub is_fictional: bool,
    pub time_zone: Tz,
    pub language: Language,
    pub issued_at: Timestamp,
    pub code: String,
    pub invoice_number: String,
    pub product: ProductId,
    pub lot_name: String,
    pub lot_reference: Option<String>,
    pub buyer_name: String,
    pub seller_name: String,
    pub seller: Business,
    pub place: Option<String>,
    pub pick_up_details: Option<String>,
}

pub fn release_note(note: &ReleaseNote, look: Look) -> anyhow::Result<Vec<u8>> {
    let texts = texts::of(note.language);
    let words = &texts.release;
    let title = format!("{} · {}", words.title, blocks::lot_number(texts, note.product));
    let mut paper =
        Paper::new(blocks::frame(title, &note.marketplace, note.language, note.is_fictional, look));
    let date = texts.day(note.issued_at, note.time_zone);
    blocks::letterhead(&mut paper, texts, &words.title, &note.marketplace, &date);

    blocks::parties(
        &mut paper,
        party().text(Style::Label, &words.code).text(Style::Title, &note.code),
        blocks::lot(texts, note.product, &note.lot_name, note.lot_reference.as_deref()),
    );
    paper.space(10.0);
    blocks::parties(
        &mut paper,
        blocks::seller(party().text(Style::Label, &texts.seller), texts, &note.seller_name, &note.seller),
        party().text(Style::Label, &texts.buyer).text(Style::Strong, &note.buyer_name),
    );
    paper.space(10.0);
    paper.row(&[Cell::new(100).text(Style::Strong, fill(&words.paid, &[("number", &note.invoice_number)]))]);
    paper.space(6.0);
    for (label, value) in [(&words.place, &note.place), (&words.details, &note.pick_up_details)] {
        if let Some(value) = value {
            fact(&mut paper, label, Style::Body, value);
        }
    }

    paper.heading(&words.handover);
    let signature = |who| {
        Cell::new(49)
            .ruled()
            .text(Style::Label, who)
            .text(Style::Note, &words.signature)
            .text(Style::Body, ROOM_TO_SIGN)
    };
    blocks::parties(&mut paper, signature(&texts.seller), signature(&texts.buyer));
    paper.finish()
}
