//! A sale day: making it, changing it, and its public page.

use super::*;

async fn catalogue(user: &User, day: i64, query: &str) -> Value {
    let lots = user.get(&format!("/api/sale-days/{day}/lots?{query}")).await.value()["value"].take();
    json!([column(&lots, "number"), column(&column(&lots, "card"), "productId")])
}

#[tokio::test]
async fn a_day_takes_more_lots_and_moves_all_but_those_with_a_bid() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let [one, two, three, four] = fleet(seller).await;
    let form = day_form(market, json!({}));
    let (day, first) = (seller.plan_day(form.clone(), &[three, one]).await, epoch_ms(&form["firstEndDate"]));
    alice.bid(four, fixed(4000)).await;
    let action = seller.act(json!({ "joinDay": { "saleDayId": day } }), these(&[one, two, four])).await;
    assert_eq!(seller.report(&action).await, json!(["no_change", null, "terms_frozen"]));
    assert_eq!(catalogue(visitor, day, "").await, json!([[1, 2, 3], [three, one, two]]));
    assert_eq!(visitor.ends(&[three, one, two]).await, [first, first + 60_000, first + 120_000]);

    alice.bid(one, fixed(1000)).await;
    let path = format!("/api/seller/sale-days/{day}");
    let shown = seller.get(&path).await.value();
    assert_has(&shown, json!({ "lotsCount": 3, "frozenCount": 1, "towns": ["Lille", "Rennes"] }));
    let (later, mut watcher) = (first + 24 * HOUR, alice.watch(two).await);
    let moved =
        day_form(market, json!({ "title": "Reportée", "firstEndDate": date(later), "intervalSeconds": 30 }));
    let change = json!({ "day": moved, "revision": shown["revision"] });
    let action = seller.see_through("seller", &seller.put(&path, &change).await.value()["action"]).await;
    assert_eq!(seller.report(&action).await, json!([null, "terms_frozen", null]));
    assert_eq!(visitor.ends(&[three, one, two]).await, [later, first + 60_000, later + 60_000]);
    watcher.until(|message| message["state"]["endDate"] == date(later + 60_000)).await;
    assert_eq!(visitor.page(one).await["saleDay"]["title"], "Reportée");
    assert_eq!(seller.put(&path, &change).await.refusal(), "409 stale_revision");

    seller.act(json!({ "leaveDay": {} }), these(&[three])).await;
    assert_eq!(catalogue(visitor, day, "").await, json!([[2, 3], [one, two]]), "printed numbers hold");
    let action = seller.put(&path, json!({ "day": moved, "renumber": true })).await.value()["action"].take();
    seller.see_through("seller", &action).await;
    assert_eq!(catalogue(visitor, day, "").await, json!([[1, 2], [one, two]]));
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn its_page_shows_each_viewer_his_lots_and_what_closes_next() {
    let market = &Market::open().await;
    let Market { seller, visitor, .. } = market;
    let [one, two, three] = fleet(seller).await;
    let draft = seller.sell_with(json!({ "publish": false })).await;
    let private = seller.sell_with(json!({ "isPrivate": true, "city": "Brest" })).await;
    let details =
        json!({ "viewingDetails": "Au dépôt", "pickUpDetails": "Sous huit jours", "terms": "En l’état" });
    let day = seller.plan_day(day_form(market, details.clone()), &[one, two, three, draft, private]).await;

    let page = visitor.get(&format!("/api/sale-days/{day}")).await.value();
    let towns = json!([{ "name": "Lille", "lotsCount": 1 }, { "name": "Rennes", "lotsCount": 2 }]);
    assert_has(&page, json!({ "lotsCount": 3, "towns": towns, "registrationProductId": null }));
    assert_has(&page, details);
    assert_eq!(seller.get(&format!("/api/sale-days/{day}")).await.value()["lotsCount"], 5);
    assert_has(&visitor.page(two).await, json!({ "dayNumber": 2, "pickUpDetails": "Sous huit jours" }));

    market.finish(one).await;
    assert_eq!(catalogue(visitor, day, "isOpen=true").await, json!([[2, 3], [two, three]]));
    assert_eq!(catalogue(visitor, day, "isOpen=false").await, json!([[1], [one]]));
    assert_eq!(catalogue(visitor, day, "town=Lille").await, json!([[2], [two]]));

    let unpublished = seller.plan_day(day_form(market, json!({})), &[draft]).await;
    for rest in ["", "/lots", "/viewings"] {
        let answer = visitor.get(&format!("/api/sale-days/{unpublished}{rest}")).await;
        assert_eq!(answer.refusal(), "404 not_found", "{rest}");
    }
}
