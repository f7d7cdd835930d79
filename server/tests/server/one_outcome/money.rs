//! The writes that move money, or record that it moved.

use reqwest::Method;

use super::twice::Twice;
use crate::harness::*;
use crate::money::shop::play;

pub async fn leave_deposits(twice: &Twice) {
    let (clerk, anne, bruno) = (&twice.clerk, &twice.anne, &twice.bruno);
    let sale = clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await;
    let ask = async |user: &User, method| {
        let request = json!({ "clientId": user.id, "productId": sale, "method": method });
        twice.post(user, "/api/v2/bankguarantee/deposit-bank-guarantee", request).await
    };
    ask(anne, "card").await;
    let deposit = ask(bruno, "transfer").await["state"]["deposit"]["id"].take();
    let path = format!("/api/seller/products/{sale}/deposits/{deposit}");
    twice.post(clerk, &path, json!({ "step": "received" })).await;
    let deposit = ask(anne, "transfer").await["state"]["deposit"]["id"].take();
    let path = format!("/api/admin/products/{sale}/deposits/{deposit}");
    twice.post(&twice.admin, &path, json!({ "step": "received" })).await;
}

pub async fn settle_purchases(twice: &Twice) {
    let (clerk, admin, anne, bruno) = (&twice.clerk, &twice.admin, &twice.anne, &twice.bruno);
    let house = clerk.sell_with(json!({ "categoryId": 119 })).await;
    bruno.bid(house, fixed(1000)).await;
    anne.bid(house, fixed(1100)).await;
    let bills = async {
        let bills = twice.bills().await;
        // The sales that were extended by a minute would otherwise close between two calls.
        twice.skip(600);
        let due = format!("sales WHERE due_at < {}", twice.now() + 600_000);
        eventually("every close", async || twice.tables.count(&due).await == 0).await;
        bills
    };
    let [notified, asked, doubtful, duplicate, cancelled] = twice.with_jobs_running(bills).await;

    let page = twice.post(anne, &format!("/api/v2/payment/products/{notified}/card"), "").await;
    let notification = twice.paybox.notification(&play(&page, "no_notification").await).unwrap();
    twice.send(&twice.visitor, Method::POST, "/api/v2/payment/notifications", notification).await;
    let code = json!({ "code": anne.payment(notified).await["pickUpCode"] });
    twice.post(clerk, "/api/seller/pick-ups/check", &code).await;
    twice.post(clerk, "/api/seller/pick-ups", &code).await;

    let reference = anne.pay(asked, "no_notification").await;
    twice.post(anne, &format!("/api/v2/payment/attempts/{reference}"), "").await;
    let reference = anne.pay(doubtful, "wrong_amount").await;
    let settlement = json!({ "accepted": true, "reason": "Vu" });
    twice.post(admin, &format!("/api/admin/card-attempts/{reference}"), settlement).await;
    anne.pay(duplicate, "pay_twice").await;
    let refund = format!("/api/admin/card-operations/{}", twice.to_review("operations").await[0]["id"]);
    twice.post(admin, &refund, json!({ "status": "due", "reason": "Vu" })).await;

    let decide = async |sale: Sale, decision| {
        let decision = json!({ "decision": decision, "reason": "Motif" });
        twice.post(clerk, &format!("/api/seller/products/{sale}/awards"), decision).await
    };
    for decision in ["reissue_invoice", "transfer_received", "cancel"] {
        decide(cancelled, decision).await;
    }
    for decision in ["accept", "default", "second_chance"] {
        decide(house, decision).await;
    }
    twice.post(bruno, &format!("/api/v2/payment/products/{house}/answer"), json!({ "accept": true })).await;
    twice
        .post(
            admin,
            &format!("/api/admin/products/{house}/awards"),
            json!({ "decision": "cancel", "reason": "Motif" }),
        )
        .await;

    let seller = anne.purchase(notified).await["sellerId"].take();
    let payout = json!({ "amount": 900, "reference": "VIR-1" });
    twice.post(admin, &format!("/api/admin/sellers/{seller}/payouts"), payout).await;
}
