//! A server run as a child process, which never outlives the tester.

use std::{
    ffi::OsString,
    fs::File,
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};

use super::{certificate, cores::Cores, interrupt};
use crate::net::Endpoint;

const START_TIMEOUT: Duration = Duration::from_secs(60);
const STOP_TIMEOUT: Duration = Duration::from_secs(3);
const GLANCE: Duration = Duration::from_millis(10);

/// The hidden `launch` command, through which children start.
///
/// A child has to ask for its cores, and to die with its parent, between `fork` and `exec`. Doing so from
/// a process of its own needs no `unsafe`.
#[derive(clap::Args)]
pub struct Launch {
    #[arg(long)]
    cores: Option<Cores>,
    program: PathBuf,
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Launch {
    /// A command that runs `program` this way.
    pub fn command(program: &Path, cores: Option<&Cores>) -> Result<Command> {
        let mut command = Command::new(this_program()?);
        command.arg("launch").args(cores.map(|cores| format!("--cores={cores}"))).arg("--").arg(program);
        Ok(command)
    }

    /// Returns only if the program could not be started.
    pub fn exec(self) -> Result<bool> {
        if let Some(cores) = &self.cores {
            cores.pin()?;
        }
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        let error = Command::new(&self.program).args(&self.arguments).exec();
        Err(error).with_context(|| format!("cannot run {}", self.program.display()))
    }
}

pub fn this_program() -> Result<PathBuf> {
    // Unlike its path, this link survives a rebuild of the tester in the middle of a benchmark.
    Ok(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? })
}

pub struct ChildServer {
    child: Child,
    log: PathBuf,
}

impl ChildServer {
    /// Starts a server, with its output in `folder`, and waits for it to print its address.
    pub fn start(mut command: Command, folder: &Path, is_secure: bool) -> Result<(Self, Endpoint)> {
        certificate::withhold_from(&mut command);
        let trusted = is_secure.then(|| certificate::give_to(&mut command, folder)).transpose()?;
        let (output, log) = (folder.join("stdout.log"), folder.join("stderr.log"));
        command.stdin(Stdio::null()).stdout(File::create(&output)?).stderr(File::create(&log)?);
        let mut server = Self { child: command.spawn().context("cannot start the server")?, log };
        let started = Instant::now();
        loop {
            if let Some(port) = announced_port(&String::from_utf8_lossy(&std::fs::read(&output)?)) {
                let address = format!("{}://127.0.0.1:{port}", if is_secure { "https" } else { "http" });
                return Ok((server, Endpoint::resolve(address.parse()?, trusted.as_deref())?));
            }
            server.ensure_running()?;
            ensure!(
                started.elapsed() < START_TIMEOUT,
                "the server printed no address: {}",
                server.last_words()
            );
            interrupt::sleep(GLANCE)?;
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn ensure_running(&mut self) -> Result<()> {
        match self.child.try_wait()? {
            Some(status) => bail!("the server stopped ({status}): {}", self.last_words()),
            None => Ok(()),
        }
    }

    fn last_words(&self) -> String {
        let log = std::fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<_> = log.trim().lines().collect();
        lines[lines.len().saturating_sub(5)..].join("\n")
    }
}

impl Drop for ChildServer {
    fn drop(&mut self) {
        let asked = Instant::now();
        // Once a child has been waited for, its id may be another process's.
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
        }
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < STOP_TIMEOUT {
            std::thread::sleep(GLANCE);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn announced_port(output: &str) -> Option<u16> {
    let (_, rest) = output.split_once("127.0.0.1:")?;
    rest.split_once(|c: char| !c.is_ascii_digit())?.0.parse().ok()
}
