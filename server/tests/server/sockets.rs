use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test]
async fn the_greeting_and_the_pong_carry_the_servers_time() {
    let market = Market::open().await;
    market.skip(600);
    let before = market.now();
    let mut socket = Socket::open(market.visitor.address, None).await;
    socket.send(json!({ "type": "ping" })).await;
    let (hello, pong) = (socket.next().await, socket.next().await);
    assert_has(&hello, json!({ "type": "hello", "protocol": 1 }));
    assert_eq!(pong["type"], "pong");
    assert!(
        [before, epoch_ms(&hello["serverTime"]), epoch_ms(&pong["serverTime"]), market.now()].is_sorted()
    );
    assert_eq!(market.visitor.get("/ws").await.refusal(), "400 invalid_request");
}

#[tokio::test]
async fn a_subscriber_gets_the_state_then_its_changes_until_he_unsubscribes() {
    let Market { seller, alice, bob, visitor, .. } = &Market::open().await;
    let (sale, other) = (seller.sell().await, seller.sell().await);
    let mut socket = alice.connect().await;
    socket.send(json!({ "type": "subscribe", "productIds": [sale, 999, other] })).await;
    let messages = socket.drain().await;
    assert_eq!(messages[0], json!({ "type": "error", "code": "product_not_found", "productId": 999 }));
    assert_eq!(messages[1], json!({ "type": "sale", "state": visitor.state(sale).await }));
    assert_eq!(messages[2]["state"]["productId"], other.0);

    alice.bid(sale, auto(9000)).await;
    assert_eq!(
        socket.next().await["state"],
        visitor.state(sale).await,
        "even the leader's push names no client"
    );
    socket.send(json!({ "type": "unsubscribe", "productIds": [sale] })).await;
    socket.drain().await;
    bob.bid(sale, fixed(2000)).await;
    bob.bid(other, fixed(2000)).await;
    assert_eq!(socket.next().await["state"]["productId"], other.0);
    assert_eq!(socket.drain().await, json!([]));
}

#[tokio::test]
async fn watchers_who_join_in_a_storm_never_go_back_and_all_end_on_the_newest() {
    let Market { seller, alice, bob, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let mut watchers = Vec::new();
    for round in 0..100 {
        let bidder = [alice, bob][round % 2];
        let watcher = if round % 10 == 0 { bidder } else { visitor }.clone();
        watchers.push(tokio::spawn(async move {
            let mut socket = watcher.connect().await;
            socket.send(json!({ "type": "subscribe", "productIds": [sale] })).await;
            let mut version = 0;
            loop {
                let state = &socket.until(|message| message["type"] == "sale").await["state"];
                assert!(state["version"].as_u64().unwrap() > version);
                version = state["version"].as_u64().unwrap();
                if state["bidsCount"] == 100 {
                    return version;
                }
            }
        }));
        bidder.bid(sale, fixed(1000 + round * 100)).await;
    }
    let newest = visitor.state(sale).await["version"].take();
    for version in join_all(watchers).await {
        assert_eq!(version.unwrap(), newest);
    }
}

#[tokio::test]
async fn a_bad_message_or_token_leaves_the_connection_open() {
    let Market { visitor, .. } = &Market::open().await;
    let mut socket = visitor.connect().await;
    for message in ["", "{", "[]", r#"{"type":"bid"}"#, r#"{"type":"subscribe","productIds":["1"]}"#] {
        socket.send(message).await;
        assert_eq!(socket.drain().await, json!([{ "type": "error", "code": "bad_message" }]), "{message}");
    }
    socket.send(json!({ "type": "auth", "token": "forged" })).await;
    assert_eq!(socket.drain().await, json!([{ "type": "error", "code": "invalid_token" }]));
}

#[tokio::test]
async fn a_socket_whose_token_expires_goes_on_as_a_visitors() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let sale = seller.sell_with(json!({ "endDate": date(market.now() + 90_000_000) })).await;
    let mut socket = alice.watch(sale).await;
    market.skip(86_401);
    let expired = json!({ "type": "error", "code": "token_expired" });
    assert_eq!(socket.next().await, expired);
    socket.send(json!({ "type": "auth", "token": alice.token })).await;
    assert_eq!(socket.next().await, expired);

    market.skip(3600);
    assert_eq!(socket.next().await["state"]["status"], "Finished");
    assert_eq!(alice.state(sale).await, visitor.state(sale).await);
}

#[tokio::test]
async fn churn_leaves_nothing_behind() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let sale = seller.sell().await;
    let _stays = visitor.watch(sale).await;
    for round in 0..100 {
        let mut socket = [alice, visitor][round % 2].connect().await;
        socket.send(json!({ "type": "subscribe", "productIds": [sale, 1000 + round] })).await;
        match round % 3 {
            0 => socket.0.close(None).await.unwrap(),
            1 => _ = socket.drain().await,
            _ => {}
        }
    }
    eventually("one socket is left", async || {
        join_all(["connections", "subscriptions", "followed_sales"].map(|name| market.metric(name))).await
            == [1.0; 3]
    })
    .await;
}
