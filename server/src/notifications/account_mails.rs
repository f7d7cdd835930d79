//! Sends the mails about an account.

use encan_store::jobs::{Handler, JobIdentity, JobResult};

use super::layout::{Letter, Recipient};
use super::{Notifications, texts};
use crate::accounts::{AccountMail, Addressee};

impl Handler<AccountMail> for Notifications {
    async fn handle(&self, mail: AccountMail, identity: JobIdentity) -> JobResult {
        if let Some(Addressee { account, address, path }) = self.accounts.addressee(&mail).await? {
            let texts = texts::of(account.language);
            let wording = match mail {
                AccountMail::Validation(_) => &texts.validation,
                AccountMail::AddressTaken(_) => &texts.address_taken,
                AccountMail::PasswordReset(_) => &texts.password_reset,
                AccountMail::PasswordChanged(_) => &texts.password_changed,
                AccountMail::NewAddress(_) => &texts.new_address,
                AccountMail::AddressChanged { .. } => &texts.address_changed,
            };
            let letter = Letter {
                to: Recipient::at(address, &account),
                wording,
                topic: "",
                quote: None,
                lots: &[],
                path,
                unsubscribe: None,
            };
            self.mailer.send(self.lay_out(letter), identity).await?;
        }
        Ok(Vec::new())
    }
}
