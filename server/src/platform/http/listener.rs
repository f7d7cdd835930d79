//! Accepts connections and serves HTTP/1.1 on them.
//!
//! `axum::serve` would leave Nagle's algorithm on, wait for headers for ever, and keep a backlog far
//! too short for a crowd that reconnects at once.

use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::http::{HeaderMap, Method};
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use ipnet::IpNet;
use nix::sys::socket::{setsockopt, sockopt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::Service;

use super::ConnectionLimits;
use super::address::Peer;
use super::connection_limits::MAX_HEADER_BYTES;
use super::stream::{Reception, Stream};
use crate::platform::error::{Error, ErrorCode};

/// The system caps it; on Linux at `net.core.somaxconn`.
const BACKLOG: u32 = 65_535;
/// Also how long an idle connection is kept.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a peer may take nothing of what is sent to it.
#[cfg(target_os = "linux")]
const UNREAD_REPLY_TIMEOUT: Duration = Duration::from_secs(120);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// Chooses the router for a request, so that a layer which few requests need costs the others nothing.
pub type RouterFor = Arc<dyn Fn(&Method, &HeaderMap) -> Router + Send + Sync>;

/// An address that is claimed, and still refuses connections.
pub struct Port {
    socket: TcpSocket,
    pub address: SocketAddr,
}

pub struct Listener {
    socket: TcpListener,
    trusted_proxies: Arc<[IpNet]>,
    /// Set by each request that a trusted proxy forwards.
    pub has_heard_from_proxy: Arc<AtomicBool>,
}

impl Port {
    pub fn claim(address: SocketAddr) -> anyhow::Result<Self> {
        raise_file_limit();
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(true)?;
            // Its connections inherit this, and so tell when their bytes arrived.
            setsockopt(&socket, sockopt::ReceiveTimestamp, &true)?;
            socket.bind(address).map(|()| socket)
        };
        let socket = bind().with_context(|| format!("cannot listen on {address}"))?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    pub fn open(self, trusted_proxies: &[IpNet]) -> anyhow::Result<Listener> {
        let socket =
            self.socket.listen(BACKLOG).with_context(|| format!("cannot listen on {}", self.address))?;
        Ok(Listener { socket, trusted_proxies: trusted_proxies.into(), has_heard_from_proxy: Arc::default() })
    }
}

impl Listener {
    /// Serves until `stop`, then returns once the requests in hand are answered. It calls `on_overload` when it
    /// has no room for a connection, which may have brought a bid.
    pub async fn serve(
        self,
        router_for: RouterFor,
        limits: Arc<ConnectionLimits>,
        on_overload: impl Fn(),
        stop: CancellationToken,
    ) {
        let connections = TaskTracker::new();
        while let Some(accepted) = stop.run_until_cancelled(self.socket.accept()).await {
            match accepted {
                Ok((stream, address)) => match self.admit(&limits, address.ip()) {
                    Ok(peer) => {
                        let heard = peer.is_proxy(peer.address).then(|| self.has_heard_from_proxy.clone());
                        let peer = Arc::new(peer);
                        connections.spawn(serve_connection(
                            stream,
                            peer,
                            heard,
                            router_for.clone(),
                            stop.child_token(),
                        ));
                    }
                    Err(refusal) => {
                        if refusal.code == ErrorCode::Unavailable {
                            on_overload();
                        }
                        turn_away(stream, &refusal);
                    }
                },
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    on_overload();
                    tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                }
            }
        }
        drop(self.socket);
        connections.close();
        connections.wait().await;
    }

    /// A proxy's connections serve many addresses in turn, so they count against none.
    fn admit(&self, limits: &Arc<ConnectionLimits>, address: IpAddr) -> Result<Peer, Error> {
        let peer = Peer {
            address,
            trusted_proxies: self.trusted_proxies.clone(),
            permit: Arc::new(limits.take()?),
            reception: Reception::default(),
        };
        if !peer.is_proxy(address) {
            peer.permit.assign(address.into())?;
        }
        Ok(peer)
    }
}

/// Answers without waiting for the request, so that a refused connection costs no task and no time.
fn turn_away(stream: TcpStream, refusal: &Error) {
    if let Ok(mut stream) = stream.into_std() {
        // Closing with input unread would reset the connection, and the answer might go with it.
        let _ = stream.read(&mut [0; 4096]);
        let _ = stream.write(refusal.raw_response().as_bytes());
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: Arc<Peer>,
    has_heard_from_proxy: Option<Arc<AtomicBool>>,
    router_for: RouterFor,
    stop: CancellationToken,
) {
    let _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(UNREAD_REPLY_TIMEOUT));
    let stream = Stream::new(stream, peer.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        peer.reception.is_serving.store(true, Ordering::Relaxed);
        if let Some(heard) =
            has_heard_from_proxy.as_ref().filter(|_| request.headers().contains_key("x-forwarded-for"))
        {
            heard.store(true, Ordering::Relaxed);
        }
        request.extensions_mut().insert(peer.clone());
        router_for(request.method(), request.headers()).call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    // An error here is a client that left or spoke no HTTP, which is not worth a line in the log.
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// The usual soft limit of 1,024 files would be the limit on watchers.
fn raise_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }) {
        tracing::warn!(%error, limit = limit.current, "cannot raise the limit on open files");
    }
}
