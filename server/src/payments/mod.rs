//! Payments: deposits, awards, invoices, cards and transfers, and the pick-up.
//!
//! Every change to a lot's money is one [`Dealing`]: a transaction under that lot's lock. The card
//! provider is called only between dealings, and what must follow one is a job written in it.

mod awards;
mod cards;
mod dealing;
mod deposits;
mod invoice;
mod invoices;
mod papers;
mod price;
mod purchase;
mod routes;
mod statement;

use std::sync::Arc;

use chrono_tz::Tz;
use encan_rules::{Cents, ClientId, ProductId};
use quick_cache::sync::Cache;
use utoipa_axum::router::OpenApiRouter;

pub use self::awards::{Award, AwardStatus};
use self::dealing::Dealing;
use self::deposits::Deposit;
pub use self::deposits::{DepositMethod, DepositOrder, DepositView};
pub use self::purchase::Purchase;
pub use self::routes::MoneyTasks;
use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::engine::SaleFinished;
use crate::platform::clock::Clock;
use crate::platform::database::Database;
use crate::platform::jobs::Runner;
use crate::platform::paybox::Paybox;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::{PaymentSettings, Settings};
use crate::platform::workers::Workers;

const CACHED_DEPOSITS: usize = 100_000;

pub struct Payments {
    catalogue: Arc<Catalogue>,
    database: Database,
    clock: Clock,
    workers: Workers,
    /// `None` when everything is paid by transfer.
    paybox: Option<Paybox>,
    /// Keyed by the account's revision too, so that a bid waits for no query.
    held_deposits: Cache<(ClientId, i64, ProductId), Option<Deposit>>,
    card_requests: RateLimit<ClientId>,
    settings: PaymentSettings,
    site_name: String,
    public_url: String,
    time_zone: Tz,
}

impl Payments {
    pub fn new(
        catalogue: Arc<Catalogue>,
        database: Database,
        clock: Clock,
        workers: Workers,
        paybox: Option<Paybox>,
        settings: &Settings,
    ) -> Self {
        Self {
            catalogue,
            database,
            clock,
            workers,
            paybox,
            held_deposits: Cache::new(CACHED_DEPOSITS),
            card_requests: RateLimit::per_hour(
                &settings.limits,
                settings.limits.card_requests_per_account_per_hour,
            ),
            settings: settings.payments.clone(),
            site_name: settings.site.name.clone(),
            public_url: settings.server.public_url.clone(),
            time_zone: settings.sales.time_zone,
        }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.start::<SaleFinished>(self);
        jobs.start::<awards::AwardDeadline>(self);
        jobs.start::<awards::ReserveWaived>(self);
        jobs.start::<deposits::HoldNearsExpiry>(self);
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
    fn takes_card_for(&self, amount: Cents) -> bool {
        self.takes_cards() && (100..=self.settings.card_limit_cents).contains(&amount.0)
    }

    /// Whether an offer, a purchase or a deposit of his is not yet settled.
    pub async fn has_open_business(&self, client: ClientId) -> sqlx::Result<bool> {
        Ok(awards::table::any_open(&self.database, client).await?
            || deposits::table::any_open(&self.database, client).await?)
    }
}

impl AsRef<Accounts> for Payments {
    fn as_ref(&self) -> &Accounts {
        &self.catalogue.accounts
    }
}
