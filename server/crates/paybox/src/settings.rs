//! The merchant's settings. `config/default.toml` gives each one's default and meaning.

use std::path::PathBuf;

use ipnet::IpNet;
use serde::Deserialize;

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
