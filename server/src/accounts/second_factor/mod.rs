//! Second factors: passkeys, authenticator apps and recovery codes, and the steps that ask for a recent one.
//!
//! An account that has one gives it at every login, and its other sessions end when it gets its first. So each of its
//! sessions has passed one, and only has to say when.

mod codes;
mod confirmation;
mod enrolment;
mod passkeys;
mod table;
mod ticket;

use std::sync::Arc;

use encan_rules::{ClientId, Timestamp};
use encan_store::Transaction;
use encan_store::jobs::{self, Job};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::confirmation::Confirmed;
use self::passkeys::PasskeyAnswer;
use super::actions::{self, LogEntry};
use super::clients::{self, Update};
use super::{AccountChange, Accounts, Action, Audience, Email, MailKind, MailRequest, sessions, team};

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FactorKind {
    Passkey,
    /// An app that shows time-based codes.
    Totp,
    RecoveryCode,
}

/// What somebody gives to show who he is.
#[derive(Deserialize, ToSchema)]
pub struct Proof {
    pub password: Option<String>,
    /// From an authenticator app, or a recovery code.
    pub code: Option<String>,
    pub passkey: Option<PasskeyAnswer>,
}

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new()
        .routes(routes!(passkeys::passkey_challenge))
        .routes(routes!(confirmation::confirm_session))
        .routes(routes!(enrolment::list_second_factors, enrolment::add_second_factor))
        .routes(routes!(enrolment::begin_enrolment))
        .routes(routes!(enrolment::remove_second_factor))
        .routes(routes!(enrolment::renew_recovery_codes))
}

impl AccountChange {
    pub(super) async fn clear_second_factors(&mut self) -> sqlx::Result<()> {
        clear(&mut self.work.tx, self.client.id).await
    }

    /// For somebody who has lost them all. He logs in again with his password alone.
    pub async fn reset_second_factors(&mut self, by: ClientId) -> sqlx::Result<()> {
        self.end_sessions(None).await?;
        reset(&mut self.work.tx, self.client.id, by, self.work.now).await
    }
}

async fn clear(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    table::remove_all(tx, client, None).await?;
    clients::update(tx, client, Update::HasSecondFactor(false)).await
}

async fn reset(tx: &mut Transaction, client: ClientId, by: ClientId, now: Timestamp) -> sqlx::Result<()> {
    clear(tx, client).await?;
    let mut line = LogEntry::new(by, Action::SecondFactorsReset);
    line.client(client);
    actions::append(tx, &[line], now).await?;
    let mail = MailRequest::new(Audience::Client(client), MailKind::SecondFactorRemoved);
    jobs::enqueue(tx, &[mail.due_at(now)], now).await
}

/// What `encan admin reset-second-factor` does.
pub async fn reset_by_email(tx: &mut Transaction, email: &Email, now: Timestamp) -> anyhow::Result<()> {
    let client = team::lock_by_email(tx, email, now).await?;
    anyhow::ensure!(client.account()?.has_second_factor, "{} has no second factor", email.as_str());
    sessions::revoke_all(tx, client.id, None, now).await?;
    Ok(reset(tx, client.id, client.id, now).await?)
}
