//! A run's report, and its form for the terminal.

use std::fmt;

use chrono::{DateTime, Utc};
use serde::Serialize;

use crate::{
    load::{Scenario, Summary},
    output::{columns, figure},
};

#[derive(Serialize)]
pub struct Report {
    pub scenario: Scenario,
    pub target: String,
    pub started: DateTime<Utc>,
    pub passed: bool,
    #[serde(flatten)]
    pub summary: Summary,
}

impl Report {
    pub fn title(&self) -> String {
        format!("{} against {}", self.scenario, self.target)
    }

    pub fn verdict(&self) -> &'static str {
        if self.passed { "Passed" } else { "Failed" }
    }

    /// The first row is the heading.
    pub fn delay_table(&self) -> Vec<[String; 7]> {
        let heading = ["Delay, ms", "p50", "p90", "p99", "p99.9", "max", "samples"].map(str::to_owned);
        let rows = self.summary.delays.iter().map(|(delay, of)| {
            let [p50, p90, p99, p999, max] =
                [of.p50_ms, of.p90_ms, of.p99_ms, of.p999_ms, of.max_ms].map(figure);
            [delay.label().to_owned(), p50, p90, p99, p999, max, of.count.to_string()]
        });
        std::iter::once(heading).chain(rows).collect()
    }

    /// Pairs of a subject and what there is to say about it.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let Summary { bids, deliveries, logins, server, bytes_per_watcher, tester, .. } = &self.summary;
        let (accepted, rate) = (bids.accepted, figure(bids.accepted_per_second));
        let fates = format!(
            "{accepted} accepted ({rate} a second), {} refused, {} failed",
            bids.refused, bids.failed
        );
        let memory = server.as_ref().map(|server| {
            let peak = format!("{} MB at most", figure(server.peak_bytes as f64 / 1e6));
            match bytes_per_watcher {
                Some(bytes) => format!("{peak}, {bytes} bytes for each idle watcher"),
                None => peak,
            }
        });
        let facts = [
            ("Bids", Some(fates)),
            ("States delivered", Some(deliveries.to_string())),
            ("Bytes a state", self.summary.bytes_per_state.map(|bytes| bytes.to_string())),
            ("Logins", (*logins > 0).then(|| logins.to_string())),
            ("Receipts", self.summary.plan.receipts.then(|| self.summary.receipts.to_string())),
            ("Server CPU", server.as_ref().map(|cost| format!("{:.0}% of a core", cost.cpu_percent))),
            ("Server memory", memory),
            ("Tester CPU", tester.as_ref().map(|cost| format!("{:.0}% of a core", cost.cpu_percent))),
        ];
        facts.into_iter().filter_map(|(subject, fact)| Some((subject, fact?))).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}\n\n{}", self.title(), self.summary.plan, columns(&self.delay_table()))?;
        for (subject, fact) in self.facts() {
            writeln!(f, "{subject:<18}{fact}")?;
        }
        writeln!(f)?;
        for check in &self.summary.checks {
            writeln!(f, "{:<6}{} ({})", if check.passed { "ok" } else { "FAIL" }, check.name, check.detail)?;
        }
        for warning in &self.summary.warnings {
            writeln!(f, "note  {warning}")?;
        }
        writeln!(f, "\n{}", self.verdict())
    }
}
