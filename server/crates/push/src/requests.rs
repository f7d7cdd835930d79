//! The clients' messages. Those that need the gate are checked on the async runtime, while the shard
//! carries on.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Timestamp};

use crate::connection::Phase;
use crate::protocol::{ClientMessage, CloseReason, MAX_SUBSCRIPTIONS, ServerMessage, SocketError};
use crate::shard::Shard;
use crate::socket::Incoming;
use crate::topics::TopicKey;
use crate::{Admission, Gate, GateError, Identity, Message};

const MESSAGES_PER_READ: usize = 8;
/// Ids of one `subscribe` that are looked at. The rest get a single error.
const MAX_IDS: usize = 2 * MAX_SUBSCRIPTIONS;

pub struct Response {
    key: usize,
    serial: u64,
    /// Topics that were held while the gate was asked, so that no update could slip in between.
    held: Vec<TopicKey>,
    verdict: anyhow::Result<Verdict>,
}

enum Verdict {
    Subscribe { requested: Vec<ProductId>, truncated: bool, differences: bool, admitted: Vec<Admission> },
    Authenticated { identity: Identity, admitted: Vec<Admission>, since: Option<Timestamp> },
    NotAuthenticated(SocketError),
    Readmitted(Vec<Admission>),
    Backlog(Vec<Box<dyn Message>>),
}

impl Shard {
    pub fn read(&mut self, key: usize) {
        for _ in 0..MESSAGES_PER_READ {
            let Some(connection) = self.connections.get_mut(key) else { return };
            connection.in_read_queue = false;
            let incoming = match connection.phase {
                Phase::Open => connection.socket.read(),
                Phase::Waiting => return,
                Phase::Closing(_) => connection.socket.discard_input(),
            };
            match incoming {
                Incoming::Nothing => {
                    self.serve(key);
                    return;
                }
                Incoming::Gone => return self.remove(key),
                Incoming::Close => return self.wind_down(key),
                Incoming::Violation(reason) => return self.close(key, reason),
                _ if connection.is_closing() => {}
                _ if !connection.hear(Instant::now()) => return self.close(key, CloseReason::Flood),
                Incoming::Control => {}
                Incoming::Binary => connection.tell(&SocketError::BadMessage.about(None)),
                Incoming::Text(text) => match serde_json::from_str(&text) {
                    Ok(message) => self.handle(key, message),
                    Err(_) => connection.tell(&SocketError::BadMessage.about(None)),
                },
            }
        }
        self.queue_read(key);
        self.serve(key);
    }

    fn handle(&mut self, key: usize, message: ClientMessage) {
        let gate = self.context.gate.clone();
        let connection = &mut self.connections[key];
        match message {
            ClientMessage::Ping => {
                connection.tell(&ServerMessage::Pong { server_time: Date(self.context.clock.now()) })
            }
            // A read ends with a write of all that is owed, so a page that is shown again is current at once.
            ClientMessage::Visibility { hidden } => connection.is_hidden = hidden,
            ClientMessage::Unsubscribe { product_ids } => {
                let topics: Vec<_> =
                    product_ids.iter().filter_map(|product| self.topics.find(*product)).collect();
                self.unsubscribe_where(key, |subscription| topics.contains(&subscription.topic));
            }
            ClientMessage::Subscribe { product_ids: mut requested, differences } => {
                let viewer = connection.identity.map(|identity| identity.client);
                let mut seen = HashSet::new();
                requested.retain(|product| seen.insert(*product));
                let truncated = requested.len() > MAX_IDS;
                requested.truncate(MAX_IDS);
                let held = requested.iter().map(|product| self.topics.hold(*product)).collect();
                self.ask(key, held, async move {
                    let admitted = gate.admit(viewer, &requested).await?;
                    Ok(Verdict::Subscribe { requested, truncated, differences, admitted })
                });
            }
            ClientMessage::Auth { token, since } => {
                let followed = self.followed(key);
                self.ask(key, Vec::new(), authenticate(gate, token, followed, since.map(|since| since.0)));
            }
        }
    }

    fn followed(&self, key: usize) -> Vec<ProductId> {
        self.connections[key].subscriptions.iter().map(|found| self.topics[found.topic].product).collect()
    }

    /// A socket that is waiting for the gate is passed over: reconciliation repeats the order for some seconds.
    pub fn review_rights(&mut self, key: usize, client: ClientId) {
        let connection = &self.connections[key];
        if matches!(connection.phase, Phase::Open)
            && connection.subscriptions.iter().any(|found| found.is_private)
        {
            let (gate, followed) = (self.context.gate.clone(), self.followed(key));
            self.ask(key, Vec::new(), async move {
                gate.admit(Some(client), &followed).await.map(Verdict::Readmitted)
            });
        }
    }

    fn ask(
        &mut self,
        key: usize,
        held: Vec<TopicKey>,
        verdict: impl Future<Output = anyhow::Result<Verdict>> + Send + 'static,
    ) {
        let connection = &mut self.connections[key];
        connection.phase = Phase::Waiting;
        let (serial, inbox) = (connection.serial, self.context.inbox.clone());
        self.context.runtime.spawn(async move {
            inbox.post_response(Response { key, serial, held, verdict: verdict.await })
        });
    }

    pub fn complete(&mut self, Response { key, serial, held, verdict }: Response) {
        if let Some(connection) =
            self.connections.get_mut(key).filter(|found| found.serial == serial && !found.is_closing())
        {
            connection.phase = Phase::Open;
            match verdict {
                Ok(verdict) => self.apply(key, verdict),
                Err(error) => {
                    tracing::warn!(%error, "cannot answer a socket's request");
                    self.close(key, CloseReason::TryAgain);
                }
            }
            self.queue_read(key);
            self.serve(key);
        }
        held.into_iter().for_each(|topic| self.topics.release(topic));
    }

    fn apply(&mut self, key: usize, verdict: Verdict) {
        match verdict {
            Verdict::Subscribe { requested, truncated, differences, admitted } => {
                for product in requested {
                    let admission = admitted.iter().find(|admission| admission.state.product_id == product);
                    if let Err(error) = self.admit(key, admission, differences) {
                        self.connections[key].tell(&error.about(Some(product)));
                    }
                }
                if truncated {
                    self.connections[key].tell(&SocketError::TooManySubscriptions.about(None));
                }
            }
            Verdict::Authenticated { identity, admitted, since } => {
                self.set_identity(key, Some(identity));
                self.connections[key].tell(&ServerMessage::Authenticated);
                self.readmit(key, &admitted);
                // Only now that notices reach this socket, or one could fall between the two.
                if let Some(since) = since {
                    let gate = self.context.gate.clone();
                    self.ask(key, Vec::new(), async move {
                        gate.backlog(identity.client, since).await.map(Verdict::Backlog)
                    });
                }
            }
            Verdict::NotAuthenticated(cause) => self.make_visitor(key, cause),
            Verdict::Readmitted(admitted) => self.readmit(key, &admitted),
            Verdict::Backlog(messages) => {
                messages.iter().for_each(|message| self.connections[key].tell(&**message));
                self.connections[key].socket.enlarge_if_full(&self.enlargements);
            }
        }
    }

    fn admit(
        &mut self,
        key: usize,
        admission: Option<&Admission>,
        differences: bool,
    ) -> Result<(), SocketError> {
        let connection = &mut self.connections[key];
        // The token may have lapsed while the gate was being asked.
        let admission = admission.filter(|admission| !admission.is_private || connection.identity.is_some());
        let admission = admission.ok_or(SocketError::ProductNotFound)?;
        let product = admission.state.product_id;
        let full = connection.subscriptions.len() >= MAX_SUBSCRIPTIONS;
        match self.topics.find(product).and_then(|topic| connection.subscription(topic)) {
            Some(subscription) => (subscription.sent, subscription.wants_differences) = (None, differences),
            None if full => return Err(SocketError::TooManySubscriptions),
            None => self.subscribe(key, admission, differences),
        }
        self.topics.offer(admission.state);
        Ok(())
    }

    /// Brings the subscriptions in line with who the connection now is.
    fn readmit(&mut self, key: usize, admitted: &[Admission]) {
        let mut kept = Vec::new();
        for admission in admitted {
            let Some(topic) = self.topics.find(admission.state.product_id) else { continue };
            self.change_lane(key, topic, admission.lane());
            if let Some(subscription) = self.connections[key].subscription(topic) {
                subscription.is_private = admission.is_private;
            }
            kept.push(topic);
        }
        self.unsubscribe_where(key, |subscription| !kept.contains(&subscription.topic));
    }
}

async fn authenticate(
    gate: Arc<dyn Gate>,
    token: String,
    followed: Vec<ProductId>,
    since: Option<Timestamp>,
) -> anyhow::Result<Verdict> {
    match gate.identify(&token).await {
        Ok(identity) => {
            let admitted = gate.admit(Some(identity.client), &followed).await?;
            Ok(Verdict::Authenticated { identity, admitted, since })
        }
        Err(GateError::InvalidToken) => Ok(Verdict::NotAuthenticated(SocketError::InvalidToken)),
        Err(GateError::TokenExpired) => Ok(Verdict::NotAuthenticated(SocketError::TokenExpired)),
        Err(GateError::Unavailable(error)) => Err(error),
    }
}
