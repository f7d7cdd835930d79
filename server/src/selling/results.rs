//! A seller's finished sales, as a spreadsheet.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_rules::ProductId;
use encan_settlement::AwardOrigin;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Selling;
use super::lot_table::LotFilter;
use crate::accounts::SellerStaff;
use crate::accounts::duty::SeeSales;
use crate::catalogue::inventory::Stage;
use crate::platform::error::Error;
use crate::platform::http::{Culture, CultureQuery, Download, Query};
use crate::platform::spreadsheet::{self, Cell, Words};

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
    /// Give 1 to 128.
    async fn results(&self, products: &[ProductId], words: Words) -> Result<Vec<Vec<Cell>>, Error> {
        let (awards, mut buyers, mut rows) =
            (self.payments.last_awards(products).await?, HashMap::new(), Vec::new());
        for client in awards.values().map(|award| award.client).collect::<HashSet<_>>() {
            buyers.insert(client, self.accounts.contact(client).await?);
        }
        for lot in self.catalogue.any_lots(products).await? {
            let (state, description) = (&lot.sale.state, &lot.listing.description);
            let opening_price =
                self.catalogue.read(&lot, |book: &Book| book.sale().terms().opening_price).await?;
            let award = awards.get(&lot.listing.id);
            let mut row = vec![
                Cell::Number(lot.listing.id.0),
                description.reference.clone().into(),
                description.name.clone().into(),
                Cell::Date(state.end_date.0),
                award
                    .filter(|award| award.origin == AwardOrigin::AfterSale)
                    .map_or(words.name(state.outcome), |award| words.name(award.origin)),
                Cell::Euros(opening_price),
                Cell::Number(state.bids_count.into()),
            ];
            if let Some(award) = award {
                let (cost, buyer) = (award.cost(&lot.money_terms()), &buyers[&award.client]);
                row.extend([cost.price, cost.lot_vat, cost.fee + cost.fee_vat, cost.total].map(Cell::Euros));
                row.extend([
                    words.name(award.status),
                    buyer.name().into(),
                    buyer.email.clone().into(),
                    buyer.profile.phone.clone().into(),
                ]);
            }
            row.resize(HEADINGS.len(), Cell::Empty);
            rows.push(row);
        }
        Ok(rows)
    }
}

/// The finished sales, latest first, as CSV for a French Excel.
#[utoipa::path(get, path = "/api/seller/results.csv", tag = "selling", security(("bearer" = []), ("key" = ["sales"])),
    params(ResultsFilter, CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn download_results(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeSales>,
    Culture(language): Culture,
    Query(ResultsFilter { sale_day_id }): Query<ResultsFilter>,
) -> Result<Download, Error> {
    selling.accounts.count_write(&staff.account)?;
    let filter = LotFilter { stage: Some(Stage::Finished), sale_day_id, ..LotFilter::default() };
    let (found, zone) =
        (selling.find_lots(Some(staff.seller), &filter, usize::MAX).await?, selling.settings.time_zone);
    let parts = stream::iter(found.into_parts()).then(move |some| {
        let selling = selling.clone();
        async move { selling.results(&some, Words(language)).await }
    });
    Ok(spreadsheet::stream("resultats.csv", zone, Words(language).row(&HEADINGS), parts))
}
