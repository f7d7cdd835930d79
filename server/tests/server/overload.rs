//! When something is full, the server refuses clearly and acknowledges nothing that it has not stored.

use std::net::SocketAddr;
use std::process::Stdio;

use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::harness::*;

/// Opens a WebSocket as a proxy would for this client. Gives the connection and the answer's status.
async fn upgrade(server: SocketAddr, client: &str) -> (TcpStream, String) {
    let mut stream = TcpStream::connect(server).await.unwrap();
    let request = format!(
        "GET /ws HTTP/1.1\r\nhost: test\r\nconnection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n\
         sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\nx-forwarded-for: {client}\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut line = [0; 12];
    stream.read_exact(&mut line).await.unwrap();
    (stream, String::from_utf8_lossy(&line[9..]).into_owned())
}

#[tokio::test]
async fn connections_are_capped_for_each_address_and_in_all() {
    let capped = || {
        Store::sqlite()
            .with("limits.rate_limits", "true")
            .with("limits.connections", "5")
            .with("limits.connections_per_address", "2")
    };
    let (direct, proxied) = (capped(), capped().with("server.trusted_proxies", r#"["127.0.0.1/32"]"#));
    let clients = ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"];
    for (store, expected) in [
        (direct, ["101", "101", "429", "429", "429", "429"]),
        (proxied, ["101", "101", "429", "101", "101", "503"]),
    ] {
        let server = Process::start(&store, "serve").await;
        let mut open = Vec::new();
        for client in clients {
            open.push(upgrade(server.address, client).await);
        }
        assert_eq!(open.iter().map(|(_, status)| status).collect::<Vec<_>>(), expected);
        open.remove(0);
        eventually("a free seat", async || upgrade(server.address, clients[0]).await.1 == "101").await;
    }
}

#[tokio::test]
async fn a_full_queue_refuses_bids_and_loses_none_that_it_took() {
    let market =
        Market::open_on(Store::sqlite().with("engine.queue", "2").with("engine.max_group", "1")).await;
    let sale = market.seller.sell().await;
    market.alice.bid(sale, auto(1_000_000)).await;
    let database = market.store.database().await;
    let holding_the_writer = database.begin().await.unwrap();

    let bids: Vec<_> = (1..=12).map(|rank| fixed(2000 * rank)).collect();
    let crowd = join_all(bids.iter().map(|bid| market.bob.try_bid(sale, bid)));
    let release = async {
        eventually("refusals", async || market.metric(r#"bids_total{outcome="unavailable"}"#).await >= 9.0)
            .await;
        drop(holding_the_writer);
    };
    for (bid, answer) in bids.iter().zip(tokio::join!(crowd, release).0) {
        assert!(matches!(answer.status, 200 | 409) || answer.refusal() == "503 unavailable");
        eventually("room", async || {
            market.bob.look_up(sale, bid).await.status == if answer.status == 200 { 200 } else { 404 }
        })
        .await;
    }
}

#[tokio::test]
async fn when_files_can_grow_no_more_nothing_unstored_is_acknowledged() {
    let store = Store::sqlite();
    let Cast { seller, bidders, .. } = store.fixture(2, &User::visitor(([127, 0, 0, 1], 1).into())).await;
    let serve = store.command("serve");
    let serve = serve.as_std();
    let mut limited = tokio::process::Command::new("/bin/sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 4000; exec "$0" serve"#]).arg(serve.get_program());
    limited.envs(serve.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut server = limited.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next_line().await.unwrap().unwrap();
    let address = greeting.split_once("http://").unwrap().1.parse().unwrap();

    let sale = seller.at(address).sell().await;
    let mut accepted = 0;
    let refusal = loop {
        match bidders[accepted % 2].at(address).try_bid(sale, fixed(1000 + 100 * accepted)).await {
            answer if answer.status == 200 => accepted += 1,
            answer => break answer.refusal(),
        }
        assert!(accepted < 2000, "the limit was never met");
    };
    assert!(accepted > 0 && refusal.starts_with("503"), "{refusal}");
    assert_eq!(seller.at(address).state(sale).await["bidsCount"], accepted, "reads go on");
    server.kill().await.unwrap();

    let healed = Process::start(&store, "serve").await;
    assert!(healed.visitor.state(sale).await["bidsCount"].as_u64().unwrap() >= accepted as u64);
    store.run("audit").await.unwrap();
}
