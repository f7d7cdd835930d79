//! The server's one source of the time of day.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use encan_rules::{Millis, Timestamp};

/// The system clock plus offsets that all clones share.
#[derive(Clone, Default)]
pub struct Clock {
    offset_ms: Arc<AtomicI64>,
    correction_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        self.at(Self::system_time())
    }

    /// What this clock showed when the system's showed that time.
    pub fn at(&self, system_time: Timestamp) -> Timestamp {
        system_time + self.correction() + Millis(self.offset_ms.load(Ordering::Relaxed))
    }

    /// For a library that takes the time from a function.
    pub fn reader(&self) -> impl Fn() -> Timestamp + Send + Sync + use<> {
        let clock = self.clone();
        move || clock.now()
    }

    pub fn system_time() -> Timestamp {
        Timestamp(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64)
    }

    /// How far the clock that all nodes go by is ahead of this machine's.
    pub fn correction(&self) -> Millis {
        Millis(self.correction_ms.load(Ordering::Relaxed))
    }

    pub fn correct(&self, correction: Millis) {
        self.correction_ms.store(correction.0, Ordering::Relaxed);
    }

    pub fn shift(&self, by: Millis) {
        self.offset_ms.fetch_add(by.0, Ordering::Relaxed);
    }

    /// Zero for a time that is past.
    pub fn until(&self, time: Timestamp) -> Duration {
        Duration::from_millis((time - self.now()).0.try_into().unwrap_or(0))
    }
}
