//! The threads that do the mathematics of handshakes, and the lines before them.
//!
//! A crowd that reconnects brings seconds of this work. It is done at a lower priority than bids and laps.

use std::io;
use std::pin::pin;
use std::time::Duration;

use encan_push::{PushSettings, cores};
use encan_tls::Session;
use tokio::time::{Instant, timeout};

use crate::platform::error::Error;
use crate::platform::http::ClientAddress;
use crate::platform::turns::Turns;
use crate::platform::workers::Workers;

const MAX_THREADS: usize = 16;
/// For each lane and thread: enough that a thread never waits for the next.
const AT_ONCE: usize = 6;
/// A longer wait is no longer the ordinary time that a connection takes.
const LONGEST_FAIR_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Lane {
    /// A client that offers HTTP/2, as a browser does for a bid and not for a socket. Also any handshake that has begun.
    Fast,
    Crowd,
}

pub struct Handshakes {
    workers: Workers,
    lanes: [Turns<ClientAddress>; 2],
}

pub struct Step {
    pub session: Box<Session>,
    pub answer: Vec<u8>,
    pub outcome: io::Result<()>,
}

impl Handshakes {
    pub(super) fn start(push: &PushSettings) -> io::Result<Self> {
        let threads = cores().min(MAX_THREADS);
        // The caps on connections bound the lines.
        let lane = || Turns::new(threads * AT_ONCE, threads * AT_ONCE / 2).however_many_wait();
        let workers = Workers::start_as("encan-handshake", threads, push)?;
        Ok(Self { workers, lanes: [lane(), lane()] })
    }

    /// Works through bytes from the client. While other addresses keep it waiting too long, `on_delay` is told how long.
    pub async fn step(
        &self,
        (lane, client): (Lane, ClientAddress),
        mut session: Box<Session>,
        bytes: Vec<u8>,
        on_delay: impl Fn(Duration),
    ) -> Result<Step, Error> {
        let mut turn = pin!(self.lanes[lane as usize].line_up(client).await?.take());
        let since = Instant::now();
        let _turn = loop {
            match timeout(LONGEST_FAIR_WAIT, &mut turn).await {
                Ok(turn) => break turn?,
                Err(_) => on_delay(since.elapsed()),
            }
        };
        let work = move || {
            let mut answer = Vec::new();
            let outcome = session.receive(&bytes, &mut answer);
            Step { session, answer, outcome }
        };
        Ok(self.workers.run(work).await?)
    }
}
