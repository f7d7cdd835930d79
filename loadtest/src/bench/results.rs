//! Medians over the rounds, held against the targets.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{
    targets::{Bound, Measure, Reading, Row, Target},
    trials::{Contender, Trial},
};
use crate::{
    load::{Delay, Summary},
    output::{columns, figure},
};

#[derive(Serialize)]
pub struct Results {
    pub watchers: usize,
    pub rounds: usize,
    pub tls: bool,
    pub passed: bool,
    targets: Vec<Verdict>,
    notes: Vec<String>,
    #[serde(skip)]
    summaries: BTreeMap<Trial, Vec<Summary>>,
}

#[derive(Serialize)]
struct Verdict {
    row: Row,
    label: &'static str,
    unit: &'static str,
    encan: Series,
    baseline: Option<Series>,
    /// Of the two medians.
    ratio: Option<f64>,
    target: Option<Bound>,
    required: bool,
    met: Option<bool>,
}

/// One measure of one trial.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    /// `None` unless every round gave a figure.
    pub median: Option<f64>,
    pub rounds: Vec<f64>,
    /// The server never caught up in most rounds, so the true figure is higher.
    pub cut_short: bool,
}

impl Series {
    fn new(summaries: &[Summary], measure: Measure) -> Self {
        let rounds: Vec<_> = summaries.iter().filter_map(|summary| measure.of(summary)).collect();
        let unfinished = summaries.iter().filter(|summary| !summary.passed()).count();
        Self {
            median: median(&rounds).filter(|_| rounds.len() == summaries.len()),
            rounds,
            cut_short: matches!(measure, Measure::P99(_)) && unfinished * 2 > summaries.len(),
        }
    }

    pub fn written(&self, unit: &str) -> String {
        let over = if self.cut_short { "over " } else { "" };
        match self.median {
            Some(count) if unit.is_empty() => count.to_string(),
            Some(median) => format!("{over}{} {unit}", figure(median)),
            None => "no figure".to_owned(),
        }
    }
}

impl Verdict {
    fn new(target: &Target, encan: Series, baseline: Option<Series>) -> Self {
        let ratio = baseline.as_ref().and_then(|baseline| Some(encan.median? / baseline.median?));
        let judged = if baseline.is_some() { ratio } else { encan.median };
        let met = target.bound.map(|bound| judged.is_some_and(|value| bound.admits(value)));
        let Target { row, label, reading: (_, measure), bound, required, .. } = *target;
        Self { row, label, unit: measure.unit(), encan, baseline, ratio, target: bound, required, met }
    }

    fn cells(&self) -> [String; 7] {
        let baseline_rounds = self.baseline.iter().flat_map(|baseline| &baseline.rounds);
        let ratios = self.encan.rounds.iter().zip(baseline_rounds).map(|(encan, baseline)| encan / baseline);
        let range = ratios.clone().reduce(f64::min).zip(ratios.reduce(f64::max));
        [
            format!("{} {}", if self.required { '*' } else { ' ' }, self.label),
            self.encan.written(self.unit),
            self.baseline.as_ref().map(|baseline| baseline.written(self.unit)).unwrap_or_default(),
            self.ratio.map(figure).unwrap_or_default(),
            range.map(|(low, high)| format!("{} to {}", figure(low), figure(high))).unwrap_or_default(),
            self.target.map(|bound| bound.to_string()).unwrap_or_default(),
            self.met.map(|met| if met { "met" } else { "MISSED" }).unwrap_or_default().to_owned(),
        ]
    }
}

impl Results {
    pub fn new(
        watchers: usize,
        rounds: usize,
        tls: bool,
        targets: &[Target],
        summaries: BTreeMap<Trial, Vec<Summary>>,
    ) -> Self {
        let series = |(trial, measure): Reading| Series::new(&summaries[&trial], measure);
        let judge =
            |target: &Target| Verdict::new(target, series(target.reading), target.baseline.map(series));
        let targets: Vec<_> = targets.iter().map(judge).collect();

        let mut passed = !targets.iter().any(|verdict| verdict.required && verdict.met == Some(false));
        let mut notes = Vec::new();
        for (trial, runs) in &summaries {
            let is_encan = matches!(trial.contender(), Contender::Encan { .. });
            for (round, summary) in (1..).zip(runs) {
                passed &= summary.passed() || !is_encan;
                let failed = summary.checks.iter().filter(|check| is_encan && !check.passed);
                let failures = failed.map(|check| format!("FAIL {} ({})", check.name, check.detail));
                let remarks = failures.chain(summary.warnings.iter().cloned());
                notes.extend(remarks.map(|remark| format!("Round {round}, {}: {remark}", trial.label())));
            }
        }
        Self { watchers, rounds, tls, passed, targets, notes, summaries }
    }

    pub fn transport(&self) -> &'static str {
        if self.tls { "over TLS" } else { "in the clear" }
    }

    /// `None` for a trial that was not run.
    pub fn staleness(&self, trial: Trial) -> Option<Series> {
        Some(Series::new(self.summaries.get(&trial)?, Measure::P99(Delay::Staleness)))
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading =
            ["  Measure", "Encan", "Baseline", "Ratio", "By round", "Target", ""].map(str::to_owned);
        let rows: Vec<_> = std::iter::once(heading).chain(self.targets.iter().map(Verdict::cells)).collect();
        writeln!(
            f,
            "Watchers: {}, {}. Rounds: {}. Medians; delays are p99; * is required.",
            self.watchers,
            self.transport(),
            self.rounds
        )?;
        write!(f, "\n{}", columns(&rows))?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))?;
        writeln!(f, "\n{}", if self.passed { "Passed" } else { "Failed" })
    }
}

/// One run in a few words, for whoever is waiting.
pub fn headline(summary: &Summary) -> String {
    let p99 = |delay: Delay| {
        Some(format!("{} {} ms", delay.label().to_lowercase(), figure(summary.p99_ms(delay)?)))
    };
    let rate = format!("{} bids a second", figure(summary.bids.accepted_per_second));
    let parts = [p99(Delay::Staleness), p99(Delay::BidReply), Some(rate)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn median(values: &[f64]) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    Some(sorted.get(sorted.len() / 2)?.midpoint(sorted[(sorted.len() - 1) / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::targets;

    fn series(rounds: &[f64]) -> Series {
        Series { median: median(rounds), rounds: rounds.to_vec(), cut_short: false }
    }

    #[test]
    fn a_target_is_judged_on_the_ratio_of_medians_and_missed_without_a_figure() {
        let at_most_0_7_of_bun = &targets::all()[0];
        let met = |encan, bun| Verdict::new(at_most_0_7_of_bun, series(encan), Some(series(bun))).met;
        assert_eq!(met(&[900.0, 60.0, 65.0], &[100.0, 90.0, 110.0]), Some(true));
        assert_eq!(met(&[60.0, 90.0], &[100.0, 100.0]), Some(false));
        assert_eq!(met(&[60.0], &[]), Some(false));
    }
}
