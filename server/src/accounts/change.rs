//! A change to one account: made under its lock, and in force on this server as it commits.

use encan_rules::{ClientId, Timestamp};

use super::actions::{self, Action, NewAction};
use super::clients::{self, Client, Update};
use super::sessions::{self, SessionId};
use super::{Account, Accounts, Profile, guests};
use crate::platform::database::Transaction;
use crate::platform::http::{ApiError, ErrorCode};
use crate::platform::jobs::{self, Job};

pub struct AccountChange<'a> {
    /// Other features may write what belongs to the same change.
    pub tx: Transaction,
    /// As it was before.
    pub(super) client: Client,
    pub(super) now: Timestamp,
    accounts: &'a Accounts,
    ended_sessions: Vec<SessionId>,
}

pub(super) fn no_such_client() -> ApiError {
    ErrorCode::NotFound.because("there is no such client")
}

impl Accounts {
    pub async fn change(&self, id: ClientId) -> Result<AccountChange<'_>, ApiError> {
        let mut tx = self.database.begin().await?;
        let now = self.clock.now();
        let client = clients::lock(&mut tx, id, now).await?;
        let client = client.ok_or_else(no_such_client)?;
        Ok(AccountChange { tx, client, now, accounts: self, ended_sessions: Vec::new() })
    }

    pub(super) async fn update(&self, id: ClientId, update: Update<'_>) -> Result<(), ApiError> {
        let mut change = self.change(id).await?;
        change.set(update).await?;
        Ok(change.commit().await?)
    }
}

impl AccountChange<'_> {
    fn id(&self) -> ClientId {
        ClientId(self.client.id)
    }

    pub(super) async fn set(&mut self, update: Update<'_>) -> sqlx::Result<()> {
        clients::update(&mut self.tx, ClientId(self.client.id), update).await
    }

    pub(super) async fn then(&mut self, job: &impl Job) -> sqlx::Result<()> {
        jobs::enqueue(&mut self.tx, self.accounts.database.dialect(), &[job.due_at(self.now)], self.now).await
    }

    pub(super) async fn end_sessions(&mut self, but: Option<SessionId>) -> sqlx::Result<()> {
        let id = self.id();
        self.ended_sessions = sessions::revoke_all(&mut self.tx, id, but, self.now).await?;
        Ok(())
    }

    pub async fn log(&mut self, actor: &Account, action: Action) -> sqlx::Result<()> {
        let entry =
            NewAction { actor: actor.id, action, product: None, detail: self.client.email().to_owned() };
        actions::append(&mut self.tx, &[entry], self.now).await
    }

    pub async fn set_vip(&mut self, is_vip: bool) -> sqlx::Result<()> {
        self.set(Update::Vip(is_vip)).await
    }

    /// Blacklisting also logs him out everywhere. He may log in again, to settle what he owes.
    pub async fn set_blacklisted(&mut self, blacklisted: bool) -> sqlx::Result<()> {
        if blacklisted && !self.client.account()?.blacklisted {
            self.end_sessions(None).await?;
        }
        self.set(Update::Blacklisted(blacklisted)).await
    }

    /// Erases the means to log in and to reach him, and his documents. His name and postal address
    /// go too, unless they must stay on record.
    pub async fn delete(&mut self, keep_identity: bool) -> sqlx::Result<()> {
        self.end_sessions(None).await?;
        self.remove_documents(None).await?;
        if self.client.account()?.email_validated {
            guests::readdress(&mut self.tx, self.client.email(), None).await?;
        }
        if !keep_identity {
            self.set(Update::Profile(&Profile::default())).await?;
        }
        self.set(Update::Deleted(self.now)).await
    }

    /// Should the caller be cancelled in mid-commit, reconciliation applies the change within a second.
    pub async fn commit(self) -> sqlx::Result<()> {
        let id = self.id();
        self.tx.commit().await?;
        self.accounts.account_changed(id);
        self.accounts.bus.account_changed(id);
        self.accounts.sessions_ended(self.ended_sessions.into_iter().map(|session| (id, session)));
        Ok(())
    }
}
