//! `encan-chaos`

mod check;
mod clients;
mod cluster;
mod faults;
mod history;
mod ledger;
mod options;
mod report;
mod run;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::bail;
use clap::Parser;
use tokio::signal::unix::{SignalKind, signal};

use crate::cluster::Postgres;
use crate::options::Options;
use crate::report::Report;

#[tokio::main]
async fn main() -> ExitCode {
    match until_interrupted(&Options::parse()).await {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Every child belongs to the future that is dropped here, and stops with it.
async fn until_interrupted(options: &Options) -> anyhow::Result<bool> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = signal(SignalKind::hangup())?;
    tokio::select! {
        passed = run_seeds(options) => return passed,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hang_up.recv() => {}
    }
    bail!("interrupted")
}

async fn run_seeds(options: &Options) -> anyhow::Result<bool> {
    let server = options.server()?;
    let postgres = RefCell::new(Rc::new(Postgres::create().await?));
    let mut report = Report::default();
    for seed in options.seeds.clone() {
        let result = run::seed(seed, options, &server, &postgres).await?;
        if options.json {
            eprintln!("{result}");
        } else {
            println!("{result}");
        }
        report.add(result);
    }
    report.conclude(options);
    if options.json {
        println!("{}", serde_json::to_string_pretty(&report)?);
    } else {
        println!("\n{report}");
    }
    Ok(report.passed())
}
