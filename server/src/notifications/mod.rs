//! Notifications: turns what happened to accounts and sales into mail.

mod account_mails;
mod bulletins;
mod calendar;
mod layout;
mod reminders;
mod sale_mails;
mod subscription_mails;
mod texts;

use std::sync::Arc;

use chrono_tz::Tz;

use crate::accounts::{AccountMail, Bulletin};
use crate::catalogue::Catalogue;
use crate::customer::newsletter::NewsletterRequested;
use crate::engine::NoticesGiven;
use crate::payments::Payments;
use crate::platform::clock::Clock;
use crate::platform::database::Database;
use crate::platform::jobs::Runner;
use crate::platform::mail::Mailer;
use crate::platform::settings::{MailSettings, Settings};
use crate::search::Search;
use crate::search::alerts::AlertDue;

pub struct Notifications {
    catalogue: Arc<Catalogue>,
    payments: Arc<Payments>,
    search: Arc<Search>,
    database: Database,
    clock: Clock,
    mailer: Mailer,
    settings: MailSettings,
    site_name: String,
    public_url: String,
    time_zone: Tz,
}

impl Notifications {
    pub fn new(
        catalogue: Arc<Catalogue>,
        payments: Arc<Payments>,
        search: Arc<Search>,
        database: Database,
        clock: Clock,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            catalogue,
            payments,
            search,
            database,
            clock,
            mailer: Mailer::new(settings)?,
            settings: settings.mail.clone(),
            site_name: settings.site.name.clone(),
            public_url: settings.server.public_url.clone(),
            time_zone: settings.sales.time_zone,
        })
    }

    pub fn start(self: Arc<Self>, jobs: &Runner) {
        jobs.start::<AccountMail>(&self);
        jobs.start::<Bulletin>(&self);
        jobs.start::<NoticesGiven>(&self);
        jobs.start::<reminders::SaleEndsSoon>(&self);
        jobs.start::<sale_mails::SaleMail>(&self);
        jobs.start::<AlertDue>(&self);
        jobs.start::<NewsletterRequested>(&self);
        jobs.tasks.repeat(reminders::Reminders(self));
    }
}
