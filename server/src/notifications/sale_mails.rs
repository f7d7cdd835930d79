//! Sends the mails about a sale. Each is a job of its own, so one refused address stops no other.

use std::sync::Arc;

use encan_engine::{Book, Notice, NoticesGiven};
use encan_rules::{
    AwardMode, ClientId, Conditions, LegalMode, Millis, NoticeKind, ProductId, Status, Timestamp,
};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult, NewJob};
use serde::{Deserialize, Serialize};

use super::Notifications;
use super::layout::{Letter, Recipient, Unsubscribe};
use super::requested_mails::page_of;
use super::texts::{self, Texts, Wording};
use super::web_push::About;
use crate::accounts::{Account, Audience, MailRequest, News};
use crate::catalogue::Lot;
use crate::payments::WinnersBill;

#[derive(Serialize, Deserialize)]
pub struct SaleMail {
    pub client: ClientId,
    pub product: ProductId,
    pub about: Topic,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Notice { kind: NoticeKind, version: u64 },
    EndingSoon,
}

impl Job for SaleMail {
    const KIND: &str = "sale_mail";
    const AT_ONCE: u32 = 4;
}

impl Topic {
    /// Whether he may turn such mails off, and has not.
    fn wanted_by(self, account: &Account) -> Option<bool> {
        match self {
            Self::Notice { kind: NoticeKind::Outbid, .. } => Some(account.mail.outbid),
            Self::EndingSoon => Some(account.mail.ending_soon),
            Self::Notice { .. } => None,
        }
    }

    /// A mail may leave long after its cause, when the mail server was down.
    pub(super) fn still_holds(self, client: ClientId, book: &Book, now: Timestamp) -> bool {
        let takes_bids = book.sale().status() != Status::Finished && now < book.sale().end();
        let stands =
            |version| book.notices(client, Timestamp(0)).iter().any(|notice| notice.version == version);
        match self {
            Self::Notice { kind: NoticeKind::Extended, .. } | Self::EndingSoon => takes_bids,
            Self::Notice { kind: NoticeKind::Outbid, version } => takes_bids && stands(version),
            // An acceptance under the reserve has a mail of its own, with what to pay.
            Self::Notice { kind: NoticeKind::Won, .. } if book.sale().reserve_met() == Some(false) => false,
            Self::Notice { version, .. } => stands(version),
        }
    }

    pub(super) fn wording(self, texts: &Texts, conditions: Conditions) -> &Wording {
        let Self::Notice { kind, .. } = self else { return &texts.ending_soon };
        match kind {
            NoticeKind::Outbid => &texts.outbid,
            NoticeKind::Won if conditions.award == AwardMode::Seller => &texts.top_bid,
            NoticeKind::Won if conditions.legal_mode == LegalMode::PublicAuction => &texts.knocked_down,
            NoticeKind::Won => &texts.won,
            NoticeKind::Lost => &texts.lost,
            NoticeKind::ReserveNotMet => &texts.reserve_not_met,
            NoticeKind::Extended => &texts.extended,
            NoticeKind::Withdrawn => &texts.withdrawn,
            NoticeKind::BidsCancelled => &texts.bids_cancelled,
            NoticeKind::StandingChanged => &texts.standing_changed,
        }
    }
}

impl Notifications {
    async fn recipient(&self, mail: &SaleMail) -> sqlx::Result<Option<Arc<Account>>> {
        let account = self.accounts.find(mail.client).await?;
        Ok(account.filter(|account| {
            account.is_person && account.email_validated && mail.about.wanted_by(account) != Some(false)
        }))
    }

    /// The jobs for those of the mails that have somebody to go to, and for the pushes that go with them.
    pub(super) async fn queue(&self, mails: impl IntoIterator<Item = (SaleMail, Timestamp)>) -> JobResult {
        let mut jobs: Vec<NewJob> = Vec::new();
        for (mail, due_at) in mails {
            jobs.extend(self.recipient(&mail).await?.map(|_| mail.due_at(due_at)));
            let SaleMail { client, product, about } = mail;
            let pushed = match about {
                Topic::Notice { kind: NoticeKind::Won, version } => About::Won { product, version },
                Topic::EndingSoon => About::EndingSoon { product },
                Topic::Notice { .. } => continue,
            };
            jobs.extend(self.web_push.job(client, pushed, due_at));
        }
        Ok(jobs)
    }
}

impl Handler<NoticesGiven> for Notifications {
    async fn handle(&self, given: NoticesGiven, _: JobIdentity) -> JobResult {
        let standing = |book: &Book| -> Vec<Notice> {
            let all = book.bidders().flat_map(|client| book.notices(client, Timestamp(0)));
            all.filter(|notice| given.covers(notice)).collect()
        };
        let mail = |Notice { client, product, kind, version, time, .. }| {
            // Only his last lost lead still holds when the wait is over, so a duel sends one mail.
            let wait = if kind == NoticeKind::Outbid { self.settings.outbid_delay_seconds } else { 0 };
            (
                SaleMail { client, product, about: Topic::Notice { kind, version } },
                time + Millis::seconds(wait),
            )
        };
        let mails: Vec<_> =
            self.engine.read_fresh(given.product, standing).await?.into_iter().map(mail).collect();
        self.queue(mails).await
    }
}

impl Handler<SaleMail> for Notifications {
    async fn handle(&self, mail: SaleMail, identity: JobIdentity) -> JobResult {
        let Some(account) = self.recipient(&mail).await? else { return Ok(Vec::new()) };
        let current = |book: &Book| {
            mail.about.still_holds(mail.client, book, self.clock.now()).then(|| book.snapshot())
        };
        let Some(sale) = self.engine.read_fresh(mail.product, current).await? else {
            return Ok(Vec::new());
        };
        let lot = Lot { listing: self.catalogue.listing(&sale).await?, sale };
        if lot.is_visible_to(Some(&account)) {
            let mut wording = mail.about.wording(texts::of(account.language), sale.conditions).clone();
            let mut path = Some(lot.listing.page_path.clone());
            let bill = match mail.about {
                Topic::Notice { kind: NoticeKind::Won, .. } => self.payments.winners_bill(&lot).await?,
                _ => WinnersBill::Nothing,
            };
            if let WinnersBill::InBasket = bill {
                return Ok(Vec::new());
            } else if let WinnersBill::Due(balance, due_at) = bill {
                let bill = MailRequest::new(Audience::Client(account.id), News::PaymentDue)
                    .amounting_to(balance)
                    .dated(due_at);
                let Wording { body, action, .. } = self.worded(account.language, &bill)?;
                (wording.body, wording.action) = (format!("{} {body}", wording.body), action);
                path = page_of(bill.topic, Some(&lot));
            }
            let letter = Letter {
                to: Recipient::from(&*account),
                topic: &lot.listing.description.full_name(account.language),
                wording: &wording,
                path,
                quote: None,
                lots: std::slice::from_ref(&lot),
                vouches_for: std::slice::from_ref(&lot),
                unsubscribe: mail.about.wanted_by(&account).map(|_| Unsubscribe::Preferences),
            };
            self.mailer.send(self.lay_out(letter).await?, identity).await?;
        }
        Ok(Vec::new())
    }
}
