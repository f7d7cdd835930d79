//! `bench`, on a row that needs no peer from npm and whose verdict does not depend on speed.

use crate::tester;

#[test]
fn a_row_is_measured_in_every_round() {
    let outcome = tester::run("bench --rows reconnect --rounds 2 --watchers 20 --json");
    let results = outcome.exits(0).json();
    assert_eq!(results["targets"][0]["met"], true);
    assert_eq!(results["targets"][1]["encan"]["rounds"].as_array().unwrap().len(), 2);
}

#[test]
fn missing_peers_are_found_before_the_first_round() {
    tester::run("bench --rows storm --watchers 20 --peers .").exits(2).says("run `npm ci`");
}

#[test]
fn the_axum_peer_takes_bids_and_pushes_over_tls() {
    let results = tester::run("bench --rows axum --rounds 1 --watchers 20 --json").exits(0).json();
    let staleness = &results["targets"][0]["baseline"];
    assert_eq!((&results["tls"], &staleness["cutShort"]), (&true.into(), &false.into()));
    assert!(staleness["median"].is_number());
}
