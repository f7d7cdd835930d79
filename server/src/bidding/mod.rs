//! Bidding: placing bids, buying plans, reading sales, and carrying commits to the sockets.

mod arrival;
pub mod authorization;
mod deposit;
mod eligibility;
mod failures;
mod gate;
mod history;
mod notices;
mod place;
pub mod plans;
mod relay;
mod states;

use std::sync::Arc;

use encan_engine::Engine;
use encan_rules::{ClientId, ProductId};
use encan_store::jobs::Runner;
use encan_store::{Clock, Database};
use quick_cache::sync::Cache;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::eligibility::Obstacle;
pub use self::relay::Relay;
pub use self::states::Standing;
use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::payments::Payments;
use crate::platform::metrics::Metrics;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::LimitSettings;
use crate::services::Services;

const CACHED_AUTHORIZATIONS: usize = 100_000;

pub struct Bidding {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    payments: Arc<Payments>,
    database: Database,
    clock: Clock,
    metrics: Arc<Metrics>,
    /// Keyed by the account's rights version too, and by the lot's sale day.
    authorized: Cache<(ClientId, i64, ProductId, Option<i64>), bool>,
    bids_by_account: RateLimit<ClientId>,
    plan_reads: RateLimit<ClientId>,
    plan_changes: RateLimit<ClientId>,
    pub agenda: Arc<plans::Agenda>,
    outlooks: plans::Outlooks,
}

impl Bidding {
    pub fn new(
        services: &Services,
        payments: Arc<Payments>,
        metrics: Arc<Metrics>,
        limits: &LimitSettings,
    ) -> Self {
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            payments,
            database: services.database.clone(),
            clock: services.clock.clone(),
            metrics,
            authorized: Cache::new(CACHED_AUTHORIZATIONS),
            bids_by_account: RateLimit::per_minute(limits, limits.bids_per_account_per_minute),
            plan_reads: RateLimit::per_minute(limits, limits.plan_reads_per_account_per_minute),
            plan_changes: RateLimit::per_hour(limits, limits.plan_changes_per_account_per_hour),
            agenda: Arc::default(),
            outlooks: plans::Outlooks::default(),
        }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        plans::start(self, jobs);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(states::list_sales))
            .routes(routes!(states::sale_state))
            .routes(routes!(states::my_standing))
            .routes(routes!(states::my_bids_count))
            .routes(routes!(place::place_bid, history::bid_history))
            .routes(routes!(place::find_bid))
            .routes(routes!(notices::list_notices))
            .routes(routes!(deposit::leave_deposit))
            .merge(authorization::routes())
            .merge(plans::routes())
            .with_state(self.clone())
    }
}

impl AsRef<Accounts> for Bidding {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
