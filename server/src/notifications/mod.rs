//! Notifications: turns what happened to accounts and sales into mail and Web Push.

mod account_mails;
mod calendar;
mod layout;
mod lot_news;
mod reminders;
mod requested_mails;
mod sale_mails;
mod subscription_mails;
mod texts;
mod web_push;

use std::sync::Arc;

use chrono_tz::Tz;
use encan_engine::{Engine, NoticesGiven};
use encan_store::jobs::{Job, Runner};
use encan_store::{Clock, Database};

pub use self::web_push::WebPush;
use crate::accounts::{AccountMailJob, Accounts, MailRequest};
use crate::catalogue::Catalogue;
use crate::customer::newsletter::NewsletterRequested;
use crate::payments::Payments;
use crate::platform::brand::Branding;
use crate::platform::mail::Mailer;
use crate::platform::settings::{MailSettings, Settings};
use crate::records::Records;
use crate::search::Search;
use crate::search::alerts::AlertDue;
use crate::services::Services;

pub struct Notifications {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    records: Arc<Records>,
    payments: Arc<Payments>,
    search: Arc<Search>,
    web_push: Arc<WebPush>,
    database: Database,
    clock: Clock,
    mailer: Mailer,
    settings: MailSettings,
    branding: Branding,
    public_url: String,
    time_zone: Tz,
}

impl Notifications {
    pub fn new(
        services: &Services,
        payments: Arc<Payments>,
        search: Arc<Search>,
        web_push: Arc<WebPush>,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            records: services.records.clone(),
            payments,
            search,
            web_push,
            database: services.database.clone(),
            clock: services.clock.clone(),
            mailer: Mailer::new(settings)?,
            settings: settings.mail.clone(),
            branding: Branding::new(&services.database, settings),
            public_url: settings.server.public_url.clone(),
            time_zone: settings.sales.time_zone,
        })
    }

    /// The kinds of job that each send one mail.
    pub const MAIL_JOBS: [&str; 6] = [
        AccountMailJob::KIND,
        MailRequest::KIND,
        sale_mails::SaleMail::KIND,
        lot_news::LotsMail::KIND,
        AlertDue::KIND,
        NewsletterRequested::KIND,
    ];

    pub fn start(self: Arc<Self>, jobs: &Runner) {
        jobs.start::<AccountMailJob>(&self);
        jobs.start::<MailRequest>(&self);
        jobs.start::<NoticesGiven>(&self);
        jobs.start::<reminders::SaleEndsSoon>(&self);
        jobs.start::<sale_mails::SaleMail>(&self);
        jobs.start::<AlertDue>(&self);
        jobs.start::<NewsletterRequested>(&self);
        jobs.start::<lot_news::LotsMail>(&self);
        jobs.tasks.repeat(lot_news::LotNewsSender(self.clone()));
        jobs.tasks.repeat(reminders::Reminders(self));
    }
}
