use futures_util::future::join_all;

use crate::harness::*;

#[tokio::test]
async fn a_bid_is_answered_in_the_contracts_shape() {
    let Market { seller, alice, bob, visitor, .. } = &Market::open().await;
    let sale =
        seller.sell_with(json!({ "startDate": "2020-01-04T10:00:00+01:00", "slidingSeconds": 120 })).await;
    let before = visitor.state(sale).await;
    alice.bid(sale, auto(2000)).await;

    let mut state = json!({
        "productId": sale, "version": before["version"].as_u64().unwrap() + 2, "status": "InProgress",
        "outcome": null, "isSold": false, "startDate": "2020-01-04T09:00:00.000Z", "endDate": before["endDate"],
        "currentPrice": 1600.5, "minBidPrice": 1700.5, "bidStep": 100, "bidsCount": 2, "leaderAlias": 1,
        "currentWinningClientId": null, "isEnchereGlissante": true, "reservePrice": null, "reserveMet": null,
        "requireBankGuarantee": false, "bankGuaranteeAmount": 0, "requireProductAuthorization": false,
    });
    let reply = bob.bid(sale, fixed(1500.5)).await;
    assert_eq!(reply, json!({ "outcome": "outbid", "bidderAlias": 2, "maximum": 1500.5, "state": state }));
    assert_eq!(visitor.get(&format!("/api/sales?productIds={sale},999")).await.value(), json!([state]));
    state["currentWinningClientId"] = alice.id.into();
    assert_eq!(alice.state(sale).await, state);
}

#[tokio::test]
async fn the_default_ladder_applies_to_a_sale_with_no_step() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "bidStep": null })).await;
    alice.bid(sale, auto(6000)).await;
    assert_has(&bob.bid(sale, auto(9000)).await["state"], json!({ "currentPrice": 6100, "leaderAlias": 2 }));
}

#[tokio::test]
async fn each_bidder_reads_his_own_standing() {
    let Market { seller, alice, bob, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    alice.bid(sale, auto(2000)).await;
    let path = format!("/api/sales/{sale}/me");
    assert_has(
        &alice.get(&path).await.value(),
        json!({ "bidderAlias": 1, "maximum": 2000, "leading": true }),
    );
    assert_has(
        &bob.get(&path).await.value(),
        json!({ "bidderAlias": null, "maximum": null, "leading": false }),
    );
    assert_eq!(seller.get(&path).await.value()["refusal"], "own_sale");
    assert_eq!(visitor.get(&path).await.refusal(), "401 not_logged_in");
}

#[tokio::test]
async fn the_history_is_paged_newest_first() {
    let Market { seller, alice, bob, visitor, .. } = &Market::open().await;
    let sale = seller.sell().await;
    alice.bid(sale, auto(2000)).await;
    bob.bid(sale, fixed(1500)).await;

    let page = async |query| visitor.get(&format!("/api/sales/{sale}/bids?{query}")).await;
    let first = page("take=2").await.value();
    assert_has(&first, json!({ "page": 1, "totalPage": 2 }));
    assert_has(&first["value"][0], json!({ "bidderAlias": 1, "amount": 1600, "automatic": true }));
    assert_has(&first["value"][1], json!({ "bidderAlias": 2, "amount": 1500, "automatic": false }));
    let second = page("take=2&skip=2").await.value();
    assert_eq!((&second["page"], column(&second["value"], "amount")), (&json!(2), json!([1000])));
    assert_eq!(page("skip=-1").await.status, 400);
}

#[tokio::test]
async fn refusals_come_in_the_contracts_order() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, visitor, .. } = market;
    let (sale, nowhere) = (seller.sell().await, Sale(999));
    let coming = seller.sell_with(json!({ "startDate": date(market.now() + 600_000) })).await;
    let placed = fixed(1000);
    alice.bid(sale, &placed).await;
    let reused = json!({ "kind": "fixed", "amount": 1, "requestId": placed["requestId"] });

    for (bidder, sale, bid, refusal) in [
        (visitor, nowhere, json!("{"), "401 not_logged_in"),
        (bob, nowhere, json!({ "kind": "best", "amount": -1, "requestId": "r" }), "400 invalid_request kind"),
        (bob, nowhere, fixed(-1), "422 invalid_amount amount"),
        (seller, nowhere, fixed(1), "404 product_not_found"),
        (alice, sale, reused, "409 request_id_reused"),
        (seller, coming, fixed(1), "403 own_sale"),
        (bob, coming, fixed(1), "409 sale_not_started"),
        (alice, sale, fixed(1), "409 already_leading"),
        (bob, sale, fixed(1099.99), "409 bid_too_low"),
    ] {
        assert_eq!(bidder.try_bid(sale, &bid).await.refusal(), refusal, "{bid}");
    }
    assert_eq!(visitor.state(sale).await["bidsCount"], 1);
}

#[tokio::test]
async fn a_malformed_bid_is_refused_by_name() {
    let Market { seller, alice, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let bid = |amount: &str, id: &str| format!(r#"{{"kind":"fixed","amount":{amount},"requestId":"{id}"}}"#);

    for amount in ["0", "1000.005", "1000.0000000000000001", "1000000000.01", "1e999", r#""1000""#, "null"] {
        assert_eq!(
            alice.try_bid(sale, bid(amount, "r")).await.refusal(),
            "422 invalid_amount amount",
            "{amount}"
        );
    }
    for (body, refusal) in [
        (String::new(), "400 invalid_request"),
        (r#"{"kind":"fixed","requestId":"r"}"#.to_owned(), "400 invalid_request"),
        (bid("1000", ""), "400 invalid_request requestId"),
        (bid("1000", &"r".repeat(65)), "400 invalid_request requestId"),
        (bid("1000", &"r".repeat(270_000)), "413 too_large"),
    ] {
        assert_eq!(alice.try_bid(sale, body).await.refusal(), refusal);
    }
    let odd_id = format!("\\u0000'; --{}", "é".repeat(58));
    assert_eq!(alice.bid(sale, bid("1000000000", &odd_id)).await["outcome"], "leading");
}

#[tokio::test]
async fn the_same_request_twice_even_at_once_is_one_bid() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let bid = fixed(1500);
    for reply in join_all((0..20).map(|_| alice.bid(sale, &bid))).await {
        assert_eq!((&reply["outcome"], &reply["state"]["bidsCount"]), (&json!("leading"), &json!(1)));
    }
    let same_id = json!({ "kind": "fixed", "amount": 2000, "requestId": bid["requestId"] });
    assert_eq!(bob.bid(sale, same_id).await["outcome"], "leading", "ids are each bidder's own");
}

#[tokio::test]
async fn a_repeat_gets_its_first_outcome_after_the_close_a_ban_and_a_restart() {
    let market = Market::open().await;
    let sale = market.seller.sell().await;
    let bid = fixed(1500);
    market.alice.bid(sale, &bid).await;
    market.bob.bid(sale, fixed(2000)).await;
    let state = market.finish(sale).await;
    market.store.execute(format!("UPDATE clients SET blacklisted = 1 WHERE id = {}", market.alice.id)).await;

    let Market { alice, bob, .. } = &market.restart_after(0).await;
    let first = json!({ "outcome": "leading", "bidderAlias": 1, "maximum": 1500, "state": state });
    assert_eq!(alice.bid(sale, &bid).await, first);
    assert_eq!(alice.look_up(sale, &bid).await.value(), first);
    assert_eq!(alice.try_bid(sale, fixed(3000)).await.refusal(), "403 blacklisted");
    assert_eq!(bob.look_up(sale, &bid).await.refusal(), "404 bid_not_found");
}

#[tokio::test]
async fn a_refused_request_leaves_no_trace() {
    let Market { seller, alice, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let mut bid = fixed(999);
    assert_eq!(alice.try_bid(sale, &bid).await.refusal(), "409 bid_too_low");
    assert_eq!(alice.look_up(sale, &bid).await.refusal(), "404 bid_not_found");
    bid["amount"] = 1000.into();
    assert_eq!(alice.bid(sale, &bid).await["outcome"], "leading");
}

#[tokio::test]
async fn each_account_has_its_own_rate_limit() {
    let store = Store::new().await.with("limits.rate_limits", "true");
    let Market { seller, alice, bob, .. } =
        &Market::open_on(store.with("limits.bids_per_account_per_minute", "1")).await;
    let sale = seller.sell().await;
    alice.bid(sale, auto(2000)).await;
    let refused = alice.try_bid(sale, auto(3000)).await;
    assert_eq!(refused.refusal(), "429 rate_limited");
    assert!(refused.headers.contains_key("retry-after"));
    assert_eq!(bob.bid(sale, auto(2500)).await["outcome"], "leading");
}

#[tokio::test]
async fn an_administrator_cancels_a_bidders_bids_with_a_reason() {
    let Market { seller, admin, alice, bob, .. } = &Market::open().await;
    let sale = seller.sell().await;
    alice.bid(sale, fixed(1500)).await;
    bob.bid(sale, fixed(40_000)).await;

    let path = format!("/api/admin/sales/{sale}/cancel-bids");
    let order = |alias, reason| json!({ "bidderAlias": alias, "reason": reason });
    assert_eq!(seller.post(&path, order(2, "typo")).await.refusal(), "403 forbidden");
    assert_eq!(admin.post(&path, order(2, " ")).await.refusal(), "400 invalid_request reason");
    assert_eq!(admin.post(&path, order(0, "typo")).await.refusal(), "400 invalid_request bidderAlias");
    let state = admin.post(&path, order(2, "typo")).await.value();
    assert_has(&state, json!({ "leaderAlias": 1, "currentPrice": 1500, "bidsCount": 1 }));
    assert_eq!(column(&alice.notices().await, "kind"), json!(["standing_changed"]));
    assert_eq!(column(&bob.notices().await, "kind"), json!(["bids_cancelled"]));
}
