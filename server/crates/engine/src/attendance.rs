//! What this node knows of its own service: up to when it has taken every bid, and since when it has not.
//!
//! A *lapse* is a span in which a bid may have been lost through this node. The heartbeat reports it as an outage.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Millis, Timestamp};
use encan_store::Clock;
use parking_lot::Mutex;

const TICK: Duration = Duration::from_millis(50);
/// A request that came this many ticks ago has been read.
const TICKS_TO_READ: usize = 5;
/// A shorter stall loses nothing, because its bids are timed by when the system received them.
const STALL: Millis = Millis::seconds(1);
/// A shorter gap between two ticks is ordinary scheduling.
const PAUSE: Millis = Millis(200);
/// By then its bidder has given up, and his rivals have lost the time to answer.
const SLOW_ANSWER: Millis = Millis::seconds(3);
/// Lapses that follow each other this closely count as one.
const SAME_LAPSE: Millis = Millis::seconds(2);

pub struct Attendance {
    clock: Clock,
    state: Mutex<State>,
}

struct State {
    /// Oldest first.
    ticks: [Timestamp; TICKS_TO_READ + 1],
    /// The arrival of each bid that is not answered yet, with a number that tells it from the others.
    in_hand: BTreeSet<(Timestamp, u64)>,
    arrivals: u64,
    last_arrival: Timestamp,
    /// Set while bids are known to have reached this node only up to some time.
    reachable_until: Option<Timestamp>,
    stopped_at: Option<Timestamp>,
    lapsed_since: Option<Timestamp>,
    /// The start and the end of the lapse that was last reported.
    last_lapse: Option<(Timestamp, Timestamp)>,
}

/// What a heartbeat says of its node.
#[derive(Clone, Copy)]
pub(crate) struct Report {
    /// Every bid that came before this was decided, or is covered by a lapse.
    pub served_until: Timestamp,
    pub lapsed_since: Option<Timestamp>,
}

/// A bid from its arrival to its answer. No sale that ends after it came can close meanwhile.
#[derive(Clone)]
pub struct Arrival(Arc<InHand>);

struct InHand {
    attendance: Arc<Attendance>,
    key: (Timestamp, u64),
}

impl Arrival {
    pub fn time(&self) -> Timestamp {
        self.0.key.0
    }
}

impl Drop for InHand {
    fn drop(&mut self) {
        let (now, mut state) = (self.attendance.clock.now(), self.attendance.state.lock());
        state.notice_delays(now);
        state.in_hand.remove(&self.key);
    }
}

impl Attendance {
    pub(crate) fn new(clock: Clock) -> Arc<Self> {
        let state = State {
            ticks: [clock.now(); _],
            in_hand: BTreeSet::new(),
            arrivals: 0,
            last_arrival: Timestamp(0),
            reachable_until: None,
            stopped_at: None,
            lapsed_since: None,
            last_lapse: None,
        };
        Arc::new(Self { clock, state: Mutex::new(state) })
    }

    /// Takes in hand a bid that the system received at `time`. A time for which this node has already vouched
    /// cannot be the node's own delay, but only a client's trick, such as a packet that was held back.
    pub fn admit(self: &Arc<Self>, time: Timestamp) -> Arrival {
        let mut state = self.state.lock();
        state.arrivals += 1;
        state.last_arrival = time;
        let key = (time.max(state.ticks[0]), state.arrivals);
        state.in_hand.insert(key);
        Arrival(Arc::new(InHand { attendance: self.clone(), key }))
    }

    /// Whether a bid is waiting for its answer.
    pub fn has_bid_in_hand(&self) -> bool {
        !self.state.lock().in_hand.is_empty()
    }

    pub fn since_last_bid(&self) -> Millis {
        self.clock.now() - self.state.lock().last_arrival
    }

    /// Notes that a bid sent from `since` until now may have been lost through this node.
    pub fn lapse(&self, since: Timestamp) {
        self.state.lock().lapse(since);
    }

    /// If this node stood still at `time`, gives since when.
    pub fn paused_since(&self, time: Timestamp) -> Option<Timestamp> {
        let (now, ticks) = (self.clock.now(), self.state.lock().ticks);
        let mut gaps = ticks.into_iter().zip(ticks.into_iter().skip(1).chain([now]));
        gaps.find(|(from, to)| *to - *from > PAUSE && (*from..=*to).contains(&time)).map(|(from, _)| from)
    }

    /// Notes up to when bids are known to have had a way here. `None` means that nothing casts doubt on it.
    pub fn set_reachable_until(&self, time: Option<Timestamp>) {
        self.state.lock().reachable_until = time;
    }

    /// Notes that this node takes no more connections.
    pub fn stop_at(&self, time: Timestamp) {
        self.state.lock().stopped_at = Some(time);
    }

    pub(crate) fn has_lapsed(&self) -> bool {
        let (now, mut state) = (self.clock.now(), self.state.lock());
        state.notice_delays(now);
        state.lapsed_since.is_some()
    }

    /// Hands over the lapse, if there is one. A report that cannot be stored gives it back with [`Self::lapse`].
    pub(crate) fn report(&self, now: Timestamp) -> Report {
        let mut state = self.state.lock();
        state.notice_delays(now);
        let lapsed_since = state.lapsed_since.take();
        state.last_lapse = lapsed_since.map(|since| (since, now)).or(state.last_lapse);
        let doubts = [state.in_hand.first().map(|(time, _)| *time), state.reachable_until, state.stopped_at];
        Report {
            served_until: doubts.into_iter().flatten().fold(state.ticks[0], Timestamp::min),
            lapsed_since,
        }
    }

    /// Service counts from now, however long the start took. The task that it gives waits in the same line as the
    /// requests, so it is late whenever they are read late.
    pub(crate) fn begin(self: Arc<Self>) -> impl Future<Output = ()> {
        let mut state = self.state.lock();
        (state.ticks, state.lapsed_since) = ([self.clock.now(); _], None);
        drop(state);
        async move {
            loop {
                tokio::time::sleep(TICK).await;
                let (now, mut state) = (self.clock.now(), self.state.lock());
                state.notice_delays(now);
                state.ticks.rotate_left(1);
                state.ticks[TICKS_TO_READ] = now;
            }
        }
    }
}

impl State {
    /// Called by whoever runs first after a freeze, so that no bid is decided before the freeze is known.
    fn notice_delays(&mut self, now: Timestamp) {
        if now - self.ticks[TICKS_TO_READ] > STALL {
            self.lapse(self.ticks[0]);
        }
        if let Some(&(oldest, _)) = self.in_hand.first()
            && now - oldest > SLOW_ANSWER
        {
            self.lapse(oldest);
        }
    }

    fn lapse(&mut self, since: Timestamp) {
        let continued = self.last_lapse.filter(|(_, end)| since - *end < SAME_LAPSE).map(|(start, _)| start);
        self.lapsed_since = [Some(since), continued, self.lapsed_since].into_iter().flatten().min();
    }
}

#[cfg(test)]
#[test]
fn a_pause_is_known_before_the_next_tick_and_after_it() {
    let attendance = Attendance::new(Clock::default());
    let start = attendance.clock.now() - Millis(800);
    attendance.state.lock().ticks = [0, 50, 100, 150, 200, 250].map(|ms| start + Millis(ms));
    assert_eq!(attendance.paused_since(start + Millis(120)), None);
    assert_eq!(attendance.paused_since(start + Millis(700)), Some(start + Millis(250)));
    attendance.state.lock().ticks = [50, 100, 150, 200, 250, 790].map(|ms| start + Millis(ms));
    assert_eq!(attendance.paused_since(start + Millis(700)), Some(start + Millis(250)));
}
