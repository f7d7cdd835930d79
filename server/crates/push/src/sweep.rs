//! The sweep: who is in which ring, and in what order sockets are written to.
//!
//! A write costs microseconds in the kernel whatever the server does, so a lap round a crowd takes
//! long. What can be chosen is what is written, always the newest state, and to whom first.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::Admission;
use crate::connection::Subscription;
use crate::protocol::CloseReason;
use crate::shard::Shard;
use crate::socket::WriteError;
use crate::topics::{Lane, TopicKey};

/// Writes for one sale before it is another's turn, and before the shard looks at its content again.
const CHUNK: usize = 32;
/// A visit that finds nothing to write costs about this much less than a write.
const VISITS_PER_WRITE: usize = 64;
/// How many chunks the bidders get for each that the spectators get.
const BIDDERS_SHARE: usize = 4;
/// While spectators wait, bidders who are up to date rest this long. Sending them each state of a
/// storm would take a good part of the time in which everyone else waits.
const BIDDERS_REST: Duration = Duration::from_millis(20);
/// Writes to hidden pages between two chunks for the spectators.
const HIDDEN_CHUNK: usize = 8;

pub struct Sweep {
    frames: Vec<u8>,
    /// The sockets of the current chunk, whose states are queued and not written yet.
    chunk: Vec<usize>,
    /// The hidden pages whose turn has come.
    hidden: VecDeque<usize>,
    bidders_rest_until: Instant,
    /// Counted here and added to the shared metrics once a turn.
    sent: u64,
    skipped: u64,
}

impl Sweep {
    pub fn new() -> Self {
        Self {
            frames: Vec::new(),
            chunk: Vec::new(),
            hidden: VecDeque::new(),
            bidders_rest_until: Instant::now(),
            sent: 0,
            skipped: 0,
        }
    }
}

impl Shard {
    pub fn is_sweeping(&self) -> bool {
        Lane::ALL.iter().any(|lane| self.topics.turn(*lane).is_some()) || !self.sweep.hidden.is_empty()
    }

    pub fn sweep(&mut self) {
        let spectators_wait = self.topics.turn(Lane::Spectators).is_some();
        if self.topics.turn(Lane::Bidders).is_some()
            && (!spectators_wait || Instant::now() >= self.sweep.bidders_rest_until)
        {
            (0..BIDDERS_SHARE).for_each(|_| self.sweep_chunk(Lane::Bidders));
            if self.topics.turn(Lane::Bidders).is_none() {
                self.sweep.bidders_rest_until = Instant::now() + BIDDERS_REST;
            }
        }
        self.sweep_chunk(Lane::Spectators);
        self.sweep_hidden();

        if self.sweep.sent > 0 {
            self.context.metrics.sent_states.inc_by(std::mem::take(&mut self.sweep.sent));
            self.context.metrics.skipped_states.inc_by(std::mem::take(&mut self.sweep.skipped));
        }
    }

    /// Encrypts for the whole chunk before it writes to any socket, since each call to the system leaves the
    /// processor's caches cold for the code that follows it.
    fn sweep_chunk(&mut self, lane: Lane) {
        let mut budget = CHUNK * VISITS_PER_WRITE;
        while budget > 0
            && let Some(topic) = self.topics.turn(lane)
        {
            while budget > 0
                && let Some(key) = self.topics[topic].ring(lane).next()
            {
                let is_owed = !self.connections[key].is_hidden && self.queue_states(key);
                self.sweep.chunk.extend(is_owed.then_some(key));
                budget = budget.saturating_sub(if is_owed { VISITS_PER_WRITE } else { 1 });
            }
            if let Some(lap) =
                self.topics[topic].ring(lane).take_lap_time().filter(|_| lane == Lane::Spectators)
            {
                self.context.metrics.sweep_seconds.observe(lap.as_secs_f64());
            }
            self.topics.end_turn(lane);
        }
        let mut chunk = std::mem::take(&mut self.sweep.chunk);
        chunk.drain(..).for_each(|key| self.flush(key));
        self.sweep.chunk = chunk;
    }

    pub fn queue_if_hidden(&mut self, key: usize) {
        let connection = &mut self.connections[key];
        if connection.is_hidden && !std::mem::replace(&mut connection.in_hidden_queue, true) {
            self.sweep.hidden.push_back(key);
        }
    }

    fn sweep_hidden(&mut self) {
        let mut budget = HIDDEN_CHUNK * VISITS_PER_WRITE;
        while budget > 0
            && let Some(key) = self.sweep.hidden.pop_front()
        {
            let Some(connection) = self.connections.get_mut(key) else { continue };
            connection.in_hidden_queue = false;
            budget = budget.saturating_sub(if self.serve(key) { VISITS_PER_WRITE } else { 1 });
        }
    }

    /// Writes all that a socket is owed, in one call, and returns whether that included a state.
    /// The connection may be gone afterwards.
    pub fn serve(&mut self, key: usize) -> bool {
        let has_states = self.queue_states(key);
        self.flush(key);
        has_states
    }

    /// Returns whether the socket was owed any.
    ///
    /// A socket that is not reading is passed over and nothing piles up for it: when it has room
    /// again, it gets the states that are newest then.
    fn queue_states(&mut self, key: usize) -> bool {
        let Some(connection) = self.connections.get_mut(key) else { return false };
        let sweep = &mut self.sweep;
        sweep.frames.clear();
        if !connection.socket.wire.is_blocked() {
            for subscription in &mut connection.subscriptions {
                let Some(newest) = &mut self.topics[subscription.topic].newest else { continue };
                let sent = subscription.sent.as_deref();
                if sent.is_none_or(|sent| sent.version < newest.state.version) {
                    sweep.sent += 1;
                    sweep.skipped += sent.map_or(0, |sent| newest.state.version - sent.version - 1);
                    sweep
                        .frames
                        .extend_from_slice(newest.frame(sent.filter(|_| subscription.wants_differences)));
                    subscription.sent = Some(newest.state.clone());
                }
            }
        }
        connection.socket.queue_bytes(&sweep.frames);
        !sweep.frames.is_empty()
    }

    fn flush(&mut self, key: usize) {
        let Some(connection) = self.connections.get_mut(key) else { return };
        match connection.socket.flush() {
            Ok(()) if connection.is_closing() => connection.socket.wire.finish(),
            Ok(()) => {}
            Err(WriteError::Gone) => self.remove(key),
            Err(WriteError::OutboxFull) => self.close(key, CloseReason::NotReading),
        }
    }

    /// The caller serves the socket afterwards: a lap that is under way may not come by.
    pub fn subscribe(&mut self, key: usize, admission: &Admission, wants_differences: bool) {
        let (topic, lane) = (self.topics.hold(admission.state.product_id), admission.lane());
        let place = self.topics[topic].ring(lane).join(key);
        self.connections[key].subscriptions.push(Subscription {
            topic,
            sent: None,
            wants_differences,
            lane,
            place,
            is_private: admission.is_private,
        });
        self.context.metrics.subscriptions.inc();
    }

    /// The caller serves the socket afterwards, for the same reason.
    pub fn change_lane(&mut self, key: usize, topic: TopicKey, lane: Lane) {
        let Some(subscription) = self.connections[key].subscription(topic).filter(|found| found.lane != lane)
        else {
            return;
        };
        let (former_lane, former_place) = (subscription.lane, subscription.place);
        (subscription.lane, subscription.place) = (lane, self.topics[topic].ring(lane).join(key));
        self.leave_ring(topic, former_lane, former_place);
    }

    pub fn unsubscribe_where(&mut self, key: usize, unwanted: impl Fn(&Subscription) -> bool) {
        let ended: Vec<_> =
            self.connections[key].subscriptions.extract_if(.., |found| unwanted(found)).collect();
        for subscription in ended {
            self.leave_ring(subscription.topic, subscription.lane, subscription.place);
            self.topics.release(subscription.topic);
            self.context.metrics.subscriptions.dec();
        }
    }

    fn leave_ring(&mut self, topic: TopicKey, lane: Lane, place: usize) {
        if let Some(moved) = self.topics[topic].ring(lane).leave(place)
            && let Some(subscription) = self.connections[moved].subscription(topic)
        {
            subscription.place = place;
        }
    }
}
