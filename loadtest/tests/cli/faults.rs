//! Each check catches its fault in a whole run. A proxy gives the real server the fault.

use memchr::memmem;

use crate::{
    proxy::{self, Tamper},
    server::Server,
    tester::SMALL,
};

const HISTORY: &str = "Each acknowledged bid is in the history once";
const VERSIONS: &str = "No version went back";
const FINAL_STATE: &str = "Every watcher ends on the final state";
const NOTICES: &str = "Every lost lead got its notice";

/// Versions have one digit when the watchers come in, and two by the end.
fn failed_checks(tamper: Tamper) -> Vec<String> {
    let server = Server::start();
    let port = proxy::tampering(server.port, tamper);
    let load = "--watchers 3 --bidders 4 --connections 1 --history 4 --rate 20 --duration 0.5 --patience 5";
    server.test(&format!("run steady {load} --json --url ws://127.0.0.1:{port}")).exits(1).failed_checks()
}

fn replace(bytes: &mut [u8], old: &str, new: &str) {
    while let Some(at) = memmem::find(bytes, old.as_bytes()) {
        bytes[at..at + old.len()].copy_from_slice(new.as_bytes());
    }
}

fn push_later_versions_as(bytes: &mut [u8], version: &str) {
    if memmem::find(bytes, br#""type":"diff""#).is_some() {
        for later in 10..20 {
            replace(bytes, &format!(r#""v":{later}"#), &format!(r#""v":{version}"#));
        }
    }
}

#[test]
fn a_bid_missing_from_the_history() {
    assert_eq!(failed_checks(|bytes| replace(bytes, r#""amount":105"#, r#""amount":999"#)), [HISTORY]);
}

#[test]
fn a_version_that_goes_back() {
    assert_eq!(failed_checks(|bytes| push_later_versions_as(bytes, "01")), [VERSIONS, FINAL_STATE]);
}

#[test]
fn watchers_left_on_an_old_state() {
    assert_eq!(failed_checks(|bytes| push_later_versions_as(bytes, "09")), [FINAL_STATE]);
}

#[test]
fn outbid_notices_that_never_come() {
    assert_eq!(failed_checks(|bytes| replace(bytes, r#""type":"outbid""#, r#""type":"notice""#)), [NOTICES]);
}

#[test]
fn the_proxy_alone_fails_no_check() {
    let server = Server::start();
    let port = proxy::tampering(server.port, |_| {});
    server.test(&format!("run steady {SMALL} --url ws://127.0.0.1:{port}")).exits(0);
}
