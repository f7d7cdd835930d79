//! `run`: one scenario against one server, and its report.

mod chart;
mod html;
mod report;
mod thresholds;

use std::path::{Path, PathBuf};

use anyhow::Result;
use chrono::Utc;
use report::Report;
use thresholds::Thresholds;

use crate::{
    load::{self, Adjustments, Scenario},
    output::{self, JsonOption},
    progress::Progress,
    system::files,
    target::TargetOptions,
};

#[derive(clap::Args)]
pub struct Run {
    scenario: Scenario,
    #[command(flatten)]
    adjustments: Adjustments,
    #[command(flatten)]
    thresholds: Thresholds,
    #[command(flatten)]
    json: JsonOption,
    /// Write a report with charts, as one HTML file
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    html: Option<PathBuf>,
    #[command(flatten)]
    target: TargetOptions,
}

impl Run {
    /// Whether every check passed and every threshold held.
    pub fn execute(self, config: Option<&Path>) -> Result<bool> {
        let plan = self.adjustments.apply(self.scenario.plan());
        plan.validate()?;
        self.json.file().into_iter().chain(self.html.as_deref()).try_for_each(output::ensure_writable)?;
        files::make_room_for(plan.sockets())?;

        let (target, started) = (self.target.open(config, plan.bidders)?, Utc::now());
        let server = target.to_string();
        let mut summary = target.with(|target| load::against_encan(&plan, target, &Progress::new()))?;
        summary.checks.extend(self.thresholds.judge(&summary));

        let report =
            Report { scenario: self.scenario, target: server, started, passed: summary.passed(), summary };
        self.json.publish(&report, &report.to_string())?;
        if let Some(path) = &self.html {
            output::write(path, &html::page(&report))?;
        }
        Ok(report.passed)
    }
}
