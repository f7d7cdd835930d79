//! An invoice or a credit note, with the mentions that French law asks for.

use encan_pdf::{Cell, Paper, Style};
use encan_rules::{Cents, VatRegime};

use super::blocks::{self, Look, party};
use super::invoice_amounts;
use super::invoice_labels::{Labels, Pick};
use super::texts::{MENTIONS, fill};
use crate::payments::invoice::Invoice;
use crate::platform::language::Language;

pub fn invoice(invoice: &Invoice, look: Look) -> anyhow::Result<Vec<u8>> {
    let labels = Labels::new(invoice.buyer.language);
    let kind: Pick = if invoice.cancels.is_some() {
        |texts| &texts.invoice.credit_note
    } else {
        |texts| &texts.invoice.title
    };
    let title = format!("{} {}", kind(labels.french), invoice.number);
    let mut frame = blocks::frame(title, &invoice.seller_name, Language::Fr, invoice.is_fictional, look);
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
        None if invoice.deposit_credit >= invoice.cost.total => {
            paper.row(&[Cell::new(100).text(Style::Strong, &MENTIONS.settled)]);
        }
        None if invoice.is_paid => paper.row(&[Cell::new(100).text(Style::Strong, &MENTIONS.paid)]),
        None => transfer(&mut paper, invoice, labels),
    }
    paper.space(8.0);
    paper.row(&[Cell::new(100)
        .texts(Style::Body, vat_mention(invoice))
        .texts(Style::Note, mentions(invoice, labels))]);
    paper.finish()
}

fn parties(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let seller = labels.add(party(), Style::Label, |texts| &texts.seller);
    let buyer = labels
        .add(party(), Style::Label, |texts| &texts.buyer)
        .text(Style::Strong, &invoice.buyer.name)
        .texts(Style::Body, &invoice.buyer.address)
        .texts(Style::Body, blocks::registration(labels.french, invoice.buyer.siret.as_deref()));
    blocks::parties(
        paper,
        blocks::seller(seller, labels.french, &invoice.seller_name, &invoice.seller),
        buyer,
    );
}

fn dates(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let day = |time| labels.french.day(time, invoice.time_zone);
    let fact = |percent, pick: Pick, value: String| {
        labels.add(Cell::new(percent), Style::Label, pick).text(Style::Body, value)
    };
    let nature = if invoice.cost.fee > Cents::ZERO { &MENTIONS.goods_and_services } else { &MENTIONS.goods };
    paper.row(&[
        fact(25, |texts| &texts.invoice.issued, day(invoice.issued_at)),
        fact(26, |texts| &texts.invoice.sold, day(invoice.sold_at)),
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
    let (french, seller) = (labels.french, &invoice.seller);
    let reference = labels
        .add(party(), Style::Label, |texts| &texts.invoice.transfer_reference)
        .text(Style::Heading, &invoice.transfer_reference);
    let Some(iban) = &seller.iban else { return paper.row(&[reference]) };
    let account = labels
        .add(party(), Style::Label, |texts| &texts.invoice.transfer)
        .text(Style::Body, &invoice.seller_name)
        .text(Style::Body, french.pair("IBAN", &blocks::in_groups(iban, 4)))
        .texts(Style::Body, seller.bic.as_ref().map(|bic| french.pair("BIC", bic)));
    blocks::parties(paper, account, reference);
}

/// The ground for charging none depends on the seller, so it stands in its own legal mentions.
fn vat_mention(invoice: &Invoice) -> Option<&'static String> {
    match invoice.cost.vat_regime {
        VatRegime::None => Some(&MENTIONS.no_vat),
        VatRegime::Margin => Some(&MENTIONS.margin),
        VatRegime::Standard => None,
    }
}

fn mentions(invoice: &Invoice, labels: Labels) -> Vec<String> {
    let (marketplace, seller) = (("marketplace", &*invoice.marketplace), ("seller", &*invoice.seller_name));
    let legal_mode = labels.french.legal_mode(invoice.legal_mode).to_owned();
    if let Some(cancelled) = &invoice.cancels {
        return vec![
            fill(&MENTIONS.credit_mandate, &[marketplace, seller, ("invoice", &cancelled.number)]),
            legal_mode,
        ];
    }
    let mandate = fill(&MENTIONS.invoice_mandate, &[marketplace, seller]);
    if invoice.is_paid {
        return vec![mandate, legal_mode];
    }
    let penalties = if invoice.buyer.is_professional {
        &MENTIONS.professional_penalties
    } else {
        &MENTIONS.consumer_penalties
    };
    vec![
        fill(&MENTIONS.payable, &[("date", &labels.french.day(invoice.due_at, invoice.time_zone))]),
        penalties.clone(),
        mandate,
        legal_mode,
    ]
}
