//! Validating an e-mail address, and moving to another.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::clients::{self, Update};
use super::tokens::{Fingerprint, Purpose, invalid_link};
use super::{AccountMail, Accounts, Caller, ClientData, Email, Owner, actions, guests, newsletter};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Query, Reply};

#[derive(Deserialize, ToSchema)]
pub struct EmailValidation {
    token: String,
}

#[derive(Deserialize, ToSchema)]
pub struct EmailChange {
    #[schema(value_type = String)]
    email: Email,
    password: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Resending {
    /// A path of the site, which the mailed link carries as `retour`.
    return_to: Option<String>,
}

/// Validates an address, the first or a new one, with the token from its link.
#[utoipa::path(post, path = "/api/v2/clients/validate-email", tag = "accounts", request_body = EmailValidation,
    responses((status = OK, body = Reply<Done>)))]
pub async fn validate_email(
    State(accounts): State<Arc<Accounts>>,
    Json(link): Json<EmailValidation>,
) -> ApiResult<Done> {
    let grant = accounts.read_link(&link.token).await?;
    let is_for = |address: &str| grant.purpose == Purpose::ValidateEmail(Fingerprint::of(address));
    let mut change = accounts.change(grant.client).await?;
    let former = change.client.email().to_owned();
    if is_for(&former) {
        change.set(Update::EmailValidated).await?;
    } else if change.client.pending_email.as_deref().is_some_and(is_for) {
        change.set(Update::Email).await.map_err(|error| match error.as_database_error() {
            Some(error) if error.is_unique_violation() => invalid_link(),
            _ => error.into(),
        })?;
        if change.former()?.email_validated {
            actions::attribute(&mut change.work.tx, &former, grant.client).await?;
            guests::readdress(&mut change.work.tx, &former, change.client.pending_email.as_deref()).await?;
            if let Some(present) = &change.client.pending_email {
                newsletter::readdress(&mut change.work.tx, &former, present).await?;
            }
            change.work.then(&AccountMail::AddressChanged { client: grant.client, former }.job());
        }
    } else {
        return Err(invalid_link());
    }
    change.work.reply(Done {}).await
}

/// Sends the caller's own validation mail again.
#[utoipa::path(post, path = "/api/v2/clients/send-email", tag = "accounts", security(("bearer" = [])), params(Resending),
    responses((status = OK, body = Reply<Done>)))]
pub async fn resend_validation(
    State(accounts): State<Arc<Accounts>>,
    address: ClientAddress,
    Caller { account, .. }: Caller,
    Query(Resending { return_to }): Query<Resending>,
) -> ApiResult<Done> {
    accounts.check_mail_request(address, &account.email.parse().map_err(Error::internal)?)?;
    let mut work = accounts.begin_work().await?;
    work.then(&AccountMail::Validation(account.id).returning_to(return_to));
    work.reply(Done {}).await
}

/// Mails a link to the new address, which replaces the old one once the link is followed. The reply
/// is the same when the address is another account's.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/email", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = EmailChange, responses((status = OK, body = Reply<Done>)))]
pub async fn change_email(
    State(accounts): State<Arc<Accounts>>,
    address: ClientAddress,
    Owner(Caller { account, .. }): Owner,
    Json(form): Json<EmailChange>,
) -> ApiResult<Done> {
    form.email.check_deliverable("email")?;
    let email = form.email.as_str();
    if email == account.email {
        return Err(Error::invalid("email", "is already this account's address"));
    }
    accounts.confirm_password(&account, form.password).await?;
    accounts.check_mail_request(address, &form.email)?;

    let mut change = accounts.change(account.id).await?;
    change.set(Update::PendingEmail(Some(email))).await?;
    let mail = match clients::find_by_email(&mut *change.work.tx, email).await? {
        Some(_) => AccountMail::AddressTaken(email.to_owned()),
        None => AccountMail::NewAddress(account.id),
    };
    change.work.then(&mail.job());
    change.work.reply(Done {}).await
}

/// Gives up the pending address, whose link then no longer works. Having none is no error.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/email", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<ClientData>)))]
pub async fn cancel_email_change(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, .. }): Owner,
) -> ApiResult<ClientData> {
    accounts.count_write(&account)?;
    let mut change = accounts.change(account.id).await?;
    change.set(Update::PendingEmail(None)).await?;
    change.reply_with_client().await
}
