//! The protocol of Paybox, also sold as Up2pay e-Transactions: the hosted card page, its signed
//! notifications, and Direct, the server-to-server interface. It stores nothing and decides nothing.

mod billing;
mod client;
mod countries;
mod direct;
mod direct_reply;
mod form;
mod merchant;
mod notification;
mod settings;
mod signature;
pub mod simulator;

use std::net::IpAddr;

use anyhow::{Context, ensure};
use chrono::DateTime;
use chrono_tz::Europe::Paris;
use chrono_tz::Tz;
use encan_rules::Timestamp;
use ipnet::IpNet;

pub use self::billing::Billing;
pub use self::direct::{Call, Direct, DirectError, TransactionStatus};
pub use self::form::{HostedForm, InvalidOrder, Order};
use self::merchant::Merchant;
pub use self::merchant::MerchantKey;
pub use self::notification::{InvalidNotification, Notification, Verdict};
pub use self::settings::{PayboxSettings, SignatureDigest};
use self::signature::Verifier;
pub use self::simulator::Simulator;

/// ISO 4217.
const EURO: &str = "978";

/// What names a transaction at Paybox. A capture has its own, distinct from its authorisation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbers {
    pub call: i64,
    pub transaction: i64,
}

impl Numbers {
    /// Paybox writes zeros where there is no transaction.
    fn read(call: Option<&str>, transaction: Option<&str>) -> Option<Self> {
        let positive = |text: Option<&str>| number(text?).filter(|number| *number > 0);
        Some(Self { call: positive(call)?, transaction: positive(transaction)? })
    }
}

pub struct Paybox {
    payment_url: String,
    merchant: Merchant,
    verifier: Verifier,
    production: bool,
    notification_sources: Vec<IpNet>,
    direct: Option<Direct>,
}

impl Paybox {
    /// `None` when no card page is configured.
    pub fn new(settings: &PayboxSettings) -> anyhow::Result<Option<Self>> {
        if settings.payment_url.is_empty() {
            return Ok(None);
        }
        address("payment_url", &settings.payment_url, settings.production)?;
        let merchant = Merchant::new(settings)?;
        Ok(Some(Self {
            payment_url: settings.payment_url.clone(),
            verifier: Verifier::new(settings)?,
            production: settings.production,
            notification_sources: settings.notification_sources.clone(),
            direct: Direct::new(settings, &merchant)?,
            merchant,
        }))
    }

    pub fn payment_url(&self) -> &str {
        &self.payment_url
    }

    /// `None` when the contract has no Direct.
    pub fn direct(&self) -> Option<&Direct> {
        self.direct.as_ref()
    }

    /// Whether a notification may come from there.
    pub fn admits(&self, source: IpAddr) -> bool {
        let networks = &self.notification_sources;
        networks.is_empty() || networks.iter().any(|network| network.contains(&source.to_canonical()))
    }
}

fn address(setting: &str, text: &str, production: bool) -> anyhow::Result<url::Url> {
    let url =
        url::Url::parse(text).with_context(|| format!("the setting paybox.{setting} needs whole URLs"))?;
    let may_be_plain = !production || client::is_loopback(&url);
    ensure!(
        url.scheme() == "https" || (url.scheme() == "http" && may_be_plain),
        "the setting paybox.{setting} must start with https://"
    );
    Ok(url)
}

/// Paybox's numbers have ten digits at most, and no sign.
fn number(text: &str) -> Option<i64> {
    (text.len() <= 10 && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().ok())?
}

/// Result codes are text: `001A1` is one.
fn is_code(text: &str) -> bool {
    text.len() == 5 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn in_paris(time: Timestamp) -> DateTime<Tz> {
    time.to_utc().with_timezone(&Paris)
}
