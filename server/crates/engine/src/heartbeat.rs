//! The heartbeat that all nodes share, and the outages that its gaps reveal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use encan_rules::{Command, Millis, Outage, ProductId, Timestamp};
use encan_store::{PeriodicTask, Transaction, store_row};
use parking_lot::Mutex;

use crate::queue::{Failure, QueuedTask, Task};
use crate::{Engine, OutageSettings, sale_rows};

/// An idle writer commits every second, so this much silence means trouble.
const UNHEALTHY_AFTER: Duration = Duration::from_secs(3);
/// A group carries a beat of its own when the regular one is this late, as under a long queue.
const LATE_AFTER: Millis = Millis(1200);
const PROBE_PAUSE: Duration = Duration::from_millis(200);

pub struct Heartbeat {
    settings: OutageSettings,
    last: Option<Timestamp>,
}

impl Heartbeat {
    pub fn new(settings: &OutageSettings) -> Self {
        Self { settings: settings.clone(), last: None }
    }

    /// A close always beats, so that it checks for an outage in its own transaction.
    pub fn is_due(&self, queued: &[QueuedTask], now: Timestamp) -> bool {
        self.last.is_none_or(|last| now - last > LATE_AFTER)
            || queued
                .iter()
                .any(|item| matches!(item.task, Task::Heartbeat | Task::Command(_, Command::Close { .. })))
    }

    /// Writes a beat. If it ends an outage, gives that and the sales which it may have hurt. They
    /// are extended in the same transaction, so exactly one node does it and no close can come first.
    pub async fn beat(
        &self,
        tx: &mut Transaction,
        now: Timestamp,
    ) -> sqlx::Result<Option<(Outage, Vec<ProductId>)>> {
        let last = store_row::beat(tx, now).await?;
        let OutageSettings { enabled, gap_seconds, margin_seconds, extension_seconds } = self.settings;
        let Some(from) = last.filter(|last| enabled && now - *last > Millis::seconds(gap_seconds)) else {
            return Ok(None);
        };
        let (margin, extension) = (Millis::seconds(margin_seconds), Millis::seconds(extension_seconds));
        let due = sale_rows::due_before(&mut **tx, now + margin).await?;
        Ok(Some((
            Outage { from, to: now, margin, extension },
            due.into_iter().map(|due| due.product).collect(),
        )))
    }

    pub fn committed(&mut self, time: Timestamp) {
        self.last = Some(time);
    }
}

#[derive(Default)]
pub struct CommitHealth {
    /// This node's last commit: when it happened, and when its last command had been queued.
    last: Mutex<Option<(Instant, Timestamp)>>,
    is_cut_off: AtomicBool,
}

impl CommitHealth {
    pub fn record(&self, queued_at: Timestamp) {
        *self.last.lock() = Some((Instant::now(), queued_at));
        self.set_cut_off(false);
    }

    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.is_cut_off.store(is_cut_off, Ordering::Relaxed);
    }

    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off.load(Ordering::Relaxed)
    }

    pub fn is_recent(&self) -> bool {
        self.last.lock().is_some_and(|(committed, _)| committed.elapsed() < UNHEALTHY_AFTER)
    }

    pub fn queued_at(&self) -> Timestamp {
        self.last.lock().map_or(Timestamp(0), |(_, queued_at)| queued_at)
    }
}

pub struct HeartbeatTask(pub Arc<Engine>);

impl PeriodicTask for HeartbeatTask {
    const NAME: &str = "heartbeat";
    const PERIOD: Duration = Duration::from_secs(1);
    type Error = Failure;

    async fn run(&mut self) -> Result<(), Failure> {
        loop {
            let beat = self.0.run_all([Task::Heartbeat]).await;
            // Bids are refused until a beat goes through, so the next must not wait its turn.
            if !self.0.health.is_cut_off() {
                return beat;
            }
            tokio::time::sleep(PROBE_PAUSE).await;
        }
    }
}
