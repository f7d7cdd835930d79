//! The Encan server under test: one that is already running, or a throw-away one.

mod throwaway;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use chrono::{DateTime, TimeDelta, Utc};
pub use throwaway::{Recipe, ServerOptions, Settings};

use crate::{
    contract::{Api, Fixture},
    net::{Address, Endpoint},
    system::interrupt,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Target")]
pub struct TargetOptions {
    /// A running server (http, https, ws or wss) [default: start a throw-away server]
    #[arg(long, requires = "fixture")]
    url: Option<Address>,
    /// That server's test accounts, from `encan fixture`
    #[arg(long, value_name = "FILE", requires = "url")]
    fixture: Option<PathBuf>,
    /// Allow a --url outside this machine. Load only servers that are yours
    #[arg(long)]
    allow_remote: bool,
    /// Trust the certificate authorities in this PEM file instead of the system's
    #[arg(long, value_name = "FILE", requires = "url")]
    ca: Option<PathBuf>,
    #[command(flatten)]
    server: ServerOptions,
}

pub struct Target {
    pub endpoint: Endpoint,
    pub fixture: Fixture,
    clock_offset: TimeDelta,
    throwaway: Option<throwaway::Throwaway>,
}

impl TargetOptions {
    /// Reaches or starts the server, with accounts for at least `bidders`.
    pub fn open(&self, config: Option<&Path>, bidders: usize) -> Result<Target> {
        let (Some(address), Some(fixture_path)) = (&self.url, &self.fixture) else {
            return Target::throwaway(&self.server.prepare(config)?, bidders);
        };
        ensure!(
            address.is_loopback() || self.allow_remote,
            "{address} is outside this machine: if the server is yours to load, add --allow-remote"
        );
        let fixture = Fixture::read(fixture_path)?;
        ensure!(
            fixture.bidders.len() >= bidders,
            "{} has {} bidders and {bidders} are needed: write another with `encan fixture --bidders {bidders}`",
            fixture_path.display(),
            fixture.bidders.len(),
        );
        self.server.pin_tester()?;
        Target::new(Endpoint::resolve(address.clone(), self.ca.as_deref())?, fixture, None)
    }
}

impl Target {
    pub fn throwaway(recipe: &Recipe, bidders: usize) -> Result<Self> {
        let (server, endpoint, fixture) = recipe.start(bidders)?;
        Self::new(endpoint, fixture, Some(server))
    }

    fn new(endpoint: Endpoint, fixture: Fixture, throwaway: Option<throwaway::Throwaway>) -> Result<Self> {
        let clock_offset = Api::new(&endpoint)?.clock_offset()?;
        Ok(Self { endpoint, fixture, clock_offset, throwaway })
    }

    /// The time on the server's clock.
    pub fn now(&self) -> DateTime<Utc> {
        Utc::now() + self.clock_offset
    }

    /// The server's process, when the tester started it.
    pub fn pid(&self) -> Option<u32> {
        self.throwaway.as_ref().map(|throwaway| throwaway.server.pid())
    }

    /// Does `work`, then stops a throw-away server. If that died meanwhile, its death is the error.
    pub fn with<T>(mut self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let result = work(&self);
        interrupt::check()?;
        if let Some(throwaway) = &mut self.throwaway {
            throwaway.server.ensure_running()?;
        }
        result
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.throwaway {
            Some(_) if self.endpoint.is_secure() => f.write_str("a throw-away server, over TLS"),
            Some(_) => f.write_str("a throw-away server, in the clear"),
            None => self.endpoint.address.fmt(f),
        }
    }
}
