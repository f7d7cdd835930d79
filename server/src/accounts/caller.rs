//! Who is calling. A handler states whom it serves by the extractor that it takes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use encan_rules::{ClientId, ProductId, Timestamp};
use serde::Deserialize;

use super::sessions::SessionId;
use super::tokens::{Grant, Purpose, invalid_link};
use super::{Account, Accounts, api_keys};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{Path, bearer_token};

const HOUR: i64 = 3_600_000;

#[derive(Debug, thiserror::Error)]
pub enum AuthError {
    #[error("the token is not valid")]
    Invalid,
    #[error("the token has expired")]
    Expired,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<AuthError> for Error {
    fn from(error: AuthError) -> Self {
        match error {
            AuthError::Database(error) => error.into(),
            refusal => ErrorCode::NotLoggedIn.because(refusal.to_string()),
        }
    }
}

/// A client who is logged in.
pub struct Caller {
    pub account: Arc<Account>,
    pub session: SessionId,
    pub token_expires_at: Timestamp,
}

/// Anybody. A token that fails makes a visitor, as it should not keep anyone from a public price.
pub struct Viewer(pub Option<Arc<Account>>);

/// The client whom the path names as `clientId`.
pub struct Owner(pub Caller);

impl Accounts {
    pub async fn identify(&self, access_token: &str) -> Result<Caller, AuthError> {
        let Grant { client, purpose: Purpose::Access(session), expires_at } =
            self.tokens.read(access_token, self.clock.now())?
        else {
            return Err(AuthError::Invalid);
        };
        if !self.session_is_open(client, session).await? {
            return Err(AuthError::Invalid);
        }
        let account = self.find(client).await?.ok_or(AuthError::Invalid)?;
        Ok(Caller { account, session, token_expires_at: expires_at })
    }

    /// Good for one to two hours, and the same within each hour, so that addresses hold still.
    pub fn pass_for(&self, client: ClientId, product: ProductId) -> String {
        let expires_at = Timestamp((self.clock.now().0 / HOUR + 2) * HOUR);
        let token = self.tokens.issue(client, Purpose::LotFiles(product), expires_at);
        token.map(|issued| issued.token).unwrap_or_default()
    }

    /// Whose pass this is, if it is a good one for this lot.
    pub async fn pass_holder(&self, pass: &str, product: ProductId) -> sqlx::Result<Option<Arc<Account>>> {
        match self.tokens.read(pass, self.clock.now()) {
            Ok(grant) if grant.purpose == Purpose::LotFiles(product) => self.find(grant.client).await,
            _ => Ok(None),
        }
    }

    /// Reads the token of a link that was mailed. The caller checks its purpose.
    pub(super) async fn read_link(&self, token: &str) -> Result<Grant, Error> {
        let grant = self.tokens.read(token, self.clock.now()).map_err(|_| invalid_link())?;
        self.find(grant.client).await?.map(|_| grant).ok_or_else(invalid_link)
    }
}

impl Caller {
    /// For a client id that the request carries.
    pub fn must_be(&self, client: ClientId) -> Result<(), Error> {
        (client == self.account.id)
            .then_some(())
            .ok_or_else(|| ErrorCode::Forbidden.because("this is another client's"))
    }
}

impl Viewer {
    pub fn account(&self) -> Option<&Account> {
        self.0.as_deref()
    }

    pub fn id(&self) -> Option<ClientId> {
        self.account().map(|account| account.id)
    }
}

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        let token =
            bearer_token(&parts.headers).ok_or_else(|| ErrorCode::NotLoggedIn.because("log in first"))?;
        let accounts = S::as_ref(state);
        if api_keys::is_key(token) {
            accounts.identify_key(token).await?;
            return Err(api_keys::out_of_scope());
        }
        Ok(accounts.identify(token).await?)
    }
}

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        match Caller::from_request_parts(parts, state).await {
            Ok(caller) => Ok(Self(Some(caller.account))),
            Err(error) if matches!(error.code, ErrorCode::NotLoggedIn | ErrorCode::Forbidden) => {
                Ok(Self(None))
            }
            Err(error) => Err(error),
        }
    }
}

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Owner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Named {
            client_id: ClientId,
        }
        let caller = Caller::from_request_parts(parts, state).await?;
        let Path(Named { client_id }) = Path::from_request_parts(parts, state).await?;
        caller.must_be(client_id).map(|()| Self(caller))
    }
}
