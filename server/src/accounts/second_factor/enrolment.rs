//! Adding and removing one's own second factors. Each step needs a session that was confirmed lately.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;
use encan_store::{StoreKind, name_of, store_row};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use webauthn_rs::prelude::RegisterPublicKeyCredential;

use super::FactorKind;
use super::codes::AppSetup;
use super::table::{self, SecondFactor};
use super::ticket::{Ticket, invalid_ticket};
use crate::accounts::clients::Update;
use crate::accounts::{
    AccountChange, Accounts, Action, Audience, Caller, MailKind, MailRequest, Owner, sessions,
};
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Path, Query, Reply};
use crate::platform::text;

const MAX_FACTORS: usize = 20;
/// Everyone who tries the demo shares the accounts of this domain.
const DEMO_DOMAIN: &str = "@demo.example";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SecondFactors {
    /// Passkeys and apps, oldest first.
    factors: Vec<SecondFactor>,
    recovery_codes_left: usize,
    /// Given once, when they are made. Each stands in for a code once.
    #[schema(required)]
    new_recovery_codes: Option<Vec<String>>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// `passkey` or `totp`.
    #[param(inline)]
    kind: FactorKind,
}

#[derive(Serialize, ToSchema)]
pub struct Enrolment {
    /// To send back within 15 minutes.
    ticket: String,
    /// For a passkey: what `PublicKeyCredential.parseCreationOptionsFromJSON` takes.
    #[schema(required, value_type = Option<Object>)]
    options: Option<Value>,
    #[schema(required)]
    app: Option<AppSetup>,
}

#[derive(Deserialize, ToSchema)]
pub struct EnrolmentAnswer {
    ticket: String,
    /// To tell it from the others; 100 characters at most.
    name: Option<String>,
    /// For an app: the code that it shows.
    code: Option<String>,
    /// For a passkey: what its `toJSON()` gives.
    #[schema(value_type = Option<Object>)]
    credential: Option<RegisterPublicKeyCredential>,
}

impl SecondFactors {
    fn of(all: Vec<SecondFactor>) -> Self {
        let (codes, factors): (Vec<_>, _) =
            all.into_iter().partition(|factor| factor.kind == FactorKind::RecoveryCode);
        Self { factors, recovery_codes_left: codes.len(), new_recovery_codes: None }
    }
}

impl Accounts {
    /// The proof is checked under the lock, since a first factor that another session adds ends this one.
    async fn change_factors(self: &Arc<Self>, caller: &Caller) -> Result<AccountChange, Error> {
        self.count_write(&caller.account)?;
        let mut change = self.change(caller.account.id).await?;
        self.check_recent_proof(&mut *change.work.tx, caller.session).await?;
        Ok(change)
    }
}

impl AccountChange {
    async fn factors(&mut self) -> sqlx::Result<SecondFactors> {
        table::of_client(&mut *self.work.tx, self.client.id).await.map(SecondFactors::of)
    }

    fn announce_factor(&mut self, action: Action, mail: MailKind, kind: FactorKind) -> sqlx::Result<()> {
        if self.former()?.is_staff() {
            self.work.log(self.client.id, action).detail(name_of(kind)?);
        }
        self.work.mail(MailRequest::new(Audience::Client(self.client.id), mail));
        Ok(())
    }

    async fn reply_with_factors(
        mut self,
        new_recovery_codes: Option<Vec<String>>,
    ) -> ApiResult<SecondFactors> {
        let factors = SecondFactors { new_recovery_codes, ..self.factors().await? };
        self.work.reply(factors).await
    }
}

/// The caller's second factors.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/second-factors", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<SecondFactors>)))]
pub async fn list_second_factors(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<SecondFactors> {
    Ok(SecondFactors::of(table::of_client(accounts.database.reader(), caller.account.id).await?).into())
}

/// What a device needs to make a passkey, or an app to show codes. Nothing is stored yet.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/second-factors/new", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path), Wanted), responses((status = OK, body = Reply<Enrolment>)))]
pub async fn begin_enrolment(
    State(accounts): State<Arc<Accounts>>,
    Owner(Caller { account, session, .. }): Owner,
    Query(Wanted { kind }): Query<Wanted>,
) -> ApiResult<Enrolment> {
    accounts.count_write(&account)?;
    let reader = accounts.database.reader();
    if account.email.ends_with(DEMO_DOMAIN) && store_row::kind(reader).await? == StoreKind::Demo {
        return Err(conflict("the demo's accounts are shared; register one of your own to try this"));
    }
    // Anybody may have registered the address, and its owner must be able to take the account back by mail.
    if !account.email_validated {
        return Err(ErrorCode::EmailNotValidated.because("validate your e-mail address first"));
    }
    accounts.check_recent_proof(reader, session).await?;
    let (client, marketplace) = (account.id, accounts.branding.read().await?.name);
    let (ticket, options, app) = match kind {
        FactorKind::Passkey => {
            let (options, state) = accounts.begin_passkey(&account, &marketplace).await?;
            (Ticket::NewPasskey { client, state }, Some(options), None)
        }
        FactorKind::Totp => {
            let secret = rand::random();
            let app = AppSetup::of(secret, &marketplace, &account.email).map_err(Error::internal)?;
            (Ticket::NewApp { client, secret }, None, Some(app))
        }
        FactorKind::RecoveryCode => return Err(Error::invalid("kind", "must be passkey or totp")),
    };
    Ok(Enrolment { ticket: accounts.seal_ticket(&ticket)?, options, app }.into())
}

/// Adds a second factor; 20 at most. The first ends the account's other sessions, and comes with recovery codes.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/second-factors", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = EnrolmentAnswer, responses((status = OK, body = Reply<SecondFactors>)))]
pub async fn add_second_factor(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
    Json(answer): Json<EnrolmentAnswer>,
) -> ApiResult<SecondFactors> {
    let name = text::optional_line("name", answer.name.as_deref(), 100)?.unwrap_or_default();
    let factor = match accounts.open_ticket(&answer.ticket)?.1 {
        Ticket::NewApp { client, secret } if client == caller.account.id => {
            accounts.new_app(secret, &answer.code.unwrap_or_default())?
        }
        Ticket::NewPasskey { client, state } if client == caller.account.id => accounts.new_passkey(
            &state,
            &answer.credential.ok_or_else(|| Error::invalid("credential", "is required"))?,
        )?,
        _ => return Err(invalid_ticket()),
    };
    let mut change = accounts.change_factors(&caller).await?;
    let (earlier, now) = (change.factors().await?.factors.len(), change.work.now);
    if earlier >= MAX_FACTORS {
        return Err(
            ErrorCode::LimitReached.because(format!("an account has {MAX_FACTORS} second factors at most"))
        );
    }
    change.announce_factor(Action::SecondFactorAdded, MailKind::SecondFactorAdded, factor.kind)?;
    if !table::insert(&mut change.work.tx, caller.account.id, &name, factor, now).await? {
        return Err(conflict("this second factor has been added already"));
    }
    sessions::confirm(&mut change.work.tx, caller.session, now).await?;
    if earlier > 0 {
        return change.reply_with_factors(None).await;
    }
    change.set(Update::HasSecondFactor(true)).await?;
    change.end_sessions(Some(caller.session)).await?;
    let codes = change.new_recovery_codes().await?;
    change.reply_with_factors(Some(codes)).await
}

/// Removes a second factor. The recovery codes go with the last one.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/second-factors/{factorId}", tag = "accounts",
    security(("bearer" = [])), params(("clientId" = i64, Path), ("factorId" = i64, Path)),
    responses((status = OK, body = Reply<SecondFactors>)))]
pub async fn remove_second_factor(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
    Path((_, id)): Path<(ClientId, i64)>,
) -> ApiResult<SecondFactors> {
    let mut change = accounts.change_factors(&caller).await?;
    let factors = change.factors().await?.factors;
    let factor = factors.iter().find(|factor| factor.id == id);
    let factor = factor.ok_or_else(|| ErrorCode::NotFound.because("there is no such second factor"))?;
    change.announce_factor(Action::SecondFactorRemoved, MailKind::SecondFactorRemoved, factor.kind)?;
    match factors.len() {
        1 => change.clear_second_factors().await?,
        _ => table::remove(&mut change.work.tx, id).await?,
    }
    change.reply_with_factors(None).await
}

/// Makes ten new recovery codes. The former ones stop working.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/recovery-codes", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<SecondFactors>)))]
pub async fn renew_recovery_codes(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<SecondFactors> {
    let mut change = accounts.change_factors(&caller).await?;
    if !change.former()?.has_second_factor {
        return Err(ErrorCode::EnrolmentRequired.because("add a passkey or an authenticator app first"));
    }
    change.announce_factor(
        Action::SecondFactorAdded,
        MailKind::SecondFactorAdded,
        FactorKind::RecoveryCode,
    )?;
    let codes = change.new_recovery_codes().await?;
    change.reply_with_factors(Some(codes)).await
}
