//! What like lots sold for.

use crate::harness::*;

fn van(model: &str, year: u16, mileage: u32) -> Value {
    let facts = json!({ "year": year, "mileage": mileage });
    json!({ "name": "RENAULT FOURGON", "categoryId": 187, "model": model, "attributes": facts })
}

fn like_van_with(term: &str, value: Value) -> Value {
    let mut van = van("MASTER L2H2", 2018, 100_000);
    van[term] = value;
    van
}

#[tokio::test]
async fn only_like_lots_that_were_really_sold_in_public_count_and_only_when_there_are_three() {
    let market = &Market::open().await;
    let Market { alice, seller, visitor, .. } = market;
    let sell = async |lot: Value, price: i64| {
        let sale = seller.sell_with(lot).await;
        alice.bid(sale, fixed(price)).await;
        sale
    };
    let closest = sell(van("MASTER L2H2 DCI 130", 2018, 101_000), 7000).await;
    sell(van("MASTER L3H2", 2020, 80_000), 9000).await;
    for unlike in [
        van("TRAFIC L1H1", 2018, 100_000),
        van("MASTER L2H2", 2009, 100_000),
        van("MASTER L2H2", 2018, 290_000),
        like_van_with("reservePrice", json!(90_000)),
        like_van_with("awardMode", json!("seller")),
    ] {
        sell(unlike, 50_000).await;
    }
    let guest = market.person("invite@example.org").await;
    seller.post("/api/seller/guests", json!({ "emails": ["invite@example.org"] })).await.value();
    guest.bid(seller.sell_with(like_van_with("isPrivate", json!(true))).await, fixed(50_000)).await;
    let cancelled = sell(van("MASTER L2H2", 2018, 100_000), 50_000).await;
    market.finish(cancelled).await;
    let order = json!({ "decision": "cancel", "reason": "Motif" });
    seller.post(&format!("/api/seller/products/{cancelled}/awards"), order).await.value();

    let third = sell(van("MASTER L2H2", 2017, 120_000), 6400).await;
    let lot = seller.sell_with(like_van_with("endDate", json!(date(market.now() + 86_400_000)))).await;
    market.indexed().await;
    let path = format!("/api/products/{lot}/comparables");
    assert_eq!(visitor.get(&path).await.value()["comparables"], Value::Null);

    market.finish(third).await;
    let found = visitor.get(&path).await.value()["comparables"].take();
    assert_has(&found, json!({ "count": 3, "lowest": 6400, "median": 7000, "highest": 9000 }));
    let vehicle = json!({ "version": "Master L2H2 dCi 130", "year": 2018, "mileage": 101_000 });
    assert_has(&found["lots"][0], json!({ "productId": closest, "vehicle": vehicle }));
    let typed = "categoryId=187&name=RENAULT%20FOURGON&model=master&year=2018&mileage=100000";
    assert_eq!(seller.get(&format!("/api/seller/comparables?{typed}")).await.value()["comparables"], found);
}
