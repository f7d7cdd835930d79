//! Many papers in one ZIP file, each drawn as its turn comes.

use std::sync::Arc;

use encan_rules::ProductId;
use futures_util::{StreamExt, stream};

use super::Period;
use crate::accounts::sellers::{self, SellerId, SellerKind};
use crate::payments::Payments;
use crate::payments::invoicing::table::{self as invoices, InvoiceFilter, Issuer};
use crate::payments::printing::Pdf;
use crate::payments::tables::awards;
use crate::platform::archive::{self, File};
use crate::platform::error::Error;
use crate::platform::http::Download;
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Words};

enum Paper {
    Ready(File),
    Invoice(i64),
    /// Its minutes and, for a vehicle that is paid, its transfer declaration.
    OfLot(ProductId),
}

fn in_folder(folder: &str, Pdf { name, content }: Pdf) -> File {
    File { path: format!("{folder}{name}.pdf"), content }
}

impl Payments {
    async fn files_of(&self, paper: Paper, language: Language) -> Result<Vec<File>, Error> {
        Ok(match paper {
            Paper::Ready(file) => vec![file],
            Paper::Invoice(id) => {
                let invoice = invoices::find(self.database.reader(), id)
                    .await?
                    .ok_or(sqlx::Error::RowNotFound)?
                    .invoice;
                let folder =
                    if invoice.marketplace_issuer.is_some() { "factures-de-frais/" } else { "factures/" };
                vec![in_folder(folder, self.print_invoice(invoice).await?)]
            }
            Paper::OfLot(product) => {
                let (lot, mut files) = (self.catalogue.any_lot(product).await?, Vec::new());
                if lot.sale.state.outcome.is_some() {
                    files.push(in_folder("proces-verbaux/", self.print_minutes(&lot, language).await?));
                }
                let last = awards::of_lot(self.database.reader(), product).await?.pop();
                if let Some(row) =
                    last.filter(|row| row.award.status.is_paid_for() && lot.listing.is_vehicle())
                {
                    files.push(in_folder("cessions/", self.print_transfer_declaration(&lot, &row).await?));
                }
                files
            }
        })
    }

    fn archive(self: Arc<Self>, name: &str, papers: Vec<Paper>, language: Language) -> Download {
        let made_at = self.clock.now().to_utc().with_timezone(&self.time_zone).naive_local();
        let files = stream::iter(papers).then(move |paper| {
            let payments = self.clone();
            async move { payments.files_of(paper, language).await }
        });
        archive::stream(name, made_at, files)
    }

    pub(in crate::payments) async fn invoice_archive(
        self: Arc<Self>,
        filter: InvoiceFilter,
    ) -> Result<Download, Error> {
        let papers = self.invoice_ids(filter).await?.into_iter().map(Paper::Invoice).collect();
        Ok(self.archive("factures.zip", papers, Language::Fr))
    }

    pub(in crate::payments) async fn day_archive(
        self: Arc<Self>,
        seller: SellerId,
        day: i64,
        language: Language,
    ) -> Result<Download, Error> {
        let ((_, lots), zone, words) =
            (self.day_of_seller(seller, day).await?, self.time_zone, Words(language));
        let filter = Period::of_day(day).invoices(Some(seller), None, zone)?;
        let report =
            self.print_day_report(seller, self.day_report(seller, day, language).await?, language).await?;
        let mut papers = vec![Paper::Ready(in_folder("", report))];
        let mut tables = vec![("journal", self.journal(filter, words).await?)];
        if sellers::get(self.database.reader(), seller).await?.kind == SellerKind::Authority {
            let own = InvoiceFilter { issuer: Some(Issuer::Seller), ..filter };
            tables.push(("titres-de-recette", self.revenue_orders(own, words).await?));
        }
        for (name, rows) in tables {
            let content = self.workers.run(move || spreadsheet::workbook(zone, rows)).await??;
            papers.push(Paper::Ready(File { path: format!("{name}.xlsx"), content }));
        }
        papers.extend(self.invoice_ids(filter).await?.into_iter().map(Paper::Invoice));
        papers.extend(lots.into_iter().map(Paper::OfLot));
        Ok(self.archive(&format!("vente-{day}.zip"), papers, language))
    }
}
