//! A server that the test starts itself, for the tester to reach by `--url`.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use tempfile::TempDir;

use crate::tester::{self, Outcome};

pub struct Server {
    child: Child,
    /// Kept open, or the server's next line would hit a broken pipe.
    _output: BufReader<ChildStdout>,
    pub port: u16,
    pub folder: TempDir,
}

impl Server {
    /// With a fixture of four bidders.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let made = encan(&folder).args(["fixture", "--bidders=4", "--out=fixture.json"]).output();
        let made = made.expect("the server is built, or named by ENCAN_BIN");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let mut child =
            encan(&folder).arg("serve").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let port = (&mut output).lines().find_map(|line| port_in(&line.unwrap()));
        Self { child, _output: output, port: port.expect("the server prints its address"), folder }
    }

    /// Runs the tester with this server's fixture.
    pub fn test(&self, line: &str) -> Outcome {
        tester::run_in(&self.folder, &format!("{line} --fixture fixture.json"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn encan(folder: &TempDir) -> Command {
    let beside = || Path::new(tester::PROGRAM).with_file_name("encan").into();
    let mut command = Command::new(env::var_os("ENCAN_BIN").unwrap_or_else(beside));
    // No setting of the developer's may lead it to a store that matters.
    command.env_clear().current_dir(folder);
    command.envs([("ENCAN_SERVER__LISTEN", "127.0.0.1:0"), ("ENCAN_LIMITS__RATE_LIMITS", "false")]);
    command
}

fn port_in(line: &str) -> Option<u16> {
    let (_, rest) = line.split_once("http://127.0.0.1:")?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
