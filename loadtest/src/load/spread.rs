//! How a delay is distributed, as an HDR histogram.

use std::time::Duration;

use hdrhistogram::Histogram;

const SIGNIFICANT_DIGITS: u8 = 3;

#[derive(Clone)]
pub struct Spread(Histogram<u64>);

impl Default for Spread {
    fn default() -> Self {
        Self(Histogram::new(SIGNIFICANT_DIGITS).expect("a histogram can have up to five digits"))
    }
}

impl Spread {
    pub fn record(&mut self, delay: Duration) {
        self.record_many(delay, 1);
    }

    pub fn record_many(&mut self, delay: Duration, count: usize) {
        self.0.record_n(delay.as_micros() as u64, count as u64).expect("the histogram grows as needed");
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.add(&other.0).expect("the histogram grows as needed");
    }

    pub fn count(&self) -> u64 {
        self.0.len()
    }

    pub fn milliseconds_at(&self, percentile: f64) -> f64 {
        self.0.value_at_percentile(percentile) as f64 / 1000.0
    }
}
