//! The `encan` command.

mod admin;
mod audit;
mod backup;
mod fixture;
mod import;
mod maintenance;
mod restore;
mod serve;
mod transfer;
mod verify;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use self::maintenance::in_one_line;
use crate::platform::logging;
use crate::platform::settings::{Settings, Sources};

/// An open auction marketplace.
#[derive(Parser)]
#[command(name = "encan", version)]
pub struct Cli {
    /// A TOML file of settings. The environment overrides it, as ENCAN_SECTION__KEY
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the store, then serve the API, the sockets and the site
    Serve(serve::Serve),
    /// Manage administrators
    #[command(subcommand)]
    Admin(admin::Admin),
    /// Make accounts for load tests, and write their tokens to a file
    Fixture(fixture::Fixture),
    /// Import a seller's lots from a CSV or XLSX file
    Import(import::Import),
    /// Replay every ledger and compare it with the stored state
    Audit,
    /// Check a sale's signed record, with receipts if you have some. It needs no store and no network
    Verify(verify::Verify),
    /// Copy a SQLite store, with its uploads and its secret, even while it is served
    Backup(backup::Backup),
    /// Put a backup in the store's place
    Restore(restore::Restore),
    /// Move a SQLite store to PostgreSQL, or its uploads to S3
    Transfer(transfer::Transfer),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        // A bidder runs it, who has no settings.
        if let Command::Verify(verify) = &self.command {
            return verify.run();
        }
        // Whatever a command creates, from the database to a backup, is for its owner alone.
        rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
        let text = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            name.into_string().ok().zip(value.into_string().ok())
        };
        let mut environment: Vec<_> = std::env::vars_os().filter_map(text).collect();
        let serve = if let Command::Serve(serve) = &self.command { Some(serve) } else { None };
        environment.extend(serve.into_iter().flat_map(serve::Serve::overrides));
        let demo = serve.is_some_and(|serve| serve.demo);
        let settings = Settings::load(Sources { file: self.config.as_deref(), environment, demo })?;
        logging::start(&settings.log)?;

        let runtime =
            tokio::runtime::Builder::new_multi_thread().thread_name("encan-async").enable_all().build()?;
        let result = runtime.block_on(async {
            match self.command {
                Command::Serve(serve) => serve.run(settings).await,
                Command::Admin(admin) => admin.run(&settings).await,
                Command::Fixture(fixture) => fixture.run(&settings).await,
                Command::Import(import) => import.run(&settings).await,
                Command::Audit => audit::run(&settings).await,
                Command::Verify(verify) => verify.run(),
                Command::Backup(backup) => backup.run(&settings).await.map_err(in_one_line),
                Command::Restore(restore) => restore.run(&settings).await.map_err(in_one_line),
                Command::Transfer(transfer) => transfer.run(&settings).await.map_err(in_one_line),
            }
        });
        runtime.shutdown_background();
        result
    }
}
