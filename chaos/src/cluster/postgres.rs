//! A throw-away PostgreSQL, whose files serve every seed until a standby takes its place.

use std::net::SocketAddr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail};
use rustix::process::{Signal, geteuid};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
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
        let postgres = Self::without_data(initdb.parent().context("initdb has no folder")?)?;
        let mut initdb = postgres.command("initdb");
        initdb.args(["-U", "encan", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]);
        Process::run_to_end(initdb, &postgres.folder.path().join("initdb.log")).await?;
        Ok(postgres)
    }

    fn without_data(programs: &Path) -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix("encan-chaos-postgres-")?;
        if geteuid().is_root() {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        let [address] = free_addresses()?;
        Ok(Self { address, programs: programs.into(), folder })
    }

    /// Starts a standby, and returns once no commit is confirmed without it.
    pub async fn start_standby(&self, log: &Path) -> anyhow::Result<(Self, Process)> {
        let standby = Self::without_data(&self.programs)?;
        let mut copy = standby.command("pg_basebackup");
        copy.args([
            "--dbname",
            &url(self.address),
            "--write-recovery-conf",
            "--checkpoint=fast",
            "--no-sync",
        ]);
        copy.arg("--no-manifest");
        Process::run_to_end(copy, &standby.folder.path().join("copy.log")).await?;
        let process = standby.start(log).await?;

        let mut primary = self.connect().await?;
        await_true(&mut primary, "SELECT EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')")
            .await?;
        self.set("synchronous_standby_names", "*").await?;
        await_true(&mut primary, "SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")
            .await?;
        // Other sessions may have confirmed a commit before they read the setting.
        tokio::time::sleep(POLL * 8).await;
        let written: String =
            sqlx::query_scalar("SELECT pg_current_wal_lsn()::text").fetch_one(&mut primary).await?;
        await_true(&mut primary, &format!("SELECT flush_lsn >= '{written}' FROM pg_stat_replication"))
            .await?;
        Ok((standby, process))
    }

    pub async fn promote(&self) -> anyhow::Result<()> {
        let mut standby = self.connect().await?;
        sqlx::raw_sql("SELECT pg_promote(wait => false)").execute(&mut standby).await?;
        await_true(&mut standby, "SELECT NOT pg_is_in_recovery()").await
    }

    /// For every session, open or to come.
    pub async fn set(&self, setting: &'static str, value: &'static str) -> anyhow::Result<()> {
        let mut connection = self.connect().await?;
        sqlx::raw_sql(AssertSqlSafe(format!("ALTER SYSTEM SET {setting} = '{value}'")))
            .execute(&mut connection)
            .await?;
        sqlx::raw_sql("SELECT pg_reload_conf()").execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    /// Returns once it takes connections. SIGQUIT is its immediate stop: no checkpoint, so the next start
    /// recovers from the log.
    pub async fn start(&self, log: &Path) -> anyhow::Result<Process> {
        let mut command = self.command("postgres");
        command.args(["-h", "127.0.0.1", "-p", &self.address.port().to_string(), "-k", ""]);
        command.args(["-c", "fsync=on", "-c", "synchronous_commit=on", "-c", "max_connections=200"]);
        command.args(["-c", "track_commit_timestamp=on"]);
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

async fn await_true(connection: &mut PgConnection, question: &str) -> anyhow::Result<()> {
    while !sqlx::query_scalar(AssertSqlSafe(question)).fetch_one(&mut *connection).await? {
        tokio::time::sleep(POLL).await;
    }
    Ok(())
}
