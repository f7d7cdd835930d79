//! What comes before a connection's first request: a proxy's header, and the TLS handshake.

use std::net::IpAddr;
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use encan_tls::Session;
use proxy_header::{ParseConfig, ProxyHeader};
use rustls::server::Acceptor;
use tokio::io::AsyncWriteExt;

use super::ClientAddress;
use super::transport::Transport;
use crate::platform::tls::{HTTP_2, Lane, Tls};

/// The first byte of TLS, which no HTTP method starts with.
const HANDSHAKE_RECORD: u8 = 22;
/// For a proxy's header, and for a client's hello. Both are under 2 KiB in practice.
const MAX_GREETING_BYTES: usize = 16 * 1024;

/// Gives the visitor's address, or `None` for a connection of the proxy's own.
pub async fn read_proxy_header(transport: &mut Transport) -> anyhow::Result<Option<IpAddr>> {
    let config = ParseConfig { include_tlvs: false, allow_v1: true, allow_v2: true };
    while transport.ahead.len() < MAX_GREETING_BYTES {
        transport.read_ahead().await?;
        let (visitor, length) = match ProxyHeader::parse(&transport.ahead, config) {
            Err(proxy_header::Error::BufferTooShort) => continue,
            Err(error) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    tracing::warn!(
                        "refusing a trusted proxy that sends no PROXY header; see server.proxy_protocol"
                    )
                });
                return Err(error.into());
            }
            Ok((header, length)) => (header.proxied_address().map(|ends| ends.source.ip()), length),
        };
        transport.ahead.drain(..length);
        return Ok(visitor);
    }
    bail!("a proxy's header is too long")
}

pub async fn speaks_tls(transport: &mut Transport) -> std::io::Result<bool> {
    if transport.ahead.is_empty() {
        transport.read_ahead().await?;
    }
    Ok(transport.ahead.starts_with(&[HANDSHAKE_RECORD]))
}

/// Afterwards the transport goes through TLS.
pub async fn shake_hands(
    transport: &mut Transport,
    tls: &Tls,
    client: ClientAddress,
    on_delay: impl Fn(Duration),
) -> anyhow::Result<()> {
    let (domain, protocols) = Box::pin(read_hello(transport)).await?;
    let config =
        tls.config_for(domain.as_deref(), &protocols).await.context("there is no certificate yet")?;
    let mut lane = if protocols.iter().any(|protocol| protocol == HTTP_2) { Lane::Fast } else { Lane::Crowd };
    let mut session = Session::new(config)?;
    loop {
        let bytes = std::mem::take(&mut transport.ahead);
        let step = tls.handshakes.step((lane, client), session, bytes, &on_delay).await?;
        transport.tcp.write_all(&step.answer).await?;
        step.outcome?;
        (session, lane) = (step.session, Lane::Fast);
        if !session.is_handshaking() {
            transport.tls = Some(session);
            return Ok(());
        }
        transport.read_ahead().await?;
    }
}

/// Gives the domain and the protocols that the client asks for, and leaves its hello to be read again.
async fn read_hello(transport: &mut Transport) -> anyhow::Result<(Option<String>, Vec<Vec<u8>>)> {
    let (mut acceptor, mut given) = (Acceptor::default(), 0);
    loop {
        if given == transport.ahead.len() {
            ensure!(given < MAX_GREETING_BYTES, "a client's hello is too long");
            transport.read_ahead().await?;
        }
        given += acceptor.read_tls(&mut &transport.ahead[given..])?;
        match acceptor.accept() {
            Ok(None) => {}
            Ok(Some(accepted)) => {
                let hello = accepted.client_hello();
                let protocols = hello.alpn().into_iter().flatten().map(<[u8]>::to_vec).collect();
                return Ok((hello.server_name().map(str::to_owned), protocols));
            }
            Err((error, mut alert)) => {
                let mut answer = Vec::new();
                alert.write_all(&mut answer)?;
                transport.tcp.write_all(&answer).await?;
                return Err(error.into());
            }
        }
    }
}
