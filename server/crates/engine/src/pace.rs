//! Paces work on many lots, so that bids hardly notice it. On SQLite, a bid waits for whichever transaction is open.

use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_rules::Millis;

use crate::Attendance;

/// More bids are expected for this long after one.
const BIDDING_LASTS: Millis = Millis::seconds(3);
const LOTS_WHILE_BIDDING: usize = 8;
/// While people bid, the work rests this many times as long as it ran.
const REST: u32 = 2;
const LONGEST_REST: Duration = Duration::from_millis(100);

/// One commit of such work.
pub struct Stint {
    attendance: Arc<Attendance>,
    began: Instant,
}

impl Stint {
    pub fn begin(attendance: &Arc<Attendance>) -> Self {
        Self { attendance: attendance.clone(), began: Instant::now() }
    }

    fn is_bidding(&self) -> bool {
        self.attendance.since_last_bid() < BIDDING_LASTS
    }

    /// How many lots to take, given how many suit a quiet server.
    pub fn size(&self, when_quiet: usize) -> usize {
        if self.is_bidding() { when_quiet.min(LOTS_WHILE_BIDDING) } else { when_quiet }
    }

    /// Whether to commit what is done so far.
    pub fn must_yield(&self) -> bool {
        self.attendance.has_bid_in_hand()
    }

    /// Call it after the commit.
    pub async fn rest(self) {
        if self.is_bidding() {
            tokio::time::sleep((self.began.elapsed() * REST).min(LONGEST_REST)).await;
        }
    }
}
