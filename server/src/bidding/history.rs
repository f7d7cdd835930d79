//! A sale's public history.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::{Date, Euros};
use encan_rules::{Alias, HistoryRow, ProductId};
use encan_store::{Page, Paging};
use serde::Serialize;
use utoipa::ToSchema;

use super::Bidding;
use crate::accounts::Viewer;
use crate::platform::http::{ApiResult, Paged, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PublicBid {
    bidder_alias: Alias,
    amount: Euros,
    /// Whether the server offered it for its bidder: in reply to a rival, or after a cancellation.
    automatic: bool,
    /// Whether an administrator cancelled it, or the bid that it answered.
    cancelled: bool,
    /// Whether it is the price that a cancellation left.
    recalculated: bool,
    date: Date,
}

impl From<&HistoryRow> for PublicBid {
    fn from(row: &HistoryRow) -> Self {
        Self {
            bidder_alias: row.bidder,
            amount: Euros(row.amount),
            automatic: row.is_automatic(),
            cancelled: row.is_cancelled,
            recalculated: row.is_recalculated(),
            date: Date(row.time),
        }
    }
}

/// The public history, newest first.
#[utoipa::path(get, path = "/api/sales/{productId}/bids", tag = "bidding", params(("productId" = i64, Path), Paging),
    responses((status = OK, body = Reply<Page<PublicBid>>)))]
pub async fn bid_history(
    State(bidding): State<Arc<Bidding>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
    Paged(paging): Paged,
) -> ApiResult<Page<PublicBid>> {
    let lot = bidding.catalogue.lot(product, viewer.account()).await?;
    let page = bidding.catalogue.read(&lot, |book| {
        let rows = book.history();
        paging.page(paging.select(rows.iter().rev()).map(PublicBid::from).collect(), rows.len())
    });
    Ok(page.await?.into())
}
