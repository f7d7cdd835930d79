//! `plans`: many buying plans compete for lots that close one after the other, while a person outbids them.

mod moves;
mod owners;
mod sale_day;

use std::{path::Path, time::Duration};

use anyhow::Result;
use serde::Serialize;

use crate::{
    load::{Spread, count},
    output::{self, JsonOption},
    target::TargetOptions,
};

const TARGET_MS: f64 = 200.0;

#[derive(clap::Args)]
pub struct Plans {
    /// How many plans, each with an owner of its own
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count(2, 20_000))]
    plans: usize,
    /// How many lots. Each plan has twenty of them
    #[arg(long, value_name = "N", default_value = "500", value_parser = count(2, 3000))]
    lots: usize,
    /// The time between two closes
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = count(50, 10_000))]
    interval_ms: usize,
    /// The p99 of a move, above which the run fails
    #[arg(long, value_name = "MS", default_value_t = TARGET_MS)]
    max_move_ms: f64,
    #[command(flatten)]
    json: JsonOption,
    #[command(flatten)]
    target: TargetOptions,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Results {
    /// From a lost lead, or a bid that is beaten at once, to the plan's next bid.
    moves_while_plans_are_made: Figures,
    moves_while_lots_close: Figures,
    replies_to_the_person: Figures,
    plans_over_their_limits: usize,
    passed: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    count: u64,
    p50_ms: f64,
    p99_ms: f64,
    max_ms: f64,
}

impl From<Spread> for Figures {
    fn from(spread: Spread) -> Self {
        let [p50_ms, p99_ms, max_ms] =
            [50.0, 99.0, 100.0].map(|percentile| spread.milliseconds_at(percentile));
        Self { count: spread.count(), p50_ms, p99_ms, max_ms }
    }
}

impl Plans {
    /// Whether plans moved, fast enough, and none passed its limits.
    pub fn execute(self, config: Option<&Path>) -> Result<bool> {
        self.json.file().into_iter().try_for_each(output::ensure_writable)?;
        let size = sale_day::Size {
            plans: self.plans,
            lots: self.lots,
            interval: Duration::from_millis(self.interval_ms as u64),
        };
        let day = self.target.open(config, self.plans + 1)?.with(|target| sale_day::play(target, size))?;

        let (mut early, mut late) = (Spread::default(), Spread::default());
        for (beaten_at, delay) in moves::find(&day.bids, sale_day::is_timed) {
            if beaten_at < day.plans_made_at { early.record(delay) } else { late.record(delay) }
        }
        let late = Figures::from(late);
        let results = Results {
            passed: late.count > 0 && late.p99_ms <= self.max_move_ms && day.plans_over_their_limits == 0,
            moves_while_plans_are_made: early.into(),
            moves_while_lots_close: late,
            replies_to_the_person: day.replies.into(),
            plans_over_their_limits: day.plans_over_their_limits,
        };
        self.json.publish(&results, &results.table())?;
        Ok(results.passed)
    }
}

impl Results {
    fn table(&self) -> String {
        let row = |label: &str, Figures { count, p50_ms, p99_ms, max_ms }: &Figures| {
            let [p50, p99, max] = [p50_ms, p99_ms, max_ms].map(|value| output::figure(*value));
            [label.to_owned(), count.to_string(), p50, p99, max]
        };
        let rows = output::columns(&[
            ["In ms", "count", "p50", "p99", "max"].map(str::to_owned),
            row("Moves while plans are made", &self.moves_while_plans_are_made),
            row("Moves while lots close", &self.moves_while_lots_close),
            row("Replies to the person", &self.replies_to_the_person),
        ]);
        let verdict = if self.passed { "PASSED" } else { "FAILED" };
        format!("{rows}\n{} plans are over their limits\n{verdict}\n", self.plans_over_their_limits)
    }
}
