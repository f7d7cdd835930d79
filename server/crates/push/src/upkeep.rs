//! Pings, silent peers, expired tokens, unanswered closes, and the turns of hidden pages.
//!
//! Each round looks at a slice of the connections, so that a crowd needs no timer per socket and
//! causes no pause.

use std::time::{Duration, Instant};

use tungstenite::protocol::frame::Frame;

use crate::connection::Phase;
use crate::protocol::{CloseReason, SocketError};
use crate::shard::Shard;

/// Together: every connection is looked at twice a second.
const ROUND: Duration = Duration::from_millis(50);
const SLICES: usize = 10;
/// Half of the hidden pages have their turn at each look, so each has one a second.
const HIDDEN_SLICES: usize = 2 * SLICES;

pub struct Upkeep {
    next_round: Instant,
    round: usize,
}

impl Upkeep {
    pub fn new() -> Self {
        Self { next_round: Instant::now(), round: 0 }
    }

    pub fn wait(&self) -> Duration {
        self.next_round.saturating_duration_since(Instant::now())
    }
}

impl Shard {
    fn ping_period(&self) -> Duration {
        Duration::from_secs(self.context.settings.ping_seconds.get().into())
    }

    /// Within the second half of the period, so that a crowd which connected at once is not pinged at once.
    pub fn first_ping_delay(&self, serial: u64) -> Duration {
        self.ping_period().mul_f64(1.0 - (serial % 256) as f64 / 512.0)
    }

    pub fn keep_up(&mut self) {
        let now = Instant::now();
        if now < self.upkeep.next_round {
            return;
        }
        self.upkeep = Upkeep { next_round: now + ROUND, round: (self.upkeep.round + 1) % HIDDEN_SLICES };
        let (time, ping_period) = (self.context.clock.now(), self.ping_period());
        let silence = Duration::from_secs(self.context.settings.silence_seconds.get().into());

        for key in (self.upkeep.round % SLICES..self.connections.capacity()).step_by(SLICES) {
            let Some(connection) = self.connections.get_mut(key) else { continue };
            if let Phase::Closing(deadline) = connection.phase {
                if now >= deadline {
                    self.remove(key);
                }
            } else if now - connection.heard_at >= silence {
                self.close(key, CloseReason::Silent);
            } else if connection.identity.is_some_and(|identity| identity.expires_at <= time) {
                self.make_visitor(key, SocketError::TokenExpired);
                self.serve(key);
            } else if now >= connection.ping_at {
                connection.ping_at = (connection.ping_at + ping_period).max(now);
                connection.socket.queue(Frame::ping(Vec::new()));
                self.serve(key);
            } else if key % HIDDEN_SLICES == self.upkeep.round {
                self.queue_if_hidden(key);
            }
        }
    }
}
