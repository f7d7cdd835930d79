//! The log says what was done, to what and to whom, and keeps nothing of a deleted account.

use reqwest::Method;

use crate::harness::*;
use crate::money::shop::*;

/// Oldest first.
async fn lines(admin: &User, action: &str) -> Vec<Value> {
    let all = admin.get("/api/admin/actions?take=200").await.value()["value"].take();
    all.as_array().unwrap().iter().rev().filter(|line| line["action"] == action).cloned().collect()
}

#[tokio::test]
async fn it_says_which_lots_were_extended_and_whose_bids_were_cancelled() {
    let Market { seller, admin, alice, .. } = &Market::open().await;
    let lots = [seller.sell().await, seller.sell().await];
    let alias = alice.bid(lots[0], fixed(1000)).await["bidderAlias"].take();
    admin.post("/api/admin/sales/extend", json!({ "seconds": 90, "reason": "Panne" })).await.value();
    let extended = json!(lines(admin, "sales_extended").await);
    assert_eq!(
        (column(&extended, "productId"), column(&extended, "seconds")),
        (json!(lots), json!([90, 90]))
    );

    let cancellation = json!({ "bidderAlias": alias, "reason": "Erreur" });
    admin.post(&format!("/api/admin/sales/{}/cancel-bids", lots[0]), cancellation).await.value();
    let expected = json!({ "productId": lots[0], "clientId": alice.id, "detail": "#1: Erreur" });
    assert_has(&lines(admin, "bids_cancelled").await[0], expected);
}

#[tokio::test]
async fn it_says_how_a_payment_was_settled_and_which_way_a_payout_went() {
    let shop = &Shop::open().await;
    let Shop { operator, anne, .. } = shop;
    let [sale] = shop.bills().await;
    for accepted in [false, true] {
        shop.settle_attempt(&anne.pay(sale, "unknown_to_direct").await, accepted).await.value();
    }
    let settled = json!(lines(operator, "card_attempt_settled").await);
    assert_eq!(column(&settled, "outcome"), json!(["rejected", "accepted"]));
    assert_has(&settled[0], json!({ "clientId": anne.id, "productId": sale, "amount": 1120 }));

    shop.decide(sale, "cancel").await.value();
    assert_has(&lines(operator, "sale_cancelled").await[0], json!({ "clientId": anne.id, "amount": 1000 }));
    shop.jobs_done().await;
    let refund = shop.to_review("operations").await[0].take();
    for status in ["failed", "done"] {
        shop.settle(&refund, status).await.value();
    }
    let settled = json!(lines(operator, "card_operation_settled").await);
    assert_eq!(column(&settled, "outcome"), json!(["failed", "done"]));

    for is_repayment in [false, true] {
        let payout = json!({ "amount": 90, "reference": "VIR", "isRepayment": is_repayment });
        operator.post("/api/admin/sellers/1/payouts", payout).await.value();
    }
    let payouts = json!(lines(operator, "payout_recorded").await);
    assert_eq!(column(&payouts, "outcome"), json!(["to_seller", "from_seller"]));
    assert_has(&payouts[0], json!({ "sellerId": 1, "amount": 90, "detail": "VIR" }));
}

#[tokio::test]
async fn it_names_people_by_id_and_keeps_no_address_of_a_deleted_account() {
    let market = &Market::open().await;
    let Market { seller, admin, .. } = market;
    let invite_and_remove = async || {
        seller.post("/api/seller/guests", json!({ "emails": [ANNE] })).await.value();
        seller.send(Method::DELETE, &format!("/api/seller/guests?email={ANNE}"), "").await.value();
    };
    invite_and_remove().await;
    market.smtp.next(ANNE).await;
    let anne = market.person(ANNE).await;
    invite_and_remove().await;
    admin
        .send(Method::PATCH, &format!("/api/admin/clients/{}", anne.id), json!({ "isVip": true }))
        .await
        .value();
    anne.post(&anne.own("/delete"), json!({ "password": PASSWORD })).await.value();
    market.jobs_done().await;

    let about_her = admin.get(&format!("/api/admin/actions?clientId={}", anne.id)).await.value();
    assert_eq!(
        column(&about_her["value"], "action"),
        json!(["vip_granted", "guest_removed", "guest_removed"])
    );
    let stored = format!("{:?}", market.store.rows().await["actions"]);
    assert!(!stored.contains(ANNE), "{stored}");
}
