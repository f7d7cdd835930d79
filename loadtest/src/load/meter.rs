//! Samples of processor time and memory over a run.

use std::time::Duration;

use super::clock::{Clock, Moment};
use crate::system::usage::Usage;

const PERIOD: Duration = Duration::from_millis(250);

/// Stays empty for a process that is out of sight.
pub struct Meter {
    pid: Option<u32>,
    clock: Clock,
    pub samples: Vec<(Moment, Usage)>,
}

impl Meter {
    pub fn start(pid: Option<u32>, clock: Clock) -> Self {
        let mut meter = Self { pid, clock, samples: Vec::new() };
        meter.sample();
        meter
    }

    pub fn sample(&mut self) {
        self.samples.extend(self.pid.and_then(Usage::of).map(|usage| (self.clock.now(), usage)));
    }

    pub fn sample_if_due(&mut self) {
        if self.samples.last().is_some_and(|&(last, _)| self.clock.now() >= last + PERIOD) {
            self.sample();
        }
    }
}
