//! The watchers. Each audience is one thread with its own event loop.

mod log;
mod pollers;
mod sockets;
mod viewer;

use std::time::Duration;

use anyhow::Result;
pub use log::{Failures, Log};
use mio::{Events, Poll, Registry, event::Event};
pub use pollers::Pollers;
pub use sockets::Sockets;
pub use viewer::{Role, Viewer};

use super::{clock::Moment, signals::Signals};
use crate::net::{self, Inbox};

/// How often an audience looks at its signals.
const TICK: Duration = Duration::from_millis(10);

/// A way of keeping up with sales.
pub trait Audience {
    fn size(&self) -> usize;

    /// Does what is due, and returns when more will be.
    fn tend(&mut self, registry: &Registry, log: &mut Log) -> Result<Option<Moment>>;

    fn read(&mut self, event: &Event, registry: &Registry, inbox: &mut Inbox, log: &mut Log) -> Result<()>;
}

/// Watches until dismissed. Leaving any sooner would give the server closes to handle while others wait.
pub fn attend(mut audience: impl Audience, mut log: Log, signals: &Signals) -> Result<Log> {
    let mut poll = Poll::new()?;
    let mut events = Events::with_capacity(audience.size().max(1));
    let mut inbox = Inbox::default();
    let mut next_look = Some(Moment::default());
    while !signals.is_stopped() {
        let due = audience.tend(poll.registry(), &mut log)?;
        let wait = due.map_or(TICK, |due| due.since(signals.clock.now()).min(TICK));
        net::wait(&mut poll, &mut events, wait)?;

        let woken = signals.clock.now();
        for event in &events {
            audience.read(event, poll.registry(), &mut inbox, &mut log)?;
        }
        let now = signals.clock.now();
        if signals.start.get().is_some_and(|&start| woken >= start) && !events.is_empty() {
            // A message waits about as long as its batch takes.
            log.lag.record_many(now.since(woken), events.iter().count());
        }

        if let Some(goal) = signals.goal.get()
            && next_look.is_some_and(|next| now >= next)
        {
            next_look = (!log.has_reached(goal)).then_some(now + TICK);
            if next_look.is_none() {
                signals.settled.add_one();
            }
        }
    }
    Ok(log)
}
