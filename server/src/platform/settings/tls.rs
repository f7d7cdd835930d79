//! The settings of HTTPS. `config/default.toml` gives each one's default and meaning.

use std::net::SocketAddr;

use anyhow::{bail, ensure};
use serde::{Deserialize, Deserializer, de};
use url::Host;

#[derive(Clone, Deserialize)]
pub struct TlsSettings {
    #[serde(deserialize_with = "domains")]
    pub domains: Vec<String>,
    pub accept_terms: bool,
    pub contact_email: String,
    pub acme_directory_url: String,
    pub certificate_file: String,
    pub key_file: String,
    #[serde(deserialize_with = "address_or_none")]
    pub redirect_listen: Option<SocketAddr>,
    pub hsts_days: u32,
    pub authorities_file: String,
}

impl TlsSettings {
    pub fn is_on(&self) -> bool {
        !self.domains.is_empty() || !self.certificate_file.is_empty()
    }

    /// Only serving needs it, so the other commands work before it is given.
    pub fn check_consent(&self) -> anyhow::Result<()> {
        ensure!(
            self.domains.is_empty() || self.accept_terms,
            "a certificate needs your consent to the terms of the authority at {}: read them, then set \
             tls.accept_terms or add --accept-terms",
            self.acme_directory_url
        );
        Ok(())
    }

    pub(super) fn check(&self, public_url: &str) -> anyhow::Result<()> {
        ensure!(
            self.certificate_file.is_empty() == self.key_file.is_empty(),
            "the settings tls.certificate_file and tls.key_file go together"
        );
        if !self.domains.is_empty() {
            ensure!(
                self.certificate_file.is_empty(),
                "set either tls.domains or tls.certificate_file, not both"
            );
            ensure!(
                self.acme_directory_url.starts_with("https://"),
                "the setting tls.acme_directory_url must be an https:// address"
            );
        }
        match self.is_on() {
            true if public_url.starts_with("http:") => {
                bail!(
                    "the setting server.public_url must start with https:// when the server has a certificate"
                )
            }
            false if self.redirect_listen.is_some() => {
                bail!("the setting tls.redirect_listen needs tls.domains or tls.certificate_file")
            }
            _ => Ok(()),
        }
    }
}

/// In lower-case ASCII, as certificates have them.
fn domains<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let domain = |typed: &String| match Host::parse(typed.trim().trim_end_matches('.')) {
        Ok(Host::Domain(domain)) if !domain.contains(['*', ',']) => Ok(domain),
        _ => {
            Err(de::Error::custom(format!("{typed:?} is not one domain name, such as encheres.example.org")))
        }
    };
    Vec::<String>::deserialize(deserializer)?.iter().map(domain).collect()
}

fn address_or_none<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<SocketAddr>, D::Error> {
    let text = String::deserialize(deserializer)?;
    (!text.is_empty()).then(|| text.parse()).transpose().map_err(de::Error::custom)
}
