//! What keeps a bidder's screens true: conditions on a bid, echoes of it, and news of what changed.

use futures_util::{StreamExt, stream};
use reqwest::Method;

use crate::harness::*;

fn with(mut bid: Value, field: &str, value: impl Into<Value>) -> Value {
    bid[field] = value.into();
    bid
}

#[tokio::test]
async fn a_bid_that_comes_after_its_not_after_is_never_placed_and_a_repeat_keeps_its_answer() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let (sale, limit) = (seller.sell().await, date(market.now() + 60_000));
    let (placed, delayed) = (with(fixed(1000), "notAfter", &*limit), with(fixed(5000), "notAfter", limit));
    alice.bid(sale, &placed).await;
    market.skip(61);
    assert_eq!(bob.try_bid(sale, &delayed).await.refusal(), "409 bid_expired");
    assert_eq!(bob.look_up(sale, &delayed).await.refusal(), "404 bid_not_found");
    assert_eq!(alice.bid(sale, &placed).await["outcome"], "leading");
}

#[tokio::test]
async fn a_bid_that_waits_in_the_server_past_its_not_after_is_dropped_so_that_a_look_up_is_final() {
    let market = &Market::open_on(Store::sqlite()).await;
    let Market { seller, alice, store, .. } = market;
    let (sale, database) = (seller.sell().await, store.database().await);
    let holding_the_writer = database.begin().await.unwrap();
    let bid = with(fixed(1000), "notAfter", date(market.now() + 60_000));
    let release = async {
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        market.skip(70);
        drop(holding_the_writer);
    };
    assert_ne!(tokio::join!(alice.try_bid(sale, &bid), release).0.status, 200);
    assert_eq!(alice.look_up(sale, &bid).await.refusal(), "404 bid_not_found");
}

#[tokio::test]
async fn a_second_screen_hears_of_a_new_maximum_and_cannot_lower_it_unawares() {
    let market = Market::open().await;
    let (twin, sale) = (market.twin().await, market.seller.sell().await);
    market.alice.bid(sale, auto(1500)).await;
    let (mut phone, mut rival) = (market.alice.connect().await, market.bob.connect().await);
    twin.alice.bid(sale, with(auto(9000), "expectedMaximum", 1500)).await;

    let echo = phone.next_of_any_type().await;
    assert_has(&echo, json!({ "type": "ownBid", "productId": sale, "maximum": 9000, "number": 2 }));
    let polled = market.alice.get("/api/notices?since=2000-01-01T00:00:00Z").await.value();
    assert_eq!(polled["ownBids"], json!([echo]));
    rival.send(json!({ "type": "ping" })).await;
    assert_eq!(rival.next_of_any_type().await["type"], "pong");

    twin.alice.bid(sale, auto(9500)).await;
    assert_eq!(market.alice.get(&format!("/api/sales/{sale}/me")).await.value()["maximum"], 9500);
    let outdated = with(auto(1600), "expectedMaximum", 1500);
    assert_eq!(market.alice.try_bid(sale, outdated).await.refusal(), "409 stale_maximum");
    assert_eq!(market.alice.get(&format!("/api/sales/{sale}/me")).await.value()["maximum"], 9500);
}

#[tokio::test]
async fn watchers_and_pollers_learn_when_the_page_has_more_to_say() {
    let Market { seller, admin, alice, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    alice.bid(sale, fixed(1000)).await;
    let (mut watcher, mut seen) = (visitor.watch(sale).await, Vec::new());
    let reason = json!({ "productIds": [sale], "seconds": 60, "bidderAlias": 1, "reason": "Motif" });
    for path in ["extend".to_owned(), format!("{sale}/cancel-bids"), format!("{sale}/withdraw")] {
        admin.post(&format!("/api/admin/sales/{path}"), &reason).await.value();
        assert_eq!(
            [watcher.next().await["type"].take(), watcher.next().await["type"].take()],
            ["sale", "saleChanged"]
        );
        let polled = visitor.get(&format!("/api/sales?productIds={sale}&pageVersions=true")).await.value();
        let page = visitor.get(&format!("/api/v2/product/{sale}")).await.value();
        assert!(polled[0]["pageVersion"] == page["pageVersion"] && !seen.contains(&page["pageVersion"]));
        seen.push(page["pageVersion"].clone());
    }
}

#[tokio::test]
async fn a_client_hears_of_a_refused_document() {
    let Market { admin, alice, .. } = &Market::open().await;
    let (document, mut tab) = (alice.upload("1", "%PDF-1.4 %%EOF").await.value(), alice.connect().await);
    let refusal = json!({ "status": "refused", "reason": "Illisible" });
    admin.post(&format!("/api/admin/documents/{}/review", document["id"]), refusal).await.value();
    let told = tab.next().await;
    assert_has(&told, json!({ "type": "account", "kind": "document_refused" }));
    assert_eq!(alice.notices().await, json!([told]));
}

#[tokio::test]
async fn with_bids_on_over_a_thousand_lots_none_is_dropped_from_the_list_or_the_notices() {
    const LOTS: usize = 1100;
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let first = seller.sell_with(json!({ "endDate": date(market.now() + 600_000) })).await;
    let sales = [vec![first], seller.sell_many(LOTS - 1, market.now() + 1_200_000).await].concat();
    for (bidder, amount) in [(alice, 1000), (bob, 2000)] {
        stream::iter(&sales)
            .for_each_concurrent(50, async |sale| _ = bidder.bid(*sale, fixed(amount)).await)
            .await;
    }
    let mine = alice.get("/api/my-sales").await.value();
    assert_eq!((mine.as_array().unwrap().len(), &mine[0]["saleState"]["productId"]), (LOTS, &json!(first)));
    assert_eq!(alice.notices().await.as_array().unwrap().len(), LOTS);

    // They take more room than a socket's outbox usually has.
    let mut socket = market.visitor.connect().await;
    socket.send(json!({ "type": "auth", "token": alice.token, "since": "2000-01-01T00:00:00Z" })).await;
    assert_eq!(socket.drain().await.as_array().unwrap().len(), 1 + LOTS);
}

#[tokio::test]
async fn an_administrator_cannot_bid() {
    let Market { seller, admin, .. } = &Market::open().await;
    assert_eq!(
        admin.try_bid(seller.sell().await, auto(500_000)).await.refusal(),
        "403 administrator_cannot_bid"
    );
}

#[tokio::test]
async fn blacklisting_lists_a_clients_running_bids_and_cancels_them_unless_told_not_to() {
    let Market { seller, admin, alice, bob, carol, visitor, .. } = &Market::open().await;
    let (sale, spared) = (seller.sell().await, seller.sell().await);
    alice.bid(sale, auto(2000)).await;
    bob.bid(sale, auto(9000)).await;
    carol.bid(spared, auto(9000)).await;
    let file = |user: &User| format!("/api/admin/clients/{}", user.id);
    let running = admin.get(&file(bob)).await.value()["runningBids"].take();
    assert_has(&running[0], json!({ "productId": sale, "leading": true, "currentPrice": 2100 }));

    admin.send(Method::PATCH, &file(bob), json!({ "blacklisted": true })).await.value();
    admin
        .send(Method::PATCH, &file(carol), json!({ "blacklisted": true, "cancelBids": false }))
        .await
        .value();
    assert_has(&visitor.state(sale).await, json!({ "leaderAlias": 1, "currentPrice": 1000 }));
    assert_eq!(visitor.state(spared).await["leaderAlias"], 1);
    assert_eq!(admin.get(&file(bob)).await.value()["runningBids"], json!([]));
    assert_eq!(column(&visitor.history(sale).await, "cancelled"), json!([false, true, true]));
    let shown = visitor.get(&format!("/api/v2/product/{sale}")).await.value()["interventions"].take();
    assert_has(&shown[0], json!({ "kind": "bids_cancelled", "bidderAlias": 2, "reason": null }));
}
