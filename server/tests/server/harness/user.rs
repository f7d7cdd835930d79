//! Somebody who calls the API.

use std::fmt;
use std::net::SocketAddr;

use reqwest::header::HeaderMap;
use reqwest::redirect::Policy;
use reqwest::{Client, Method, RequestBuilder};

use super::{DOMAIN, PATIENCE, Socket, TlsClient, Value, date, epoch_ms, eventually, json};

#[derive(Clone, Debug)]
pub struct User {
    pub address: SocketAddr,
    pub token: Option<String>,
    pub id: i64,
    tls: Option<TlsClient>,
    http: Client,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Sale(pub i64);

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub fn fixed(amount: impl Into<Value>) -> Value {
    json!({ "kind": "fixed", "amount": amount.into(), "requestId": rand::random::<u64>().to_string() })
}

pub fn auto(amount: impl Into<Value>) -> Value {
    json!({ "kind": "auto", "amount": amount.into(), "requestId": rand::random::<u64>().to_string() })
}

fn client(tls: TlsClient) -> Client {
    let builder =
        Client::builder().tls_backend_preconfigured(tls.0).resolve(DOMAIN, ([127, 0, 0, 1], 0).into());
    builder.no_proxy().redirect(Policy::none()).timeout(PATIENCE).build().unwrap()
}

impl User {
    pub fn visitor(address: SocketAddr) -> Self {
        Self { address, token: None, id: 0, tls: None, http: client(TlsClient::default()) }
    }

    /// The same user, on connections of his own through TLS.
    pub fn through(&self, tls: TlsClient) -> Self {
        Self { http: client(tls.clone()), tls: Some(tls), ..self.clone() }
    }

    pub fn holding(&self, token: &Value) -> Self {
        Self { token: Some(token.as_str().unwrap().to_owned()), ..self.clone() }
    }

    pub fn known_as(self, id: &Value) -> Self {
        Self { id: id.as_i64().unwrap(), ..self }
    }

    /// The same user, on another server.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self { address, ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = match self.tls {
            Some(_) => format!("https://{DOMAIN}:{}{path}", self.address.port()),
            None => format!("http://{}{path}", self.address),
        };
        let request = self.http.request(method, url);
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await.unwrap()
    }

    /// The body is sent as it prints, so a string can hold what is not JSON.
    pub async fn send(&self, method: Method, path: &str, body: impl ToString) -> Answer {
        Answer::to(self.request(method, path).body(body.to_string())).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Answer {
        self.send(Method::POST, path, body).await
    }

    pub async fn put(&self, path: &str, body: impl ToString) -> Answer {
        self.send(Method::PUT, path, body).await
    }

    pub async fn patch(&self, path: &str, body: impl ToString) -> Answer {
        self.send(Method::PATCH, path, body).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send(Method::DELETE, path, "").await
    }

    pub async fn log_in(&self, login: &str, password: &str) -> Answer {
        self.post("/api/v2/login/client", json!({ "login": login, "password": password })).await
    }

    /// Offers a lot that opens at 1,000 with a step of 100 and ends hard in an hour, but for `changes`.
    pub async fn offer(&self, changes: Value) -> Answer {
        let now = epoch_ms(&self.get("/api/time").await.value()["serverTime"]);
        let mut lot = json!({
            "name": "Tracteur fictif", "categoryId": 101, "startPrice": 1000, "bidStep": 100,
            "endDate": date(now + 3_600_000), "slidingSeconds": 0, "publish": true,
        });
        lot.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.post("/api/seller/products", lot).await
    }

    pub async fn sell_with(&self, changes: Value) -> Sale {
        Sale(self.offer(changes).await.value()["productId"].as_i64().unwrap())
    }

    pub async fn sell(&self) -> Sale {
        self.sell_with(json!({})).await
    }

    /// As its seller edits it.
    pub async fn lot(&self, sale: Sale) -> Value {
        self.get(&format!("/api/seller/products/{sale}")).await.value()
    }

    pub async fn edit(&self, sale: Sale, changes: impl ToString) -> Answer {
        self.send(Method::PATCH, &format!("/api/seller/products/{sale}"), changes).await
    }

    /// Imports and publishes lots that open at 1,000 and end at the same time.
    pub async fn sell_many(&self, count: usize, end: i64) -> Vec<Sale> {
        let rows = (0..count).map(|rank| format!("Chaise {rank},101,1000,{},0\n", date(end)));
        let file = String::from_iter(rows);
        let file = format!("name,categoryId,startPrice,endDate,slidingSeconds\n{file}");
        let import = self.post("/api/seller/imports?publish=true", file).await.value();
        let progress = format!("/api/seller/imports/{}", import["importId"]);
        eventually("the import", async || self.get(&progress).await.value()["isFinished"] == true).await;
        let last = self.sell().await.0;
        (last - count as i64..last).map(Sale).collect()
    }

    pub async fn try_bid(&self, sale: Sale, bid: impl ToString) -> Answer {
        self.post(&format!("/api/sales/{sale}/bids"), bid).await
    }

    pub async fn bid(&self, sale: Sale, bid: impl ToString) -> Value {
        self.try_bid(sale, bid).await.value()
    }

    pub async fn look_up(&self, sale: Sale, bid: &Value) -> Answer {
        self.get(&format!("/api/sales/{sale}/bids/{}", bid["requestId"].as_str().unwrap())).await
    }

    pub async fn state(&self, sale: Sale) -> Value {
        self.get(&format!("/api/sales/{sale}")).await.value()
    }

    /// All of it, oldest first.
    pub async fn history(&self, sale: Sale) -> Value {
        let mut rows = Vec::new();
        loop {
            let page =
                self.get(&format!("/api/sales/{sale}/bids?take=200&skip={}", rows.len())).await.value();
            match page["value"].as_array().unwrap().as_slice() {
                [] => return rows.into_iter().rev().collect(),
                more => rows.extend_from_slice(more),
            }
        }
    }

    /// All those that still hold.
    pub async fn notices(&self) -> Value {
        self.get("/api/notices?since=2000-01-01T00:00:00Z").await.value()["notices"].take()
    }

    /// A socket that is past its greeting, and authenticated if this user has a token.
    pub async fn connect(&self) -> Socket {
        let mut socket = Socket::open(self.address, self.tls.as_ref()).await;
        assert_eq!(socket.next().await["type"], "hello");
        if let Some(token) = &self.token {
            socket.send(json!({ "type": "auth", "token": token })).await;
            assert_eq!(socket.next().await, json!({ "type": "authenticated" }));
        }
        socket
    }

    /// A socket that has subscribed, and has read the current state.
    pub async fn watch(&self, sale: Sale) -> Socket {
        let mut socket = self.connect().await;
        socket.send(json!({ "type": "subscribe", "productIds": [sale] })).await;
        assert_eq!(socket.next().await["state"]["productId"], sale.0);
        socket
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, text: response.text().await? })
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn value(&self) -> Value {
        let mut body = self.json();
        assert!(self.status == 200 && body["success"] == true, "{} {}", self.status, self.text);
        body["value"].take()
    }

    /// As in `409 bid_too_low`, followed by the field at fault if there is one.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let body = self.json();
        assert!(body["success"] == false && body["errorMessage"].is_string(), "{}", self.text);
        let field = body["field"].as_str().map(|field| format!(" {field}")).unwrap_or_default();
        format!("{} {}{field}", self.status, body["errorCode"].as_str().unwrap())
    }
}

impl fmt::Display for Sale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
