//! The site's runtime configuration, and the time.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use encan_store::{StoreKind, store_row};
use serde::Serialize;
use utoipa::ToSchema;

use super::Site;
use crate::demo::{self, DemoLogin};
use crate::platform::brand::Brand;
use crate::platform::http::{ApiResult, Reply};
use crate::platform::settings::Flags;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SiteConfig {
    store_kind: StoreKind,
    site_name: String,
    brand: Brand,
    /// Whether anything would track a visitor who agrees to it. If not, the site asks nothing.
    tracks: bool,
    /// False where the public address is an IP address.
    takes_passkeys: bool,
    terms_version: String,
    release_stage: String,
    flags: Flags,
    polling_interval_ms: u32,
    /// The marketplace's own, such as `Europe/Paris`.
    time_zone: &'static str,
    /// The server's public address.
    api_base_url: String,
    #[schema(required)]
    cdn_url: Option<String>,
    #[schema(required)]
    back_office_url: Option<String>,
    #[schema(required)]
    static_app_url: Option<String>,
    #[schema(required)]
    help_url: Option<String>,
    #[schema(required)]
    real_estate_help_url: Option<String>,
    /// What the language switcher offers, such as `fr-FR`.
    languages: Vec<String>,
    /// True until `encan admin create` has been run.
    needs_administrator: bool,
    /// Empty outside the demo.
    demo_logins: Vec<DemoLogin>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ServerTime {
    server_time: Date,
}

/// What the site needs to know at start.
#[utoipa::path(get, path = "/api/config", tag = "site", responses((status = OK, body = Reply<SiteConfig>)))]
pub async fn site_config(State(site): State<Arc<Site>>) -> ApiResult<SiteConfig> {
    // `encan fixture` can change it while the server runs.
    let store_kind = store_row::kind(site.database.reader()).await?;
    let (settings, brand) = (&site.settings, site.branding.read().await?);
    let url = |setting: &str| Some(setting.to_owned()).filter(|url| !url.is_empty());
    let config = SiteConfig {
        store_kind,
        site_name: brand.name.clone(),
        brand,
        tracks: settings.analytics || !settings.static_app_url.is_empty(),
        takes_passkeys: site.accounts.takes_passkeys(),
        terms_version: settings.terms_version.clone(),
        release_stage: settings.release_stage.clone(),
        flags: site.flags,
        polling_interval_ms: settings.polling_interval_ms.get(),
        time_zone: site.time_zone.name(),
        api_base_url: site.public_url.clone(),
        cdn_url: url(settings.cdn_url.trim_end_matches('/')),
        back_office_url: url(&settings.back_office_url),
        static_app_url: url(settings.static_app_url.trim_end_matches('/')),
        help_url: url(&settings.help_url),
        real_estate_help_url: url(&settings.real_estate_help_url),
        languages: settings.languages.clone(),
        needs_administrator: site.accounts.administrators().await?.is_empty(),
        demo_logins: if store_kind == StoreKind::Demo { demo::LOGINS.to_vec() } else { Vec::new() },
    };
    Ok(config.into())
}

/// The server's time, for countdowns while there is no socket.
#[utoipa::path(get, path = "/api/time", tag = "site", responses((status = OK, body = Reply<ServerTime>)))]
pub async fn server_time(State(site): State<Arc<Site>>) -> Reply<ServerTime> {
    ServerTime { server_time: Date(site.clock.now()) }.into()
}
