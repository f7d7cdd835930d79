//! Watchers that poll, each on a keep-alive connection of its own as a browser does.

use std::{io, time::Duration};

use anyhow::{Result, bail};
use mio::{Registry, Token, event::Event};

use super::{Audience, Log};
use crate::{
    contract::{Api, push},
    load::{clock::Moment, cues::Cues},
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
    seated: bool,
}

pub struct Pollers<'a> {
    endpoint: &'a Endpoint,
    cues: &'a Cues,
    pollers: Vec<Poller>,
    interval: Duration,
    first: Moment,
    /// Polls come evenly spaced, from each poller in turn.
    turns: usize,
}

impl<'a> Pollers<'a> {
    pub fn new(size: usize, interval: Duration, endpoint: &'a Endpoint, cues: &'a Cues) -> Self {
        let pollers = std::iter::repeat_with(Poller::default).take(size).collect();
        Self { endpoint, cues, pollers, interval, first: cues.clock.now(), turns: 0 }
    }

    fn next_due(&self) -> Moment {
        self.first + self.interval.mul_f64(self.turns as f64 / self.pollers.len() as f64)
    }

    fn ask(&mut self, seat: usize, registry: &Registry, log: &Log) -> io::Result<()> {
        let poller = &mut self.pollers[seat];
        // A page does not pile a second request on one that is still out.
        if std::mem::replace(&mut poller.waiting, true) {
            return Ok(());
        }
        let link = match &mut poller.link {
            Some(link) => link,
            closed => closed.insert(self.endpoint.connect(registry, Token(seat))?),
        };
        let path = Api::states_path(&log.product_ids(seat));
        Request { path: &path, token: None, body: None }.send(link, self.endpoint.authority())
    }

    fn receive(&mut self, seat: usize, event: &Event, inbox: &mut Inbox, log: &mut Log) -> io::Result<()> {
        let poller = &mut self.pollers[seat];
        let Some(link) = &mut poller.link else { return Ok(()) };
        let Some(response) = http::receive(link, event, inbox)? else { return Ok(()) };
        if response.status != 200 {
            return Err(io::Error::other(format!("the server answered a poll with {}", response.status)));
        }
        let now = self.cues.clock.now();
        push::states_in(&response.body).for_each(|state| log.see(seat, state, now));
        poller.waiting = false;
        poller.link.take_if(|_| response.last);
        if !std::mem::replace(&mut poller.seated, true) {
            self.cues.seated.add_one();
        }
        Ok(())
    }

    fn lose(&mut self, seat: usize, error: &io::Error, log: &mut Log) -> Result<()> {
        let poller = &mut self.pollers[seat];
        if !poller.seated {
            bail!("a watcher cannot poll, after {} did: {}", self.cues.seated.get(), files::explain(error));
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
        let now = self.cues.clock.now();
        while self.next_due() <= now {
            let seat = self.turns % self.pollers.len();
            self.turns += 1;
            self.ask(seat, registry, log).or_else(|error| self.lose(seat, &error, log))?;
        }
        Ok(Some(self.next_due()))
    }

    fn read(&mut self, event: &Event, _: &Registry, inbox: &mut Inbox, log: &mut Log) -> Result<()> {
        let Token(seat) = event.token();
        self.receive(seat, event, inbox, log).or_else(|error| self.lose(seat, &error, log))
    }
}
