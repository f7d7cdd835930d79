//! How the threads of a run keep in step.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use anyhow::Result;

use super::clock::{Clock, Moment};
use crate::contract::Version;

pub struct Signals {
    pub clock: Clock,
    /// Viewers that have had their first states.
    pub connected: Count,
    /// When the first bid is due.
    pub start: OnceLock<Moment>,
    /// Set once the bidding is over.
    pub goal: OnceLock<Goal>,
    /// Audiences that have reached the goal.
    pub settled: Count,
    dismissed: AtomicBool,
}

/// What there is to wait for.
pub struct Goal {
    /// Each sale's last version.
    pub versions: Vec<Version>,
    pub notices: usize,
}

impl Signals {
    pub fn new() -> Self {
        Self {
            clock: Clock::start(),
            connected: Count::default(),
            start: OnceLock::new(),
            goal: OnceLock::new(),
            settled: Count::default(),
            dismissed: AtomicBool::new(false),
        }
    }

    /// Tells every thread to stop.
    pub fn stop(&self) {
        self.dismissed.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.dismissed.load(Ordering::Relaxed)
    }

    /// Passes on a thread's result. Its failure ends the run.
    pub fn vital<T>(&self, result: Result<T>) -> Result<T> {
        result.inspect_err(|_| self.stop())
    }
}

#[derive(Default)]
pub struct Count(AtomicUsize);

impl Count {
    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}
