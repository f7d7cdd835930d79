//! The mails about an account. Their links are made as they are sent, so no token is ever stored.

use encan_rules::{ClientId, Millis};
use encan_store::jobs::Job;
use serde::{Deserialize, Serialize};

use super::clients::{self, Client};
use super::tokens::{Fingerprint, Purpose};
use super::{Account, Accounts, Email};
use crate::platform::error::Error;
use crate::platform::http::ClientAddress;

const VALIDATION_LIFETIME: Millis = Millis::days(7);
const RESET_LIFETIME: Millis = Millis::seconds(3600);
const MAX_RETURN_BYTES: usize = 500;

/// Those named by address are queued whether or not it has an account, so that timing tells nothing.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AccountMail {
    Validation(ClientId),
    /// Somebody tried to give another account this address.
    AddressTaken(String),
    PasswordReset(String),
    PasswordChanged(ClientId),
    NewAddress(ClientId),
    AddressChanged {
        client: ClientId,
        former: String,
    },
}

/// A mail, with the page that its link then leads its reader back to.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AccountMailJob {
    #[serde(flatten)]
    pub mail: AccountMail,
    pub return_to: Option<String>,
}

impl AccountMail {
    pub(super) fn job(self) -> AccountMailJob {
        self.returning_to(None)
    }

    /// Anybody may have typed the page, so it is left out unless it is plainly a path of this site.
    pub(super) fn returning_to(self, page: Option<String>) -> AccountMailJob {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-_.,?=&%+".contains(c);
        let is_path = |page: &String| {
            page.len() <= MAX_RETURN_BYTES
                && page.starts_with('/')
                && !page.starts_with("//")
                && page.chars().all(is_plain)
        };
        AccountMailJob { mail: self, return_to: page.filter(is_path) }
    }
}

impl Job for AccountMailJob {
    const KIND: &str = "account_mail";
    const AT_ONCE: u32 = 4;
}

pub struct Addressee {
    pub account: Account,
    pub address: String,
    /// The page of the site that the mail leads to.
    pub path: Option<String>,
}

impl Client {
    /// A reset link dies with the password that it replaces, and with the address that it went to.
    pub(super) fn reset_purpose(&self) -> Purpose {
        let hash = self.password_hash.as_deref().unwrap_or_default();
        Purpose::ResetPassword(Fingerprint::of(&format!("{hash} {}", self.email())))
    }
}

impl Accounts {
    /// `None` when there is nobody to send it to, or no longer any reason.
    pub async fn addressee(&self, mail: &AccountMail) -> anyhow::Result<Option<Addressee>> {
        use AccountMail::*;
        let reader = self.database.reader();
        let client = match mail {
            AddressTaken(email) | PasswordReset(email) => clients::find_by_email(reader, email).await?,
            Validation(client)
            | PasswordChanged(client)
            | NewAddress(client)
            | AddressChanged { client, .. } => clients::find(reader, *client).await?,
        };
        let Some(client) = client.filter(|client| client.password_hash.is_some()) else { return Ok(None) };
        let account = client.account()?;
        let token = |purpose, lifetime| self.tokens.issue(account.id, purpose, self.clock.now() + lifetime);
        let validation = |address: &str| {
            let token = token(Purpose::ValidateEmail(Fingerprint::of(address)), VALIDATION_LIFETIME)?.token;
            anyhow::Ok((address.to_owned(), Some(format!("/validation-email?token={token}"))))
        };
        let (address, path) = match (mail, &client.pending_email) {
            (Validation(_), _) if account.email_validated => return Ok(None),
            (Validation(_), _) => validation(client.email())?,
            (NewAddress(_), Some(pending)) => validation(pending)?,
            (NewAddress(_), None) => return Ok(None),
            (PasswordReset(_), _) => {
                let token = token(client.reset_purpose(), RESET_LIFETIME)?.token;
                let path = format!("/reset-password/{}/{}/{token}", account.language.culture(), account.id);
                (account.email.clone(), Some(path))
            }
            (AddressTaken(_) | PasswordChanged(_), _) => {
                (account.email.clone(), Some("/mot-de-passe-oublie".to_owned()))
            }
            (AddressChanged { former, .. }, _) => (former.clone(), None),
        };
        Ok(Some(Addressee { account, address, path }))
    }

    /// Counts a mail that somebody else has asked for, against its recipient's allowance.
    pub fn may_mail(&self, to: &Email) -> bool {
        self.attempts.invitations.check(to).is_ok()
    }

    /// Counts a request that sends mail, so that nobody can flood an inbox through us.
    pub fn check_mail_request(&self, from: ClientAddress, to: &Email) -> Result<(), Error> {
        self.attempts.count_mail_request(&from.into(), to)
    }
}
