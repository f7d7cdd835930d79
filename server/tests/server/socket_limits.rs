use futures_util::SinkExt;
use futures_util::future::join_all;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::harness::*;

#[tokio::test]
async fn a_connection_follows_200_sales_at_most() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let mut sales = Vec::new();
    for _ in 0..201 {
        sales.push(seller.sell().await);
    }
    let mut socket = visitor.connect().await;
    socket.send(json!({ "type": "subscribe", "productIds": sales })).await;
    let messages = socket.drain().await;
    assert_eq!(
        messages[0],
        json!({ "type": "error", "code": "too_many_subscriptions", "productId": sales[200] })
    );
    assert_eq!(column(&messages, "type").as_array().unwrap()[1..], vec![json!("sale"); 200]);

    socket.send(json!({ "type": "unsubscribe", "productIds": [sales[0]] })).await;
    socket.send(json!({ "type": "subscribe", "productIds": [sales[200]] })).await;
    assert_eq!(socket.next().await["state"]["productId"], sales[200].0);
}

#[tokio::test]
async fn a_message_over_16_kib_closes_with_1009() {
    let Market { visitor, .. } = &Market::open().await;
    let mut socket = visitor.connect().await;
    socket.send(format!("{:16384}", r#"{"type":"ping"}"#)).await;
    assert_eq!(socket.next().await["type"], "pong");
    socket.send(format!("{:16385}", r#"{"type":"ping"}"#)).await;
    assert_eq!(socket.close_code().await, Some(1009));
}

#[tokio::test]
async fn text_that_is_not_utf_8_closes_with_1007() {
    let Market { visitor, .. } = &Market::open().await;
    let mut socket = visitor.connect().await;
    socket
        .0
        .send(Message::Frame(Frame::message(&b"\xC3\x28"[..], OpCode::Data(Data::Text), true)))
        .await
        .unwrap();
    assert_eq!(socket.close_code().await, Some(1007));
}

#[tokio::test]
async fn a_flood_closes_with_1008() {
    let Market { visitor, .. } = &Market::open().await;
    let mut socket = visitor.connect().await;
    for _ in 0..2000 {
        socket.0.feed(Message::text(r#"{"type":"unsubscribe","productIds":[]}"#)).await.unwrap();
    }
    socket.0.flush().await.unwrap();
    assert_eq!(socket.close_code().await, Some(1008));
}

#[tokio::test]
async fn a_peer_that_answers_no_ping_is_dropped() {
    let store = Store::new().await.with("push.ping_seconds", "1").with("push.silence_seconds", "4");
    let market = Market::open_on(store).await;
    let (mut answering, _silent) = (market.visitor.connect().await, market.visitor.connect().await);
    for _ in 0..7 {
        assert!(matches!(answering.frame().await, Some(Message::Ping(_))));
    }
    eventually("the drop", async || market.metric(r#"dropped_clients_total{reason="silent"}"#).await == 1.0)
        .await;
    assert_eq!(answering.drain().await, json!([]));
}

#[tokio::test]
async fn a_watcher_who_stops_reading_delays_nobody_and_wakes_to_the_newest() {
    for store in [Store::new().await, Store::new().await.with_tls()] {
        sleep_through_a_storm(&Market::open_on(store).await).await;
    }
}

async fn sleep_through_a_storm(Market { seller, alice, bob, visitor, .. }: &Market) {
    const BIDS: usize = 300;
    let sale = seller.sell().await;
    let [mut asleep, mut awake] =
        join_all([visitor.watch(sale), visitor.watch(sale)]).await.try_into().ok().unwrap();
    for round in 0..BIDS {
        [alice, bob][round % 2].bid(sale, fixed(1000 + round * 100)).await;
        assert_eq!(awake.next().await["state"]["bidsCount"], round + 1);
    }
    let mut received = 1;
    while asleep.next().await["state"]["bidsCount"] != BIDS {
        received += 1;
    }
    assert!(received < BIDS / 2, "{received} stale states were kept for him");
}
