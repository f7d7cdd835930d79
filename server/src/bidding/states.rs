//! Reading the state of sales, and one's own standing in them.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, SaleState};
use encan_rules::wire::Euros;
use encan_rules::{Alias, ClientId, PlanId, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Bidding;
use super::eligibility::Obstacle;
use crate::accounts::{Account, Caller, Owner, Viewer};
use crate::catalogue::Lot;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Path, Query, Reply};

const MAX_SALES: usize = 200;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Selection {
    /// Separated by commas; 200 at most.
    product_ids: String,
    /// Adds `pageVersion` to each state.
    page_versions: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PolledState {
    #[serde(flatten)]
    state: SaleState,
    /// When it differs from that of the lot's page, fetch the page again. It stands in for `saleChanged`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    page_version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    #[schema(required)]
    bidder_alias: Option<Alias>,
    #[schema(required)]
    maximum: Option<Euros>,
    leading: bool,
    /// The caller's plan that has this lot, against which his bids here count.
    #[schema(required)]
    plan_id: Option<PlanId>,
    /// Why the caller may not bid, as the code that a bid would get.
    #[schema(required)]
    refusal: Option<ErrorCode>,
}

impl Bidding {
    pub async fn standing(&self, account: &Account, lot: &Lot) -> Result<Standing, Error> {
        let refusal = self.obstacle(account, lot).await?.map(Obstacle::code);
        let standing = |book: &Book| Standing {
            bidder_alias: book.sale().alias_of(account.id),
            maximum: book.sale().maximum_of(account.id).map(Euros),
            leading: book.sale().leader() == Some(account.id),
            plan_id: book.sale().plan_of(account.id),
            refusal,
        };
        self.catalogue.read(lot, standing).await
    }
}

/// A sale's state.
#[utoipa::path(get, path = "/api/sales/{productId}", tag = "bidding", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<SaleState>)))]
pub async fn sale_state(
    State(bidding): State<Arc<Bidding>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<SaleState> {
    Ok(bidding.catalogue.lot(product, viewer.account()).await?.sale.seen_by(viewer.id()).into())
}

/// The states of several sales, in the order asked. Those that do not exist are left out.
#[utoipa::path(get, path = "/api/sales", tag = "bidding", params(Selection),
    responses((status = OK, body = Reply<Vec<PolledState>>)))]
pub async fn list_sales(
    State(bidding): State<Arc<Bidding>>,
    viewer: Viewer,
    Query(selection): Query<Selection>,
) -> ApiResult<Vec<PolledState>> {
    let ids = selection.product_ids.split(',').map(str::trim).filter(|id| !id.is_empty());
    let products: Result<Vec<_>, _> = ids.map(|id| id.parse().map(ProductId)).collect();
    let products =
        products.map_err(|_| Error::invalid("productIds", "must be whole numbers, separated by commas"))?;
    if products.len() > MAX_SALES {
        return Err(Error::invalid("productIds", format_args!("has over {MAX_SALES} ids")));
    }
    let lots = bidding.catalogue.lots(&products, viewer.account()).await?;
    let polled = |lot: &Lot| PolledState {
        state: lot.sale.seen_by(viewer.id()),
        page_version: (selection.page_versions == Some(true)).then_some(lot.sale.page_version),
    };
    Ok(lots.iter().map(polled).collect::<Vec<_>>().into())
}

/// The caller's own standing in a sale.
#[utoipa::path(get, path = "/api/sales/{productId}/me", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Standing>)))]
pub async fn my_standing(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<Standing> {
    let lot = bidding.catalogue.lot(product, Some(&account)).await?;
    // He may have heard of his bid through another node. Without the database, memory is the best there is.
    if bidding.engine.check_reachable().is_ok() {
        let _ = bidding.engine.read_current(product, |_| ()).await;
    }
    Ok(bidding.standing(&account, &lot).await?.into())
}

/// How many of a sale's counted bids are the caller's.
#[utoipa::path(get, path = "/api/sales/{productId}/client/{clientId}", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path), ("clientId" = i64, Path)), responses((status = OK, body = Reply<u32>)))]
pub async fn my_bids_count(
    State(bidding): State<Arc<Bidding>>,
    Owner(caller): Owner,
    Path((product, client)): Path<(ProductId, ClientId)>,
) -> ApiResult<u32> {
    let lot = bidding.catalogue.lot(product, Some(&caller.account)).await?;
    Ok(bidding.catalogue.read(&lot, |book| book.sale().bids_count_of(client)).await?.into())
}
