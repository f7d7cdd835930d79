//! The figures that the server keeps about itself, in Prometheus's format.

use encan_engine::EngineMetrics;
use encan_push::PushMetrics;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

pub struct Metrics {
    registry: Registry,
    pub bids: Tally,
    pub bids_overtaken_by_close: Counter,
    pub engine: EngineMetrics,
    pub push: PushMetrics,
    pub http_requests: Counter,
    pub http_errors: Family<[(&'static str, u16); 1], Counter>,
    pub mails_waiting: Gauge,
    pub jobs_waiting: Gauge,
    pub jobs_failing: Gauge,
    pub jobs_given_up: Gauge,
    pub webhook_attempts: Tally,
    pub web_pushes: Tally,
    pub refused_connections: Tally,
    pub tls_handshakes: Tally,
    pub certificate_expiry: Family<[(&'static str, &'static str); 1], Gauge>,
    pub public_url_reached: Gauge,
    pub nats_connected: Gauge,
    pub nats_subjects: Gauge,
    pub hints_received: Counter,
}

/// Counters told apart by one label.
pub struct Tally {
    label: &'static str,
    counters: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Tally {
    fn new(registry: &mut Registry, name: &str, label: &'static str, help: &str) -> Self {
        Self { label, counters: register(registry, name, help, Family::default()) }
    }

    pub fn count(&self, value: &'static str) {
        self.counters.get_or_create(&[(self.label, value)]).inc();
    }
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("encan");
        let r = &mut registry;
        let (counter, gauge) = (Counter::default, Gauge::default);
        Self {
            bids: Tally::new(
                r,
                "bids",
                "outcome",
                "Well-formed bids of logged-in clients, by outcome or error code",
            ),
            bids_overtaken_by_close: register(
                r,
                "bids_overtaken_by_close",
                "Bids in time that arrived after the close",
                counter(),
            ),
            engine: EngineMetrics::new(r),
            push: PushMetrics::new(r),
            http_requests: register(r, "http_requests", "Requests that were answered", counter()),
            http_errors: register(
                r,
                "http_errors",
                "Answers with a status of 400 or more",
                Family::default(),
            ),
            mails_waiting: register(
                r,
                "mails_waiting",
                "Mails of the whole store that are due and not sent",
                gauge(),
            ),
            jobs_waiting: register(
                r,
                "jobs_waiting",
                "Jobs of the whole store that are due and not done",
                gauge(),
            ),
            jobs_failing: register(r, "jobs_failing", "Those of them whose last attempt failed", gauge()),
            jobs_given_up: register(r, "jobs_given_up", "Jobs that wait for an administrator", gauge()),
            webhook_attempts: Tally::new(
                r,
                "webhook_attempts",
                "outcome",
                "Calls to webhooks: delivered or failed",
            ),
            web_pushes: Tally::new(
                r,
                "web_pushes",
                "outcome",
                "Notices to push services: taken, gone, refused, failed or dropped",
            ),
            refused_connections: Tally::new(
                r,
                "refused_connections",
                "limit",
                "Connections refused, by the limit that they met",
            ),
            tls_handshakes: Tally::new(
                r,
                "tls_handshakes",
                "outcome",
                "TLS handshakes: full, resumed or failed",
            ),
            // A family, so that a server without a certificate does not show one that expired in 1970.
            certificate_expiry: register(
                r,
                "tls_certificate_expiry_seconds",
                "When the certificate in use expires, in seconds since 1970",
                Family::default(),
            ),
            public_url_reached: register(
                r,
                "public_url_reached",
                "1 while this node reaches server.public_url",
                gauge(),
            ),
            nats_connected: register(r, "nats_connected", "1 while this node is connected to NATS", gauge()),
            nats_subjects: register(
                r,
                "nats_subjects",
                "Sales and clients that this node listens for",
                gauge(),
            ),
            hints_received: register(
                r,
                "hints_received",
                "Changes that other nodes told this one of",
                counter(),
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn count_answer(&self, status: u16) {
        self.http_requests.inc();
        if status >= 400 {
            self.http_errors.get_or_create(&[("status", status)]).inc();
        }
    }

    pub fn render(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
