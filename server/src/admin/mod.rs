//! What administrators, moderators and operators do.

mod blacklisting;
mod brand;
mod certificate;
mod clients;
mod content;
mod flags;
mod held_sales;
mod jobs;
mod launch;
mod lots;
mod metrics;
mod moderation;
mod overview;
mod reports;
mod sales;
mod sellers;
mod team;

use std::sync::Arc;

use encan_engine::Engine;
use encan_store::jobs::Runner;
use encan_store::{Clock, Database};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::notifications::Notifications;
use crate::payments::Payments;
use crate::platform::files::Files;
use crate::platform::metrics::Metrics;
use crate::platform::settings::Settings;
use crate::platform::tls::Tls;
use crate::selling::Selling;

pub struct Administration {
    pub accounts: Arc<Accounts>,
    pub engine: Arc<Engine>,
    pub catalogue: Arc<Catalogue>,
    pub payments: Arc<Payments>,
    pub selling: Arc<Selling>,
    pub notifications: Arc<Notifications>,
    pub files: Files,
    pub database: Database,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub tls: Option<Arc<Tls>>,
    pub settings: Settings,
}

impl Administration {
    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.start::<blacklisting::CancelBids>(self);
        jobs.prune(&[crate::catalogue::reports::table::RETENTION, flags::RETENTION]);
        jobs.tasks.repeat(flags::Scan { administration: self.clone(), due_at: self.clock.now() });
        if let Some(tls) = self.tls.clone() {
            let (database, clock) = (self.database.clone(), self.clock.clone());
            jobs.tasks.repeat(certificate::ExpiryWarning { tls, database, quiet_until: clock.now(), clock });
        }
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(sales::cancel_bids))
            .routes(routes!(sales::extend_sales))
            .routes(routes!(sales::list_bidders))
            .routes(routes!(sales::withdraw_any_sale))
            .routes(routes!(sales::set_flagship))
            .routes(routes!(held_sales::list_held_sales))
            .routes(routes!(held_sales::reopen_held_sales))
            .routes(routes!(held_sales::close_held_sales))
            .routes(routes!(lots::list_all_products))
            .routes(routes!(lots::export_all_products))
            .routes(routes!(lots::preview_team_action))
            .routes(routes!(lots::start_team_action, lots::list_team_actions))
            .routes(routes!(lots::team_action_progress))
            .routes(routes!(lots::team_action_report))
            .routes(routes!(moderation::review_product))
            .routes(routes!(moderation::moderate))
            .routes(routes!(sellers::list_sellers, sellers::create_seller))
            .routes(routes!(sellers::read_seller, sellers::change_seller))
            .routes(routes!(sellers::invite_staff, sellers::remove_staff))
            .routes(routes!(sellers::list_seller_requests))
            .routes(routes!(sellers::close_seller_request))
            .routes(routes!(overview::overview))
            .routes(routes!(overview::list_actions))
            .routes(routes!(metrics::engine_figures))
            .routes(routes!(content::download_newsletter))
            .routes(routes!(clients::list_clients))
            .routes(routes!(clients::read_client_file, clients::decide_on_client))
            .routes(routes!(sellers::change_staff_role))
            .routes(routes!(team::list_team))
            .routes(routes!(team::set_marketplace_role))
            .routes(routes!(team::reset_second_factors))
            .routes(routes!(reports::report_listing))
            .routes(routes!(reports::list_reports))
            .routes(routes!(reports::decide_on_report))
            .routes(routes!(flags::list_flags))
            .routes(routes!(flags::review_flag))
            .routes(routes!(brand::replace_brand))
            .routes(routes!(brand::add_brand_picture))
            .routes(routes!(launch::read_launch))
            .routes(routes!(launch::send_test_mail))
            .routes(routes!(content::preview_content))
            .routes(routes!(content::replace_content))
            .routes(routes!(jobs::list_failing_jobs))
            .routes(routes!(jobs::retry_job))
            .routes(routes!(jobs::retry_all_jobs))
            .routes(routes!(jobs::dismiss_job))
            .routes(routes!(metrics::metrics))
            .with_state(self.clone())
    }
}

impl AsRef<Accounts> for Administration {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
