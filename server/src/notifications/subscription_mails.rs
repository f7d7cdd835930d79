//! Sends the mails that people subscribe to: alerts' digests, and the newsletter's confirmation.

use encan_store::jobs::{Handler, JobError, JobIdentity, JobResult};

use super::layout::{Letter, Recipient, Unsubscribe};
use super::{Notifications, texts};
use crate::accounts::newsletter;
use crate::customer::newsletter::NewsletterRequested;
use crate::search::alerts::{AlertDue, Digest};

impl Handler<AlertDue> for Notifications {
    async fn handle(&self, due: AlertDue, identity: JobIdentity) -> JobResult {
        let Some(Digest { alert, products, total }) =
            self.search.digest(&due).await.map_err(JobError::TryAgain)?
        else {
            return Ok(Vec::new());
        };
        let account = self.accounts.find(alert.client).await?;
        if let Some(account) = account.filter(|account| account.is_person && account.email_validated) {
            let letter = Letter {
                vouches_for: &[],
                to: Recipient::from(&*account),
                wording: &texts::of(account.language).alert,
                topic: &format!("{} ({total})", alert.name),
                quote: None,
                lots: &self.catalogue.lots(&products, Some(&account)).await?,
                path: Some(alert.url.clone()),
                unsubscribe: Some(Unsubscribe::Unsubscribe(alert.unsubscribe_path())),
            };
            self.mailer.send(self.lay_out(letter).await?, identity).await?;
        }
        Ok(Vec::new())
    }
}

impl Handler<NewsletterRequested> for Notifications {
    async fn handle(
        &self,
        NewsletterRequested(address): NewsletterRequested,
        identity: JobIdentity,
    ) -> JobResult {
        if let Some(subscriber) = newsletter::find(&self.database, &address).await? {
            let letter = Letter {
                vouches_for: &[],
                to: Recipient { address, name: None, language: subscriber.language },
                wording: &texts::of(subscriber.language).newsletter,
                topic: "",
                quote: None,
                lots: &[],
                path: Some(subscriber.confirm_path()),
                unsubscribe: Some(Unsubscribe::Unsubscribe(subscriber.unsubscribe_path())),
            };
            self.mailer.send(self.lay_out(letter).await?, identity).await?;
        }
        Ok(Vec::new())
    }
}
