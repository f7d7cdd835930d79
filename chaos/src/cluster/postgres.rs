//! A throw-away PostgreSQL, whose files serve every seed.

use std::net::SocketAddr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail};
use rustix::process::{Signal, geteuid};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use super::process::{POLL, Process, find_program, free_addresses};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;
const DATABASE: &str = "chaos";

pub struct Postgres {
    pub address: SocketAddr,
    programs: PathBuf,
    folder: TempDir,
}

pub fn url(address: SocketAddr) -> String {
    url_of(address, DATABASE)
}

fn url_of(address: SocketAddr, database: &str) -> String {
    format!("postgres://encan@{address}/{database}?sslmode=disable")
}

impl Postgres {
    pub async fn create() -> anyhow::Result<Self> {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let initdb = find_program("initdb", versions.map(|version| version.path().join("bin")))?;
        let folder = TempDir::with_prefix("encan-chaos-postgres-")?;
        if geteuid().is_root() {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        let [address] = free_addresses()?;
        let postgres =
            Self { address, programs: initdb.parent().context("initdb has no folder")?.into(), folder };

        let mut initdb = postgres.command("initdb");
        initdb.args(["-U", "encan", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]);
        Process::run_to_end(initdb, &postgres.folder.path().join("initdb.log")).await?;
        Ok(postgres)
    }

    /// Returns once it takes connections. SIGQUIT is its immediate stop: no checkpoint, so the next start
    /// recovers from the log.
    pub async fn start(&self, log: &Path) -> anyhow::Result<Process> {
        let mut command = self.command("postgres");
        command.args(["-h", "127.0.0.1", "-p", &self.address.port().to_string(), "-k", ""]);
        command.args(["-c", "fsync=on", "-c", "synchronous_commit=on", "-c", "max_connections=200"]);
        let mut process = Process::start(command, log, Signal::QUIT)?;
        loop {
            if let Ok(connection) = PgConnection::connect(&url_of(self.address, "postgres")).await {
                connection.close().await?;
                return Ok(process);
            }
            if let Some(status) = process.exit_status() {
                bail!("PostgreSQL stopped as it started, with {status}");
            }
            tokio::time::sleep(POLL * 2).await;
        }
    }

    pub async fn empty(&self) -> anyhow::Result<()> {
        let mut connection = PgConnection::connect(&url_of(self.address, "postgres")).await?;
        sqlx::raw_sql("DROP DATABASE IF EXISTS chaos").execute(&mut connection).await?;
        sqlx::raw_sql("CREATE DATABASE chaos").execute(&mut connection).await?;
        // So that a restart replays this seed's writes, and not the making of its database.
        sqlx::raw_sql("CHECKPOINT").execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    pub async fn connect(&self) -> sqlx::Result<PgConnection> {
        PgConnection::connect(&url(self.address)).await
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.env_clear().current_dir(self.folder.path()).args(["-D", "data"]);
        if geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}
