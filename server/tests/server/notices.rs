use crate::harness::*;

#[tokio::test]
async fn every_tab_of_the_former_leader_is_told_subscribed_or_not() {
    let Market { seller, alice, bob, carol, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "name": "Balayeuse « fictive » <b>" })).await;
    let tabs = [alice.connect().await, alice.connect().await, alice.watch(sale).await];
    let mut bystander = carol.connect().await;
    alice.bid(sale, auto(2000)).await;
    let state = &bob.bid(sale, auto(3000)).await["state"];

    let polled = &alice.notices().await[0];
    let expected = json!({
        "type": "outbid", "id": polled["id"].as_str().unwrap(), "productId": sale,
        "productName": "Balayeuse « fictive » <b>", "vehicle": null, "productImageUrl": null, "newPrice": 2100,
        "saleEndDate": state["endDate"], "productPageUrl": format!("/vente-occasion/{sale}/balayeuse-fictive-b"),
    });
    assert_eq!(*polled, expected);
    for mut tab in tabs {
        assert_eq!(tab.until(|message| message["type"] != "sale").await, expected);
    }
    assert_eq!(bystander.drain().await, json!([]));
}

#[tokio::test]
async fn a_bid_beaten_at_once_gets_its_reply_only() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let mut tab = bob.connect().await;
    alice.bid(sale, auto(2000)).await;
    bob.bid(sale, fixed(1500)).await;
    assert_eq!((tab.drain().await, bob.notices().await), (json!([]), json!([])));
}

#[tokio::test]
async fn polling_leaves_out_a_regained_lead_and_a_finished_sale() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let sale = seller.sell().await;
    alice.bid(sale, fixed(1000)).await;
    bob.bid(sale, fixed(1100)).await;
    alice.bid(sale, fixed(1200)).await;
    assert_eq!(alice.notices().await, json!([]));
    assert_eq!(column(&bob.notices().await, "newPrice"), json!([1200]));
    market.finish(sale).await;
    assert_eq!(column(&bob.notices().await, "kind"), json!(["lost"]));
}

#[tokio::test]
async fn following_next_since_misses_nothing_and_moves_on() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, visitor, .. } = market;
    let sale = seller.sell().await;
    let poll =
        async |since: &Value| alice.get(&format!("/api/notices?since={}", since.as_str().unwrap())).await;
    let mut since = alice.get("/api/notices").await.value()["nextSince"].take();
    alice.bid(sale, fixed(1000)).await;
    bob.bid(sale, fixed(1100)).await;
    assert_eq!(column(&poll(&since).await.value()["notices"], "type"), json!(["outbid"]));

    market.skip(60);
    eventually("the notice falls behind", async || {
        let mut page = poll(&since).await.value();
        since = page["nextSince"].take();
        page["notices"] == json!([])
    })
    .await;
    assert_eq!(poll(&json!("yesterday")).await.refusal(), "400 invalid_request");
    assert_eq!(visitor.get("/api/notices").await.refusal(), "401 not_logged_in");
}

#[tokio::test]
async fn what_was_missed_comes_on_reconnecting_even_after_a_restart() {
    let market = Market::open().await;
    let sale = market.seller.sell().await;
    market.alice.bid(sale, fixed(1000)).await;
    let dropped_at = date(market.now());
    market.bob.bid(sale, fixed(1100)).await;
    let notice = market.alice.notices().await[0].take();

    let Market { visitor, alice, .. } = &market.restart_after(0).await;
    let mut socket = visitor.connect().await;
    socket.send(json!({ "type": "auth", "token": alice.token, "since": dropped_at })).await;
    socket.send(json!({ "type": "subscribe", "productIds": [sale] })).await;
    let messages = socket.drain().await;
    assert_eq!(column(&messages, "type"), json!(["authenticated", "outbid", "sale"]));
    assert_eq!((&messages[1], &messages[2]["state"]["currentPrice"]), (&notice, &json!(1100)));
}
