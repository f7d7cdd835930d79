//! Adding, removing and listing favourites.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, ProductId};
use encan_store::{Page, Paging};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Customer;
use super::favorites::{self, MAX_FAVORITES};
use super::my_sale::MySale;
use crate::accounts::Owner;
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Done, Json, Path, Reply};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FavoriteRequest {
    client_id: ClientId,
    product_id: ProductId,
}

/// Adds a favourite, unless it is one already. A client has 2,000 at most.
#[utoipa::path(post, path = "/api/favorites/{clientId}/add", tag = "favorites", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = FavoriteRequest, responses((status = OK, body = Reply<Done>)))]
pub async fn add_favorite(
    State(customer): State<Arc<Customer>>,
    Owner(caller): Owner,
    Json(FavoriteRequest { client_id, product_id }): Json<FavoriteRequest>,
) -> ApiResult<Done> {
    caller.must_be(client_id)?;
    customer.accounts.count_write(&caller.account)?;
    customer.catalogue.lot(product_id, Some(&caller.account)).await?;
    let present = favorites::of_client(&customer.database, client_id).await?;
    if present.len() >= MAX_FAVORITES && !present.contains(&product_id) {
        return Err(
            ErrorCode::LimitReached.because(format!("a client has {MAX_FAVORITES} favourites at most"))
        );
    }
    let mut work = customer.accounts.begin_work().await?;
    favorites::add(&mut work.tx, client_id, product_id, work.now).await?;
    work.reply(Done {}).await
}

/// Removes a favourite, if it is one.
#[utoipa::path(delete, path = "/api/v2/client-favorites/{clientId}", tag = "favorites", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = FavoriteRequest, responses((status = OK, body = Reply<Done>)))]
pub async fn remove_favorite(
    State(customer): State<Arc<Customer>>,
    Owner(caller): Owner,
    Json(FavoriteRequest { client_id, product_id }): Json<FavoriteRequest>,
) -> ApiResult<Done> {
    caller.must_be(client_id)?;
    customer.accounts.count_write(&caller.account)?;
    let mut work = customer.accounts.begin_work().await?;
    favorites::remove(&mut work.tx, client_id, product_id).await?;
    work.reply(Done {}).await
}

/// The ids of the caller's favourites, newest first.
#[utoipa::path(get, path = "/api/v2/client-favorites/{clientId}", tag = "favorites", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<ProductId>>)))]
pub async fn list_favorite_ids(
    State(customer): State<Arc<Customer>>,
    Owner(caller): Owner,
) -> ApiResult<Vec<ProductId>> {
    Ok(favorites::of_client(&customer.database, caller.account.id).await?.into())
}

/// One page of the caller's favourites, finished sales included, newest first. Pages count from 1.
#[utoipa::path(get, path = "/api/v2/clients-favorites-products/{clientId}/favorites/{page}/{size}", tag = "favorites",
    security(("bearer" = [])), params(("clientId" = i64, Path), ("page" = u32, Path), ("size" = u32, Path)),
    responses((status = OK, body = Reply<Page<MySale>>)))]
pub async fn list_favorites(
    State(customer): State<Arc<Customer>>,
    Owner(caller): Owner,
    Path((client, page, size)): Path<(ClientId, NonZeroU32, NonZeroU32)>,
) -> ApiResult<Page<MySale>> {
    let paging = Paging::numbered(page, size);
    let all = favorites::of_client(&customer.database, client).await?;
    let products: Vec<_> = paging.select(all.iter().copied()).collect();
    Ok(paging.page(customer.my_sales(&caller.account, &products).await?, all.len()).into())
}
