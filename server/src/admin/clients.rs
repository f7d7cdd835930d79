//! Clients, and an administrator's decisions about them.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Action, Admin, ClientData, ClientFilter, Document};
use crate::payments::Purchase;
use crate::platform::http::{ApiResult, Json, Page, Paging, Path, Query, Reply};

/// What is left out stays as it was.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClientDecision {
    is_vip: Option<bool>,
    /// Blacklisting ends the client's sessions, and refuses his bids from then on.
    blacklisted: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct ClientFile {
    client: ClientData,
    documents: Vec<Document>,
    purchases: Vec<Purchase>,
}

/// Makes a client VIP or blacklists him, or undoes it.
#[utoipa::path(patch, path = "/api/admin/clients/{clientId}", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = ClientDecision, responses((status = OK, body = Reply<ClientData>)))]
pub async fn decide_on_client(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(client): Path<ClientId>,
    Json(decision): Json<ClientDecision>,
) -> ApiResult<ClientData> {
    let accounts = &administration.catalogue.accounts;
    let former = accounts.client_data(client).await?;
    let mut change = accounts.change(client).await?;
    if let Some(is_vip) = decision.is_vip.filter(|is_vip| *is_vip != former.is_vip) {
        change.set_vip(is_vip).await?;
        change.log(&admin, if is_vip { Action::VipGranted } else { Action::VipRemoved }).await?;
    }
    if let Some(blacklisted) = decision.blacklisted.filter(|blacklisted| *blacklisted != former.blacklisted) {
        change.set_blacklisted(blacklisted).await?;
        change
            .log(&admin, if blacklisted { Action::ClientBlacklisted } else { Action::ClientReinstated })
            .await?;
    }
    change.commit().await?;
    Ok(accounts.client_data(client).await?.into())
}

/// The clients, newest first.
#[utoipa::path(get, path = "/api/admin/clients", tag = "administration", security(("bearer" = [])),
    params(ClientFilter, Paging), responses((status = OK, body = Reply<Page<ClientData>>)))]
pub async fn list_clients(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<ClientFilter>,
    paging: Paging,
) -> ApiResult<Page<ClientData>> {
    Ok(administration.catalogue.accounts.clients(&filter, paging).await?.into())
}

/// A client with his documents and his purchases, defaults included.
#[utoipa::path(get, path = "/api/admin/clients/{clientId}", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<ClientFile>)))]
pub async fn read_client_file(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Path(client): Path<ClientId>,
) -> ApiResult<ClientFile> {
    let accounts = &administration.catalogue.accounts;
    let file = ClientFile {
        client: accounts.client_data(client).await?,
        documents: accounts.documents(client).await?,
        purchases: administration.payments.purchases_of(client, None).await?,
    };
    Ok(file.into())
}
