//! A shard's inbox. Posting never waits, and the content is bounded however late the shard is.

use std::io;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encan_engine::SaleState;
use encan_rules::{ClientId, ProductId};
use encan_tls::Session;
use mio::{Poll, Token, Waker};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::Message;
use crate::requests::Response;

pub const WAKE: Token = Token(usize::MAX);
const MAX_MESSAGES: usize = 200_000;

#[derive(Clone)]
pub enum ShardMessage {
    Private(ClientId, Arc<dyn Message>),
    NewBidder(ClientId, ProductId),
    ListingChanged(ProductId),
    SessionEnded(ClientId, i64),
    RightsChanged(ClientId),
    Resynchronise(ClientId),
}

/// Whatever counts the connection against the server's limits. It is dropped when the socket closes.
pub type Permit = Arc<dyn Send + Sync>;

/// A connection that has just been upgraded.
pub struct NewSocket {
    pub stream: TcpStream,
    pub tls: Option<Box<Session>>,
    /// What was read past its handshake, decrypted.
    pub already_read: Vec<u8>,
    /// What must be written before anything else, encrypted.
    pub unsent: Vec<u8>,
    pub permit: Permit,
}

#[derive(Default)]
pub struct Inbox {
    /// Only the newest of each sale.
    pub states: FxHashMap<ProductId, SaleState>,
    pub messages: Vec<ShardMessage>,
    pub messages_lost: bool,
    /// Bounded by the cap on connections.
    pub sockets: Vec<NewSocket>,
    /// One per socket at most.
    pub responses: Vec<Response>,
    pub stop: bool,
}

pub struct SharedInbox {
    content: Mutex<Inbox>,
    is_filled: AtomicBool,
    waker: Waker,
}

impl SharedInbox {
    pub fn new(poll: &Poll) -> io::Result<Self> {
        Ok(Self {
            content: Mutex::default(),
            is_filled: AtomicBool::new(false),
            waker: Waker::new(poll.registry(), WAKE)?,
        })
    }

    pub fn post(&self, states: &[SaleState], messages: &[ShardMessage]) {
        self.change(|content| {
            content.states.extend(states.iter().map(|state| (state.product_id, *state)));
            if content.messages.len() < MAX_MESSAGES {
                content.messages.extend_from_slice(messages);
            } else {
                content.messages_lost |= !messages.is_empty();
            }
        });
    }

    pub fn post_socket(&self, socket: NewSocket) {
        self.change(|content| content.sockets.push(socket));
    }

    pub fn post_response(&self, response: Response) {
        self.change(|content| content.responses.push(response));
    }

    pub fn post_stop(&self) {
        self.change(|content| content.stop = true);
    }

    pub fn take(&self) -> Option<Inbox> {
        self.is_filled.swap(false, Ordering::AcqRel).then(|| std::mem::take(&mut *self.content.lock()))
    }

    fn change(&self, change: impl FnOnce(&mut Inbox)) {
        change(&mut self.content.lock());
        if !self.is_filled.swap(true, Ordering::AcqRel)
            && let Err(error) = self.waker.wake()
        {
            tracing::error!(%error, "cannot wake a push thread");
        }
    }
}
