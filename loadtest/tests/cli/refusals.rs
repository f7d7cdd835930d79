//! Runs that cannot start exit 2 and say why.

use std::process::Command;

use crate::tester::{self, SMALL};

#[test]
fn a_run_must_be_bounded() {
    tester::run("run storm --duration 86400").exits(2).says("from 0.1 to 600");
    tester::run("run storm --rate 1000000 --duration 600").exits(2).says("2000000 bids at most");
}

#[test]
fn a_bad_path_is_found_before_the_run() {
    tester::run(&format!("run steady {SMALL} --html missing/run.html")).exits(2).says("cannot write missing");
    tester::run(&format!("run steady {SMALL} --server missing")).exits(2).says("there is no server at");
}

#[test]
fn a_server_that_refuses_its_settings_is_quoted() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("encan.toml"), "[engine]\nmax_gruop = 1\n").unwrap();
    tester::run_in(&folder, &format!("run steady {SMALL} --config encan.toml")).exits(2).says("max_gruop");
}

#[test]
fn the_soft_file_limit_is_raised_and_the_hard_one_explained() {
    let under = |limit: &str| {
        let script = format!(r#"ulimit {limit} && exec "$0" run steady {SMALL}"#);
        Command::new("sh").args(["-c", &script, tester::PROGRAM]).output().unwrap()
    };
    assert!(under("-Sn 16").status.success());
    assert!(String::from_utf8_lossy(&under("-n 64").stderr).contains("the system allows 64"));
}
