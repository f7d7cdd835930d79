//! Journals, archives and reports: a seller's, and the marketplace's.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Euros;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::duty::SeeSales;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Account, Admin, SellerStaff};
use crate::payments::Payments;
use crate::payments::books::Period;
use crate::payments::books::report::DayReport;
use crate::payments::books::trend::{SalesPoint, Step};
use crate::payments::invoicing::table::{InvoiceEntry, InvoiceFilter, InvoiceRow, Issuer};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Download, Paged, Path, Query, Reply};
use crate::platform::spreadsheet::{self, Cell, Words, XLSX};

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum TableFormat {
    #[default]
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    #[param(inline)]
    format: Option<TableFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct InvoiceQuery {
    issuer: Option<Issuer>,
    /// Only those with a greater id. Ids follow the order of issue, so a program that sends invoices on keeps its last.
    after_id: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct SellerQuery {
    /// Only what is about this seller's lots.
    seller_id: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StepQuery {
    #[param(inline)]
    step: Option<Step>,
}

/// Its files are at `/api/v2/invoices/{id}`.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListedInvoice {
    #[serde(flatten)]
    entry: InvoiceEntry,
    seller_id: SellerId,
    seller_name: String,
    basket_id: i64,
    buyer_name: String,
    lots: usize,
    /// Those of a credit note are positive too.
    vat: Euros,
    total: Euros,
    is_factur_x: bool,
}

impl From<InvoiceRow> for ListedInvoice {
    fn from(row: InvoiceRow) -> Self {
        let (entry, invoice) = (row.entry(), row.invoice);
        Self {
            entry,
            seller_id: row.seller,
            basket_id: row.basket,
            lots: invoice.lines.chunk_by(|one, next| one.product == next.product).count(),
            vat: Euros(invoice.vat()),
            total: Euros(invoice.total()),
            is_factur_x: invoice.is_factur_x,
            seller_name: invoice.seller_name,
            buyer_name: invoice.buyer.name,
        }
    }
}

impl InvoiceQuery {
    fn filter(
        self,
        payments: &Payments,
        seller: Option<SellerId>,
        period: Period,
    ) -> Result<InvoiceFilter, Error> {
        Ok(InvoiceFilter {
            after: self.after_id,
            ..period.invoices(seller, self.issuer, payments.time_zone)?
        })
    }
}

impl Payments {
    fn count_archive(&self, account: &Account) -> Result<(), Error> {
        self.archive_requests.check(&account.id)
    }

    async fn table_file(
        &self,
        name: &str,
        format: FormatQuery,
        rows: Vec<Vec<Cell>>,
    ) -> Result<Download, Error> {
        let (name, zone) = (name.to_owned(), self.time_zone);
        let write = move || match format.format.unwrap_or_default() {
            TableFormat::Csv => spreadsheet::download(&format!("{name}.csv"), zone, rows),
            TableFormat::Xlsx => Ok(Download {
                name: format!("{name}.xlsx"),
                media_type: XLSX,
                content: spreadsheet::workbook(zone, rows)?.into(),
            }),
        };
        self.workers.run(write).await?
    }
}

/// The invoices and credit notes of the seller's lots and of the marketplace's fees on them, oldest first.
#[utoipa::path(get, path = "/api/seller/invoices", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(Period, InvoiceQuery, Paging), responses((status = OK, body = Reply<Page<ListedInvoice>>)))]
pub async fn list_invoices(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(period): Query<Period>,
    Query(query): Query<InvoiceQuery>,
    Paged(paging): Paged,
) -> ApiResult<Page<ListedInvoice>> {
    let filter = query.filter(&payments, Some(staff.seller), period)?;
    Ok(filter.page(&payments.database, paging).await?.map(ListedInvoice::from).into())
}

/// The same for all sellers.
#[utoipa::path(get, path = "/api/admin/invoices", tag = "payments", security(("bearer" = [])),
    params(Period, InvoiceQuery, SellerQuery, Paging), responses((status = OK, body = Reply<Page<ListedInvoice>>)))]
pub async fn list_all_invoices(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(period): Query<Period>,
    Query(query): Query<InvoiceQuery>,
    Query(SellerQuery { seller_id }): Query<SellerQuery>,
    Paged(paging): Paged,
) -> ApiResult<Page<ListedInvoice>> {
    let filter = query.filter(&payments, seller_id.map(SellerId), period)?;
    Ok(filter.page(&payments.database, paging).await?.map(ListedInvoice::from).into())
}

/// Their files, 50,000 at most.
#[utoipa::path(get, path = "/api/seller/invoices.zip", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(Period, InvoiceQuery), responses((status = OK, content_type = "application/zip")))]
pub async fn download_invoices(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(period): Query<Period>,
    Query(query): Query<InvoiceQuery>,
) -> Result<Download, Error> {
    payments.count_archive(&staff.account)?;
    let filter = query.filter(&payments, Some(staff.seller), period)?;
    payments.invoice_archive(filter).await
}

/// The same for all sellers.
#[utoipa::path(get, path = "/api/admin/invoices.zip", tag = "payments", security(("bearer" = [])),
    params(Period, InvoiceQuery, SellerQuery), responses((status = OK, content_type = "application/zip")))]
pub async fn download_all_invoices(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Query(period): Query<Period>,
    Query(query): Query<InvoiceQuery>,
    Query(SellerQuery { seller_id }): Query<SellerQuery>,
) -> Result<Download, Error> {
    payments.count_archive(&admin)?;
    let filter = query.filter(&payments, seller_id.map(SellerId), period)?;
    payments.invoice_archive(filter).await
}

/// The seller's invoices, credit notes and receipts, as CSV for a French Excel or as XLSX.
#[utoipa::path(get, path = "/api/seller/journal", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(Period, FormatQuery, CultureQuery), responses((status = OK, content((String = "text/csv"),
        (Vec<u8> = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub async fn download_journal(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Query(period): Query<Period>,
    Query(format): Query<FormatQuery>,
) -> Result<Download, Error> {
    payments.count_archive(&staff.account)?;
    let rows = payments
        .journal(period.invoices(Some(staff.seller), None, payments.time_zone)?, Words(language))
        .await?;
    payments.table_file("journal", format, rows).await
}

/// The marketplace's own invoices and credit notes, in the same form. Sellers' statements say what it has received.
#[utoipa::path(get, path = "/api/admin/journal", tag = "payments", security(("bearer" = [])),
    params(Period, SellerQuery, FormatQuery, CultureQuery), responses((status = OK, content((String = "text/csv"),
        (Vec<u8> = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub async fn download_fee_journal(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Culture(language): Culture,
    Query(period): Query<Period>,
    Query(SellerQuery { seller_id }): Query<SellerQuery>,
    Query(format): Query<FormatQuery>,
) -> Result<Download, Error> {
    payments.count_archive(&admin)?;
    let filter = period.invoices(seller_id.map(SellerId), Some(Issuer::Marketplace), payments.time_zone)?;
    payments.table_file("journal-des-frais", format, payments.journal(filter, Words(language)).await?).await
}

/// For each lot that the seller has invoiced, what a public body needs for its *titre de recette*.
#[utoipa::path(get, path = "/api/seller/revenue-orders", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(Period, FormatQuery, CultureQuery), responses((status = OK, content((String = "text/csv"),
        (Vec<u8> = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub async fn download_revenue_orders(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Query(period): Query<Period>,
    Query(format): Query<FormatQuery>,
) -> Result<Download, Error> {
    payments.count_archive(&staff.account)?;
    let filter = period.invoices(Some(staff.seller), Some(Issuer::Seller), payments.time_zone)?;
    payments
        .table_file("titres-de-recette", format, payments.revenue_orders(filter, Words(language)).await?)
        .await
}

/// How the seller's lots have fared in a day, so far.
#[utoipa::path(get, path = "/api/seller/sale-days/{saleDayId}/report", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("saleDayId" = i64, Path), CultureQuery), responses((status = OK, body = Reply<DayReport>)))]
pub async fn read_day_report(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Path(day): Path<i64>,
) -> ApiResult<DayReport> {
    payments.accounts.count_write(&staff.account)?;
    Ok(payments.day_report(staff.seller, day, language).await?.into())
}

/// The same as a PDF.
#[utoipa::path(get, path = "/api/seller/sale-days/{saleDayId}/report.pdf", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("saleDayId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/pdf")))]
pub async fn download_day_report(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Path(day): Path<i64>,
) -> Result<Download, Error> {
    payments.accounts.count_write(&staff.account)?;
    let report = payments.day_report(staff.seller, day, language).await?;
    Ok(payments.print_day_report(staff.seller, report, language).await?.into())
}

/// All of a day's papers: its report, its journal, its invoices and credit notes, each lot's minutes and each paid vehicle's
/// transfer declaration. A public body's also has what its *titres de recette* need.
#[utoipa::path(get, path = "/api/seller/sale-days/{saleDayId}/papers.zip", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(("saleDayId" = i64, Path), CultureQuery), responses((status = OK, content_type = "application/zip")))]
pub async fn download_day_papers(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Path(day): Path<i64>,
) -> Result<Download, Error> {
    payments.count_archive(&staff.account)?;
    payments.day_archive(staff.seller, day, language).await
}

/// The seller's sales by day, week or month, oldest first.
#[utoipa::path(get, path = "/api/seller/sales-over-time", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(StepQuery), responses((status = OK, body = Reply<Vec<SalesPoint>>)))]
pub async fn own_sales_over_time(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(StepQuery { step }): Query<StepQuery>,
) -> ApiResult<Vec<SalesPoint>> {
    Ok(payments.sales_over_time(Some(staff.seller), step.unwrap_or_default()).await?.into())
}

/// The same for all sellers.
#[utoipa::path(get, path = "/api/admin/sales-over-time", tag = "payments", security(("bearer" = [])),
    params(StepQuery), responses((status = OK, body = Reply<Vec<SalesPoint>>)))]
pub async fn all_sales_over_time(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Query(StepQuery { step }): Query<StepQuery>,
) -> ApiResult<Vec<SalesPoint>> {
    Ok(payments.sales_over_time(None, step.unwrap_or_default()).await?.into())
}
