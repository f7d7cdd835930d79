//! The heartbeat, by which the nodes agree on what was served and what was not.
//!
//! Each node commits how far it vouches for its service. A sale closes only once every node has vouched for its
//! end. A node's own lapse, or another's silence, becomes the store's *outage*, which stays there until every sale
//! that it hurt has been extended.

use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Millis, Outage, Timestamp};
use encan_store::store_row::{self, Pulse};
use encan_store::{PeriodicTask, Transaction};

use crate::attendance::Report;
use crate::nodes::{self, Node};
use crate::queue::{Failure, Task};
use crate::{Engine, OutageSettings};

/// The writer beats unasked when the regular beat is this late, as under a long queue.
const LATE_AFTER: Millis = Millis(1200);
/// A node that stops leaves its bidders to another only if that one beat this recently.
const ALIVE_WITHIN: Millis = Millis::seconds(2);
const PROBE_PAUSE: Duration = Duration::from_millis(200);

/// What the last beat found.
#[derive(Clone, Copy)]
pub struct Service {
    /// Every node has decided the bids that reached it before this, or has declared an outage for them.
    pub served_until: Timestamp,
    pub outage: Option<Outage>,
}

pub struct Heartbeat {
    settings: OutageSettings,
    id: i64,
    place: String,
    /// This node's row, as it was last committed.
    last: Option<Node>,
}

/// A beat that is written, and lacks only its commit.
pub struct Beat {
    own: Node,
    service: Service,
}

/// What a beat has to say.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub now: Timestamp,
    pub report: Report,
    /// The end of the last outage for which this node has made up.
    pub made_up_to: Option<Timestamp>,
    pub is_leaving: bool,
}

impl Heartbeat {
    pub fn new(settings: &OutageSettings, place: String) -> Self {
        Self { settings: settings.clone(), id: rand::random(), place, last: None }
    }

    pub fn is_late(&self, now: Timestamp) -> bool {
        self.last.as_ref().is_none_or(|last| now - last.beat_at > LATE_AFTER)
    }

    pub fn served_until(&self) -> Option<Timestamp> {
        self.last.as_ref().map(|last| last.served_until)
    }

    pub async fn write(&self, tx: &mut Transaction, occasion: Occasion) -> sqlx::Result<Beat> {
        let Occasion { now, report, made_up_to, is_leaving } = occasion;
        let own =
            Node { id: self.id, place: self.place.clone(), served_until: report.served_until, beat_at: now };
        let Pulse { beat_at: last_beat, outage } = store_row::lock_pulse(tx).await?;
        let beat_at = last_beat.max(Some(now));
        if !self.settings.enabled {
            store_row::set_pulse(tx, Pulse { beat_at, outage: None }).await?;
            return Ok(Beat { service: Service { served_until: own.served_until, outage: None }, own });
        }

        let (gap, is_starting) = (Millis::seconds(self.settings.gap_seconds), self.last.is_none());
        let is_gone = |node: &Node| now - node.beat_at > gap || is_starting && node.place == self.place;
        let (gone, others): (Vec<_>, Vec<_>) =
            nodes::others(tx, self.id).await?.into_iter().partition(is_gone);
        for node in &gone {
            nodes::remove(tx, node.id).await?;
        }
        // The row of the last node to stop stays, so that the next to start knows when service ended.
        if is_leaving && others.iter().any(|node| now - node.beat_at < ALIVE_WITHIN) {
            nodes::remove(tx, self.id).await?;
        } else {
            nodes::save(tx, &own).await?;
        }

        let silence = last_beat.filter(|last| now - *last > gap || is_starting && others.is_empty());
        let unserved_since =
            gone.iter().map(|node| node.served_until).chain(silence).chain(report.lapsed_since).min();
        let outage = self.merge(outage.filter(|(_, to)| Some(*to) != made_up_to), unserved_since, now);
        store_row::set_pulse(tx, Pulse { beat_at, outage }).await?;

        let served_until = others.iter().map(|node| node.served_until).fold(own.served_until, Timestamp::min);
        Ok(Beat { service: Service { served_until, outage: outage.map(|span| self.amends(span)) }, own })
    }

    pub fn committed(&mut self, beat: Beat) -> Service {
        self.last = Some(beat.own);
        beat.service
    }

    fn merge(
        &self,
        pending: Option<(Timestamp, Timestamp)>,
        unserved_since: Option<Timestamp>,
        now: Timestamp,
    ) -> Option<(Timestamp, Timestamp)> {
        let Some((from, to)) = pending else { return unserved_since.map(|since| (since, now)) };
        // An extension counts from the outage's end, and one that came much later would leave no time to bid.
        let is_stale = now - to > Millis(Millis::seconds(self.settings.extension_seconds).0 / 2);
        match unserved_since {
            None if !is_stale => pending,
            since => Some((since.map_or(from, |since| since.min(from)), now.max(to + Millis(1)))),
        }
    }

    fn amends(&self, (from, to): (Timestamp, Timestamp)) -> Outage {
        let OutageSettings { gap_seconds, margin_seconds, short_margin_seconds, .. } = self.settings;
        let is_short = to - from <= Millis::seconds(gap_seconds);
        let margin = if is_short { short_margin_seconds.min(margin_seconds) } else { margin_seconds };
        Outage {
            from,
            to,
            margin: Millis::seconds(margin),
            extension: Millis::seconds(self.settings.extension_seconds),
            max_extensions: self.settings.max_extensions,
        }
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
