//! What a public body needs to issue a *titre de recette* for each of its invoices, or to reduce one for a credit note.

use chrono::Datelike;
use encan_rules::Cents;

use super::day_of;
use crate::payments::Payments;
use crate::payments::invoicing::Line;
use crate::payments::invoicing::table::{InvoiceFilter, InvoiceRow};
use crate::payments::papers::mentions::line_name;
use crate::platform::error::Error;
use crate::platform::spreadsheet::{Cell, Words};

const HEADINGS: [&str; 20] = [
    "financial_year",
    "date",
    "entry",
    "number",
    "related_invoices",
    "debtor",
    "legal_nature",
    "buyer_siret",
    "address",
    "country",
    "lot",
    "inventory_number",
    "object",
    "plate",
    "decision",
    "net",
    "vat",
    "gross",
    "due_date",
    "reference",
];

impl Payments {
    /// With its headings. Each lot has its row, since each leaves the inventory by itself.
    pub(in crate::payments) async fn revenue_orders(
        &self,
        filter: InvoiceFilter,
        words: Words,
    ) -> Result<Vec<Vec<Cell>>, Error> {
        let (mut rows, zone) = (vec![words.row(&HEADINGS)], self.time_zone);
        let read = |InvoiceRow { invoice, .. }| {
            let (date, buyer) = (day_of(invoice.issued_at, zone), &invoice.buyer);
            let signed = |amount: Cents| {
                Cell::Euros(if invoice.cancels.is_some() { Cents::ZERO - amount } else { amount })
            };
            let row = |line: &Line| {
                vec![
                    Cell::Number(date.year().into()),
                    Cell::Day(date),
                    words.name(if invoice.cancels.is_some() { "credit_note" } else { "invoice" }),
                    invoice.number.clone().into(),
                    invoice.cancels.as_ref().map(|cancelled| cancelled.number.clone()).into(),
                    buyer.name.clone().into(),
                    words.name(if buyer.is_professional { "legal_person" } else { "natural_person" }),
                    buyer.siret.clone().into(),
                    buyer.address.join(", ").into(),
                    buyer.details.country.clone().into(),
                    Cell::Number(line.product.0),
                    line.reference.clone().into(),
                    line_name(line).into(),
                    line.vehicle.as_ref().and_then(|vehicle| vehicle.plate.clone()).into(),
                    line.decision.clone().into(),
                    signed(line.net),
                    signed(line.vat),
                    signed(line.gross()),
                    Cell::Day(day_of(invoice.due_at, zone)),
                    invoice.transfer_reference.clone().into(),
                ]
            };
            rows.extend(invoice.lines.iter().map(row));
        };
        self.each_invoice(filter, read).await?;
        Ok(rows)
    }
}
