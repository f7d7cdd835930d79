//! An invoice's lines and totals.
//!
//! Under the margin scheme the lot's price includes a VAT that must not show, so nothing calls it net.

use encan_pdf::{Cell, Paper, Style};
use encan_rules::Cents;

use super::blocks::lot_number;
use super::invoice_labels::{Labels, Pick};
use super::mentions::vehicle_facts;
use super::texts::{MENTIONS, fill};
use crate::payments::invoicing::invoice::{Invoice, TaxSum};
use crate::payments::invoicing::{Charge, Line, Tax};
use crate::platform::language::Language::Fr;

/// The designation, the quantity, the unit price, the rate and the amount.
fn columns() -> [Cell; 5] {
    [Cell::new(42), Cell::new(8).right(), Cell::new(20).right(), Cell::new(10).right(), Cell::new(20).right()]
}

pub fn lines(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let is_margin = invoice.lines.iter().any(|line| line.tax == Tax::Margin);
    let titles: [Pick; 5] = [
        |texts| &texts.invoice.designation,
        |texts| &texts.invoice.quantity,
        if is_margin { |texts| &texts.invoice.unit_price } else { |texts| &texts.invoice.net_unit_price },
        |texts| &texts.invoice.vat,
        if is_margin { |texts| &texts.invoice.amount } else { |texts| &texts.invoice.net_amount },
    ];
    let header =
        columns().into_iter().zip(titles).map(|(cell, pick)| labels.add(cell.shaded(), Style::Label, pick));
    let has_several_regimes = invoice.taxes().len() > 1 && invoice.is_factur_x;
    let row = |line: &Line| {
        let rate = match line.tax {
            Tax::Rate(rate) => Fr.percent(rate),
            Tax::Margin if has_several_regimes => MENTIONS.margin_line.clone(),
            _ => "—".to_owned(),
        };
        let values = ["1".to_owned(), Fr.euros(line.net), rate, Fr.euros(line.net)];
        let figures =
            columns().into_iter().skip(1).zip(values).map(|(cell, value)| cell.text(Style::Body, value));
        Vec::from_iter(
            [designation(line, invoice, labels, is_margin)].into_iter().chain(figures).map(Cell::ruled),
        )
    };
    paper.table(header.collect(), invoice.lines.iter().map(row));
}

fn designation(line: &Line, invoice: &Invoice, labels: Labels, is_margin: bool) -> Cell {
    let ([cell, ..], french) = (columns(), labels.french);
    let lot = lot_number(french, line.product);
    if let Charge::Fee { basis_points, bid } = line.charge {
        let basis =
            fill(&MENTIONS.share_of, &[("rate", &Fr.percent(basis_points)), ("amount", &Fr.euros(bid))]);
        let name: Pick = if is_margin { |texts| &texts.invoice.net_fee } else { |texts| &texts.invoice.fee };
        let lot = invoice.marketplace_issuer.as_ref().map(|_| french.pair(&lot, &line.name));
        return labels.add(cell, Style::Body, name).texts(Style::Note, lot).text(Style::Note, basis);
    }
    let reference = line.reference.as_ref().map(|reference| french.pair(&french.lot_reference, reference));
    let facts = Vec::from_iter(
        line.vehicle
            .iter()
            .flat_map(vehicle_facts)
            .map(|(label, value)| french.pair(&label, &value).replace(' ', "\u{a0}")),
    );
    let gross = matches!(line.tax, Tax::Rate(_))
        .then(|| fill(&MENTIONS.gross_price, &[("amount", &Fr.euros(line.gross()))]));
    let notes = [Some(lot), reference, Some(facts.join(" · ")).filter(|facts| !facts.is_empty()), gross];
    cell.text(Style::Strong, &line.name).texts(Style::Note, notes.into_iter().flatten())
}

pub fn totals(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let label = |style, pick: Pick| labels.add(Cell::new(33), style, pick);
    let mut row = |label: Cell, style, amount: Cents| {
        let look = if style == Style::Heading { Cell::shaded } else { Cell::ruled };
        paper.row(&[Cell::new(42), look(label), look(Cell::new(25).right().text(style, Fr.euros(amount)))]);
    };

    let (on_margin, others): (Vec<_>, Vec<_>) =
        invoice.lines.iter().partition(|line| line.tax == Tax::Margin);
    let net = |lines: &[&Line]| lines.iter().map(|line| line.net).sum();
    if !on_margin.is_empty() {
        row(label(Style::Body, |texts| &texts.invoice.margin_lot), Style::Body, net(&on_margin));
    }
    let name: Option<Pick> = match others.first() {
        None => None,
        Some(_) if on_margin.is_empty() => Some(|texts| &texts.invoice.net_total),
        Some(line) if line.is_fee() => Some(|texts| &texts.invoice.net_fee),
        Some(_) => Some(|texts| &texts.invoice.other_lots),
    };
    name.into_iter().for_each(|name| row(label(Style::Body, name), Style::Body, net(&others)));
    for TaxSum { tax, net, vat } in invoice.taxes() {
        if let (Tax::Rate(rate @ 1..), true) = (tax, net > Cents::ZERO) {
            let text = fill(&MENTIONS.vat_on, &[("rate", &Fr.percent(rate)), ("amount", &Fr.euros(net))]);
            row(Cell::new(33).text(Style::Body, text), Style::Body, vat);
        }
    }
    if invoice.cancels.is_some() {
        return row(label(Style::Heading, |texts| &texts.invoice.credited), Style::Heading, invoice.total());
    }
    row(label(Style::Strong, |texts| &texts.invoice.total), Style::Strong, invoice.total());
    let paid: [(Pick, Cents); 2] = [
        (|texts| &texts.invoice.deposit, invoice.deposit_credit),
        (|texts| &texts.invoice.already_paid, invoice.already_paid),
    ];
    for (name, amount) in paid.into_iter().filter(|(_, amount)| *amount > Cents::ZERO) {
        row(label(Style::Body, name), Style::Body, Cents::ZERO - amount);
    }
    row(label(Style::Heading, |texts| &texts.invoice.amount_due), Style::Heading, invoice.due());
}
