//! A client's property sales, each with his visit, his file, his bids and the seller's decision.

use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::Customer;
use super::my_sale::MySale;
use super::participation::{self, Filter};
use crate::accounts::{Caller, Owner};
use crate::bidding::authorization::{self, Authorization};
use crate::catalogue::categories::{self, CategoryId};
use crate::platform::http::{ApiResult, Reply};
use crate::selling::visits::{self, Visit};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MyPropertySale {
    #[serde(flatten)]
    sale: MySale,
    #[schema(required)]
    visit: Option<Visit>,
    authorization: Authorization,
}

/// The property sales in which the caller has a visit, a request or a bid, finished or not, soonest end first.
#[utoipa::path(get, path = "/api/my-sales/real-estate/me", tag = "my sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<MyPropertySale>>)))]
pub async fn my_real_estate_sales(
    State(customer): State<Arc<Customer>>,
    Caller { account, .. }: Caller,
) -> ApiResult<Vec<MyPropertySale>> {
    let (database, client) = (&customer.database, account.id);
    let visits = visits::table::of_client(database.reader(), client).await?;
    let property = categories::within(&[CategoryId::REAL_ESTATE]);
    let mut products = participation::list(database, client, Filter::InCategories(&property)).await?;
    products.extend(visits.iter().map(|visit| visit.product_id));
    products.extend(authorization::table::lots_of(database, client).await?);
    products.sort_unstable();
    products.dedup();

    let mut lots = customer.catalogue.lots(&products, Some(&account)).await?;
    lots.retain(|lot| lot.listing.is_property());
    lots.sort_by_key(|lot| lot.sale.state.end_date.0);
    let sales = customer.rows(&account, &lots).await?;
    let mut rows = Vec::new();
    for (lot, sale) in lots.iter().zip(sales) {
        rows.push(MyPropertySale {
            sale,
            visit: visits.iter().find(|visit| visit.product_id == lot.listing.id).cloned(),
            authorization: customer.bidding.authorization(&account, lot).await?,
        });
    }
    Ok(rows.into())
}

/// The same, with the caller named by his id.
#[utoipa::path(get, path = "/api/my-sales/real-estate/{clientId}", tag = "my sales", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<MyPropertySale>>)))]
pub async fn client_real_estate_sales(
    customer: State<Arc<Customer>>,
    Owner(caller): Owner,
) -> ApiResult<Vec<MyPropertySale>> {
    my_real_estate_sales(customer, caller).await
}
