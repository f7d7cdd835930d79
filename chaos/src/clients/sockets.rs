//! The WebSockets: watchers who follow every sale, and bidders who wait for their notices.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use chrono::{DateTime, Utc};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};
use tokio_rustls::client::TlsStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::api::{WireState, cents, date};
use super::{Account, Market};
use crate::history::{NODES, OutbidNotice, State, Status, now};

const TICK: Duration = Duration::from_millis(100);
const PING_EVERY: Duration = Duration::from_secs(1);
/// Within the range of the pauses, so that some bidders leave a paused node and some sit it out.
const SILENCE_LIMIT: Duration = Duration::from_secs(3);
/// A notice is dated before its commit, so `since` reaches back before the last pong, as far as the site's does.
const SINCE_OVERLAP_MS: i64 = 10_000;

/// The names that a difference gives to a state's fields, where they are not the same.
const SHORT_NAMES: [(&str, &str); 8] = [
    ("id", "productId"),
    ("v", "version"),
    ("price", "currentPrice"),
    ("min", "minBidPrice"),
    ("step", "bidStep"),
    ("bids", "bidsCount"),
    ("leader", "leaderAlias"),
    ("end", "endDate"),
];

type Fields = serde_json::Map<String, Value>;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Incoming {
    Sale {
        state: Fields,
    },
    Diff(Fields),
    Outbid {
        product_id: i64,
        new_price: f64,
    },
    Notice {
        kind: String,
        product_id: i64,
    },
    Authenticated,
    Pong {
        server_time: DateTime<Utc>,
    },
    Error {
        code: String,
    },
    #[serde(other)]
    Other,
}

struct Socket {
    stream: WebSocketStream<TlsStream<TcpStream>>,
    heard_at: Instant,
    pinged_at: Instant,
}

impl Socket {
    async fn open(market: &Market, node: usize) -> anyhow::Result<Self> {
        let address = market.api.nodes[node];
        let connect = async {
            let tcp = TcpStream::connect(address).await?;
            tcp.set_nodelay(true)?;
            let stream = market.api.tls.connect(address.ip().into(), tcp).await?;
            anyhow::Ok(client_async(format!("wss://{address}/ws"), stream).await?.0)
        };
        let stream = timeout(SILENCE_LIMIT, connect).await??;
        Ok(Self { stream, heard_at: Instant::now(), pinged_at: Instant::now() })
    }

    async fn send(&mut self, message: Value) -> anyhow::Result<()> {
        Ok(self.stream.send(Message::text(message.to_string())).await?)
    }

    /// `Other` after a tick without a message.
    async fn next(&mut self) -> anyhow::Result<Incoming> {
        if self.pinged_at.elapsed() > PING_EVERY {
            self.pinged_at = Instant::now();
            self.send(json!({ "type": "ping" })).await?;
        }
        let Ok(frame) = timeout(TICK, self.stream.next()).await else { return Ok(Incoming::Other) };
        self.heard_at = Instant::now();
        let Message::Text(text) = frame.context("closed")?? else { return Ok(Incoming::Other) };
        match serde_json::from_str(&text)? {
            Incoming::Error { code } => bail!(code),
            message => Ok(message),
        }
    }
}

pub async fn watch(market: Arc<Market>, index: usize) {
    let mut finished = HashSet::new();
    loop {
        let _ = follow_sales(&market, index, &mut finished).await;
        sleep(TICK).await;
    }
}

/// It never hangs up by itself: subscribing again would hide a state that was not pushed.
async fn follow_sales(
    market: &Market,
    index: usize,
    finished: &mut HashSet<i64>,
) -> anyhow::Result<Infallible> {
    let node = market.history().watchers[index].node;
    let (mut socket, mut subscribed) = (Socket::open(market, node).await?, 0);
    // Every other watcher asks for differences, and its states are checked like the others'.
    let (differences, mut held) = (index.is_multiple_of(2), HashMap::<Value, Fields>::new());
    loop {
        let mut new = market.history().announced[subscribed..].to_vec();
        subscribed += new.len();
        new.retain(|product| !finished.contains(product));
        if !new.is_empty() {
            socket
                .send(json!({ "type": "subscribe", "productIds": new, "differences": differences }))
                .await?;
        }
        let (Incoming::Sale { state: mut fields } | Incoming::Diff(mut fields)) = socket.next().await? else {
            continue;
        };
        for (short, long) in SHORT_NAMES {
            let value = fields.remove(short);
            fields.extend(value.map(|value| (long.to_owned(), value)));
        }
        let whole = held.entry(fields["productId"].clone()).or_default();
        whole.extend(fields);
        let state = State::from(WireState::deserialize(&*whole)?);
        market.observe(state);
        market.history().watchers[index].states.push(state);
        // A connection may follow only so many.
        if state.status == Status::Finished && finished.insert(state.product) {
            socket.send(json!({ "type": "unsubscribe", "productIds": [state.product] })).await?;
        }
    }
}

pub async fn hear_notices(market: Arc<Market>, account: Account, first_node: usize) {
    let mut since = now() - SINCE_OVERLAP_MS;
    for node in (0..NODES).cycle().skip(first_node) {
        let _ = listen(&market, &account, node, &mut since).await;
        sleep(TICK).await;
    }
}

async fn listen(market: &Market, account: &Account, node: usize, since: &mut i64) -> anyhow::Result<()> {
    let mut socket = Socket::open(market, node).await?;
    socket.send(json!({ "type": "auth", "token": account.token, "since": date(*since) })).await?;
    let mut authenticated = false;
    while socket.heard_at.elapsed() < SILENCE_LIMIT {
        match socket.next().await? {
            Incoming::Authenticated => authenticated = true,
            Incoming::Pong { server_time } if authenticated => {
                *since = server_time.timestamp_millis() - SINCE_OVERLAP_MS
            }
            Incoming::Outbid { product_id, new_price } => {
                let notice =
                    OutbidNotice { bidder: account.client_id, product: product_id, price: cents(new_price) };
                market.history().notices.push(notice);
            }
            Incoming::Notice { kind, product_id } if kind == "lost" || kind == "withdrawn" => {
                market.history().told_of_end.push((account.client_id, product_id));
            }
            _ => {}
        }
    }
    Ok(())
}
