//! Changing a password, and resetting a forgotten one.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::attempts::Source;
use super::clients::Update;
use super::tokens::invalid_link;
use super::{AccountMail, Accounts, Caller, Email, Owner, Password};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Reply};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PasswordChange {
    password: String,
    #[schema(value_type = String)]
    new_password: Password,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ForgottenPassword {
    #[schema(value_type = String)]
    email: Email,
    /// A path of the site, which the mailed link carries as `retour`.
    return_to: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PasswordReset {
    token: String,
    #[schema(value_type = String)]
    new_password: Password,
}

/// Changes the password, and ends every session but the caller's.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/password", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = PasswordChange, responses((status = OK, body = Reply<Done>)))]
pub async fn change_password(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, session, .. }): Owner,
    Json(form): Json<PasswordChange>,
) -> ApiResult<Done> {
    accounts.confirm_password(&account, form.password).await?;
    let hash = accounts.hash(form.new_password, "newPassword").await?;
    let mut change = accounts.change(account.id).await?;
    change.set(Update::PasswordHash(&hash)).await?;
    change.end_sessions(Some(session)).await?;
    change.work.then(&AccountMail::PasswordChanged(account.id).job());
    change.work.reply(Done {}).await
}

/// Mails a link that works once, for an hour. The reply is the same for an address with no account.
#[utoipa::path(post, path = "/api/v2/clients/forgot-password", tag = "accounts", request_body = ForgottenPassword,
    responses((status = OK, body = Reply<Done>)))]
pub async fn forgot_password(
    State(accounts): State<Arc<Accounts>>,
    source: Source,
    Json(form): Json<ForgottenPassword>,
) -> ApiResult<Done> {
    accounts.attempts.count_mail_request(&source, &form.email)?;
    let mut work = accounts.begin_work().await?;
    work.then(&AccountMail::PasswordReset(form.email.as_str().to_owned()).returning_to(form.return_to));
    work.reply(Done {}).await
}

/// Sets the password with the token from that link, and ends every session.
#[utoipa::path(post, path = "/api/v2/clients/reset-password", tag = "accounts", request_body = PasswordReset,
    responses((status = OK, body = Reply<Done>)))]
pub async fn reset_password(
    State(accounts): State<Arc<Accounts>>,
    address: ClientAddress,
    Json(form): Json<PasswordReset>,
) -> ApiResult<Done> {
    let grant = accounts.read_link(&form.token).await?;
    accounts.limits.password_checks.check(&grant.client)?;
    let hash = accounts.hash(form.new_password, "newPassword").await?;
    let mut change = accounts.change(grant.client).await?;
    if grant.purpose != change.client.reset_purpose() {
        return Err(invalid_link());
    }
    change.set(Update::PasswordHash(&hash)).await?;
    // The link reached him, which is all that validation proves.
    change.set(Update::EmailValidated).await?;
    change.end_sessions(None).await?;
    accounts.attempts.remember(address, &change.client.email().parse().map_err(Error::internal)?);
    change.work.then(&AccountMail::PasswordChanged(grant.client).job());
    change.work.reply(Done {}).await
}
