//! HTTP: the listener, the reply envelope, and reading requests within limits.

mod address;
mod body;
mod connection_limits;
mod culture;
mod download;
mod error;
mod http1;
mod http2;
mod input;
mod lingering;
mod link;
mod listener;
mod opening;
pub mod redirect;
mod reply;
mod server;
mod transport;
pub mod websocket;

pub use self::address::{ClientAddress, UpgradePermit, received_at};
pub use self::body::{Chunks, read_body};
pub use self::connection_limits::{ConnectionLimits, ConnectionPermit};
pub use self::culture::{CULTURE_COOKIE, Culture, CultureQuery};
pub use self::download::Download;
pub use self::error::Failure;
pub use self::input::{Json, JsonBody, Paged, Path, Query, bearer_token, read_cookie};
pub use self::link::Link;
pub use self::listener::{Entrance, Listener, Port};
pub use self::reply::{ApiResult, Done, Reply, uncached_json};
pub use self::server::{Https, Proxies, RouterFor, Server};
