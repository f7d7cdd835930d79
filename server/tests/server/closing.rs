use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

#[tokio::test]
async fn a_sale_opens_and_closes_on_the_servers_own_timer() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, visitor, .. } = market;
    let sale = seller.sell_with(json!({ "startDate": date(market.now() + 600_000) })).await;
    assert_eq!(visitor.state(sale).await["status"], "Coming");
    let mut watcher = visitor.watch(sale).await;
    market.skip(600);
    assert_eq!(watcher.next().await["state"]["status"], "InProgress");

    alice.bid(sale, fixed(1000)).await;
    bob.bid(sale, fixed(1100)).await;
    let (mut loser, mut winner) = (alice.connect().await, bob.connect().await);
    market.skip_to_end(sale, 0).await;
    assert_eq!(alice.try_bid(sale, fixed(5000)).await.refusal(), "409 sale_ended");
    let closed = watcher.until(|message| message["state"]["status"] == "Finished").await;
    assert_has(&closed["state"], json!({ "outcome": "won", "currentPrice": 1100, "leaderAlias": 2 }));
    assert_has(&winner.next().await, json!({ "type": "notice", "kind": "won", "productId": sale }));
    assert_has(&loser.until(|message| message["type"] == "notice").await, json!({ "kind": "lost" }));
}

#[tokio::test]
async fn after_a_late_bid_a_watcher_can_bid_past_the_announced_end() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let sale = seller.sell_with(json!({ "slidingSeconds": 600 })).await;
    let announced = epoch_ms(&bob.state(sale).await["endDate"]);
    let mut watcher = bob.watch(sale).await;
    market.skip_to_end(sale, -100).await;
    alice.bid(sale, fixed(1000)).await;

    let bid_time = epoch_ms(&alice.history(sale).await[0]["date"]);
    assert_eq!(epoch_ms(&watcher.next().await["state"]["endDate"]), bid_time + 600_000);
    market.skip(200);
    assert!(market.now() > announced);
    assert_eq!(bob.bid(sale, fixed(1100)).await["outcome"], "leading");
}

#[tokio::test]
async fn a_bid_whose_body_comes_after_the_end_is_late() {
    let market = &Market::open().await;
    let sale = market.seller.sell().await;
    let (token, body) = (market.alice.token.as_ref().unwrap(), fixed(1000).to_string());
    let head = format!(
        "POST /api/sales/{sale}/bids HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\n\
         connection: close\r\nexpect: 100-continue\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = TcpStream::connect(market.alice.address).await.unwrap();
    stream.write_all(head.as_bytes()).await.unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    market.skip_to_end(sale, 0).await;
    stream.write_all(body.as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains("sale_ended"), "{answer}");
}

#[tokio::test]
async fn a_sale_made_by_another_process_closes_unwatched() {
    let market = Market::open().await;
    let other = Process::start(&market.store, "serve").await;
    let sale = market.seller.at(other.address).sell().await;
    other.stop_with(rustix::process::Signal::KILL).await;

    market.skip(3602);
    let database = market.store.database().await;
    eventually("the close", async || {
        let outcome = sqlx::query_scalar("SELECT outcome FROM sales WHERE product_id = $1").bind(sale.0);
        outcome.fetch_one(database.reader()).await.ok() == Some("no_bids".to_owned())
    })
    .await;
}

#[tokio::test]
async fn two_servers_that_race_to_close_a_sale_close_it_once() {
    let market = Market::open().await;
    let twin = market.twin().await;
    let mut sales = Vec::new();
    for _ in 0..10 {
        let sale = market.seller.sell().await;
        twin.alice.bid(sale, fixed(1000)).await;
        sales.push(sale);
    }
    for sale in sales.into_iter().rev() {
        assert_eq!(market.finish(sale).await, twin.finish(sale).await);
    }
    market.skip(60);
    market.jobs_done().await;
    assert_eq!(
        column(&twin.alice.notices().await, "kind"),
        json!([["won"; 10], ["payment_due"; 10]].concat())
    );
    assert!(
        market.store.run("audit").await.unwrap().contains("10 sales agree with their ledgers (40 entries)")
    );
}

#[tokio::test]
async fn an_administrator_extends_the_running_sales() {
    let Market { seller, admin, alice, .. } = &Market::open().await;
    let (sale, draft) = (seller.sell().await, seller.sell_with(json!({ "publish": false })).await);
    let end = epoch_ms(&alice.bid(sale, fixed(1000)).await["state"]["endDate"]);

    let path = "/api/admin/sales/extend";
    assert_eq!(
        alice.post(path, json!({ "seconds": 60, "reason": "storm" })).await.refusal(),
        "403 forbidden"
    );
    let all = admin.post(path, json!({ "seconds": 60, "reason": "storm" })).await;
    assert_eq!(all.value(), json!({ "extended": [sale], "skipped": [] }));
    let named = admin.post(path, json!({ "productIds": [draft], "seconds": 60, "reason": "storm" })).await;
    assert_eq!(named.value(), json!({ "extended": [], "skipped": [draft] }));
    assert_eq!(alice.state(sale).await["endDate"], date(end + 60_000));
    assert_eq!(column(&alice.notices().await, "kind"), json!(["extended"]));
}
