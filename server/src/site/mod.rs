//! The site: its files and pages, what it needs to know at start, and the errors that it reports.

mod config;
mod files;
mod head;
mod logs;
mod manifest;
mod pages;
mod policy;
mod sitemap;

use std::sync::Arc;

use axum::Router;
use axum::handler::Handler;
use bytes::Bytes;
use chrono_tz::Tz;
use encan_engine::Engine;
use encan_store::{Clock, Database};
use quick_cache::sync::Cache;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::platform::brand::Branding;
use crate::platform::http::ClientAddress;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::{Flags, Settings, SiteSettings};
use crate::services::Services;

pub struct Site {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    branding: Branding,
    policy: String,
    /// By the hash of the content, so each file is compressed once.
    gzipped: Cache<[u8; 32], Bytes>,
    /// By the minute in which it was written.
    sitemaps: Cache<i64, Bytes>,
    database: Database,
    clock: Clock,
    settings: SiteSettings,
    flags: Flags,
    time_zone: Tz,
    public_url: String,
    log_batches: RateLimit<ClientAddress>,
}

impl Site {
    pub fn new(services: &Services, settings: &Settings) -> Self {
        let limits = &settings.limits;
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            branding: Branding::new(&services.database, settings),
            policy: policy::content_security_policy(settings),
            gzipped: Cache::new(1024),
            sitemaps: Cache::new(4),
            database: services.database.clone(),
            clock: services.clock.clone(),
            settings: settings.site.clone(),
            flags: settings.flags,
            time_zone: settings.sales.time_zone,
            public_url: settings.server.public_url.clone(),
            log_batches: RateLimit::per_minute(limits, limits.log_batches_per_address_per_minute),
        }
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(config::site_config))
            .routes(routes!(config::server_time))
            .routes(routes!(logs::record_logs))
            .routes(routes!(manifest::manifest))
            .routes(routes!(sitemap::robots))
            .routes(routes!(sitemap::sitemap))
            .with_state(self.clone())
    }

    /// Takes the requests that `router` does not.
    pub fn behind(self: Arc<Self>, router: Router) -> Router {
        let site = axum::extract::State(self.clone());
        router
            .method_not_allowed_fallback(async move |method, uri, headers| {
                files::serve_other_method(site, method, uri, headers).await
            })
            .fallback_service(files::serve.with_state(self))
    }
}
