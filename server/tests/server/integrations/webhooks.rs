//! Signed webhooks. A browser test has the `standardwebhooks` library check the signature.

use encan_store::Clock;

use crate::harness::*;
use crate::money::shop::{CLERK, DAY, Shop};

const WEBHOOKS: &str = "/api/seller/webhooks";
const EVENTS: [&str; 6] =
    ["lot.published", "lot.closed", "lot.awarded", "lot.paid", "lot.collected", "lot.cancelled"];

async fn open() -> (Shop, Receiver) {
    let allowed = [("webhooks.allowed_networks", r#"["127.0.0.1/32"]"#)];
    (Shop::open_with(Clock::default(), &allowed).await, Receiver::start().await)
}

/// Gives its path.
async fn subscribe(manager: &User, url: &str, events: &[&str]) -> String {
    format!(
        "{WEBHOOKS}/{}",
        manager.post(WEBHOOKS, json!({ "url": url, "events": events })).await.value()["id"]
    )
}

async fn last_delivery(manager: &User, webhook: &str) -> Value {
    manager.get(&format!("{webhook}/deliveries")).await.value()["value"][0].take()
}

#[tokio::test]
async fn a_lots_life_is_told_once_and_to_its_own_seller_alone() {
    let (shop, receiver) = &open().await;
    let (clerk, narrow, rival) = (&shop.clerk, Receiver::start().await, Receiver::start().await);
    let webhook = subscribe(clerk, &receiver.url, &EVENTS).await;
    subscribe(clerk, &narrow.url, &["lot.paid"]).await;
    subscribe(&shop.seller, &rival.url, &EVENTS).await;
    assert_eq!(shop.seller.get(&format!("{webhook}/deliveries")).await.refusal(), "404 not_found");

    let sale = clerk.sell_with(json!({ "reference": "V-1", "publish": false })).await;
    clerk.post(&format!("/api/seller/products/{sale}/publish"), "").await.value();
    shop.anne.bid(sale, fixed(1000)).await;
    shop.close(sale).await;
    // A job may run twice.
    shop.store
        .execute(format!(
            "INSERT INTO jobs (kind, payload, created_at, due_at) VALUES ('sale_finished', '{sale}', 0, 0)"
        ))
        .await;
    shop.anne.pay(sale, "pay").await;
    clerk
        .post("/api/seller/pick-ups", json!({ "code": shop.anne.payment(sale).await["pickUpCode"] }))
        .await
        .value();
    shop.decide(sale, "cancel").await.value();
    shop.jobs_done().await;

    let mut messages: Vec<Value> =
        receiver.take(6).await.iter().map(|(_, body)| serde_json::from_str(body).unwrap()).collect();
    messages.sort_by_key(|message| EVENTS.iter().position(|event| message["type"] == *event));
    assert_eq!(column(&json!(messages), "type"), json!(EVENTS));
    assert_has(
        &messages[1]["data"],
        json!({ "productId": sale, "reference": "V-1", "outcome": "won", "price": 1000 }),
    );
    assert_has(&messages[3]["data"], json!({ "buyerId": shop.anne.id, "total": 1120 }));
    assert_eq!((narrow.take(1).await.len(), rival.take(0).await.len()), (1, 0));

    clerk.sell_many(3, shop.now() + 3_600_000).await;
    assert_eq!(receiver.take(4).await.len(), 4);
}

#[tokio::test]
async fn a_delivery_is_retried_for_three_days_and_can_then_be_replayed() {
    let (shop, receiver) = &open().await;
    let clerk = &shop.clerk;
    let webhook = subscribe(clerk, &receiver.url, &["lot.published"]).await;
    // A redirection could lead anywhere, so it is a failure like any other.
    receiver.answer_with(307);
    clerk.sell().await;
    for attempts in 1..=10 {
        eventually("the attempt", async || {
            last_delivery(clerk, &webhook).await["attempts"].as_i64() >= Some(attempts)
        })
        .await;
        shop.wait(DAY).await;
    }
    let failed = last_delivery(clerk, &webhook).await;
    assert_has(
        &failed,
        json!({ "status": "failed", "attempts": 10, "responseStatus": 307, "nextAttemptDate": null }),
    );
    assert!(!shop.smtp.next_about(CLERK, "ne répond plus").await.subject.contains("/hook"));
    assert_eq!(shop.operator.get("/api/admin/jobs").await.value()["total"], 0);

    receiver.answer_with(200);
    assert_eq!(clerk.post(&format!("{webhook}/replay"), "{}").await.value()["replayed"], 1);
    shop.jobs_done().await;
    let calls = receiver.take(11).await;
    assert!(
        calls.iter().all(|(headers, body)| failed["messageId"] == headers["webhook-id"].to_str().unwrap()
            && failed["payload"] == *body)
    );
    assert_eq!(last_delivery(clerk, &webhook).await["status"], "delivered");
    assert_eq!(clerk.get(WEBHOOKS).await.value()[0]["isFailing"], false);
    assert_eq!(clerk.post(&format!("{webhook}/replay"), "{}").await.value()["replayed"], 0);
}

#[tokio::test]
async fn a_local_address_is_never_called_unless_its_network_is_allowed() {
    let (market, receiver) = (Market::open().await, Receiver::start().await);
    let (seller, by_name) = (&market.seller, receiver.url.replace("127.0.0.1", "localhost"));
    for url in [&receiver.url, &by_name, &by_name.replace("http:", "https:")] {
        assert_eq!(
            seller.post(WEBHOOKS, json!({ "url": url, "events": EVENTS })).await.refusal(),
            "400 invalid_request url"
        );
    }
    // As if the name had been public when it was saved. Nothing is sent until then.
    let webhook = subscribe(seller, "https://hooks.example.invalid/", &EVENTS).await;
    for url in [&receiver.url, &by_name, &by_name.replace("http:", "https:")] {
        market.store.execute(format!("UPDATE webhooks SET url = '{url}'")).await;
        seller.post(&format!("{webhook}/ping"), "").await.value();
        market.jobs_done().await;
        assert_has(
            &last_delivery(seller, &webhook).await,
            json!({ "status": "failed", "problem": "address_refused" }),
        );
    }
    assert!(receiver.take(0).await.is_empty());
}

#[tokio::test]
async fn a_payment_that_is_taken_back_is_told_and_so_is_the_next() {
    let (shop, receiver) = &open().await;
    let ([sale], clerk) = (shop.bills().await, &shop.clerk);
    subscribe(clerk, &receiver.url, &["lot.paid", "lot.unpaid"]).await;
    let to = json!({ "basketIds": [shop.anne.purchase(sale).await["basketId"]] });
    let transfer = json!({ "date": date(shop.now() - 86_400_000)[..10], "amount": 1120, "to": to });
    let told = async || {
        shop.jobs_done().await;
        serde_json::from_str::<Value>(&receiver.take(1).await[0].1).unwrap()["type"].take()
    };
    let id = clerk.post("/api/seller/transfers", &transfer).await.value()["id"].take();
    assert_eq!(told().await, "lot.paid");
    clerk.delete(&format!("/api/seller/transfers/{id}")).await.value();
    assert_eq!(told().await, "lot.unpaid");
    clerk.post("/api/seller/transfers", &transfer).await.value();
    assert_eq!(told().await, "lot.paid");
}

#[tokio::test]
async fn a_manager_who_leaves_takes_his_webhooks_with_him() {
    let (shop, receiver) = &open().await;
    let leaver = shop.colleague(&shop.clerk, "leaver@example.org", "manager").await;
    subscribe(&leaver, &receiver.url, &EVENTS).await;
    subscribe(&shop.clerk, &receiver.url, &["lot.paid"]).await;
    shop.clerk.put(&format!("/api/seller/staff/{}", leaver.id), json!({ "role": "yard" })).await.value();
    shop.jobs_done().await;
    assert_eq!(column(&shop.clerk.get(WEBHOOKS).await.value(), "events"), json!([["lot.paid"]]));
}
