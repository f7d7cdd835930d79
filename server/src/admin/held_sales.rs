//! The sales that wait for an administrator to reopen or close them.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, HoldCause, ProductId};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::Admin;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Paged, Reply};
use crate::platform::text;
use crate::platform::vehicle::Vehicle;
use crate::selling::batch::{BatchResult, Chosen, Order, Plan};
use crate::selling::extend::check_extension;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HeldSale {
    product_id: ProductId,
    name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    seller_name: String,
    end_date: Date,
    current_price: Euros,
    bids_count: u32,
    cause: HoldCause,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reopening {
    /// All the held sales by default.
    product_ids: Option<Vec<ProductId>>,
    /// Counted from now. 30 days at most.
    seconds: u32,
    /// Shown on the lots' pages.
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Closing {
    /// All the held sales by default.
    product_ids: Option<Vec<ProductId>>,
    /// Shown on the lots' pages.
    reason: String,
}

/// The sales that are held, in order of their ends.
#[utoipa::path(get, path = "/api/admin/sales/held", tag = "administration", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<HeldSale>>)))]
pub async fn list_held_sales(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Paged(paging): Paged,
) -> ApiResult<Page<HeldSale>> {
    let (catalogue, all) = (&administration.catalogue, administration.engine.held_sales().await?);
    let mut sales = Vec::new();
    for lot in catalogue.any_lots(&paging.select(all.iter().copied()).collect::<Vec<_>>()).await? {
        let (listing, state) = (&lot.listing, lot.sale.state);
        sales.extend(catalogue.read(&lot, |book| book.sale().hold()).await?.map(|cause| HeldSale {
            product_id: listing.id,
            name: listing.description.name.clone(),
            vehicle: listing.description.vehicle(),
            seller_name: listing.seller_name.clone(),
            end_date: state.end_date,
            current_price: state.current_price,
            bids_count: state.bids_count,
            cause,
        }));
    }
    Ok(paging.page(sales, all.len()).into())
}

/// Lets held sales take bids again, and tells their bidders.
#[utoipa::path(post, path = "/api/admin/sales/reopen", tag = "administration", security(("bearer" = [])),
    request_body = Reopening, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn reopen_held_sales(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(form): Json<Reopening>,
) -> Result<Response, Error> {
    let order =
        Order::Reopen { seconds: check_extension(form.seconds)?, reason: text::reason(&form.reason)? };
    administration.decide_on_held(admin.id, order, form.product_ids).await
}

/// Closes held sales as they stand: the leader of each wins.
#[utoipa::path(post, path = "/api/admin/sales/close", tag = "administration", security(("bearer" = [])),
    request_body = Closing, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn close_held_sales(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(form): Json<Closing>,
) -> Result<Response, Error> {
    let order = Order::Close { reason: text::reason(&form.reason)? };
    administration.decide_on_held(admin.id, order, form.product_ids).await
}

impl Administration {
    async fn decide_on_held(
        &self,
        admin: ClientId,
        order: Order,
        named: Option<Vec<ProductId>>,
    ) -> Result<Response, Error> {
        let mut products = match named {
            Some(products) => products,
            None => self.engine.held_sales().await?,
        };
        products.sort_unstable();
        products.dedup();
        let lots = products.into_iter().map(|product| Chosen::new(product, None)).collect();
        self.selling
            .batches
            .run(self.accounts.begin_work().await?, Plan::of_administrator(admin, order, lots))
            .await
    }
}
