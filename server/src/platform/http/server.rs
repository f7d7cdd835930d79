//! Takes a connection from its first byte to the routes.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::bail;
use axum::Router;
use axum::http::header::STRICT_TRANSPORT_SECURITY;
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::response::Response;
use hyper::Request;
use hyper::body::Incoming;
use ipnet::IpNet;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tower::Service;

use super::address::{Peer, is_among};
use super::connection_limits::IDLE_LIMIT;
use super::listener::Entrance;
use super::transport::Transport;
use super::{ConnectionLimits, ConnectionPermit, http1, http2, lingering, opening};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::metrics::Metrics;
use crate::platform::tls::{HTTP_2, Tls};

/// Chooses the router for a request, so that a layer which few requests need costs the others nothing.
pub type RouterFor = Box<dyn Fn(&Method, &HeaderMap) -> Router + Send + Sync>;

/// What all of a node's ports share.
pub struct Server {
    pub router_for: RouterFor,
    pub https: Option<Https>,
    pub proxies: Proxies,
    pub limits: Arc<ConnectionLimits>,
    pub metrics: Arc<Metrics>,
    /// Called when a connection, which may have brought a bid, is turned away or has been kept waiting this long.
    pub on_overload: Box<dyn Fn(Duration) + Send + Sync>,
}

pub struct Https {
    pub tls: Arc<Tls>,
    pub strict_transport_security: HeaderValue,
    /// For requests that come in the clear.
    pub redirect: Router,
}

pub struct Proxies {
    pub trusted: Arc<[IpNet]>,
    pub send_header: bool,
    /// Set by each visitor that a trusted proxy brings.
    pub have_brought_visitor: Arc<AtomicBool>,
}

/// What the requests of one connection share.
pub(super) struct Exchange {
    server: Arc<Server>,
    pub peer: Arc<Peer>,
    security: Security,
}

#[derive(Clone, Copy, PartialEq)]
enum Security {
    Plain,
    Encrypted,
    /// In the clear, where it should not be.
    Lacking,
}

impl Server {
    /// A proxy's connections serve many addresses in turn, so they count against none.
    pub(super) fn admit(&self, address: IpAddr) -> Result<ConnectionPermit, Error> {
        let permit = self.limits.take().and_then(|permit| self.assign(&permit, address).map(|()| permit));
        if permit.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::Unavailable) {
            (self.on_overload)(Duration::ZERO);
        }
        permit
    }

    fn assign(&self, permit: &ConnectionPermit, address: IpAddr) -> Result<(), Error> {
        if is_among(&self.proxies.trusted, address) { Ok(()) } else { permit.assign(address.into()) }
    }

    pub(super) async fn serve_connection(
        self: Arc<Self>,
        tcp: TcpStream,
        (entrance, address, permit): (Entrance, IpAddr, ConnectionPermit),
        stop: CancellationToken,
    ) {
        // The stages are boxed, so that a connection holds the memory of one at a time.
        let opening =
            Box::pin(timeout(IDLE_LIMIT, self.open(Transport::new(tcp), entrance, address, permit)));
        match stop.run_until_cancelled(opening).await {
            Some(Ok(Ok((transport, exchange)))) => {
                match transport.tls.as_ref().and_then(|tls| tls.protocol()) {
                    Some(HTTP_2) => Box::pin(http2::serve(transport, exchange, stop)).await,
                    _ => Box::pin(http1::serve(transport, exchange, stop)).await,
                }
            }
            Some(Ok(Err(error))) => {
                tracing::debug!(%address, error = format!("{error:#}"), "a connection did not open")
            }
            Some(Err(_)) | None => {}
        }
    }

    async fn open(
        self: Arc<Self>,
        mut transport: Transport,
        entrance: Entrance,
        mut address: IpAddr,
        permit: ConnectionPermit,
    ) -> anyhow::Result<(Transport, Exchange)> {
        let Proxies { trusted, send_header, have_brought_visitor } = &self.proxies;
        if *send_header
            && entrance != Entrance::Internal
            && is_among(trusted, address)
            && let Some(visitor) = opening::read_proxy_header(&mut transport).await?
        {
            address = visitor;
            have_brought_visitor.store(true, Ordering::Relaxed);
            if let Err(refusal) = self.assign(&permit, address) {
                self.turn_away(transport.tcp, entrance, &refusal);
                bail!(refusal);
            }
        }
        let security = match (&self.https, entrance) {
            (None, _) | (_, Entrance::Internal) => Security::Plain,
            (Some(Https { tls, .. }), Entrance::Main) if opening::speaks_tls(&mut transport).await? => {
                let shaken =
                    opening::shake_hands(&mut transport, tls, address.into(), &self.on_overload).await;
                self.metrics.tls_handshakes.count(match &transport.tls {
                    Some(session) if session.is_resumed() => "resumed",
                    Some(_) => "full",
                    None => "failed",
                });
                shaken.map(|()| Security::Encrypted)?
            }
            (Some(_), _) => Security::Lacking,
        };
        let reception = transport.reception.clone();
        let peer =
            Arc::new(Peer { address, trusted_proxies: trusted.clone(), permit: Arc::new(permit), reception });
        Ok((transport, Exchange { server: self, peer, security }))
    }

    /// Answers without waiting for the request, so that a refused connection costs no task and no time. Where an answer
    /// would take a handshake, it only hangs up.
    pub(super) fn turn_away(&self, tcp: TcpStream, entrance: Entrance, refusal: &Error) {
        use std::io::{Read, Write};
        if (self.https.is_none() || entrance != Entrance::Main)
            && let Ok(mut tcp) = tcp.into_std()
        {
            // Closing with input unread would reset the connection, and the answer might go with it.
            let _ = tcp.read(&mut [0; 4096]);
            let _ = tcp.write(refusal.raw_response().as_bytes());
        }
    }
}

impl Exchange {
    pub fn further_permit(&self) -> Result<ConnectionPermit, Error> {
        self.server.admit(self.peer.address)
    }

    pub fn answer(
        &self,
        mut request: Request<Incoming>,
    ) -> impl Future<Output = Result<Response, Infallible>> + use<> {
        let Self { server, peer, security } = self;
        if request.headers().contains_key("x-forwarded-for") && peer.is_proxy(peer.address) {
            server.proxies.have_brought_visitor.store(true, Ordering::Relaxed);
        }
        request.extensions_mut().insert(peer.clone());
        let https = server.https.as_ref();
        let mut router = match https.filter(|_| *security == Security::Lacking) {
            Some(https) => https.redirect.clone(),
            None => (server.router_for)(request.method(), request.headers()),
        };
        let policy = https
            .filter(|_| *security == Security::Encrypted)
            .map(|https| https.strict_transport_security.clone());
        let response = router.call(lingering::wrap(request));
        let metrics = server.metrics.clone();
        async move {
            let mut response = response.await?;
            metrics.count_answer(response.status().as_u16());
            if let Some(policy) = policy {
                response.headers_mut().insert(STRICT_TRANSPORT_SECURITY, policy);
            }
            Ok(response)
        }
    }
}
