//! Lots like a given one.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;

use super::sort::Order;
use super::{Search, SearchParameters};
use crate::accounts::Viewer;
use crate::catalogue::SaleCard;
use crate::platform::http::{ApiResult, Path, Reply};

const SHOWN: usize = 8;

/// Up to eight lots on sale: from its own category first, then from those around it.
#[utoipa::path(get, path = "/api/products/{productId}/similar-products", tag = "search", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<Vec<SaleCard>>)))]
pub async fn similar_products(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<SaleCard>> {
    let lot = search.catalogue.lot(product, viewer.account()).await?;
    let mut similar = Vec::new();
    // By category alone, so that the crowd on one lot and its neighbours shares a few cached lists.
    for category in lot.listing.description.category.lineage() {
        if similar.len() < SHOWN {
            let found = search
                .find_cached(
                    &SearchParameters::in_category(Some(category)),
                    Order::Featured,
                    2 * SHOWN as u32,
                )
                .await?;
            let new: Vec<_> =
                found.into_iter().filter(|other| *other != product && !similar.contains(other)).collect();
            similar.extend(new);
        }
    }
    similar.truncate(SHOWN);
    Ok(search.catalogue.cards(&similar, viewer.account()).await?.into())
}
