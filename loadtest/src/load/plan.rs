//! The load of one run: how many bid and watch, how fast, and what else goes on.

use std::{fmt, str::FromStr, time::Duration};

use anyhow::{Context, Result, ensure};
use serde::{Serialize, Serializer};

use crate::contract::{Cents, MAX_SUBSCRIPTIONS};

/// Every bid is remembered for the checks, so their number is bounded.
pub const MAX_BIDS: usize = 2_000_000;
pub const START_PRICE: Cents = Cents::euros(100);
pub const STEP: Cents = Cents::euros(1);

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub sales: usize,
    pub watchers: usize,
    /// How many of the sales each watcher and each bidder subscribes to.
    pub follow: usize,
    pub bidders: usize,
    pub rate: Rate,
    #[serde(serialize_with = "in_seconds")]
    pub duration: Duration,
    pub connections: usize,
    /// Bids that each sale holds before the run.
    pub history: usize,
    /// Watchers of one further sale, which has few bids.
    pub quiet_watchers: usize,
    /// Further watchers, who subscribe and then never read.
    pub slow_readers: usize,
    /// How many of the watchers say that their tab is hidden.
    pub hidden: usize,
    /// Watchers are sent whole states. Otherwise they ask for differences, as the site does.
    pub whole_states: bool,
    /// The bidder of each accepted bid fetches its signed receipt, as the site does.
    pub receipts: bool,
    /// All watchers drop their connection and come back, a quarter of the way in.
    pub reconnect: bool,
    /// Watchers poll at this interval instead of holding a socket.
    pub poll_ms: Option<u32>,
    /// The sales are about to end, and slide by this window.
    pub sliding_seconds: Option<u32>,
    /// Clients that log in over and over.
    pub logins: usize,
    /// Threads that the watchers are spread over.
    pub threads: usize,
    /// How long replies, and then watchers, are waited for after the last bid.
    #[serde(serialize_with = "in_seconds")]
    pub patience: Duration,
}

fn in_seconds<S: Serializer>(duration: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(duration.as_secs_f64())
}

/// Bids a second, over all sales.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Rate {
    /// Each connection bids again as soon as it is answered.
    Max,
    #[serde(untagged)]
    PerSecond(f64),
}

impl FromStr for Rate {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if text == "max" {
            return Ok(Self::Max);
        }
        let rate = text.parse().ok().filter(|rate| (0.01..=1e6).contains(rate));
        rate.map(Self::PerSecond).context("give bids a second, from 0.01 to 1000000, or `max`")
    }
}

impl Plan {
    pub fn validate(&self) -> Result<()> {
        ensure!(self.follow <= self.sales, "--follow {} is more than --sales {}", self.follow, self.sales);
        ensure!(self.follow <= MAX_SUBSCRIPTIONS, "a socket can --follow {MAX_SUBSCRIPTIONS} sales at most");
        let planned = match self.rate {
            Rate::PerSecond(rate) => (rate * self.duration.as_secs_f64()) as usize,
            Rate::Max => 0,
        };
        ensure!(
            planned + self.history * self.sales <= MAX_BIDS,
            "a run places {MAX_BIDS} bids at most: lower --rate, --duration or --history"
        );
        ensure!(!(self.reconnect && self.poll_ms.is_some()), "watchers that poll cannot --reconnect");
        ensure!(
            self.hidden <= self.watchers,
            "--hidden {} is more than --watchers {}",
            self.hidden,
            self.watchers
        );
        ensure!(self.hidden == 0 || self.poll_ms.is_none(), "--hidden needs sockets, not polling");
        ensure!(self.slow_readers == 0 || self.poll_ms.is_none(), "--slow-readers need sockets, not polling");
        Ok(())
    }

    /// The quiet sale comes after the others.
    pub fn quiet_sale(&self) -> Option<usize> {
        (self.quiet_watchers > 0).then_some(self.sales)
    }

    pub fn all_sales(&self) -> usize {
        self.sales + usize::from(self.quiet_sale().is_some())
    }

    pub fn sockets(&self) -> usize {
        self.watchers
            + self.slow_readers
            + self.quiet_watchers
            + self.bidders
            + self.connections
            + self.logins
    }

    /// Bidders take turns, so that each bid takes the lead from someone else.
    pub fn bidder(&self, sale: usize, round: usize) -> usize {
        (sale + round) % self.bidders
    }
}

/// A sale's bids are numbered from 0 and rise by one step each, so an amount names its bid.
pub fn amount(round: usize) -> Cents {
    Cents(START_PRICE.0 + STEP.0 * round as u64)
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} watchers and {} bidders on ", self.watchers, self.bidders)?;
        match self.sales {
            1 => write!(f, "one sale, ")?,
            sales => write!(f, "{sales} sales, ")?,
        }
        match self.rate {
            Rate::PerSecond(rate) => write!(f, "{rate} bids a second")?,
            Rate::Max => write!(f, "{} bids at a time", self.connections)?,
        }
        write!(f, " for {} s", self.duration.as_secs_f64())?;
        let extras = [
            (self.follow > 1).then(|| format!("each follows {} sales", self.follow)),
            self.quiet_sale().map(|_| format!("{} watch a quiet sale", self.quiet_watchers)),
            (self.slow_readers > 0).then(|| format!("{} more never read", self.slow_readers)),
            (self.hidden > 0).then(|| format!("{} of the watchers are hidden", self.hidden)),
            self.whole_states.then(|| "whole states".to_owned()),
            self.receipts.then(|| "each bid's receipt is fetched".to_owned()),
            self.reconnect.then(|| "all watchers reconnect at once".to_owned()),
            self.poll_ms.map(|ms| format!("watchers poll every {ms} ms")),
            self.sliding_seconds.map(|seconds| format!("the end slides by {seconds} s")),
            (self.logins > 0).then(|| format!("{} clients keep logging in", self.logins)),
        ];
        extras.iter().flatten().try_for_each(|extra| write!(f, "; {extra}"))
    }
}
