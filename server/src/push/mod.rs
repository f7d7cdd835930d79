//! Push: the WebSockets, and the ring sweep that keeps them on the newest state.
//!
//! Sockets are dealt out to shards. A shard is one thread that alone reads and writes its sockets,
//! so frames never interleave and an idle socket costs no task.

mod connection;
mod gate;
mod hub;
mod mailbox;
mod news;
mod presence;
mod protocol;
mod requests;
mod ring;
mod shard;
mod socket;
mod sweep;
mod topics;
mod upgrade;
mod upkeep;

pub use self::gate::{Admission, Gate, GateError, Identity};
pub use self::hub::{Delivery, Hub, RunningShards};
pub use self::news::{AnyNoticeKind, News};
pub use self::presence::{Presence, Served};
pub use self::protocol::PrivateMessage;
pub use self::upgrade::routes;
