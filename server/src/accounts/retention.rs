//! Which accounts have outlived their purpose, and the marks that retention leaves on them.

use encan_rules::{ClientId, Timestamp};
use encan_store::Transaction;

use super::clients::{self, Update};
use super::{AccountChange, Accounts, Profile};

/// So that one round is short.
const AT_ONCE: i64 = 200;

impl Accounts {
    /// People with no role, who have not been seen since the first time nor looked at since the second.
    pub async fn inactive(
        &self,
        seen_before: Timestamp,
        reviewed_before: Timestamp,
    ) -> sqlx::Result<Vec<ClientId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM clients WHERE active_at < $1 AND reviewed_at < $2 AND deleted_at IS NULL \
             AND password_hash IS NOT NULL AND is_admin = 0 AND is_moderator = 0 AND seller_id IS NULL LIMIT $3",
        );
        query.bind(seen_before).bind(reviewed_before).bind(AT_ONCE).fetch_all(self.database.reader()).await
    }

    /// The same among deleted accounts, for those that still have a name or an address.
    pub async fn on_record(
        &self,
        seen_before: Timestamp,
        reviewed_before: Timestamp,
    ) -> sqlx::Result<Vec<ClientId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM clients WHERE active_at < $1 AND reviewed_at < $2 AND deleted_at IS NOT NULL \
             AND (last_name <> '' OR email IS NOT NULL) LIMIT $3",
        );
        query.bind(seen_before).bind(reviewed_before).bind(AT_ONCE).fetch_all(self.database.reader()).await
    }
}

impl AccountChange {
    pub fn last_seen(&self) -> Timestamp {
        self.client.active_at
    }

    /// When he was told that the account will be erased, unless he has come back since.
    pub fn warned_at(&self) -> Option<Timestamp> {
        self.client.warned_at
    }

    pub async fn note_review(&mut self, has_warned: bool) -> sqlx::Result<()> {
        self.set(Update::Reviewed { at: self.work.now, has_warned }).await
    }
}

/// For a deleted account whose identity must stay on record a while longer.
pub async fn keep_identity(tx: &mut Transaction, client: ClientId, now: Timestamp) -> sqlx::Result<()> {
    clients::update(tx, client, Update::Reviewed { at: now, has_warned: false }).await
}

pub async fn erase_identity(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    clients::update(tx, client, Update::Profile(&Profile::default())).await?;
    clients::update(tx, client, Update::NoAddress).await
}
