//! The customer's space: his bids, his favourites, and his rights over his data.

mod deletion;
mod export;
mod favorite_routes;
pub mod favorites;
mod my_sale;
mod my_sales;
pub mod newsletter;
mod participation;
mod real_estate;
mod retention;
mod stake;

use std::sync::Arc;

use encan_engine::Engine;
use encan_rules::ClientId;
use encan_store::jobs::Runner;
use encan_store::{Clock, Database};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::Accounts;
use crate::bidding::Bidding;
use crate::catalogue::Catalogue;
use crate::payments::Payments;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::{LimitSettings, RetentionSettings};
use crate::services::Services;

pub struct Customer {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    payments: Arc<Payments>,
    bidding: Arc<Bidding>,
    database: Database,
    clock: Clock,
    exports: RateLimit<ClientId>,
}

impl Customer {
    pub fn new(
        services: &Services,
        payments: Arc<Payments>,
        bidding: Arc<Bidding>,
        limits: &LimitSettings,
    ) -> Self {
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            payments,
            bidding,
            database: services.database.clone(),
            clock: services.clock.clone(),
            exports: RateLimit::per_hour(limits, limits.exports_per_account_per_hour),
        }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner, settings: RetentionSettings) {
        jobs.tasks.repeat(retention::Retention { customer: self.clone(), settings });
        jobs.start::<deletion::AccountDeleted>(self);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(my_sales::ongoing_bids))
            .routes(routes!(my_sales::all_bids))
            .routes(routes!(my_sales::ongoing_favorites))
            .routes(routes!(my_sales::won_sales))
            .routes(routes!(stake::total_at_stake))
            .routes(routes!(real_estate::my_real_estate_sales))
            .routes(routes!(real_estate::client_real_estate_sales))
            .routes(routes!(favorite_routes::add_favorite))
            .routes(routes!(favorite_routes::list_favorite_ids, favorite_routes::remove_favorite))
            .routes(routes!(favorite_routes::list_favorites))
            .merge(newsletter::routes())
            .routes(routes!(export::export_data))
            .routes(routes!(export::export_client))
            .routes(routes!(deletion::delete_account))
            .routes(routes!(deletion::erase_client))
            .with_state(self.clone())
    }
}

impl AsRef<Accounts> for Customer {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
