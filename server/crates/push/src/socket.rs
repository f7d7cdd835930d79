//! One non-blocking WebSocket: frames in, and bytes out through a bounded outbox.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Utf8Bytes};

use crate::protocol::{CloseReason, MAX_MESSAGE_BYTES, bytes_of};
use crate::wire::Wire;

/// Twice what the answer to the largest `subscribe` takes.
const MAX_OUTBOX_BYTES: usize = 256 * 1024;
/// Enough for the notices of 20,000 lots that end together.
const MAX_ENLARGED_OUTBOX_BYTES: usize = 8 << 20;
/// For each push thread.
pub const ENLARGED_OUTBOXES: usize = 8;
const READ_BUFFER_BYTES: usize = 256;
/// What one call may read, so that an endless stream of empty fragments cannot keep the thread.
const READ_BUDGET_BYTES: usize = 2 * MAX_MESSAGE_BYTES;

pub struct Socket {
    pub wire: Wire,
    /// Held while private messages fill the outbox past its usual size.
    enlargement: Option<OwnedSemaphorePermit>,
    /// Its TLS session could not encrypt a frame.
    has_failed: bool,
    /// Boxed to keep a sweep's walk over the sockets compact.
    reader: Box<WebSocketContext>,
}

pub enum Incoming {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong. Any answer is already in the outbox.
    Control,
    Nothing,
    /// The peer's close frame. The answer is already in the outbox.
    Close,
    Violation(CloseReason),
    Gone,
}

pub enum WriteError {
    Gone,
    OutboxFull,
}

impl Socket {
    pub fn new(wire: Wire, already_read: Vec<u8>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let reader =
            Box::new(WebSocketContext::from_partially_read(already_read, Role::Server, Some(config)));
        Self { wire, enlargement: None, has_failed: false, reader }
    }

    pub fn read(&mut self) -> Incoming {
        let mut link = Link { wire: &mut self.wire, budget: READ_BUDGET_BYTES };
        match self.reader.read(&mut link) {
            Ok(Message::Text(text)) => Incoming::Text(text),
            Ok(Message::Binary(_) | Message::Frame(_)) => Incoming::Binary,
            Ok(Message::Ping(_) | Message::Pong(_)) => Incoming::Control,
            Ok(Message::Close(_)) => {
                // Reports the connection as closed once it has written the answer.
                let _ = self.reader.flush(&mut link);
                Incoming::Close
            }
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Incoming::Nothing,
            Err(Error::Io(error)) if error.kind() == ErrorKind::QuotaExceeded => {
                Incoming::Violation(CloseReason::Flood)
            }
            Err(Error::Capacity(_)) => Incoming::Violation(CloseReason::TooLarge),
            Err(Error::Protocol(tungstenite::error::ProtocolError::ResetWithoutClosingHandshake)) => {
                Incoming::Gone
            }
            Err(Error::Utf8(_)) => Incoming::Violation(CloseReason::InvalidUtf8),
            Err(Error::Protocol(_)) => Incoming::Violation(CloseReason::ProtocolError),
            Err(_) => Incoming::Gone,
        }
    }

    /// Throws away input on a closing socket, as unread input would turn the close into a reset
    /// that can destroy the close frame.
    pub fn discard_input(&mut self) -> Incoming {
        match self.wire.stream.read(&mut [0; READ_BUDGET_BYTES]) {
            Ok(1..) => Incoming::Binary,
            Err(error) if error.kind() == ErrorKind::WouldBlock => Incoming::Nothing,
            Ok(0) | Err(_) => Incoming::Gone,
        }
    }

    pub fn queue(&mut self, frame: Frame) {
        self.queue_bytes(&bytes_of(frame));
    }

    pub fn queue_bytes(&mut self, frames: &[u8]) {
        self.has_failed |= self.wire.queue(frames).is_err();
    }

    /// For private messages, which come all at once when many of a bidder's lots end together.
    pub fn enlarge_if_full(&mut self, enlargements: &Arc<Semaphore>) {
        if self.wire.unsent_bytes() > MAX_OUTBOX_BYTES / 2 && self.enlargement.is_none() {
            self.enlargement = enlargements.clone().try_acquire_owned().ok();
        }
    }

    /// Sends the outbox in one write, and keeps what the system does not take.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        if self.has_failed || self.wire.flush().is_err() {
            return Err(WriteError::Gone);
        }
        let unsent = self.wire.unsent_bytes();
        self.enlargement.take_if(|_| unsent == 0);
        let limit = if self.enlargement.is_some() { MAX_ENLARGED_OUTBOX_BYTES } else { MAX_OUTBOX_BYTES };
        if unsent > limit { Err(WriteError::OutboxFull) } else { Ok(()) }
    }
}

/// What tungstenite sees: it reads from the socket, but its pongs and closes go through the outbox,
/// where they cannot land in the middle of another frame.
struct Link<'a> {
    wire: &'a mut Wire,
    budget: usize,
}

impl Read for Link<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wire.read(buffer, &mut self.budget)
    }
}

impl Write for Link<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wire.queue(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
