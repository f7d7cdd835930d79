//! The older family of session routes. The same sessions stand behind it, but its replies have no
//! envelope and its refresh token is a cookie.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::attempts::Source;
use super::second_factor::Proof;
use super::tokens::{Grant, Purpose, Token};
use super::{Accounts, AuthError, cookies, sessions};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{Done, Json, Reply, bearer_token, uncached_json};

#[derive(Deserialize, ToSchema)]
pub struct EmailCredentials {
    email: Option<String>,
    #[serde(flatten)]
    proof: Proof,
}

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoginResult {
    success: bool,
    #[schema(required)]
    fail_reason: Option<ErrorCode>,
    is_admin: bool,
    /// For an administrator, the back office if there is one.
    #[schema(required)]
    redirect_url: Option<String>,
    #[schema(required)]
    access_token: Option<String>,
    #[schema(required)]
    expiration_date: Option<Date>,
}

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RefreshResult {
    success: bool,
    #[schema(required)]
    access_token: Option<String>,
    #[schema(required)]
    expiration_date: Option<Date>,
}

/// Opens a session, and sets its refresh cookie.
#[utoipa::path(post, path = "/api/oauth/login", tag = "accounts", request_body = EmailCredentials,
    responses((status = OK, body = LoginResult), (status = UNAUTHORIZED, body = LoginResult),
        (status = TOO_MANY_REQUESTS, body = LoginResult)))]
pub async fn log_in_with_cookie(
    State(accounts): State<Arc<Accounts>>,
    source: Source,
    Json(credentials): Json<EmailCredentials>,
) -> Response {
    let logged_in = accounts.log_in(&source, credentials.email, credentials.proof).await;
    match logged_in.and_then(|(account, tokens)| Ok((accounts.device_cookie(&account)?, account, tokens))) {
        Ok((device, account, tokens)) => {
            let result = LoginResult {
                success: true,
                fail_reason: None,
                is_admin: account.is_admin(),
                redirect_url: Some(accounts.back_office_url.clone())
                    .filter(|url| account.is_admin() && !url.is_empty()),
                access_token: Some(tokens.access_token.token),
                expiration_date: Some(tokens.access_token.expires),
            };
            (accounts.refresh_cookie(Some(&tokens.refresh_token.token)), device, uncached_json(&result))
                .into_response()
        }
        Err(error) => {
            error.answer_with(&LoginResult { fail_reason: Some(error.code), ..LoginResult::default() })
        }
    }
}

/// Gives a new access token to the holder of the refresh cookie.
#[utoipa::path(get, path = "/api/oauth/refreshtoken", tag = "accounts",
    responses((status = OK, body = RefreshResult), (status = UNAUTHORIZED, body = RefreshResult)))]
pub async fn renew_with_cookie(State(accounts): State<Arc<Accounts>>, headers: HeaderMap) -> Response {
    let renewed = match cookies::refresh_token(&headers) {
        Some(token) => accounts.renew(&token).await,
        None => Err(AuthError::Invalid.into()),
    };
    match renewed {
        Ok(Token { token, expires }) => uncached_json(&RefreshResult {
            success: true,
            access_token: Some(token),
            expiration_date: Some(expires),
        }),
        Err(error) => error.answer_with(&RefreshResult::default()),
    }
}

/// Ends the session of the bearer token and that of the cookie, for their tokens and sockets alike.
/// A token that has expired still names its session.
#[utoipa::path(get, path = "/api/oauth/logout", tag = "accounts", responses((status = OK, body = Reply<Done>)))]
pub async fn log_out(State(accounts): State<Arc<Accounts>>, headers: HeaderMap) -> Result<Response, Error> {
    for token in [bearer_token(&headers), cookies::refresh_token(&headers).as_deref()].into_iter().flatten() {
        if let Ok(Grant { client, purpose: Purpose::Access(session) | Purpose::Refresh(session), .. }) =
            accounts.tokens.read_even_expired(token)
            && accounts.session_is_open(client, session).await?
        {
            let mut tx = accounts.database.begin().await?;
            sessions::revoke(&mut tx, session, accounts.clock.now()).await?;
            tx.commit().await?;
            accounts.sessions_ended([(client, session)]);
            accounts.bus.account_changed(client);
        }
    }
    Ok((accounts.refresh_cookie(None), Reply::from(Done {})).into_response())
}
