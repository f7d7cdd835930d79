//! The figures that push keeps about itself.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone)]
pub struct PushMetrics {
    pub connections: Gauge,
    pub subscriptions: Gauge,
    pub followed_sales: Gauge,
    pub sweep_seconds: Histogram,
    pub sent_states: Counter,
    pub skipped_states: Counter,
    pub dropped_clients: Family<[(&'static str, &'static str); 1], Counter>,
}

impl PushMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let metrics = Self {
            connections: Gauge::default(),
            subscriptions: Gauge::default(),
            followed_sales: Gauge::default(),
            sweep_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
            sent_states: Counter::default(),
            skipped_states: Counter::default(),
            dropped_clients: Family::default(),
        };
        registry.register("connections", "Open WebSockets", metrics.connections.clone());
        registry.register("subscriptions", "Subscriptions of all the sockets", metrics.subscriptions.clone());
        registry.register(
            "followed_sales",
            "Sales followed, summed over push threads",
            metrics.followed_sales.clone(),
        );
        registry.register(
            "sweep_seconds",
            "Time of one lap round a sale's watchers",
            metrics.sweep_seconds.clone(),
        );
        registry.register("sent_states", "Sale states written to sockets", metrics.sent_states.clone());
        registry.register(
            "skipped_states",
            "Versions not sent because a newer one was",
            metrics.skipped_states.clone(),
        );
        registry.register(
            "dropped_clients",
            "Sockets that the server closed, by reason",
            metrics.dropped_clients.clone(),
        );
        metrics
    }
}
