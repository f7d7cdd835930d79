//! A line for each seed, and the summary of them all.

mod figures;

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use serde::Serialize;

use self::figures::{Bids, Faults, Figures, Sales};
use crate::check::{Check, Findings};
use crate::history::History;
use crate::options::Options;

#[derive(Default, Serialize)]
pub struct SeedResult {
    seed: u64,
    pub passed: bool,
    pub seconds: u64,
    /// Why the run proves nothing.
    error: Option<String>,
    /// The folder of its logs and history.
    pub kept: Option<PathBuf>,
    #[serde(flatten)]
    figures: Figures,
    checks: Findings,
}

#[derive(Default, Serialize)]
pub struct Report {
    failed_seeds: Vec<u64>,
    /// Those that met no case in any seed, which fails the run.
    untried_checks: Vec<Check>,
    #[serde(flatten)]
    figures: Figures,
    checks: Findings,
    seeds: Vec<SeedResult>,
}

impl SeedResult {
    pub fn judged(seed: u64, history: &History, checks: Findings, options: &Options) -> Self {
        let (figures, wanted) = (Figures::of(history), options.min_accepted());
        let error =
            (figures.bids.accepted < wanted).then(|| format!("fewer than {wanted} bids were accepted"));
        let passed = error.is_none() && checks.violated().all(|check| options.short && check.is_of_speed());
        Self { seed, passed, error, figures, checks, ..Self::default() }
    }

    pub fn broken(seed: u64, error: &anyhow::Error) -> Self {
        Self { seed, error: Some(format!("{error:#}")), ..Self::default() }
    }
}

impl Report {
    pub fn add(&mut self, result: SeedResult) {
        self.failed_seeds.extend((!result.passed).then_some(result.seed));
        self.figures.add(&result.figures);
        for (check, tally) in &result.checks.0 {
            let total = self.checks.0.entry(*check).or_default();
            total.cases += tally.cases;
            total.violations += tally.violations;
            total
                .examples
                .extend(tally.examples.first().map(|example| format!("seed {}: {example}", result.seed)));
        }
        self.seeds.push(result);
    }

    pub fn conclude(&mut self, options: &Options) {
        self.untried_checks =
            self.checks.untried().filter(|check| !(options.short && check.is_of_speed())).collect();
    }

    pub fn passed(&self) -> bool {
        self.failed_seeds.is_empty() && self.untried_checks.is_empty()
    }
}

/// A variant's name in JSON, as words.
fn words(variant: impl Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().trim_matches('"').replace('_', " ")
}

impl Display for SeedResult {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Bids { accepted, refused, unknown, .. } = self.figures.bids;
        let Faults { count, worst_recovery_ms, .. } = self.figures.all_faults();
        write!(
            f,
            "seed {}: {} in {} s; {accepted} accepted, {refused} refused, {unknown} unknown; {count} faults, \
             {} closes during them, worst recovery {worst_recovery_ms} ms",
            self.seed,
            if self.passed { "passed" } else { "FAILED" },
            self.seconds,
            self.figures.sales.closed_during_a_fault,
        )?;
        if let Some(error) = &self.error {
            write!(f, "\n  {error}")?;
        }
        for (check, tally) in &self.checks.0 {
            for example in &tally.examples {
                write!(f, "\n  {} ({} in all): {example}", words(check), tally.violations)?;
            }
        }
        self.kept.iter().try_for_each(|folder| write!(f, "\n  logs and history: {}", folder.display()))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Bids { accepted, refused, unknown, unknown_but_placed, accepted_on_a_repeat } = self.figures.bids;
        writeln!(
            f,
            "Bids: {accepted} accepted ({accepted_on_a_repeat} on a repeat), {refused} refused, \
             {unknown} unknown ({unknown_but_placed} of them placed)"
        )?;
        let errors: Vec<_> =
            self.figures.errors.iter().map(|(code, count)| format!("{code} {count}")).collect();
        writeln!(f, "Errors: {}", errors.join(", "))?;
        let Sales { created, closed, closed_during_a_fault, outage_extensions } = self.figures.sales;
        writeln!(
            f,
            "Sales: {created} created, {closed} closed ({closed_during_a_fault} during a fault), \
             {outage_extensions} extensions after an outage"
        )?;

        writeln!(f, "\n{:<28}{:>9}{:>13}{:>17}", "Fault", "Count", "Overlapping", "Worst recovery")?;
        let all = self.figures.all_faults();
        let kinds = self.figures.faults.iter().map(|(kind, faults)| (words(kind), faults));
        for (name, Faults { count, overlapping, worst_recovery_ms }) in kinds.chain([("all".into(), &all)]) {
            writeln!(f, "{name:<28}{count:>9}{overlapping:>13}{worst_recovery_ms:>14} ms")?;
        }

        writeln!(f, "\n{:<28}{:>9}{:>13}", "Check", "Cases", "Violations")?;
        for (check, tally) in &self.checks.0 {
            let note = if check.is_of_speed() { "   (speed: not judged with --short)" } else { "" };
            writeln!(f, "{:<28}{:>9}{:>13}{note}", words(check), tally.cases, tally.violations)?;
        }
        for check in &self.untried_checks {
            writeln!(f, "{:<28}{:>9}   FAILED: it met no case", words(check), 0)?;
        }
        write!(f, "\n{} of {} seeds passed", self.seeds.len() - self.failed_seeds.len(), self.seeds.len())
    }
}
