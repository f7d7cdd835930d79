use reqwest::Method;

use crate::harness::*;

#[tokio::test]
async fn four_fields_make_a_draft_which_publishing_lists() {
    let market = &Market::open().await;
    let Market { seller, visitor, .. } = market;
    let lot = json!({ "name": "Car scolaire", "categoryId": 182, "startPrice": 900, "endDate": date(market.now() + 600_000) });
    let sale = &seller.post("/api/seller/products", lot).await.value()["productId"];
    let listed = async |query| {
        column(&visitor.get(&format!("/api/products?{query}")).await.value()["value"], "productId")
    };
    market.indexed().await;
    assert_eq!(listed("").await, json!([]));

    let state = seller.post(&format!("/api/seller/products/{sale}/publish"), "").await.value();
    assert_has(&state, json!({ "status": "InProgress", "bidStep": 25, "isEnchereGlissante": true }));
    assert_eq!((listed("categoryId=10").await, listed("categoryId=118").await), (json!([sale]), json!([])));
    let page = visitor.get(&format!("/api/v2/product/{sale}")).await.value();
    assert_has(&page, json!({ "name": "Car scolaire", "slidingSeconds": 120, "saleState": state }));
}

#[tokio::test]
async fn every_category_takes_a_lot() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let categories = column(&visitor.get("/api/categories").await.value(), "id");
    assert!(categories.as_array().unwrap().len() > 20);
    for category in categories.as_array().unwrap() {
        let sale = seller.sell_with(json!({ "categoryId": category })).await;
        assert_eq!(visitor.get(&format!("/api/v2/product/{sale}")).await.value()["categoryId"], *category);
    }
}

#[tokio::test]
async fn a_bad_lot_is_refused_by_its_field_and_leaves_nothing() {
    let Market { seller, alice, visitor, store, .. } = &Market::open().await;
    for (changes, refusal) in [
        (json!({ "name": "  " }), "400 invalid_request name"),
        (json!({ "name": "a\u{0}b" }), "400 invalid_request name"),
        (json!({ "name": "n".repeat(301) }), "400 invalid_request name"),
        (json!({ "categoryId": 424_242 }), "400 invalid_request categoryId"),
        (json!({ "startPrice": 10.001 }), "422 invalid_amount startPrice"),
        (json!({ "bidStep": 0 }), "422 invalid_amount bidStep"),
        (json!({ "bidStep": null, "bidSteps": [] }), "400 invalid_request bidSteps"),
        (json!({ "reservePrice": 999 }), "400 invalid_request reservePrice"),
        (json!({ "endDate": "2020-01-01T00:00:00Z" }), "400 invalid_request endDate"),
        (json!({ "endDate": "soon" }), "400 invalid_request endDate"),
        (json!({ "slidingSeconds": -1 }), "400 invalid_request slidingSeconds"),
    ] {
        assert_eq!(seller.offer(changes).await.refusal(), refusal);
    }
    assert_eq!(alice.offer(json!({})).await.refusal(), "403 forbidden");
    assert_eq!(visitor.offer(json!({})).await.refusal(), "401 not_logged_in");
    assert!(store.run("audit").await.unwrap().starts_with("0 sales"));
}

#[tokio::test]
async fn a_local_date_takes_the_offset_of_its_own_day() {
    let market = Market::open().await;
    let today = epoch_ms(&json!("2026-10-20T12:00:00Z"));
    market.clock.shift(encan_rules::Millis(today - market.now()));
    let Market { seller, .. } = &market;

    let sale =
        seller.sell_with(json!({ "startDate": "2026-10-24T18:00", "endDate": "2026-10-26T18:00" })).await;
    let dates = json!({ "startDate": "2026-10-24T16:00:00.000Z", "endDate": "2026-10-26T17:00:00.000Z" });
    assert_has(&seller.state(sale).await, dates);
    for (end, cause) in
        [("2026-10-25T02:30", "comes twice in Europe/Paris"), ("2027-03-28T02:30", "does not exist")]
    {
        let refused = seller.offer(json!({ "endDate": end })).await;
        assert_eq!(refused.refusal(), "400 invalid_request endDate");
        assert!(refused.text.contains(cause), "{}", refused.text);
    }
}

#[tokio::test]
async fn a_correction_reaches_watchers_but_the_first_bid_freezes_the_terms() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let sale = seller.sell_with(json!({ "city": "Nulle-Part" })).await;
    let (path, terms) = (
        format!("/api/seller/products/{sale}"),
        json!({ "startPrice": 500, "endDate": date(market.now() + 600_000) }),
    );
    assert_eq!(seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.value()["currentPrice"], 500);
    alice.bid(sale, fixed(500)).await;
    assert_eq!(
        seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.refusal(),
        "409 terms_frozen"
    );

    let mut watcher = visitor.watch(sale).await;
    watcher.drain().await;
    seller.send(Method::PATCH, &path, json!({ "name": "Robert'); DROP TABLE products" })).await.value();
    assert_eq!(watcher.next().await, json!({ "type": "saleChanged", "productId": sale }));
    let page = visitor.get(&format!("/api/v2/product/{sale}")).await.value();
    assert_has(&page, json!({ "name": "Robert'); DROP TABLE products", "city": "Nulle-Part" }));
}

#[tokio::test]
async fn only_its_own_seller_acts_on_a_lot() {
    let market = &Market::open().await;
    let sale = market.seller.sell().await;
    let rival = market.store.fixture(0, &market.visitor).await.seller;
    let body =
        json!({ "name": "Mine", "reason": "mine", "startPrice": 1, "endDate": date(market.now() + 600_000) });
    for (method, action) in [
        (Method::PATCH, ""),
        (Method::PUT, "/terms"),
        (Method::POST, "/publish"),
        (Method::POST, "/withdraw"),
    ] {
        for user in [&rival, &market.alice] {
            let answer =
                user.send(method.clone(), &format!("/api/seller/products/{sale}{action}"), &body).await;
            assert_eq!(answer.refusal(), "403 forbidden", "{action}");
        }
    }
}

#[tokio::test]
async fn a_withdrawal_ends_the_sale_and_shows_its_reason() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let sale = seller.sell().await;
    alice.bid(sale, fixed(1000)).await;
    let state =
        seller.post(&format!("/api/seller/products/{sale}/withdraw"), json!({ "reason": "Volé" })).await;
    assert_has(&state.value(), json!({ "status": "Finished", "outcome": "withdrawn" }));
    assert_eq!(bob.try_bid(sale, fixed(2000)).await.refusal(), "409 sale_ended");
    assert_eq!(bob.get(&format!("/api/v2/product/{sale}")).await.value()["withdrawalReason"], "Volé");
    assert_eq!(column(&alice.notices().await, "kind"), json!(["withdrawn"]));
}

#[tokio::test]
async fn a_seller_accepts_the_top_bid_under_the_reserve() {
    let market = &Market::open().await;
    let Market { seller, alice, .. } = market;
    let sale = seller.sell_with(json!({ "reservePrice": 5000 })).await;
    alice.bid(sale, auto(2000)).await;
    assert_eq!(market.finish(sale).await["outcome"], "reserve_not_met");
    seller
        .post(&format!("/api/seller/products/{sale}/awards"), json!({ "decision": "accept" }))
        .await
        .value();
    assert_has(&seller.state(sale).await, json!({ "outcome": "won", "currentPrice": 1000 }));
    assert_eq!(column(&alice.notices().await, "kind"), json!(["reserve_not_met", "won", "payment_due"]));
}
