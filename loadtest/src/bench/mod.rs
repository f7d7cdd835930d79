//! `bench`: Encan against other push servers, and against its own targets.
//!
//! A server's p99 can vary severalfold from one run to the next. So every round runs each trial once, on a
//! fresh server, and only ratios of medians are judged.

pub mod axum_peer;
mod chart;
pub mod floor;
mod peers;
mod results;
mod sale;
mod targets;
mod trials;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use results::Results;
use targets::Row;
use trials::{Contender, Trial};

use crate::{
    load::{self, Summary, count},
    output::{self, JsonOption},
    progress::Progress,
    system::{cores::Cores, files},
    target::{Recipe, ServerOptions, Target},
};

#[derive(clap::Args)]
pub struct Bench {
    /// The rows to measure, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<Row>,
    /// How often each trial is run
    #[arg(long, value_name = "N", default_value = "7", value_parser = count(1, 99))]
    rounds: usize,
    /// The size of the crowd. The targets are set for the default
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count(10, 1_000_000))]
    watchers: usize,
    /// The folder of the Bun and Socket.IO servers
    #[arg(long, value_name = "DIR", default_value = "loadtest/peers")]
    peers: PathBuf,
    #[command(flatten)]
    json: JsonOption,
    /// Draw the servers' staleness as an SVG chart
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    chart: Option<PathBuf>,
    #[command(
        flatten,
        next_help_heading = "Servers (on the first core and the tester on the second, by default)"
    )]
    server: ServerOptions,
}

impl Bench {
    /// Whether Encan met every required target and passed every check.
    pub fn execute(mut self, config: Option<&Path>) -> Result<bool> {
        let mut targets = targets::all();
        targets.retain(|target| self.rows.is_empty() || self.rows.contains(&target.row));
        let trials: BTreeSet<_> = targets.iter().flat_map(targets::Target::trials).collect();
        self.json.file().into_iter().chain(self.chart.as_deref()).try_for_each(output::ensure_writable)?;
        for trial in &trials {
            files::make_room_for(trial.plan(self.watchers).sockets())?;
            if let Contender::Peer(peer) = trial.contender() {
                peer.ensure_installed(&self.peers)?;
            }
        }
        self.share_out_cores();
        let recipe = self.server.prepare(config)?;

        let results = Results::new(
            self.watchers,
            self.rounds,
            recipe.is_secure,
            &targets,
            self.run_rounds(trials, &recipe)?,
        );
        self.json.publish(&results, &results.to_string())?;
        if let Some(path) = &self.chart {
            output::write(path, &chart::staleness(&results))?;
        }
        Ok(results.passed)
    }

    fn share_out_cores(&mut self) {
        let ServerOptions { server_cores, tester_cores, .. } = &mut self.server;
        if let (None, None) = (&server_cores, &tester_cores) {
            match Cores::current().and_then(|cores| cores.first_two()) {
                Some([first, second]) => (*server_cores, *tester_cores) = (Some(first), Some(second)),
                None => {
                    eprintln!("note: servers and tester cannot have a core each, so the ratios mean little")
                }
            }
        }
    }

    fn run_rounds(&self, trials: BTreeSet<Trial>, recipe: &Recipe) -> Result<BTreeMap<Trial, Vec<Summary>>> {
        let progress = Progress::new();
        let mut order = Vec::from_iter(trials);
        let mut summaries = BTreeMap::<_, Vec<_>>::new();
        for round in 1..=self.rounds {
            for &trial in &order {
                let title = format!("Round {round} of {}, {}", self.rounds, trial.label());
                progress.title(format!("{title}: "));
                let summary = self.run(trial, recipe, &progress).context(title.clone())?;
                progress.note(&format!("{title}: {}", results::headline(&summary)));
                summaries.entry(trial).or_default().push(summary);
            }
            // So that no trial always follows the same one, while those that are compared stay close in time.
            order.reverse();
        }
        Ok(summaries)
    }

    fn run(&self, trial: Trial, recipe: &Recipe, progress: &Progress) -> Result<Summary> {
        let plan = trial.plan(self.watchers);
        progress.begin("Starting", 1);
        match trial.contender() {
            Contender::Encan { settings } => {
                let target = Target::throwaway(&recipe.with_settings(settings), plan.bidders)?;
                target.with(|target| load::against_encan(&plan, target, progress))
            }
            Contender::Peer(peer) => peer.run(&self.peers, recipe, &plan, progress),
        }
    }
}
