//! What the server must remember between a challenge and its answer. The browser carries it, encrypted, so any node
//! can take the answer and nobody can fill a table by asking for challenges.

use encan_rules::{ClientId, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use webauthn_rs::prelude::{DiscoverableAuthentication, PasskeyRegistration};

use crate::accounts::Accounts;
use crate::platform::error::{Error, ErrorCode};

/// Time enough to install an authenticator app.
const LIFETIME: Millis = Millis::seconds(15 * 60);

#[derive(Serialize, Deserialize)]
pub enum Ticket {
    NewApp { client: ClientId, secret: [u8; 20] },
    NewPasskey { client: ClientId, state: PasskeyRegistration },
    Challenge(DiscoverableAuthentication),
}

pub fn invalid_ticket() -> Error {
    ErrorCode::InvalidToken
        .because("this ticket is not valid, or has expired; start again")
        .about_field("ticket")
}

impl Accounts {
    pub(super) fn seal_ticket(&self, ticket: &Ticket) -> Result<String, Error> {
        self.ciphers.tickets.seal_json(&(self.clock.now(), ticket)).map_err(Error::internal)
    }

    /// With the time at which it was given.
    pub(super) fn open_ticket(&self, sealed: &str) -> Result<(Timestamp, Ticket), Error> {
        let opened = self.ciphers.tickets.open_json::<(Timestamp, Ticket)>(sealed).ok();
        opened.filter(|(given_at, _)| self.clock.now() < *given_at + LIFETIME).ok_or_else(invalid_ticket)
    }
}
