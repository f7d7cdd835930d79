//! Several nodes on PostgreSQL and NATS.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::process::Stdio;

use encan::app::{App, Mode};
use encan_store::Clock;
use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::process::{Child, Command};

use crate::harness::*;

/// A real server, which wants a password.
async fn start_nats() -> (Child, SocketAddr) {
    // Debian puts it where an ordinary user's PATH does not look.
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
    let mut command = Command::new("nats-server");
    command.env("PATH", path).args("-a 127.0.0.1 -p -1 --user encan --pass p@ss".split(' '));
    let mut child =
        command.stderr(Stdio::piped()).kill_on_drop(true).spawn().expect("nats-server: run make tools");
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
    loop {
        if let Some((_, address)) =
            log.next_line().await.unwrap().unwrap().split_once("client connections on ")
        {
            tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
            return (child, address.parse().unwrap());
        }
    }
}

async fn first_node(nats: SocketAddr) -> Market {
    let store = Store::new().await.with("cluster.nats_url", &format!("nats://encan:p%40ss@{nats}"));
    Market::open_on(store.with("auth.secret", &"s".repeat(32))).await
}

async fn until_listening(node: &Market, subjects: f64) {
    eventually("the subscriptions", async || {
        node.metric("nats_connected").await == 1.0 && node.metric("nats_subjects").await == subjects
    })
    .await;
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_node_hears_of_the_sales_and_clients_that_it_serves_and_of_no_other() {
    let (_nats, address) = start_nats().await;
    let taker = first_node(address).await;
    let (watching, connected, idle) = (taker.twin().await, taker.twin().await, taker.twin().await);
    let sale = taker.seller.sell().await;
    let (mut watcher, mut alice) = (watching.visitor.watch(sale).await, connected.alice.connect().await);
    for (node, subjects) in [(&taker, 0.0), (&watching, 1.0), (&connected, 1.0), (&idle, 0.0)] {
        until_listening(node, subjects).await;
    }

    taker.alice.bid(sale, fixed(1000)).await;
    taker.bob.bid(sale, fixed(1100)).await;
    watcher.until(|message| message["state"]["currentPrice"] == 1100).await;
    assert_has(&alice.next().await, json!({ "type": "outbid", "productId": sale, "newPrice": 1100 }));
    taker.alice.get("/api/oauth/logout").await.value();
    assert_eq!(alice.next().await, json!({ "type": "error", "code": "invalid_token" }));

    for node in [&watching, &connected] {
        eventually("a hint", async || node.metric("hints_received_total").await > 0.0).await;
    }
    assert_eq!(idle.metric("hints_received_total").await, 0.0);
    until_listening(&connected, 0.0).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn without_nats_bids_go_on_and_everyone_still_hears_of_them() {
    let (_nats, address) = start_nats().await;
    let link = Relay::to(address).await;
    link.cut();
    let taker = first_node(link.address).await;
    let other = taker.twin().await;
    let mut alice = other.alice.connect().await;
    // A sale that the other node first meets with the lead already lost.
    let sale = taker.seller.sell().await;
    taker.alice.bid(sale, fixed(1000)).await;
    taker.bob.bid(sale, fixed(1100)).await;
    let mut watcher = other.visitor.watch(sale).await;
    assert_has(&alice.next().await, json!({ "type": "outbid", "newPrice": 1100 }));
    taker.carol.bid(sale, fixed(1200)).await;
    watcher.until(|message| message["state"]["currentPrice"] == 1200).await;
    assert_eq!(
        (other.metric("nats_connected").await, other.metric("hints_received_total").await),
        (0.0, 0.0)
    );

    link.mend();
    let mut price = 1200;
    eventually("hints again", async || {
        price += 100;
        taker.alice.bid(sale, auto(price)).await;
        other.metric("hints_received_total").await > 0.0
    })
    .await;
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn without_the_database_bids_are_refused_sockets_stay_and_all_recovers_unaided() {
    let store = Store::new().await;
    let mut url: url::Url = store.settings().storage.database_url.parse().unwrap();
    let link = Relay::to(url.socket_addrs(|| None).unwrap()[0]).await;
    url.set_port(Some(link.address.port())).unwrap();
    let Market { seller, alice, visitor, .. } =
        &Market::open_on(store.with("storage.database_url", url.as_str())).await;
    let sale = seller.sell().await;
    let mut watcher = visitor.watch(sale).await;

    for (price, fail) in [(1000, Relay::cut as fn(&Relay)), (2000, Relay::silence)] {
        fail(&link);
        eventually("/readyz failing", async || visitor.get("/readyz").await.status == 503).await;
        let bid = auto(price);
        assert_eq!(alice.try_bid(sale, &bid).await.refusal(), "503 unavailable");
        assert_eq!(
            (visitor.get("/healthz").await.status, &visitor.state(sale).await["status"]),
            (200, &json!("InProgress"))
        );
        watcher.drain().await;

        link.mend();
        eventually("a bid", async || alice.try_bid(sale, &bid).await.status == 200).await;
        assert_eq!(visitor.get("/readyz").await.status, 200);
    }
    eventually("every read", async || {
        join_all((0..20).map(|_| visitor.get("/api/config"))).await.iter().all(|answer| answer.status == 200)
    })
    .await;
    assert_eq!(visitor.history(sale).await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn nodes_that_start_together_on_a_new_store_migrate_it_once() {
    let store = Store::new().await;
    for node in join_all((0..4).map(|_| Process::start(&store, "serve"))).await {
        assert_eq!(node.visitor.get("/api/config").await.value()["storeKind"], "real");
    }
}

#[tokio::test]
async fn a_node_that_is_starting_leaves_no_request_waiting() {
    // Bound but not listening, it keeps the port from other tests and lets the node have it.
    let reserved = TcpSocket::new_v4().unwrap();
    reserved.set_reuseaddr(true).unwrap();
    reserved.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = reserved.local_addr().unwrap();
    let store = Store::new().await.with("server.listen", &address.to_string());

    let mut starting = pin!(App::start(store.settings(), Clock::default(), Mode::Normal));
    assert!(starting.as_mut().now_or_never().is_none());
    assert_eq!(TcpStream::connect(address).await.unwrap_err().kind(), ErrorKind::ConnectionRefused);
    let node = starting.await.unwrap();
    TcpStream::connect(address).await.unwrap();
    node.stop().await;
}

#[tokio::test]
async fn nats_is_refused_without_what_a_cluster_must_share() {
    let alone = Store::sqlite().with("cluster.nats_url", "nats://127.0.0.1:1");
    assert!(alone.run("serve").await.unwrap_err().contains("needs PostgreSQL"));
    let unsigned = alone.with("storage.database_url", "postgres://127.0.0.1:1/none");
    assert!(unsigned.run("serve").await.unwrap_err().contains("needs auth.secret"));
}
