use encan_store::Dialect;

use crate::harness::*;

/// Every public read of a sale, as one text.
async fn everything(user: &User, sale: Sale) -> String {
    let mut text = String::new();
    for path in [
        format!("/api/sales/{sale}"),
        format!("/api/sales?productIds={sale}"),
        format!("/api/sales/{sale}/bids"),
        format!("/api/sales/{sale}/me"),
        format!("/api/v2/product/{sale}"),
        format!("/api/v2/product/{sale}/mainimage"),
        "/api/my-sales/all".to_owned(),
        format!("/api/products/{sale}/model"),
        format!("/api/products/{sale}/url"),
        format!("/api/products/{sale}/similar-products"),
        format!("/api/product/{sale}/geolocation"),
        format!("/api/v2/product/{sale}/supervisor"),
        format!("/vente-occasion/{sale}/tracteur-fictif"),
        "/api/products".to_owned(),
    ] {
        text += &user.get(&path).await.text;
    }
    text
}

#[tokio::test]
async fn nothing_reveals_a_maximum_a_reserve_or_another_bidders_id() {
    let market = Market::open().await;
    let Market { seller, admin, bob, visitor, store, .. } = &market;
    // An id that no date, version or amount can contain by chance.
    let skip_ids = match store.database().await.dialect() {
        Dialect::Sqlite => "UPDATE sqlite_sequence SET seq = 918273645 WHERE name = 'clients'",
        Dialect::Postgres => "ALTER TABLE clients ALTER id RESTART 918273645",
    };
    store.execute(skip_ids.into()).await;
    let leader = &store.fixture(1, visitor).await.bidders[0];
    assert!(leader.id > 900_000_000);

    let sale = seller.sell_with(json!({ "reservePrice": 8_765_432 })).await;
    let others = [visitor, bob, seller, admin];
    let mut sockets = futures_util::future::join_all(others.map(|user| user.watch(sale))).await;
    let mut seen = bob.bid(sale, fixed(1000)).await.to_string();
    leader.bid(sale, auto(7_654_321)).await;
    seen += &bob.bid(sale, auto(5000)).await.to_string();
    seen += &bob.try_bid(sale, auto(1)).await.text;
    seen += &bob.notices().await.to_string();
    for user in others {
        seen += &everything(user, sale).await;
    }
    market.finish(sale).await;
    for (user, socket) in others.into_iter().zip(&mut sockets) {
        seen += &(everything(user, sale).await + &socket.drain().await.to_string());
    }

    let own = everything(leader, sale).await;
    assert!(own.contains("7654321") && own.contains(&leader.id.to_string()) && !own.contains("8765432"));
    assert!(seen.contains(r#""currentPrice":5100"#) && seen.contains(r#""type":"outbid""#));
    for secret in ["7654321", "8765432", &leader.id.to_string()] {
        assert!(!seen.contains(secret), "{secret} in {seen}");
    }
}

#[tokio::test]
async fn a_change_of_maximum_changes_nothing_public() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let sale = seller.sell_with(json!({ "slidingSeconds": 7200 })).await;
    market.indexed().await;
    alice.bid(sale, auto(2000)).await;
    let before = everything(visitor, sale).await;
    let mut watcher = visitor.watch(sale).await;
    assert_eq!(alice.bid(sale, auto(3000)).await["outcome"], "maximum_changed");
    assert_eq!(everything(visitor, sale).await, before);
    assert_eq!(watcher.drain().await, json!([]));
}

#[tokio::test]
async fn a_reserve_is_shown_when_the_seller_says_so() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "reservePrice": 1800, "showReserve": true })).await;
    assert_has(&visitor.state(sale).await, json!({ "reservePrice": 1800, "reserveMet": false }));
}

#[tokio::test]
async fn a_draft_is_answered_as_a_sale_that_does_not_exist() {
    let Market { seller, admin, alice, visitor, store, .. } = &Market::open().await;
    let rival = &store.fixture(0, visitor).await.seller;
    let (draft, nowhere) = (seller.sell_with(json!({ "publish": false })).await, Sale(999));

    for user in [visitor, alice, rival] {
        let attempts = async |sale| {
            let bid = fixed(1000);
            let publish = user.post(&format!("/api/seller/products/{sale}/publish"), "").await;
            [user.try_bid(sale, &bid).await.text, user.look_up(sale, &bid).await.text, publish.text]
        };
        assert_eq!(everything(user, draft).await, everything(user, nowhere).await);
        assert_eq!(attempts(draft).await, attempts(nowhere).await);
        let mut socket = user.connect().await;
        socket.send(json!({ "type": "subscribe", "productIds": [draft] })).await;
        assert_eq!(
            socket.drain().await,
            json!([{ "type": "error", "code": "product_not_found", "productId": draft }])
        );
    }
    for user in [seller, admin] {
        assert_eq!(user.state(draft).await["status"], "Coming");
    }
}

#[tokio::test]
async fn a_socket_that_loses_its_login_loses_its_drafts_only() {
    let Market { seller, admin, alice, .. } = &Market::open().await;
    let (draft, public) = (seller.sell_with(json!({ "publish": false })).await, seller.sell().await);
    let (mut logged_out, mut changed_hands) = (admin.watch(draft).await, seller.watch(draft).await);
    logged_out.send(json!({ "type": "subscribe", "productIds": [public] })).await;
    logged_out.drain().await;

    admin.get("/api/oauth/logout").await.value();
    assert_eq!(logged_out.next().await, json!({ "type": "error", "code": "invalid_token" }));
    changed_hands.send(json!({ "type": "auth", "token": alice.token })).await;
    changed_hands.drain().await;
    seller.post(&format!("/api/seller/products/{draft}/publish"), "").await.value();
    alice.bid(public, fixed(1000)).await;
    assert_eq!(logged_out.next().await["state"]["productId"], public.0);
    assert_eq!(changed_hands.drain().await, json!([]));
}
