//! Draws up the invoices and credit notes that a transaction's events call for: one from each issuer for each basket.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use encan_rules::{Cents, ClientId};
use encan_settlement::Award;
use encan_store::{StoreKind, store_row};

use super::invoice::{Buyer, Cancellation, Invoice};
use super::table::{self, NewInvoice, Numbering};
use super::{Line, factur_x};
use crate::accounts::Contact;
use crate::payments::lot_transaction::LotTransaction;
use crate::payments::outbox::Place;
use crate::payments::tables::baskets;
use crate::platform::error::Error;

/// A line, with its award and what has been paid of it.
struct Item {
    award: i64,
    line: Line,
    deposit_credit: Cents,
    already_paid: Cents,
}

/// What has been paid goes to the lot before its fee.
fn items(place: Place, award: &Award, (lot, fee): (Line, Option<Line>)) -> (Item, Option<Item>) {
    let (mut deposit, mut paid) = (award.deposit_credit, award.by_card + award.by_transfer);
    let mut item = |line: Line| {
        let deposit_credit = deposit.min(line.gross());
        let already_paid = paid.min(line.gross() - deposit_credit);
        (deposit, paid) = (deposit - deposit_credit, paid - already_paid);
        Item { award: place.award, line, deposit_credit, already_paid }
    };
    (item(lot), fee.map(item))
}

/// One invoice, unless VAT rounded on so many lines would stray too far from that of their sum.
fn invoices_of(mut items: &[Item], model: &Invoice) -> Vec<(Invoice, Vec<i64>)> {
    let mut invoices = Vec::new();
    while !items.is_empty() {
        let some;
        (some, items) = items.split_at(factur_x::lines_that_fit(items.iter().map(|item| &item.line)));
        let invoice = Invoice {
            lines: some.iter().map(|item| item.line.clone()).collect(),
            deposit_credit: some.iter().map(|item| item.deposit_credit).sum(),
            already_paid: some.iter().map(|item| item.already_paid).sum(),
            ..model.clone()
        };
        invoices.push((invoice, some.iter().map(|item| item.award).collect()));
    }
    invoices
}

impl LotTransaction<'_> {
    /// The credit notes come first, since an invoice may replace what they cancel.
    pub(in crate::payments) async fn issue(
        &mut self,
        credit_notes: Vec<(Place, String)>,
        mut awards: Vec<(Place, Award)>,
    ) -> Result<(), Error> {
        if credit_notes.is_empty() && awards.is_empty() {
            return Ok(());
        }
        let mut numbering = Numbering::begin(&mut self.work.tx).await?;
        self.issue_credit_notes(&mut numbering, credit_notes).await?;

        let (tx, now) = (&mut self.work.tx, self.work.now);
        let brand = self.payments.branding.read_in(&mut **tx).await?;
        let is_fictional = store_row::kind(&mut **tx).await? != StoreKind::Real;
        let mut buyers: HashMap<ClientId, Buyer> = HashMap::new();
        awards.sort_by_key(|(place, _)| *place);
        let mut by_basket = Vec::from_iter(awards.chunk_by(|one, next| one.0.basket == next.0.basket));
        by_basket.sort_by_key(|awards| awards[0].0.product);
        for awards in by_basket {
            let (first, lot) = (awards[0].0, |place: &Place| &self.lots[&place.product]);
            let listing = &lot(&first).listing;
            let basket = baskets::get(&mut **tx, first.basket).await?;
            let buyer = match buyers.entry(first.client) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Contact::read(&mut **tx, first.client).await?.into()),
            };
            let (seller, marketplace) = self.issuers.of(tx, listing.seller).await?;
            let model = Invoice {
                number: String::new(),
                cancels: None,
                issued_at: now,
                due_at: awards.iter().filter_map(|(_, award)| award.deadline).min().unwrap_or(now).max(now),
                sold_at: awards
                    .iter()
                    .map(|(place, _)| lot(place).sale.state.end_date.0)
                    .max()
                    .unwrap_or(now),
                time_zone: self.payments.time_zone,
                marketplace: brand.name.clone(),
                logo: brand.logo_url.clone(),
                colour: brand.colour,
                is_fictional,
                seller_name: seller.name.clone(),
                seller: seller.business.clone(),
                marketplace_issuer: None,
                buyer: buyer.clone(),
                sale_day: listing.day.as_ref().map(|day| day.title.clone()),
                lines: Vec::new(),
                deposit_credit: Cents::ZERO,
                already_paid: Cents::ZERO,
                paid_with: Vec::new(),
                transfer_reference: basket.reference(first.product),
                is_factur_x: true,
            };
            let item =
                |(place, award): &(Place, Award)| items(*place, award, Line::of_award(lot(place), award));
            let (lots, fees): (Vec<_>, Vec<_>) = awards.iter().map(item).unzip();
            let mut invoices = invoices_of(&lots, &model);
            let fees = Vec::from_iter(fees.into_iter().flatten());
            if !fees.is_empty() {
                let marketplace = marketplace.ok_or(super::MissingIdentity::Marketplace)?;
                invoices.extend(invoices_of(
                    &fees,
                    &Invoice { marketplace_issuer: Some(marketplace.clone()), ..model },
                ));
            }

            let mut numbered = Vec::new();
            for (mut invoice, awards) in invoices {
                let rank = numbering.give_number(tx, listing.seller, &mut invoice).await?;
                numbered.push(NewInvoice {
                    rank,
                    seller: listing.seller,
                    basket: first.basket,
                    cancels: None,
                    awards,
                    invoice,
                });
            }
            let all: Vec<_> =
                numbered.iter().map(|new| (new.invoice.number.clone(), new.invoice.due())).collect();
            for new in &mut numbered {
                new.invoice.paid_with =
                    all.iter().filter(|(number, _)| *number != new.invoice.number).cloned().collect();
            }
            table::insert(tx, &numbering, &numbered).await?;
        }
        Ok(())
    }

    /// One for each invoice that has any of these lots in force.
    async fn issue_credit_notes(
        &mut self,
        numbering: &mut Numbering,
        lots: Vec<(Place, String)>,
    ) -> Result<(), Error> {
        let (tx, mut by_invoice) = (&mut self.work.tx, BTreeMap::<i64, Vec<_>>::new());
        for (place, reason) in &lots {
            for id in table::in_force(tx, place.award).await? {
                by_invoice.entry(id).or_default().push((*place, reason));
            }
        }
        for (id, lots) in by_invoice {
            let row = table::find(&mut **tx, id).await?.ok_or(sqlx::Error::RowNotFound)?;
            let (mut lines, invoice) = (row.invoice.lines.clone(), row.invoice);
            lines.retain(|line| lots.iter().any(|(place, _)| place.product == line.product));
            let cancels = Cancellation {
                number: invoice.number.clone(),
                issued_at: invoice.issued_at,
                reason: lots[0].1.clone(),
                is_partial: lines.len() < invoice.lines.len(),
            };
            let model = Invoice {
                cancels: Some(cancels),
                issued_at: self.work.now,
                paid_with: Vec::new(),
                is_factur_x: true,
                ..invoice
            };
            let item = |line: Line| {
                let award = lots
                    .iter()
                    .find(|(place, _)| place.product == line.product)
                    .map_or(0, |(place, _)| place.award);
                Item { award, line, deposit_credit: Cents::ZERO, already_paid: Cents::ZERO }
            };
            for (mut invoice, mut awards) in invoices_of(&Vec::from_iter(lines.into_iter().map(item)), &model)
            {
                awards.dedup();
                let rank = numbering.give_number(tx, row.seller, &mut invoice).await?;
                let note = NewInvoice {
                    rank,
                    seller: row.seller,
                    basket: row.basket,
                    cancels: Some(id),
                    awards,
                    invoice,
                };
                table::insert(tx, numbering, &[note]).await?;
            }
        }
        Ok(())
    }
}
