//! The figures that the server keeps about itself, in Prometheus's format.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub struct Metrics {
    registry: Registry,
    pub bids: Tally,
    pub bids_overtaken_by_close: Counter,
    pub queue_depth: Gauge,
    pub commit_seconds: Histogram,
    pub commit_group_size: Histogram,
    pub failed_commits: Counter,
    pub sales_in_memory: Gauge,
    pub connections: Gauge,
    pub subscriptions: Gauge,
    pub followed_sales: Gauge,
    pub sweep_seconds: Histogram,
    pub sent_states: Counter,
    pub skipped_states: Counter,
    pub dropped_clients: Tally,
    pub refused_connections: Tally,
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
        let seconds = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        let sizes = Histogram::new(exponential_buckets(1.0, 2.0, 11));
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
            queue_depth: register(
                r,
                "queue_depth",
                "Commands waiting when the writer took its last group",
                gauge(),
            ),
            commit_seconds: register(
                r,
                "commit_seconds",
                "Time from taking a group to its commit",
                seconds(),
            ),
            commit_group_size: register(r, "commit_group_size", "Commands that shared a commit", sizes),
            failed_commits: register(
                r,
                "failed_commits",
                "Groups that the database failed to commit",
                counter(),
            ),
            sales_in_memory: register(r, "sales_in_memory", "Sales held in the sale map", gauge()),
            connections: register(r, "connections", "Open WebSockets", gauge()),
            subscriptions: register(r, "subscriptions", "Subscriptions of all the sockets", gauge()),
            followed_sales: register(
                r,
                "followed_sales",
                "Sales followed, summed over push threads",
                gauge(),
            ),
            sweep_seconds: register(r, "sweep_seconds", "Time of one lap round a sale's watchers", seconds()),
            sent_states: register(r, "sent_states", "Sale states written to sockets", counter()),
            skipped_states: register(
                r,
                "skipped_states",
                "Versions not sent because a newer one was",
                counter(),
            ),
            dropped_clients: Tally::new(
                r,
                "dropped_clients",
                "reason",
                "Sockets that the server closed, by reason",
            ),
            refused_connections: Tally::new(
                r,
                "refused_connections",
                "limit",
                "Connections refused, by the limit that they met",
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
    pub fn render(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
