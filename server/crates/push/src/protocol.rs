//! The socket's messages, and their frames.

use encan_engine::{Difference, SaleState};
use encan_rules::ProductId;
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::frame::{CloseFrame, Frame};

pub const VERSION: u32 = 1;
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;
pub const MAX_SUBSCRIPTIONS: usize = 200;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClientMessage {
    Subscribe {
        product_ids: Vec<ProductId>,
        #[serde(default)]
        differences: bool,
    },
    Unsubscribe {
        product_ids: Vec<ProductId>,
    },
    Auth {
        token: String,
        since: Option<Date>,
    },
    Visibility {
        hidden: bool,
    },
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ServerMessage<'a> {
    Hello {
        protocol: u32,
        server_time: Date,
    },
    Pong {
        server_time: Date,
    },
    Authenticated,
    Sale {
        state: &'a SaleState,
    },
    Diff(Difference<'a>),
    SaleChanged {
        product_id: ProductId,
    },
    Error {
        code: SocketError,
        #[serde(skip_serializing_if = "Option::is_none")]
        product_id: Option<ProductId>,
    },
}

/// Anything that can be sent as JSON. A private message belongs to a feature, and is encoded only if its client
/// has a socket here.
pub trait Message: Send + Sync + 'static {
    fn frame(&self) -> Frame;
}

impl<T: Serialize + Send + Sync + 'static> Message for T {
    fn frame(&self) -> Frame {
        text_frame(self)
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SocketError {
    BadMessage,
    ProductNotFound,
    TooManySubscriptions,
    InvalidToken,
    TokenExpired,
}

impl SocketError {
    pub fn about(self, product_id: Option<ProductId>) -> ServerMessage<'static> {
        ServerMessage::Error { code: self, product_id }
    }
}

/// Why the server ends a connection.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CloseReason {
    Restart,
    /// The server could not keep its promises to this socket. Reconnecting resynchronises it.
    TryAgain,
    TooLarge,
    Flood,
    ProtocolError,
    InvalidUtf8,
    Silent,
    NotReading,
}

impl CloseReason {
    /// `None` when the peer would not read it anyway.
    pub fn frame(self) -> Option<Frame> {
        let code = match self {
            Self::Restart => CloseCode::Restart,
            Self::TryAgain => CloseCode::Again,
            Self::TooLarge => CloseCode::Size,
            Self::Flood => CloseCode::Policy,
            Self::ProtocolError => CloseCode::Protocol,
            Self::InvalidUtf8 => CloseCode::Invalid,
            Self::Silent | Self::NotReading => return None,
        };
        Some(Frame::close(Some(CloseFrame { code, reason: <&str>::from(self).into() })))
    }
}

pub fn text_frame(message: &impl Serialize) -> Frame {
    // Messages are plain data, which always serialises.
    Frame::message(serde_json::to_vec(message).unwrap_or_default(), OpCode::Data(Data::Text), true)
}

pub fn bytes_of(frame: Frame) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(frame.len());
    // Writing to a vector cannot fail.
    let _ = frame.format(&mut bytes);
    bytes
}
