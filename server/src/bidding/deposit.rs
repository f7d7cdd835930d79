//! Asking to leave a deposit, which is of use only to a bidder who lacks nothing else.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, ProductId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Bidding;
use super::eligibility::Obstacle;
use crate::accounts::Caller;
use crate::payments::{DepositMethod, DepositOrder};
use crate::platform::http::{ApiResult, Json, Reply};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepositRequest {
    /// The caller's own.
    client_id: Option<ClientId>,
    product_id: ProductId,
    /// By default a card, where one is taken for the amount.
    method: Option<DepositMethod>,
}

/// Starts a deposit, or renews a hold that would lapse before the close.
#[utoipa::path(post, path = "/api/v2/bankguarantee/deposit-bank-guarantee", tag = "payments", security(("bearer" = [])),
    request_body = DepositRequest, responses((status = OK, body = Reply<DepositOrder>)))]
pub async fn leave_deposit(
    State(bidding): State<Arc<Bidding>>,
    caller: Caller,
    Json(request): Json<DepositRequest>,
) -> ApiResult<DepositOrder> {
    let account = &caller.account;
    caller.must_be(request.client_id.unwrap_or(account.id))?;
    bidding.accounts.count_write(account)?;
    let lot = bidding.catalogue.lot(request.product_id, Some(account)).await?;
    match bidding.obstacle(account, &lot).await? {
        None | Some(Obstacle::Deposit) => {
            bidding.payments.request_deposit(account, &lot, request.method).await
        }
        Some(obstacle) => Err(obstacle.into()),
    }
}
