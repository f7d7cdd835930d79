//! A certificate in the operator's files, and what administrators hear of any certificate.

use encan_rules::Millis;
use encan_store::Clock;

use crate::harness::*;

const DAY: u32 = 86_400;

async fn state(market: &Market) -> Value {
    market.admin.get("/api/admin/overview").await.value()["certificate"].take()
}

#[tokio::test]
async fn new_files_are_served_without_dropping_a_socket_and_bad_ones_are_not() {
    let [first, second] = [30, 90].map(Certificate::lasting);
    let market = &Market::open_on(Store::new().await.with_certificate(&first)).await;
    let shown = async || TlsClient::default().certificate_at(market.visitor.address).await.unwrap();
    let sale = market.seller.sell().await;
    let mut socket = market.visitor.watch(sale).await;

    std::fs::write(market.store.dir().join("chain.pem"), &second.chain).unwrap();
    let is_told = async || state(market).await["problem"].to_string().contains("the key is not that of");
    eventually("the problem", is_told).await;
    assert_eq!(shown().await, first.der);

    Certificate::lasting(0).write_to(&market.store);
    eventually("the next", async || state(market).await["problem"].to_string().contains("has expired")).await;
    assert_eq!(shown().await, first.der);

    second.write_to(&market.store);
    eventually("the new certificate", async || shown().await == second.der).await;
    market.alice.bid(sale, fixed(1000)).await;
    assert_eq!(socket.next().await["state"]["bidsCount"], 1);
    let state = state(market).await;
    assert_has(&state, json!({ "problem": null, "isRunningOut": false }));
    let expiry = market.metric(r#"tls_certificate_expiry_seconds{source="files"}"#).await as i64;
    assert_eq!(expiry * 1000, epoch_ms(&state["expiryDate"]));
    assert_eq!((expiry - market.now() / 1000 + 3600) / i64::from(DAY), 90);
}

#[tokio::test]
async fn a_file_as_an_editor_saves_it_is_served_and_a_wrong_one_stops_the_start_with_its_cause() {
    let (good, other) = (Certificate::lasting(90), Certificate::lasting(90));
    let store = |chain: String, key: String| {
        Store::sqlite().with_certificate(&Certificate { der: good.der.clone(), chain, key })
    };
    let from_notepad = |pem: &str| format!("\u{feff}{}", pem.trim().replace('\n', "\r\n"));
    let together = format!("Bag Attributes\n{}{}", good.key, good.chain);
    for store in
        [store(from_notepad(&good.chain), from_notepad(&good.key)), store(together.clone(), together)]
    {
        let server = Process::start(&store, "serve").await;
        assert_eq!(TlsClient::default().certificate_at(server.address).await.as_ref(), Some(&good.der));
    }

    let locked = good.key.replace("PRIVATE", "ENCRYPTED PRIVATE");
    let acme = || {
        Store::sqlite()
            .with("tls.domains", r#"["encheres.example"]"#)
            .with("tls.acme_directory_url", "https://127.0.0.1:1")
    };
    for (store, cause) in [
        (store(good.key.clone(), good.chain.clone()), "found no certificate in PEM form"),
        (store(good.chain.clone(), other.key), "the key is not that of the first certificate"),
        (store(good.chain.clone(), locked), "without a passphrase"),
        (Store::sqlite().with_tls().with("tls.key_file", "missing.pem"), "cannot read missing.pem"),
        (Store::sqlite().with("tls.key_file", "key.pem"), "go together"),
        (
            Store::sqlite().with_tls().with("server.public_url", "http://encheres.example"),
            "must start with https://",
        ),
        (Store::sqlite().with("tls.redirect_listen", "127.0.0.1:0"), "needs tls.domains"),
        (acme(), "needs your consent"),
        (acme().with("tls.domains", r#"["https://encheres.example"]"#), "is not one domain name"),
        (acme().with_tls(), "not both"),
    ] {
        let complaint = store.run("serve").await.unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[tokio::test]
async fn administrators_are_mailed_once_a_day_while_the_certificate_runs_out() {
    let market = Market::open_on(Store::new().await.with_certificate(&Certificate::lasting(3))).await;
    market.administrator("admin@test.example").await;
    let twin = market.twin().await;
    assert_eq!(state(&market).await["isRunningOut"], false);

    market.skip(2 * DAY + 60);
    let mail = market.smtp.next("admin@test.example").await;
    assert!(mail.subject.contains("certificat HTTPS") && !mail.text.contains("{date}"), "{}", mail.text);
    let admin = market.session("admin@test.example", PASSWORD).await;
    assert_eq!(admin.get("/api/admin/overview").await.value()["certificate"]["isRunningOut"], true);

    twin.stop().await;
    let market = market.restart_after(3600).await;
    market.jobs_done().await;
    assert_eq!(market.smtp.count("admin@test.example", "HTTPS"), 0);
    market.skip(DAY);
    market.smtp.next_about("admin@test.example", "HTTPS").await;
}

#[tokio::test]
async fn an_expired_certificate_is_an_outage() {
    // It has expired by the server's clock alone, so that the test can still call.
    let (clock, certificate) = (Clock::default(), Certificate::lasting_hours(1));
    clock.shift(Millis::seconds(7200));
    let store = Store::new().await.with_certificate(&certificate).with("outage.enabled", "true");
    let market = &Market::open_at(store, clock).await;
    let sale = market.seller.sell_with(json!({ "endDate": date(market.now() + 8000) })).await;
    let is_extended = async || epoch_ms(&market.seller.state(sale).await["endDate"]) > market.now() + 200_000;
    eventually("the extension", is_extended).await;
}

#[tokio::test]
async fn a_start_that_fails_on_the_certificate_serves_no_moment() {
    let store = Store::sqlite().with_tls().with("tls.key_file", "missing.pem").with("outage.enabled", "true");
    store.run("serve").await.unwrap_err();
    assert_eq!(store.tables().await.rows().await["nodes"].len(), 0);
}
