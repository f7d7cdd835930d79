//! What a buyer who has paid shows to take his lots away.

use std::collections::HashMap;

use encan_pdf::{Cell, Paper, Style};
use encan_rules::ProductId;

use super::blocks::{self, Heading, Look, fact, party};
use super::texts::{self, Texts};
use crate::payments::collection::Stop;

const QR_CODE_SIDE: f32 = 104.0;

pub struct ReleaseNote {
    pub heading: Heading,
    pub code: String,
    /// The page of the seller's console that opens the code.
    pub link: String,
    pub buyer_name: String,
    pub invoice_numbers: Vec<String>,
    pub stops: Vec<Stop>,
    pub lots: HashMap<ProductId, ReleasedLot>,
}

pub struct ReleasedLot {
    pub name: String,
    pub reference: Option<String>,
    pub plate: Option<String>,
    pub is_collected: bool,
}

pub fn release_note(note: &ReleaseNote, look: Look) -> anyhow::Result<Vec<u8>> {
    let texts = texts::of(note.heading.language);
    let words = &texts.release;
    let mut paper = note.heading.begin(&words.title, &note.buyer_name, look);
    let code = Cell::new(74)
        .shaded()
        .text(Style::Label, &words.code)
        .text(Style::Title, &note.code)
        .text(Style::Body, &words.paid);
    paper.row(&[code, Cell::new(26).shaded().right().qr_code(&note.link, QR_CODE_SIDE)]);
    paper.space(10.0);
    let buyer = party().text(Style::Label, &texts.buyer).text(Style::Strong, &note.buyer_name);
    let invoices = texts.pair(&words.invoices, &note.invoice_numbers.join(", "));
    blocks::parties(&mut paper, note.heading.seller_box(), buyer.text(Style::Body, invoices));
    note.stops.iter().for_each(|each| stop(&mut paper, texts, note, each));
    paper.heading(&words.handover);
    blocks::signatures(&mut paper, texts);
    paper.finish()
}

fn stop(paper: &mut Paper, texts: &Texts, note: &ReleaseNote, stop: &Stop) {
    let (words, zone) = (&texts.release, note.heading.time_zone);
    let slot = stop.slot.as_ref().map(|slot| {
        format!(
            "{} {} – {}",
            texts.day(slot.start.0, zone),
            texts.hour(slot.start.0, zone),
            texts.hour(slot.end.0, zone)
        )
    });
    let carrier = stop.carrier.as_ref().map(|carrier| {
        Vec::from_iter([carrier.name.clone()].into_iter().chain(carrier.phone.clone())).join(", ")
    });
    let deadline = stop.deadline.map(|deadline| texts.day(deadline.0, zone));
    for site in &stop.sites {
        paper.heading(&texts.pair(&words.place, &site.address));
        for (label, value) in [
            (&words.slot, &slot),
            (&words.deadline, &deadline),
            (&words.carrier, &carrier),
            (&words.details, &site.details),
        ] {
            value.iter().for_each(|value| fact(paper, label, Style::Body, value));
        }
        paper.space(6.0);
        let header = [
            (18, &words.lot),
            (44, &texts.invoice.designation),
            (22, &words.plate),
            (16, &words.handed_over),
        ];
        let row = |product: &ProductId| {
            let lot = &note.lots[product];
            let reference =
                lot.reference.as_ref().map(|reference| texts.pair(&texts.lot_reference, reference));
            let cells = [
                Cell::new(18).text(Style::Body, product.to_string()),
                Cell::new(44).text(Style::Strong, &lot.name).texts(Style::Note, reference),
                Cell::new(22).texts(Style::Body, &lot.plate),
                Cell::new(16).text(Style::Heading, if lot.is_collected { "☑" } else { "☐" }),
            ];
            cells.map(Cell::ruled).to_vec()
        };
        let header = header.map(|(percent, title)| Cell::new(percent).shaded().text(Style::Label, title));
        paper.table(header.to_vec(), site.product_ids.iter().map(row));
    }
}
