//! The figures that the engine keeps about itself.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone)]
pub struct EngineMetrics {
    pub queue_depth: Gauge,
    pub commit_seconds: Histogram,
    pub commit_group_size: Histogram,
    pub failed_commits: Counter,
    pub outage_extensions: Counter,
    pub sales_in_memory: Gauge,
}

impl EngineMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let metrics = Self {
            queue_depth: Gauge::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
            commit_group_size: Histogram::new(exponential_buckets(1.0, 2.0, 11)),
            failed_commits: Counter::default(),
            outage_extensions: Counter::default(),
            sales_in_memory: Gauge::default(),
        };
        registry.register(
            "queue_depth",
            "Commands waiting when the writer took its last group",
            metrics.queue_depth.clone(),
        );
        registry.register(
            "commit_seconds",
            "Time from taking a group to its commit",
            metrics.commit_seconds.clone(),
        );
        registry.register(
            "commit_group_size",
            "Commands that shared a commit",
            metrics.commit_group_size.clone(),
        );
        registry.register(
            "failed_commits",
            "Groups that the database failed to commit",
            metrics.failed_commits.clone(),
        );
        registry.register(
            "outage_extensions",
            "Sales that this node extended, or put on hold, after an outage",
            metrics.outage_extensions.clone(),
        );
        registry.register("sales_in_memory", "Sales held in the sale map", metrics.sales_in_memory.clone());
        metrics
    }
}
