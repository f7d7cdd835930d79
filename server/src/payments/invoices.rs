//! Issuing invoices and credit notes, and the `invoices` table.

use encan_rules::{ClientId, Timestamp};
use encan_settlement::Award;
use encan_store::{Database, StoreKind, Transaction, from_json, store_row, to_json};
use sqlx::{Any, Executor};

use super::invoice::{Buyer, Cancellation, Invoice};
use super::lot_transaction::LotTransaction;
use super::tables::awards;
use super::transfer_reference;
use crate::accounts::Contact;
use crate::accounts::sellers::{self, SellerId};
use crate::platform::error::Error;
use crate::platform::language::Language;

impl From<Contact> for Buyer {
    fn from(contact: Contact) -> Self {
        let (name, profile) = (contact.printed_name(), contact.profile);
        let town = [profile.postal_code, profile.city].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let abroad = profile.country.filter(|country| country != "FR");
        let mut address: Vec<_> =
            profile.street.into_iter().chain([town]).filter(|line| !line.is_empty()).collect();
        if let Some(latin) = profile.latin_address.filter(|_| !encan_pdf::can_print(&address.concat())) {
            address = vec![latin];
        }
        Self {
            name,
            address: address.into_iter().chain(abroad).collect(),
            siret: profile.siret,
            is_professional: contact.account_type.is_organisation(),
            language: contact.language,
        }
    }
}

impl LotTransaction<'_> {
    pub(super) async fn issue_invoice(&mut self, award: &Award) -> Result<(), Error> {
        let (tx, listing, now) = (&mut self.work.tx, &self.lot.listing, self.work.now);
        let seller = sellers::get(&mut **tx, listing.seller).await?;
        let brand = self.payments.branding.read_in(&mut **tx).await?;
        let invoice = Invoice {
            number: String::new(),
            cancels: None,
            issued_at: now,
            due_at: award.deadline.unwrap_or(now).max(now),
            sold_at: self.lot.sale.state.end_date.0,
            time_zone: self.payments.time_zone,
            marketplace: brand.name,
            logo: brand.logo_url,
            colour: brand.colour,
            is_fictional: store_row::kind(&mut **tx).await? != StoreKind::Real,
            seller_name: seller.name,
            seller: seller.business,
            buyer: Contact::read(&mut **tx, award.client).await?.into(),
            product: listing.id,
            lot_name: listing.description.full_name(Language::Fr),
            lot_reference: listing.description.reference.clone(),
            legal_mode: self.lot.sale.conditions.legal_mode,
            cost: self.context.lot.cost_at(award.price),
            deposit_credit: award.deposit_credit,
            is_paid: award.paid_by.is_some(),
            transfer_reference: transfer_reference(listing.id, award.client),
        };
        let award = awards::get(&mut **tx, listing.id, award.client).await?.id;
        append(tx, listing.seller, award, invoice).await
    }

    /// Cancels the award's invoice, if it has one in force.
    pub(super) async fn issue_credit_note(&mut self, client: ClientId, reason: String) -> Result<(), Error> {
        let award = awards::get(&mut *self.work.tx, self.lot.listing.id, client).await?.id;
        let last = of_award(&mut *self.work.tx, award).await?.pop();
        let Some((_, invoice)) = last.filter(|(_, last)| last.cancels.is_none()) else { return Ok(()) };
        let cancels = Cancellation { number: invoice.number.clone(), issued_at: invoice.issued_at, reason };
        let note = Invoice { cancels: Some(cancels), issued_at: self.work.now, ..invoice };
        append(&mut self.work.tx, self.lot.listing.seller, award, note).await
    }
}

/// The number is taken under the seller's lock and in the same transaction, so none is ever skipped.
async fn append(tx: &mut Transaction, seller: SellerId, award: i64, invoice: Invoice) -> Result<(), Error> {
    sellers::lock(tx, seller).await?;
    let series = sqlx::query_scalar("SELECT COALESCE(MAX(name), '') FROM invoice_series");
    let series: String = series.fetch_one(&mut **tx).await?;
    // A sequence orders all of a seller's invoices, and a number counts from the first of its series.
    let next = sqlx::query_as(
        "SELECT COALESCE(MAX(sequence), 0) + 1, \
         (SELECT MIN(sequence) FROM invoices WHERE seller_id = $1 AND series = $2) FROM invoices WHERE seller_id = $1",
    );
    let (sequence, first): (i64, Option<i64>) = next.bind(seller).bind(&series).fetch_one(&mut **tx).await?;
    let (letter, rank) =
        (if invoice.cancels.is_some() { 'A' } else { 'F' }, sequence - first.unwrap_or(sequence) + 1);
    let number = match series.as_str() {
        "" => format!("{letter}{}-{rank:06}", seller.0),
        series => format!("{letter}{}-{series}-{rank:06}", seller.0),
    };
    let insert = sqlx::query(
        "INSERT INTO invoices (award_id, seller_id, sequence, series, content) VALUES ($1, $2, $3, $4, $5)",
    );
    let insert = insert.bind(award).bind(seller).bind(sequence).bind(series);
    Ok(insert.bind(to_json(&Invoice { number, ..invoice })?).execute(&mut **tx).await.map(drop)?)
}

/// Names it by the time, which no series of a history that was lost can have had. Gives that name.
pub async fn start_series(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<String> {
    let name = now.to_utc().format("%y%m%d%H%M%S").to_string();
    let insert = sqlx::query("INSERT INTO invoice_series (name) VALUES ($1) ON CONFLICT DO NOTHING");
    insert.bind(&name).execute(&mut **tx).await.map(|_| name)
}

/// For a client whose papers no longer have to be kept. Their numbers and amounts stay.
pub async fn erase_buyer(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    let select = sqlx::query_as::<_, (i64, String)>(
        "SELECT i.id, i.content FROM awards a JOIN invoices i ON i.award_id = a.id WHERE a.client_id = $1",
    );
    for (id, content) in select.bind(client).fetch_all(&mut **tx).await? {
        let mut invoice: Invoice = from_json(&content)?;
        invoice.buyer =
            Buyer { name: format!("#{client}"), address: Vec::new(), siret: None, ..invoice.buyer };
        let update = sqlx::query("UPDATE invoices SET content = $2 WHERE id = $1");
        update.bind(id).bind(to_json(&invoice)?).execute(&mut **tx).await?;
    }
    Ok(())
}

/// With their ids, oldest first.
pub async fn of_award(
    database: impl Executor<'_, Database = Any>,
    award: i64,
) -> sqlx::Result<Vec<(i64, Invoice)>> {
    let query = sqlx::query_as::<_, (i64, String)>(
        "SELECT id, content FROM invoices WHERE award_id = $1 ORDER BY sequence",
    );
    let rows = query.bind(award).fetch_all(database).await?;
    rows.into_iter().map(|(id, content)| Ok((id, from_json(&content)?))).collect()
}

/// With its award's id and its issuer.
pub async fn find(database: &Database, id: i64) -> sqlx::Result<Option<(i64, SellerId, Invoice)>> {
    let query = sqlx::query_as::<_, (i64, i64, String)>(
        "SELECT award_id, seller_id, content FROM invoices WHERE id = $1",
    );
    let row = query.bind(id).fetch_optional(database.reader()).await?;
    row.map(|(award, seller, content)| Ok((award, SellerId(seller), from_json(&content)?))).transpose()
}
