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

pub async fn settle_together(twice: &Twice) {
    let (clerk, anne) = (&twice.clerk, &twice.anne);
    let mut identity = twice.admin.get("/api/admin/identity").await.value();
    identity["identity"]["name"] = json!("Exploitant fictif");
    twice.put(&twice.admin, "/api/admin/identity", identity).await;
    let abroad = json!({ "companyName": "Garage fictif", "country": "CH", "phone": "+41 44 668 18 00" });
    let mut profile = anne.get(&anne.own("")).await.value();
    profile.as_object_mut().unwrap().extend(abroad.as_object().unwrap().clone());
    anne.put(&anne.own(""), profile).await.value();
    let mut seller = clerk.get("/api/seller/overview").await.value()["seller"].take();
    (seller["business"]["siret"], seller["business"]["vatNumber"]) =
        (json!("12345678200010"), json!("FR11123456782"));
    clerk.put("/api/seller/profile", seller).await.value();
    let van = clerk.sell_with(json!({ "categoryId": 187, "vatRegime": "standard" })).await;
    anne.bid(van, fixed(1200)).await;
    let [one, two] = twice.with_jobs_running(twice.bills()).await;
    let chosen = |sale: Sale| json!([{ "productId": sale }]);

    twice.post(anne, "/api/v2/payment/card", json!({ "productIds": [one, two] })).await;
    twice.post(clerk, "/api/seller/reminders", json!({ "lots": chosen(one) })).await;
    twice
        .post(
            clerk,
            "/api/seller/decisions",
            json!({ "decision": "cancel", "reason": "Motif", "lots": chosen(two) }),
        )
        .await;
    let exemption = json!({ "ground": "export", "proof": "Fictif" });
    twice
        .post(clerk, "/api/seller/vat-exemptions", json!({ "exemption": exemption, "lots": chosen(van) }))
        .await;

    let (basket, today) =
        (anne.purchase(van).await["basketId"].take(), &date(twice.now() - 86_400_000)[..10]);
    let to = json!({ "basketIds": [basket] });
    let typed =
        twice.post(clerk, "/api/seller/transfers", json!({ "date": today, "amount": 10, "to": to })).await;
    twice.delete(clerk, &format!("/api/seller/transfers/{}", typed["id"])).await;
    let statement = format!("Date;Libellé;Montant\n{today};VIR GARAGE;1120,00\n{today};SUBVENTION;5,00\n");
    twice.post(clerk, "/api/seller/bank-statements", statement).await;
    let ids = column(&clerk.get("/api/seller/transfers?status=unmatched").await.value()["value"], "id");
    twice
        .post(clerk, "/api/seller/ignored-transfers", json!({ "transferIds": [ids[0]], "isIgnored": true }))
        .await;
    twice
        .post(
            clerk,
            "/api/seller/transfer-matches",
            json!({ "matches": [{ "transferId": ids[1], "to": to }] }),
        )
        .await;

    let day = &date(twice.now() + 3 * 86_400_000)[..10];
    let plan = json!({
        "firstDay": day, "lastDay": day, "opens": "09:00", "closes": "10:00", "minutes": 60, "capacity": 1, "includesWeekends": true,
    });
    twice.post(clerk, "/api/seller/collection-slots", plan).await;
    let slot = clerk.get("/api/seller/collection-slots").await.value()["value"][0]["id"].take();
    twice
        .put(
            anne,
            &format!("/api/v2/payment/baskets/{basket}/collection"),
            json!({ "town": "", "slotId": slot }),
        )
        .await;
    twice.post(clerk, "/api/seller/collection-slots/removal", json!({ "slotIds": [slot] })).await;
    clerk
        .post("/api/seller/pick-ups", json!({ "code": anne.payment(van).await["pickUpCode"] }))
        .await
        .value();
    twice.post(clerk, "/api/seller/transfer-declarations", json!({ "productIds": [van] })).await;
}
