//! Listens on a port, and accepts its connections.
//!
//! `axum::serve` would leave Nagle's algorithm on, wait for headers for ever, and keep a backlog far
//! too short for a crowd that reconnects at once.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use nix::sys::socket::{setsockopt, sockopt};
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Server;

/// The system caps it; on Linux at `net.core.somaxconn`.
const BACKLOG: u32 = 65_535;
/// How long a peer may take nothing of what is sent to it.
#[cfg(target_os = "linux")]
const UNREAD_REPLY_TIMEOUT: Duration = Duration::from_secs(120);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// What a port is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    Main,
    /// Plain HTTP beside HTTPS.
    Redirect,
    /// On loopback, for the server's calls to itself, with neither TLS nor a proxy's header.
    Internal,
}

/// An address that is claimed, and still refuses connections.
pub struct Port {
    socket: TcpSocket,
    pub address: SocketAddr,
    entrance: Entrance,
}

pub struct Listener {
    socket: TcpListener,
    entrance: Entrance,
}

impl Port {
    pub fn claim(address: SocketAddr, entrance: Entrance) -> anyhow::Result<Self> {
        raise_file_limit();
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            if address.is_ipv6() {
                SockRef::from(&socket).set_only_v6(false)?;
            }
            socket.set_reuseaddr(true)?;
            // Its connections inherit this, and so tell when their bytes arrived.
            setsockopt(&socket, sockopt::ReceiveTimestamp, &true)?;
            socket.bind(address).map(|()| socket)
        };
        let socket = bind().map_err(|error: std::io::Error| match error.kind() {
            ErrorKind::PermissionDenied => {
                anyhow!(
                    "{error}; a port under 1024 needs CAP_NET_BIND_SERVICE, which config/encan.service grants"
                )
            }
            _ => error.into(),
        });
        let setting = if entrance == Entrance::Redirect { "tls.redirect_listen" } else { "server.listen" };
        let socket =
            socket.with_context(|| format!("cannot listen on {address}, from the setting {setting}"))?;
        Ok(Self { address: socket.local_addr()?, socket, entrance })
    }

    pub fn open(self) -> anyhow::Result<Listener> {
        let socket =
            self.socket.listen(BACKLOG).with_context(|| format!("cannot listen on {}", self.address))?;
        Ok(Listener { socket, entrance: self.entrance })
    }
}

impl Listener {
    /// Serves until `stop`, then returns once the requests in hand are answered.
    pub async fn serve(self, server: Arc<Server>, stop: CancellationToken) {
        let connections = TaskTracker::new();
        while let Some(accepted) = stop.run_until_cancelled(self.socket.accept()).await {
            match accepted {
                Ok((tcp, address)) => match server.admit(address.ip()) {
                    Ok(permit) => {
                        let _ = tcp.set_nodelay(true);
                        #[cfg(target_os = "linux")]
                        let _ = SockRef::from(&tcp).set_tcp_user_timeout(Some(UNREAD_REPLY_TIMEOUT));
                        let origin = (self.entrance, address.ip(), permit);
                        connections.spawn(server.clone().serve_connection(tcp, origin, stop.child_token()));
                    }
                    Err(refusal) => server.turn_away(tcp, self.entrance, &refusal),
                },
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    (server.on_overload)(Duration::ZERO);
                    tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                }
            }
        }
        drop(self.socket);
        connections.close();
        connections.wait().await;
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
