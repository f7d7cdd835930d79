//! HTTPS: what is spoken over it, where its certificate comes from, and proxies that only pass TCP.

mod acme;
mod certificates;
mod connections;
mod pebble;
mod proxy_protocol;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use crate::harness::*;

async fn secure_market() -> Market {
    Market::open_on(Store::new().await.with_tls()).await
}

/// Asks for `/healthz` with these further headers, and gives the status. `None` if the server hangs up instead.
async fn status_over(stream: &mut (impl AsyncRead + AsyncWrite + Unpin), headers: &str) -> Option<String> {
    stream
        .write_all(format!("GET /healthz HTTP/1.1\r\nhost: test\r\n{headers}\r\n").as_bytes())
        .await
        .ok()?;
    let mut reply = Vec::new();
    while !reply.ends_with(b"}") {
        tokio::time::timeout(PATIENCE, stream.read_buf(&mut reply))
            .await
            .unwrap()
            .ok()
            .filter(|count| *count > 0)?;
    }
    Some(String::from_utf8_lossy(&reply[9..12]).into_owned())
}
