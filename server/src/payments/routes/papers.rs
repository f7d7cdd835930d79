//! Downloading invoices, release notes and minutes.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_rules::{Outcome, ProductId};
use encan_settlement::AwardOrigin;
use encan_store::{StoreKind, store_row};

use crate::accounts::duty::SeeSales;
use crate::accounts::{Caller, SellerStaff, sellers};
use crate::payments::papers::{self, Look, Minutes, ReleaseNote, Turn};
use crate::payments::tables::awards;
use crate::payments::{Payments, invoices};
use crate::platform::brand::{BrandPicture, Colour};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{Culture, CultureQuery, Download, Path};
use crate::platform::language::Language;

impl Payments {
    async fn pdf(
        &self,
        name: String,
        (logo, colour): (Option<BrandPicture>, Option<Colour>),
        draw: impl FnOnce(Look) -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<Download, Error> {
        let logo = match logo {
            Some(logo) => logo.read(&self.files).await?.map(Vec::from),
            None => None,
        };
        let content =
            self.workers.run(move || draw(Look { colour, logo })).await?.map_err(Error::internal)?.into();
        Ok(Download { name: format!("{name}.pdf"), media_type: "application/pdf", content })
    }

    async fn is_fictional(&self) -> sqlx::Result<bool> {
        Ok(store_row::kind(self.database.reader()).await? != StoreKind::Real)
    }
}

/// An invoice or a credit note, for its buyer, its seller's managers and finance staff, and the administrators. To
/// anyone else it does not exist.
#[utoipa::path(get, path = "/api/v2/invoices/{invoiceId}", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("invoiceId" = i64, Path)), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_invoice(
    State(payments): State<Arc<Payments>>,
    caller: Result<Caller, Error>,
    staff: Result<SellerStaff<SeeSales>, Error>,
    Path(id): Path<i64>,
) -> Result<Download, Error> {
    let (account, own_seller) = match staff {
        Ok(staff) => (staff.account.clone(), Some(staff.seller)),
        Err(_) => (caller?.account, None),
    };
    let not_found = || ErrorCode::NotFound.because("there is no such invoice");
    let (award, seller, invoice) = invoices::find(&payments.database, id).await?.ok_or_else(not_found)?;
    let oversees = account.is_admin() || own_seller == Some(seller);
    if !oversees && awards::by_id(&payments.database, award).await?.award.client != account.id {
        return Err(not_found());
    }
    payments.accounts.count_write(&account)?;
    let look = (invoice.logo.clone(), invoice.colour);
    payments.pdf(invoice.number.clone(), look, move |look| papers::invoice(&invoice, look)).await
}

/// What the caller shows to collect a lot that he has paid for.
#[utoipa::path(get, path = "/api/v2/payment/products/{productId}/release-note", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_release_note(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    payments.accounts.count_write(&account)?;
    let award = payments.own_award(&account, product).await?;
    let invoice = invoices::of_award(payments.database.reader(), award.id).await?.pop();
    let (code, (_, invoice)) =
        award.pick_up_code().zip(invoice).ok_or_else(|| conflict("this lot is not paid for"))?;
    let listing = payments.catalogue.any_lot(product).await?.listing;
    let seller = sellers::get(payments.database.reader(), listing.seller).await?;
    let brand = payments.branding.read().await?;
    let note = ReleaseNote {
        marketplace: brand.name,
        is_fictional: invoice.is_fictional,
        time_zone: payments.time_zone,
        language,
        issued_at: payments.clock.now(),
        code,
        invoice_number: invoice.number,
        product,
        lot_name: invoice.lot_name,
        lot_reference: invoice.lot_reference,
        buyer_name: invoice.buyer.name,
        seller_name: seller.name,
        seller: seller.business,
        place: listing.description.place(),
        pick_up_details: listing.pick_up_details(),
    };
    payments
        .pdf(format!("bon-de-retrait-{product}"), (brand.logo_url, brand.colour), move |look| {
            papers::release_note(&note, look)
        })
        .await
}

/// The record of a finished sale: its terms, its result and its public history.
#[utoipa::path(get, path = "/api/seller/products/{productId}/minutes", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_minutes(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    let catalogue = &payments.catalogue;
    let lot = catalogue.own_lot(&staff, product).await?;
    payments.accounts.count_write(&staff.account)?;
    let (state, description) = (lot.sale.state, &lot.listing.description);
    let outcome = state.outcome.ok_or_else(|| conflict("the sale is not over"))?;
    let record = |book: &Book| {
        (
            book.sale().terms().clone(),
            book.history().to_vec(),
            book.withdrawal_reason().map(str::to_owned),
            book.withdrawn_at(),
        )
    };
    let (terms, history, withdrawal_reason, withdrawn_at) = catalogue.read(&lot, record).await?;
    let winner = match state.leader_alias.zip(lot.sale.leader).filter(|_| outcome != Outcome::Withdrawn) {
        Some((alias, client)) => Some((alias, payments.accounts.contact(client).await?.printed_name())),
        None => None,
    };
    let mut turns = Vec::new();
    for award in awards::of_lot(payments.database.reader(), product).await?.into_iter().map(|row| row.award) {
        turns.push(Turn {
            alias: catalogue.read(&lot, |book| book.sale().alias_of(award.client)).await?,
            name: payments.accounts.contact(award.client).await?.printed_name(),
            price: award.price,
            status: award.status,
            is_after_sale: award.origin == AwardOrigin::AfterSale,
        });
    }
    let seller = sellers::get(payments.database.reader(), staff.seller).await?;
    let brand = payments.branding.read().await?;
    let minutes = Minutes {
        marketplace: brand.name,
        is_fictional: payments.is_fictional().await?,
        time_zone: payments.time_zone,
        language,
        drawn_up_at: payments.clock.now(),
        seller_name: seller.name,
        seller: seller.business,
        product,
        lot_name: description.full_name(Language::Fr),
        lot_reference: description.reference.clone(),
        terms,
        ended_at: withdrawn_at.unwrap_or(state.end_date.0),
        outcome,
        price: state.current_price.0,
        withdrawal_reason,
        winner,
        turns,
        history,
    };
    payments
        .pdf(format!("proces-verbal-{product}"), (brand.logo_url, brand.colour), move |look| {
            papers::minutes(&minutes, look)
        })
        .await
}
