//! A client's connection, in the clear or through TLS, which knows when its bytes reached this machine.

use std::io::{self, ErrorKind, IoSlice, IoSliceMut};
use std::os::fd::AsRawFd;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::task::{Context, Poll, ready};

use encan_rules::Timestamp;
use encan_store::Clock;
use encan_tls::Session;
use nix::sys::socket::{ControlMessageOwned, MsgFlags, recvmsg};
use nix::sys::time::TimeValLike;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

const READ_BYTES: usize = 8 * 1024;
/// What one write encrypts, and so the most that waits here for the system to take it.
const WRITE_BYTES: usize = 32 * 1024;

/// By the system's clock, or 0 where the system does not say.
#[derive(Clone, Default)]
pub struct Reception(Arc<AtomicI64>);

impl Reception {
    /// When the last bytes that were read reached this machine, which a frozen or busy server reads late. It is no
    /// difference of two readings of the clock, as a freeze between them would date a bid before it was sent.
    pub fn received_at(&self, clock: &Clock) -> Timestamp {
        match self.0.load(Ordering::Relaxed) {
            0 => clock.now(),
            time => clock.at(Timestamp(time)).min(clock.now()),
        }
    }
}

pub struct Transport {
    pub tcp: TcpStream,
    pub tls: Option<Box<Session>>,
    pub reception: Reception,
    /// Read to see what the client speaks, and not used yet.
    pub ahead: Vec<u8>,
    /// Encrypted, and not taken by the system yet.
    pub unsent: Vec<u8>,
}

impl Transport {
    pub fn new(tcp: TcpStream) -> Self {
        Self { tcp, tls: None, reception: Reception::default(), ahead: Vec::new(), unsent: Vec::new() }
    }

    /// Adds to `ahead`, and fails if the client has left.
    pub async fn read_ahead(&mut self) -> io::Result<()> {
        std::future::poll_fn(|context| {
            let mut bytes = [0; READ_BYTES];
            let count = ready!(self.poll_receive(context, &mut bytes))?;
            self.ahead.extend_from_slice(&bytes[..count]);
            Poll::Ready(if count == 0 { Err(ErrorKind::UnexpectedEof.into()) } else { Ok(()) })
        })
        .await
    }

    fn poll_receive(&self, context: &mut Context<'_>, buffer: &mut [u8]) -> Poll<io::Result<usize>> {
        let mut received = None;
        while received.is_none() {
            ready!(self.tcp.poll_read_ready(context))?;
            let read = self.tcp.try_io(Interest::READABLE, || {
                let count = *received.insert(self.receive(buffer)?);
                // A short read has emptied the socket. Saying so spares the call that would find it empty.
                if (1..buffer.len()).contains(&count) { Err(ErrorKind::WouldBlock.into()) } else { Ok(()) }
            });
            read.or_else(|error| if error.kind() == ErrorKind::WouldBlock { Ok(()) } else { Err(error) })?;
        }
        Poll::Ready(Ok(received.unwrap_or_default()))
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let (mut slices, mut control) = ([IoSliceMut::new(buffer)], [0; 64]);
        let message =
            recvmsg::<()>(self.tcp.as_raw_fd(), &mut slices, Some(&mut control), MsgFlags::empty())?;
        let time = message.cmsgs().into_iter().flatten().find_map(|control| match control {
            ControlMessageOwned::ScmTimestamp(time) => Some(time.num_milliseconds()),
            _ => None,
        });
        if message.bytes > 0 {
            self.reception.0.store(time.unwrap_or(0), Ordering::Relaxed);
        }
        Ok(message.bytes)
    }

    fn poll_content(&mut self, context: &mut Context<'_>, into: &mut [u8]) -> Poll<io::Result<usize>> {
        if !self.ahead.is_empty() {
            let count = into.len().min(self.ahead.len());
            into[..count].copy_from_slice(&self.ahead[..count]);
            self.ahead = self.ahead[count..].to_vec();
            return Poll::Ready(Ok(count));
        }
        loop {
            if let Some(tls) = self.tls.as_mut().filter(|tls| tls.readable().is_some()) {
                return Poll::Ready(Ok(tls.read(into)));
            }
            // Encrypted bytes pass through the caller's buffer too.
            let count = ready!(self.poll_receive(context, into))?;
            match &mut self.tls {
                Some(tls) if count > 0 => tls.receive(&into[..count], &mut self.unsent)?,
                _ => return Poll::Ready(Ok(count)),
            }
        }
    }

    fn poll_unsent(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.tcp).poll_write(context, &self.unsent))? {
                0 => return Poll::Ready(Err(ErrorKind::WriteZero.into())),
                count => self.unsent = self.unsent[count..].to_vec(),
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncRead for Transport {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        // Most polls find nothing, and the buffer need not be cleared for them.
        if self.ahead.is_empty() && self.tls.as_ref().is_none_or(|tls| tls.readable().is_none()) {
            ready!(self.tcp.poll_read_ready(context))?;
        }
        let room = into.initialize_unfilled_to(into.remaining().min(READ_BYTES));
        let count = ready!(self.poll_content(context, room))?;
        into.advance(count);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Transport {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        ready!(self.poll_unsent(context))?;
        let Self { tcp, tls, unsent, .. } = &mut *self;
        let Some(tls) = tls else { return Pin::new(tcp).poll_write_vectored(context, slices) };
        // Joined, so that a reply's head and body share a record. They leave at the next write or flush.
        let mut content = Vec::new();
        for slice in slices {
            content.extend_from_slice(&slice[..slice.len().min(WRITE_BYTES - content.len())]);
        }
        Poll::Ready(tls.send(&content, unsent).map(|()| content.len()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_unsent(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { tls, unsent, .. } = &mut *self;
        // A second call adds nothing.
        tls.as_mut().map_or(Ok(()), |tls| tls.close(unsent))?;
        ready!(self.poll_unsent(context))?;
        Pin::new(&mut self.tcp).poll_shutdown(context)
    }
}
