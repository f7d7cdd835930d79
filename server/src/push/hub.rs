//! The hub: how the rest of the server reaches the shards.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use encan_rules::{ClientId, ProductId};
use mio::Poll;

use super::mailbox::{Letter, Mailbox, Newcomer};
use super::protocol::Update;
use super::shard::{Context, Shard};
use super::{Gate, Presence, PrivateMessage};
use crate::engine::SaleState;
use crate::platform::clock::Clock;
use crate::platform::metrics::Metrics;
use crate::platform::settings::PushSettings;
use crate::platform::workers::{cores, lower_thread_priority};

pub struct Hub {
    mailboxes: Vec<Arc<Mailbox>>,
    sockets_dealt: AtomicUsize,
    pub presence: Arc<Presence>,
}

/// Everything that one commit has to push, handed over at once so that each shard wakes once.
#[derive(Default)]
pub struct Delivery {
    updates: Vec<Arc<Update>>,
    letters: Vec<Letter>,
}

impl Delivery {
    pub fn state(&mut self, state: SaleState) {
        self.updates.push(Update::new(state));
    }

    pub fn private(&mut self, client: ClientId, message: PrivateMessage) {
        self.letters.push(Letter::Private(client, Arc::new(message)));
    }

    /// Moves the client's sockets to the lane that hears of this sale first.
    pub fn new_bidder(&mut self, client: ClientId, product: ProductId) {
        self.letters.push(Letter::NewBidder(client, product));
    }

    pub fn listing_changed(&mut self, product: ProductId) {
        self.letters.push(Letter::ListingChanged(product));
    }

    /// For a client whose message cannot be sent: his sockets reconnect, and ask for what they missed.
    pub fn resynchronise(&mut self, client: ClientId) {
        self.letters.push(Letter::Resynchronise(client));
    }

    /// Has the gate look again at the private sales that the client's sockets follow.
    pub fn rights_changed(&mut self, client: ClientId) {
        self.letters.push(Letter::RightsChanged(client));
    }

    pub fn session_ended(&mut self, client: ClientId, session: i64) {
        self.letters.push(Letter::SessionEnded(client, session));
    }
}

impl Hub {
    /// Sockets wait until the shards are started.
    pub fn new(settings: &PushSettings) -> io::Result<(Arc<Self>, Shards)> {
        let count = if settings.threads == 0 { cores() } else { settings.threads };
        let polls = (0..count).map(|_| Poll::new()).collect::<io::Result<Vec<_>>>()?;
        let mailboxes =
            polls.iter().map(|poll| Mailbox::new(poll).map(Arc::new)).collect::<io::Result<_>>()?;
        let hub = Arc::new(Self { mailboxes, sockets_dealt: AtomicUsize::new(0), presence: Arc::default() });
        Ok((hub.clone(), Shards { hub, polls, settings: settings.clone() }))
    }

    /// Never waits.
    pub fn deliver(&self, delivery: &Delivery) {
        if !delivery.updates.is_empty() || !delivery.letters.is_empty() {
            self.mailboxes.iter().for_each(|mailbox| mailbox.post(&delivery.updates, &delivery.letters));
        }
    }

    pub(super) fn adopt(&self, newcomer: Newcomer) {
        let shard = self.sockets_dealt.fetch_add(1, Ordering::Relaxed) % self.mailboxes.len();
        self.mailboxes[shard].post_socket(newcomer);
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
        metrics: &Arc<Metrics>,
    ) -> io::Result<RunningShards> {
        let mut threads = Vec::new();
        for (poll, mailbox) in self.polls.into_iter().zip(&self.hub.mailboxes) {
            let niceness = self.settings.niceness;
            let context = Context {
                mailbox: mailbox.clone(),
                presence: self.hub.presence.clone(),
                gate: gate.clone(),
                runtime: tokio::runtime::Handle::current(),
                clock: clock.clone(),
                metrics: metrics.clone(),
                settings: self.settings.clone(),
            };
            threads.push(thread::Builder::new().name("encan-push".into()).spawn(move || {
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
        self.hub.mailboxes.iter().for_each(|mailbox| mailbox.post_stop());
    }
}
