//! Serves HTTP/2 on a connection. Each request beside the first counts as a connection, so the same caps hold.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::response::IntoResponse;
use hyper::server::conn::http2::Builder;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::connection_limits::IDLE_LIMIT;
use super::server::Exchange;
use super::transport::Transport;

const MAX_REQUESTS: u32 = 100;
const MAX_HEADER_BYTES: u32 = 16 * 1024;
/// What a request's body may send ahead of being read: as much as the system would hold for a connection of its own.
const REQUEST_WINDOW_BYTES: u32 = 128 * 1024;
/// Room for a bid beside several uploads that wait for their turn.
const CONNECTION_WINDOW_BYTES: u32 = 16 * REQUEST_WINDOW_BYTES;
/// The system holds no more than this unsent, so that a bid's reply does not queue behind a page of photos.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 32 * 1024;
/// How long the replies that have begun may take to be read, once the connection is told to close.
const CLOSING_LIMIT: Duration = Duration::from_secs(600);

/// Each request holds a clone until it is answered.
#[derive(Clone)]
struct LastAnswer(Arc<Mutex<Instant>>);

impl Drop for LastAnswer {
    fn drop(&mut self) {
        *self.0.lock() = Instant::now();
    }
}

impl LastAnswer {
    fn has_requests(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    async fn idleness(&self) {
        loop {
            let since = if self.has_requests() { Instant::now() } else { *self.0.lock() };
            if since.elapsed() >= IDLE_LIMIT {
                return;
            }
            sleep_until(since + IDLE_LIMIT).await;
        }
    }
}

pub(super) async fn serve(transport: Transport, exchange: Exchange, stop: CancellationToken) {
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&transport.tcp).set_tcp_notsent_lowat(UNSENT_BYTES);
    let last_answer = LastAnswer(Arc::new(Mutex::new(Instant::now())));
    let service = service_fn(|request| {
        let permit = last_answer.has_requests().then(|| exchange.further_permit()).transpose();
        let (in_hand, answer) = (last_answer.clone(), exchange.answer(request));
        async move {
            let _in_hand = in_hand;
            match permit {
                Ok(_permit) => answer.await,
                Err(refusal) => Ok::<_, Infallible>(refusal.into_response()),
            }
        }
    });
    let mut connection = pin!(
        Builder::new(TokioExecutor::new())
            .max_concurrent_streams(MAX_REQUESTS)
            .max_header_list_size(MAX_HEADER_BYTES)
            .initial_stream_window_size(REQUEST_WINDOW_BYTES)
            .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
            .serve_connection(TokioIo::new(transport), service)
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        () = stop.cancelled() => {}
        () = last_answer.idleness() => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(CLOSING_LIMIT, connection).await;
}
