//! Push: the WebSockets, and the ring sweep that keeps them on the newest state.
//!
//! Sockets are dealt out to shards. A shard is one thread that alone reads and writes its sockets,
//! so frames never interleave and an idle socket costs no task.

mod connection;
mod gate;
mod hub;
mod inbox;
mod metrics;
mod newest;
mod presence;
mod protocol;
mod requests;
mod ring;
mod settings;
mod shard;
mod socket;
mod sweep;
mod threads;
mod topics;
mod upkeep;
mod wire;

pub use self::gate::{Admission, Gate, GateError, Identity};
pub use self::hub::{Delivery, Hub, RunningShards};
pub use self::inbox::{NewSocket, Permit};
pub use self::metrics::PushMetrics;
pub use self::presence::{Presence, Served};
pub use self::protocol::Message;
pub use self::settings::PushSettings;
pub use self::threads::{cores, lower_thread_priority};
