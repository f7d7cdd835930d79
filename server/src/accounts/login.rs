//! Logging in, and renewing a token.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::attempts::Source;
use super::cookies::SetCookie;
use super::passwords::MAX_PASSWORD_BYTES;
use super::sessions::{self, SessionId};
use super::tokens::{Grant, Purpose, Token};
use super::{Account, Accounts, AuthError, Email, clients};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Reply};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// The e-mail address.
    login: String,
    password: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SessionTokens {
    pub access_token: Token,
    pub refresh_token: Token,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Renewal {
    refresh_token: String,
}

/// Opens a session.
#[utoipa::path(post, path = "/api/v2/login/client", tag = "accounts", request_body = Credentials,
    responses((status = OK, body = Reply<SessionTokens>)))]
pub async fn log_in(
    State(accounts): State<Arc<Accounts>>,
    source: Source,
    Json(credentials): Json<Credentials>,
) -> Result<(SetCookie, Reply<SessionTokens>), Error> {
    let (account, tokens) = accounts.log_in(&source, &credentials.login, credentials.password).await?;
    Ok((accounts.device_cookie(&account)?, tokens.into()))
}

/// Gives a new access token. The refresh token stays the same, so tabs cannot invalidate each other's.
#[utoipa::path(post, path = "/api/v2/renew", tag = "accounts", request_body = Renewal,
    responses((status = OK, body = Reply<Token>)))]
pub async fn renew(State(accounts): State<Arc<Accounts>>, Json(renewal): Json<Renewal>) -> ApiResult<Token> {
    Ok(accounts.renew(&renewal.refresh_token).await?.into())
}

impl Accounts {
    pub(super) async fn log_in(
        self: &Arc<Self>,
        source: &Source,
        email: &str,
        password: String,
    ) -> Result<(Account, SessionTokens), Error> {
        let refusal = || ErrorCode::InvalidCredentials.because("wrong e-mail address or password");
        let email: Email = email.parse().map_err(|_| refusal())?;
        // No account has a longer one, and the line must not hold a body's worth for each attempt.
        if password.len() > MAX_PASSWORD_BYTES {
            return Err(refusal());
        }
        self.attempts.check_login(source, &email)?;
        let turn = self.attempts.turns.take(source.address).await?;
        self.attempts.check_login(source, &email)?;
        let client = clients::find_by_email(self.database.reader(), email.as_str()).await?;
        let verified = self.verify(password, client.as_ref()).await?;
        let Some(client) = client.filter(|_| verified) else {
            self.attempts.count_failed_login(source, &email);
            return Err(refusal());
        };
        drop(turn);
        self.attempts.remember(source.address, &email);
        let account = client.account()?;

        let mut change = self.change(account.id).await?;
        // The password may have been replaced while this one was being checked.
        if change.client.password_hash != client.password_hash {
            return Err(refusal());
        }
        let until = change.work.now + Millis::days(self.settings.session_days.get());
        let session = sessions::open(&mut *change.work.tx, account.id, until).await?;
        change.work.commit().await?;
        let tokens = SessionTokens {
            access_token: self.access_token(account.id, session, until)?,
            refresh_token: self
                .tokens
                .issue(account.id, Purpose::Refresh(session), until)
                .map_err(Error::internal)?,
        };
        Ok((account, tokens))
    }

    pub(super) async fn renew(&self, refresh_token: &str) -> Result<Token, Error> {
        match self.tokens.read(refresh_token, self.clock.now())? {
            Grant { client, purpose: Purpose::Refresh(session), expires_at }
                if self.session_is_open(client, session).await? =>
            {
                self.access_token(client, session, expires_at)
            }
            _ => Err(AuthError::Invalid.into()),
        }
    }

    fn access_token(
        &self,
        client: ClientId,
        session: SessionId,
        session_end: Timestamp,
    ) -> Result<Token, Error> {
        let until =
            session_end.min(self.clock.now() + Millis::seconds(self.settings.access_token_seconds.get()));
        self.tokens.issue(client, Purpose::Access(session), until).map_err(Error::internal)
    }
}
