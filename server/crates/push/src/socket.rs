//! One non-blocking WebSocket: frames in, and bytes out through a bounded outbox.

use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::sync::Arc;

use mio::net::TcpStream;
use socket2::SockRef;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Utf8Bytes};

use crate::protocol::{CloseReason, MAX_MESSAGE_BYTES, append_frame};

/// Twice what the answer to the largest `subscribe` takes.
const MAX_OUTBOX_BYTES: usize = 256 * 1024;
/// Enough for the notices of 20,000 lots that end together.
const MAX_ENLARGED_OUTBOX_BYTES: usize = 8 << 20;
/// For each push thread.
pub const ENLARGED_OUTBOXES: usize = 8;
/// Left to grow, the system's buffer would queue megabytes of stale prices for a slow reader.
const SEND_BUFFER_BYTES: usize = 16 * 1024;
const READ_BUFFER_BYTES: usize = 256;
/// What one call may read, so that an endless stream of empty fragments cannot keep the thread.
const READ_BUDGET_BYTES: usize = 2 * MAX_MESSAGE_BYTES;

pub struct Socket {
    pub stream: TcpStream,
    /// Bytes that must go out before any state: the tail of a partial write, then queued messages.
    outbox: Vec<u8>,
    /// Held while private messages fill the outbox past its usual size.
    enlargement: Option<OwnedSemaphorePermit>,
    /// The system took no more, and will say when it has room.
    blocked: bool,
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
    pub fn new(stream: std::net::TcpStream, already_read: Vec<u8>) -> Self {
        let _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER_BYTES);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let reader =
            Box::new(WebSocketContext::from_partially_read(already_read, Role::Server, Some(config)));
        Self {
            stream: TcpStream::from_std(stream),
            outbox: Vec::new(),
            enlargement: None,
            blocked: false,
            reader,
        }
    }

    pub fn read(&mut self) -> Incoming {
        let mut link = Link { stream: &self.stream, outbox: &mut self.outbox, budget: READ_BUDGET_BYTES };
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
        match self.stream.read(&mut [0; READ_BUDGET_BYTES]) {
            Ok(1..) => Incoming::Binary,
            Err(error) if error.kind() == ErrorKind::WouldBlock => Incoming::Nothing,
            Ok(0) | Err(_) => Incoming::Gone,
        }
    }

    pub fn queue(&mut self, frame: Frame) {
        append_frame(frame, &mut self.outbox);
    }

    /// For private messages, which come all at once when many of a bidder's lots end together.
    pub fn enlarge_if_full(&mut self, enlargements: &Arc<Semaphore>) {
        if self.outbox.len() > MAX_OUTBOX_BYTES / 2 && self.enlargement.is_none() {
            self.enlargement = enlargements.clone().try_acquire_owned().ok();
        }
    }

    pub fn is_blocked(&self) -> bool {
        self.blocked
    }

    /// Returns whether it was blocked.
    pub fn unblock(&mut self) -> bool {
        std::mem::take(&mut self.blocked)
    }

    /// Sends the outbox and then `frames` in one write, and keeps what the system does not take.
    pub fn send(&mut self, frames: &[u8]) -> Result<(), WriteError> {
        if self.outbox.is_empty() {
            let written = self.write(frames)?;
            self.outbox.extend_from_slice(&frames[written..]);
        } else {
            // Taken, so that an idle socket holds no buffer.
            let mut bytes = std::mem::take(&mut self.outbox);
            bytes.extend_from_slice(frames);
            match self.write(&bytes)? {
                0 => self.outbox = bytes,
                written => self.outbox.extend_from_slice(&bytes[written..]),
            }
            self.enlargement.take_if(|_| self.outbox.is_empty());
        }
        let limit = if self.enlargement.is_some() { MAX_ENLARGED_OUTBOX_BYTES } else { MAX_OUTBOX_BYTES };
        if self.outbox.len() > limit { Err(WriteError::OutboxFull) } else { Ok(()) }
    }

    fn write(&mut self, bytes: &[u8]) -> Result<usize, WriteError> {
        let mut written = 0;
        while written < bytes.len() && !self.blocked {
            match self.stream.write(&bytes[written..]) {
                Ok(count @ 1..) => written += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.blocked = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return Err(WriteError::Gone),
            }
        }
        Ok(written)
    }

    /// Tells the peer that no more will come, once the outbox is empty.
    pub fn finish(&self) {
        if self.outbox.is_empty() {
            let _ = self.stream.shutdown(Shutdown::Write);
        }
    }
}

/// What tungstenite sees: it reads from the socket, but its pongs and closes go through the outbox,
/// where they cannot land in the middle of another frame.
struct Link<'a> {
    stream: &'a TcpStream,
    outbox: &'a mut Vec<u8>,
    budget: usize,
}

impl Read for Link<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.budget = self.budget.checked_sub(count).ok_or(ErrorKind::QuotaExceeded)?;
        Ok(count)
    }
}

impl Write for Link<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outbox.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
