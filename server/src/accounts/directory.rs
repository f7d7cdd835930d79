//! Accounts and sessions in memory, so that a bid waits for no query but its commit.

use std::sync::Arc;
use std::time::Duration;

use encan_engine::COMMIT_LAG;
use encan_push::Delivery;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, PeriodicTask};
use quick_cache::sync::Cache;

use super::sessions::{self, SessionId};
use super::{Account, Accounts, Email, clients, guests, news};
use crate::platform::cache::get_or_load;

const CAPACITY: usize = 100_000;

pub struct Directory {
    database: Database,
    accounts: Cache<ClientId, Option<Arc<Account>>>,
    session_owners: Cache<SessionId, Option<ClientId>>,
}

impl Directory {
    pub fn new(database: Database) -> Self {
        Self { database, accounts: Cache::new(CAPACITY), session_owners: Cache::new(CAPACITY) }
    }
}

impl Accounts {
    pub async fn find(&self, client: ClientId) -> sqlx::Result<Option<Arc<Account>>> {
        let Directory { database, accounts, .. } = &self.directory;
        let load = async {
            let Some(client) = clients::find(database.reader(), client).await? else { return Ok(None) };
            let mut account = client.account()?;
            if account.email_validated {
                account.extranets = guests::hosts_of(database.reader(), &account.email).await?;
            }
            Ok(Some(Arc::new(account)))
        };
        get_or_load(accounts, &client, load).await
    }

    /// The account as it now is, if another node has changed it since this one read it.
    pub async fn find_newer(&self, account: &Account) -> sqlx::Result<Option<Arc<Account>>> {
        if clients::rights_version(&self.database, account.id).await? == account.rights_version {
            return Ok(None);
        }
        self.account_changed(account.id);
        self.find(account.id).await
    }

    pub async fn find_by_email(&self, email: &Email) -> sqlx::Result<Option<Arc<Account>>> {
        match clients::find_by_email(self.database.reader(), email.as_str()).await? {
            Some(client) => self.find(client.id).await,
            None => Ok(None),
        }
    }

    pub(super) async fn session_is_open(&self, client: ClientId, session: SessionId) -> sqlx::Result<bool> {
        let Directory { database, session_owners, .. } = &self.directory;
        Ok(get_or_load(session_owners, &session, sessions::owner(database, session)).await? == Some(client))
    }

    /// Call it after committing a change, which then takes effect on this node at once.
    pub(super) fn account_changed(&self, client: ClientId) {
        self.directory.accounts.remove(&client);
        let _ = self.stirred.send(client);
        let mut delivery = Delivery::default();
        delivery.rights_changed(client);
        self.hub.deliver(&delivery);
    }

    /// The same for sessions that were revoked. Their sockets go on as visitors'.
    pub(super) fn sessions_ended(&self, ended: impl IntoIterator<Item = (ClientId, SessionId)>) {
        let mut delivery = Delivery::default();
        for (client, session) in ended {
            self.directory.session_owners.remove(&session);
            delivery.session_ended(client, session);
        }
        self.hub.deliver(&delivery);
    }
}

/// Asks the database every second which accounts and sessions another process changed, and what news it wrote.
pub struct Reconciler {
    accounts: Arc<Accounts>,
    checked_at: Timestamp,
}

impl Reconciler {
    pub fn new(accounts: Arc<Accounts>) -> Self {
        Self { checked_at: accounts.clock.now(), accounts }
    }
}

impl PeriodicTask for Reconciler {
    const NAME: &str = "account reconciliation";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let accounts = &self.accounts;
        let (now, since) = (accounts.clock.now(), self.checked_at - COMMIT_LAG);
        for client in clients::changed_since(&accounts.database, since).await? {
            accounts.account_changed(client);
        }
        accounts.sessions_ended(sessions::revoked_since(&accounts.database, since).await?);
        accounts.push_news(news::written_since(&accounts.database, since).await?);
        self.checked_at = now;
        Ok(())
    }
}
