//! Nobody's input takes the server's memory, or keeps it from serving the others.

use std::cell::RefCell;
use std::io::Cursor;

use encan::platform::turns::Turns;
use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

const PDF: &str = "%PDF-1.4 %%EOF";

/// Sends a request but for its last byte.
async fn stall(user: &User, target: &str, client: &str, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(user.address).await.unwrap();
    let head = format!(
        "{target} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {}\r\nx-forwarded-for: {client}\r\n\
         content-length: {length}\r\n\r\n",
        user.token.as_deref().unwrap_or_default()
    );
    // The server may refuse and hang up before all is sent.
    let _ = stream.write_all(&[head.as_bytes(), &vec![b' '; length - 1]].concat()).await;
    stream
}

fn answered(streams: &[TcpStream]) -> usize {
    let is_waiting = |stream: &&TcpStream| matches!(stream.try_read(&mut [0]), Err(error) if error.kind() == std::io::ErrorKind::WouldBlock);
    streams.len() - streams.iter().filter(is_waiting).count()
}

#[tokio::test]
async fn unfinished_bodies_from_one_address_are_refused_past_its_share_and_others_go_on() {
    let store = Store::sqlite().with("server.trusted_proxies", r#"["127.0.0.1/32"]"#);
    let Market { seller, alice, visitor, .. } = &Market::open_on(store).await;
    let flood =
        join_all((0..200).map(|_| stall(visitor, "POST /api/v2/login/client", "192.0.2.1", 256 << 10))).await;
    eventually("the refusals", async || answered(&flood) >= 200 - 64).await;
    let sale = seller.sell_with(json!({ "description": "long ".repeat(3000) })).await;
    alice.bid(sale, fixed(1000)).await;
}

#[tokio::test]
async fn unfinished_headers_from_one_address_are_dropped_past_its_share() {
    let Market { visitor, .. } = &Market::open_on(Store::sqlite()).await;
    let head = format!("GET /healthz HTTP/1.1\r\nhost: test\r\ncookie: {}", "a".repeat(60_000));
    let mut flood = Vec::new();
    for _ in 0..300 {
        let stream = flood.push_mut(TcpStream::connect(visitor.address).await.unwrap());
        let _ = stream.write_all(head.as_bytes()).await;
    }
    eventually("the refusals", async || answered(&flood) == 300 - 256).await;
    assert_eq!(visitor.get("/healthz").await.status, 200);
    flood[0].write_all(b"\r\n\r\n").await.unwrap();
    let mut status = [0; 12];
    flood[0].read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
}

#[tokio::test]
async fn one_accounts_stalled_uploads_block_only_its_own() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let (document, import) = (format!("PUT {}", alice.own("/documents/1")), "POST /api/seller/imports");
    let documents = join_all((0..70).map(|_| stall(alice, &document, "", 100_000))).await;
    let imports = join_all((0..30).map(|_| stall(seller, import, "", 100_000))).await;
    eventually("the refusals", async || answered(&documents) == 70 - 32).await;
    assert_eq!(alice.upload("2", PDF).await.refusal(), "429 rate_limited");
    bob.upload("1", PDF).await.value();
    seller.attach(seller.sell().await, "images", png(1)).await.value();
    assert_eq!(answered(&imports), 0);

    drop(documents);
    eventually("room again", async || alice.upload("2", PDF).await.status == 200).await;
}

/// Its header claims this size, and its data are those of a small picture.
fn png_claiming(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::DynamicImage::new_rgba16(8, 8).write_to(&mut file, image::ImageFormat::Png).unwrap();
    let mut file = file.into_inner();
    file[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    let mut crc = flate2::Crc::new();
    crc.update(&file[12..29]);
    file[29..33].copy_from_slice(&crc.sum().to_be_bytes());
    file
}

#[tokio::test]
async fn a_picture_is_refused_by_the_memory_that_it_would_take() {
    let Market { seller, .. } = &Market::open().await;
    let mut progressive = Cursor::new(Vec::new());
    image::DynamicImage::new_rgb8(8, 8).write_to(&mut progressive, image::ImageFormat::Jpeg).unwrap();
    let mut progressive = progressive.into_inner();
    let frame = progressive.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    progressive[frame + 1] = 0xC2;
    progressive[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);

    for (file, cause) in [(png_claiming(12_000, 10_000), "over 45 million"), (progressive, "over 40 million")]
    {
        let answer = seller.attach(seller.sell().await, "images", file).await;
        assert!(answer.refusal() == "415 unusable_file" && answer.text.contains(cause), "{}", answer.text);
    }
}

#[tokio::test]
async fn rows_that_are_of_no_more_use_are_removed() {
    let market = Market::open().await;
    let (anne, tables) = (market.person("anne@example.org").await, market.store.tables().await);
    let document = anne.upload("1", PDF).await.value();
    let review = format!("/api/admin/documents/{}/review", document["id"]);
    market.admin.post(&review, json!({ "status": "accepted" })).await.value();
    market.admin.post("/api/admin/sellers/1/staff", json!({ "email": "agent@example.org" })).await.value();
    market.seller.sell_many(2, market.now() + 600_000).await;
    let counts = async || {
        join_all(["sessions", "news", "staff_invitations", "imports"].map(|table| tables.count(table))).await
    };

    let market = market.restart_after(3600).await;
    market.jobs_done().await;
    assert!(!counts().await.contains(&0));
    let _market = market.restart_after(91 * 86_400).await;
    eventually("the pruning", async || counts().await == [0; 4]).await;
}

#[tokio::test]
async fn a_caller_waits_for_one_piece_of_anothers_work_and_not_for_his_whole_pile() {
    let (turns, served) = (Turns::new(1, 1), RefCell::new(Vec::new()));
    let work = async |caller| {
        let _turn = turns.take(caller).await.unwrap();
        tokio::task::yield_now().await;
        served.borrow_mut().push(caller);
    };
    join_all(["busy", "busy", "busy", "busy", "other"].map(work)).await;
    assert_eq!(served.take(), ["busy", "other", "busy", "busy", "busy"]);
}
