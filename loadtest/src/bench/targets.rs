//! What Encan is held to.

use std::fmt;

use serde::Serialize;

use super::{
    peers::Peer,
    trials::{Size, Trial},
};
use crate::load::{Delay, Summary};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Row {
    /// Staleness in the storm, against both Buns and the floor
    Storm,
    /// The same against Socket.IO
    SocketIo,
    /// The same against axum with a task for each socket
    Axum,
    /// Staleness under steady load, against the floor and Bun
    Steady,
    /// Bid reply, outbid notice and the bidders' staleness in the storm
    Bidders,
    /// A quiet sale beside the storm
    Quiet,
    /// The storm with watchers that never read
    SlowReaders,
    /// The storm with four watchers in five hidden
    Hidden,
    /// Memory for each idle socket
    Memory,
    /// Bytes for a bid's push, against the whole state
    Bytes,
    /// Durable bids a second, against one bid a commit
    BidRate,
    /// All watchers reconnect at once in the storm, with new TLS sessions
    Reconnect,
    /// Bid replies and a quiet sale meanwhile
    ReconnectDelays,
    /// The cost of a bid with ten times the sales
    Sales,
    /// The cost of a bid with ten times the history
    History,
    /// The cost of a delivery with ten times the watchers
    Watchers,
    /// Steady load while logins keep the server hashing
    Logins,
}

#[derive(Clone, Copy)]
pub enum Measure {
    P99(Delay),
    BytesPerWatcher,
    BytesPerState,
    PeakMemory,
    BidRate,
    CpuPerBid,
    CpuPerDelivery,
    FailedChecks,
}

impl Measure {
    pub fn of(self, summary: &Summary) -> Option<f64> {
        let server = summary.server.as_ref();
        let micros_each =
            |count: f64| server.filter(|_| count > 0.0).map(|cost| cost.cpu_seconds * 1e6 / count);
        match self {
            Self::P99(delay) => summary.p99_ms(delay),
            Self::BytesPerWatcher => summary.bytes_per_watcher.map(|bytes| bytes as f64),
            Self::BytesPerState => summary.bytes_per_state.map(|bytes| bytes as f64),
            Self::PeakMemory => server.map(|cost| cost.peak_bytes as f64 / 1e6),
            Self::BidRate => Some(summary.bids.accepted_per_second),
            Self::CpuPerBid => micros_each(summary.bids.accepted as f64),
            Self::CpuPerDelivery => micros_each(summary.deliveries as f64),
            Self::FailedChecks => Some(summary.checks.iter().filter(|check| !check.passed).count() as f64),
        }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::P99(_) => "ms",
            Self::BytesPerWatcher | Self::BytesPerState => "B",
            Self::PeakMemory => "MB",
            Self::BidRate => "/s",
            Self::CpuPerBid | Self::CpuPerDelivery => "µs",
            Self::FailedChecks => "",
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Bound {
    AtMost(f64),
    Below(f64),
    AtLeast(f64),
}

impl Bound {
    pub fn admits(self, value: f64) -> bool {
        match self {
            Self::AtMost(limit) => value <= limit,
            Self::Below(limit) => value < limit,
            Self::AtLeast(limit) => value >= limit,
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(limit) => write!(f, "≤ {limit}"),
            Self::Below(limit) => write!(f, "< {limit}"),
            Self::AtLeast(limit) => write!(f, "≥ {limit}"),
        }
    }
}

pub type Reading = (Trial, Measure);

pub struct Target {
    pub row: Row,
    pub label: &'static str,
    pub reading: Reading,
    /// With a baseline the bound is on the ratio to it, and without one on the reading itself.
    pub baseline: Option<Reading>,
    /// `None` for a figure that is only reported.
    pub bound: Option<Bound>,
    /// Missing it fails the benchmark.
    pub required: bool,
}

impl Target {
    fn new(row: Row, label: &'static str, reading: Reading) -> Self {
        Self { row, label, reading, baseline: None, bound: None, required: false }
    }

    fn over(self, baseline: Reading) -> Self {
        Self { baseline: Some(baseline), ..self }
    }

    fn should_be(self, bound: Bound) -> Self {
        Self { bound: Some(bound), ..self }
    }

    fn must_be(self, bound: Bound) -> Self {
        Self { required: true, ..self.should_be(bound) }
    }

    pub fn trials(&self) -> impl Iterator<Item = Trial> {
        std::iter::once(self.reading).chain(self.baseline).map(|(trial, _)| trial)
    }
}

#[rustfmt::skip]
pub fn all() -> Vec<Target> {
    use {Bound::*, Delay::*, Measure::*, Size::*};

    let staleness = |trial| (trial, P99(Staleness));
    let (storm, steady) = (staleness(Trial::Storm), staleness(Trial::Steady));
    let in_storm = |delay| (Trial::Storm, P99(delay));
    let storm_of = |peer| staleness(Trial::PeerStorm(peer));
    let steady_of = |peer| staleness(Trial::PeerSteady(peer));
    vec![
        Target::new(Row::Storm, "Storm staleness / Bun", storm)
            .over(storm_of(Peer::Bun)).should_be(AtMost(0.7)),
        Target::new(Row::Storm, "Storm staleness / Bun, newest state only", storm)
            .over(storm_of(Peer::BunNewest)).must_be(AtMost(0.7)),
        Target::new(Row::Storm, "Storm staleness / floor", storm)
            .over(storm_of(Peer::Floor)).should_be(AtMost(1.2)),
        Target::new(Row::SocketIo, "Storm staleness / Socket.IO", storm)
            .over(storm_of(Peer::SocketIo)),
        Target::new(Row::Axum, "Storm staleness / axum", storm)
            .over(storm_of(Peer::Axum)),
        Target::new(Row::Axum, "Bid reply / axum's", in_storm(BidReply))
            .over((Trial::PeerStorm(Peer::Axum), P99(BidReply))),
        Target::new(Row::Axum, "Memory for each socket / axum's", (Trial::Storm, BytesPerWatcher))
            .over((Trial::PeerStorm(Peer::Axum), BytesPerWatcher)),
        Target::new(Row::Steady, "Steady staleness / floor", steady)
            .over(steady_of(Peer::Floor)).should_be(AtMost(1.15)),
        Target::new(Row::Steady, "Steady staleness / Bun", steady)
            .over(steady_of(Peer::Bun)),
        Target::new(Row::Bidders, "Bid reply / storm staleness", in_storm(BidReply))
            .over(storm).must_be(AtMost(0.1)),
        Target::new(Row::Bidders, "Outbid notice / storm staleness", in_storm(OutbidNotice))
            .over(storm).must_be(AtMost(0.1)),
        Target::new(Row::Bidders, "Bidders' staleness / storm staleness", in_storm(BiddersPrice))
            .over(storm).must_be(AtMost(0.2)),
        Target::new(Row::Quiet, "Quiet sale's staleness / storm staleness", in_storm(QuietSale))
            .over(storm).must_be(AtMost(0.2)),
        Target::new(Row::SlowReaders, "Storm staleness with slow readers / without", staleness(Trial::SlowReaders))
            .over(storm).must_be(AtMost(1.2)),
        Target::new(Row::SlowReaders, "Peak memory with slow readers / without", (Trial::SlowReaders, PeakMemory))
            .over((Trial::Storm, PeakMemory)).must_be(AtMost(1.2)),
        Target::new(Row::Hidden, "Storm staleness with four in five hidden / none", staleness(Trial::HiddenTabs))
            .over(storm).should_be(AtMost(0.4)),
        Target::new(Row::Hidden, "Staleness of the hidden ones", (Trial::HiddenTabs, P99(HiddenTabs))),
        Target::new(Row::Bytes, "Bytes for a bid's push / whole state", (Trial::Differences, BytesPerState))
            .over((Trial::WholeStates, BytesPerState)).must_be(AtMost(0.33)),
        Target::new(Row::Memory, "Memory for each idle socket", (Trial::IdleSockets, BytesPerWatcher))
            .must_be(AtMost(5500.0)),
        Target::new(Row::BidRate, "Durable bids / one bid a commit", (Trial::BidRate, BidRate))
            .over((Trial::OneBidACommit, BidRate)).should_be(AtLeast(10.0)),
        Target::new(Row::Reconnect, "All reconnect: failed checks", (Trial::Reconnect, FailedChecks))
            .must_be(AtMost(0.0)),
        Target::new(Row::Reconnect, "All reconnect: until current again", (Trial::Reconnect, P99(Reconnection))),
        Target::new(Row::ReconnectDelays, "All reconnect: bid reply / storm staleness", (Trial::Reconnect, P99(BidReply)))
            .over(storm).must_be(Below(1.0)),
        Target::new(Row::ReconnectDelays, "All reconnect: quiet sale / storm staleness", (Trial::Reconnect, P99(QuietSale)))
            .over(storm),
        Target::new(Row::Sales, "CPU for a bid, ten times the sales / base", (Trial::Sales(Full), CpuPerBid))
            .over((Trial::Sales(Tenth), CpuPerBid)).should_be(AtMost(2.0)),
        Target::new(Row::History, "CPU for a bid, ten times the history / base", (Trial::History(Full), CpuPerBid))
            .over((Trial::History(Tenth), CpuPerBid)).should_be(AtMost(2.0)),
        Target::new(Row::Watchers, "CPU for a delivery, ten times the watchers / base", (Trial::Steady, CpuPerDelivery))
            .over((Trial::TenthOfTheWatchers, CpuPerDelivery)).should_be(AtMost(2.0)),
        Target::new(Row::Logins, "Steady staleness with logins / without", staleness(Trial::Logins))
            .over(steady).should_be(AtMost(3.0)),
    ]
}
