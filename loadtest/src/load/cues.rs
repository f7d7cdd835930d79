//! How the threads of a run keep in step.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use anyhow::Result;

use super::clock::{Clock, Moment};
use crate::contract::Version;

pub struct Cues {
    pub clock: Clock,
    /// Seats that have had their first states.
    pub seated: Count,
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

impl Cues {
    pub fn new() -> Self {
        Self {
            clock: Clock::start(),
            seated: Count::default(),
            start: OnceLock::new(),
            goal: OnceLock::new(),
            settled: Count::default(),
            dismissed: AtomicBool::new(false),
        }
    }

    /// Tells every thread to stop.
    pub fn dismiss(&self) {
        self.dismissed.store(true, Ordering::Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Ordering::Relaxed)
    }

    /// Passes on a thread's result. Its failure ends the run.
    pub fn vital<T>(&self, result: Result<T>) -> Result<T> {
        result.inspect_err(|_| self.dismiss())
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
