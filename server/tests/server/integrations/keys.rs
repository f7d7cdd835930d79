//! A seller's software, with a key and no person's password.

use reqwest::Method;

use crate::harness::*;
use crate::money::shop::{CLERK, Shop};

#[tokio::test]
async fn a_key_is_shown_once_acts_under_its_own_name_and_is_revoked_at_once() {
    let shop = &Shop::open().await;
    let (clerk, twin) = (&shop.clerk, shop.twin().await);
    for (scopes, field) in [(json!([]), "scopes"), (json!(["everything"]), "scopes[0]")] {
        let refused = clerk.post("/api/seller/api-keys", json!({ "name": "Parc", "scopes": scopes })).await;
        assert_eq!(refused.refusal(), format!("400 invalid_request {field}"));
    }
    let (program, other) = (clerk.api_key(&["lots"]).await, clerk.api_key(&["lots"]).await);
    shop.smtp.next_about(CLERK, "Parc").await;
    let sale = program.at(twin.visitor.address).sell().await;
    program.attach(sale, "images", png(1)).await.value();
    let line =
        shop.admin.get(&format!("/api/admin/actions?productId={sale}")).await.value()["value"][0].take();
    assert_has(&line, json!({ "action": "lot_published", "actorName": "API Parc" }));

    let (keys, secret) = (clerk.get("/api/seller/api-keys").await, program.token.as_deref().unwrap());
    assert!(!keys.text.contains(secret) && !format!("{:?}", shop.store.rows().await).contains(secret));
    assert_eq!(
        (keys.value()[0]["lastUseDate"].is_string(), keys.value()[1]["lastUseDate"].is_null()),
        (true, true)
    );
    assert_eq!(shop.admin.get("/api/admin/clients?q=Parc").await.value()["total"], 0);
    assert_eq!(clerk.get("/api/seller/staff").await.value()["members"].as_array().unwrap().len(), 1);

    // Each key has its own answers.
    let lot = json!({ "name": "Tracteur fictif", "categoryId": 101, "startPrice": 1, "endDate": date(shop.now() + 600_000) });
    let create = async |user: &User| {
        let request = user.request(Method::POST, "/api/seller/products").header("Idempotency-Key", "1");
        Answer::to(request.body(lot.to_string())).await.unwrap()
    };
    let first = create(&program).await.value();
    assert!(create(&program).await.value() == first && create(&other).await.value() != first);
    assert_eq!(create(&shop.visitor).await.status, 401);

    let path = format!("/api/seller/api-keys/{}", keys.value()[0]["id"]);
    assert_eq!(shop.seller.delete(&path).await.refusal(), "404 not_found");
    clerk.delete(&path).await.value();
    assert_eq!(
        program.at(twin.visitor.address).get("/api/seller/products").await.refusal(),
        "401 not_logged_in"
    );
}

#[tokio::test]
async fn lists_give_what_has_changed_since_a_time() {
    let shop = &Shop::open().await;
    let (clerk, program) = (&shop.clerk, shop.clerk.api_key(&["lots", "sales", "payments"]).await);
    let [paid, _unpaid] = shop.bills().await;
    let later = json!({ "endDate": date(shop.now() + 86_400_000) });
    let (edited, bid_on, closing) =
        (clerk.sell_with(later.clone()).await, clerk.sell_with(later).await, clerk.sell().await);
    let discarded = clerk.sell_with(json!({ "publish": false })).await;
    shop.anne.bid(bid_on, auto(2000)).await;
    shop.skip(60);
    let since = date(shop.now());
    let changed =
        async |list: &str| program.get(&format!("/api/seller/{list}?changedSince={since}")).await.value();
    assert_eq!(
        (changed("products").await["total"].take(), changed("awards").await["total"].take()),
        (json!(0), json!(0))
    );

    clerk.edit(edited, json!({ "name": "Autre nom" })).await.value();
    // Nobody may learn that a leader has moved his maximum.
    shop.anne.bid(bid_on, auto(3000)).await;
    clerk.post("/api/seller/discards", json!({ "productIds": [discarded] })).await.value();
    program
        .post(&format!("/api/seller/products/{paid}/awards"), json!({ "decision": "transfer_received" }))
        .await
        .value();
    shop.close(closing).await;
    let new = clerk.sell().await;

    let lots = changed("products").await["value"].take();
    assert_eq!(column(&column(&lots, "card"), "productId"), json!([paid, edited, closing, discarded, new]));
    assert_eq!(
        column(&column(&lots, "progress"), "stage"),
        json!(["finished", "running", "finished", "discarded", "running"])
    );
    assert_eq!(column(&column(&changed("awards").await["value"], "purchase"), "productId"), json!([paid]));
    assert_eq!(column(&changed("statement").await["entries"]["value"], "kind"), json!(["fee"]));

    shop.skip(60);
    let later = format!("/api/seller/awards?changedSince={}", date(shop.now()));
    shop.decide(paid, "reissue_invoice").await.value();
    assert_eq!(
        column(&column(&program.get(&later).await.value()["value"], "purchase"), "productId"),
        json!([paid])
    );
}
