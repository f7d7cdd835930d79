//! A client's connection, which knows when its bytes reached this machine and bounds what its headers hold.

use std::io::{self, ErrorKind, IoSlice, IoSliceMut};
use std::os::fd::AsRawFd;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::task::{Context, Poll, ready};

use encan_rules::Timestamp;
use encan_store::Clock;
use nix::sys::socket::{ControlMessageOwned, MsgFlags, recvmsg};
use nix::sys::time::TimeValLike;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

use super::address::{ClientAddress, Peer};
use super::connection_limits::{FREE_BYTES, MAX_HEADER_BYTES};
use crate::platform::budget::Lease;

/// What the stream tells the requests that come by it, and what they tell it.
#[derive(Default)]
pub struct Reception {
    /// By the system's clock, or 0 where the system does not say.
    last_received_at: AtomicI64,
    /// From a request's last header until its answer begins.
    pub(super) is_serving: AtomicBool,
}

impl Reception {
    /// When the last bytes that were read reached this machine, which a frozen or busy server reads late. It is no
    /// difference of two readings of the clock, as a freeze between them would date a bid before it was sent.
    pub fn received_at(&self, clock: &Clock) -> Timestamp {
        match self.last_received_at.load(Ordering::Relaxed) {
            0 => clock.now(),
            time => clock.at(Timestamp(time)).min(clock.now()),
        }
    }
}

pub struct Stream {
    pub tcp: TcpStream,
    peer: Arc<Peer>,
    header_bytes: usize,
    /// The buffer that long headers have grown lasts as long as the connection.
    long_headers: Option<Lease<ClientAddress>>,
}

impl Stream {
    pub(super) fn new(tcp: TcpStream, peer: Arc<Peer>) -> Self {
        Self { tcp, peer, header_bytes: 0, long_headers: None }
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
            self.peer.reception.last_received_at.store(time.unwrap_or(0), Ordering::Relaxed);
        }
        Ok(message.bytes)
    }

    fn answer_begins(&mut self) {
        self.peer.reception.is_serving.store(false, Ordering::Relaxed);
        self.header_bytes = 0;
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let is_header = !self.peer.reception.is_serving.load(Ordering::Relaxed);
        if is_header && self.header_bytes >= FREE_BYTES && self.long_headers.is_none() {
            let lease = self.peer.permit.lease_memory(self.peer.address.into(), MAX_HEADER_BYTES);
            self.long_headers = Some(lease.map_err(io::Error::other)?);
        }
        let mut received = None;
        while received.is_none() {
            ready!(self.tcp.poll_read_ready(context))?;
            // Most requests fit in the first part, and the rest of the buffer need not be cleared for them.
            let room =
                into.remaining().min(if self.header_bytes == 0 && is_header { 2048 } else { usize::MAX });
            let buffer = into.initialize_unfilled_to(room);
            let read = self.tcp.try_io(Interest::READABLE, || {
                let count = *received.insert(self.receive(buffer)?);
                // A short read has emptied the socket. Saying so spares the call that would find it empty.
                if (1..room).contains(&count) { Err(ErrorKind::WouldBlock.into()) } else { Ok(()) }
            });
            read.or_else(|error| if error.kind() == ErrorKind::WouldBlock { Ok(()) } else { Err(error) })?;
        }
        let count = received.unwrap_or_default();
        into.advance(count);
        self.header_bytes += if is_header { count } else { 0 };
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.answer_begins();
        Pin::new(&mut self.tcp).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.answer_begins();
        Pin::new(&mut self.tcp).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(context)
    }
}
