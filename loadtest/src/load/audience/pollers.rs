//! Watchers that poll, each on a keep-alive connection of its own as a browser does.

use std::{io, time::Duration};

use anyhow::{Result, bail};
use mio::{Registry, Token, event::Event};

use super::{Audience, Log};
use crate::{
    contract::{Api, push},
    load::{clock::Moment, signals::Signals},
    net::{
        Endpoint, Inbox, Link,
        http::{self, Request},
    },
    system::files,
};

#[derive(Default)]
struct Poller {
    link: Option<Link>,
    waiting: bool,
    connected: bool,
}

pub struct Pollers<'a> {
    endpoint: &'a Endpoint,
    signals: &'a Signals,
    pollers: Vec<Poller>,
    interval: Duration,
    first: Moment,
    /// Polls come evenly spaced, from each poller in turn.
    turns: usize,
}

impl<'a> Pollers<'a> {
    pub fn new(size: usize, interval: Duration, endpoint: &'a Endpoint, signals: &'a Signals) -> Self {
        let pollers = std::iter::repeat_with(Poller::default).take(size).collect();
        Self { endpoint, signals, pollers, interval, first: signals.clock.now(), turns: 0 }
    }

    fn next_due(&self) -> Moment {
        self.first + self.interval.mul_f64(self.turns as f64 / self.pollers.len() as f64)
    }

    fn ask(&mut self, viewer: usize, registry: &Registry, log: &Log) -> io::Result<()> {
        let poller = &mut self.pollers[viewer];
        // A page does not pile a second request on one that is still out.
        if std::mem::replace(&mut poller.waiting, true) {
            return Ok(());
        }
        let link = match &mut poller.link {
            Some(link) => link,
            closed => closed.insert(self.endpoint.connect(registry, Token(viewer))?),
        };
        let path = Api::states_path(&log.product_ids(viewer));
        Request { path: &path, token: None, body: None }.send(link, self.endpoint.authority())
    }

    fn receive(&mut self, viewer: usize, event: &Event, inbox: &mut Inbox, log: &mut Log) -> io::Result<()> {
        let poller = &mut self.pollers[viewer];
        let Some(link) = &mut poller.link else { return Ok(()) };
        let Some(response) = http::receive(link, event, inbox)? else { return Ok(()) };
        if response.status != 200 {
            return Err(io::Error::other(format!("the server answered a poll with {}", response.status)));
        }
        let now = self.signals.clock.now();
        push::states_in(&response.body).for_each(|state| log.see(viewer, state, now));
        poller.waiting = false;
        poller.link.take_if(|_| response.last);
        if !std::mem::replace(&mut poller.connected, true) {
            self.signals.connected.add_one();
        }
        Ok(())
    }

    fn lose(&mut self, viewer: usize, error: &io::Error, log: &mut Log) -> Result<()> {
        let poller = &mut self.pollers[viewer];
        if !poller.connected {
            bail!(
                "a watcher cannot poll, after {} did: {}",
                self.signals.connected.get(),
                files::explain(error)
            );
        }
        poller.link = None;
        // A server may close an idle connection at any time.
        if std::mem::take(&mut poller.waiting) {
            log.lost_connections.note(|| files::explain(error));
        }
        Ok(())
    }
}

impl Audience for Pollers<'_> {
    fn size(&self) -> usize {
        self.pollers.len()
    }

    fn tend(&mut self, registry: &Registry, log: &mut Log) -> Result<Option<Moment>> {
        let now = self.signals.clock.now();
        while self.next_due() <= now {
            let viewer = self.turns % self.pollers.len();
            self.turns += 1;
            self.ask(viewer, registry, log).or_else(|error| self.lose(viewer, &error, log))?;
        }
        Ok(Some(self.next_due()))
    }

    fn read(&mut self, event: &Event, _: &Registry, inbox: &mut Inbox, log: &mut Log) -> Result<()> {
        let Token(viewer) = event.token();
        self.receive(viewer, event, inbox, log).or_else(|error| self.lose(viewer, &error, log))
    }
}
