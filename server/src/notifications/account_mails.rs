//! Sends the mails about an account.

use encan_store::jobs::{Handler, JobIdentity, JobResult};

use super::layout::{Letter, Recipient, with_parameter};
use super::{Notifications, texts};
use crate::accounts::{AccountMail, AccountMailJob, Addressee};

impl Handler<AccountMailJob> for Notifications {
    async fn handle(&self, job: AccountMailJob, identity: JobIdentity) -> JobResult {
        let AccountMailJob { mail, return_to } = job;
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
                vouches_for: &[],
                to: Recipient::at(address, &account),
                wording,
                topic: "",
                quote: None,
                lots: &[],
                path: path
                    .map(|path| return_to.map(|page| with_parameter(&path, "retour", &page)).unwrap_or(path)),
                unsubscribe: None,
            };
            self.mailer.send(self.lay_out(letter).await?, identity).await?;
        }
        Ok(Vec::new())
    }
}
