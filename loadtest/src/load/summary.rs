//! The figures of a run. Tables, JSON, charts and the benchmark all start from these.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use super::{
    audience::{Failures, Log},
    bids::Fate,
    checks::Check,
    clock::Moment,
    delays::{Delay, Delays, SLICES},
    execution::Recording,
    meter::Meter,
    plan::Plan,
    spread::Spread,
};

const CURVE_PERCENTILES: [f64; 13] =
    [0.0, 25.0, 50.0, 65.0, 80.0, 90.0, 95.0, 98.0, 99.0, 99.5, 99.8, 99.9, 99.99];
/// The tester counts as the bottleneck when its own lag is over this share of the delay that it measures...
const LAG_SHARE: f64 = 0.25;
/// ...and more than any scheduler adds.
const NEGLIGIBLE_LAG_MS: f64 = 5.0;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub plan: Plan,
    pub delays: BTreeMap<Delay, DelaySummary>,
    pub bids: BidCounts,
    /// States that reached a watcher or a bidder.
    pub deliveries: u64,
    /// What a state took on its way to a watcher's socket, with its WebSocket frame and its TLS record.
    pub bytes_per_state: Option<u64>,
    pub logins: usize,
    pub receipts: usize,
    /// Known for a server that the tester started, on Linux.
    pub server: Option<Cost>,
    /// The server's memory for each idle, subscribed watcher.
    pub bytes_per_watcher: Option<u64>,
    pub tester: Option<Cost>,
    pub warnings: Vec<String>,
    pub checks: Vec<Check>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DelaySummary {
    pub count: u64,
    pub p50_ms: f64,
    pub p90_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    pub max_ms: f64,
    /// Pairs of percentile and milliseconds.
    pub curve: Vec<(f64, f64)>,
    /// Pairs of seconds into the run and p99 in milliseconds.
    pub timeline: Vec<(f64, f64)>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BidCounts {
    pub accepted: usize,
    pub refused: usize,
    pub failed: usize,
    pub accepted_per_second: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub cpu_seconds: f64,
    /// 100 is one core.
    pub cpu_percent: f64,
    pub peak_bytes: u64,
    /// Pairs of seconds into the run and percent.
    pub cpu_timeline: Vec<(f64, f64)>,
    /// Pairs of seconds into the run and resident megabytes.
    pub memory_timeline: Vec<(f64, f64)>,
}

impl Summary {
    pub(super) fn new(plan: &Plan, recording: &Recording, checks: Vec<Check>) -> Self {
        let sliced = Delays::of(plan, recording).sliced;
        let delays: BTreeMap<_, _> =
            sliced.iter().map(|(&delay, slices)| (delay, DelaySummary::new(slices, plan.duration))).collect();
        let crowd = (plan.watchers + plan.slow_readers) as u64;
        let in_crowd = |count: fn(&Log) -> u64| recording.crowd.iter().map(count).sum::<u64>();
        let bytes_per_state = in_crowd(|log| log.received_bytes).checked_div(in_crowd(|log| log.deliveries));
        Self {
            plan: plan.clone(),
            bids: BidCounts::new(plan, recording),
            deliveries: recording.logs().map(|log| log.deliveries).sum(),
            bytes_per_state: bytes_per_state.filter(|_| plan.poll_ms.is_none()),
            logins: recording.logins,
            receipts: recording.bids.receipts,
            server: Cost::new(&recording.server, recording.start),
            bytes_per_watcher: recording.crowd_bytes.and_then(|bytes| bytes.checked_div(crowd)),
            tester: Cost::new(&recording.tester, recording.start),
            warnings: warnings(recording, &delays),
            delays,
            checks,
        }
    }

    pub fn p99_ms(&self, delay: Delay) -> Option<f64> {
        self.delays.get(&delay).map(|summary| summary.p99_ms)
    }

    pub fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }
}

impl DelaySummary {
    fn new(slices: &[Spread; SLICES], duration: Duration) -> Self {
        let mut all = Spread::default();
        slices.iter().for_each(|slice| all.merge(slice));
        let middle = |index: usize| duration.as_secs_f64() * (index as f64 + 0.5) / SLICES as f64;
        let filled = slices.iter().enumerate().filter(|(_, slice)| slice.count() > 0);
        Self {
            count: all.count(),
            p50_ms: all.milliseconds_at(50.0),
            p90_ms: all.milliseconds_at(90.0),
            p99_ms: all.milliseconds_at(99.0),
            p999_ms: all.milliseconds_at(99.9),
            max_ms: all.milliseconds_at(100.0),
            curve: CURVE_PERCENTILES.map(|percentile| (percentile, all.milliseconds_at(percentile))).into(),
            timeline: filled.map(|(index, slice)| (middle(index), slice.milliseconds_at(99.0))).collect(),
        }
    }
}

impl BidCounts {
    fn new(plan: &Plan, recording: &Recording) -> Self {
        let mut counts = Self::default();
        let mut taken = plan.duration;
        for bid in recording.bids.all() {
            match bid.fate {
                Fate::Accepted { at, .. } => {
                    counts.accepted += 1;
                    taken = taken.max(at.since(recording.start));
                }
                Fate::Refused { .. } => counts.refused += 1,
                Fate::Failed(_) | Fate::Unanswered => counts.failed += 1,
            }
        }
        Self { accepted_per_second: counts.accepted as f64 / taken.as_secs_f64(), ..counts }
    }
}

impl Cost {
    fn new(Meter { samples, .. }: &Meter, start: Moment) -> Option<Self> {
        let [(_, first), .., (end, last)] = samples[..] else { return None };
        let seconds = |at: Moment| at.since(start).as_secs_f64();
        let cpu = last.cpu.saturating_sub(first.cpu);
        // Processor time comes in ticks of 10 ms, which say nothing about a shorter interval.
        let intervals =
            samples.array_windows().filter(|[(from, _), (to, _)]| to.since(*from).as_millis() > 100);
        let load = intervals.map(|&[(from, before), (to, after)]| {
            (seconds(to), 100.0 * after.cpu.saturating_sub(before.cpu).div_duration_f64(to.since(from)))
        });
        let memory = samples.iter().map(|&(at, usage)| (seconds(at), usage.resident_bytes as f64 / 1e6));
        Some(Self {
            cpu_seconds: cpu.as_secs_f64(),
            cpu_percent: 100.0 * cpu.div_duration_f64(end.since(start)),
            peak_bytes: samples.iter().map(|(_, usage)| usage.resident_bytes).max()?,
            cpu_timeline: load.collect(),
            memory_timeline: memory.collect(),
        })
    }
}

fn warnings(recording: &Recording, delays: &BTreeMap<Delay, DelaySummary>) -> Vec<String> {
    let mut crowd_lag = Spread::default();
    recording.crowd.iter().for_each(|log| crowd_lag.merge(&log.lag));
    let lags = [
        (Delay::Staleness, &crowd_lag),
        (Delay::BidReply, &recording.bids.lag),
        (Delay::OutbidNotice, &recording.front_row.lag),
    ];
    let mut warnings: Vec<_> = lags
        .into_iter()
        .filter_map(|(delay, lag)| bottleneck(delay, delays.get(&delay)?.p99_ms, lag.milliseconds_at(99.0)))
        .collect();
    let Failures { count, first } = Failures::total(recording.logs().map(|log| &log.lost_connections));
    warnings
        .extend(first.map(|first| format!("Watchers lost their connection {count} times; first: {first}")));
    warnings
}

fn bottleneck(delay: Delay, p99_ms: f64, lag_ms: f64) -> Option<String> {
    (lag_ms > NEGLIGIBLE_LAG_MS.max(LAG_SHARE * p99_ms)).then(|| {
        format!(
            "The tester was a bottleneck: up to {lag_ms:.0} of the {p99_ms:.0} ms ({} p99) are its own. Give it \
             cores of its own, or more --threads",
            delay.label().to_lowercase()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tester_owns_up_only_to_a_lag_that_matters() {
        assert!(bottleneck(Delay::Staleness, 120.0, 60.0).unwrap().contains("up to 60 of the 120 ms"));
        assert_eq!(bottleneck(Delay::Staleness, 120.0, 10.0), None);
        assert_eq!(bottleneck(Delay::BidReply, 2.0, 1.5), None);
    }
}
