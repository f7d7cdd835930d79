//! Where a server is, and how a connection to it is opened.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::Path,
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mio::{Registry, Token};
use rustls::{
    CipherSuite, ClientConfig, ClientConnection, NamedGroup, RootCertStore,
    client::Resumption,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, ServerName, pem::PemObject},
};
use socket2::{Domain, Socket, Type};

use super::Link;

/// One source address has about 28,000 ports, and `bind` slows down well before they run out.
const SOURCE_ADDRESSES: usize = 32;

/// A server's URL, parsed but not looked up: holding one has sent nothing, not even a DNS query.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    secure: bool,
    host: String,
    port: u16,
    authority: String,
}

impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        let (scheme, rest) = url.trim().split_once("://").unwrap_or_default();
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => bail!("the URL must start with http://, https://, ws:// or wss://"),
        };
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        ensure!(matches!(path, "" | "ws"), "the URL must be the server's root, without /{path}");
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => {
                (host, port.parse().map_err(|_| anyhow!("{port:?} is not a port"))?)
            }
            _ => (authority, if secure { 443 } else { 80 }),
        };
        let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
        ensure!(ServerName::try_from(host.as_str()).is_ok(), "{host:?} is not a host name or an address");
        Ok(Self { secure, host, port, authority: authority.to_owned() })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.authority)
    }
}

impl Address {
    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    }
}

/// A server that can be connected to.
#[derive(Clone)]
pub struct Endpoint {
    pub address: Address,
    socket_address: SocketAddr,
    tls: Option<(Arc<ClientConfig>, ServerName<'static>)>,
}

impl Endpoint {
    /// Looks the host up. For TLS, `ca` replaces the system's certificate authorities.
    pub fn resolve(address: Address, ca: Option<&Path>) -> Result<Self> {
        let socket_address = (address.host.as_str(), address.port)
            .to_socket_addrs()
            .with_context(|| format!("cannot look up {}", address.host))?
            .min_by_key(SocketAddr::is_ipv6)
            .with_context(|| format!("{} has no address", address.host))?;
        let tls = match address.secure {
            true => Some((tls_config(ca)?, ServerName::try_from(address.host.clone())?)),
            false => None,
        };
        Ok(Self { address, socket_address, tls })
    }

    pub fn is_secure(&self) -> bool {
        self.tls.is_some()
    }

    /// The value of the `Host` header.
    pub fn authority(&self) -> &str {
        &self.address.authority
    }

    /// Starts to connect. What is sent meanwhile waits in the link.
    pub fn connect(&self, registry: &Registry, token: Token) -> io::Result<Link> {
        self.open(self.socket(token)?, registry, token)
    }

    /// As `connect`, with the smallest receive buffer, so that not reading soon pushes back on the server.
    pub fn connect_narrow(&self, registry: &Registry, token: Token) -> io::Result<Link> {
        let socket = self.socket(token)?;
        socket.set_recv_buffer_size(1024)?;
        self.open(socket, registry, token)
    }

    fn socket(&self, token: Token) -> io::Result<Socket> {
        let socket = Socket::new(Domain::for_address(self.socket_address), Type::STREAM, None)?;
        socket.set_nonblocking(true)?;
        socket.set_tcp_nodelay(true)?;
        // Closing with a reset leaves no TIME_WAIT entries to use up the ports of the next run.
        socket.set_linger(Some(Duration::ZERO))?;
        let ip = self.socket_address.ip();
        if cfg!(target_os = "linux") && ip.is_ipv4() && ip.is_loopback() {
            let source = Ipv4Addr::new(127, 0, 0, 1 + (token.0 % SOURCE_ADDRESSES) as u8);
            socket.bind(&SocketAddr::from((source, 0)).into())?;
        }
        Ok(socket)
    }

    fn open(&self, socket: Socket, registry: &Registry, token: Token) -> io::Result<Link> {
        if let Err(error) = socket.connect(&self.socket_address.into())
            && error.raw_os_error() != Some(rustix::io::Errno::INPROGRESS.raw_os_error())
        {
            return Err(error);
        }
        let tls = self.tls.clone().map(|(config, name)| ClientConnection::new(config, name));
        let tls = tls.transpose().map_err(io::Error::other)?;
        Link::register(mio::net::TcpStream::from_std(socket.into()), tls, registry, token)
    }
}

/// With the preferences of a browser. The library's own start with P-384, which takes ten times as long.
pub fn crypto() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which test accounts can do without")]
    let mut provider = rustls::crypto::ring::default_provider();
    provider.kx_groups.sort_by_key(|group| group.name() != NamedGroup::X25519);
    provider.cipher_suites.sort_by_key(|suite| suite.suite() != CipherSuite::TLS13_AES_128_GCM_SHA256);
    Arc::new(provider)
}

fn tls_config(ca: Option<&Path>) -> Result<Arc<ClientConfig>> {
    let certificates = match ca {
        Some(path) => CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read the certificates in {}", path.display()))?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    ensure!(!roots.is_empty(), "found no certificate authority to trust: give one in PEM form with --ca");
    let mut config = ClientConfig::builder_with_provider(crypto())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    // Every connection costs the server a whole handshake, as a stranger's does.
    config.resumption = Resumption::disabled();
    Ok(Arc::new(config))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_scheme_and_its_default_port() {
        for (url, secure, host, port) in [
            ("http://127.0.0.1:8080/", false, "127.0.0.1", 8080),
            ("ws://localhost/ws", false, "localhost", 80),
            ("wss://Encan.example", true, "encan.example", 443),
            ("https://[::1]", true, "::1", 443),
            ("http://[::1]:81", false, "::1", 81),
        ] {
            let address: Address = url.parse().unwrap();
            assert_eq!((address.secure, address.host.as_str(), address.port), (secure, host, port));
        }
    }

    #[test]
    fn refuses_what_is_not_a_servers_root() {
        for url in ["localhost:80", "ftp://localhost", "http://", "http://a:b", "http://a/b", "http://a@b"] {
            assert!(url.parse::<Address>().is_err(), "{url}");
        }
    }

    #[test]
    fn only_literal_loopback_counts_as_loopback() {
        for (host, loopback) in [
            ("localhost", true),
            ("127.8.0.1", true),
            ("[::1]", true),
            ("192.0.2.1", false),
            ("0.0.0.0", false),
            ("127.0.0.1.example", false),
            ("localhost.example", false),
        ] {
            assert_eq!(
                format!("http://{host}").parse::<Address>().unwrap().is_loopback(),
                loopback,
                "{host}"
            );
        }
    }
}
