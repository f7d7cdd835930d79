//! What a shard knows about one socket.

use std::rc::Rc;
use std::time::{Duration, Instant};

use encan_engine::SaleState;

use crate::socket::Socket;
use crate::topics::{Lane, TopicKey};
use crate::{Identity, Message, Permit};

/// A client may send this many frames at once, and then one every `MESSAGE_COST`.
const MESSAGE_BURST: u32 = 400;
const MESSAGE_COST: Duration = Duration::from_millis(20);

pub struct Connection {
    pub socket: Socket,
    pub subscriptions: Vec<Subscription>,
    pub phase: Phase,
    /// Tells this connection from a later one that is given the same key.
    pub serial: u64,
    pub identity: Option<Identity>,
    pub heard_at: Instant,
    pub ping_at: Instant,
    pub in_read_queue: bool,
    /// Nobody is looking at its page, so laps pass it by, and it is served once a second.
    pub is_hidden: bool,
    pub in_hidden_queue: bool,
    /// When the frames sent so far will have been paid for.
    paid_at: Instant,
    _permit: Permit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Open,
    /// A message is being checked. The next ones stay unread, which keeps them in order.
    Waiting,
    /// The close frame is queued. The peer has until then to leave.
    Closing(Instant),
}

pub struct Subscription {
    pub topic: TopicKey,
    /// The last state written. `None` when the whole state is owed, whatever its version.
    pub sent: Option<Rc<SaleState>>,
    pub wants_differences: bool,
    pub lane: Lane,
    /// Its place in the lane's ring.
    pub place: usize,
    pub is_private: bool,
}

impl Connection {
    pub fn new(socket: Socket, permit: Permit, serial: u64, now: Instant, ping_at: Instant) -> Self {
        Self {
            socket,
            _permit: permit,
            // Most sockets follow one sale, and a vector would start with room for four.
            subscriptions: Vec::with_capacity(1),
            phase: Phase::Open,
            serial,
            identity: None,
            heard_at: now,
            ping_at,
            in_read_queue: false,
            is_hidden: false,
            in_hidden_queue: false,
            paid_at: now,
        }
    }

    /// Queues a message, unless the close frame already is.
    pub fn tell(&mut self, message: &(impl Message + ?Sized)) {
        if !self.is_closing() {
            self.socket.queue(message.frame());
        }
    }

    pub fn is_closing(&self) -> bool {
        matches!(self.phase, Phase::Closing(_))
    }

    /// Counts a frame from the peer. Returns false when it is one too many.
    pub fn hear(&mut self, now: Instant) -> bool {
        self.heard_at = now;
        self.paid_at = self.paid_at.max(now) + MESSAGE_COST;
        self.paid_at - now <= MESSAGE_COST * MESSAGE_BURST
    }

    pub fn subscription(&mut self, topic: TopicKey) -> Option<&mut Subscription> {
        self.subscriptions.iter_mut().find(|subscription| subscription.topic == topic)
    }
}
