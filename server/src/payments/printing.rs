//! Gathers what each paper says, and has it drawn on a worker thread. Its callers have checked who may read it.

use encan_engine::Book;
use encan_rules::Outcome;
use encan_settlement::{AwardOrigin, AwardStatus};
use encan_store::{StoreKind, store_row};

use super::Payments;
use super::baskets::Contents;
use super::books::report::DayReport;
use super::collection::handover::papers_due;
use super::invoicing::VehicleIdentity;
use super::invoicing::invoice::Invoice;
use super::invoicing::table::{self as invoices, Issuer};
use super::papers::{self, Heading, Look, Minutes, ReleaseNote, ReleasedLot, TransferDeclaration, Turn};
use super::tables::awards::{self, AwardRow};
use crate::accounts::sellers::{self, SellerId};
use crate::catalogue::Lot;
use crate::platform::brand::{BrandPicture, Colour};
use crate::platform::error::{Error, conflict};
use crate::platform::http::Download;
use crate::platform::language::Language;

pub struct Pdf {
    /// Without its ending.
    pub name: String,
    pub content: Vec<u8>,
}

impl From<Pdf> for Download {
    fn from(Pdf { name, content }: Pdf) -> Self {
        Self { name: format!("{name}.pdf"), media_type: "application/pdf", content: content.into() }
    }
}

impl Payments {
    async fn draw(
        &self,
        name: String,
        (logo, colour): (Option<BrandPicture>, Option<Colour>),
        draw: impl FnOnce(Look) -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<Pdf, Error> {
        let logo = match logo {
            Some(logo) => logo.read(&self.files).await?.map(Vec::from),
            None => None,
        };
        Ok(Pdf {
            name,
            content: self.workers.run(move || draw(Look { colour, logo })).await?.map_err(Error::internal)?,
        })
    }

    /// Under the brand and the seller's details as they are now.
    async fn draw_today(
        &self,
        name: String,
        (seller, language): (SellerId, Language),
        draw: impl FnOnce(Heading, Look) -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<Pdf, Error> {
        let (seller, brand) =
            (sellers::get(self.database.reader(), seller).await?, self.branding.read().await?);
        let heading = Heading {
            marketplace: brand.name,
            is_fictional: store_row::kind(self.database.reader()).await? != StoreKind::Real,
            time_zone: self.time_zone,
            language,
            drawn_up_at: self.clock.now(),
            seller_name: seller.name,
            seller: seller.business,
        };
        self.draw(name, (brand.logo_url, brand.colour), move |look| draw(heading, look)).await
    }

    pub(super) async fn print_invoice(&self, invoice: Invoice) -> Result<Pdf, Error> {
        let look = (invoice.logo.clone(), invoice.colour);
        self.draw(invoice.number.clone(), look, move |look| papers::invoice(&invoice, look)).await
    }

    pub(super) async fn print_release_note(
        &self,
        contents: &Contents,
        language: Language,
    ) -> Result<Pdf, Error> {
        let (basket, mut connection) = (contents.basket, self.database.reader().acquire().await?);
        let code = awards::pick_up_code(&mut connection, basket.id)
            .await?
            .ok_or_else(|| conflict("this lot is not paid for"))?;
        let mut in_force = Vec::new();
        for (row, _) in contents.lots.iter().filter(|(row, _)| row.award.status.is_paid_for()) {
            in_force.extend(invoices::in_force(&mut connection, row.id).await?);
        }
        let mut entries = invoices::of_basket(&mut connection, basket.id).await?;
        entries.retain(|entry| in_force.contains(&entry.id));
        entries.sort_by_key(|entry| entry.issuer != Issuer::Seller);
        let stops = self.stops(&mut connection, contents).await?;
        drop(connection);
        let released = |(row, lot): &(AwardRow, Lot)| {
            let description = &lot.listing.description;
            let lot = ReleasedLot {
                name: description.full_name(language),
                reference: description.reference.clone(),
                plate: description.particulars.vehicle_details.plate.clone(),
                is_collected: row.award.status != AwardStatus::Paid,
            };
            (row.product, lot)
        };
        let (lots, buyer_name) = (
            contents.lots.iter().map(released).collect(),
            self.accounts.contact(basket.client_id).await?.printed_name(),
        );
        let invoice_numbers = entries.into_iter().map(|entry| entry.number).collect();
        // After the sign, the code reaches no server's log.
        let link = format!("{}/espace-vendeur/retraits#code={code}", self.public_url);
        let draw = |heading, look| {
            papers::release_note(
                &ReleaseNote { heading, code, link, buyer_name, invoice_numbers, stops, lots },
                look,
            )
        };
        self.draw_today(format!("bon-de-retrait-{}", basket.id), (basket.seller_id, language), draw).await
    }

    pub(super) async fn print_transfer_declaration(&self, lot: &Lot, row: &AwardRow) -> Result<Pdf, Error> {
        let (listing, product) = (&lot.listing, row.product);
        let vehicle =
            VehicleIdentity::of(listing).filter(|_| listing.is_vehicle() && row.award.status.is_paid_for());
        let mut vehicle =
            vehicle.ok_or_else(|| conflict("only a vehicle that is paid for has a transfer declaration"))?;
        let handover =
            super::collection::table::handover(&mut *self.database.reader().acquire().await?, row.id).await?;
        let record = handover.as_ref().map(|handover| handover.record.clone()).unwrap_or_default();
        vehicle.mileage = record.mileage.or(vehicle.mileage);
        let papers = papers_due(listing, lot.sale.state.end_date.0)
            .into_iter()
            .map(|paper| (paper, record.papers.contains(&paper)))
            .collect();
        let handover = handover.and_then(|handover| Some((handover.date.0, handover.declare_by?.0)));
        let (lot_name, buyer) =
            (listing.description.name.clone(), self.accounts.contact(row.award.client).await?.into());
        let draw = move |heading, look| {
            papers::transfer_declaration(
                &TransferDeclaration { heading, product, lot_name, vehicle, buyer, handover, papers },
                look,
            )
        };
        self.draw_today(format!("declaration-de-cession-{product}"), (listing.seller, Language::Fr), draw)
            .await
    }

    pub(super) async fn print_day_report(
        &self,
        seller: SellerId,
        report: DayReport,
        language: Language,
    ) -> Result<Pdf, Error> {
        let name = format!("bilan-{}", report.sale_day.id);
        self.draw_today(name, (seller, language), move |heading, look| {
            papers::day_report(&heading, &report, look)
        })
        .await
    }

    pub(super) async fn print_minutes(&self, lot: &Lot, language: Language) -> Result<Pdf, Error> {
        let (product, state, description) = (lot.listing.id, lot.sale.state, &lot.listing.description);
        let outcome = state.outcome.ok_or_else(|| conflict("the sale is not over"))?;
        let record = |book: &Book| {
            (
                book.sale().terms().clone(),
                book.history().to_vec(),
                book.withdrawal_reason().map(str::to_owned),
                book.withdrawn_at(),
            )
        };
        let (terms, history, withdrawal_reason, withdrawn_at) = self.catalogue.read(lot, record).await?;
        let winner = match state.leader_alias.zip(lot.sale.leader).filter(|_| outcome != Outcome::Withdrawn) {
            Some((alias, client)) => Some((alias, self.accounts.contact(client).await?.printed_name())),
            None => None,
        };
        let mut turns = Vec::new();
        for award in awards::of_lot(self.database.reader(), product).await?.into_iter().map(|row| row.award) {
            turns.push(Turn {
                alias: self.catalogue.read(lot, |book| book.sale().alias_of(award.client)).await?,
                name: self.accounts.contact(award.client).await?.printed_name(),
                price: award.price,
                status: award.status,
                is_after_sale: award.origin == AwardOrigin::AfterSale,
            });
        }
        let (lot_name, lot_reference) = (description.full_name(Language::Fr), description.reference.clone());
        let fingerprint = self.records.fingerprint(product).await?;
        let (ended_at, price) = (withdrawn_at.unwrap_or(state.end_date.0), state.current_price.0);
        let draw = move |heading, look| {
            let minutes = Minutes {
                heading,
                product,
                lot_name,
                lot_reference,
                terms,
                ended_at,
                outcome,
                price,
                withdrawal_reason,
                fingerprint,
                winner,
                turns,
                history,
            };
            papers::minutes(&minutes, look)
        };
        self.draw_today(format!("proces-verbal-{product}"), (lot.listing.seller, language), draw).await
    }
}
