//! Writing and posting notifications.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use parking_lot::Mutex;
use reqwest::Client;
use reqwest::header::CONTENT_TYPE;
use serde::{Deserialize, Serialize};
use url::{Url, form_urlencoded};

use super::keys::Keys;
use super::ledger::{Payment, numbers_of};
use crate::{SignatureDigest, client};

const TIMEOUT: Duration = Duration::from_secs(20);

/// How a form asked to be notified.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recipient {
    pub url: String,
    pub by_post: bool,
    /// As in `PBX_RETOUR`.
    pub wanted: String,
    pub wants_sha256: bool,
}

/// The values that the form asked for, signed where it asked for the signature.
pub fn message(payment: &Payment, keys: &Keys) -> anyhow::Result<String> {
    let Recipient { wanted, wants_sha256, .. } = &payment.recipient;
    let digest = if *wants_sha256 { SignatureDigest::Sha256 } else { SignatureDigest::Sha1 };
    let mut pairs = Vec::new();
    for (name, letter) in wanted.split(';').filter_map(|item| item.split_once(':')) {
        let value = match letter {
            "M" => payment.amount.0.to_string(),
            "R" => form_urlencoded::byte_serialize(payment.reference.as_bytes()).collect(),
            "T" => numbers_of(payment.transaction).call.to_string(),
            "S" => payment.transaction.to_string(),
            "A" if !payment.is_accepted() => continue,
            "A" if payment.has_test_authorization => "XXXXXX".to_owned(),
            "A" => format!("{:06}", payment.transaction % 1_000_000),
            "E" => payment.code.clone(),
            "K" => keys.signature(&pairs.join("&"), digest)?,
            _ => String::new(),
        };
        pairs.push(format!("{name}={value}"));
    }
    Ok(pairs.join("&"))
}

#[derive(Clone)]
pub struct Notifier {
    client: Client,
    base: Arc<Mutex<Option<String>>>,
}

impl Notifier {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { client: client::build(TIMEOUT, false)?, base: Arc::default() })
    }

    pub fn aim_at(&self, base: &str) {
        *self.base.lock() = Some(base.to_owned());
    }

    /// A form chooses only the path, or a port of this machine: it cannot make the server call another.
    fn destination(&self, asked: &str) -> anyhow::Result<Url> {
        let asked = Url::parse(asked)?;
        let Some(base) = self.base.lock().clone() else {
            ensure!(client::is_loopback(&asked), "the simulator notifies only this machine, not {asked}");
            return Ok(asked);
        };
        let mut url = Url::parse(&base)?;
        url.set_path(asked.path());
        Ok(url)
    }

    /// Returns the HTTP status of the merchant's answer. Like Paybox, it does not try again.
    pub async fn send(&self, recipient: &Recipient, message: String) -> anyhow::Result<u16> {
        let mut url = self.destination(&recipient.url)?;
        let request = if recipient.by_post {
            self.client.post(url).header(CONTENT_TYPE, client::FORM).body(message)
        } else {
            url.set_query(Some(&message));
            self.client.get(url)
        };
        Ok(request.send().await?.status().as_u16())
    }
}

#[cfg(test)]
mod tests {
    use super::Notifier;

    #[test]
    fn a_form_cannot_choose_another_machine() {
        let notifier = Notifier::new().unwrap();
        let destination = |asked| notifier.destination(asked).ok().map(String::from);
        assert_eq!(destination("https://shop.example/ipn"), None);
        assert_eq!(destination("http://localhost@shop.example/ipn"), None);
        assert_eq!(destination("http://[::1]:81/ipn").unwrap(), "http://[::1]:81/ipn");
        notifier.aim_at("http://127.0.0.1:82");
        assert_eq!(destination("https://a.example//b.example").unwrap(), "http://127.0.0.1:82//b.example");
    }
}
