//! A seller's software or a push service, which takes the server's calls on a loopback port.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use bytes::Bytes;
use parking_lot::Mutex;
use tokio::net::TcpListener;

use super::eventually;

#[derive(Clone)]
pub struct Receiver {
    pub url: String,
    status: Arc<AtomicU16>,
    calls: Arc<Mutex<Vec<(HeaderMap, Bytes)>>>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        let receiver = Self { url, status: Arc::new(204.into()), calls: Arc::default() };
        let own = receiver.clone();
        let answer = async move |headers: HeaderMap, body: Bytes| {
            own.calls.lock().push((headers, body));
            (
                StatusCode::from_u16(own.status.load(Ordering::SeqCst)).unwrap(),
                [(header::LOCATION, "/elsewhere")],
            )
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());
        receiver
    }

    pub fn answer_with(&self, status: u16) {
        self.status.store(status, Ordering::SeqCst);
    }

    /// Waits for this many calls, and takes all that have come.
    pub async fn take_bytes(&self, count: usize) -> Vec<(HeaderMap, Bytes)> {
        eventually("the server's calls", async || self.calls.lock().len() >= count).await;
        std::mem::take(&mut self.calls.lock())
    }

    pub async fn take(&self, count: usize) -> Vec<(HeaderMap, String)> {
        let calls = self.take_bytes(count).await.into_iter();
        calls.map(|(headers, body)| (headers, String::from_utf8(body.into()).unwrap())).collect()
    }
}
