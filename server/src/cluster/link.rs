//! The connection to NATS.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use encan_engine::Engine;
use encan_push::{Presence, Served};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::subjects::{Hint, subject};
use crate::platform::metrics::Metrics;
use crate::platform::settings::ClusterSettings;

/// The library's default would take minutes to notice a silent link.
const PING_PERIOD: Duration = Duration::from_secs(2);
const RECONNECT_DELAY: Duration = Duration::from_millis(250);
/// Hints about one sale say the same thing, so a few are as good as all.
const HINTS_PER_SUBJECT: usize = 64;
const HINTS_PER_BATCH: usize = 1024;
/// Subscriptions follow the sockets at once, but no more often than the first, and the requests at the second.
const SHORTEST_ROUND: Duration = Duration::from_millis(50);
const LONGEST_ROUND: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Link {
    client: Client,
    cluster: Arc<str>,
    metrics: Arc<Metrics>,
}

impl Link {
    pub async fn connect(settings: &ClusterSettings, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        // The library's message could repeat the address, with its password.
        let servers: Vec<ServerAddr> =
            (settings.nats_url.split(',').map(|url| url.trim().parse()).collect::<Result<_, _>>())
                .map_err(|_| anyhow!("the setting cluster.nats_url must be nats:// or tls:// addresses"))?;
        let connected = metrics.nats_connected.clone();
        let mut options = ConnectOptions::new()
            .name("encan")
            .no_echo()
            .retry_on_initial_connect()
            .max_reconnects(None)
            .reconnect_delay_callback(|_| RECONNECT_DELAY)
            .ping_interval(PING_PERIOD)
            .subscription_capacity(HINTS_PER_SUBJECT)
            .event_callback(move |event| {
                match event {
                    Event::Connected => _ = connected.set(1),
                    Event::Disconnected if connected.set(0) == 1 => {
                        tracing::warn!("NATS is out of reach; other nodes' changes come up to a second late");
                    }
                    event => tracing::debug!(%event, "NATS"),
                }
                async {}
            });
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match servers.first().map(|server| (server.username(), server.password())) {
            Some((Some(user), Some(password))) => options.user_and_password(decoded(user), decoded(password)),
            Some((Some(token), None)) => options.token(decoded(token)),
            _ => options,
        };
        let client = options.connect(servers).await.context("cannot use the setting cluster.nats_url")?;
        Ok(Self { client, cluster: settings.name.as_str().into(), metrics })
    }

    pub async fn send(self, mut outbox: mpsc::Receiver<Hint>) {
        let mut batch = Vec::new();
        while outbox.recv_many(&mut batch, HINTS_PER_BATCH).await > 0 {
            // What cannot leave now would be stale by the time that it could.
            let is_up = self.client.connection_state() == State::Connected;
            for hint in batch.drain(..).filter(|_| is_up).collect::<HashSet<_>>() {
                let _ = self.client.publish(subject(&self.cluster, hint.to), hint.body().into()).await;
            }
        }
    }

    /// Keeps one subscription for each sale and each client that this node serves, and no other.
    pub async fn listen(self, engine: Arc<Engine>, presence: Arc<Presence>, account_changed: Arc<Notify>) {
        let mut subscriptions = HashMap::new();
        loop {
            let mut served: HashSet<_> = presence.all().into_iter().collect();
            served.extend(engine.sales_in_demand().into_iter().map(Served::Sale));
            subscriptions.retain(|known, _| served.remove(known));
            for new in served {
                let Ok(mut messages) = self.client.subscribe(subject(&self.cluster, new)).await else {
                    continue;
                };
                let (engine, account_changed, received) =
                    (engine.clone(), account_changed.clone(), self.metrics.hints_received.clone());
                let follow = async move {
                    // For what changed while nothing was listening.
                    if let Served::Sale(product) = new {
                        engine.hint(product);
                    }
                    while let Some(message) = messages.next().await {
                        received.inc();
                        match Hint::read(new, &message.payload).sale {
                            Some(product) => engine.hint(product),
                            None => account_changed.notify_one(),
                        }
                    }
                };
                subscriptions.insert(new, AbortOnDropHandle::new(tokio::spawn(follow)));
            }
            self.metrics.nats_subjects.set(subscriptions.len() as i64);
            sleep(SHORTEST_ROUND).await;
            let _ = timeout(LONGEST_ROUND, presence.has_grown.notified()).await;
        }
    }
}
