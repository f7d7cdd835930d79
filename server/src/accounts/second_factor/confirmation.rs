//! The steps that need more than a browser that was left logged in.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use encan_rules::Millis;
use encan_store::{StoreKind, store_row};
use sqlx::{Any, Executor};

use super::Proof;
use crate::accounts::attempts::Source;
use crate::accounts::sessions::{self, SessionId};
use crate::accounts::{Accounts, Caller, Owner};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Reply};

/// A person who has given a second factor in the last minutes. A test or demo store asks for none.
///
/// A handler takes it after the extractor of its role. One that needs it only at times takes it as a `Result`.
pub struct Confirmed;

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Confirmed {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        let (accounts, Caller { account, session, .. }) =
            (S::as_ref(state), Caller::from_request_parts(parts, state).await?);
        if store_row::kind(accounts.database.reader()).await? != StoreKind::Real {
            return Ok(Self);
        }
        if !accounts.find_newer(&account).await?.unwrap_or(account).has_second_factor {
            return Err(ErrorCode::EnrolmentRequired
                .because("add a passkey or an authenticator app to your account first"));
        }
        accounts.check_recent_proof(accounts.database.reader(), session).await.map(|()| Self)
    }
}

impl Accounts {
    /// By a second factor, or by the password for an account that has none.
    pub(super) async fn check_recent_proof(
        &self,
        database: impl Executor<'_, Database = Any>,
        session: SessionId,
    ) -> Result<(), Error> {
        let since =
            self.clock.now() - Millis::seconds(self.settings.confirmation_minutes.get().saturating_mul(60));
        let is_recent = sessions::was_confirmed_since(database, session, since).await?;
        is_recent
            .then_some(())
            .ok_or_else(|| ErrorCode::ConfirmationRequired.because("confirm this session first"))
    }
}

/// Proves again who holds this session, after a `confirmation_required`. It takes a code or a passkey, or the password
/// of an account that has neither.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/confirm", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = Proof, responses((status = OK, body = Reply<Done>)))]
pub async fn confirm_session(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, session, .. }): Owner,
    source: Source,
    Json(proof): Json<Proof>,
) -> ApiResult<Done> {
    let needs_factor = || Error::invalid("code", "is required, unless a passkey is given");
    let mut change = match proof {
        Proof { passkey: Some(answer), .. } => {
            accounts.check_passkey(&source, answer, Some(account.id)).await?
        }
        Proof { code: Some(code), .. } => {
            accounts.change(account.id).await?.check_code(&source, &code).await?
        }
        Proof { password, .. } => {
            accounts.confirm_password(&account, password.ok_or_else(needs_factor)?).await?;
            let change = accounts.change(account.id).await?;
            if change.former()?.has_second_factor {
                return Err(needs_factor());
            }
            change
        }
    };
    sessions::confirm(&mut change.work.tx, session, change.work.now).await?;
    change.work.reply(Done {}).await
}
