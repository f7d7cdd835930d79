//! The HTTP calls, and the wire's euros and dates.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chrono::{DateTime, SecondsFormat, Utc};
use reqwest::{Client, RequestBuilder};
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio_rustls::TlsConnector;

use crate::history::{Answer, Fate, NODES, Order, OrderKind, Receipt, Request, State, Status};
use crate::ledger::{BidOutcome, SaleOutcome};

/// Shorter than the longer faults, so that clients give up on bids that are then placed, and longer than the 3 s
/// within which the server counts a bid as answered.
const TIMEOUT: Duration = Duration::from_millis(3400);
/// Under the time after which the server closes an idle connection.
const IDLE_LIMIT: Duration = Duration::from_secs(10);

pub struct Api {
    pub nodes: [SocketAddr; NODES],
    public_address: SocketAddr,
    pub tls: TlsConnector,
    http: Client,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<T> {
    value: Option<T>,
    error_code: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct BidReply {
    outcome: BidOutcome,
    bidder_alias: usize,
    maximum: f64,
    state: WireState,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WireState {
    product_id: i64,
    version: i64,
    status: Status,
    outcome: Option<SaleOutcome>,
    end_date: DateTime<Utc>,
    current_price: f64,
    min_bid_price: f64,
    bid_step: f64,
    bids_count: i64,
    leader_alias: Option<usize>,
    reserve_met: Option<bool>,
}

impl From<WireState> for State {
    fn from(wire: WireState) -> Self {
        Self {
            product: wire.product_id,
            version: wire.version,
            status: wire.status,
            outcome: wire.outcome,
            end: wire.end_date.timestamp_millis(),
            price: cents(wire.current_price),
            min_bid: cents(wire.min_bid_price),
            step: cents(wire.bid_step),
            bids_count: wire.bids_count,
            leader_alias: wire.leader_alias,
            reserve_met: wire.reserve_met,
        }
    }
}

pub fn cents(euros: f64) -> i64 {
    (euros * 100.0).round() as i64
}

pub fn date(time: i64) -> String {
    DateTime::from_timestamp_millis(time).unwrap_or_default().to_rfc3339_opts(SecondsFormat::Millis, true)
}

impl Api {
    pub fn new(
        nodes: [SocketAddr; NODES],
        public_address: SocketAddr,
        certificate: &CertificateDer<'_>,
    ) -> anyhow::Result<Self> {
        let mut trusted = RootCertStore::empty();
        trusted.add(certificate.clone())?;
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, which test accounts can do without"
        )]
        let for_sockets =
            ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
                .with_safe_default_protocol_versions()?
                .with_root_certificates(trusted)
                .with_no_client_auth();
        // As a browser does, it sends its requests by HTTP/2.
        let mut for_requests = for_sockets.clone();
        for_requests.alpn_protocols = vec![b"h2".to_vec()];
        // A proxy from the environment, or a redirect, could lead off this machine.
        let builder = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let builder = builder.tls_backend_preconfigured(for_requests).timeout(TIMEOUT);
        Ok(Self {
            nodes,
            public_address,
            tls: Arc::new(for_sockets).into(),
            http: builder.pool_idle_timeout(IDLE_LIMIT).build()?,
        })
    }

    pub async fn is_ready(&self, node: usize) -> bool {
        self.http.get(self.url(node, "/readyz")).send().await.is_ok_and(|reply| reply.status().is_success())
    }

    pub async fn bid(&self, node: usize, token: &str, request: &Request) -> Answer {
        let (Request { product, bid, not_after, expected_maximum, .. }, euros) =
            (request, |cents| cents as f64 / 100.0);
        let body = json!({
            "kind": bid.kind, "amount": euros(bid.amount), "requestId": bid.request_id,
            "notAfter": not_after.map(date), "expectedMaximum": expected_maximum.map(euros),
        });
        let request = self.http.post(self.url(node, &format!("/api/sales/{product}/bids")));
        match send::<BidReply>(request.bearer_auth(token).json(&body)).await {
            Ok(Envelope { value: Some(reply), .. }) => Answer::Accepted(Receipt {
                outcome: reply.outcome,
                alias: reply.bidder_alias,
                maximum: cents(reply.maximum),
                state: reply.state.into(),
            }),
            Ok(Envelope { error_code: Some(code), .. }) if code != "outcome_unknown" => Answer::Refused(code),
            Ok(Envelope { error_code, .. }) => Answer::Unknown(error_code.unwrap_or("empty_reply".into())),
            Err(error) if error.is_timeout() => Answer::Unknown("timed_out".into()),
            Err(error) if error.is_connect() => Answer::Refused("no_connection".into()),
            Err(_) => Answer::Unknown("broken_connection".into()),
        }
    }

    /// Whether the bid was placed, or `None` if the node cannot tell.
    pub async fn look_up(&self, node: usize, token: &str, request: &Request) -> Option<bool> {
        let url = self.url(node, &format!("/api/sales/{}/bids/{}", request.product, request.bid.request_id));
        let Envelope { value, error_code } =
            send::<Value>(self.http.get(url).bearer_auth(token)).await.ok()?;
        (value.is_some() || error_code? == "bid_not_found").then_some(value.is_some())
    }

    pub async fn order(&self, node: usize, token: &str, Order { product, kind, key, .. }: &Order) -> Fate {
        let (path, body) = match kind {
            OrderKind::CancelBids { alias } => (
                format!("/api/admin/sales/{product}/cancel-bids"),
                json!({ "bidderAlias": alias, "reason": key }),
            ),
            OrderKind::Withdraw => (format!("/api/admin/sales/{product}/withdraw"), json!({ "reason": key })),
            OrderKind::RecordPayment => {
                (format!("/api/seller/products/{product}/awards"), json!({ "decision": "transfer_received" }))
            }
        };
        let request = self.http.post(self.url(node, &path)).bearer_auth(token).header("Idempotency-Key", key);
        match request.json(&body).send().await.map(|reply| reply.status()) {
            Ok(status) if status.is_success() => Fate::Accepted,
            Ok(status) if status.is_client_error() => Fate::Refused,
            _ => Fate::Unknown,
        }
    }

    /// Returns once the lots are all published.
    pub async fn import(&self, token: &str, lots: usize, end: i64) -> anyhow::Result<()> {
        let rows =
            String::from_iter((0..lots).map(|rank| format!("Lot fictif {rank},101,100,{}\n", date(end))));
        let request = self.http.post(self.url(0, "/api/seller/imports?publish=true")).bearer_auth(token);
        let reply =
            send::<Value>(request.body(format!("name,categoryId,startPrice,endDate\n{rows}"))).await?;
        let mut import = reply.value.with_context(|| format!("the import failed: {:?}", reply.error_code))?;
        let progress = self.url(0, &format!("/api/seller/imports/{}", import["importId"]));
        while import["created"] != lots {
            tokio::time::sleep(Duration::from_millis(100)).await;
            import = send(self.http.get(&progress).bearer_auth(token))
                .await?
                .value
                .context("the import is gone")?;
        }
        Ok(())
    }

    /// `None` if it is refused or not answered.
    pub async fn post(&self, node: usize, token: &str, path: &str, body: &Value) -> Option<Value> {
        send(self.http.post(self.url(node, path)).bearer_auth(token).json(body)).await.ok()?.value
    }

    pub async fn get(&self, node: usize, token: &str, path: &str) -> Option<Value> {
        send(self.http.get(self.url(node, path)).bearer_auth(token)).await.ok()?.value
    }

    pub async fn text_file(&self, node: usize, token: &str, path: &str) -> reqwest::Result<String> {
        self.http.get(self.url(node, path)).bearer_auth(token).send().await?.error_for_status()?.text().await
    }

    pub async fn create_sale(&self, node: usize, token: &str, form: &Value) -> Option<i64> {
        self.post(node, token, "/api/seller/products", form).await?["productId"].as_i64()
    }

    pub async fn states(&self, node: usize, products: &[i64]) -> anyhow::Result<Vec<State>> {
        let mut states = Vec::new();
        for products in products.chunks(200) {
            let ids: Vec<_> = products.iter().map(i64::to_string).collect();
            let url = self.url(node, &format!("/api/sales?productIds={}", ids.join(",")));
            let reply = send::<Vec<WireState>>(self.http.get(url)).await?;
            states.extend(
                reply.value.context(reply.error_code.unwrap_or_default())?.into_iter().map(State::from),
            );
        }
        Ok(states)
    }

    fn url(&self, node: usize, path: &str) -> String {
        format!("https://{}{path}", self.nodes.get(node).unwrap_or(&self.public_address))
    }
}

async fn send<T: DeserializeOwned>(request: RequestBuilder) -> reqwest::Result<Envelope<T>> {
    request.send().await?.json().await
}
