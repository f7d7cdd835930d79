//! What a run prints and writes.

use std::fs;

use crate::tester::{self, SMALL};

#[test]
fn one_run_gives_a_table_a_json_file_and_a_page_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("run steady {SMALL} --max-p99 600000 --json run.json --html run.html --scratch .");

    tester::run_in(&folder, &line).exits(0).says("Watchers' staleness").says("Passed");

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&read("run.json")).unwrap()["passed"], true);
    let page = read("run.html");
    assert!(page.contains("<svg") && !page.contains("NaN"));
    assert!(!page.contains("src=") && !page.contains("href="), "the page must load nothing");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_threshold_that_no_server_can_meet_fails_the_run() {
    let outcome = tester::run(&format!("run steady {SMALL} --max-p99 0.001 --min-bid-rate 6 --json"));
    assert_eq!(
        outcome.exits(1).failed_checks(),
        ["Watchers' staleness: p99 at most 0.001 ms", "At least 6 bids a second"]
    );
}
