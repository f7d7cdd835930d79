//! One non-blocking byte stream, plain or TLS.

use std::io::{self, ErrorKind, Read, Write};

use mio::{Interest, Registry, Token, event::Event, net::TcpStream};
use rustls::ClientConnection;

const READ_BYTES: usize = 64 * 1024;

/// The read buffer that all links of a thread share, so that an idle link holds none.
#[derive(Default)]
pub struct Inbox {
    bytes: Vec<u8>,
    filled: usize,
    encrypted: Vec<u8>,
    /// What the links have read since this was last reset, as it was on the wire.
    pub received_bytes: u64,
}

impl Inbox {
    fn room(&mut self, wanted: usize) -> &mut [u8] {
        let end = self.filled + wanted;
        if self.bytes.len() < end {
            self.bytes.resize(end, 0);
        }
        &mut self.bytes[self.filled..end]
    }

    fn decrypt(&mut self, tls: &mut ClientConnection, count: usize) -> io::Result<()> {
        let mut given = 0;
        // It takes nothing once the server has closed the session.
        while given < count
            && let taken @ 1.. = tls.read_tls(&mut &self.encrypted[given..count])?
        {
            given += taken;
            let plain = tls.process_new_packets().map_err(io::Error::other)?.plaintext_bytes_to_read();
            tls.reader().read_exact(self.room(plain))?;
            self.filled += plain;
        }
        Ok(())
    }
}

pub struct Link {
    stream: TcpStream,
    tls: Option<Box<ClientConnection>>,
    unsent: Vec<u8>,
    unparsed: Vec<u8>,
    ended: bool,
}

impl Link {
    pub fn register(
        mut stream: TcpStream,
        tls: Option<ClientConnection>,
        registry: &Registry,
        token: Token,
    ) -> io::Result<Self> {
        registry.register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
        Ok(Self { stream, tls: tls.map(Box::new), unsent: Vec::new(), unparsed: Vec::new(), ended: false })
    }

    /// Stops the link's events. It stays open, and what arrives piles up in the kernel.
    pub fn deregister(&mut self, registry: &Registry) -> io::Result<()> {
        registry.deregister(&mut self.stream)
    }

    /// Writes what the socket takes now. The rest goes out during later calls of `receive`.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(tls) = &mut self.tls {
            tls.writer().write_all(bytes)?;
            return self.flush();
        }
        let written = if self.unsent.is_empty() { ready(self.stream.write(bytes))?.unwrap_or(0) } else { 0 };
        self.unsent.extend_from_slice(&bytes[written..]);
        Ok(())
    }

    /// Answers an event: returns what was last given to `keep`, followed by all that has arrived since.
    pub fn receive<'a>(&mut self, event: &Event, inbox: &'a mut Inbox) -> io::Result<&'a [u8]> {
        inbox.filled = 0;
        inbox.room(self.unparsed.len()).copy_from_slice(&self.unparsed);
        inbox.filled = std::mem::take(&mut self.unparsed).len();
        let closing = event.is_read_closed() || event.is_error();
        if event.is_readable() || closing {
            self.read(inbox, closing)?;
        }
        self.flush()?;
        Ok(&inbox.bytes[..inbox.filled])
    }

    /// Holds on to the start of a message until its end arrives.
    pub fn keep(&mut self, unparsed: &[u8]) {
        self.unparsed.extend_from_slice(unparsed);
    }

    /// Fails once the peer has closed. Ask after parsing, since its last words may come with the close.
    pub fn ensure_open(&self) -> io::Result<()> {
        match self.ended {
            true => Err(io::Error::new(ErrorKind::UnexpectedEof, "the server closed the connection")),
            false => Ok(()),
        }
    }

    fn read(&mut self, inbox: &mut Inbox, closing: bool) -> io::Result<()> {
        inbox.encrypted.resize(READ_BYTES, 0);
        loop {
            let room = if self.tls.is_some() { &mut inbox.encrypted } else { inbox.room(READ_BYTES) };
            let Some(count) = ready(self.stream.read(room))? else { return Ok(()) };
            inbox.received_bytes += count as u64;
            match &mut self.tls {
                Some(tls) => inbox.decrypt(tls, count)?,
                None => inbox.filled += count,
            }
            self.ended = count == 0;
            // A short read has emptied the socket; reading on to `WouldBlock` would double the system calls.
            if self.ended || (count < READ_BYTES && !closing) {
                return Ok(());
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(tls) = &mut self.tls {
            while tls.wants_write() && ready(tls.write_tls(&mut self.stream))?.is_some() {}
        }
        while !self.unsent.is_empty()
            && let Some(count) = ready(self.stream.write(&self.unsent))?
        {
            self.unsent.drain(..count);
        }
        Ok(())
    }
}

/// `None` when the socket cannot do it yet.
fn ready(result: io::Result<usize>) -> io::Result<Option<usize>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::NotConnected) => Ok(None),
        other => other.map(Some),
    }
}
