//! The merchant's contract numbers, and the key that seals what it sends.

use std::ops::RangeInclusive;

use anyhow::{Context, ensure};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha512;

use crate::PayboxSettings;

#[derive(Clone)]
pub(super) struct Merchant {
    pub site: String,
    pub rank: String,
    pub identifier: String,
    pub key: MerchantKey,
}

impl Merchant {
    pub fn new(settings: &PayboxSettings) -> anyhow::Result<Self> {
        let digits = |name: &str, text: &str, length: RangeInclusive<usize>, wanted: &str| {
            ensure!(
                length.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit()),
                "the setting paybox.{name} has {wanted} digits, written as text"
            );
            Ok(text.to_owned())
        };
        Ok(Self {
            site: digits("site", &settings.site, 7..=7, "7")?,
            rank: digits("rank", &settings.rank, 2..=3, "2 or 3")?,
            identifier: digits("identifier", &settings.identifier, 1..=9, "1 to 9")?,
            key: MerchantKey::from_hex(&settings.hmac_key)
                .context("the setting paybox.hmac_key is hexadecimal, normally 128 characters")?,
        })
    }
}

#[derive(Clone)]
pub struct MerchantKey(Hmac<Sha512>);

impl MerchantKey {
    const MIN_BYTES: usize = 16;

    pub fn from_hex(text: &str) -> Option<Self> {
        let bytes = hex::decode(text.trim()).ok().filter(|bytes| bytes.len() >= Self::MIN_BYTES)?;
        Hmac::new_from_slice(&bytes).ok().map(Self)
    }

    /// The HMAC of the plain values, in the order in which they are sent.
    pub fn seal(&self, fields: &[(impl AsRef<str>, impl AsRef<str>)]) -> String {
        let pairs: Vec<_> =
            fields.iter().map(|(name, value)| format!("{}={}", name.as_ref(), value.as_ref())).collect();
        hex::encode_upper(self.0.clone().chain_update(pairs.join("&")).finalize().into_bytes())
    }
}
