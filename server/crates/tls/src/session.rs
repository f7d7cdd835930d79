//! The server's side of one TLS connection. It does no I/O, so it can pass from a handshake thread to the async
//! runtime, and on to a push thread.
//!
//! It uses rustls's unbuffered interface, as the usual one keeps 4 KB for each connection.

use std::io;
use std::sync::Arc;

use rustls::server::UnbufferedServerConnection;
use rustls::unbuffered::{ConnectionState, EncodeError, EncryptError, UnbufferedStatus, WriteTraffic};
use rustls::{HandshakeKind, ServerConfig};

/// Above the largest record, and any client's handshake message.
const MAX_UNFINISHED_BYTES: usize = 20 * 1024;
/// Above what a record adds to its content.
const RECORD_OVERHEAD: usize = 32;

/// Each method appends what must go to the peer to its `outgoing`.
pub struct Session {
    connection: UnbufferedServerConnection,
    /// The start of a record whose end has not come.
    unfinished: Vec<u8>,
    /// Decrypted, and not read yet.
    content: Vec<u8>,
    has_peer_closed: bool,
}

#[derive(Clone, Copy)]
enum Sending<'a> {
    Nothing,
    Content(&'a [u8]),
    Close,
}

impl Session {
    pub fn new(config: Arc<ServerConfig>) -> io::Result<Box<Self>> {
        let connection = UnbufferedServerConnection::new(config).map_err(io::Error::other)?;
        Ok(Box::new(Self { connection, unfinished: Vec::new(), content: Vec::new(), has_peer_closed: false }))
    }

    pub fn is_handshaking(&self) -> bool {
        self.connection.is_handshaking()
    }

    pub fn is_resumed(&self) -> bool {
        self.connection.handshake_kind() == Some(HandshakeKind::Resumed)
    }

    /// What the two sides have agreed to speak, by ALPN.
    pub fn protocol(&self) -> Option<&[u8]> {
        self.connection.alpn_protocol()
    }

    /// Takes bytes from the peer. After an error, `outgoing` has the alert that tells it why.
    pub fn receive(&mut self, bytes: &[u8], outgoing: &mut Vec<u8>) -> io::Result<()> {
        if self.has_peer_closed {
            return Ok(());
        }
        self.unfinished.extend_from_slice(bytes);
        self.advance(Sending::Nothing, outgoing)?;
        self.unfinished.shrink_to_fit();
        if self.unfinished.len() > MAX_UNFINISHED_BYTES {
            return Err(io::Error::other("a handshake message is too long"));
        }
        Ok(())
    }

    /// How much [`Self::read`] has to give: 0 once the peer has closed, and `None` until more is received.
    pub fn readable(&self) -> Option<usize> {
        (!self.content.is_empty() || self.has_peer_closed).then_some(self.content.len())
    }

    pub fn read(&mut self, into: &mut [u8]) -> usize {
        let count = into.len().min(self.content.len());
        into[..count].copy_from_slice(self.content.drain(..count).as_slice());
        if self.content.is_empty() {
            self.content = Vec::new();
        }
        count
    }

    pub fn send(&mut self, content: &[u8], outgoing: &mut Vec<u8>) -> io::Result<()> {
        self.advance(Sending::Content(content), outgoing)
    }

    pub fn close(&mut self, outgoing: &mut Vec<u8>) -> io::Result<()> {
        self.advance(Sending::Close, outgoing)
    }

    /// Works through every whole record, and then sends.
    fn advance(&mut self, sending: Sending<'_>, outgoing: &mut Vec<u8>) -> io::Result<()> {
        let mut failure = None;
        loop {
            let UnbufferedStatus { discard, state } =
                self.connection.process_tls_records(&mut self.unfinished);
            let mut outcome = None;
            match state {
                Ok(ConnectionState::EncodeTlsData(mut message)) => {
                    if let Err(EncodeError::InsufficientSize(needed)) = message.encode(&mut []) {
                        append(outgoing, needed.required_size, |room| message.encode(room))
                            .map_err(io::Error::other)?;
                    }
                }
                // Only its alert is sent after a failure.
                _ if failure.is_some() => outcome = failure.take().map(Err),
                Err(error) => failure = Some(io::Error::other(error)),
                Ok(ConnectionState::ReadTraffic(mut records)) => {
                    while let Some(record) = records.next_record() {
                        self.content.extend_from_slice(record.map_err(io::Error::other)?.payload);
                    }
                }
                Ok(ConnectionState::TransmitTlsData(messages)) => messages.done(),
                Ok(ConnectionState::PeerClosed) => self.has_peer_closed = true,
                Ok(ConnectionState::WriteTraffic(writer)) => {
                    outcome = Some(encrypt(writer, sending, outgoing).map_err(io::Error::other));
                }
                Ok(_) if matches!(sending, Sending::Content(_)) => {
                    outcome = Some(Err(io::ErrorKind::NotConnected.into()));
                }
                Ok(_) => outcome = Some(Ok(())),
            }
            self.unfinished.drain(..discard);
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
    }
}

fn encrypt<Side>(
    mut writer: WriteTraffic<'_, Side>,
    sending: Sending<'_>,
    outgoing: &mut Vec<u8>,
) -> Result<(), EncryptError> {
    let mut size = match sending {
        Sending::Nothing => return Ok(()),
        Sending::Content(content) => content.len() + RECORD_OVERHEAD,
        Sending::Close => RECORD_OVERHEAD,
    };
    loop {
        let written = append(outgoing, size, |room| match sending {
            Sending::Content(content) => writer.encrypt(content, room),
            _ => writer.queue_close_notify(room),
        });
        // Long content takes several records, and an update of the keys may come before them.
        let Err(EncryptError::InsufficientSize(needed)) = written else { return written };
        size = needed.required_size;
    }
}

/// Offers `write` this much room at the end, and keeps what it says that it filled.
fn append<E>(
    bytes: &mut Vec<u8>,
    size: usize,
    write: impl FnOnce(&mut [u8]) -> Result<usize, E>,
) -> Result<(), E> {
    let start = bytes.len();
    bytes.resize(start + size, 0);
    let written = write(&mut bytes[start..]);
    bytes.truncate(start + written.as_ref().unwrap_or(&0));
    written.map(drop)
}
