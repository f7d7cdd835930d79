//! What depends on a lot changes with it.

use reqwest::Method;

use crate::harness::*;
use crate::visits::{HOUR, book, house};

const ANNE: &str = "anne@example.org";

async fn move_end(seller: &User, sale: Sale, end: i64) {
    let mut terms = seller.lot(sale).await["terms"].take();
    terms["endDate"] = json!(date(end));
    seller.send(Method::PUT, &format!("/api/seller/products/{sale}/terms"), terms).await.value();
}

#[tokio::test]
async fn an_earlier_end_calls_off_the_visits_that_would_follow_it() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, carol, .. } = market;
    let by_its_terms = async |sale, end| move_end(seller, sale, end).await;
    let by_a_sale_day = async |sale: Sale, end| {
        let plan = json!({ "title": "Parc", "firstEndDate": date(end), "intervalSeconds": 60, "productIds": [sale] });
        assert_eq!(seller.post("/api/seller/sale-days", plan).await.value()["lots"]["done"], json!([sale]));
    };
    for (round, early) in [alice, carol].into_iter().enumerate() {
        let (sale, [first, second]) = house(market, 2).await;
        book(early, sale, &first).await.value();
        let second_start = epoch_ms(&book(bob, sale, &second).await.value()["startDate"]);
        match round {
            0 => by_its_terms(sale, second_start).await,
            _ => by_a_sale_day(sale, second_start).await,
        }
        let slots = bob.get(&format!("/api/products/{sale}/visit-slots")).await.value()["slots"].take();
        assert_eq!(column(&slots, "id"), json!([first]));
        assert_eq!(book(bob, sale, &second).await.refusal(), "404 not_found");
        assert_eq!(column(&bob.notices().await, "kind")[round], "visit_cancelled");
        assert_eq!(early.notices().await, json!([]));
    }
}

#[tokio::test]
async fn a_sale_day_follows_its_lots() {
    let market = &Market::open().await;
    let (seller, first) = (&market.seller, market.now() + 2 * HOUR);
    let lots = [seller.sell().await, seller.sell().await];
    let plan =
        json!({ "title": "Parc", "firstEndDate": date(first), "intervalSeconds": 60, "productIds": lots });
    seller.post("/api/seller/sale-days", plan).await.value();
    let day = async || epoch_ms(&market.visitor.get("/api/home/equipment").await.value()["saleDay"]["date"]);
    assert_eq!(day().await, first + 60_000);
    assert_eq!(
        market.visitor.get("/api/home/equipment").await.value()["saleDay"]["firstEndDate"],
        date(first)
    );

    market.admin.post("/api/admin/sales/extend", json!({ "seconds": 3600, "reason": "Panne" })).await.value();
    assert_eq!(day().await, first + HOUR + 60_000);
    move_end(seller, lots[0], first + 48 * HOUR).await;
    assert_eq!(day().await, first + 48 * HOUR);
    let withdrawal = format!("/api/seller/products/{}/withdraw", lots[0]);
    seller.post(&withdrawal, json!({ "reason": "Vendu" })).await.value();
    assert_eq!(day().await, first + HOUR + 60_000);
}

#[tokio::test]
async fn an_end_that_is_put_off_gets_a_new_reminder() {
    let market = &Market::open().await;
    let (anne, tables) = (market.person(ANNE).await, market.store.tables().await);
    let sale = market.seller.sell_with(json!({ "endDate": date(market.now() + 3 * HOUR) })).await;
    anne.favorite(sale).await.value();
    market.skip_to_end(sale, -1800).await;
    market.smtp.next_about(ANNE, "bientôt").await;
    move_end(&market.seller, sale, market.now() + 48 * HOUR).await;
    eventually("the first reminder is forgotten", async || tables.count("reminded_sales").await == 0).await;
    market.skip_to_end(sale, -1800).await;
    market.smtp.next_about(ANNE, "bientôt").await;
}

#[tokio::test]
async fn a_removed_guest_loses_his_visits_to_private_lots_only() {
    let market = &Market::open().await;
    let (seller, anne) = (&market.seller, market.person(ANNE).await);
    seller.post("/api/seller/guests", json!({ "emails": [ANNE] })).await.value();
    for (hours, is_private) in [(1, true), (2, false)] {
        let sale = seller
            .sell_with(json!({ "isPrivate": is_private, "endDate": date(market.now() + 9 * HOUR) }))
            .await;
        let series =
            json!({ "startDate": date(market.now() + hours * HOUR), "durationMinutes": 30, "capacity": 1 });
        let slots = seller.post(&format!("/api/seller/products/{sale}/visit-slots"), series).await.value();
        book(&anne, sale, &slots[0]["slot"]["id"]).await.value();
    }
    seller.send(Method::DELETE, &format!("/api/seller/guests?email={ANNE}"), "").await.value();
    assert_eq!(seller.get("/api/seller/visits").await.value()["total"], 1);
    assert!(market.smtp.next_about(ANNE, "annulée").await.calendar().contains("STATUS:CANCELLED"));
}

#[tokio::test]
async fn each_photo_change_reaches_the_page_and_the_bidders() {
    let market = &Market::open().await;
    let (seller, anne) = (&market.seller, market.person(ANNE).await);
    let sale = seller.sell().await;
    anne.bid(sale, fixed(1000)).await;
    let mut watcher = market.visitor.watch(sale).await;
    for (changes, greys) in [(1, &[1][..]), (4, &[2, 3, 4])] {
        for grey in greys {
            seller.attach(sale, "images", png(*grey)).await.value();
            watcher.until(|message| message["type"] == "saleChanged").await;
        }
        let page = market.visitor.get(&format!("/api/v2/product/{sale}")).await.value();
        assert_eq!(page["corrections"].as_array().unwrap().len(), changes);
        assert_eq!(anne.notices().await.as_array().unwrap().len(), changes);
        market.skip(11);
        market.jobs_done().await;
    }
    assert_eq!(market.smtp.count(ANNE, "corrigée"), 2, "photos added in a row make one mail");
}

#[tokio::test]
async fn a_lot_that_becomes_a_house_loses_its_mileage() {
    let Market { seller, visitor, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "attributes": { "mileage": 210_987 } })).await;
    let page = async || visitor.get(&format!("/api/v2/product/{sale}")).await.text;
    assert!(page().await.contains("210987"));
    seller.edit(sale, json!({ "categoryId": 119 })).await.value();
    assert!(!page().await.contains("210987") && !seller.lot(sale).await.to_string().contains("210987"));
}
