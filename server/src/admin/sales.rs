//! An administrator's interventions in running sales.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_engine::{Book, SaleState};
use encan_rules::{Alias, Command, ProductId, Refusal};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::Moderator;
use crate::accounts::{Action, Admin, Contact};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Reply};
use crate::platform::text::{self, Reason};
use crate::selling::batch::{self, Chosen, ExtensionResult, Order, Plan};
use crate::selling::extend::check_extension;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cancellation {
    bidder_alias: Alias,
    /// Shown on the lot's page.
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExtensionOrder {
    /// All the running sales by default.
    product_ids: Option<Vec<ProductId>>,
    /// 30 days at most.
    seconds: u32,
    /// Shown on the lots' pages.
    reason: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleBidder {
    bidder_alias: Alias,
    contact: Contact,
    /// 0 once his bids are cancelled.
    bids_count: u32,
    leading: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Flagship {
    is_flagship: bool,
}

/// Cancels all of one bidder's bids in a sale.
#[utoipa::path(post, path = "/api/admin/sales/{productId}/cancel-bids", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Cancellation, responses((status = OK, body = Reply<SaleState>)))]
pub async fn cancel_bids(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(product): Path<ProductId>,
    Json(order): Json<Cancellation>,
) -> ApiResult<SaleState> {
    let (alias, reason) = (order.bidder_alias, text::reason(&order.reason)?);
    let (mut work, _) = administration.catalogue.begin_change(product).await?;
    let state = work
        .decide(
            product,
            Command::CancelBids { alias, by: admin.id, reason: encan_rules::Reason::public(&reason) },
        )?
        .state;
    let sale = work.sale(product)?;
    let bidder =
        sale.bidders().find(|bidder| sale.alias_of(*bidder) == Some(alias)).ok_or(Refusal::NoSuchBidder)?;
    work.log(admin.id, Action::BidsCancelled)
        .lot(product)
        .client(bidder)
        .detail(format!("#{}: {reason}", alias.0));
    work.reply(state).await
}

/// Who has bid in a sale, by alias. Their maxima are secret from administrators too.
#[utoipa::path(get, path = "/api/admin/sales/{productId}/bidders", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path), Paging), responses((status = OK, body = Reply<Page<SaleBidder>>)))]
pub async fn list_bidders(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Path(product): Path<ProductId>,
    Paged(paging): Paged,
) -> ApiResult<Page<SaleBidder>> {
    let catalogue = &administration.catalogue;
    let read = |book: &Book| {
        let sale = book.sale();
        let bidder = |client| Some((sale.alias_of(client)?, client, sale.bids_count_of(client)));
        book.bidders().filter_map(bidder).collect::<Vec<_>>()
    };
    let lot = catalogue.any_lot(product).await?;
    let mut all = catalogue.read(&lot, read).await?;
    all.sort_unstable();
    let mut bidders = Vec::new();
    for (bidder_alias, client, bids_count) in paging.select(all.iter().copied()) {
        let (contact, leading) =
            (administration.accounts.contact(client).await?, lot.sale.leader == Some(client));
        bidders.push(SaleBidder { bidder_alias, contact, bids_count, leading });
    }
    Ok(paging.page(bidders, all.len()).into())
}

/// Ends any seller's sale with no winner. The reason is shown on the lot's page, and mailed to its seller.
#[utoipa::path(post, path = "/api/admin/sales/{productId}/withdraw", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Reason, responses((status = OK, body = Reply<SaleState>)))]
pub async fn withdraw_any_sale(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    Path(product): Path<ProductId>,
    Json(reason): Json<Reason>,
) -> ApiResult<SaleState> {
    administration.selling.withdraw(&admin, product, reason.checked()?).await
}

/// Puts a lot first on the home pages, or no longer.
#[utoipa::path(put, path = "/api/admin/sales/{productId}/flagship", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Flagship, responses((status = OK, body = Reply<Done>)))]
pub async fn set_flagship(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(product): Path<ProductId>,
    Json(Flagship { is_flagship }): Json<Flagship>,
) -> ApiResult<Done> {
    let (mut work, _) = administration.catalogue.begin_change(product).await?;
    batch::set_flagship(&mut work, admin.id, product, is_flagship).await?;
    work.reply(Done {}).await
}

/// Moves the end of running sales later, and tells their bidders.
#[utoipa::path(post, path = "/api/admin/sales/extend", tag = "administration", security(("bearer" = [])),
    request_body = ExtensionOrder, responses((status = OK, body = Reply<ExtensionResult>)))]
pub async fn extend_sales(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(order): Json<ExtensionOrder>,
) -> Result<Response, Error> {
    let (seconds, reason) = (check_extension(order.seconds)?, text::reason(&order.reason)?);
    // The sales that end soonest come first, so that none closes while the others are being extended.
    let running = administration.engine.running_sales().await?;
    let products = match order.product_ids {
        None => running,
        Some(named) => {
            let mut named = BTreeSet::from_iter(named);
            let urgent: Vec<_> = running.into_iter().filter(|product| named.remove(product)).collect();
            urgent.into_iter().chain(named).collect()
        }
    };
    let lots = products.into_iter().map(|product| Chosen::new(product, None)).collect();
    let work = administration.accounts.begin_work().await?;
    administration
        .selling
        .batches
        .run(work, Plan::of_administrator(admin.id, Order::Extend { seconds, reason }, lots))
        .await
}
