//! An invoice's lines and totals.
//!
//! Under the margin scheme the lot's price includes a VAT that must not show, so nothing calls it net.

use encan_pdf::{Cell, Paper, Style};
use encan_rules::{Cents, VatRegime};
use encan_settlement::Cost;

use super::blocks::lot_number;
use super::invoice_labels::{Labels, Pick};
use super::texts::{MENTIONS, fill};
use crate::payments::invoice::Invoice;
use crate::platform::language::Language::Fr;

/// The designation, the quantity, the unit price, the rate and the amount.
fn columns() -> [Cell; 5] {
    [Cell::new(42), Cell::new(8).right(), Cell::new(20).right(), Cell::new(10).right(), Cell::new(20).right()]
}

pub fn lines(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let (french, cost) = (labels.french, invoice.cost);
    let is_margin = cost.vat_regime == VatRegime::Margin;
    let titles: [Pick; 5] = [
        |texts| &texts.invoice.designation,
        |texts| &texts.invoice.quantity,
        if is_margin { |texts| &texts.invoice.unit_price } else { |texts| &texts.invoice.net_unit_price },
        |texts| &texts.invoice.vat,
        if is_margin { |texts| &texts.invoice.amount } else { |texts| &texts.invoice.net_amount },
    ];
    let header =
        columns().into_iter().zip(titles).map(|(cell, pick)| labels.add(cell.shaded(), Style::Label, pick));
    let line = |designation: Cell, amount: Cents, rate: Option<i64>| {
        let rate = rate.map_or("—".to_owned(), |rate| Fr.percent(rate));
        let values = ["1".to_owned(), Fr.euros(amount), rate, Fr.euros(amount)];
        let figures =
            columns().into_iter().skip(1).zip(values).map(|(cell, value)| cell.text(Style::Body, value));
        [designation].into_iter().chain(figures).map(Cell::ruled).collect::<Vec<_>>()
    };

    let [designation, ..] = columns();
    let reference =
        invoice.lot_reference.as_ref().map(|reference| french.pair(&french.lot_reference, reference));
    let lot_rate = (cost.vat_regime == VatRegime::Standard).then_some(cost.lot_vat_basis_points);
    let gross = lot_rate.map(|_| fill(&MENTIONS.gross_price, &[("amount", &Fr.euros(cost.price))]));
    let notes = [Some(lot_number(french, invoice.product)), reference, gross];
    let lot = designation
        .clone()
        .text(Style::Strong, &invoice.lot_name)
        .texts(Style::Note, notes.into_iter().flatten());
    let mut rows = vec![line(lot, cost.price - cost.lot_vat, lot_rate)];
    if cost.fee > Cents::ZERO {
        let name: Pick = if is_margin { |texts| &texts.invoice.net_fee } else { |texts| &texts.invoice.fee };
        let (rate, price) = (Fr.percent(cost.fee_basis_points), Fr.euros(cost.price));
        let basis = fill(&MENTIONS.share_of, &[("rate", &rate), ("amount", &price)]);
        let fee = labels.add(designation, Style::Body, name).text(Style::Note, basis);
        rows.push(line(fee, cost.fee, Some(cost.fee_vat_basis_points)));
    }
    paper.table(header.collect(), rows);
}

#[derive(Debug, PartialEq, Eq)]
pub struct Tax {
    pub basis_points: i64,
    pub base: Cents,
    pub vat: Cents,
}

pub fn taxes_by_rate(cost: Cost) -> Vec<Tax> {
    let lot =
        Tax { basis_points: cost.lot_vat_basis_points, base: cost.price - cost.lot_vat, vat: cost.lot_vat };
    let fee = Tax { basis_points: cost.fee_vat_basis_points, base: cost.fee, vat: cost.fee_vat };
    let mut taxes = if lot.basis_points == fee.basis_points {
        vec![Tax { base: lot.base + fee.base, vat: lot.vat + fee.vat, ..lot }]
    } else {
        vec![lot, fee]
    };
    taxes.retain(|tax| tax.basis_points > 0 && tax.base > Cents::ZERO);
    taxes
}

pub fn totals(paper: &mut Paper, invoice: &Invoice, labels: Labels) {
    let cost = invoice.cost;
    let label = |style, pick: Pick| labels.add(Cell::new(33), style, pick);
    let mut row = |label: Cell, style, amount: Cents| {
        let look = if style == Style::Heading { Cell::shaded } else { Cell::ruled };
        paper.row(&[Cell::new(42), look(label), look(Cell::new(25).right().text(style, Fr.euros(amount)))]);
    };

    if cost.vat_regime == VatRegime::Margin {
        row(label(Style::Body, |texts| &texts.invoice.margin_lot), Style::Body, cost.price);
        if cost.fee > Cents::ZERO {
            row(label(Style::Body, |texts| &texts.invoice.net_fee), Style::Body, cost.fee);
        }
    } else {
        row(
            label(Style::Body, |texts| &texts.invoice.net_total),
            Style::Body,
            cost.price - cost.lot_vat + cost.fee,
        );
    }
    for tax in taxes_by_rate(cost) {
        let (rate, base) = (Fr.percent(tax.basis_points), Fr.euros(tax.base));
        let text = fill(&MENTIONS.vat_on, &[("rate", &rate), ("amount", &base)]);
        row(Cell::new(33).text(Style::Body, text), Style::Body, tax.vat);
    }
    if invoice.cancels.is_some() {
        return row(label(Style::Heading, |texts| &texts.invoice.credited), Style::Heading, cost.total);
    }
    row(label(Style::Strong, |texts| &texts.invoice.total), Style::Strong, cost.total);
    if invoice.deposit_credit > Cents::ZERO {
        row(
            label(Style::Body, |texts| &texts.invoice.deposit),
            Style::Body,
            Cents::ZERO - invoice.deposit_credit,
        );
    }
    let mut due = (cost.total - invoice.deposit_credit).max(Cents::ZERO);
    if invoice.is_paid && due > Cents::ZERO {
        row(label(Style::Body, |texts| &texts.invoice.already_paid), Style::Body, Cents::ZERO - due);
        due = Cents::ZERO;
    }
    row(label(Style::Heading, |texts| &texts.invoice.amount_due), Style::Heading, due);
}
