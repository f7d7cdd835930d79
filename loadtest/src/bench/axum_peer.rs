//! Push as it is usually written in Rust, and as Encan's push threads replace it: axum, with a task for each socket.
//!
//! Each task waits on a `watch` channel, so it too sends only the newest state, encoded once.

use std::{convert::Infallible, sync::Arc};

use anyhow::Result;
use axum::{
    Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
    routing::{get, post},
};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    sync::{Mutex, watch},
};
use tokio_rustls::TlsAcceptor;

use super::sale::Sale;
use crate::system::certificate;

/// The default of 128 KB for each socket would only measure memory.
const READ_BUFFER_BYTES: usize = 1024;

struct Market {
    sale: Mutex<Sale>,
    newest: watch::Sender<Utf8Bytes>,
}

/// Runs until it is killed.
#[tokio::main]
pub async fn serve() -> Result<Infallible> {
    let (sale, tls) = (Sale::new()?, certificate::server_config()?.map(TlsAcceptor::from));
    let market = Arc::new(Market { newest: watch::Sender::new(sale.message().into()), sale: sale.into() });
    let routes = Router::new().route("/ws", get(upgrade)).route("/api/sales/{id}/bids", post(bid));
    let routes = routes.with_state(market);
    let listener = TcpListener::bind(("127.0.0.1", 0)).await?;
    println!("{}", listener.local_addr()?);
    loop {
        let ((stream, _), routes, tls) = (listener.accept().await?, routes.clone(), tls.clone());
        stream.set_nodelay(true)?;
        tokio::spawn(async move {
            match tls {
                Some(tls) => answer(tls.accept(stream).await?, routes).await,
                None => answer(stream, routes).await,
            }
        });
    }
}

async fn answer(stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static, routes: Router) -> Result<()> {
    let connection =
        http1::Builder::new().serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    Ok(connection.with_upgrades().await?)
}

async fn bid(State(market): State<Arc<Market>>, _body: String) -> String {
    let mut sale = market.sale.lock().await;
    let reply = sale.take_bid();
    market.newest.send_replace(sale.message().into());
    reply
}

async fn upgrade(State(market): State<Arc<Market>>, request: WebSocketUpgrade) -> Response {
    let newest = market.newest.subscribe();
    request.read_buffer_size(READ_BUFFER_BYTES).on_upgrade(async |socket| _ = follow(socket, newest).await)
}

async fn follow(mut socket: WebSocket, mut newest: watch::Receiver<Utf8Bytes>) -> Result<()> {
    loop {
        tokio::select! {
            changed = newest.changed() => changed?,
            // Any message is taken for a subscription.
            message = socket.recv() => if message.transpose()?.is_none() { return Ok(()) },
        }
        let state = newest.borrow_and_update().clone();
        socket.send(Message::Text(state)).await?;
    }
}
