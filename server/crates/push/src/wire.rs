//! One non-blocking byte stream, in the clear or through TLS, which keeps what the system does not take.

use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;

use encan_tls::Session;
use mio::net::TcpStream;
use socket2::SockRef;

/// Left to grow, the system's buffer would queue megabytes of stale prices for a slow reader.
const SEND_BUFFER_BYTES: usize = 16 * 1024;
const TLS_READ_BYTES: usize = 2048;

pub struct Wire {
    pub stream: TcpStream,
    tls: Option<Box<Session>>,
    /// As it will leave, so already encrypted. An idle socket holds no buffer here.
    unsent: Vec<u8>,
    /// The system took no more, and will say when it has room.
    is_blocked: bool,
}

impl Wire {
    pub fn new(stream: std::net::TcpStream, tls: Option<Box<Session>>, unsent: Vec<u8>) -> Self {
        let _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER_BYTES);
        Self { stream: TcpStream::from_std(stream), tls, unsent, is_blocked: false }
    }

    /// Fails with `QuotaExceeded` once it has taken more than `budget` from the system.
    pub fn read(&mut self, into: &mut [u8], budget: &mut usize) -> io::Result<usize> {
        let mut receive = |into: &mut [u8]| -> io::Result<usize> {
            let count = self.stream.read(into)?;
            *budget = budget.checked_sub(count).ok_or(ErrorKind::QuotaExceeded)?;
            Ok(count)
        };
        let Some(tls) = &mut self.tls else { return receive(into) };
        while tls.readable().is_none() {
            let mut bytes = [0; TLS_READ_BYTES];
            match receive(&mut bytes)? {
                0 => return Ok(0),
                count => tls.receive(&bytes[..count], &mut self.unsent)?,
            }
        }
        Ok(tls.read(into))
    }

    pub fn queue(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.tls {
            Some(tls) if !bytes.is_empty() => tls.send(bytes, &mut self.unsent),
            _ => self.unsent.write_all(bytes),
        }
    }

    /// Queues the last that the peer will be sent.
    pub fn end_session(&mut self) {
        if let Some(tls) = &mut self.tls {
            // A session that has failed has nothing more to say.
            let _ = tls.close(&mut self.unsent);
        }
    }

    /// Writes what the system takes.
    pub fn flush(&mut self) -> io::Result<()> {
        let mut written = 0;
        while written < self.unsent.len() && !self.is_blocked {
            match self.stream.write(&self.unsent[written..]) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => written += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.is_blocked = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        if written > 0 {
            self.unsent = self.unsent[written..].to_vec();
        }
        Ok(())
    }

    pub fn unsent_bytes(&self) -> usize {
        self.unsent.len()
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    /// Returns whether it was blocked.
    pub fn unblock(&mut self) -> bool {
        std::mem::take(&mut self.is_blocked)
    }

    /// Tells the peer that no more will come, once all is sent.
    pub fn finish(&self) {
        if self.unsent.is_empty() {
            let _ = self.stream.shutdown(Shutdown::Write);
        }
    }
}
