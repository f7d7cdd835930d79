//! Creating an account.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::clients::{self, NewClient};
use super::{AccountMail, AccountType, Accounts, Email, Password, Profile};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Reply};
use crate::platform::language::Language;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    #[schema(value_type = String)]
    email: Email,
    /// 10 to 200 characters.
    #[schema(value_type = String)]
    password: Password,
    /// 1 individual, 11 company, 2 public authority, 3 association, 4 other.
    #[schema(value_type = i64)]
    account_type: AccountType,
    #[serde(flatten)]
    profile: Profile,
    #[serde(default)]
    language: Language,
    /// The version of the terms that he accepts, from `/api/config`.
    terms_version: String,
    /// A path of the site, which the mailed link carries as `retour`.
    return_to: Option<String>,
}

/// Registers a client. The reply is the same when the address already has an account; only the mail differs.
#[utoipa::path(post, path = "/api/v2/clients", tag = "accounts", request_body = Registration,
    responses((status = OK, body = Reply<Done>)))]
pub async fn register(
    State(accounts): State<Arc<Accounts>>,
    address: ClientAddress,
    Json(form): Json<Registration>,
) -> ApiResult<Done> {
    form.email.check_deliverable("email")?;
    let profile = form.profile.checked(form.account_type)?;
    if form.terms_version != accounts.terms_version {
        return Err(Error::invalid("termsVersion", "is not the current version of the terms"));
    }
    accounts.check_mail_request(address, &form.email)?;
    let client = NewClient {
        email: form.email,
        password_hash: Some(accounts.hash(form.password, "password").await?),
        account_type: form.account_type,
        profile,
        language: form.language,
        terms_version: Some(form.terms_version),
        email_validated: false,
        is_admin: false,
        seller: None,
    };

    let mut work = accounts.begin_work().await?;
    let mail = match clients::insert(&mut work.tx, &client, work.now).await? {
        Some(id) => AccountMail::Validation(id),
        None => AccountMail::AddressTaken(client.email.as_str().to_owned()),
    };
    work.then(&mail.returning_to(form.return_to));
    work.reply(Done {}).await
}
