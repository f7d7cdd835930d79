//! Publishing the signing keys, and replacing the current one.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Records;
use super::keys::SigningKey;
use super::routes::text_file;
use crate::accounts::{Action, Admin, Audience, Confirmed, MailKind, MailRequest};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Download, Json, Reply};

const MAX_KEYS: i64 = 1000;

#[derive(Deserialize, ToSchema)]
pub struct KeyReplacement {
    /// The number of the key that signs now.
    replaces: i64,
}

/// Every public key that the marketplace has signed with, newest first, for `encan verify --key`.
#[utoipa::path(get, path = "/api/signing-key", tag = "records", responses((status = OK, content_type = "text/plain")))]
pub async fn download_signing_key(State(records): State<Arc<Records>>) -> Result<Download, Error> {
    let lines = records.keys.all().await?.into_iter().map(|key| key.public_key + "\n");
    Ok(text_file("cle-de-signature", String::from_iter(lines)))
}

/// The signing keys, newest first.
#[utoipa::path(get, path = "/api/admin/signing-keys", tag = "records", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<SigningKey>>)))]
pub async fn list_signing_keys(State(records): State<Arc<Records>>, _: Admin) -> ApiResult<Vec<SigningKey>> {
    Ok(records.keys.all().await?.into())
}

/// Makes a new key, which signs from now on. The former one stays published, and its secret is erased.
#[utoipa::path(post, path = "/api/admin/signing-keys", tag = "records", security(("bearer" = [])),
    request_body = KeyReplacement, responses((status = OK, body = Reply<SigningKey>)))]
pub async fn replace_signing_key(
    State(records): State<Arc<Records>>,
    Admin(admin): Admin,
    _: Confirmed,
    Json(KeyReplacement { replaces }): Json<KeyReplacement>,
) -> ApiResult<SigningKey> {
    let stale = || ErrorCode::StaleRevision.because("this is not the key that signs now");
    if records.keys.all().await?.first().is_none_or(|current| current.number != replaces) {
        return Err(stale());
    } else if replaces >= MAX_KEYS {
        return Err(ErrorCode::LimitReached.because(format!("a marketplace has {MAX_KEYS} keys at most")));
    }
    let mut work = records.accounts.begin_work().await?;
    let key = records.keys.make(&mut work.tx, replaces + 1, work.now).await.map_err(Error::internal)?;
    let key = key.ok_or_else(stale)?;
    work.log(admin.id, Action::SigningKeyReplaced).detail(&key.public_key);
    work.mail(MailRequest::new(Audience::Administrators, MailKind::SigningKeyReplaced).naming(&admin.name));
    work.reply(key).await
}
