//! Serves HTTP/1.1 on a connection, and bounds the memory that its headers hold.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};

use hyper::server::conn::http1::Builder;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_util::sync::CancellationToken;

use super::address::{ClientAddress, Peer};
use super::connection_limits::{FREE_BYTES, IDLE_LIMIT, MAX_HEADER_BYTES};
use super::server::Exchange;
use super::transport::Transport;
use crate::platform::budget::Lease;

pub(super) async fn serve(transport: Transport, exchange: Exchange, stop: CancellationToken) {
    let is_serving = Arc::new(AtomicBool::new(false));
    let stream = Stream {
        transport,
        peer: exchange.peer.clone(),
        is_serving: is_serving.clone(),
        header_bytes: 0,
        long_headers: None,
    };
    let service = service_fn(move |request| {
        is_serving.store(true, Ordering::Relaxed);
        exchange.answer(request)
    });
    let connection = Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_LIMIT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    // An error here is a client that left or spoke no HTTP, which is not worth a line in the log.
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

pub(super) struct Stream {
    pub transport: Transport,
    peer: Arc<Peer>,
    /// From a request's last header until its answer begins.
    is_serving: Arc<AtomicBool>,
    header_bytes: usize,
    /// The buffer that long headers have grown lasts as long as the connection.
    long_headers: Option<Lease<ClientAddress>>,
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let is_header = !self.is_serving.load(Ordering::Relaxed);
        if is_header && self.header_bytes >= FREE_BYTES && self.long_headers.is_none() {
            let lease = self.peer.permit.lease_memory(self.peer.address.into(), MAX_HEADER_BYTES);
            self.long_headers = Some(lease.map_err(io::Error::other)?);
        }
        let before = into.filled().len();
        ready!(Pin::new(&mut self.transport).poll_read(context, into))?;
        self.header_bytes += if is_header { into.filled().len() - before } else { 0 };
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.is_serving.store(false, Ordering::Relaxed);
        self.header_bytes = 0;
        Pin::new(&mut self.transport).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.transport).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.transport).poll_shutdown(context)
    }
}
