//! Limits on guessing passwords and on asking for mail, which a rival cannot turn against an account's owner.
//!
//! They count by account and *source* together. A larger allowance for the account as a whole stops an attacker
//! with many addresses, and does not apply to the devices and addresses from which its owner has logged in.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::USER_AGENT;
use axum::http::request::Parts;
use quick_cache::sync::Cache;

use super::tokens::{Fingerprint, Grant, Purpose};
use super::{Accounts, Email, cookies};
use crate::platform::error::Error;
use crate::platform::http::ClientAddress;
use crate::platform::rate_limit::{FailureLimit, RateLimit};
use crate::platform::settings::LimitSettings;
use crate::platform::turns::Turns;
use crate::platform::workers::Workers;

/// So many sources must use up their allowance before the account's own is gone.
const SOURCES: NonZeroU32 = NonZeroU32::new(5).expect("it is not zero");
const USER_AGENT_CHARS: usize = 300;
const REMEMBERED_ADDRESSES: usize = 100_000;

/// Where a request comes from.
pub struct Source {
    pub address: ClientAddress,
    /// The account into which this browser has logged before.
    device_of: Option<Fingerprint>,
    pub user_agent: Option<String>,
}

impl From<ClientAddress> for Source {
    fn from(address: ClientAddress) -> Self {
        Self { address, device_of: None, user_agent: None }
    }
}

impl FromRequestParts<Arc<Accounts>> for Source {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, accounts: &Arc<Accounts>) -> Result<Self, Error> {
        let cookie = cookies::device_token(&parts.headers);
        let device_of = match cookie.map(|token| accounts.tokens.read(&token, accounts.clock.now())) {
            Some(Ok(Grant { purpose: Purpose::Device(account), .. })) => Some(account),
            _ => None,
        };
        let user_agent = parts.headers.get(USER_AGENT).and_then(|text| text.to_str().ok());
        let user_agent = user_agent.map(|text| text.chars().take(USER_AGENT_CHARS).collect());
        Ok(Self { address: ClientAddress::of(parts)?, device_of, user_agent })
    }
}

impl Source {
    /// The owner's devices share an allowance, which nobody else can spend even from the same address.
    fn key(&self, account: &Email) -> SourceKey {
        let is_device = self.device_of == Some(Fingerprint::of(account.as_str()));
        (account.clone(), (!is_device).then_some(self.address))
    }
}

type SourceKey = (Email, Option<ClientAddress>);

pub struct Attempts {
    /// Passwords are checked in turns, so that attempts which arrive together cannot all pass a limit.
    pub turns: Turns<ClientAddress>,
    known_addresses: Cache<SourceKey, ()>,
    failures_by_source: FailureLimit<SourceKey>,
    failures_by_account: FailureLimit<Email>,
    failures_by_address: FailureLimit<ClientAddress>,
    passkeys: RateLimit<ClientAddress>,
    mail_by_source: RateLimit<SourceKey>,
    mail_by_recipient: RateLimit<Email>,
    mail_by_address: RateLimit<ClientAddress>,
    /// Mail that a logged-in user has sent to an address, such as an invitation.
    pub invitations: RateLimit<Email>,
}

impl Attempts {
    pub fn new(limits: &LimitSettings) -> Self {
        let (logins, mails) =
            (limits.logins_per_account_per_minute, limits.mail_requests_per_recipient_per_hour);
        Self {
            turns: Turns::new(Workers::threads(), Workers::threads()),
            known_addresses: Cache::new(REMEMBERED_ADDRESSES),
            failures_by_source: FailureLimit::per_minute(limits, logins),
            failures_by_account: FailureLimit::per_minute(limits, logins.saturating_mul(SOURCES)),
            failures_by_address: FailureLimit::per_minute(limits, limits.logins_per_address_per_minute),
            passkeys: RateLimit::per_minute(
                limits,
                limits.logins_per_address_per_minute.saturating_mul(SOURCES),
            ),
            mail_by_source: RateLimit::per_hour(limits, mails),
            mail_by_recipient: RateLimit::per_hour(limits, mails.saturating_mul(SOURCES)),
            mail_by_address: RateLimit::per_minute(limits, limits.mail_requests_per_address_per_minute),
            invitations: RateLimit::per_hour(limits, mails),
        }
    }

    fn is_known(&self, key: &SourceKey) -> bool {
        key.1.is_none() || self.known_addresses.contains_key(key)
    }

    pub fn check_login(&self, source: &Source, account: &Email) -> Result<(), Error> {
        let key = source.key(account);
        self.failures_by_source.check(&key)?;
        if self.is_known(&key) {
            return Ok(());
        }
        self.failures_by_address.check(&source.address)?;
        self.failures_by_account.check(account)
    }

    /// For a passkey, which names no account until it is checked, and cannot be guessed.
    pub fn count_passkey(&self, source: &Source) -> Result<(), Error> {
        self.passkeys.check(&source.address)
    }

    pub fn count_failed_login(&self, source: &Source, account: &Email) {
        self.failures_by_source.count(source.key(account));
        self.failures_by_account.count(account.clone());
        self.failures_by_address.count(source.address);
    }

    /// For an address from which someone has proved that the account is his.
    pub fn remember(&self, address: ClientAddress, account: &Email) {
        self.known_addresses.insert((account.clone(), Some(address)), ());
    }

    pub fn count_mail_request(&self, source: &Source, to: &Email) -> Result<(), Error> {
        let key = source.key(to);
        if key.1.is_some() {
            self.mail_by_address.check(&source.address)?;
        }
        self.mail_by_source.check(&key)?;
        if self.is_known(&key) { Ok(()) } else { self.mail_by_recipient.check(to) }
    }
}
