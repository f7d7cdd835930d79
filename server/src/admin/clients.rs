//! Clients, and an administrator's decisions about them.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::COMMIT_LAG;
use encan_rules::ClientId;
use encan_settlement::AwardStatus;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use super::blacklisting::{CancelBids, RunningBid};
use crate::accounts::Moderator;
use crate::accounts::{
    Action, Audience, ClientData, ClientFilter, Confirmed, Document, MailKind, MailRequest,
    for_administrators_only,
};
use crate::payments::Purchase;
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::{revision, text};
use crate::selling::visits;

/// What is left out stays as it was.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClientDecision {
    is_vip: Option<bool>,
    /// Blacklisting ends the client's sessions, cancels his visits, and refuses his bids from then on.
    blacklisted: Option<bool>,
    /// Whether blacklisting also cancels his bids in the running sales. It does by default.
    cancel_bids: Option<bool>,
    /// Why he is blacklisted, which is mailed to him.
    reason: Option<String>,
    /// Whether he has been seen to act for the organisation that he names.
    is_verified_company: Option<bool>,
    /// That of the profile that was checked. If he has changed it since, nothing is done.
    revision: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClientFile {
    client: ClientData,
    documents: Vec<Document>,
    /// Empty for a moderator.
    purchases: Vec<Purchase>,
    /// How many purchases he has failed to pay.
    defaults_count: usize,
    running_bids: Vec<RunningBid>,
    /// How many other accounts give his SIRET.
    siret_sharers: i64,
}

/// Makes a client VIP, verifies his company or blacklists him, or undoes it. Blacklisting takes a role away or suspends it,
/// so for somebody who has one it needs an administrator and a recent second factor.
#[utoipa::path(patch, path = "/api/admin/clients/{clientId}", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = ClientDecision, responses((status = OK, body = Reply<ClientData>)))]
pub async fn decide_on_client(
    State(administration): State<Arc<Administration>>,
    Moderator(admin): Moderator,
    confirmed: Result<Confirmed, Error>,
    Path(client): Path<ClientId>,
    Json(decision): Json<ClientDecision>,
) -> ApiResult<ClientData> {
    if client == admin.id && decision.blacklisted == Some(true) {
        return Err(conflict("an administrator cannot blacklist himself"));
    }
    let reason = text::optional_line("reason", decision.reason.as_deref(), 1000)?;
    let mut change = administration.accounts.change_with_role(client).await?;
    let former = change.former()?;
    revision::check(decision.revision, change.profile_revision())?;
    if let Some(is_verified) = decision.is_verified_company.filter(|is| *is != former.is_verified_company) {
        if !former.account_type.is_organisation() {
            return Err(conflict("only an organisation can be verified"));
        }
        change.set_verified_company(is_verified).await?;
        let action = if is_verified { Action::CompanyVerified } else { Action::CompanyUnverified };
        change.work.log(admin.id, action).client(client);
    }
    if let Some(is_vip) = decision.is_vip.filter(|is_vip| *is_vip != former.is_vip) {
        change.set_vip(is_vip).await?;
        change
            .work
            .log(admin.id, if is_vip { Action::VipGranted } else { Action::VipRemoved })
            .client(client);
    }
    if let Some(blacklisted) = decision.blacklisted.filter(|blacklisted| *blacklisted != former.blacklisted) {
        if former.is_staff() {
            admin.is_admin().then_some(confirmed).ok_or_else(for_administrators_only)??;
        }
        change.set_blacklisted(blacklisted, admin.id).await?;
        if blacklisted {
            change.work.mail(
                MailRequest::new(Audience::Client(client), MailKind::Blacklisted).noting(reason.as_deref()),
            );
        }
        visits::cancel_all_of(&mut change.work, &former, |_| blacklisted).await?;
        let action = if blacklisted { Action::ClientBlacklisted } else { Action::ClientReinstated };
        change.work.log(admin.id, action).client(client).detail(reason.unwrap_or_default());
    }
    if decision.blacklisted == Some(true) && decision.cancel_bids != Some(false) {
        let cancellation = CancelBids { client, by: admin.id };
        change.work.then_at(&cancellation, change.work.now + COMMIT_LAG);
        let administration = administration.clone();
        change.work.tx.after_commit(async move { _ = administration.cancel_bids_of(cancellation).await });
    }
    change.reply_with_client().await
}

/// The clients, newest first.
#[utoipa::path(get, path = "/api/admin/clients", tag = "administration", security(("bearer" = [])),
    params(ClientFilter, Paging), responses((status = OK, body = Reply<Page<ClientData>>)))]
pub async fn list_clients(
    State(administration): State<Arc<Administration>>,
    _: Moderator,
    Query(filter): Query<ClientFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<ClientData>> {
    Ok(administration.accounts.clients(&filter, paging).await?.into())
}

/// A client with his documents, his purchases, defaults included, and his bids in the running sales.
#[utoipa::path(get, path = "/api/admin/clients/{clientId}", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<ClientFile>)))]
pub async fn read_client_file(
    State(administration): State<Arc<Administration>>,
    Moderator(reader): Moderator,
    Path(client): Path<ClientId>,
) -> ApiResult<ClientFile> {
    let accounts = &administration.accounts;
    let purchases = administration.payments.purchases_of(client, None).await?;
    let file = ClientFile {
        client: accounts.client_data(client).await?,
        documents: accounts.documents(client).await?,
        defaults_count: purchases.iter().filter(|purchase| purchase.status == AwardStatus::Defaulted).count(),
        purchases: if reader.is_admin() { purchases } else { Vec::new() },
        siret_sharers: accounts.siret_sharers(client).await?,
        running_bids: administration.running_bids(client).await?,
    };
    Ok(file.into())
}
