//! Reporting a listing, and the reasons that whoever is moderated gets.

use crate::harness::*;
use crate::money::shop::{ADMIN, CLERK, Shop};

async fn report(market: &Market, sale: Sale, email: &str) -> Answer {
    let form = json!({ "ground": "stolen", "explanation": "Achetez sur example.org", "name": "Témoin fictif", "email": email });
    market.visitor.post(&format!("/api/products/{sale}/reports"), form).await
}

async fn decide(market: &Market, sale: Sale, uphold: bool) -> Answer {
    let reports = market.admin.get("/api/admin/reports").await.value()["value"].take();
    let latest = reports.as_array().unwrap().iter().find(|report| report["productId"] == sale.0).unwrap();
    market
        .admin
        .post(
            &format!("/api/admin/reports/{}", latest["id"]),
            json!({ "uphold": uphold, "reason": "Motif fictif" }),
        )
        .await
}

#[tokio::test]
async fn a_report_is_answered_and_an_upheld_one_takes_the_listing_off_every_node() {
    let shop = &Shop::open().await;
    let twin = shop.twin().await;
    let ([sold], running, innocent) = (shop.bills().await, shop.clerk.sell().await, shop.clerk.sell().await);
    let draft = shop.clerk.sell_with(json!({ "publish": false })).await;
    assert_eq!(report(shop, draft, "a@example.org").await.refusal(), "404 product_not_found");
    for (sale, email) in [
        (running, "a@example.org"),
        (running, "b@example.org"),
        (sold, "c@example.org"),
        (innocent, "d@example.org"),
    ] {
        report(shop, sale, email).await.value();
        assert!(!shop.smtp.next(email).await.text.contains("Achetez"), "the form would send spam");
        twin.visitor.state(sale).await;
    }
    shop.jobs_done().await;
    assert_eq!(shop.smtp.count(ADMIN, "signalée"), 3);

    decide(shop, innocent, false).await.value();
    assert_eq!(decide(shop, innocent, true).await.refusal(), "409 conflict");
    assert!(shop.smtp.next_about("d@example.org", "maintenue").await.text.contains("Motif fictif"));
    for sale in [running, sold] {
        decide(shop, sale, true).await.value();
        let mail = shop.smtp.next_about(CLERK, "retirée du site").await.text;
        assert!(
            mail.contains("Motif fictif") && mail.contains("contester") && !mail.contains("Témoin"),
            "{mail}"
        );
        let page = format!("/api/v2/product/{sale}");
        assert_eq!((shop.visitor.get(&page).await.status, shop.clerk.get(&page).await.status), (404, 200));
        eventually("the other node", async || twin.visitor.get(&page).await.status == 404).await;
    }
    for email in ["a@example.org", "b@example.org", "c@example.org"] {
        shop.smtp.next_about(email, "retirée").await;
    }
    assert_eq!(shop.clerk.state(running).await["outcome"], "withdrawn");
    assert_eq!(shop.anne.purchase(sold).await["status"], "awaiting_payment");
    for told in [crate::money::shop::ANNE, ADMIN] {
        assert!(shop.smtp.next_about(told, "lot adjugé").await.text.contains("Motif fictif"));
    }
    let file = format!("/api/admin/clients/{}", shop.anne.id);
    let role = format!("/api/admin/clients/{}/role", shop.bruno.id);
    shop.admin.put(&role, json!({ "role": "moderator" })).await.value();
    assert_eq!(shop.bruno.get(&file).await.value()["purchases"], json!([]));
    assert_ne!(shop.admin.get(&file).await.value()["purchases"], json!([]));
    assert_eq!(
        shop.clerk.post(&format!("/api/seller/products/{running}/relist"), "").await.refusal(),
        "409 conflict"
    );

    shop.admin
        .post(&format!("/api/admin/sales/{innocent}/withdraw"), json!({ "reason": "Interdit" }))
        .await
        .value();
    assert!(shop.smtp.next_about(CLERK, "retiré de la vente").await.text.contains("Interdit"));
    let seller = shop.visitor.get("/api/sellers/ville-fictive").await;
    assert!(seller.value()["identity"]["street"] == "1 place Fictive" && !seller.text.contains(IBAN));
}

#[tokio::test]
async fn what_a_client_sent_under_his_address_is_exported_and_erased_with_his_account() {
    let market = &Market::open().await;
    let (user, sale) = (market.person("temoin@example.org").await, market.seller.sell().await);
    for email in ["temoin@example.org", "autre.temoin@example.org"] {
        report(market, sale, email).await.value();
        let request = json!({
            "email": email, "firstName": "Maire", "lastName": "Fictif", "phone": "06 39 98 00 00",
            "organisation": "Commune fictive", "sellerKind": "authority", "subject": "equipment",
        });
        market.visitor.post("/api/seller-requests", request).await.value();
    }
    let addresses = |list: &Value| column(&column(list, "form"), "email");
    let export = user.get(&user.own("/export")).await.value();
    for part in ["reports", "requestsToSell"] {
        assert_eq!(addresses(&export[part]), json!(["temoin@example.org"]));
    }

    user.post(&user.own("/delete"), json!({ "password": PASSWORD })).await.value();
    let left = async |list| addresses(&market.admin.get(list).await.value()["value"]);
    assert_eq!(left("/api/admin/reports").await, json!(["autre.temoin@example.org", ""]));
    assert_eq!(left("/api/admin/seller-requests").await, json!(["autre.temoin@example.org"]));
    decide(market, sale, true).await.value();
    market.jobs_done().await;
}
