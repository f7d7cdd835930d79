//! Watchers that hold a WebSocket.

use std::{collections::VecDeque, io, time::Duration};

use anyhow::{Result, bail};
use mio::{Registry, Token, event::Event};

use super::{Audience, Log, Role, Viewer};
use crate::{
    contract::push,
    load::{
        bids::LostLead,
        clock::Moment,
        plan::Plan,
        setup::{Dialect, Setup},
        signals::Signals,
    },
    net::{Inbox, Incoming, WebSocket, socket_io},
    system::files,
};

/// Handshakes at a time while the audience first comes in. Only a reconnection is meant to be a stampede.
const DOOR_WIDTH: usize = 64;
const RETRY_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Entering,
    Watching,
    /// Made to reconnect at that moment.
    Returning(Moment),
}

struct Watcher {
    role: Role,
    phase: Phase,
    socket: Option<WebSocket>,
}

pub struct Sockets<'a> {
    setup: &'a Setup<'a>,
    signals: &'a Signals,
    watchers: Vec<Watcher>,
    differences: bool,
    admitted: usize,
    connected: usize,
    /// How long after the start the spectators all reconnect, until they have.
    reconnect_after: Option<Duration>,
    retries: VecDeque<(Moment, usize)>,
}

impl<'a> Sockets<'a> {
    pub fn new(viewers: &[Viewer], plan: &Plan, setup: &'a Setup<'a>, signals: &'a Signals) -> Self {
        let watchers = viewers
            .iter()
            .map(|viewer| Watcher { role: viewer.role, phase: Phase::Entering, socket: None })
            .collect();
        let reconnect_after = plan.reconnect.then_some(plan.duration / 4);
        Self {
            setup,
            signals,
            watchers,
            differences: !plan.whole_states,
            admitted: 0,
            connected: 0,
            reconnect_after,
            retries: VecDeque::new(),
        }
    }

    fn connect(&mut self, viewer: usize, registry: &Registry, log: &mut Log) -> Result<()> {
        let endpoint = self.setup.endpoint;
        let link = match self.watchers[viewer].role {
            Role::SlowReader => endpoint.connect_narrow(registry, Token(viewer)),
            _ => endpoint.connect(registry, Token(viewer)),
        };
        let path = match self.setup.dialect {
            Dialect::Encan => push::PATH,
            Dialect::SocketIo => socket_io::PATH,
        };
        match link.and_then(|link| WebSocket::upgrade(link, endpoint.authority(), path)) {
            Ok(socket) => self.watchers[viewer].socket = Some(socket),
            Err(error) => self.lose(viewer, &error, log)?,
        }
        Ok(())
    }

    /// As a browser would, a watcher who had got in tries again.
    fn lose(&mut self, viewer: usize, error: &io::Error, log: &mut Log) -> Result<()> {
        if self.watchers[viewer].phase == Phase::Entering {
            bail!(
                "a watcher cannot connect, after {} did: {}",
                self.signals.connected.get(),
                files::explain(error)
            );
        }
        self.watchers[viewer].socket = None;
        log.disconnect(viewer);
        log.lost_connections.note(|| files::explain(error));
        self.retries.push_back((self.signals.clock.now() + RETRY_DELAY, viewer));
        Ok(())
    }

    fn reconnect_spectators(&mut self, now: Moment, log: &mut Log) {
        for (viewer, watcher) in self.watchers.iter_mut().enumerate().rev() {
            if matches!(watcher.role, Role::Spectator | Role::HiddenTab) && watcher.socket.take().is_some() {
                watcher.phase = Phase::Returning(now);
                log.disconnect(viewer);
                self.retries.push_front((now, viewer));
            }
        }
    }

    fn receive(&mut self, viewer: usize, event: &Event, inbox: &mut Inbox, log: &mut Log) -> io::Result<()> {
        let Watcher { role, socket: Some(socket), .. } = &mut self.watchers[viewer] else { return Ok(()) };
        let (role, setup, clock) = (*role, self.setup, self.signals.clock);
        let (mut read_at, differences) = (None, self.differences);
        let subscribe = |log: &Log| push::subscribe(&log.product_ids(viewer), differences);
        socket.receive(event, inbox, |socket, incoming| {
            let Incoming::Text(text) = incoming else {
                return match setup.dialect {
                    Dialect::Encan => introduce(socket, role, setup, &subscribe(log)),
                    Dialect::SocketIo => Ok(()),
                };
            };
            let at = *read_at.get_or_insert_with(|| clock.now());
            match (push::state_in(text), setup.dialect) {
                (Some(state), _) => log.see(viewer, state, at),
                (None, Dialect::Encan) => log.notices.extend(notice_in(text, role, setup)?.zip(Some(at))),
                (None, Dialect::SocketIo) => {
                    socket_io::answer(socket, text, || subscribe(log))?;
                }
            }
            Ok(())
        })
    }
}

impl Audience for Sockets<'_> {
    fn size(&self) -> usize {
        self.watchers.len()
    }

    fn tend(&mut self, registry: &Registry, log: &mut Log) -> Result<Option<Moment>> {
        while self.admitted < self.watchers.len().min(self.connected + DOOR_WIDTH) {
            self.connect(self.admitted, registry, log)?;
            self.admitted += 1;
        }
        let now = self.signals.clock.now();
        if let Some(&start) = self.signals.start.get()
            && self.reconnect_after.take_if(|after| now >= start + *after).is_some()
        {
            self.reconnect_spectators(now, log);
        }
        while let Some((_, viewer)) = self.retries.pop_front_if(|(due, _)| *due <= now) {
            self.connect(viewer, registry, log)?;
        }
        Ok(self.retries.front().map(|&(due, _)| due))
    }

    fn read(&mut self, event: &Event, registry: &Registry, inbox: &mut Inbox, log: &mut Log) -> Result<()> {
        let Token(viewer) = event.token();
        inbox.received_bytes = 0;
        if let Err(error) = self.receive(viewer, event, inbox, log) {
            return self.lose(viewer, &error, log);
        }
        let watcher = &mut self.watchers[viewer];
        log.received_bytes += if watcher.phase == Phase::Watching { inbox.received_bytes } else { 0 };
        if watcher.phase == Phase::Watching || !log.is_live(viewer) {
            return Ok(());
        }
        if let Phase::Returning(since) = std::mem::replace(&mut watcher.phase, Phase::Watching) {
            log.recoveries.push((since, self.signals.clock.now()));
            return Ok(());
        }
        if let (Role::SlowReader, Some(socket)) = (watcher.role, &mut watcher.socket) {
            socket.link.deregister(registry)?;
        }
        self.connected += 1;
        self.signals.connected.add_one();
        Ok(())
    }
}

fn introduce(socket: &mut WebSocket, role: Role, setup: &Setup, subscription: &str) -> io::Result<()> {
    match role {
        Role::Bidder(bidder) => socket.send(&push::auth(&setup.bidders[bidder].token))?,
        Role::HiddenTab => socket.send(push::HIDDEN)?,
        _ => {}
    }
    socket.send(subscription)
}

/// Reads a message that is not a state, and fails on the server's `error`.
fn notice_in(text: &[u8], role: Role, setup: &Setup) -> io::Result<Option<LostLead>> {
    let message: push::Message = serde_json::from_slice(text)?;
    match (message.kind, role, message.product_id.zip(message.new_price)) {
        ("error", ..) => {
            Err(io::Error::other(format!("the server says {}", message.code.unwrap_or("error"))))
        }
        ("outbid", Role::Bidder(bidder), Some((product_id, new_price))) => {
            Ok(setup.sale_index(product_id).map(|sale| LostLead { bidder, sale, new_price }))
        }
        _ => Ok(None),
    }
}
