//! What a moderated seller publishes is what an administrator has read.

use reqwest::Method;

use crate::harness::*;

const CLERK: &str = "clerk@example.org";

/// A moderated seller's clerk, and its approved lot, which has one photo.
async fn approved_lot(market: &Market) -> (User, Sale) {
    let (clerk, _) = market.clerk(CLERK, "Syndicat fictif", true).await;
    let sale = clerk.sell().await;
    clerk.attach(sale, "images", png(1)).await.value();
    assert_eq!(verdict(market, sale, json!({ "approve": true })).await.value()["done"], json!([sale]));
    (clerk, sale)
}

async fn verdict(market: &Market, sale: Sale, mut verdict: Value) -> Answer {
    verdict["productIds"] = json!([sale]);
    market.admin.post("/api/admin/moderation", verdict).await
}

async fn queue(market: &Market) -> Value {
    let rows = market.admin.get("/api/admin/products?stage=review").await.value()["value"].take();
    column(&column(&rows, "card"), "productId")
}

/// Its name, its text, its price and its number of photos.
async fn public(market: &Market, sale: Sale) -> Value {
    let page = market.visitor.get(&format!("/api/v2/product/{sale}")).await.value();
    let price = market.visitor.state(sale).await["currentPrice"].take();
    json!([page["name"], page["description"], price, page["images"].as_array().unwrap().len()])
}

#[tokio::test]
async fn before_the_first_bid_a_change_waits_for_review() {
    let market = &Market::open().await;
    let (clerk, sale) = approved_lot(market).await;
    let approved = public(market, sale).await;
    let mut terms = clerk.lot(sale).await["terms"].take();
    terms["startPrice"] = json!(5);
    let change = json!({ "name": "Autre chose", "description": "Interdit", "terms": terms });
    assert_eq!(clerk.edit(sale, &change).await.value()["awaitsReview"], true);
    clerk.attach(sale, "images", png(2)).await.value();
    assert_eq!((public(market, sale).await, queue(market).await), (approved.clone(), json!([sale])));
    let waiting_photo = clerk.lot(sale).await["images"][1]["urlSmallSize"].take();
    let waiting_photo = waiting_photo.as_str().unwrap();
    assert_eq!(market.visitor.get(waiting_photo.split('?').next().unwrap()).await.status, 404);
    assert_eq!(market.admin.get(waiting_photo).await.status, 200);
    market.indexed().await;
    assert_eq!(market.find(json!({ "keywords": ["interdit"] })).await, json!([]));

    let review = market.admin.get(&format!("/api/admin/products/{sale}/review")).await.value();
    assert_eq!([&review["approved"]["name"], &review["lot"]["name"]], ["Tracteur fictif", "Autre chose"]);
    verdict(market, sale, json!({ "approve": false, "reason": "Hors sujet" })).await.value();
    assert!(market.smtp.next_about(CLERK, "refusée").await.text.contains("Hors sujet"));
    assert_eq!((public(market, sale).await, queue(market).await), (approved, json!([])));
    assert_eq!(clerk.lot(sale).await["name"], "Tracteur fictif");

    clerk.edit(sale, &change).await.value();
    clerk.attach(sale, "images", png(2)).await.value();
    queue(market).await;
    assert_eq!(verdict(market, sale, json!({ "approve": true })).await.value()["done"], json!([sale]));
    assert_eq!(public(market, sale).await, json!(["Autre chose", "Interdit", 5, 2]));
}

#[tokio::test]
async fn an_approval_is_for_the_revision_that_was_read() {
    let market = &Market::open().await;
    let (clerk, _) = market.clerk(CLERK, "Syndicat fictif", true).await;
    let sale = clerk.sell().await;
    let read =
        async || market.admin.get(&format!("/api/admin/products/{sale}/review")).await.value()["lot"].take();
    let revision = read().await["revision"].take();
    clerk.edit(sale, json!({ "description": "Ajouté après la lecture" })).await.value();

    let named = verdict(market, sale, json!({ "approve": true, "revision": revision })).await;
    assert_eq!(named.refusal(), "409 stale_revision");
    let unnamed = verdict(market, sale, json!({ "approve": true })).await.value();
    assert_eq!(column(&unnamed["failed"], "errorCode"), json!(["stale_revision"]));
    assert_eq!(market.visitor.get(&format!("/api/v2/product/{sale}")).await.status, 404);

    verdict(market, sale, json!({ "approve": true, "revision": read().await["revision"] })).await.value();
    assert_eq!(public(market, sale).await[1], "Ajouté après la lecture");
}

#[tokio::test]
async fn after_the_first_bid_a_correction_shows_at_once_and_is_reviewed_afterwards() {
    let market = &Market::open().await;
    let (clerk, sale) = approved_lot(market).await;
    let approved = public(market, sale).await;
    market.alice.bid(sale, fixed(1000)).await;
    clerk.edit(sale, json!({ "description": "Le moteur fume" })).await.value();
    let photo = format!("/api/seller/products/{sale}/images/{}", clerk.lot(sale).await["images"][0]["id"]);
    clerk.send(Method::DELETE, &photo, "").await.value();
    assert_eq!(public(market, sale).await, json!(["Tracteur fictif", "Le moteur fume", 1000, 0]));
    assert_eq!(queue(market).await, json!([sale]));

    verdict(market, sale, json!({ "approve": false, "reason": "Hors sujet" })).await.value();
    market.jobs_done().await;
    assert_eq!((public(market, sale).await, queue(market).await), (approved, json!([])));
    let photo = clerk.lot(sale).await["images"][0]["urlSmallSize"].take();
    assert_eq!(market.visitor.get(photo.as_str().unwrap()).await.status, 200);
    assert_eq!(column(&market.alice.notices().await, "kind"), json!(vec!["listing_corrected"; 3]));
}

#[tokio::test]
async fn a_bid_that_comes_while_new_terms_wait_keeps_the_terms_that_it_was_placed_on() {
    let market = &Market::open().await;
    let (clerk, sale) = approved_lot(market).await;
    let mut terms = clerk.lot(sale).await["terms"].take();
    terms["reservePrice"] = json!(9000);
    clerk.edit(sale, json!({ "name": "Autre nom", "terms": terms })).await.value();
    market.alice.bid(sale, fixed(1000)).await;
    queue(market).await;
    assert_eq!(verdict(market, sale, json!({ "approve": true })).await.value()["done"], json!([sale]));
    assert_eq!(public(market, sale).await[0], "Autre nom");
    assert_eq!(market.visitor.state(sale).await["reserveMet"], Value::Null);
    assert_eq!(column(&market.alice.notices().await, "kind"), json!(["listing_corrected"]));
}
