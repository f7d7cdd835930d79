//! `--url` and `--fixture`.

use crate::{proxy, server::Server, tester::SMALL};

#[test]
fn a_server_can_be_tested_again_and_its_cost_stays_unknown() {
    let server = Server::start();
    for scheme in ["http", "ws"] {
        let line = format!("run storm {SMALL} --rate 20 --json --url {scheme}://127.0.0.1:{}", server.port);
        assert!(server.test(&line).exits(0).json()["server"].is_null());
    }
}

#[test]
fn tls_works_once_the_certificate_is_trusted() {
    let server = Server::start();
    let (port, certificate) = proxy::with_tls(server.port);
    std::fs::write(server.folder.path().join("ca.pem"), certificate).unwrap();
    let line = format!("run steady {SMALL} --url wss://localhost:{port}");

    server.test(&line).exits(2).says("certificate");
    server.test(&format!("{line} --ca ca.pem")).exits(0);
}

/// The tester does not count 0.0.0.0 as loopback, yet it can lead only to this test's own server.
#[test]
fn an_address_outside_loopback_needs_a_flag() {
    let server = Server::start();
    let line = format!("run steady {SMALL} --url http://0.0.0.0:{}", server.port);

    server.test(&line).exits(2).says("--allow-remote");
    server.test(&format!("{line} --allow-remote")).exits(0);
}

#[test]
fn a_fixture_that_does_not_fit_is_explained() {
    let (server, other) = (Server::start(), Server::start());
    let url = format!("--url http://127.0.0.1:{}", server.port);

    server.test(&format!("run steady --watchers 1 {url}")).exits(2).says("has 4 bidders and 64 are needed");
    other.test(&format!("run steady {SMALL} {url}")).exits(2).says("made for another store");
}
