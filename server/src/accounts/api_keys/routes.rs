//! A manager makes, lists and revokes his seller's keys.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PREFIX;
use super::table::{self, ApiKey};
use crate::accounts::duty::Manage;
use crate::accounts::roles::Scope;
use crate::accounts::{Accounts, Action, Audience, Confirmed, MailKind, MailRequest, SellerStaff};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Path, Reply};
use crate::platform::secret::random_token;
use crate::platform::text;

const MAX_KEYS: usize = 50;

#[derive(Deserialize, ToSchema)]
pub struct ApiKeyForm {
    /// Such as the program that will use it; 100 characters at most.
    name: String,
    #[schema(value_type = Vec<Scope>)]
    scopes: BTreeSet<Scope>,
}

#[derive(Serialize, ToSchema)]
pub struct NewApiKey {
    /// To send as a bearer token. It is shown this once.
    key: String,
    #[serde(flatten)]
    details: ApiKey,
}

/// The seller's keys, oldest first.
#[utoipa::path(get, path = "/api/seller/api-keys", tag = "integrations", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<ApiKey>>)))]
pub async fn list_api_keys(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
) -> ApiResult<Vec<ApiKey>> {
    Ok(table::of_seller(accounts.database.reader(), staff.seller).await?.into())
}

/// Makes a key; a seller has 50 at most. Its managers are told.
#[utoipa::path(post, path = "/api/seller/api-keys", tag = "integrations", security(("bearer" = [])),
    request_body = ApiKeyForm, responses((status = OK, body = Reply<NewApiKey>)))]
pub async fn create_api_key(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
    _: Confirmed,
    Json(form): Json<ApiKeyForm>,
) -> ApiResult<NewApiKey> {
    accounts.count_write(&staff.account)?;
    let (name, scopes) = (text::line("name", &form.name, 100)?, Vec::from_iter(form.scopes));
    if scopes.is_empty() {
        return Err(Error::invalid("scopes", "cannot be empty"));
    }
    let (mut work, _) = accounts.begin_as(&staff).await?;
    if table::of_seller(&mut *work.tx, staff.seller).await?.len() >= MAX_KEYS {
        return Err(ErrorCode::LimitReached.because(format!("a seller has {MAX_KEYS} keys at most")));
    }
    let key = format!("{PREFIX}{}", random_token());
    let details = table::insert(&mut work.tx, &staff, (&name, &scopes), &key, work.now).await?;
    work.log(staff.account.id, Action::ApiKeyCreated).seller(staff.seller).detail(&name);
    let mail = MailRequest::new(Audience::Staff(staff.seller), MailKind::ApiKeyCreated);
    work.mail(mail.naming(&name).noting(Some(&staff.account.email)));
    work.reply(NewApiKey { key, details }).await
}

/// Revokes a key, at once. This asks for no second factor, so that nothing delays it.
#[utoipa::path(delete, path = "/api/seller/api-keys/{keyId}", tag = "integrations", security(("bearer" = [])),
    params(("keyId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn revoke_api_key(
    State(accounts): State<Arc<Accounts>>,
    staff: SellerStaff<Manage>,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = accounts.begin_work().await?;
    let key = table::remove(&mut work.tx, staff.seller, id).await?;
    let key = key.ok_or_else(|| ErrorCode::NotFound.because("there is no such key"))?;
    work.log(staff.account.id, Action::ApiKeyRevoked).seller(staff.seller).detail(key.name);
    work.reply(Done {}).await
}
