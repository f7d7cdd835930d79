//! Children that cannot outlive their handle, and the ports that they listen on.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use rustix::process::{Pid, Signal, kill_process};

pub const POLL: Duration = Duration::from_millis(25);

pub struct Process {
    child: Child,
    stop_with: Signal,
}

impl Process {
    pub fn start(mut command: Command, log: &Path, stop_with: Signal) -> anyhow::Result<Self> {
        let log = File::options().create(true).append(true).open(log)?;
        // In a group of its own, so that Ctrl-C reaches this program alone and does not look like a crash.
        command.process_group(0).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let child =
            command.spawn().with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Self { child, stop_with })
    }

    pub async fn run_to_end(command: Command, log: &Path) -> anyhow::Result<()> {
        let program = command.get_program().to_owned();
        let mut process = Self::start(command, log, Signal::KILL)?;
        let status = tokio::time::timeout(Duration::from_secs(60), process.wait()).await;
        let output = std::fs::read_to_string(log)?;
        ensure!(
            status.is_ok_and(|status| status.success()),
            "{} failed: {}",
            program.display(),
            output.trim()
        );
        Ok(())
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn signal(&mut self, signal: Signal) {
        // Once it is reaped, its id may be somebody else's.
        if self.exit_status().is_none() {
            let _ = kill_process(Pid::from_child(&self.child), signal);
        }
    }

    pub async fn stop(mut self) {
        self.signal(self.stop_with);
        self.wait().await;
    }

    async fn wait(&mut self) -> ExitStatus {
        loop {
            if let Some(status) = self.exit_status() {
                return status;
            }
            tokio::time::sleep(POLL).await;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // SIGKILL, which the nodes get, also ends a paused process.
        self.signal(self.stop_with);
        let _ = self.child.wait();
    }
}

/// Looks on the PATH, then where Debian keeps the program off it.
pub fn find_program(name: &str, elsewhere: impl IntoIterator<Item = PathBuf>) -> anyhow::Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path)
        .chain(elsewhere)
        .map(|folder| folder.join(name))
        .find(|file| file.is_file());
    Ok(found.with_context(|| format!("{name} is not installed"))?.canonicalize()?)
}

/// Under the system's ephemeral range, so that no connection takes the port while its owner is down.
pub fn free_addresses<const N: usize>() -> anyhow::Result<[SocketAddr; N]> {
    let held: Vec<_> = (0..1000)
        .filter_map(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, rand::random_range(20_000..32_000))).ok())
        .take(N)
        .collect();
    let addresses = held.iter().map(TcpListener::local_addr).collect::<Result<Vec<_>, _>>()?;
    addresses.try_into().ok().context("no port is free on loopback")
}
