//! A seller's finished sales, as a spreadsheet.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_store::Paging;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Selling;
use crate::accounts::SellerStaff;
use crate::accounts::duty::SeeSales;
use crate::catalogue::Lot;
use crate::catalogue::inventory::{Filter, Stage};
use crate::platform::error::Error;
use crate::platform::http::{Culture, CultureQuery, Download, Query};
use crate::platform::spreadsheet::{self, Cell, Words};

const MAX_ROWS: u32 = 50_000;
const HEADINGS: [&str; 15] = [
    "lot",
    "reference",
    "name",
    "end",
    "outcome",
    "start_price",
    "bids",
    "price",
    "lot_vat",
    "fee",
    "total",
    "follow_up",
    "buyer",
    "email",
    "phone",
];

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ResultsFilter {
    sale_day_id: Option<i64>,
}

impl Selling {
    async fn result(&self, lot: &Lot, words: Words) -> Result<Vec<Cell>, Error> {
        let (state, description) = (&lot.sale.state, &lot.listing.description);
        let opening_price = self.catalogue.read(lot, |book: &Book| book.sale().terms().opening_price).await?;
        let mut row = vec![
            Cell::Number(lot.listing.id.0),
            description.reference.clone().into(),
            description.name.clone().into(),
            Cell::Date(state.end_date.0),
            words.name(state.outcome),
            Cell::Euros(opening_price),
            Cell::Number(state.bids_count.into()),
        ];
        if let Some(award) = self.payments.last_award(lot.listing.id).await? {
            let (cost, buyer) =
                (lot.money_terms().cost_at(award.price), self.accounts.contact(award.client).await?);
            row.extend([cost.price, cost.lot_vat, cost.fee + cost.fee_vat, cost.total].map(Cell::Euros));
            row.extend([
                words.name(award.status),
                buyer.name().into(),
                buyer.email.into(),
                buyer.profile.phone.into(),
            ]);
        }
        row.resize(HEADINGS.len(), Cell::Empty);
        Ok(row)
    }
}

/// The latest 50,000 finished sales, latest first, as CSV for a French Excel.
#[utoipa::path(get, path = "/api/seller/results.csv", tag = "selling", security(("bearer" = []), ("key" = ["sales"])),
    params(ResultsFilter, CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn download_results(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Query(ResultsFilter { sale_day_id }): Query<ResultsFilter>,
) -> Result<Download, Error> {
    selling.accounts.count_write(&staff.account)?;
    let filter = Filter {
        seller: Some(staff.seller),
        stage: Some(Stage::Finished),
        sale_day: sale_day_id,
        ..Filter::default()
    };
    let finished = filter.page(&selling.database, Paging { take: MAX_ROWS, skip: 0 }).await?;
    let mut rows = vec![Words(language).row(&HEADINGS)];
    for progress in finished.value {
        rows.push(
            selling.result(&selling.catalogue.any_lot(progress.product).await?, Words(language)).await?,
        );
    }
    spreadsheet::download("resultats.csv", selling.settings.time_zone, rows)
}
