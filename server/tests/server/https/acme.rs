//! A certificate that the server gets by itself.

use rustix::process::Signal;

use super::pebble::{LIFE_SECONDS, Pebble};
use crate::harness::*;

async fn open_market(pebble: &Pebble) -> Market {
    let store = pebble.as_authority_of(Store::new().await);
    let store = store.with("tls.domains", &json!([DOMAIN]).to_string()).with("tls.accept_terms", "true");
    let mut market = Market::open_on(store).await;
    for user in [&mut market.visitor, &mut market.admin, &mut market.seller, &mut market.alice] {
        *user = user.through(pebble.client.clone());
    }
    market
}

async fn await_certificate(pebble: &Pebble, user: &User) {
    eventually("a certificate", async || pebble.client.certificate_at(user.address).await.is_some()).await;
}

/// The last step of an order is to give up its lock.
async fn await_stored_certificate(store: &Store) {
    let database = store.database().await;
    let query =
        || sqlx::query("SELECT id FROM tls_secrets WHERE expires_at = 0").fetch_optional(database.reader());
    eventually("the end of the order", async || query().await.unwrap().is_some()).await;
}

#[tokio::test]
async fn two_nodes_share_one_certificate_and_renew_it_with_sockets_open() {
    let pebble = &Pebble::start().await;
    let market = open_market(pebble).await;
    let twin = market.twin().await;
    // The first node has ordered, and the authority reaches the other.
    pebble.lead_domain_to(twin.visitor.address);
    let shown = async |node: &Market| pebble.client.certificate_at(node.visitor.address).await;
    await_certificate(pebble, &market.visitor).await;
    await_certificate(pebble, &twin.visitor).await;
    let first = shown(&market).await;
    assert_eq!((shown(&twin).await, pebble.certificates_issued()), (first.clone(), 1));

    let sale = market.seller.sell().await;
    let mut sockets = [market.visitor.watch(sale).await, twin.visitor.watch(sale).await];
    market.skip(LIFE_SECONDS * 2 / 3 - 3);
    for node in [&market, &twin] {
        eventually("the renewal", async || shown(node).await.is_some_and(|shown| Some(shown) != first)).await;
    }
    market.alice.bid(sale, fixed(1000)).await;
    for socket in &mut sockets {
        assert_eq!(socket.next().await["state"]["bidsCount"], 1);
    }
}

#[tokio::test]
async fn two_flags_are_enough_and_a_restart_asks_the_authority_for_nothing() {
    let pebble = &Pebble::start().await;
    let store = pebble.as_authority_of(Store::new().await);
    let command = "serve --domain LocalHost. --accept-terms";
    let server = Process::start(&store, command).await;
    pebble.lead_domain_to(server.address);
    await_certificate(pebble, &server.visitor).await;
    let first = pebble.client.certificate_at(server.address).await;
    let (_, parsed) = x509_parser::parse_x509_certificate(first.as_ref().unwrap()).unwrap();
    assert_eq!(parsed.public_key().parsed().unwrap().key_size(), 256, "a longer key is far slower");
    assert_eq!(server.visitor.get("/x").await.headers["location"], "https://localhost/x");
    await_stored_certificate(&store).await;
    assert!(!format!("{:?}", store.tables().await.rows().await).contains("PRIVATE KEY"));
    assert!(server.stop_with(Signal::TERM).await.success());

    let server = Process::start(&store, command).await;
    assert_eq!(
        (pebble.client.certificate_at(server.address).await, pebble.certificates_issued()),
        (first, 1)
    );
}

#[tokio::test]
async fn a_failed_renewal_is_explained_keeps_the_certificate_and_is_tried_again() {
    let mut pebble = Pebble::start().await;
    let (market, client) = (&open_market(&pebble).await, pebble.client.clone());
    pebble.lead_domain_to(market.visitor.address);
    await_certificate(&pebble, &market.visitor).await;
    let shown = async || client.certificate_at(market.visitor.address).await.unwrap();
    let first = shown().await;

    // Otherwise Pebble skips the challenge one time in a hundred, even when it is told to reuse no proof.
    pebble.restart().await;
    pebble.lead_domain_to(market.smtp.address);
    market.skip(LIFE_SECONDS * 4 / 5);
    let state = async || market.admin.get("/api/admin/overview").await.value()["certificate"].take();
    let is_told =
        async || state().await["problem"].to_string().contains("could not reach this server at localhost");
    eventually("the problem", is_told).await;
    assert_eq!((shown().await, state().await["isRunningOut"].take()), (first, json!(true)));

    pebble.lead_domain_to(market.visitor.address);
    market.skip(20);
    await_certificate(&pebble, &market.visitor).await;
}

#[tokio::test]
async fn a_change_of_domains_keeps_the_certificate_until_it_has_a_better_one() {
    let pebble = &Pebble::start().await;
    let store = pebble.as_authority_of(Store::new().await);
    let server = Process::start(&store, "serve --domain localhost --accept-terms").await;
    pebble.lead_domain_to(server.address);
    await_certificate(pebble, &server.visitor).await;
    let first = pebble.client.certificate_at(server.address).await;
    await_stored_certificate(&store).await;
    assert!(server.stop_with(Signal::TERM).await.success());

    // The authority refuses this name without looking it up.
    let server =
        Process::start(&store, "serve --domain localhost --domain no_such.localhost --accept-terms").await;
    eventually("the failure", async || server.log().contains("cannot get a certificate")).await;
    assert_eq!(pebble.client.certificate_at(server.address).await, first);
}

#[tokio::test]
async fn an_authority_that_has_forgotten_the_account_is_given_a_new_one() {
    let mut pebble = Pebble::start().await;
    let market = &open_market(&pebble).await;
    pebble.lead_domain_to(market.visitor.address);
    await_certificate(&pebble, &market.visitor).await;
    pebble.restart().await;
    assert_eq!(pebble.client.certificate_at(market.visitor.address).await, None, "it has a new root");
    market.skip(LIFE_SECONDS * 2 / 3 + 1);
    await_certificate(&pebble, &market.visitor).await;
}
