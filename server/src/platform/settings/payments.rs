//! The settings of payments and of the card provider.

use std::num::NonZeroU32;
use std::path::PathBuf;

use ipnet::IpNet;
use serde::Deserialize;

use super::hundredths;

#[derive(Clone, Deserialize)]
pub struct PaymentSettings {
    pub due_days: u32,
    pub second_chance_days: NonZeroU32,
    pub under_reserve_days: NonZeroU32,
    pub hold_days: NonZeroU32,
    #[serde(rename = "card_limit", deserialize_with = "hundredths")]
    pub card_limit_cents: i64,
}

#[derive(Clone, Deserialize)]
pub struct PayboxSettings {
    pub payment_url: String,
    pub direct_urls: Vec<String>,
    pub direct_version: String,
    pub site: String,
    pub rank: String,
    pub identifier: String,
    pub hmac_key: String,
    pub public_key_files: Vec<PathBuf>,
    pub signature_key_bits: u32,
    pub signature_digest: SignatureDigest,
    pub production: bool,
    pub notification_sources: Vec<IpNet>,
    pub simulator: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SignatureDigest {
    Sha1,
    Sha256,
}
