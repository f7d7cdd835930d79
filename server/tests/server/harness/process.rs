//! The real binary, for what only a process can do: log, be signalled, and die.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitStatus;

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

use super::{PATIENCE, Store, User};

pub struct Process {
    pub address: SocketAddr,
    pub visitor: User,
    /// What follows the line with the address.
    pub output: Lines<BufReader<ChildStdout>>,
    child: Child,
    log: PathBuf,
}

impl Process {
    pub async fn start(store: &Store, arguments: &str) -> Self {
        Self::run(store, &mut store.command(arguments)).await
    }

    pub async fn run(store: &Store, command: &mut Command) -> Self {
        let log = store.dir().join(format!("{}.log", rand::random::<u32>()));
        let mut child = command.stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let greeting = timeout(PATIENCE, output.next_line()).await.unwrap().unwrap();
        let greeting = greeting.unwrap_or_else(|| panic!("{}", fs::read_to_string(&log).unwrap()));
        let address = greeting.split_once("://").unwrap().1.parse().unwrap();
        Self { address, visitor: User::visitor(address), output, child, log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits for it to end by itself, and gives its log too.
    pub async fn exit(mut self) -> (ExitStatus, String) {
        let status = timeout(PATIENCE, self.child.wait()).await.expect("the server did not exit").unwrap();
        (status, self.log())
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    pub async fn stop_with(mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        timeout(PATIENCE, self.child.wait()).await.expect("the server did not stop").unwrap()
    }
}
