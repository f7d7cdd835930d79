//! Baskets, for their buyer and their seller.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use encan_store::{Page, Paging};

use super::buyer::lots_in;
use crate::accounts::duty::SeeSales;
use crate::accounts::{Caller, SellerStaff};
use crate::payments::Payments;
use crate::payments::baskets::order::PaymentOrder;
use crate::payments::baskets::{Basket, BasketSummary};
use crate::payments::collection::booking::Booking;
use crate::payments::tables::baskets::{BasketFilter, Whose};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};

/// The caller's baskets, latest change first. A basket has his wins from one seller's day, or one lot that is in no day.
#[utoipa::path(get, path = "/api/v2/payment/baskets", tag = "payments", security(("bearer" = [])), params(BasketFilter, Paging),
    responses((status = OK, body = Reply<Page<BasketSummary>>)))]
pub async fn my_baskets(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Query(filter): Query<BasketFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<BasketSummary>> {
    Ok(payments.basket_page(Whose::Buyer(account.id), filter, paging).await?.into())
}

/// One of them, with the ways to pay for it and to collect it.
#[utoipa::path(get, path = "/api/v2/payment/baskets/{basketId}", tag = "payments", security(("bearer" = [])),
    params(("basketId" = i64, Path)), responses((status = OK, body = Reply<Basket>)))]
pub async fn read_basket(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(basket): Path<i64>,
) -> ApiResult<Basket> {
    let contents = payments.own_basket(account.id, basket).await?;
    Ok(payments.basket(&mut *payments.database.begin_snapshot().await?, contents).await?.into())
}

/// How to pay at once for any of the caller's lots from one seller.
#[utoipa::path(get, path = "/api/v2/payment/order", tag = "payments", security(("bearer" = [])),
    params(("productIds" = Vec<i64>, Query, description = "Repeated; 200 at most")),
    responses((status = OK, body = Reply<PaymentOrder>)))]
pub async fn payment_order(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    RawQuery(query): RawQuery,
) -> ApiResult<PaymentOrder> {
    let rows = payments.own_awards(account.id, &lots_in(query, "productIds")?).await?;
    Ok(payments.payment_order(&mut *payments.database.begin_snapshot().await?, &rows).await?.into())
}

/// Says when the basket's paid lots in one town are collected, and by which carrier. It replaces what was said before.
#[utoipa::path(put, path = "/api/v2/payment/baskets/{basketId}/collection", tag = "payments", security(("bearer" = [])),
    params(("basketId" = i64, Path)), request_body = Booking, responses((status = OK, body = Reply<Basket>)))]
pub async fn book_collection(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(basket): Path<i64>,
    Json(booking): Json<Booking>,
) -> ApiResult<Basket> {
    payments.accounts.count_write(&account)?;
    let contents = payments.own_basket(account.id, basket).await?;
    let mut work = payments.accounts.begin_work().await?;
    payments.book(&mut work, &contents, booking).await?;
    let shown = payments.basket(&mut work.tx, contents).await?;
    work.reply(shown).await
}

/// The baskets of the seller's buyers, latest change first. `/api/seller/awards?basketId=` gives the lots of one.
#[utoipa::path(get, path = "/api/seller/baskets", tag = "payments", security(("bearer" = []), ("key" = ["sales"])),
    params(BasketFilter, Paging), responses((status = OK, body = Reply<Page<BasketSummary>>)))]
pub async fn list_baskets(
    State(payments): State<Arc<Payments>>,
    staff: SellerStaff<SeeSales>,
    Query(filter): Query<BasketFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<BasketSummary>> {
    Ok(payments.basket_page(Whose::Seller(staff.seller), filter, paging).await?.into())
}
