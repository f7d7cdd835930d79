//! The journal of invoices, credit notes and receipts. An invoice has a row for each of its rates of VAT.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use chrono_tz::Tz;
use encan_rules::{Cents, Timestamp};

use super::{MAX_ENTRIES, day_of, too_long};
use crate::accounts::Contact;
use crate::accounts::sellers::{self, SellerId};
use crate::payments::Payments;
use crate::payments::invoicing::Tax;
use crate::payments::invoicing::invoice::{Buyer, Invoice, TaxSum};
use crate::payments::invoicing::table::{self as invoices, InvoiceFilter};
use crate::payments::tables::{baskets, receipts};
use crate::platform::error::Error;
use crate::platform::spreadsheet::{Cell, Words};

const HEADINGS: [&str; 21] = [
    "date",
    "entry",
    "number",
    "related_invoices",
    "issuer",
    "issuer_siret",
    "seller",
    "buyer",
    "buyer_siret",
    "buyer_vat_number",
    "country",
    "vat_regime",
    "vat_rate",
    "net",
    "vat",
    "gross",
    "marketplace_fees",
    "received",
    "means",
    "reference",
    "lots",
];

fn buyer_cells(buyer: &Buyer) -> [Cell; 4] {
    [
        buyer.name.clone().into(),
        buyer.siret.clone().into(),
        buyer.vat_number.clone().into(),
        buyer.details.country.clone().into(),
    ]
}

/// In a seller's journal the marketplace's fees have a column of their own, since they are no part of its turnover.
fn invoice_rows(invoice: &Invoice, is_for_seller: bool, words: Words, zone: Tz) -> Vec<Vec<Cell>> {
    let (issuer, business) = invoice.issuer();
    let signed =
        |amount: Cents| Cell::Euros(if invoice.cancels.is_some() { Cents::ZERO - amount } else { amount });
    let row = |TaxSum { tax, net, vat }| {
        let (regime, rate) = match tax {
            Tax::Rate(basis_points) => ("standard_vat", Cell::Percent(basis_points)),
            Tax::NotApplicable => ("no_vat", Cell::Empty),
            Tax::Margin => ("margin_vat", Cell::Empty),
            Tax::IntraEu => ("intra_eu", Cell::Empty),
            Tax::Export => ("export", Cell::Empty),
            Tax::ReverseCharge => ("reverse_charge", Cell::Empty),
        };
        let lots: BTreeSet<_> =
            invoice.lines.iter().filter(|line| line.tax == tax).map(|line| line.product).collect();
        let mut row = vec![
            Cell::Day(day_of(invoice.issued_at, zone)),
            words.name(if invoice.cancels.is_some() { "credit_note" } else { "invoice" }),
            invoice.number.clone().into(),
            invoice.cancels.as_ref().map(|cancelled| cancelled.number.clone()).into(),
            issuer.into(),
            business.siret.clone().into(),
            invoice.seller_name.clone().into(),
        ];
        row.extend(buyer_cells(&invoice.buyer));
        row.extend([words.name(regime), rate]);
        row.extend(match is_for_seller && invoice.marketplace_issuer.is_some() {
            true => [Cell::Empty, Cell::Empty, Cell::Empty, signed(net + vat)],
            false => [signed(net), signed(vat), signed(net + vat), Cell::Empty],
        });
        let lots = Vec::from_iter(lots.iter().map(ToString::to_string)).join(", ");
        row.extend([Cell::Empty, Cell::Empty, invoice.transfer_reference.clone().into(), lots.into()]);
        row
    };
    invoice.taxes().into_iter().map(row).collect()
}

impl Payments {
    async fn receipt_rows(
        &self,
        seller: SellerId,
        filter: InvoiceFilter,
        words: Words,
    ) -> Result<Vec<(Timestamp, Vec<Cell>)>, Error> {
        let (database, mut buyers, mut rows) = (&self.database, HashMap::<_, Buyer>::new(), Vec::new());
        let receipts =
            receipts::between(database, seller, filter.issued, filter.day, MAX_ENTRIES + 1).await?;
        if receipts.len() > MAX_ENTRIES {
            return Err(too_long());
        }
        let paid = BTreeSet::from_iter(receipts.iter().map(|receipt| receipt.basket_id));
        let numbers = invoices::numbers_of(database, &Vec::from_iter(paid)).await?;
        let seller = sellers::get(database.reader(), seller).await?.name;
        for receipt in receipts {
            let buyer = match buyers.entry(receipt.client_id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    place.insert(Contact::read(database.reader(), receipt.client_id).await?.into())
                }
            };
            let reference =
                match receipt.card_reference.or(receipt.label).filter(|reference| !reference.is_empty()) {
                    Some(reference) => reference,
                    None => {
                        baskets::get(database.reader(), receipt.basket_id).await?.reference(receipt.first_lot)
                    }
                };
            let mut row = vec![
                Cell::Day(day_of(receipt.received_at, self.time_zone)),
                words.name(if receipt.amount > Cents::ZERO { "receipt" } else { "refund" }),
                Cell::Empty,
                numbers.get(&receipt.basket_id).map(|numbers| numbers.join(", ")).into(),
                Cell::Empty,
                Cell::Empty,
                seller.clone().into(),
            ];
            row.extend(buyer_cells(buyer));
            row.resize(HEADINGS.len() - 4, Cell::Empty);
            row.extend([
                Cell::Euros(receipt.amount),
                words.name(format!("by_{}", receipt.means)),
                reference.into(),
                Cell::Empty,
            ]);
            rows.push((receipt.received_at, row));
        }
        Ok(rows)
    }

    /// With its headings, by day. Only a seller's has receipts.
    pub(in crate::payments) async fn journal(
        &self,
        filter: InvoiceFilter,
        words: Words,
    ) -> Result<Vec<Vec<Cell>>, Error> {
        let (mut rows, zone, seller) =
            (Vec::new(), self.time_zone, filter.seller.filter(|_| filter.issuer.is_none()));
        self.each_invoice(filter, |row| {
            let cells = invoice_rows(&row.invoice, seller.is_some(), words, zone);
            rows.extend(cells.into_iter().map(|cells| (row.invoice.issued_at, cells)));
        })
        .await?;
        if let Some(seller) = seller {
            rows.extend(self.receipt_rows(seller, filter, words).await?);
        }
        rows.sort_by_cached_key(|(time, _)| day_of(*time, zone));
        Ok([words.row(&HEADINGS)].into_iter().chain(rows.into_iter().map(|(_, cells)| cells)).collect())
    }
}
