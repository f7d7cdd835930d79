//! Selling: a seller's staff list lots and see their sales through.

pub mod actions;
pub mod after_sale;
pub mod batch;
pub mod board;
mod correct;
mod create;
mod description_form;
mod edit;
pub mod editable;
pub mod extend;
pub mod import;
mod local_date;
mod lot_form;
pub mod lot_table;
mod lot_values;
mod moderate;
mod overview;
mod particulars_form;
mod photo_matches;
mod price_rule;
pub mod profile;
mod publish;
pub mod questions;
mod relist;
pub mod requests;
mod results;
mod sale_days;
mod terms_form;
mod uploads;
pub mod visits;
pub mod withdraw;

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
use crate::payments::{LotUnsold, Payments};
use crate::platform::files::Files;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::{SaleSettings, Settings};
use crate::platform::workers::Workers;
use crate::services::Services;

pub struct Selling {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    files: Files,
    catalogue: Arc<Catalogue>,
    payments: Arc<Payments>,
    bidding: Arc<Bidding>,
    pub batches: Arc<batch::Batches>,
    tables: lot_table::LotTables,
    database: Database,
    clock: Clock,
    workers: Workers,
    approaches: RateLimit<ClientId>,
    settings: SaleSettings,
}

impl Selling {
    pub fn new(
        services: &Services,
        payments: Arc<Payments>,
        bidding: Arc<Bidding>,
        workers: Workers,
        settings: &Settings,
    ) -> Self {
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            files: services.files.clone(),
            catalogue: services.catalogue.clone(),
            payments,
            bidding,
            batches: Arc::new(batch::Batches::new(services, &settings.sales)),
            tables: lot_table::LotTables::default(),
            database: services.database.clone(),
            clock: services.clock.clone(),
            workers,
            approaches: RateLimit::per_hour(
                &settings.limits,
                settings.limits.messages_to_sellers_per_account_per_hour,
            ),
            settings: settings.sales.clone(),
        }
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        import::start(self, jobs);
        jobs.prune(&[requests::RETENTION]);
        jobs.start::<batch::BatchDue>(&self.batches);
        jobs.start::<LotUnsold>(self);
        jobs.start::<after_sale::AfterSaleEnds>(self);
        jobs.tasks.repeat(lot_table::IndexEviction(self.clone()));
        jobs.start::<edit::FilesCorrected>(self);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(create::create_product, board::list_own_products))
            .routes(routes!(overview::seller_overview))
            .routes(routes!(correct::correct_product, editable::read_own_product))
            .routes(routes!(correct::change_terms))
            .routes(routes!(uploads::add_picture, uploads::reorder_pictures))
            .routes(routes!(uploads::remove_picture))
            .routes(routes!(uploads::add_attachment))
            .routes(routes!(uploads::remove_attachment))
            .routes(routes!(uploads::add_illustration))
            .routes(routes!(publish::publish_sale))
            .routes(routes!(publish::publish_sales))
            .routes(routes!(withdraw::withdraw_sale))
            .routes(routes!(withdraw::discard_drafts))
            .routes(routes!(photo_matches::match_photos))
            .routes(routes!(relist::relist_product))
            .routes(routes!(sale_days::plan_sale_day, sale_days::list_sale_days))
            .routes(routes!(
                sale_days::read_sale_day,
                sale_days::change::change_sale_day,
                sale_days::remove_sale_day
            ))
            .routes(routes!(actions::routes::preview_lot_action))
            .routes(routes!(actions::routes::start_lot_action, actions::routes::list_lot_actions))
            .routes(routes!(actions::routes::lot_action_progress))
            .routes(routes!(actions::routes::lot_action_report))
            .routes(routes!(results::download_results))
            .routes(routes!(profile::change_seller_profile))
            .routes(routes!(profile::list_guests, profile::invite_guests, profile::remove_guest))
            .routes(routes!(requests::routes::request_to_sell))
            .merge(questions::routes())
            .merge(visits::routes())
            .merge(after_sale::routes())
            .merge(import::routes())
            .with_state(self.clone())
    }
}

impl AsRef<Accounts> for Selling {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
