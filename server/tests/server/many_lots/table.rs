//! The table of lots, and its export.

use super::*;

#[tokio::test]
async fn it_searches_filters_and_sorts_with_totals_and_facets() {
    let market = &Market::open().await;
    let Market { seller, alice, .. } = market;
    let vans @ [one, two, three, _, five, .., ten] = fleet::<10>(seller).await;
    let draft =
        seller.sell_with(json!({ "name": "Benne à gravats", "categoryId": 184, "publish": false })).await;
    let day = seller.plan_day(day_form(market, json!({})), &[five, three]).await;
    alice.bid(one, fixed(20_000)).await;

    for (query, expected) in [
        ("q=GRAVATS+benne", json!([draft])),
        ("q=vl-1&sort=reference", json!([one, ten])),
        ("q=fourgon+lille&sort=reference&descending=true&take=2&skip=3", json!([vans[3], two])),
        ("town=Rennes&sort=price&descending=true&take=2", json!([one, vans[8]])),
        ("categoryId=184", json!([draft])),
        ("stage=draft", json!([draft])),
        (&format!("saleDayId={day}&sort=dayNumber"), json!([five, three])),
        ("saleDayId=0&town=Rennes&sort=id", json!([one, vans[6], vans[8]])),
        ("q=%25", json!([])),
    ] {
        assert_eq!(seller.listed(query).await, expected, "{query}");
    }
    let in_rennes = seller.table("town=Rennes&take=1").await;
    assert_eq!(in_rennes["total"], 5);
    assert_has(&in_rennes["totals"], json!({ "price": 44_000, "bidsCount": 1, "soldCount": 0 }));
    let towns = json!([{ "value": "Rennes", "count": 5 }, { "value": "Lille", "count": 5 }]);
    let days = json!([{ "value": 0, "count": 3 }, { "value": day, "count": 2 }]);
    assert_has(&in_rennes["facets"], json!({ "towns": towns, "saleDays": days }));
    assert_eq!(column(&in_rennes["saleDays"], "title"), json!(["Journée fictive"]));

    let rival = market.store.fixture(0, &market.visitor).await.seller;
    assert_eq!(rival.table("").await["total"], 0);
    assert_eq!(market.admin.get("/api/admin/products?town=Lille").await.value()["total"], 5);
}

#[tokio::test]
async fn it_shows_at_once_what_another_server_has_done() {
    let market = &Market::open().await;
    let (twin, seller) = (market.twin().await, &market.seller);
    let [sold, unsold, withdrawn] = fleet(seller).await;
    let draft = seller.sell_with(json!({ "publish": false })).await;
    assert_eq!(seller.table("").await["total"], 4);

    twin.alice.bid(sold, fixed(1500)).await;
    assert_has(&seller.table("").await["totals"], json!({ "price": 7500, "bidsCount": 1 }));
    twin.seller.edit(unsold, json!({ "city": "Brest" })).await.value();
    assert_eq!(seller.listed("town=Brest").await, json!([unsold]));
    twin.seller.post("/api/seller/discards", these(&[draft])).await.value();
    let reason = json!({ "reason": "Volé" });
    twin.seller.post(&format!("/api/seller/products/{withdrawn}/withdraw"), reason).await.value();
    assert_eq!(seller.listed("stage=unfinished&sort=id").await, json!([sold, unsold]));

    twin.finish(sold).await;
    twin.finish(unsold).await;
    market.jobs_done().await;
    for (outcome, sale) in [("sold", sold), ("unsold", unsold), ("withdrawn", withdrawn)] {
        assert_eq!(seller.listed(&format!("outcome={outcome}")).await, json!([sale]), "{outcome}");
    }
    assert_has(&seller.table("").await["totals"], json!({ "soldCount": 1, "soldPrice": 1500 }));
    let copy = twin.seller.post(&format!("/api/seller/products/{unsold}/relist"), "").await.value();
    assert_eq!(seller.listed("outcome=relisted").await, json!([unsold]));
    assert_eq!(seller.listed("stage=draft").await, json!([copy["productId"]]));
}

#[tokio::test]
async fn an_export_has_the_lots_that_match_and_no_formula() {
    let Market { seller, admin, .. } = &Market::open().await;
    fleet::<3>(seller).await;
    seller.sell_with(json!({ "name": "=1+1", "city": "Lille" })).await;
    for (user, console) in [(seller, "seller"), (admin, "admin")] {
        let file = user.get(&format!("/api/{console}/products.csv?town=Lille&sort=id")).await.text;
        let lines: Vec<_> = file.lines().collect();
        assert!(lines.len() == 3 && lines[1].contains("VL-2") && lines[2].contains("'=1+1"), "{file}");
    }
}

#[tokio::test]
async fn two_live_lots_cannot_share_a_reference() {
    let market = &Market::open().await;
    let (twin, seller) = (market.twin().await, &market.seller);
    let lot = json!({ "reference": "VL-1" });
    let answers = tokio::join!(seller.offer(lot.clone()), twin.seller.offer(lot.clone()));
    let (made, refused) = if answers.0.status == 200 { answers } else { (answers.1, answers.0) };
    assert_eq!(refused.refusal(), "409 reference_in_use reference");
    let (first, other) = (Sale(made.value()["productId"].as_i64().unwrap()), seller.sell().await);
    assert_eq!(seller.edit(other, &lot).await.refusal(), "409 reference_in_use reference");
    market.store.fixture(0, &market.visitor).await.seller.sell_with(lot.clone()).await;

    market.finish(first).await;
    seller.sell_with(lot).await;
    let relisting = seller.post(&format!("/api/seller/products/{first}/relist"), "").await;
    assert_eq!(relisting.refusal(), "409 reference_in_use reference");
}
