//! Downloading invoices, release notes and minutes.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Outcome, ProductId};

use super::buyer::shown_code;
use crate::accounts::{Caller, SellerStaff, sellers};
use crate::engine::Book;
use crate::payments::papers::{self, Minutes, ReleaseNote};
use crate::payments::{Payments, awards, invoices};
use crate::platform::http::{ApiError, Culture, CultureQuery, Download, ErrorCode, Path, conflict};
use crate::platform::store::{self, StoreKind};

impl Payments {
    async fn pdf(
        &self,
        name: String,
        draw: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<Download, ApiError> {
        let content = self.workers.run(draw).await?.map_err(ApiError::internal)?.into();
        Ok(Download { name: format!("{name}.pdf"), media_type: "application/pdf", content })
    }

    async fn is_fictional(&self) -> sqlx::Result<bool> {
        Ok(store::kind(self.database.reader()).await? != StoreKind::Real)
    }
}

/// An invoice or a credit note, for its buyer, its seller and the administrators. To anyone else it does not exist.
#[utoipa::path(get, path = "/api/v2/invoices/{invoiceId}", tag = "payments", security(("bearer" = [])),
    params(("invoiceId" = i64, Path)), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_invoice(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(id): Path<i64>,
) -> Result<Download, ApiError> {
    let not_found = || ErrorCode::NotFound.because("there is no such invoice");
    let (award, seller, invoice) = invoices::find(&payments.database, id).await?.ok_or_else(not_found)?;
    if !account.oversees(seller)
        && awards::table::by_id(&payments.database, award).await?.client != account.id
    {
        return Err(not_found());
    }
    payments.catalogue.accounts.count_write(&account)?;
    payments.pdf(invoice.number.clone(), move || papers::invoice(&invoice)).await
}

/// What the caller shows to collect a lot that he has paid for.
#[utoipa::path(get, path = "/api/v2/payment/products/{productId}/release-note", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_release_note(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, ApiError> {
    payments.catalogue.accounts.count_write(&account)?;
    let award = payments.own_award(&account, product).await?;
    let invoice = invoices::of_award(payments.database.reader(), &award).await?.pop();
    let (code, (_, invoice)) =
        shown_code(&award).zip(invoice).ok_or_else(|| conflict("this lot is not paid for"))?;
    let listing = payments.catalogue.any_lot(product).await?.listing;
    let seller = sellers::get(payments.database.reader(), listing.seller).await?;
    let note = ReleaseNote {
        marketplace: payments.site_name.clone(),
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
        pick_up_details: listing.description.particulars.pick_up_details.clone(),
    };
    payments.pdf(format!("bon-de-retrait-{product}"), move || papers::release_note(&note)).await
}

/// The record of a finished sale: its terms, its result and its public history.
#[utoipa::path(get, path = "/api/seller/products/{productId}/minutes", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_minutes(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, ApiError> {
    let catalogue = &payments.catalogue;
    let lot = catalogue.own_lot(&staff, product).await?;
    catalogue.accounts.count_write(&staff.account)?;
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
        Some((alias, client)) => Some((alias, catalogue.accounts.contact(client).await?.name())),
        None => None,
    };
    let seller = sellers::get(payments.database.reader(), staff.seller).await?;
    let minutes = Minutes {
        marketplace: payments.site_name.clone(),
        is_fictional: payments.is_fictional().await?,
        time_zone: payments.time_zone,
        language,
        drawn_up_at: payments.clock.now(),
        seller_name: seller.name,
        seller: seller.business,
        product,
        lot_name: description.name.clone(),
        lot_reference: description.reference.clone(),
        terms,
        ended_at: withdrawn_at.unwrap_or(state.end_date.0),
        outcome,
        price: state.current_price.0,
        withdrawal_reason,
        winner,
        history,
    };
    payments.pdf(format!("proces-verbal-{product}"), move || papers::minutes(&minutes)).await
}
