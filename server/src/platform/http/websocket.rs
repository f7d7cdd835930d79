//! `GET /ws`: the handshake, after which the connection goes to a shard.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::get;
use encan_push::{Hub, NewSocket};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tungstenite::handshake::server::create_response_with_body;

use super::http1::Stream;
use super::transport::Transport;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ConnectionPermit, UpgradePermit};

/// Open to any origin: the socket takes no cookie, so another site gains nothing that is not public.
pub fn routes(hub: Arc<Hub>) -> Router {
    Router::new().route("/ws", get(upgrade)).with_state(hub)
}

async fn upgrade(
    State(hub): State<Arc<Hub>>,
    UpgradePermit(permit): UpgradePermit,
    mut request: Request,
) -> Result<Response, Error> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| ErrorCode::InvalidRequest.because(format!("not a WebSocket handshake: {error}")))?;
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        if let Err(error) = hand_over(&hub, upgraded, permit).await {
            tracing::debug!(%error, "a WebSocket handshake did not complete");
        }
    });
    Ok(response)
}

async fn hand_over(hub: &Hub, upgraded: OnUpgrade, permit: Arc<ConnectionPermit>) -> anyhow::Result<()> {
    let parts =
        upgraded.await?.downcast::<TokioIo<Stream>>().map_err(|_| anyhow::anyhow!("not a TCP stream"))?;
    let Transport { tcp, tls, ahead, unsent, .. } = parts.io.into_inner().transport;
    // Copied, as a view would keep hyper's whole read buffer alive for as long as the socket.
    let already_read = [&parts.read_buf[..], &ahead].concat();
    hub.adopt(NewSocket { stream: tcp.into_std()?, tls, already_read, unsent, permit });
    Ok(())
}
