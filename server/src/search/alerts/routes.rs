//! Managing one's alerts.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Alert, table};
use crate::accounts::Owner;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, CultureQuery, Done, Json, Path, Query, Reply};
use crate::platform::secret::same_token;
use crate::platform::{revision, text};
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
#[serde(deny_unknown_fields)]
pub struct AlertChange {
    name: Option<String>,
    active: Option<bool>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

fn no_such_alert() -> Error {
    ErrorCode::NotFound.because("there is no such alert")
}

impl Search {
    async fn remove_alert(&self, id: i64) -> ApiResult<Done> {
        let mut work = self.accounts.begin_work().await?;
        table::remove(&mut work.tx, id).await?;
        work.reply(Done {}).await
    }

    async fn alert_of(&self, client: ClientId, id: i64) -> Result<Alert, Error> {
        let alert = table::find(&self.database, id).await?.filter(|alert| alert.client == client);
        alert.ok_or_else(no_such_alert)
    }
}

/// The caller's alerts, newest first.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/alerts", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<Alert>>)))]
pub async fn list_alerts(State(search): State<Arc<Search>>, Owner(caller): Owner) -> ApiResult<Vec<Alert>> {
    Ok(table::of_client(&search.database, caller.account.id).await?.into())
}

/// Saves a search, once. A client has 50 at most. Nothing is mailed until his address is validated.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/alerts", tag = "alerts", security(("bearer" = [])),
    params(("clientId" = i64, Path), CultureQuery), request_body = NewAlert, responses((status = OK, body = Reply<Alert>)))]
pub async fn create_alert(
    State(search): State<Arc<Search>>,
    Owner(caller): Owner,
    Query(culture): Query<CultureQuery>,
    Json(form): Json<NewAlert>,
) -> ApiResult<Alert> {
    search.accounts.count_write(&caller.account)?;
    let (client, name) = (caller.account.id, text::line("name", &form.name, 100)?);
    let url = SearchParameters { sort_by: 0, sort_by_enum: Sort::Default, sell_type: 0, ..form.parameters }
        .canonical()?
        .url();
    let present = table::of_client(&search.database, client).await?;
    if present.len() >= MAX_ALERTS && present.iter().all(|alert| alert.url != url) {
        return Err(ErrorCode::LimitReached.because(format!("a client has {MAX_ALERTS} alerts at most")));
    }
    let mut work = search.accounts.begin_work().await?;
    let language = culture.language().unwrap_or(caller.account.language);
    let alert = table::save(&mut work.tx, client, &name, &url, language, work.now).await?;
    work.reply(alert).await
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
    search.accounts.count_write(&caller.account)?;
    search.alert_of(client, id).await?;
    let name = change.name.map(|name| text::line("name", &name, 100)).transpose()?;
    let mut work = search.accounts.begin_work().await?;
    let alert = table::change(&mut work.tx, id, name.as_deref(), change.active, work.now)
        .await?
        .ok_or_else(no_such_alert)?;
    revision::check(change.revision, alert.revision - 1)?;
    work.reply(alert).await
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
    search.remove_alert(id).await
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
            search.remove_alert(id).await
        }
        Some(_) => Err(ErrorCode::InvalidToken.because("this link is not valid")),
        None => Ok(Done {}.into()),
    }
}
