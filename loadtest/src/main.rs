//! Load tester for an Encan server. It knows the server only through its public protocol.

mod bench;
mod contract;
mod load;
mod net;
mod output;
mod plans;
mod progress;
mod replay;
mod run;
mod system;
mod target;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::system::{child::Launch, interrupt};

/// Finds out whether an Encan server stays fast and correct under load
#[derive(Parser)]
#[command(
    version,
    after_help = "Exits 0 if all went well, 1 if the server fell short, 2 if the test could not run."
)]
struct Cli {
    /// Settings for the throw-away server
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Put a server under a scenario's load, measure it, and check that it stays correct
    Run(Box<run::Run>),
    /// Play recorded auctions through a server, and compare closing prices and winners
    Replay(replay::Replay),
    /// Time buying plans on lots that close one after the other, and check their limits
    Plans(plans::Plans),
    /// Compare Encan with other push servers and with its own targets
    Bench(bench::Bench),
    #[command(hide = true)]
    Floor,
    #[command(hide = true)]
    AxumPeer,
    #[command(hide = true)]
    Launch(Launch),
}

impl Cli {
    /// Whether the server did all that was asked of it.
    fn execute(self) -> Result<bool> {
        let config = self.config.as_deref();
        match self.command {
            Command::Replay(replay) => interrupt::listen().and_then(|()| replay.execute(config)),
            Command::Run(run) => interrupt::listen().and_then(|()| run.execute(config)),
            Command::Bench(bench) => interrupt::listen().and_then(|()| bench.execute(config)),
            Command::Plans(plans) => interrupt::listen().and_then(|()| plans.execute(config)),
            Command::Floor => bench::floor::serve().map(|never| match never {}),
            Command::AxumPeer => bench::axum_peer::serve().map(|never| match never {}),
            Command::Launch(launch) => launch.exec(),
        }
    }
}

fn main() -> ExitCode {
    match Cli::parse().execute() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
