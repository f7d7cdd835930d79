//! A change to one account: made under its lock, and in force on this server as it commits.

use std::sync::Arc;

use encan_rules::ClientId;

use super::clients::{self, Client, Update};
use super::sessions::{self, SessionId};
use super::{Account, Accounts, ClientData, Profile, UnitOfWork, actions, guests, newsletter};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::ApiResult;

pub struct AccountChange {
    /// Other features add to it what belongs to the same change, and it is what commits.
    pub work: UnitOfWork,
    /// As it was before.
    pub(super) client: Client,
}

pub(super) fn no_such_client() -> Error {
    ErrorCode::NotFound.because("there is no such client")
}

impl Accounts {
    pub async fn change(self: &Arc<Self>, id: ClientId) -> Result<AccountChange, Error> {
        let mut work = self.begin_work().await?;
        let client = clients::lock(&mut work.tx, id, work.now).await?.ok_or_else(no_such_client)?;
        work.rights_changed(id);
        Ok(AccountChange { work, client })
    }
}

impl AccountChange {
    /// The account as it was before.
    pub fn former(&self) -> sqlx::Result<Account> {
        self.client.account()
    }

    pub(super) async fn set(&mut self, update: Update<'_>) -> sqlx::Result<()> {
        clients::update(&mut self.work.tx, self.client.id, update).await
    }

    pub(super) async fn end_sessions(&mut self, but: Option<SessionId>) -> sqlx::Result<()> {
        let (client, accounts) = (self.client.id, self.work.accounts.clone());
        let ended = sessions::revoke_all(&mut self.work.tx, client, but, self.work.now).await?;
        let ended = ended.into_iter().map(move |session| (client, session));
        self.work.tx.after_commit(async move { accounts.sessions_ended(ended) });
        Ok(())
    }

    pub async fn set_vip(&mut self, is_vip: bool) -> sqlx::Result<()> {
        self.set(Update::Vip(is_vip)).await
    }

    /// Blacklisting also logs him out everywhere. He may log in again, to settle what he owes.
    pub async fn set_blacklisted(&mut self, blacklisted: bool) -> sqlx::Result<()> {
        if blacklisted {
            self.end_sessions(None).await?;
        }
        self.set(Update::Blacklisted(blacklisted)).await
    }

    /// Erases the means to log in and to reach him, his newsletter and his documents. His name and postal address
    /// go too, unless they must stay on record.
    pub async fn delete(&mut self, keep_identity: bool) -> sqlx::Result<()> {
        self.end_sessions(None).await?;
        self.remove_documents(None).await?;
        actions::attribute(&mut self.work.tx, self.client.email(), self.client.id).await?;
        newsletter::forget(&mut self.work.tx, self.client.email()).await?;
        if self.former()?.email_validated {
            guests::readdress(&mut self.work.tx, self.client.email(), None).await?;
        }
        if !keep_identity {
            self.set(Update::Profile(&Profile::default())).await?;
        }
        self.set(Update::Deleted(self.work.now)).await
    }

    /// Commits, and answers with the client's data as they now are.
    pub async fn reply_with_client(mut self) -> ApiResult<ClientData> {
        let client = clients::find(&mut *self.work.tx, self.client.id).await?.ok_or_else(no_such_client)?;
        self.work.reply(ClientData::of(client)?).await
    }
}
