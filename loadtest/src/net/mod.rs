//! Non-blocking HTTP/1.1 and WebSocket clients.
//!
//! General-purpose clients spend more on a message than the server under test does, so a run would
//! measure them. These do one `read` for each wake-up and allocate nothing for a whole message.

mod endpoint;
pub mod frame;
pub mod http;
mod link;
pub mod socket_io;
mod websocket;

pub use endpoint::{Address, Endpoint, crypto};
pub use link::{Inbox, Link};
pub use websocket::{Incoming, WebSocket};

use std::{io, time::Duration};

use rustix::event::{PollFd, PollFlags, Timespec};

/// Waits for events; a signal ends the wait early instead of failing it.
pub fn wait(poll: &mut mio::Poll, events: &mut mio::Events, timeout: Duration) -> io::Result<()> {
    match poll.poll(events, Some(timeout)) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
        other => other,
    }
}

/// As `wait`, whose timeout is rounded up to the millisecond. That would make every bid leave late.
pub fn wait_precisely(poll: &mut mio::Poll, events: &mut mio::Events, timeout: Duration) -> io::Result<()> {
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match rustix::event::poll(&mut [PollFd::new(poll.registry(), PollFlags::IN)], Some(&timeout)) {
        Ok(_) | Err(rustix::io::Errno::INTR) => wait(poll, events, Duration::ZERO),
        Err(error) => Err(error.into()),
    }
}
