//! An invoice or a credit note, with the mentions that French law asks for.

use encan_pdf::{Cell, Paper, Style};
use encan_rules::Cents;

use super::blocks::{self, Look, party};
use super::invoice_labels::{Labels, Pick};
use super::texts::{MENTIONS, fill};
use super::{invoice_amounts, mentions};
use crate::payments::baskets::order::transfer_code;
use crate::payments::invoicing::invoice::Invoice;
use crate::platform::language::Language;

const QR_CODE_SIDE: f32 = 84.0;

pub fn invoice(invoice: &Invoice, look: Look) -> anyhow::Result<Vec<u8>> {
    let labels = Labels::new(invoice.buyer.language);
    let kind: Pick = if invoice.cancels.is_some() {
        |texts| &texts.invoice.credit_note
    } else {
        |texts| &texts.invoice.title
    };
    let title = format!("{} {}", kind(labels.french), invoice.number);
    let mut frame = blocks::frame(title, invoice.issuer().0, Language::Fr, invoice.is_fictional, look);
    if let (Some(warning), Some(translation)) =
        (&mut frame.warning, labels.translation(|texts| &texts.fictional))
    {
        *warning = format!("{warning} · {translation}");
    }
    let mut paper = Paper::new(frame);

    let number = fill(&MENTIONS.number, &[("number", &invoice.number)]);
    paper.row(&[
        labels.add(Cell::new(55).ruled(), Style::Title, kind),
        Cell::new(45).ruled().right().text(Style::Heading, number).text(Style::Note, &invoice.marketplace),
    ]);
    paper.space(12.0);
    parties(&mut paper, invoice, labels);
    paper.space(8.0);
    dates(&mut paper, invoice, labels);
    paper.space(10.0);
    invoice_amounts::lines(&mut paper, invoice, labels);
    paper.space(6.0);
    invoice_amounts::totals(&mut paper, invoice, labels);
    paper.space(14.0);
    match &invoice.cancels {
        Some(cancelled) => {
            let reason = labels.add(Cell::new(100), Style::Label, |texts| &texts.invoice.reason);
            paper.row(&[reason.text(Style::Body, &cancelled.reason)]);
        }
        None if invoice.due_in_all() > Cents::ZERO => transfer(&mut paper, invoice, labels),
        None if invoice.already_paid > Cents::ZERO => {
            paper.row(&[Cell::new(100).text(Style::Strong, &MENTIONS.paid)])
        }
        None => paper.row(&[Cell::new(100).text(Style::Strong, &MENTIONS.settled)]),
    }
    paper.space(8.0);
    paper.row(&[Cell::new(100)
        .texts(Style::Body, mentions::on_vat(invoice))
        .texts(Style::Note, mentions::on_payment(invoice))
        .texts(Style::Note, mentions::on_sale(invoice))]);
    match invoice.factur_x() {
        Some(xml) => paper.finish_as_factur_x(xml.into(), invoice.issued_at.to_utc()),
        None => paper.finish(),
    }
}

fn parties(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let role: Pick = match invoice.marketplace_issuer {
        Some(_) => |texts| &texts.invoice.marketplace,
        None => |texts| &texts.seller,
    };
    let (name, business) = invoice.issuer();
    blocks::parties(
        paper,
        blocks::seller(labels.add(party(), Style::Label, role), labels.french, name, business),
        blocks::buyer(labels.add(party(), Style::Label, |texts| &texts.buyer), labels.french, &invoice.buyer),
    );
}

fn dates(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let day = |time| labels.french.day(time, invoice.time_zone);
    let fact = |percent, pick: Pick, value: String| {
        labels.add(Cell::new(percent), Style::Label, pick).text(Style::Body, value)
    };
    let nature = match invoice.lines.iter().filter(|line| line.is_fee()).count() {
        0 => &MENTIONS.goods,
        fees if fees == invoice.lines.len() => &MENTIONS.services,
        _ => &MENTIONS.goods_and_services,
    };
    paper.row(&[
        fact(25, |texts| &texts.invoice.issued, day(invoice.issued_at)),
        fact(26, |texts| &texts.invoice.sold, day(invoice.sold_at)).texts(Style::Note, &invoice.sale_day),
        match &invoice.cancels {
            Some(cancelled) => {
                let values = [("number", cancelled.number.as_str()), ("date", &day(cancelled.issued_at))];
                fact(22, |texts| &texts.invoice.cancelled, fill(&MENTIONS.dated, &values))
            }
            None => fact(22, |texts| &texts.invoice.due, day(invoice.due_at)),
        },
        fact(27, |texts| &texts.invoice.nature, nature.clone()),
    ]);
}

fn transfer(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let (french, seller, due) = (labels.french, &invoice.seller, invoice.due_in_all());
    if !invoice.paid_with.is_empty() {
        let numbers = Vec::from_iter(invoice.paid_with.iter().map(|(number, _)| number.as_str())).join(", ");
        let label = labels.add(Cell::new(75).shaded(), Style::Heading, |texts| &texts.invoice.one_payment);
        paper.row(&[
            label.text(Style::Body, fill(&MENTIONS.paid_with, &[("numbers", &numbers)])),
            Cell::new(25).shaded().right().text(Style::Heading, Language::Fr.euros(due)),
        ]);
        paper.space(6.0);
    }
    let reference = |cell| {
        labels
            .add(cell, Style::Label, |texts| &texts.invoice.transfer_reference)
            .text(Style::Heading, &invoice.transfer_reference)
    };
    let Some(iban) = &seller.iban else { return paper.row(&[reference(party())]) };
    let account = |cell| {
        labels
            .add(cell, Style::Label, |texts| &texts.invoice.transfer)
            .text(Style::Body, &invoice.seller_name)
            .text(Style::Body, french.pair("IBAN", &blocks::in_groups(iban, 4)))
            .texts(Style::Body, seller.bic.as_ref().map(|bic| french.pair("BIC", bic)))
    };
    let code =
        transfer_code(&invoice.seller_name, iban, seller.bic.as_deref(), due, &invoice.transfer_reference);
    match code.filter(|_| invoice.is_factur_x) {
        Some(code) => paper.row(&[
            account(Cell::new(44).shaded()),
            labels.add(reference(Cell::new(36).shaded()), Style::Note, |texts| &texts.invoice.scan),
            Cell::new(20).shaded().right().qr_code(&code, QR_CODE_SIDE),
        ]),
        None => blocks::parties(paper, account(party()), reference(party())),
    }
}
