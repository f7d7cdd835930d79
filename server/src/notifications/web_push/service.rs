//! Calls the browsers' push services. A client chooses the address, so no other host is ever called.

use std::time::Duration;

use anyhow::{Context, anyhow};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use encan_rules::Timestamp;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::{Client, redirect};
use sha2::{Digest, Sha256};
use url::{Origin, Url};

use super::message::Message;
use super::{encryption, vapid};
use crate::accounts::devices::Subscription;
use crate::platform::settings::Settings;
use crate::platform::tls;

/// Those of Chrome, Firefox, Safari and Edge. A name that starts with a dot stands for all the hosts under it.
const KNOWN_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
const MAX_ENDPOINT_BYTES: usize = 2000;
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub struct PushServices {
    pub key: vapid::Key,
    client: Client,
    allowed_origins: Vec<Origin>,
    /// Whom a service may write to about this sender.
    contact: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Taken,
    /// The subscription no longer exists.
    Gone,
    /// Trying again will not help.
    Refused,
    Failed,
}

impl PushServices {
    pub fn new(key: vapid::Key, settings: &Settings) -> anyhow::Result<Self> {
        let origin = |text: &String| {
            let origin = Url::parse(text).ok().map(|url| url.origin()).filter(Origin::is_tuple);
            origin.context(
                "each of web_push.allowed_origins must be an address such as https://push.example.org",
            )
        };
        let client = Client::builder().tls_backend_preconfigured(tls::client_config(&settings.tls)?);
        Ok(Self {
            key,
            client: client.redirect(redirect::Policy::none()).no_proxy().timeout(TIME_LIMIT).build()?,
            allowed_origins: settings
                .web_push
                .allowed_origins
                .iter()
                .map(origin)
                .collect::<Result<_, _>>()?,
            // The services take only an https: or a mailto: address.
            contact: settings.server.public_url.replacen("http://", "https://", 1),
        })
    }

    /// `None` unless the endpoint may be called.
    pub fn address(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= MAX_ENDPOINT_BYTES)?;
        let is_known = |host: &str| {
            KNOWN_HOSTS.iter().any(|known| host == *known || known.starts_with('.') && host.ends_with(known))
        };
        let is_public_service =
            url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_known);
        let has_no_login = url.username().is_empty() && url.password().is_none();
        (has_no_login && (is_public_service || self.allowed_origins.contains(&url.origin()))).then_some(url)
    }

    pub async fn send(&self, to: &Subscription, message: &Message, now: Timestamp) -> Outcome {
        // The operator may have taken its host off the list since.
        let Some(url) = self.address(&to.endpoint) else { return Outcome::Gone };
        let host = url.host_str().unwrap_or_default().to_owned();
        match self.call(url, to, message, now).await {
            Ok(200..300) => Outcome::Taken,
            Ok(404 | 410) => Outcome::Gone,
            Ok(408 | 429 | 500..) | Err(_) => Outcome::Failed,
            Ok(status) => {
                tracing::warn!(host, status, "a push service refused a notice");
                Outcome::Refused
            }
        }
    }

    async fn call(
        &self,
        url: Url,
        to: &Subscription,
        message: &Message,
        now: Timestamp,
    ) -> anyhow::Result<u16> {
        let authorization =
            self.key.authorization(&url.origin().ascii_serialization(), &self.contact, now)?;
        let body =
            encryption::encrypt(&to.keys, &serde_json::to_vec(message)?).map_err(|error| anyhow!(error))?;
        // A notice that still waits for the device is replaced by the next of its topic. The service sees the topic, so
        // it does not name the lot.
        let topic = Sha256::new().chain_update(&to.keys.auth).chain_update(&message.tag).finalize();
        let request = (self.client.post(url))
            .header(AUTHORIZATION, authorization)
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("TTL", message.seconds_to_live(now))
            .header("Urgency", "high")
            .header("Topic", BASE64_URL_SAFE_NO_PAD.encode(&topic[..24]));
        Ok(request.body(body).send().await?.status().as_u16())
    }
}
