//! Downloading invoices, release notes, transfer declarations and minutes.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;

use crate::accounts::duty::{HandOver, SeeSales};
use crate::accounts::{Caller, SellerStaff};
use crate::catalogue::product_not_found;
use crate::payments::Payments;
use crate::payments::invoicing::invoice::Invoice;
use crate::payments::invoicing::table as invoices;
use crate::payments::tables::{awards, baskets};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{Culture, CultureQuery, Download, Path};

impl Payments {
    async fn invoice_for(
        &self,
        caller: Result<Caller, Error>,
        staff: Result<SellerStaff<SeeSales>, Error>,
        id: i64,
    ) -> Result<Invoice, Error> {
        let (account, own_seller) = match staff {
            Ok(staff) => (staff.account.clone(), Some(staff.seller)),
            Err(_) => (caller?.account, None),
        };
        let not_found = || ErrorCode::NotFound.because("there is no such invoice");
        let row = invoices::find(self.database.reader(), id).await?.ok_or_else(not_found)?;
        let oversees = account.is_admin() || own_seller == Some(row.seller);
        if !oversees && baskets::get(self.database.reader(), row.basket).await?.client_id != account.id {
            return Err(not_found());
        }
        self.accounts.count_write(&account)?;
        Ok(row.invoice)
    }
}

/// An invoice or a credit note as Factur-X, for its buyer, the managers and finance staff of its lots' seller, and the
/// administrators. To anyone else it does not exist.
#[utoipa::path(get, path = "/api/v2/invoices/{invoiceId}", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("invoiceId" = i64, Path)), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_invoice(
    State(payments): State<Arc<Payments>>,
    caller: Result<Caller, Error>,
    staff: Result<SellerStaff<SeeSales>, Error>,
    Path(id): Path<i64>,
) -> Result<Download, Error> {
    Ok(payments.print_invoice(payments.invoice_for(caller, staff, id).await?).await?.into())
}

/// The XML that it embeds. One that release 0.1.0 issued has none.
#[utoipa::path(get, path = "/api/v2/invoices/{invoiceId}/factur-x.xml", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("invoiceId" = i64, Path)), responses((status = OK, content_type = "application/xml")))]
pub async fn download_invoice_xml(
    State(payments): State<Arc<Payments>>,
    caller: Result<Caller, Error>,
    staff: Result<SellerStaff<SeeSales>, Error>,
    Path(id): Path<i64>,
) -> Result<Download, Error> {
    let invoice = payments.invoice_for(caller, staff, id).await?;
    let xml = invoice.factur_x().ok_or_else(|| conflict("this invoice was issued as a plain PDF"))?;
    Ok(Download {
        name: format!("{}.xml", invoice.number),
        media_type: "application/xml",
        content: xml.into(),
    })
}

/// What the caller shows to collect the lots of a basket that he has paid for.
#[utoipa::path(get, path = "/api/v2/payment/baskets/{basketId}/release-note", tag = "payments", security(("bearer" = [])),
    params(("basketId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_basket_release_note(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Culture(language): Culture,
    Path(basket): Path<i64>,
) -> Result<Download, Error> {
    payments.accounts.count_write(&account)?;
    Ok(payments.print_release_note(&payments.own_basket(account.id, basket).await?, language).await?.into())
}

/// The same, by one of its lots.
#[utoipa::path(get, path = "/api/v2/payment/products/{productId}/release-note", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_release_note(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    payments.accounts.count_write(&account)?;
    let row = payments.own_award(&account, product).await?;
    if !row.award.status.is_paid_for() {
        return Err(conflict("this lot is not paid for"));
    }
    Ok(payments
        .print_release_note(&payments.own_basket(account.id, row.basket).await?, language)
        .await?
        .into())
}

/// The declaration of a paid vehicle's transfer, filled in, with the papers that are due. It is for its buyer, and for
/// those of its seller's staff who see its sales or hand its lots over.
#[utoipa::path(get, path = "/api/v2/payment/products/{productId}/transfer-declaration", tag = "payments",
    security(("bearer" = []), ("key" = ["sales"]), ("key" = ["pick_ups"])),
    params(("productId" = i64, Path)), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_transfer_declaration(
    State(payments): State<Arc<Payments>>,
    caller: Result<Caller, Error>,
    in_finance: Result<SellerStaff<SeeSales>, Error>,
    at_yard: Result<SellerStaff<HandOver>, Error>,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    let (account, own_seller) = match (in_finance, at_yard) {
        (Ok(staff), _) => (staff.account.clone(), Some(staff.seller)),
        (_, Ok(staff)) => (staff.account.clone(), Some(staff.seller)),
        _ => (caller?.account, None),
    };
    payments.accounts.count_write(&account)?;
    let (lot, last) = (
        payments.catalogue.any_lot(product).await?,
        awards::of_lot(payments.database.reader(), product).await?.pop(),
    );
    let row = last.filter(|row| row.award.client == account.id || own_seller == Some(lot.listing.seller));
    Ok(payments.print_transfer_declaration(&lot, &row.ok_or_else(product_not_found)?).await?.into())
}

/// The minutes of a finished sale: its terms, its result and its public history.
#[utoipa::path(get, path = "/api/seller/products/{productId}/minutes", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("productId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_minutes(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    let lot = payments.catalogue.own_lot(&staff, product).await?;
    payments.accounts.count_write(&staff.account)?;
    Ok(payments.print_minutes(&lot, language).await?.into())
}
