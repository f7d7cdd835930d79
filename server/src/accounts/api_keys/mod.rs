//! API keys, with which a seller's software acts for it. Each has an account of its own, so the log, the limits and
//! the uploads treat it as they treat a person.

mod routes;
mod table;

use std::sync::Arc;

use encan_rules::{ClientId, Millis};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::table::remove_all as revoke_all;
use super::roles::Scope;
use super::{Accounts, Action, AuthError, Staff, UnitOfWork};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::secret;

/// It tells a key from a session's token, and lets a scanner find one that has leaked.
const PREFIX: &str = "encan_";
/// So that reads seldom take the writer from the bids.
const USE_PRECISION: Millis = Millis::seconds(3600);

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new()
        .routes(routes!(routes::list_api_keys, routes::create_api_key))
        .routes(routes!(routes::revoke_api_key))
}

pub fn is_key(token: &str) -> bool {
    token.starts_with(PREFIX)
}

pub fn out_of_scope() -> Error {
    ErrorCode::Forbidden.because("this key's scopes do not open this route")
}

impl Accounts {
    /// The database is asked each time, so a key that is revoked on any node stops at once.
    pub(super) async fn identify_key(&self, token: &str) -> Result<(Staff, Vec<Scope>), Error> {
        let key = table::find(&self.database, &secret::digest(token)).await?.ok_or(AuthError::Invalid)?;
        self.limits.key_requests.check(&key.client)?;
        let now = self.clock.now();
        if key.last_use_date.is_none_or(|date| date.0 + USE_PRECISION < now) {
            table::note_use(&self.database, key.id, now).await?;
        }
        let account = self.find(key.client).await?.ok_or(AuthError::Invalid)?;
        Ok((Staff { account, seller: key.seller }, key.scopes))
    }
}

impl UnitOfWork {
    /// He has seen them, so they would let him in after he has lost his place.
    pub(super) async fn revoke_keys_of(&mut self, creator: ClientId, by: ClientId) -> sqlx::Result<()> {
        for key in table::remove_made_by(&mut self.tx, creator).await? {
            self.log(by, Action::ApiKeyRevoked).seller(key.seller).detail(key.name);
        }
        Ok(())
    }
}
