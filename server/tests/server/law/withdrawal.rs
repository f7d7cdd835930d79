//! A consumer withdraws, and is refunded.

use crate::harness::*;
use crate::money::shop::{BRUNO, CLERK, DAY, Shop};

async fn withdraw(buyer: &User, sale: Sale) -> Answer {
    buyer.post(&format!("/api/v2/payment/products/{sale}/withdrawal"), "").await
}

/// Lots that Bruno, a consumer, has won at 1,000.
async fn wins<const N: usize>(shop: &Shop, terms: [Value; N]) -> [Sale; N] {
    let mut sales = [Sale(0); N];
    for (sale, terms) in sales.iter_mut().zip(terms) {
        *sale = shop.clerk.sell_with(terms).await;
        shop.bruno.bid(*sale, fixed(1000)).await;
    }
    shop.close(sales[N - 1]).await;
    sales
}

async fn collect(shop: &Shop, sale: Sale) {
    let code = shop.bruno.payment(sale).await["pickUpCode"].take();
    shop.clerk.post("/api/seller/pick-ups", json!({ "code": code })).await.value();
}

#[tokio::test]
async fn before_collecting_he_is_refunded_at_once() {
    let shop = &Shop::open().await;
    let (bruno, guarded) = (&shop.bruno, shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await);
    let hold = bruno.hold(guarded).await;
    bruno.bid(guarded, fixed(1000)).await;
    let [unpaid] = wins(shop, [json!({})]).await;
    let payment = bruno.pay(guarded, "pay").await;
    let code = bruno.payment(guarded).await["pickUpCode"].take();

    for sale in [guarded, unpaid] {
        let purchase = withdraw(bruno, sale).await.value()["purchase"].take();
        assert_eq!(
            (&purchase["status"], &purchase["withdrawal"]["isOpen"]),
            (&json!("cancelled"), &json!(false))
        );
        assert_eq!(column(&purchase["invoices"], "isCreditNote"), json!([false, false, true, true]));
        assert_eq!(withdraw(bruno, sale).await.refusal(), "409 conflict");
        let receipt = shop.smtp.next_about(BRUNO, "rétractation").await.text;
        assert!(
            receipt.contains("accusé de réception") && receipt.contains(" CE"),
            "it has no date: {receipt}"
        );
        shop.smtp.next_about(CLERK, "rétracté").await;
    }
    shop.jobs_done().await;
    assert_eq!((shop.refunds(&hold), shop.refunds(&payment)), (vec![500], vec![620]));
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 0);
    assert_eq!(shop.clerk.post("/api/seller/pick-ups", json!({ "code": code })).await.status, 404);

    // His transfer was already on its way.
    shop.decide(unpaid, "transfer_received").await.value();
    assert_eq!(shop.decide(unpaid, "transfer_received").await.refusal(), "409 conflict");
    assert_eq!(shop.clerk.get("/api/seller/awards?toRefund=true").await.value()["total"], 1);
    shop.decide(unpaid, "refund_sent").await.value();
    assert_eq!(bruno.purchase(unpaid).await["status"], "cancelled");
}

#[tokio::test]
async fn after_collecting_he_has_fourteen_days_and_the_seller_is_chased_until_it_has_refunded() {
    let shop = &Shop::open().await;
    let bruno = &shop.bruno;
    let [returned, kept, late] = wins(shop, [json!({}), json!({}), json!({})]).await;
    for sale in [returned, kept, late] {
        shop.decide(sale, "transfer_received").await.value();
    }
    shop.wait(20 * DAY).await;
    assert_has(&bruno.purchase(late).await["withdrawal"], json!({ "isOpen": true, "deadline": null }));
    for sale in [returned, kept, late] {
        collect(shop, sale).await;
    }
    let deadline = epoch_ms(&bruno.purchase(returned).await["withdrawal"]["deadline"]);
    assert!(deadline > shop.now() + 14 * 86_399_000);
    shop.wait(((deadline - shop.now()) / 1000 - 60) as u32).await;
    for sale in [returned, kept] {
        assert_has(
            &withdraw(bruno, sale).await.value()["purchase"],
            json!({ "status": "returning", "refundDue": 0 }),
        );
        shop.smtp.next_about(CLERK, "Retour attendu").await;
    }
    shop.wait(DAY * 5).await;
    assert_eq!(withdraw(bruno, late).await.refusal(), "409 conflict");
    assert_eq!(shop.decide(kept, "return_missed").await.refusal(), "409 conflict");

    shop.decide(returned, "return_received").await.value();
    shop.smtp.next_about(crate::money::shop::BRUNO, "a reçu votre retour").await;
    assert_has(
        &bruno.purchase(returned).await,
        json!({ "status": "cancelled", "refundDue": 1120, "refunded": 0 }),
    );
    let tasks = shop.clerk.get("/api/seller/overview").await.value()["money"].take();
    assert_has(&tasks, json!({ "returnsAwaited": 1, "refundsToSend": 1 }));
    shop.jobs_done().await;
    shop.smtp.take_all();
    shop.wait(10 * DAY).await;
    assert_eq!(shop.smtp.take_all().len(), 2, "one reminder of the refund, and one of the return");

    shop.decide(returned, "refund_sent").await.value();
    assert_has(&bruno.purchase(returned).await, json!({ "refundDue": 0, "refunded": 1120 }));
    assert!(shop.smtp.next_about(BRUNO, "remboursé").await.text.contains("120"));
    assert_eq!(shop.decide(kept, "return_missed").await.value()[0]["purchase"]["status"], "collected");
    assert_eq!(withdraw(bruno, kept).await.refusal(), "409 conflict");
}

#[tokio::test]
async fn a_company_a_public_auction_and_a_property_have_no_such_right() {
    let shop = &Shop::open().await;
    let terms =
        [json!({ "legalMode": "public_auction" }), json!({ "categoryId": 119, "awardMode": "automatic" })];
    let ([knocked_down, house], [companys]) = (wins(shop, terms).await, shop.bills().await);
    for (buyer, sale) in [(&shop.bruno, knocked_down), (&shop.bruno, house), (&shop.anne, companys)] {
        assert_eq!(buyer.purchase(sale).await["withdrawal"], Value::Null);
        assert_eq!(withdraw(buyer, sale).await.refusal(), "409 conflict");
        let page = buyer.get(&format!("/api/v2/product/{sale}")).await.value();
        assert_eq!(page["hasRightOfWithdrawal"], sale == companys);
    }
    assert_eq!(withdraw(&shop.bruno, companys).await.refusal(), "404 product_not_found");
}
