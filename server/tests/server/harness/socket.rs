//! A WebSocket client.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpSocket;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{PATIENCE, TlsClient, Value, json};

pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub struct Socket(pub WebSocketStream<Box<dyn Stream>>);

impl Socket {
    pub async fn open(address: SocketAddr, tls: Option<&TlsClient>) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        // So that a test which stops reading soon blocks the server's writes.
        socket.set_recv_buffer_size(4096).unwrap();
        let stream = socket.connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        match tls {
            Some(tls) => Self::over(tls.clone().offering("http/1.1").over(stream).await.unwrap()).await,
            None => Self::over(stream).await,
        }
    }

    pub async fn over(stream: impl Stream + 'static) -> Self {
        Self(client_async("ws://test/ws", Box::new(stream) as _).await.unwrap().0)
    }

    pub async fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// `None` once the connection is gone.
    pub async fn frame(&mut self) -> Option<Message> {
        timeout(PATIENCE, self.0.next()).await.expect("no frame came")?.ok()
    }

    /// Passes over the echoes of the client's own bids.
    pub async fn next(&mut self) -> Value {
        loop {
            match self.next_of_any_type().await {
                echo if echo["type"] == "ownBid" => {}
                message => return message,
            }
        }
    }

    pub async fn next_of_any_type(&mut self) -> Value {
        loop {
            match self.frame().await {
                Some(Message::Text(text)) => return serde_json::from_str(&text).unwrap(),
                Some(Message::Ping(_)) => {}
                other => panic!("expected a message, got {other:?}"),
            }
        }
    }

    /// Skips messages until one matches.
    pub async fn until(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await;
            if matches(&message) {
                return message;
            }
        }
    }

    /// The messages that come before the answer to a ping. The server reads its mail before its
    /// sockets, so they include the private messages of every commit answered so far.
    pub async fn drain(&mut self) -> Value {
        let mut messages = Vec::new();
        // Twice, as one turn of the server's loop may have read its mail just before the first.
        for _ in 0..2 {
            self.send(json!({ "type": "ping" })).await;
            loop {
                match self.next().await {
                    pong if pong["type"] == "pong" => break,
                    message => messages.push(message),
                }
            }
        }
        messages.into()
    }

    pub async fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(frame) = self.frame().await? {
                return frame.map(|frame| frame.code.into());
            }
        }
    }
}
