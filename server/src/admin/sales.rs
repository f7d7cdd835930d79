//! An administrator's interventions in running sales.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Alias, Command, Millis, ProductId, Refusal};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Action, Admin, Contact};
use crate::catalogue::COMMANDS_AT_ONCE;
use crate::catalogue::products::{self, Setting};
use crate::engine::{Book, Failure, SaleState};
use crate::platform::http::text::Reason;
use crate::platform::http::{ApiError, ApiResult, Done, Json, Page, Paging, Path, Reply, text};

const MAX_EXTENSION_SECONDS: u32 = 30 * 86_400;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cancellation {
    bidder_alias: Alias,
    reason: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExtensionOrder {
    /// All the running sales by default.
    product_ids: Option<Vec<ProductId>>,
    /// 30 days at most.
    seconds: u32,
    reason: String,
}

#[derive(Default, Serialize, ToSchema)]
pub struct ExtensionResult {
    extended: Vec<ProductId>,
    /// Not running, or not stored. Read their state before trying again.
    skipped: Vec<ProductId>,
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
    let (catalogue, alias, reason) =
        (&administration.catalogue, order.bidder_alias, text::reason(&order.reason)?);
    let sale = catalogue
        .engine
        .command(product, Command::CancelBids { alias, by: admin.id, reason: reason.clone() })
        .await?;
    catalogue
        .accounts
        .log(&admin, Action::BidsCancelled, Some(product), format!("#{}: {reason}", alias.0))
        .await?;
    Ok(sale.state.into())
}

/// Who has bid in a sale, by alias. Their maxima are secret from administrators too.
#[utoipa::path(get, path = "/api/admin/sales/{productId}/bidders", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path), Paging), responses((status = OK, body = Reply<Page<SaleBidder>>)))]
pub async fn list_bidders(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Path(product): Path<ProductId>,
    paging: Paging,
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
        let (contact, leading) = (catalogue.accounts.contact(client).await?, lot.sale.leader == Some(client));
        bidders.push(SaleBidder { bidder_alias, contact, bids_count, leading });
    }
    Ok(paging.page(bidders, all.len()).into())
}

/// Ends any seller's sale with no winner. The reason is shown on the lot's page.
#[utoipa::path(post, path = "/api/admin/sales/{productId}/withdraw", tag = "administration", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Reason, responses((status = OK, body = Reply<SaleState>)))]
pub async fn withdraw_any_sale(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(product): Path<ProductId>,
    Json(reason): Json<Reason>,
) -> ApiResult<SaleState> {
    Ok(administration.selling.withdraw(&admin, product, reason.checked()?).await?.into())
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
    let catalogue = &administration.catalogue;
    if catalogue.any_lot(product).await?.sale.state.outcome.is_some() {
        return Err(Refusal::Ended.into());
    }
    let mut act = catalogue.accounts.act().await?;
    products::set(&mut act.tx, product, Setting::Flagship(is_flagship)).await?;
    act.log(&admin, Action::FlagshipChanged, Some(product), if is_flagship { "+" } else { "−" });
    catalogue.commit_changes(act, vec![product]).await?;
    Ok(Done {}.into())
}

/// Moves the end of running sales later, and tells their bidders.
#[utoipa::path(post, path = "/api/admin/sales/extend", tag = "administration", security(("bearer" = [])),
    request_body = ExtensionOrder, responses((status = OK, body = Reply<ExtensionResult>)))]
pub async fn extend_sales(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(order): Json<ExtensionOrder>,
) -> ApiResult<ExtensionResult> {
    if !(1..=MAX_EXTENSION_SECONDS).contains(&order.seconds) {
        return Err(ApiError::invalid("seconds", format_args!("must be from 1 to {MAX_EXTENSION_SECONDS}")));
    }
    let command = Command::Extend {
        span: Millis::seconds(order.seconds),
        by: admin.id,
        reason: text::reason(&order.reason)?,
    };
    let engine = &administration.catalogue.engine;
    let mut products = match order.product_ids {
        Some(products) => products,
        None => engine.running_sales().await?,
    };
    products.sort_unstable();
    products.dedup();

    let answers: Vec<Result<_, Failure>> = stream::iter(products.clone())
        .map(|product| engine.command(product, command.clone()))
        .buffered(COMMANDS_AT_ONCE)
        .collect()
        .await;
    let mut result = ExtensionResult::default();
    for (product, answer) in products.into_iter().zip(answers) {
        if answer.is_ok() { &mut result.extended } else { &mut result.skipped }.push(product);
    }
    let (only, count) =
        (result.extended.first().filter(|_| result.extended.len() == 1), result.extended.len());
    let detail = format!("{count} × {} s: {}", order.seconds, order.reason.trim());
    administration.catalogue.accounts.log(&admin, Action::SalesExtended, only.copied(), detail).await?;
    Ok(result.into())
}
