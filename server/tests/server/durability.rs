use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use reqwest::Method;
use rustix::process::Signal;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::harness::*;

const MAX_BIDS_EACH: usize = 2000;

/// One bidder's part of a storm.
struct Part {
    bidder: User,
    sale: Sale,
    acknowledged: Vec<Value>,
    /// Sent as the server went away.
    unanswered: Value,
}

/// Rising bids, each for an amount of its own, until `signal` has stopped the server.
async fn storm(server: Process, cast: &Cast, sales: &[Sale], signal: Signal) -> (Vec<Part>, bool) {
    let (amounts, accepted) = (Arc::new(AtomicU64::new(10)), Arc::new(AtomicU64::new(0)));
    let bid_on = |(bidder, sale): (User, Sale)| {
        let (amounts, accepted) = (amounts.clone(), accepted.clone());
        tokio::spawn(async move {
            let mut acknowledged = Vec::new();
            for _ in 0..MAX_BIDS_EACH {
                let bid = fixed(amounts.fetch_add(1, Ordering::Relaxed) * 100);
                match Answer::to(bidder.request(Method::POST, &format!("/api/sales/{sale}/bids")).json(&bid))
                    .await
                {
                    Err(_) => return Part { bidder, sale, acknowledged, unanswered: bid },
                    Ok(answer) if answer.status == 200 => {
                        acknowledged.push(bid);
                        accepted.fetch_add(1, Ordering::Relaxed);
                    }
                    Ok(answer) => assert_eq!(answer.status, 409, "{answer:?}"),
                }
            }
            panic!("the server never stopped");
        })
    };
    let seats =
        cast.bidders.iter().map(|bidder| bidder.at(server.address)).zip(sales.iter().copied().cycle());
    let parts: Vec<_> = seats.map(bid_on).collect();
    eventually("a storm", async || accepted.load(Ordering::Relaxed) > 100).await;
    let stopped_cleanly = server.stop_with(signal).await.success();
    (join_all(parts).await.into_iter().map(Result::unwrap).collect(), stopped_cleanly)
}

async fn times_in_history(visitor: &User, sale: Sale, bids: &[Value]) -> Vec<usize> {
    let history = visitor.history(sale).await;
    let rows =
        |bid: &Value| history.as_array().unwrap().iter().filter(|row| row["amount"] == bid["amount"]).count();
    bids.iter().map(rows).collect()
}

#[tokio::test]
async fn after_kill_9_in_a_storm_every_acknowledged_bid_is_there_once() {
    let store = Store::new().await;
    let mut server = Process::start(&store, "serve").await;
    let cast = store.fixture(24, &server.visitor).await;

    for _ in 0..3 {
        let seller = cast.seller.at(server.address);
        let sales = join_all((0..4).map(|_| seller.sell())).await;
        let (parts, _) = storm(server, &cast, &sales, Signal::KILL).await;
        server = Process::start(&store, "serve").await;
        for Part { bidder, sale, acknowledged, unanswered } in parts {
            let bidder = bidder.at(server.address);
            assert_eq!(times_in_history(&bidder, sale, &acknowledged).await, vec![1; acknowledged.len()]);
            // Whichever way the last bid went, repeating it is safe and tells the truth.
            let placed = bidder.try_bid(sale, &unanswered).await.status == 200;
            assert_eq!(times_in_history(&bidder, sale, &[unanswered]).await, [usize::from(placed)]);
        }
    }
    store.run("audit").await.unwrap();
}

#[tokio::test]
async fn sigterm_answers_the_bids_in_hand_and_closes_sockets_with_1012() {
    let store = Store::new().await;
    let server = Process::start(&store, "serve").await;
    let cast = store.fixture(12, &server.visitor).await;
    let sale = cast.seller.sell().await;
    let mut watcher = server.visitor.watch(sale).await;
    let close_code = tokio::spawn(async move { watcher.close_code().await });
    let _never_reads = server.visitor.watch(sale).await;

    let (parts, stopped_cleanly) = storm(server, &cast, &[sale], Signal::TERM).await;
    assert!(stopped_cleanly);
    assert_eq!(close_code.await.unwrap(), Some(1012));
    let server = Process::start(&store, "serve").await;
    let acknowledged: usize = parts.iter().map(|part| part.acknowledged.len()).sum();
    assert_eq!(server.visitor.state(sale).await["bidsCount"], acknowledged, "no bid was placed unanswered");
}

#[tokio::test]
async fn aborted_requests_do_not_wedge_the_writer() {
    let Market { seller, alice, bob, carol, store, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let mut random = StdRng::seed_from_u64(7);
    for round in 0..150 {
        let (path, bidder, body) = match round % 3 {
            0 => (format!("/api/sales/{sale}/bids"), alice, fixed(1000 + round * 100)),
            1 => (format!("/api/sales/{sale}/bids"), bob, fixed(1000 + round * 100)),
            // This one holds a transaction of its own.
            _ => {
                let end = alice.state(sale).await["endDate"].take();
                let lot = json!({ "name": "Lot", "categoryId": 101, "startPrice": 1, "endDate": end });
                ("/api/seller/products".to_owned(), seller, lot)
            }
        };
        let (token, body) = (bidder.token.as_ref().unwrap(), body.to_string());
        let request = format!(
            "POST {path} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        let sent =
            if random.random_bool(0.8) { request.len() } else { random.random_range(0..request.len()) };
        let mut stream = TcpStream::connect(bidder.address).await.unwrap();
        stream.write_all(&request.as_bytes()[..sent]).await.unwrap();
        tokio::time::sleep(Duration::from_micros(random.random_range(0..4000))).await;
    }
    assert_eq!(carol.bid(sale, fixed(100_000)).await["outcome"], "leading");
    store.run("audit").await.unwrap();
}

#[tokio::test]
async fn a_bid_that_cannot_be_stored_is_shown_to_nobody() {
    let Market { seller, alice, visitor, store, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let before = visitor.state(sale).await;
    let mut watcher = visitor.watch(sale).await;
    let bid = fixed(1000);

    // The last table that a first bid writes to.
    store.rename_table("participations", "broken").await;
    assert_eq!(alice.try_bid(sale, &bid).await.refusal(), "503 unavailable");
    assert_eq!(visitor.state(sale).await, before);
    assert_eq!(watcher.drain().await, json!([]));

    store.rename_table("broken", "participations").await;
    assert_eq!(alice.bid(sale, &bid).await["state"]["bidsCount"], 1);
    store.run("audit").await.unwrap();
}

#[tokio::test]
async fn two_servers_on_one_store_agree_on_every_bid() {
    let market = Market::open().await;
    let twin = market.twin().await;
    let sale = market.seller.sell().await;
    let (mut watcher, mut tab) = (twin.visitor.watch(sale).await, twin.alice.connect().await);

    let bid = auto(2000);
    let (here, there) = tokio::join!(market.alice.bid(sale, &bid), twin.alice.bid(sale, &bid));
    assert_eq!(here, there);
    assert_eq!(twin.bob.bid(sale, fixed(1500)).await["outcome"], "outbid");
    assert_eq!(market.carol.try_bid(sale, fixed(1600)).await.refusal(), "409 bid_too_low");
    market.carol.bid(sale, fixed(3000)).await;
    watcher.until(|message| message["state"]["currentPrice"] == 3000).await;
    assert_has(&tab.next().await, json!({ "type": "outbid", "newPrice": 3000 }));
}

#[tokio::test]
async fn the_audit_finds_tampering() {
    let Market { seller, alice, bob, store, .. } = &Market::open().await;
    let mut sales = Vec::new();
    for _ in 0..4 {
        let sale = seller.sell().await;
        alice.bid(sale, auto(2000)).await;
        bob.bid(sale, fixed(1500)).await;
        sales.push(sale);
    }
    store.run("audit").await.unwrap();

    let [price, gap, rules, sound] = sales[..] else { unreachable!() };
    store.execute(format!("UPDATE sales SET price = 1 WHERE product_id = {price}")).await;
    store.execute(format!("DELETE FROM ledger WHERE product_id = {gap} AND position = 3")).await;
    store
        .execute(format!(
            "UPDATE ledger SET event = replace(event, '160000', '170000') WHERE product_id = {rules}"
        ))
        .await;
    let report = store.run("audit").await.unwrap_err();
    assert!(report.contains(&format!("sale {price}: the ledger gives")), "{report}");
    assert!(report.contains(&format!("sale {gap}: entry 3 is missing")), "{report}");
    assert!(report.contains(&format!("sale {rules}: entry 4 is not what the rules decide")), "{report}");
    assert!(!report.contains(&format!("sale {sound}:")), "{report}");
}

#[tokio::test]
async fn a_lone_bid_leaves_the_rows_that_its_ledger_calls_for() {
    let market = &Market::open().await;
    let (Market { seller, alice, bob, store, .. }, twin) = (market, market.twin().await);
    let sliding = json!({ "endDate": date(market.now() + 300_000), "slidingSeconds": 600 });
    for sale in [seller.sell().await, seller.sell_with(sliding).await] {
        // The other server's memory is behind at each of its turns.
        for (round, bidder) in [alice, bob, alice, &twin.bob, alice, &twin.carol, bob].into_iter().enumerate()
        {
            assert_eq!(bidder.bid(sale, fixed(1000 + 100 * round)).await["state"]["bidsCount"], round + 1);
            store.run("audit").await.unwrap();
        }
    }
    assert_eq!(store.tables().await.rows().await["participations"].len(), 2 * 3);
}

#[tokio::test]
async fn a_lone_bid_that_waits_for_another_process_is_decided_again() {
    let market = &Market::open_on(Store::sqlite()).await;
    let sale = market.seller.sell().await;
    market.alice.bid(sale, auto(5000)).await;
    market.jobs_done().await;
    let database = market.store.database().await;
    let lock = database.begin().await.unwrap();
    let mut bid = fixed(1100);
    bid["notAfter"] = date(market.now() + 700).into();
    let release = async {
        tokio::time::sleep(std::time::Duration::from_millis(2000)).await;
        lock.rollback().await.unwrap();
    };
    // By then, a look-up on another server could have said for good that it was not placed.
    let (answer, ()) = tokio::join!(market.bob.try_bid(sale, &bid), release);
    assert_ne!(answer.status, 200);
    assert_eq!(market.visitor.state(sale).await["bidsCount"], 1);
}
