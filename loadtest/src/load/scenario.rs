//! The named scenarios, and the flags that adjust them.

use std::{fmt, time::Duration};

use anyhow::{Context, Result};
use clap::{ValueEnum, builder::RangedU64ValueParser, value_parser};
use serde::Serialize;

use super::plan::{Plan, Rate};

const MAX_SECONDS: f64 = 600.0;

#[derive(Clone, Copy, Debug, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scenario {
    /// 10,000 watch one sale that takes 5 bids a second
    Steady,
    /// 10,000 watch one sale that takes 200 bids a second, beside a quiet sale
    Storm,
    /// 10,000 watch 10 each of 1,000 sales, which take 200 bids a second between them
    ManyLots,
    /// 10,000 watch 20 sliding sales, which are sniped in their last seconds and then close
    ClosingRush,
    /// 10,000 watchers lose their connection at once while bids go on
    Reconnect,
    /// A storm of twice the length, with 1,000 more watchers that never read
    SlowReaders,
    /// As many durable bids as the server takes, over 1,000 sales
    BidRate,
    /// As steady, but the watchers poll every 3000 ms
    Polling,
}

impl Scenario {
    pub fn plan(self) -> Plan {
        let steady = Plan {
            sales: 1,
            watchers: 10_000,
            follow: 1,
            bidders: 64,
            rate: Rate::PerSecond(5.0),
            duration: Duration::from_secs(10),
            connections: 64,
            history: 64,
            quiet_watchers: 0,
            slow_readers: 0,
            hidden: 0,
            whole_states: false,
            receipts: false,
            reconnect: false,
            poll_ms: None,
            sliding_seconds: None,
            logins: 0,
            threads: 1,
            patience: Duration::from_secs(20),
        };
        let busy = Plan { rate: Rate::PerSecond(200.0), history: 0, ..steady.clone() };
        let storm = Plan { rate: busy.rate, duration: Duration::from_secs(5), quiet_watchers: 10, ..steady };
        match self {
            Self::Steady => steady,
            Self::Storm => storm,
            Self::ManyLots => Plan { sales: 1000, follow: 10, ..busy },
            Self::ClosingRush => Plan { sales: 20, sliding_seconds: Some(3), ..busy },
            Self::Reconnect => Plan { reconnect: true, ..steady },
            // In the storm's own time, what the slow readers leave would still fit in the kernel's buffers.
            Self::SlowReaders => Plan { slow_readers: 1000, duration: storm.duration * 2, ..storm },
            Self::BidRate => Plan { sales: 1000, watchers: 0, rate: Rate::Max, connections: 256, ..busy },
            Self::Polling => Plan { poll_ms: Some(3000), ..steady },
        }
    }
}

impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Load (each scenario has its own defaults)")]
pub struct Adjustments {
    /// Visitors who watch
    #[arg(long, value_name = "N", value_parser = count(0, 1_000_000))]
    watchers: Option<usize>,
    /// Sales that the bids and the watchers are spread over
    #[arg(long, value_name = "N", value_parser = count(1, 100_000))]
    sales: Option<usize>,
    /// Sales that each watcher follows
    #[arg(long, value_name = "N", value_parser = count(1, 100_000))]
    follow: Option<usize>,
    /// Accounts that take turns to bid, each with a socket of its own
    #[arg(long, value_name = "N", value_parser = count(2, 10_000))]
    bidders: Option<usize>,
    /// Bids a second over all sales, or `max`
    #[arg(long)]
    rate: Option<Rate>,
    /// How long the bidding lasts
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    duration: Option<Duration>,
    /// HTTP connections for bids, and so the most that are in flight
    #[arg(long, value_name = "N", value_parser = count(1, 10_000))]
    connections: Option<usize>,
    /// Bids placed in each sale before the run
    #[arg(long, value_name = "N", value_parser = count(0, 100_000))]
    history: Option<usize>,
    /// Watchers of one further sale with 10 bids a second
    #[arg(long, value_name = "N", value_parser = count(0, 1000))]
    quiet_watchers: Option<usize>,
    /// Further watchers that subscribe and never read
    #[arg(long, value_name = "N", value_parser = count(0, 1_000_000))]
    slow_readers: Option<usize>,
    /// Those of the watchers whose tab is hidden
    #[arg(long, value_name = "N", value_parser = count(0, 1_000_000))]
    hidden: Option<usize>,
    /// Have watchers take whole states, and not ask for differences as the site does
    #[arg(long)]
    whole_states: bool,
    /// Fetch the signed receipt of each accepted bid, as the site does
    #[arg(long)]
    receipts: bool,
    /// Make all watchers reconnect at once, a quarter of the way in
    #[arg(long)]
    reconnect: bool,
    /// Make watchers poll at this interval instead of holding a socket
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(10..=20_000))]
    poll_ms: Option<u32>,
    /// Bid in the last seconds of sales that slide by this window, and watch them close
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=600))]
    sliding_seconds: Option<u32>,
    /// Clients that log in over and over, to keep the server hashing passwords
    #[arg(long, value_name = "N", value_parser = count(0, 64))]
    logins: Option<usize>,
    /// Tester threads for the watchers
    #[arg(long, value_name = "N", value_parser = count(1, 256))]
    threads: Option<usize>,
    /// How long to wait for late replies and watchers after the last bid
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    patience: Option<Duration>,
}

impl Adjustments {
    pub fn apply(&self, plan: Plan) -> Plan {
        let sales = self.sales.unwrap_or(plan.sales);
        let bidders = self.bidders.unwrap_or(plan.bidders);
        // A scenario's history is there so that every bidder is one of the sale's own from the start.
        let history = plan.history.min(bidders / sales);
        Plan {
            sales,
            bidders,
            watchers: self.watchers.unwrap_or(plan.watchers),
            follow: self.follow.unwrap_or(plan.follow.min(sales)),
            rate: self.rate.unwrap_or(plan.rate),
            duration: self.duration.unwrap_or(plan.duration),
            connections: self.connections.unwrap_or(plan.connections),
            history: self.history.unwrap_or(history),
            quiet_watchers: self.quiet_watchers.unwrap_or(plan.quiet_watchers),
            slow_readers: self.slow_readers.unwrap_or(plan.slow_readers),
            hidden: self.hidden.unwrap_or(plan.hidden),
            whole_states: self.whole_states || plan.whole_states,
            receipts: self.receipts || plan.receipts,
            reconnect: self.reconnect || plan.reconnect,
            poll_ms: self.poll_ms.or(plan.poll_ms),
            sliding_seconds: self.sliding_seconds.or(plan.sliding_seconds),
            logins: self.logins.unwrap_or(plan.logins),
            threads: self.threads.unwrap_or(plan.threads),
            patience: self.patience.unwrap_or(plan.patience),
        }
    }
}

pub fn count(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).with_context(|| format!("give seconds, from 0.1 to {MAX_SECONDS}"))
}
