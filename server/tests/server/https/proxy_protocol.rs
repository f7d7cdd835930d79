use std::net::SocketAddr;

use proxy_header::{ProxiedAddress, ProxyHeader};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};

use super::status_over;
use crate::harness::*;

const PROXY: &str = "127.0.0.2:0";

fn behind_a_proxy() -> Store {
    Store::sqlite()
        .with("server.proxy_protocol", "true")
        .with("server.trusted_proxies", r#"["127.0.0.2/32"]"#)
        .with("limits.rate_limits", "true")
        .with("limits.connections_per_address", "1")
}

async fn connect(from: &str, to: SocketAddr, header: &[u8]) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(from.parse().unwrap()).unwrap();
    let mut stream = socket.connect(to).await.unwrap();
    stream.write_all(header).await.unwrap();
    stream
}

fn version_1(visitor: &str) -> Vec<u8> {
    format!("PROXY TCP4 {visitor} 192.0.2.99 50000 443\r\n").into_bytes()
}

fn version_2(visitor: &str) -> Vec<u8> {
    let ends = ProxiedAddress::stream(
        format!("{visitor}:50000").parse().unwrap(),
        "192.0.2.99:443".parse().unwrap(),
    );
    let mut header = Vec::new();
    ProxyHeader::with_address(ends).encode_v2(&mut header).unwrap();
    header
}

#[tokio::test]
async fn each_visitor_that_the_proxy_names_has_limits_of_his_own() {
    for (store, is_secure) in [(behind_a_proxy(), false), (behind_a_proxy().with_tls(), true)] {
        let server = Process::start(&store, "serve").await;
        let (mut open, mut served) = (Vec::<Box<dyn Send>>::new(), Vec::new());
        for header in
            [version_1("192.0.2.1"), version_2("192.0.2.2"), version_2("192.0.2.1"), version_1("192.0.2.2")]
        {
            let mut stream = connect(PROXY, server.address, &header).await;
            let status = if !is_secure {
                (status_over(&mut stream, "").await, open.push(Box::new(stream))).0
            } else if let Ok(mut stream) = TlsClient::default().over(stream).await {
                (status_over(&mut stream, "").await, open.push(Box::new(stream))).0
            } else {
                None
            };
            served.push(status.as_deref() == Some("200"));
        }
        assert_eq!(served, [true, true, false, false]);
    }
}

#[tokio::test]
async fn only_the_proxy_may_send_the_header_and_it_must() {
    let store = behind_a_proxy();
    let server = Process::start(&store, "serve").await;
    let status =
        async |from, header: &[u8]| status_over(&mut connect(from, server.address, header).await, "").await;
    assert_eq!(status(PROXY, b"").await, None);
    assert_eq!(status(PROXY, b"PROXY UNKNOWN\r\n").await.unwrap(), "200");
    assert_eq!(status("127.0.0.3:0", &version_1("192.0.2.1")).await, None);
    assert_eq!(status("127.0.0.4:0", b"").await.unwrap(), "200");
}

#[tokio::test]
async fn a_visitor_cannot_name_another_address_through_a_proxy_that_only_passes_bytes() {
    let store = behind_a_proxy().with("limits.searches_per_address_per_minute", "1");
    let server = Process::start(&store, "serve").await;
    let mut stream = connect(PROXY, server.address, &version_1("192.0.2.1")).await;
    for forged in ["192.0.2.7", "192.0.2.8"] {
        let request =
            format!("GET /api/products HTTP/1.1\r\nhost: test\r\nx-forwarded-for: {forged}\r\n\r\n");
        stream.write_all(request.as_bytes()).await.unwrap();
    }
    stream.write_all(b"GET /healthz HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n").await.unwrap();
    let mut replies = String::new();
    tokio::io::AsyncReadExt::read_to_string(&mut stream, &mut replies).await.unwrap();
    assert_eq!(
        replies.split("HTTP/1.1 ").skip(1).map(|reply| &reply[..3]).collect::<Vec<_>>(),
        ["200", "429", "200"]
    );
}
