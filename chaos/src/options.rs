//! The command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};

/// Breaks a cluster of three Encan servers on loopback while people bid, and checks that nothing was lost.
///
/// It starts its own PostgreSQL and NATS. It exits with 1 if a seed fails, and with 2 if it cannot run.
#[derive(clap::Parser)]
#[command(version)]
pub struct Options {
    /// One seed, or a range such as 1..=20. A seed fixes the faults, not how the machine interleaves them
    #[arg(long, default_value = "1", value_parser = parse_seeds)]
    pub seeds: RangeInclusive<u64>,
    /// The server to run [default: `encan` beside this program]
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
    /// For a slow machine: fewer bidders, briefer faults, and speed reported but not judged
    #[arg(long)]
    pub short: bool,
    /// Bidding goes on after the faults until a seed has this many [default: 5000, or 100 with --short]
    #[arg(long, value_name = "BIDS")]
    min_accepted: Option<usize>,
    /// Leave NATS out, so that the nodes hear of each other through the database alone
    #[arg(long)]
    pub no_nats: bool,
    /// Keep the logs and history of the seeds that pass too
    #[arg(long)]
    pub keep: bool,
    /// Print the summary as JSON, and each seed's line on standard error
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub fn server(&self) -> anyhow::Result<PathBuf> {
        let path = match &self.server {
            Some(path) => std::path::absolute(path)?,
            None => std::env::current_exe().context("cannot find this program")?.with_file_name("encan"),
        };
        ensure!(path.is_file(), "there is no server at {}; build it, or give --server", path.display());
        Ok(path)
    }

    pub fn min_accepted(&self) -> usize {
        self.min_accepted.unwrap_or(if self.short { 100 } else { 5000 })
    }

    pub fn bidders(&self) -> usize {
        if self.short { 14 } else { 72 }
    }

    /// How many lots end together.
    pub fn mass_close(&self) -> usize {
        if self.short { 50 } else { 500 }
    }

    /// How long watchers and nodes may take to agree once all is quiet.
    pub fn settling_limit(&self) -> Duration {
        Duration::from_secs(if self.short { 30 } else { 5 })
    }
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..=").unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a number, or a range such as 1..=20".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_seeds;

    #[test]
    fn seeds_are_one_number_or_a_range_that_is_not_empty() {
        assert_eq!(parse_seeds("7"), Ok(7..=7));
        assert_eq!(parse_seeds("1..=20"), Ok(1..=20));
        assert!(["", "3..=2", "1..20", "x"].iter().all(|text| parse_seeds(text).is_err()));
    }
}
