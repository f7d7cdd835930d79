//! The marketplace's own team, and help for somebody who has lost his second factors.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Admin, ClientData, Confirmed, MarketplaceRole};
use crate::platform::error::{ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Path, Reply};

#[derive(Deserialize, ToSchema)]
pub struct MarketplaceRoleChange {
    /// Null takes his role away.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    role: Option<MarketplaceRole>,
}

/// The administrators and the moderators.
#[utoipa::path(get, path = "/api/admin/team", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<ClientData>>)))]
pub async fn list_team(
    State(administration): State<Arc<Administration>>,
    _: Admin,
) -> ApiResult<Vec<ClientData>> {
    Ok(administration.accounts.marketplace_team().await?.into())
}

/// Makes a client an administrator or a moderator, or takes that away, at once. The last administrator stays.
#[utoipa::path(put, path = "/api/admin/clients/{clientId}/role", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = MarketplaceRoleChange, responses((status = OK, body = Reply<ClientData>)))]
pub async fn set_marketplace_role(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(client): Path<ClientId>,
    Json(MarketplaceRoleChange { role }): Json<MarketplaceRoleChange>,
) -> ApiResult<ClientData> {
    // He would see the reserves of those sales, and could end them.
    if role.is_some() && !administration.running_bids(client).await?.is_empty() {
        return Err(ErrorCode::OpenBids.because("a bid of this account may still win"));
    }
    let mut change = administration.accounts.change_with_role(client).await?;
    change.set_marketplace_role(role, admin.id).await?;
    change.reply_with_client().await
}

/// Removes all of a client's second factors and ends his sessions. Check first that it is he who asks.
#[utoipa::path(delete, path = "/api/admin/clients/{clientId}/second-factors", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<ClientData>)))]
pub async fn reset_second_factors(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(client): Path<ClientId>,
) -> ApiResult<ClientData> {
    let mut change = administration.accounts.change(client).await?;
    if !change.former()?.has_second_factor {
        return Err(conflict("this account has no second factor"));
    }
    change.reset_second_factors(admin.id).await?;
    change.reply_with_client().await
}
