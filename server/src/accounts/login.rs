//! Logging in, and renewing a token.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::attempts::Source;
use super::clients::Update;
use super::cookies::SetCookie;
use super::passwords::MAX_PASSWORD_BYTES;
use super::second_factor::Proof;
use super::sessions::{self, SessionId};
use super::tokens::{Grant, Purpose, Token};
use super::{Account, AccountChange, Accounts, Action, AuthError, Email, UnitOfWork, clients};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Reply};

/// So that renewals seldom take the writer from the bids.
const ACTIVITY_PRECISION: Millis = Millis::seconds(6 * 3600);

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// The e-mail address.
    login: Option<String>,
    #[serde(flatten)]
    proof: Proof,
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

/// Opens a session, with an address and its password or with a passkey alone. An account that has a second factor
/// also needs `code` beside its password, and answers `second_factor_required` without it.
#[utoipa::path(post, path = "/api/v2/login/client", tag = "accounts", request_body = Credentials,
    responses((status = OK, body = Reply<SessionTokens>)))]
pub async fn log_in(
    State(accounts): State<Arc<Accounts>>,
    source: Source,
    Json(credentials): Json<Credentials>,
) -> Result<(SetCookie, Reply<SessionTokens>), Error> {
    let (account, tokens) = accounts.log_in(&source, credentials.login, credentials.proof).await?;
    Ok((accounts.device_cookie(&account)?, tokens.into()))
}

/// Gives a new access token. The refresh token stays the same, so tabs cannot invalidate each other's.
#[utoipa::path(post, path = "/api/v2/renew", tag = "accounts", request_body = Renewal,
    responses((status = OK, body = Reply<Token>)))]
pub async fn renew(State(accounts): State<Arc<Accounts>>, Json(renewal): Json<Renewal>) -> ApiResult<Token> {
    Ok(accounts.renew(&renewal.refresh_token).await?.into())
}

impl Accounts {
    /// Gives the account, locked.
    async fn check_password(
        self: &Arc<Self>,
        source: &Source,
        email: &str,
        password: String,
    ) -> Result<AccountChange, Error> {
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
        let is_right = self.verify(password, client.as_ref()).await?;
        if !is_right {
            self.attempts.count_failed_login(source, &email);
        }
        drop(turn);
        let client = client.ok_or_else(refusal)?;
        if !is_right {
            let account = client.account()?;
            if account.is_staff() {
                let mut work = self.begin_work().await?;
                work.log_access(&account, Action::LoginFailed, source);
                work.commit().await?;
            }
            return Err(refusal());
        }

        let change = self.change(client.id).await?;
        // The password may have been replaced while this one was being checked.
        (change.client.password_hash == client.password_hash).then_some(change).ok_or_else(refusal)
    }

    pub(super) async fn log_in(
        self: &Arc<Self>,
        source: &Source,
        email: Option<String>,
        proof: Proof,
    ) -> Result<(Account, SessionTokens), Error> {
        let mut change = match (proof.passkey, email.zip(proof.password)) {
            (Some(answer), _) => self.check_passkey(source, answer, None).await?,
            (None, Some((email, password))) => {
                let change = self.check_password(source, &email, password).await?;
                match (change.former()?.has_second_factor, proof.code) {
                    (false, _) => change,
                    (true, Some(code)) => change.check_code(source, &code).await?,
                    (true, None) => {
                        return Err(ErrorCode::SecondFactorRequired
                            .because("this account also needs a code, or a passkey"));
                    }
                }
            }
            (None, None) => {
                return Err(
                    ErrorCode::InvalidRequest.because("give an address and its password, or a passkey")
                );
            }
        };
        let (account, now) = (change.former()?, change.work.now);
        self.attempts.remember(source.address, &account.email.parse().map_err(Error::internal)?);
        let until = now + Millis::days(self.settings.session_days.get());
        let session = sessions::open(&mut change.work.tx, account.id, Some(source), now, until).await?;
        change.set(Update::Active(now)).await?;
        change.work.log_access(&account, Action::LoggedIn, source);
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

    pub(super) async fn renew(self: &Arc<Self>, refresh_token: &str) -> Result<Token, Error> {
        match self.tokens.read(refresh_token, self.clock.now())? {
            Grant { client, purpose: Purpose::Refresh(session), expires_at }
                if self.session_is_open(client, session).await? =>
            {
                // A bidder may be waiting for this token, and the database may be away.
                tokio::spawn(self.clone().note_activity(client, session));
                self.access_token(client, session, expires_at)
            }
            _ => Err(AuthError::Invalid.into()),
        }
    }

    async fn note_activity(self: Arc<Self>, client: ClientId, session: SessionId) -> sqlx::Result<()> {
        let now = self.clock.now();
        if sessions::was_seen_since(&self.database, session, now - ACTIVITY_PRECISION).await? {
            return Ok(());
        }
        let mut tx = self.database.begin().await?;
        clients::update(&mut tx, client, Update::Active(now)).await?;
        sessions::note_seen(&mut tx, session, now).await?;
        tx.commit().await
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

impl UnitOfWork {
    /// Only staff are logged.
    pub(super) fn log_access(&mut self, account: &Account, action: Action, source: &Source) {
        if account.is_staff() {
            self.log(account.id, action).detail(source.address.ip().to_string());
        }
    }
}
