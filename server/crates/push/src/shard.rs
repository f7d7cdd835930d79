//! A shard's loop, and the life of its connections.
//!
//! Each turn of the loop does a little of everything, most urgent first: the inbox, input, then one step
//! of the sweep. Nothing waits behind a whole lap.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_rules::ClientId;
use encan_rules::wire::Date;
use encan_store::Clock;
use mio::{Events, Interest, Poll, Token};
use rustc_hash::FxHashMap;
use slab::Slab;
use tokio::sync::Semaphore;

use crate::connection::{Connection, Phase};
use crate::inbox::{Inbox, NewSocket, ShardMessage, SharedInbox, WAKE};
use crate::protocol::{CloseReason, ServerMessage, SocketError, VERSION};
use crate::socket::{ENLARGED_OUTBOXES, Socket};
use crate::sweep::Sweep;
use crate::topics::{Lane, Topics};
use crate::upkeep::Upkeep;
use crate::wire::Wire;
use crate::{Gate, Identity, Presence, PushMetrics, PushSettings, Served};

/// How long a peer has to answer a close frame.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const READS_PER_TURN: usize = 64;

pub struct Context {
    pub inbox: Arc<SharedInbox>,
    pub presence: Arc<Presence>,
    pub gate: Arc<dyn Gate>,
    pub runtime: tokio::runtime::Handle,
    pub clock: Clock,
    pub metrics: PushMetrics,
    pub settings: PushSettings,
}

pub struct Shard {
    pub context: Context,
    pub connections: Slab<Connection>,
    pub topics: Topics,
    pub sweep: Sweep,
    pub upkeep: Upkeep,
    pub enlargements: Arc<Semaphore>,
    poll: Poll,
    /// The authenticated connections of each client.
    clients: FxHashMap<ClientId, Vec<usize>>,
    read_queue: VecDeque<usize>,
    serials: u64,
    stopping: bool,
}

impl Shard {
    pub fn new(poll: Poll, context: Context) -> Self {
        Self {
            topics: Topics::new(context.metrics.followed_sales.clone(), context.presence.clone()),
            context,
            connections: Slab::new(),
            sweep: Sweep::new(),
            upkeep: Upkeep::new(),
            enlargements: Arc::new(Semaphore::new(ENLARGED_OUTBOXES)),
            poll,
            clients: FxHashMap::default(),
            read_queue: VecDeque::new(),
            serials: 0,
            stopping: false,
        }
    }

    pub fn run(mut self) {
        let mut events = Events::with_capacity(256);
        while !(self.stopping && self.connections.is_empty()) {
            let timeout = match self.upkeep.wait() {
                _ if self.is_sweeping() || !self.read_queue.is_empty() => Some(Duration::ZERO),
                _ if self.connections.is_empty() => None,
                wait => Some(wait),
            };
            match self.poll.poll(&mut events, timeout) {
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    return tracing::error!(%error, "a push thread cannot poll its sockets");
                }
                _ => {}
            }
            for event in events.iter().filter(|event| event.token() != WAKE) {
                let Token(key) = event.token();
                if event.is_readable() || event.is_read_closed() || event.is_error() {
                    self.queue_read(key);
                }
                if event.is_writable()
                    && self.connections.get_mut(key).is_some_and(|found| found.socket.wire.unblock())
                {
                    self.serve(key);
                }
            }
            if let Some(content) = self.context.inbox.take() {
                self.handle_inbox(content);
            }
            for _ in 0..self.read_queue.len().min(READS_PER_TURN) {
                if let Some(key) = self.read_queue.pop_front() {
                    self.read(key);
                }
            }
            self.sweep();
            self.keep_up();
        }
    }

    fn handle_inbox(&mut self, content: Inbox) {
        // States first, so that the write which carries a notice also carries its price.
        content.states.into_values().for_each(|state| self.topics.offer(state));
        content.messages.into_iter().for_each(|message| self.handle_message(message));
        content.responses.into_iter().for_each(|response| self.complete(response));
        content.sockets.into_iter().for_each(|socket| self.adopt(socket));
        self.stopping |= content.stop;
        if self.stopping || content.messages_lost {
            let reason = if self.stopping { CloseReason::Restart } else { CloseReason::TryAgain };
            let keys: Vec<_> = self.connections.iter().map(|(key, _)| key).collect();
            keys.into_iter().for_each(|key| self.close(key, reason));
        }
    }

    fn handle_message(&mut self, message: ShardMessage) {
        match message {
            ShardMessage::Private(client, message) => {
                for key in self.connections_of(client) {
                    self.connections[key].tell(&*message);
                    self.connections[key].socket.enlarge_if_full(&self.enlargements);
                    self.serve(key);
                }
            }
            ShardMessage::NewBidder(client, product) => {
                let Some(topic) = self.topics.find(product) else { return };
                for key in self.connections_of(client) {
                    self.change_lane(key, topic, Lane::Bidders);
                    self.serve(key);
                }
            }
            ShardMessage::ListingChanged(product_id) => {
                let Some(topic) = self.topics.find(product_id) else { return };
                for key in self.topics[topic].watchers().collect::<Vec<_>>() {
                    // The state goes first, since it is the more urgent.
                    self.serve(key);
                    let Some(connection) = self.connections.get_mut(key) else { continue };
                    connection.tell(&ServerMessage::SaleChanged { product_id });
                    self.serve(key);
                }
            }
            ShardMessage::RightsChanged(client) => {
                self.connections_of(client).into_iter().for_each(|key| self.review_rights(key, client));
            }
            ShardMessage::Resynchronise(client) => {
                self.connections_of(client)
                    .into_iter()
                    .for_each(|key| self.close(key, CloseReason::TryAgain));
            }
            ShardMessage::SessionEnded(client, session) => {
                for key in self.connections_of(client) {
                    if self.connections[key].identity.is_some_and(|identity| identity.session == session) {
                        self.make_visitor(key, SocketError::InvalidToken);
                        self.serve(key);
                    }
                }
            }
        }
    }

    fn connections_of(&self, client: ClientId) -> Vec<usize> {
        self.clients.get(&client).cloned().unwrap_or_default()
    }

    fn adopt(&mut self, NewSocket { stream, tls, already_read, unsent, permit }: NewSocket) {
        let mut socket = Socket::new(Wire::new(stream, tls, unsent), already_read);
        let key = self.connections.vacant_key();
        let interest = Interest::READABLE | Interest::WRITABLE;
        if let Err(error) = self.poll.registry().register(&mut socket.wire.stream, Token(key), interest) {
            return tracing::warn!(%error, "cannot take a socket");
        }
        self.serials += 1;
        let now = Instant::now();
        let mut connection =
            Connection::new(socket, permit, self.serials, now, now + self.first_ping_delay(self.serials));
        connection
            .tell(&ServerMessage::Hello { protocol: VERSION, server_time: Date(self.context.clock.now()) });
        self.connections.insert(connection);
        self.context.metrics.connections.inc();
        self.queue_read(key);
        self.serve(key);
    }

    pub fn queue_read(&mut self, key: usize) {
        if let Some(connection) = self.connections.get_mut(key)
            && !std::mem::replace(&mut connection.in_read_queue, true)
        {
            self.read_queue.push_back(key);
        }
    }

    pub fn set_identity(&mut self, key: usize, identity: Option<Identity>) {
        if let Some(former) = std::mem::replace(&mut self.connections[key].identity, identity)
            && let Some(keys) = self.clients.get_mut(&former.client)
        {
            keys.retain(|other| *other != key);
            if keys.is_empty() {
                self.clients.remove(&former.client);
                self.context.presence.leave(Served::Client(former.client));
            }
        }
        if let Some(identity) = identity {
            let keys = self.clients.entry(identity.client).or_default();
            if keys.is_empty() {
                self.context.presence.enter(Served::Client(identity.client));
            }
            keys.push(key);
        }
    }

    /// Goes on as a visitor's connection, without its private subscriptions.
    pub fn make_visitor(&mut self, key: usize, cause: SocketError) {
        self.set_identity(key, None);
        self.unsubscribe_where(key, |subscription| subscription.is_private);
        self.connections[key].tell(&cause.about(None));
    }

    /// Sends what the socket is owed and a close frame, then gives the peer a moment to leave.
    pub fn close(&mut self, key: usize, reason: CloseReason) {
        let frame = reason.frame();
        if frame.is_some() {
            self.serve(key);
        }
        let Some(connection) = self.connections.get_mut(key) else { return };
        if !connection.is_closing() {
            self.context.metrics.dropped_clients.get_or_create(&[("reason", reason.into())]).inc();
        }
        match frame {
            Some(_) if connection.is_closing() => {}
            Some(frame) => {
                connection.socket.queue(frame);
                self.wind_down(key);
            }
            None => self.remove(key),
        }
    }

    /// For a connection whose close frame is queued.
    pub fn wind_down(&mut self, key: usize) {
        self.detach(key);
        self.connections[key].socket.wire.end_session();
        self.connections[key].phase = Phase::Closing(Instant::now() + CLOSE_TIMEOUT);
        self.queue_read(key);
        self.serve(key);
    }

    pub fn remove(&mut self, key: usize) {
        self.detach(key);
        self.connections.remove(key);
        self.context.metrics.connections.dec();
    }

    fn detach(&mut self, key: usize) {
        self.set_identity(key, None);
        self.unsubscribe_where(key, |_| true);
    }
}
