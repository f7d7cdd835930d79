//! Runs the tester's binary.

use std::process::Command;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_encan-loadtest");
/// Makes any scenario small.
pub const SMALL: &str = "--watchers 20 --bidders 4 --connections 4 --duration 1";

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command line in `folder`, so that files need no path that could hold a space.
pub fn run_in(folder: &tempfile::TempDir, line: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    // A slow machine would count as an outage, and extend the sales that a test waits for.
    command.env("ENCAN_OUTAGE__ENABLED", "false");
    let output = command.args(line.split_whitespace()).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(line: &str) -> Outcome {
    run_in(&tempfile::tempdir().unwrap(), line)
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(said.contains(words), "no {words:?} in: {said}");
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn failed_checks(&self) -> Vec<String> {
        let report = self.json();
        let failed = report["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false);
        failed.map(|check| check["name"].as_str().unwrap().to_owned()).collect()
    }
}
