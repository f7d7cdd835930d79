//! Payments: deposits, awards, baskets, invoices, cards and transfers, collections and the books.
//!
//! What happens to a lot's money is decided by the pure machine in `encan-settlement`. This feature gives it
//! events, each in a [`lot_transaction::LotTransaction`] that stores the new state with its effects.

mod baskets;
mod books;
mod cards;
mod close;
mod collection;
mod dac7;
mod day_deposits;
mod decisions;
mod deposits;
mod invoicing;
mod lot_transaction;
mod notices;
mod outbox;
mod papers;
mod printing;
mod purchase;
mod routes;
mod seller_award;
mod staff_news;
mod statement;
mod tables;
mod timers;
mod transfers;
mod withdrawal;

use std::sync::Arc;

use chrono_tz::Tz;
use encan_engine::{Engine, SaleFinished};
use encan_paybox::Paybox;
use encan_rules::{Cents, ClientId, ProductId};
use encan_settlement::Deposit;
use encan_store::jobs::Runner;
use encan_store::{Clock, Database, Transaction};
use quick_cache::sync::Cache;
use utoipa_axum::router::OpenApiRouter;

pub use self::baskets::billing::IdentityChanged;
pub use self::cards::skip_calls as skip_card_calls;
pub use self::close::{LotUnsold, WinnersBill};
pub use self::day_deposits::has_day_deposits;
pub use self::deposits::{Backing, DepositMethod, DepositOrder, DepositView};
pub use self::invoicing::table::start_series as start_invoice_series;
pub use self::invoicing::{IdentityCheck, MissingIdentity};
pub use self::lot_transaction::LotTransaction;
pub use self::purchase::Purchase;
pub use self::routes::MoneyTasks;
pub use self::tables::awards::{buyer_of, fallen_through, last_of_each as last_awards};
pub use self::tables::operations::hold_waiting as hold_card_operations;
pub use self::transfers::table::{OwnTransfer, of_client as transfers_of};
use crate::accounts::Accounts;
use crate::accounts::sellers::Seller;
use crate::catalogue::Catalogue;
use crate::platform::brand::Branding;
use crate::platform::files::Files;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::{Dac7Settings, PaymentSettings, SaleSettings, Settings};
use crate::platform::workers::Workers;
use crate::records::Records;
use crate::services::Services;

const CACHED_DEPOSITS: usize = 100_000;

pub struct Payments {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    records: Arc<Records>,
    database: Database,
    clock: Clock,
    workers: Workers,
    /// `None` when everything is paid by transfer.
    paybox: Option<Paybox>,
    /// Keyed by the account's rights version too, so that a bid waits for no query.
    held_deposits: Cache<(ClientId, i64, ProductId), Option<Deposit>>,
    /// The same, by sale day.
    day_deposits: Cache<(ClientId, i64, i64), Option<Deposit>>,
    card_requests: RateLimit<ClientId>,
    archive_requests: RateLimit<ClientId>,
    closings: close::Closings,
    /// Held by the job that is invoicing baskets.
    billing: tokio::sync::Mutex<()>,
    settings: PaymentSettings,
    sales: SaleSettings,
    dac7: Dac7Settings,
    branding: Branding,
    files: Files,
    public_url: String,
    time_zone: Tz,
}

impl Payments {
    pub fn new(services: &Services, workers: Workers, paybox: Option<Paybox>, settings: &Settings) -> Self {
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            records: services.records.clone(),
            database: services.database.clone(),
            clock: services.clock.clone(),
            workers,
            paybox,
            held_deposits: Cache::new(CACHED_DEPOSITS),
            day_deposits: Cache::new(CACHED_DEPOSITS),
            card_requests: RateLimit::per_hour(
                &settings.limits,
                settings.limits.card_requests_per_account_per_hour,
            ),
            archive_requests: RateLimit::per_hour(
                &settings.limits,
                settings.limits.archives_per_account_per_hour,
            ),
            closings: close::Closings::default(),
            billing: tokio::sync::Mutex::default(),
            settings: settings.payments.clone(),
            sales: settings.sales.clone(),
            dac7: settings.dac7,
            branding: Branding::new(&services.database, settings),
            files: services.files.clone(),
            public_url: settings.server.public_url.clone(),
            time_zone: settings.sales.time_zone,
        }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.start::<SaleFinished>(self);
        jobs.start::<baskets::billing::BasketsDue>(self);
        jobs.start::<IdentityChanged>(self);
        jobs.start::<staff_news::StaffNewsDue>(self);
        jobs.start::<collection::handover::DeclarationsDue>(self);
        jobs.prune(&[staff_news::RETENTION, transfers::table::RETENTION]);
        jobs.start::<timers::AwardDeadline>(self);
        jobs.start::<decisions::AcceptanceUnrecorded>(self);
        jobs.start::<timers::HoldNearsExpiry>(self);
        jobs.start::<day_deposits::DayDepositDue>(self);
        jobs.start::<cards::AttemptLeftOpen>(self);
        jobs.start::<cards::OperationDue>(self);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        routes::all().with_state(self.clone())
    }

    pub fn takes_cards(&self) -> bool {
        self.paybox.is_some()
    }

    /// Paybox takes nothing under a euro.
    fn takes_card_for(&self, seller: &Seller, amount: Cents) -> bool {
        self.takes_cards() && seller.takes_cards && (100..=self.settings.card_limit_cents).contains(&amount.0)
    }

    /// Whether an offer, a purchase, a deposit or a refund of his is not yet settled.
    pub async fn has_open_business(&self, client: ClientId) -> sqlx::Result<bool> {
        Ok(tables::awards::any_open(&self.database, client).await?
            || tables::deposits::any_open(&self.database, client).await?
            || tables::attempts::any_open(&self.database, client).await?)
    }
}

/// For a client whose papers no longer have to be kept. Their numbers and amounts stay.
pub async fn erase_buyer(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    invoicing::table::erase_buyer(tx, client).await?;
    transfers::table::erase_payer(tx, client).await?;
    collection::table::erase_names(tx, client).await
}

impl AsRef<Accounts> for Payments {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
