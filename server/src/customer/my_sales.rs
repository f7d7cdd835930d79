//! A client's lists of sales. All are sorted by end date, soonest first.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};

use super::my_sale::MySale;
use super::participation::{self, Filter};
use super::{Customer, favorites};
use crate::accounts::Caller;
use crate::platform::http::{ApiResult, Paged, Reply};

impl Customer {
    async fn list(&self, Caller { account, .. }: Caller, filter: Filter<'_>) -> ApiResult<Vec<MySale>> {
        let products = participation::list(&self.database, account.id, filter).await?;
        Ok(self.my_sales(&account, &products).await?.into())
    }
}

/// The unfinished sales in which the caller has bid: the 50,000 that end first.
#[utoipa::path(get, path = "/api/my-sales", tag = "my sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<MySale>>)))]
pub async fn ongoing_bids(State(customer): State<Arc<Customer>>, caller: Caller) -> ApiResult<Vec<MySale>> {
    customer.list(caller, Filter::Ongoing).await
}

/// The sales in which the caller has bid: the unfinished ones, and the last 1,000 that have finished.
#[utoipa::path(get, path = "/api/my-sales/all", tag = "my sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<MySale>>)))]
pub async fn all_bids(State(customer): State<Arc<Customer>>, caller: Caller) -> ApiResult<Vec<MySale>> {
    customer.list(caller, Filter::Any).await
}

/// The caller's favourites that are running or coming.
#[utoipa::path(get, path = "/api/my-sales/favorites", tag = "my sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<MySale>>)))]
pub async fn ongoing_favorites(
    State(customer): State<Arc<Customer>>,
    Caller { account, .. }: Caller,
) -> ApiResult<Vec<MySale>> {
    let products = favorites::ongoing(&customer.database, account.id).await?;
    Ok(customer.my_sales(&account, &products).await?.into())
}

/// The sales that the caller has won, and those in which his offer is, or was, before the seller.
#[utoipa::path(get, path = "/api/my-sales/won/me", tag = "my sales", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<MySale>>)))]
pub async fn won_sales(
    State(customer): State<Arc<Customer>>,
    Caller { account, .. }: Caller,
    Paged(paging): Paged,
) -> ApiResult<Page<MySale>> {
    let awarded: Vec<_> = customer.payments.award_statuses(account.id).await?.into_keys().collect();
    let total =
        participation::count(&customer.database, account.id, Filter::Won { awarded: &awarded }).await?;
    let products =
        participation::page(&customer.database, account.id, Filter::Won { awarded: &awarded }, paging)
            .await?;
    Ok(paging.page(customer.my_sales(&account, &products).await?, total).into())
}
