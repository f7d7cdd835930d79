//! Sends the mails about an account.

use super::layout::{Letter, Recipient};
use super::{Notifications, texts};
use crate::accounts::{AccountMail, Addressee};
use crate::platform::jobs::{Handler, JobResult, Ticket};

impl Handler<AccountMail> for Notifications {
    async fn handle(&self, mail: AccountMail, ticket: Ticket) -> JobResult {
        if let Some(Addressee { account, address, path }) = self.catalogue.accounts.addressee(&mail).await? {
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
                way_out: None,
            };
            self.mailer.send(self.lay_out(letter), ticket).await?;
        }
        Ok(Vec::new())
    }
}
