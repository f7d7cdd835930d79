//! The hub: how the rest of the server reaches the shards.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use encan_engine::SaleState;
use encan_rules::{ClientId, ProductId};
use encan_store::{Clock, Tasks};
use mio::Poll;

use crate::cores;
use crate::inbox::{NewSocket, ShardMessage, SharedInbox};
use crate::shard::{Context, Shard};
use crate::{Gate, Message, Presence, PushMetrics, PushSettings, lower_thread_priority};

pub struct Hub {
    inboxes: Vec<Arc<SharedInbox>>,
    sockets_dealt: AtomicUsize,
    pub presence: Arc<Presence>,
}

/// Everything that one commit has to push, handed over at once so that each shard wakes once.
#[derive(Default)]
pub struct Delivery {
    states: Vec<SaleState>,
    messages: Vec<ShardMessage>,
}

impl Delivery {
    pub fn state(&mut self, state: SaleState) {
        self.states.push(state);
    }

    pub fn private(&mut self, client: ClientId, message: impl Message) {
        self.messages.push(ShardMessage::Private(client, Arc::new(message)));
    }

    /// Moves the client's sockets to the lane that hears of this sale first.
    pub fn new_bidder(&mut self, client: ClientId, product: ProductId) {
        self.messages.push(ShardMessage::NewBidder(client, product));
    }

    pub fn listing_changed(&mut self, product: ProductId) {
        self.messages.push(ShardMessage::ListingChanged(product));
    }

    /// For a client whose message cannot be sent: his sockets reconnect, and ask for what they missed.
    pub fn resynchronise(&mut self, client: ClientId) {
        self.messages.push(ShardMessage::Resynchronise(client));
    }

    /// Has the gate look again at the private sales that the client's sockets follow.
    pub fn rights_changed(&mut self, client: ClientId) {
        self.messages.push(ShardMessage::RightsChanged(client));
    }

    pub fn session_ended(&mut self, client: ClientId, session: i64) {
        self.messages.push(ShardMessage::SessionEnded(client, session));
    }
}

impl Hub {
    /// Sockets wait until the shards are started.
    pub fn new(settings: &PushSettings) -> io::Result<(Arc<Self>, Shards)> {
        let count = if settings.threads == 0 { cores() } else { settings.threads };
        let polls = (0..count).map(|_| Poll::new()).collect::<io::Result<Vec<_>>>()?;
        let inboxes =
            polls.iter().map(|poll| SharedInbox::new(poll).map(Arc::new)).collect::<io::Result<_>>()?;
        let hub = Arc::new(Self { inboxes, sockets_dealt: AtomicUsize::new(0), presence: Arc::default() });
        Ok((hub.clone(), Shards { hub, polls, settings: settings.clone() }))
    }

    /// Never waits.
    pub fn deliver(&self, delivery: &Delivery) {
        if !delivery.states.is_empty() || !delivery.messages.is_empty() {
            self.inboxes.iter().for_each(|inbox| inbox.post(&delivery.states, &delivery.messages));
        }
    }

    /// Hands a connection that has finished its handshake to the next shard.
    pub fn adopt(&self, socket: NewSocket) {
        let shard = self.sockets_dealt.fetch_add(1, Ordering::Relaxed) % self.inboxes.len();
        self.inboxes[shard].post_socket(socket);
    }
}

pub struct Shards {
    hub: Arc<Hub>,
    polls: Vec<Poll>,
    settings: PushSettings,
}

pub struct RunningShards {
    hub: Arc<Hub>,
    threads: Vec<JoinHandle<()>>,
}

impl Shards {
    pub fn start(
        self,
        gate: Arc<dyn Gate>,
        clock: &Clock,
        metrics: &PushMetrics,
        tasks: &Tasks,
    ) -> io::Result<RunningShards> {
        let mut threads = Vec::new();
        for (poll, inbox) in self.polls.into_iter().zip(&self.hub.inboxes) {
            let (niceness, lifeline) = (self.settings.niceness, tasks.lifeline("a push thread"));
            let context = Context {
                inbox: inbox.clone(),
                presence: self.hub.presence.clone(),
                gate: gate.clone(),
                runtime: tokio::runtime::Handle::current(),
                clock: clock.clone(),
                metrics: metrics.clone(),
                settings: self.settings.clone(),
            };
            threads.push(thread::Builder::new().name("encan-push".into()).spawn(move || {
                let _lifeline = lifeline;
                // A sweep fills a core. At a lower priority, the system interrupts it for each bid.
                lower_thread_priority(niceness);
                Shard::new(poll, context).run();
            })?);
        }
        Ok(RunningShards { hub: self.hub, threads })
    }
}

impl RunningShards {
    /// Sends what is still owed, closes every socket with 1012, and returns when they are gone.
    pub async fn stop(mut self) {
        let threads = std::mem::take(&mut self.threads);
        drop(self);
        let join = move || threads.into_iter().all(|thread| thread.join().is_ok());
        if !tokio::task::spawn_blocking(join).await.unwrap_or(false) {
            tracing::error!("a push thread failed");
        }
    }
}

/// Left running, the threads would keep the whole server alive through their gate.
impl Drop for RunningShards {
    fn drop(&mut self) {
        self.hub.inboxes.iter().for_each(|inbox| inbox.post_stop());
    }
}
