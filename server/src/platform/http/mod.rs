//! HTTP: the listener, the reply envelope, and reading requests within limits.

mod address;
mod culture;
mod download;
mod error;
mod input;
mod link;
mod listener;
mod paging;
mod reply;
mod seats;
pub mod text;

pub use self::address::{ClientAddress, OwnSeat};
pub use self::culture::{CULTURE_COOKIE, Culture, CultureQuery};
pub use self::download::Download;
pub use self::error::{ApiError, ErrorCode, Failure, conflict};
pub use self::input::{Json, JsonBody, Path, Query, bearer_token, read_body, read_cookie};
pub use self::link::Link;
pub use self::listener::Port;
pub use self::paging::{Page, Paging};
pub use self::reply::{ApiResult, Done, Reply, uncached_json};
pub use self::seats::{Seat, Seats};
