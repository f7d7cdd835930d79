//! A shard's incoming mail. Posting never waits, and the mail is bounded however late the shard is.

use std::io;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encan_rules::{ClientId, ProductId};
use mio::{Poll, Token, Waker};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::PrivateMessage;
use super::protocol::Update;
use super::requests::Response;
use crate::platform::http::Seat;

pub const WAKE: Token = Token(usize::MAX);
const MAX_LETTERS: usize = 200_000;

#[derive(Clone)]
pub enum Letter {
    Private(ClientId, Arc<PrivateMessage>),
    NewBidder(ClientId, ProductId),
    ListingChanged(ProductId),
    SessionEnded(ClientId, i64),
    RightsChanged(ClientId),
    Resynchronise(ClientId),
}

/// A connection that has just been upgraded.
pub struct Newcomer {
    pub stream: TcpStream,
    /// What was read past its handshake.
    pub already_read: Vec<u8>,
    pub seat: Arc<Seat>,
}

#[derive(Default)]
pub struct Mail {
    /// Only the newest of each sale.
    pub updates: FxHashMap<ProductId, Arc<Update>>,
    pub letters: Vec<Letter>,
    pub letters_lost: bool,
    /// Bounded by the cap on connections.
    pub sockets: Vec<Newcomer>,
    /// One per socket at most.
    pub responses: Vec<Response>,
    pub stop: bool,
}

pub struct Mailbox {
    mail: Mutex<Mail>,
    has_mail: AtomicBool,
    waker: Waker,
}

impl Mailbox {
    pub fn new(poll: &Poll) -> io::Result<Self> {
        Ok(Self {
            mail: Mutex::default(),
            has_mail: AtomicBool::new(false),
            waker: Waker::new(poll.registry(), WAKE)?,
        })
    }

    pub fn post(&self, updates: &[Arc<Update>], letters: &[Letter]) {
        self.change(|mail| {
            mail.updates.extend(updates.iter().map(|update| (update.state.product_id, update.clone())));
            if mail.letters.len() < MAX_LETTERS {
                mail.letters.extend_from_slice(letters);
            } else {
                mail.letters_lost |= !letters.is_empty();
            }
        });
    }

    pub fn post_socket(&self, newcomer: Newcomer) {
        self.change(|mail| mail.sockets.push(newcomer));
    }

    pub fn post_response(&self, response: Response) {
        self.change(|mail| mail.responses.push(response));
    }

    pub fn post_stop(&self) {
        self.change(|mail| mail.stop = true);
    }

    pub fn take(&self) -> Option<Mail> {
        self.has_mail.swap(false, Ordering::AcqRel).then(|| std::mem::take(&mut *self.mail.lock()))
    }

    fn change(&self, change: impl FnOnce(&mut Mail)) {
        change(&mut self.mail.lock());
        if !self.has_mail.swap(true, Ordering::AcqRel)
            && let Err(error) = self.waker.wake()
        {
            tracing::error!(%error, "cannot wake a push thread");
        }
    }
}
