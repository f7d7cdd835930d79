//! Watches the way in. While the proxy is down a node sees nothing wrong, except that no bid comes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use encan_engine::Engine;
use encan_rules::{Millis, Timestamp};
use encan_store::Clock;
use reqwest::{Client, StatusCode, redirect};
use rustls::{ClientConfig, RootCertStore};

use crate::platform::metrics::Metrics;

const PAUSE: Duration = Duration::from_secs(1);
/// While a sale is about to end or to close.
const SHORT_PAUSE: Duration = Duration::from_millis(100);
const ABOUT_TO_END: Millis = Millis::seconds(3);
/// A bid that took as long would have come late.
const TIME_LIMIT: Duration = Duration::from_millis(1500);
/// If visitors still come through after this much failure, it is only this node's own way out that is broken.
const DOUBTED_AFTER: Millis = Millis::seconds(10);

pub struct PublicUrlProbe {
    pub public_url: String,
    pub engine: Arc<Engine>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub has_heard_from_proxy: Arc<AtomicBool>,
}

impl PublicUrlProbe {
    /// Failures count only once the address has been seen to work, as many a node cannot reach its own.
    pub fn watch(self) -> anyhow::Result<impl Future<Output = ()>> {
        let (client, url) = (client()?, format!("{}/healthz", self.public_url));
        Ok(async move {
            let mut worked_at = None;
            loop {
                let sent_at = self.clock.now();
                let status = client.get(&url).send().await.map(|reply| reply.status()).ok();
                worked_at = self.judge(worked_at, sent_at, status);
                let ending = self.engine.any_due_before(self.clock.now() + ABOUT_TO_END);
                let is_urgent = worked_at.is_some()
                    && !matches!(tokio::time::timeout(PAUSE, ending).await, Ok(Ok(false)));
                tokio::time::sleep(if is_urgent { SHORT_PAUSE } else { PAUSE }).await;
            }
        })
    }

    /// Gives when the address last worked, or `None` while its failures mean nothing.
    fn judge(
        &self,
        worked_at: Option<Timestamp>,
        sent_at: Timestamp,
        status: Option<StatusCode>,
    ) -> Option<Timestamp> {
        let (attendance, now) = (&self.engine.attendance, self.clock.now());
        let visitors_come = self.has_heard_from_proxy.swap(false, Ordering::Relaxed);
        let worked_at = match (worked_at, status) {
            (None, status) => (status == Some(StatusCode::OK)).then_some(sent_at),
            // A proxy that refuses this node, as for its rate, is there all the same.
            (Some(_), Some(status)) if !status.is_server_error() => Some(sent_at),
            (Some(since), _) => {
                tracing::warn!(url = self.public_url, "this node cannot reach its public address");
                attendance.lapse(since);
                Some(since).filter(|_| !visitors_come || now - since < DOUBTED_AFTER)
            }
        };
        self.metrics.public_url_reached.set((worked_at == Some(sent_at)).into());
        attendance.set_reachable_until(worked_at.map(|_| sent_at));
        worked_at
    }
}

fn client() -> anyhow::Result<Client> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, and nothing secret goes this way")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?
        .with_root_certificates(RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() })
        .with_no_client_auth();
    let builder = Client::builder().tls_backend_preconfigured(tls).redirect(redirect::Policy::none());
    Ok(builder.no_proxy().timeout(TIME_LIMIT).build()?)
}
