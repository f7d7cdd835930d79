//! A change to one account: made under its lock, and in force on this server as it commits.

use std::sync::Arc;

use encan_rules::ClientId;

use super::clients::{self, Client, Update};
use super::sessions::{self, SessionId};
use super::{
    Account, Accounts, ClientData, MarketplaceRole, Profile, UnitOfWork, actions, guests, newsletter, team,
};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::ApiResult;

pub struct AccountChange {
    /// Other features add to it what belongs to the same change, and it is what commits.
    pub work: UnitOfWork,
    /// As it was before.
    pub(super) client: Client,
}

pub fn no_such_client() -> Error {
    ErrorCode::NotFound.because("there is no such client")
}

impl Accounts {
    pub async fn change(self: &Arc<Self>, id: ClientId) -> Result<AccountChange, Error> {
        self.begin_work().await?.change(id).await
    }

    /// For a change that may take a role away. It waits for any other, so that two cannot each leave the last one.
    pub async fn change_with_role(self: &Arc<Self>, id: ClientId) -> Result<AccountChange, Error> {
        let mut work = self.begin_work().await?;
        clients::lock_administrators(&mut work.tx).await?;
        work.change(id).await
    }
}

impl UnitOfWork {
    pub(super) async fn change(mut self, id: ClientId) -> Result<AccountChange, Error> {
        let client = clients::lock(&mut self.tx, id, self.now).await?.ok_or_else(no_such_client)?;
        self.rights_changed(id);
        Ok(AccountChange { work: self, client })
    }
}

impl AccountChange {
    /// The account as it was before.
    pub fn former(&self) -> sqlx::Result<Account> {
        self.client.account()
    }

    pub fn profile_revision(&self) -> i64 {
        self.client.profile_revision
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

    pub async fn set_verified_company(&mut self, is_verified: bool) -> sqlx::Result<()> {
        self.set(Update::VerifiedCompany(is_verified)).await
    }

    /// Blacklisting also logs him out everywhere, and ends his role in the marketplace and the keys and invitations that
    /// he gave out. He may log in again, to settle what he owes.
    pub async fn set_blacklisted(&mut self, blacklisted: bool, by: ClientId) -> Result<(), Error> {
        if blacklisted {
            self.end_sessions(None).await?;
            self.set_marketplace_role(None, by).await?;
            self.work.void_grants_of(self.client.id, by).await?;
        }
        Ok(self.set(Update::Blacklisted(blacklisted)).await?)
    }

    pub async fn set_marketplace_role(
        &mut self,
        role: Option<MarketplaceRole>,
        by: ClientId,
    ) -> Result<(), Error> {
        team::set_role(&mut self.work.tx, &self.client, role, Some(by), self.work.now).await
    }

    /// Erases the means to log in and to reach him, his newsletter and his documents. His name and postal address
    /// go too, unless they must stay on record.
    pub async fn delete(&mut self, keep_identity: bool) -> sqlx::Result<()> {
        self.end_sessions(None).await?;
        sessions::forget_origins(&mut self.work.tx, self.client.id).await?;
        self.clear_second_factors().await?;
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
