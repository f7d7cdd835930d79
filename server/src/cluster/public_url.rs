//! Watches the way in. While the proxy is down a node sees nothing wrong, except that no bid comes.
//!
//! So the node sends probes to its own public address. Their answers are held back, and near a sale's end they
//! overlap, so a proxy that is away for however short a time breaks one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::State;
use axum::http::request::Parts;
use encan_engine::Engine;
use encan_rules::{Millis, Timestamp};
use encan_store::Clock;
use reqwest::{Client, StatusCode, redirect};
use rustls::ClientConfig;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::platform::http::{ApiResult, Reply, received_at};
use crate::platform::metrics::Metrics;

const PAUSE: Duration = Duration::from_secs(1);
/// While a sale is about to end or to close.
const SHORT_PAUSE: Duration = Duration::from_millis(100);
const HELD_FOR: Duration = Duration::from_millis(300);
const ABOUT_TO_END: Millis = Millis::seconds(3);
/// From a probe's leaving until it reaches a node. More is no longer the ordinary time that a network takes.
const WAY_IN_LIMIT: Millis = Millis(500);
const TIME_LIMIT: Duration = Duration::from_millis(1800);
const MOST_UNDER_WAY: usize = 32;
/// If visitors still come through after this much failure, it is only this node's own way out that is broken.
const DOUBTED_AFTER: Millis = Millis::seconds(10);

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProbeAnswer {
    /// Epoch milliseconds.
    received_at_ms: i64,
}

pub fn probe_routes(clock: Clock) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(answer_probe)).with_state(clock)
}

/// Answers after 300 ms. The nodes call this through their proxy.
#[utoipa::path(get, path = "/healthz/probe", tag = "operations", responses((status = OK, body = Reply<ProbeAnswer>)))]
async fn answer_probe(State(clock): State<Clock>, parts: Parts) -> ApiResult<ProbeAnswer> {
    let received_at = received_at(&parts, &clock)?;
    tokio::time::sleep(HELD_FOR).await;
    Ok(ProbeAnswer { received_at_ms: received_at.0 }.into())
}

#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Clear,
    /// A proxy that refuses this node, as for its rate, is there all the same.
    Refused,
    Blocked,
}

pub struct PublicUrlProbe {
    pub public_url: String,
    pub engine: Arc<Engine>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub has_heard_from_proxy: Arc<AtomicBool>,
}

impl PublicUrlProbe {
    /// Failures count only once the address has been seen to work, as many a node cannot reach its own.
    pub fn watch(self, tls: ClientConfig) -> anyhow::Result<impl Future<Output = ()>> {
        let (client, url) = (client(tls)?, format!("{}/healthz/probe", self.public_url));
        Ok(async move {
            let (sent, mut under_way) = mpsc::channel(MOST_UNDER_WAY);
            let has_worked = AtomicBool::new(false);
            let send = async {
                while let Ok(room) = sent.reserve().await {
                    room.send(tokio::spawn(probe(client.clone(), url.clone(), self.clock.clone())));
                    let is_urgent = has_worked.load(Ordering::Relaxed) && self.is_a_sale_ending().await;
                    tokio::time::sleep(if is_urgent { SHORT_PAUSE } else { PAUSE }).await;
                }
            };
            let judge = async {
                let mut worked_at = None;
                while let Some(probe) = under_way.recv().await
                    && let Ok((sent_at, passage)) = probe.await
                {
                    worked_at = self.judge(worked_at, sent_at, passage);
                    has_worked.store(worked_at.is_some(), Ordering::Relaxed);
                }
            };
            tokio::select! { () = send => {}, () = judge => {} }
        })
    }

    async fn is_a_sale_ending(&self) -> bool {
        let ending = self.engine.any_due_before(self.clock.now() + ABOUT_TO_END);
        !matches!(tokio::time::timeout(SHORT_PAUSE, ending).await, Ok(Ok(false)))
    }

    /// Gives when the address last worked, or `None` while its failures mean nothing.
    fn judge(&self, worked_at: Option<Timestamp>, sent_at: Timestamp, passage: Passage) -> Option<Timestamp> {
        let (attendance, now) = (&self.engine.attendance, self.clock.now());
        let visitors_come = self.has_heard_from_proxy.swap(false, Ordering::Relaxed);
        let worked_at = match (worked_at, passage) {
            (_, Passage::Clear) | (Some(_), Passage::Refused) => Some(sent_at),
            (None, _) => None,
            (Some(since), Passage::Blocked) => {
                tracing::warn!(url = self.public_url, "this node cannot reach its public address in time");
                attendance.lapse(since);
                Some(since).filter(|_| !visitors_come || now - since < DOUBTED_AFTER)
            }
        };
        self.metrics.public_url_reached.set((worked_at == Some(sent_at)).into());
        attendance.set_reachable_until(worked_at.map(|_| sent_at));
        worked_at
    }
}

/// Gives when the probe left, and how it fared.
async fn probe(client: Client, url: String, clock: Clock) -> (Timestamp, Passage) {
    #[derive(Deserialize)]
    struct Envelope {
        value: ProbeAnswer,
    }

    let sent_at = clock.now();
    let passage = match client.get(url).send().await {
        Ok(reply) if reply.status() == StatusCode::OK => match reply.json::<Envelope>().await {
            Ok(Envelope { value }) if Timestamp(value.received_at_ms) - sent_at <= WAY_IN_LIMIT => {
                Passage::Clear
            }
            _ => Passage::Blocked,
        },
        Ok(reply) if !reply.status().is_server_error() => Passage::Refused,
        _ => Passage::Blocked,
    };
    (sent_at, passage)
}

fn client(tls: ClientConfig) -> anyhow::Result<Client> {
    let builder = Client::builder().tls_backend_preconfigured(tls).redirect(redirect::Policy::none());
    Ok(builder.no_proxy().timeout(TIME_LIMIT).build()?)
}
