//! An Encan server on an empty store that is deleted afterwards.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::{
    contract::Fixture,
    net::Endpoint,
    system::{
        child::{ChildServer, Launch},
        cores::Cores,
    },
};

const SERVER_VARIABLE: &str = "ENCAN_BIN";

#[derive(clap::Args)]
pub struct ServerOptions {
    /// The `encan` program for the throw-away server [default: the one beside this program]
    #[arg(long, value_name = "PATH", env = SERVER_VARIABLE)]
    server: Option<PathBuf>,
    /// Have it speak plain HTTP, as behind a proxy, and not TLS
    #[arg(long)]
    plain: bool,
    /// Where its store goes. Not /tmp by default, which is often in memory, where commits cost nothing
    #[arg(long, value_name = "DIR", default_value = "/var/tmp")]
    scratch: PathBuf,
    /// Pin the throw-away server to these cores, such as 0 or 0-3 [default: the first half]
    #[arg(long, value_name = "CORES")]
    pub server_cores: Option<Cores>,
    /// Pin the tester to these cores [default: with neither option, the second half]
    #[arg(long, value_name = "CORES")]
    pub tester_cores: Option<Cores>,
}

impl ServerOptions {
    /// Pins the tester, and settles how servers are started.
    pub fn prepare(&self, config: Option<&Path>) -> Result<Recipe> {
        let program = match &self.server {
            Some(path) => std::path::absolute(path)?,
            None => std::env::current_exe()?.with_file_name("encan"),
        };
        ensure!(
            program.is_file(),
            "there is no server at {}: build it with `cargo build --release`, name it with --server, or \
             test a running one with --url and --fixture",
            program.display()
        );
        // Asked before pinning the tester, whose cores the server would otherwise inherit.
        let mut cores = self.server_cores.clone().or_else(Cores::current);
        // On shared cores a busy server starves the tester's watchers, which then report their own delay.
        if let (None, None) = (&self.server_cores, &self.tester_cores)
            && let Some([server, tester]) = cores.as_ref().and_then(Cores::halves)
        {
            tester.pin()?;
            cores = Some(server);
        }
        self.pin_tester()?;
        let config = config.map(Path::to_owned);
        Ok(Recipe {
            program,
            config,
            cores,
            scratch: self.scratch.clone(),
            settings: &[],
            is_secure: !self.plain,
        })
    }

    pub fn pin_tester(&self) -> Result<()> {
        self.tester_cores.as_ref().map_or(Ok(()), Cores::pin)
    }
}

/// Environment variables on top of the inherited ones.
pub type Settings = &'static [(&'static str, &'static str)];

/// How to start a throw-away server.
#[derive(Clone)]
pub struct Recipe {
    program: PathBuf,
    config: Option<PathBuf>,
    scratch: PathBuf,
    pub cores: Option<Cores>,
    pub is_secure: bool,
    settings: Settings,
}

/// Fields drop in order: the server stops before its store goes.
pub struct Throwaway {
    pub server: ChildServer,
    _folder: TempDir,
}

impl Recipe {
    pub fn with_settings(&self, settings: Settings) -> Self {
        Self { settings, ..self.clone() }
    }

    pub(super) fn start(&self, bidders: usize) -> Result<(Throwaway, Endpoint, Fixture)> {
        let folder = self.new_folder()?;
        let fixture_path = folder.path().join("fixture.json");
        let mut make_fixture = self.command("fixture", folder.path())?;
        let made =
            make_fixture.arg(format!("--bidders={bidders}")).arg("--out").arg(&fixture_path).output()?;
        let complaint = String::from_utf8_lossy(&made.stderr);
        ensure!(made.status.success(), "`encan fixture` failed: {}", complaint.trim());
        let fixture = Fixture::read(&fixture_path)?;
        let (server, endpoint) =
            ChildServer::start(self.command("serve", folder.path())?, folder.path(), self.is_secure)?;
        Ok((Throwaway { server, _folder: folder }, endpoint, fixture))
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        TempDir::with_prefix_in("encan-loadtest-", &self.scratch)
            .with_context(|| format!("cannot write in {}: name another --scratch", self.scratch.display()))
    }

    fn command(&self, subcommand: &str, folder: &Path) -> Result<Command> {
        let mut command = Launch::command(&self.program, self.cores.as_ref())?;
        command.arg(subcommand);
        if let Some(config) = &self.config {
            command.arg("--config").arg(config);
        }
        command
            // The server would take it for a misspelt setting.
            .env_remove(SERVER_VARIABLE)
            .env("ENCAN_STORAGE__DIR", folder.join("store"))
            // A database or a cluster named in the settings would not be thrown away.
            .env("ENCAN_STORAGE__DATABASE_URL", "")
            .env("ENCAN_CLUSTER__NATS_URL", "")
            .env("ENCAN_SERVER__LISTEN", "127.0.0.1:0")
            // Nor must it call a certificate authority or the real marketplace, or expect their ports and proxies.
            .env("ENCAN_TLS__DOMAINS", "[]")
            .env("ENCAN_TLS__REDIRECT_LISTEN", "")
            .env("ENCAN_SERVER__PUBLIC_URL", "")
            .env("ENCAN_SERVER__PROXY_PROTOCOL", "false")
            .env("ENCAN_LIMITS__RATE_LIMITS", "false")
            .envs(self.settings.iter().copied());
        Ok(command)
    }
}
