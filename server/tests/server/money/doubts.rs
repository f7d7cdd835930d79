//! While nobody knows whether a card was debited, nobody pays twice or loses his lot.

use encan_paybox::simulator::{Fault, Operation};

use super::shop::*;
use crate::harness::*;

#[tokio::test]
async fn a_payment_in_doubt_allows_neither_a_second_one_nor_a_default() {
    let shop = &Shop::open_with(Default::default(), &[("payments.due_days", "0")]).await;
    let anne = &shop.anne;
    let [pending, doubtful] = shop.bills().await;
    let references = [anne.pay(pending, "pending").await, anne.pay(doubtful, "unknown_to_direct").await];
    shop.wait(DAY + 1).await;
    for (sale, status) in [(pending, "pending"), (doubtful, "review")] {
        let page = anne.payment(sale).await;
        assert_eq!(
            (&page["cardAvailable"], &page["purchase"]["cardInDoubt"]),
            (&json!(false), &json!(status))
        );
        assert_eq!(anne.card_page(sale).await.refusal(), "409 card_pending");
        assert_eq!(shop.decide(sale, "default").await.refusal(), "409 card_pending");
        assert!(!shop.award(sale).await["decisions"].to_string().contains("default"));
    }
    assert_eq!(shop.smtp.count(ANNE, "Rappel de paiement") + shop.smtp.count(CLERK, "en retard"), 0);

    shop.paybox.finish_pending(&references[0], true).await.unwrap();
    assert_eq!(anne.purchase(pending).await["status"], "paid");
    shop.settle_attempt(&references[1], false).await.value();
    shop.smtp.next_about(ANNE, "n’a pas abouti").await;
    shop.smtp.next_about(CLERK, "en retard").await;
    assert_eq!(anne.payment(doubtful).await["cardAvailable"], true);
    shop.decide(doubtful, "default").await.value();
}

#[tokio::test]
async fn a_buyer_who_opened_the_card_page_in_time_is_not_in_default_while_it_is_open() {
    let shop = &Shop::open().await;
    let [sale] = shop.bills().await;
    shop.wait(7 * DAY - 300).await;
    shop.anne.card_page(sale).await.value();
    shop.wait(600).await;
    assert_eq!(shop.decide(sale, "default").await.refusal(), "409 card_pending");
    shop.wait(601).await;
    shop.anne.card_page(sale).await.value();
    shop.decide(sale, "default").await.value();
}

#[tokio::test]
async fn a_deposit_in_doubt_allows_no_second_one() {
    let shop = &Shop::open().await;
    let (anne, sale) = (&shop.anne, shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await);
    let reference = play(&anne.ask_deposit(sale, "card").await.value()["card"], "pending").await;
    assert_has(&anne.deposit(sale).await, json!({ "cardAvailable": false, "cardInDoubt": "pending" }));
    for method in ["card", "transfer"] {
        assert_eq!(anne.ask_deposit(sale, method).await.refusal(), "409 card_pending");
    }
    assert_eq!(
        anne.post(&anne.own("/delete"), json!({ "password": PASSWORD })).await.refusal(),
        "409 open_debts"
    );
    shop.paybox.finish_pending(&reference, false).await.unwrap();
    shop.smtp.next_about(ANNE, "n’a pas abouti").await;
    anne.ask_deposit(sale, "transfer").await.value();
    assert!(shop.smtp.next_about(CLERK, "Caution attendue").await.text.contains("500 €"));
}

#[tokio::test]
async fn a_buyer_whose_sale_is_cancelled_while_he_pays_is_told_of_his_refund() {
    let shop = &Shop::open().await;
    let (anne, [sale]) = (&shop.anne, shop.bills().await);
    let page = anne.card_page(sale).await.value();
    shop.decide(sale, "cancel").await.value();
    let attempt = format!("/api/v2/payment/attempts/{}", play(&page, "pay").await);
    assert_eq!(anne.get(&attempt).await.value()["outcome"], "refund_due");
    assert_has(
        &anne.purchase(sale).await,
        json!({ "status": "cancelled", "refundDue": 1120, "refunded": 0 }),
    );
    shop.smtp.next_about(ANNE, "va vous être remboursé").await;

    shop.settle(&shop.to_review("operations").await[0], "due").await.value();
    shop.smtp.next_about(ANNE, "Votre paiement est remboursé").await;
    assert_eq!(anne.get(&attempt).await.value()["outcome"], "refunded");
    assert_eq!((shop.paybox.balance().unwrap().0, shop.statement().await), (0, vec![]));
}

#[tokio::test]
async fn without_direct_a_signed_success_waits_for_a_person() {
    let shop = &Shop::open_with(Default::default(), &[("paybox.direct_urls", "[]")]).await;
    let (anne, [forged, genuine]) = (&shop.anne, shop.bills().await);
    let reference = anne.card_page(forged).await.value()["reference"].as_str().unwrap().to_owned();
    let borrowed = shop.paybox.sign(&format!("M=112000&R={reference}&T=1&S=2&A=123456&E=00000")).unwrap();
    shop.visitor.post("/api/v2/payment/notifications", String::from_utf8(borrowed).unwrap()).await;
    let paid = anne.pay(genuine, "pay").await;
    for sale in [forged, genuine] {
        assert_has(
            &anne.purchase(sale).await,
            json!({ "status": "awaiting_payment", "cardInDoubt": "review" }),
        );
    }
    shop.smtp.next_about(ADMIN, "à vérifier").await;
    shop.settle_attempt(&reference, false).await.value();
    shop.settle_attempt(&paid, true).await.value();
    assert_eq!(shop.statement().await, ["card_collected 1120", "fee -120"]);
}

#[tokio::test]
async fn a_fault_of_the_provider_or_the_bank_is_no_refusal() {
    let shop = &Shop::open().await;
    for (code, is_sent_again) in [("00099", false), ("00197", false), ("00191", true), ("00196", true)] {
        let sale = shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await;
        let reference = shop.anne.hold(sale).await;
        shop.anne.bid(sale, fixed(1000)).await;
        shop.paybox.fail_next(Operation::Capture, Fault::Code(code));
        shop.close(sale).await;
        if !is_sent_again {
            shop.wait(31).await;
            shop.smtp.next_about(ADMIN, "à vérifier").await;
            assert_eq!(shop.anne.purchase(sale).await["deposit"]["status"], "capturing", "{code}");
            shop.settle(&shop.to_review("operations").await[0], "due").await.value();
        }
        eventually(code, async || {
            shop.skip(1);
            shop.anne.purchase(sale).await["amountDue"] == 620
        })
        .await;
        assert_eq!(shop.captures(&reference), [500], "{code}");
    }
}

#[tokio::test]
async fn a_refund_that_is_impossible_by_card_is_still_owed_to_the_buyer_and_not_to_the_seller() {
    let shop = &Shop::open().await;
    let (anne, [sale]) = (&shop.anne, shop.bills().await);
    anne.pay(sale, "pay").await;
    shop.paybox.fail_next(Operation::Refund, Fault::Code("00154"));
    shop.decide(sale, "cancel").await.value();
    shop.jobs_done().await;
    shop.settle(&shop.to_review("operations").await[0], "failed").await.value();
    shop.smtp.next_about(ANNE, "remboursement est retardé").await;

    let owed = shop.to_review("operations").await;
    assert_eq!(column(&owed, "status"), json!(["failed"]));
    assert_eq!(shop.operator.get("/api/admin/overview").await.value()["cardsToReview"], 1);
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 0);
    assert_eq!(anne.purchase(sale).await["refundDue"], 1120);

    shop.settle(&owed[0], "done").await.value();
    assert_eq!(
        (shop.to_review("operations").await, &anne.purchase(sale).await["refunded"]),
        (json!([]), &json!(1120))
    );
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 0);
}
