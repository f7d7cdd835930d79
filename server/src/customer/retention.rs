//! Erases personal data that has outlived its purpose, after warning whoever can still be reached.
//!
//! Each step is decided again under the account's lock, so several nodes, or a login at the same moment, do no harm.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::PeriodicTask;

use super::Customer;
use crate::accounts::{Audience, MailKind, MailRequest, newsletter, retention};
use crate::payments::erase_buyer;
use crate::platform::error::Error;
use crate::platform::settings::RetentionSettings;

pub struct Retention {
    pub customer: Arc<Customer>,
    pub settings: RetentionSettings,
}

impl PeriodicTask for Retention {
    const NAME: &str = "retention";
    const PERIOD: Duration = Duration::from_secs(60);
    type Error = Error;

    async fn run(&mut self) -> Result<(), Error> {
        let (accounts, settings) = (&self.customer.accounts, self.settings);
        let reviewed_before = self.ago(settings.warning_days);
        for client in accounts.inactive(self.ago(settings.inactive_account_days), reviewed_before).await? {
            self.review_account(client).await?;
        }
        for client in accounts.on_record(self.ago(settings.bid_record_days), reviewed_before).await? {
            self.review_record(client).await?;
        }
        self.review_subscribers().await
    }
}

impl Retention {
    fn ago(&self, days: NonZeroU32) -> Timestamp {
        self.customer.clock.now() - Millis::days(days.get())
    }

    fn warning(&self, to: Audience, kind: MailKind) -> MailRequest {
        MailRequest::new(to, kind)
            .dated(self.customer.clock.now() + Millis::days(self.settings.warning_days.get()))
    }

    /// Warns its owner, or deletes it as he would himself once the warning has run out.
    async fn review_account(&self, client: ClientId) -> Result<(), Error> {
        let customer = &self.customer;
        let Some(account) = customer.accounts.find(client).await? else { return Ok(()) };
        let is_free = match customer.check_free_to_leave(&account).await {
            Err(error) if !error.is_refusal() => return Err(error),
            checked => checked.is_ok(),
        };
        let mut change = customer.accounts.change(client).await?;
        if change.last_seen() >= self.ago(self.settings.inactive_account_days) {
            return Ok(());
        }
        match change.warned_at() {
            _ if !is_free => change.note_review(false).await?,
            None => {
                change.note_review(true).await?;
                change.work.mail(self.warning(Audience::Client(client), MailKind::InactiveAccount));
            }
            Some(time) if time < self.ago(self.settings.warning_days) => {
                return Ok(customer.delete(change).await?.commit().await?);
            }
            Some(_) => return Ok(()),
        }
        Ok(change.work.commit().await?)
    }

    /// Erases what a deleted account has left on record, unless a contract still needs it.
    async fn review_record(&self, client: ClientId) -> sqlx::Result<()> {
        let Customer { payments, database, clock, .. } = &*self.customer;
        let last_purchase = payments.last_purchase_at(client).await?;
        let mut tx = database.begin().await?;
        if last_purchase.is_some_and(|time| time >= self.ago(self.settings.contract_days)) {
            retention::keep_identity(&mut tx, client, clock.now()).await?;
        } else {
            retention::erase_identity(&mut tx, client).await?;
            erase_buyer(&mut tx, client).await?;
        }
        tx.commit().await
    }

    async fn review_subscribers(&self) -> Result<(), Error> {
        let (confirmed_before, warned_before) =
            (self.ago(self.settings.prospect_days), self.ago(self.settings.warning_days));
        if !newsletter::any_outdated(&self.customer.database, confirmed_before, warned_before).await? {
            return Ok(());
        }
        let mut work = self.customer.accounts.begin_work().await?;
        newsletter::remove_silent(&mut work.tx, warned_before).await?;
        for subscriber in newsletter::warn(&mut work.tx, confirmed_before, work.now).await? {
            let (path, language) = (subscriber.confirm_path(), subscriber.language);
            let to = Audience::Address { email: subscriber.email, language };
            work.mail(self.warning(to, MailKind::NewsletterRenewal).leading_to(path));
        }
        Ok(work.commit().await?)
    }
}
