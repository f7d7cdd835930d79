//! Managing one's alerts.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Alert, table};
use crate::accounts::Owner;
use crate::platform::http::{ApiError, ApiResult, Done, ErrorCode, Json, Path, Reply, text};
use crate::platform::secret::same_token;
use crate::search::sort::Sort;
use crate::search::{Search, SearchParameters};

const MAX_ALERTS: usize = 50;

#[derive(Deserialize, ToSchema)]
pub struct NewAlert {
    /// 100 characters at most.
    name: String,
    /// Its sort order and its `sellType` are dropped: an alert is about new lots.
    parameters: SearchParameters,
}

/// What is left out stays as it was.
#[derive(Deserialize, ToSchema)]
pub struct AlertChange {
    name: Option<String>,
    active: Option<bool>,
}

impl Search {
    async fn alert_of(&self, client: ClientId, id: i64) -> Result<Alert, ApiError> {
        let alert = table::find(&self.database, id).await?.filter(|alert| alert.client == client);
        alert.ok_or_else(|| ErrorCode::NotFound.because("there is no such alert"))
    }
}

/// The caller's alerts, newest first.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/alerts", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<Alert>>)))]
pub async fn list_alerts(State(search): State<Arc<Search>>, Owner(caller): Owner) -> ApiResult<Vec<Alert>> {
    Ok(table::of_client(&search.database, caller.account.id).await?.into())
}

/// Saves a search, once. A client has 50 at most.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/alerts", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = NewAlert, responses((status = OK, body = Reply<Alert>)))]
pub async fn create_alert(
    State(search): State<Arc<Search>>,
    Owner(caller): Owner,
    Json(form): Json<NewAlert>,
) -> ApiResult<Alert> {
    search.catalogue.accounts.count_write(&caller.account)?;
    let (client, name) = (caller.account.id, text::line("name", &form.name, 100)?);
    let url = SearchParameters { sort_by: 0, sort_by_enum: Sort::Default, sell_type: 0, ..form.parameters }
        .canonical()?
        .url();
    let present = table::of_client(&search.database, client).await?;
    if present.len() >= MAX_ALERTS && present.iter().all(|alert| alert.url != url) {
        return Err(ErrorCode::LimitReached.because(format!("a client has {MAX_ALERTS} alerts at most")));
    }
    Ok(table::save(&search.database, client, &name, &url, search.clock.now()).await?.into())
}

/// Renames, pauses or resumes an alert.
#[utoipa::path(patch, path = "/api/v2/clients/{clientId}/alerts/{alertId}", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path), ("alertId" = i64, Path)), request_body = AlertChange,
    responses((status = OK, body = Reply<Alert>)))]
pub async fn change_alert(
    State(search): State<Arc<Search>>,
    Owner(caller): Owner,
    Path((client, id)): Path<(ClientId, i64)>,
    Json(change): Json<AlertChange>,
) -> ApiResult<Alert> {
    search.catalogue.accounts.count_write(&caller.account)?;
    let alert = search.alert_of(client, id).await?;
    let name = text::line("name", &change.name.unwrap_or(alert.name), 100)?;
    table::change(&search.database, id, &name, change.active.unwrap_or(alert.active), search.clock.now())
        .await?;
    Ok(search.alert_of(client, id).await?.into())
}

/// Deletes an alert.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/alerts/{alertId}", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path), ("alertId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn delete_alert(
    State(search): State<Arc<Search>>,
    _: Owner,
    Path((client, id)): Path<(ClientId, i64)>,
) -> ApiResult<Done> {
    search.alert_of(client, id).await?;
    table::remove(&search.database, id).await?;
    Ok(Done {}.into())
}

/// Deletes an alert for the holder of its link: RFC 8058's one click. An alert that is already gone
/// is no error. A GET at this address only shows the page that asks for confirmation.
#[utoipa::path(post, path = "/unsubscribe/alert/{alertId}/user/{clientId}/token/{token}", tag = "alerts",
    params(("alertId" = i64, Path), ("clientId" = i64, Path), ("token" = String, Path)),
    responses((status = OK, body = Reply<Done>)))]
pub async fn unsubscribe(
    State(search): State<Arc<Search>>,
    Path((id, client, token)): Path<(i64, ClientId, String)>,
) -> ApiResult<Done> {
    match table::find(&search.database, id).await? {
        Some(alert) if alert.client == client && same_token(&alert.token, &token) => {
            table::remove(&search.database, id).await?
        }
        Some(_) => return Err(ErrorCode::InvalidToken.because("this link is not valid")),
        None => {}
    }
    Ok(Done {}.into())
}
