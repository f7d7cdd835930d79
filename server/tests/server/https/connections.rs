use std::net::{SocketAddr, TcpListener};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use reqwest::{Method, Version};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConnection, HandshakeKind};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{secure_market, status_over};
use crate::harness::*;

#[tokio::test]
async fn bids_and_sockets_work_in_each_version_of_tls_and_http() {
    let Market { seller, alice, bob, .. } = &secure_market().await;
    for tls in [&TLS13, &TLS12] {
        for (protocol, version) in [("h2", Version::HTTP_2), ("http/1.1", Version::HTTP_11)] {
            let alice = alice.through(TlsClient::speaking(&[tls]).offering(protocol));
            let reply = alice.request(Method::GET, "/api/nothing").send().await.unwrap();
            assert_eq!(reply.version(), version);
            assert_eq!(reply.headers()["strict-transport-security"], "max-age=31536000");

            let sale = seller.sell().await;
            alice.bid(sale, fixed(1000)).await;
            let mut socket = alice.watch(sale).await;
            bob.bid(sale, fixed(1100)).await;
            assert_eq!(socket.next().await["newPrice"], 1100);
            assert_eq!(socket.next().await["state"]["currentPrice"], 1100);
            socket.send("x".repeat(17_000)).await;
            assert_eq!(socket.close_code().await, Some(1009));
        }
    }
}

#[tokio::test]
async fn large_files_pass_whole_in_both_directions_beside_each_other() {
    let market = secure_market().await;
    let mut file = vec![0; 3 << 20];
    StdRng::seed_from_u64(1).fill(&mut file[..]);
    file[..9].copy_from_slice(b"%PDF-1.4\n");
    file.extend(b"\n%%EOF");
    for protocol in ["h2", "http/1.1"] {
        let seller = market.seller.through(TlsClient::default().offering(protocol));
        let sale = seller.sell().await;
        seller.attach(sale, "attachments?fileName=Plan.pdf", file.clone()).await.value();
        let url = seller.get(&format!("/api/v2/product/{sale}")).await.value()["sections"][0]["attachments"]
            [0]["url"]
            .take();
        let download =
            async || seller.request(Method::GET, url.as_str().unwrap()).send().await?.bytes().await;
        assert!(
            join_all([download(), download(), download()]).await.into_iter().all(|got| got.unwrap() == file)
        );
    }
}

#[tokio::test]
async fn an_upload_that_is_refused_at_once_is_still_read_to_its_end() {
    let Market { visitor, .. } = &secure_market().await;
    let (path, file) = ("/api/seller/products/1/attachments?fileName=Plan.pdf", vec![b'x'; 8 << 20]);

    // As a proxy does, this client sends it all before it reads, and then uses the connection again.
    let mut stream =
        TlsClient::default().over(TcpStream::connect(visitor.address).await.unwrap()).await.unwrap();
    let head = format!("POST {path} HTTP/1.1\r\nhost: test\r\ncontent-length: {}\r\n\r\n", file.len());
    let next = b"GET /healthz HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n";
    stream.write_all(&[head.as_bytes(), &file, next].concat()).await.unwrap();
    stream.flush().await.unwrap();
    let mut replies = String::new();
    stream.read_to_string(&mut replies).await.unwrap();
    assert_eq!(Vec::from_iter(replies.split("HTTP/1.1 ").skip(1).map(|reply| &reply[..3])), ["401", "200"]);

    // Over HTTP/2, a reset of the request would stop its body.
    let (sent, mut pieces) = tokio::sync::mpsc::channel(1);
    let frames = futures_util::stream::poll_fn(move |context| pieces.poll_recv(context));
    let request = visitor
        .request(Method::POST, path)
        .body(reqwest::Body::wrap(http_body_util::StreamBody::new(frames)));
    assert_eq!(Answer::to(request).await.unwrap().status, 401);
    for piece in file.chunks(64 << 10) {
        sent.send(std::io::Result::Ok(hyper::body::Frame::data(bytes::Bytes::copy_from_slice(piece))))
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn a_write_that_is_repeated_by_the_other_version_of_http_is_done_once() {
    let market @ Market { seller, .. } = &secure_market().await;
    let lot = json!({ "name": "Benne fictive", "categoryId": 101, "startPrice": 10, "endDate": date(market.now() + 60_000) });
    let create = async |protocol| {
        let request = seller
            .through(TlsClient::default().offering(protocol))
            .request(Method::POST, "/api/seller/products");
        Answer::to(request.header("idempotency-key", "once").body(lot.to_string())).await.unwrap().value()
    };
    assert_eq!(create("h2").await, create("http/1.1").await);
}

#[tokio::test]
async fn the_requests_of_one_connection_count_against_their_address() {
    let store = Store::sqlite()
        .with_tls()
        .with("limits.rate_limits", "true")
        .with("limits.connections_per_address", "3");
    let server = Process::start(&store, "serve").await;
    let visitor = server.visitor.through(TlsClient::default().offering("h2"));
    visitor.get("/healthz").await.value();
    // Each waits for a body that never comes, until the one beyond the cap is refused.
    let nothing = futures_util::stream::pending::<std::io::Result<hyper::body::Frame<bytes::Bytes>>>;
    let endless = || reqwest::Body::wrap(http_body_util::StreamBody::new(nothing()));
    let requests =
        (0..4).map(|_| Box::pin(Answer::to(visitor.request(Method::POST, "/api/logs").body(endless()))));
    let (first, _, others) = futures_util::future::select_all(requests).await;
    assert_eq!(first.unwrap().refusal(), "429 rate_limited");
    drop(others);
    eventually("room again", async || visitor.get("/healthz").await.status == 200).await;
}

#[tokio::test]
async fn plain_http_is_sent_to_the_public_address_and_serves_only_the_health_checks() {
    let redirect = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let store = Store::sqlite().with_tls().with("tls.redirect_listen", &redirect.to_string());
    let server = Process::start(&store.with("server.public_url", "https://encheres.example/"), "serve").await;
    for address in [redirect, server.address] {
        let visitor = User::visitor(address);
        for path in ["/", "/api/time?culture=de-DE", "//elsewhere.example/x", "/ws"] {
            let answer = Answer::to(visitor.request(Method::GET, path).header("host", "elsewhere.example"))
                .await
                .unwrap();
            assert_eq!(answer.status, 308);
            assert_eq!(answer.headers["location"], format!("https://encheres.example{path}"));
            assert_eq!(answer.headers.get("strict-transport-security"), None);
        }
        assert_eq!(visitor.get("/readyz").await.status, 200);
    }
}

async fn handshake_kind(client: &TlsClient, address: SocketAddr) -> HandshakeKind {
    let mut stream = client.over(TcpStream::connect(address).await.unwrap()).await.unwrap();
    // The tickets come with the first reply.
    assert_eq!(status_over(&mut stream, "").await.unwrap(), "200");
    stream.get_ref().1.handshake_kind().unwrap()
}

#[tokio::test]
async fn a_session_resumes_on_another_node_and_after_a_restart_until_its_key_is_gone() {
    let (mut market, elsewhere) = (secure_market().await, secure_market().await);
    let twin = market.twin().await;
    let clients = [&TLS13, &TLS12].map(|version| TlsClient::speaking(&[version]));
    for client in &clients {
        assert_eq!(handshake_kind(client, elsewhere.visitor.address).await, HandshakeKind::Full);
        assert_eq!(handshake_kind(client, market.visitor.address).await, HandshakeKind::Full);
        assert_eq!(handshake_kind(client, twin.visitor.address).await, HandshakeKind::Resumed);
    }
    assert_eq!(twin.metric(r#"tls_handshakes_total{outcome="resumed"}"#).await.min(2.0), 2.0);
    twin.stop().await;
    for (hours, kind) in [(0, HandshakeKind::Resumed), (12, HandshakeKind::Full)] {
        market = market.restart_after(hours * 3600).await;
        for client in &clients {
            assert_eq!(handshake_kind(client, market.visitor.address).await, kind);
        }
    }
}

#[tokio::test]
async fn a_client_that_starts_with_the_slow_curve_is_asked_for_another() {
    let market = secure_market().await;
    let client = TlsClient(encan_tls::client_config(vec![TlsClient::authority()]).unwrap());
    assert_eq!(
        handshake_kind(&client, market.visitor.address).await,
        HandshakeKind::FullWithHelloRetryRequest
    );
}

#[tokio::test]
async fn a_socket_goes_on_after_its_client_has_updated_the_keys() {
    let Market { seller, alice, visitor, .. } = &secure_market().await;
    let sale = seller.sell().await;
    let (address, config) = (visitor.address, TlsClient::default().0);
    let watch = tokio::task::spawn_blocking(move || {
        let tls = ClientConnection::new(config.into(), DOMAIN.try_into().unwrap()).unwrap();
        let stream = rustls::StreamOwned::new(tls, std::net::TcpStream::connect(address).unwrap());
        stream.sock.set_read_timeout(Some(PATIENCE)).unwrap();
        let (mut socket, _) = tungstenite::client("ws://test/ws", stream).ok().unwrap();
        for message in [json!({ "type": "ping" }), json!({ "type": "subscribe", "productIds": [sale] })] {
            socket.get_mut().conn.refresh_traffic_keys().unwrap();
            socket.send(message.to_string().into()).unwrap();
        }
        while !socket.read().unwrap().to_string().contains(r#""currentPrice":1200"#) {}
    });
    alice.bid(sale, fixed(1200)).await;
    watch.await.unwrap();
}

#[tokio::test]
async fn a_hello_may_come_in_pieces_and_a_damaged_one_harms_nobody() {
    let Market { seller, alice, visitor, .. } = &secure_market().await;
    let sale = seller.sell().await;
    let mut watcher = visitor.watch(sale).await;
    let mut hello = Vec::new();
    let client = ClientConnection::new(TlsClient::default().0.into(), DOMAIN.try_into().unwrap());
    client.unwrap().write_tls(&mut hello).unwrap();
    let answer_to = async |bytes: &[u8], piece: usize| {
        let (mut stream, mut answer) = (TcpStream::connect(visitor.address).await.unwrap(), Vec::new());
        stream.set_nodelay(true).unwrap();
        for piece in bytes.chunks(piece) {
            let _ = stream.write_all(piece).await;
            tokio::task::yield_now().await;
        }
        let _ = stream.shutdown().await;
        let _ = tokio::time::timeout(PATIENCE, stream.read_to_end(&mut answer)).await.expect("it was kept");
        answer
    };

    // Each byte in a record of its own, and each record in two packets.
    let shredded: Vec<_> = hello[5..].iter().flat_map(|byte| [22, 3, 1, 0, 1, *byte]).collect();
    assert_eq!(answer_to(&shredded, 3).await[0], 22, "a handshake");
    assert_eq!(answer_to(&[22, 3, 1, 0, 4, 1, 0, 0, 0], 9).await[0], 21, "an alert");
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..200 {
        let mut damaged = hello.repeat(2);
        (0..3).for_each(|_| damaged[random.random_range(0..hello.len() + 9)] = random.random());
        answer_to(&damaged, 200).await;
    }
    alice.through(TlsClient::default()).bid(sale, fixed(1000)).await;
    assert_eq!(watcher.next().await["state"]["bidsCount"], 1);
}
