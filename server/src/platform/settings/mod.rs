//! The settings. `config/default.toml` gives each one's default and meaning.

mod load;
mod tls;

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};

use chrono_tz::Tz;
use encan_engine::{EngineSettings, OutageSettings};
use encan_paybox::PayboxSettings;
use encan_push::PushSettings;
use encan_rules::{Cents, Ladder, Rung};
use encan_store::StorageSettings;
use ipnet::IpNet;
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

pub use self::load::Sources;
pub use self::tls::TlsSettings;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub server: ServerSettings,
    pub tls: TlsSettings,
    pub storage: StorageSettings,
    pub cluster: ClusterSettings,
    pub auth: AuthSettings,
    pub limits: LimitSettings,
    pub engine: EngineSettings,
    pub outage: OutageSettings,
    pub sales: SaleSettings,
    pub payments: PaymentSettings,
    pub paybox: PayboxSettings,
    pub push: PushSettings,
    pub mail: MailSettings,
    pub site: SiteSettings,
    pub flags: Flags,
    pub retention: RetentionSettings,
    pub dac7: Dac7Settings,
    pub webhooks: WebhookSettings,
    pub web_push: WebPushSettings,
    pub metrics: MetricsSettings,
    pub log: LogSettings,
}

#[derive(Clone, Deserialize)]
pub struct ServerSettings {
    pub listen: SocketAddr,
    pub public_url: String,
    pub trusted_proxies: Vec<IpNet>,
    pub proxy_protocol: bool,
}

impl Settings {
    /// Where the server is reached on this machine. The port may be known only once it is bound.
    pub fn url_at(&self, address: SocketAddr) -> String {
        format!("{}://{address}", if self.tls.is_on() { "https" } else { "http" })
    }

    pub fn default_public_url_to(&mut self, address: SocketAddr) {
        self.server.public_url =
            match (self.server.public_url.trim_end_matches('/'), self.tls.domains.first()) {
                ("", Some(domain)) => format!("https://{domain}"),
                ("", None) => self.url_at(address),
                (url, _) => url.to_owned(),
            };
    }
}

#[derive(Clone, Deserialize)]
pub struct ClusterSettings {
    pub nats_url: String,
    pub name: String,
}

#[derive(Clone, Deserialize)]
pub struct AuthSettings {
    pub secret: String,
    pub access_token_seconds: NonZeroU32,
    pub session_days: NonZeroU32,
    pub confirmation_minutes: NonZeroU32,
}

#[derive(Clone, Deserialize)]
pub struct LimitSettings {
    pub connections: NonZeroUsize,
    pub rate_limits: bool,
    pub connections_per_address: NonZeroUsize,
    pub bids_per_account_per_minute: NonZeroU32,
    pub plan_changes_per_account_per_hour: NonZeroU32,
    pub plan_reads_per_account_per_minute: NonZeroU32,
    pub logins_per_address_per_minute: NonZeroU32,
    pub logins_per_account_per_minute: NonZeroU32,
    pub mail_requests_per_address_per_minute: NonZeroU32,
    pub mail_requests_per_recipient_per_hour: NonZeroU32,
    pub receipts_per_account_per_minute: NonZeroU32,
    pub records_per_address_per_minute: NonZeroU32,
    pub searches_per_address_per_minute: NonZeroU32,
    pub writes_per_account_per_minute: NonZeroU32,
    pub exports_per_account_per_hour: NonZeroU32,
    pub archives_per_account_per_hour: NonZeroU32,
    pub card_requests_per_account_per_hour: NonZeroU32,
    pub messages_to_sellers_per_account_per_hour: NonZeroU32,
    pub requests_per_api_key_per_minute: NonZeroU32,
    pub log_batches_per_address_per_minute: NonZeroU32,
}

#[derive(Clone, Deserialize)]
pub struct SaleSettings {
    pub time_zone: Tz,
    pub sliding_seconds: u32,
    #[serde(deserialize_with = "ladder")]
    pub ladder: Ladder,
    #[serde(rename = "buyer_fee_percent", deserialize_with = "hundredths")]
    pub buyer_fee_basis_points: i64,
    #[serde(rename = "fee_vat_percent", deserialize_with = "hundredths")]
    pub fee_vat_basis_points: i64,
    #[serde(rename = "lot_vat_percent", deserialize_with = "hundredths")]
    pub lot_vat_basis_points: i64,
    pub overseas_vat: Vec<OverseasVat>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverseasVat {
    postcode: String,
    #[serde(rename = "percent", deserialize_with = "hundredths")]
    basis_points: i64,
}

impl SaleSettings {
    /// The rate of a seller with this postcode, if it is overseas.
    pub fn overseas_vat_at(&self, postcode: &str) -> Option<i64> {
        let digits: String = postcode.split_whitespace().collect();
        let matching = self.overseas_vat.iter().filter(|rate| digits.starts_with(&rate.postcode));
        matching.max_by_key(|rate| rate.postcode.len()).map(|rate| rate.basis_points)
    }
}

#[derive(Clone, Deserialize)]
pub struct MailSettings {
    pub smtp_url: String,
    pub from: String,
    pub outbid_delay_seconds: u32,
    pub ending_soon_minutes: u32,
    pub alert_period_seconds: NonZeroU32,
}

#[derive(Clone, Deserialize)]
pub struct SiteSettings {
    pub name: String,
    pub terms_version: String,
    pub polling_interval_ms: NonZeroU32,
    pub languages: Vec<String>,
    pub analytics: bool,
    pub release_stage: String,
    pub cdn_url: String,
    pub back_office_url: String,
    pub static_app_url: String,
    pub help_url: String,
    pub real_estate_help_url: String,
}

/// Switches that the site reads at start. `config/default.toml` says what each does.
#[derive(Clone, Copy, Deserialize, Serialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Flags {
    pub polling: bool,
    pub new_token_login: bool,
    pub new_my_bids_page: bool,
    pub new_document_page: bool,
    pub real_estate_bids_menu: bool,
    pub vip: bool,
    pub reload_on_sale_end: bool,
    pub sale_finished_event: bool,
}

#[derive(Clone, Deserialize)]
pub struct MetricsSettings {
    pub token: String,
}

#[derive(Clone, Deserialize)]
pub struct LogSettings {
    pub format: LogFormat,
    pub filter: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

/// Reads a number with two decimals at most. The `config` crate hands numbers over as text on request.
fn hundredths<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    Cents::parse_euros(&String::deserialize(deserializer)?)
        .map(|cents| cents.0)
        .map_err(|_| de::Error::custom("expected a number, 0 or more, with at most two decimals"))
}

fn ladder<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ladder, D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct EuroRung {
        #[serde(deserialize_with = "hundredths")]
        from: i64,
        #[serde(deserialize_with = "hundredths")]
        step: i64,
    }
    let rungs = Vec::<EuroRung>::deserialize(deserializer)?;
    let rungs: Vec<_> =
        rungs.iter().map(|rung| Rung { from: Cents(rung.from), step: Cents(rung.step) }).collect();
    rungs.try_into().map_err(de::Error::custom)
}

#[derive(Clone, Deserialize)]
pub struct PaymentSettings {
    pub due_days: u32,
    pub collection_days: NonZeroU32,
    pub second_chance_days: NonZeroU32,
    pub seller_decision_days: NonZeroU32,
    pub under_reserve_days: NonZeroU32,
    pub withdrawal_days: NonZeroU32,
    pub hold_days: NonZeroU32,
    #[serde(rename = "card_limit", deserialize_with = "hundredths")]
    pub card_limit_cents: i64,
}

#[derive(Clone, Copy, Deserialize)]
pub struct RetentionSettings {
    pub inactive_account_days: NonZeroU32,
    pub prospect_days: NonZeroU32,
    pub warning_days: NonZeroU32,
    pub contract_days: NonZeroU32,
    pub bid_record_days: NonZeroU32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Dac7Settings {
    pub sales_threshold: u32,
    #[serde(rename = "amount_threshold", deserialize_with = "hundredths")]
    pub amount_threshold_cents: i64,
}

#[derive(Clone, Deserialize)]
pub struct WebhookSettings {
    pub allowed_networks: Vec<IpNet>,
}

#[derive(Clone, Deserialize)]
pub struct WebPushSettings {
    pub allowed_origins: Vec<String>,
}
