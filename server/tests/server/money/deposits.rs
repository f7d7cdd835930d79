//! Holds, their expiry, and what can go wrong with a capture or a refund.

use encan_paybox::simulator::{Fault, Operation};

use super::shop::*;
use crate::harness::*;

/// A sale that Anne leads at 1,000, with the reference of her hold.
async fn led(shop: &Shop, changes: Value) -> (Sale, String) {
    let sale = shop.clerk.sell_with(changes).await;
    let reference = shop.anne.hold(sale).await;
    shop.anne.bid(sale, fixed(1000)).await;
    (sale, reference)
}

#[tokio::test]
async fn a_deposit_opens_the_sale_to_its_own_bidder_only_and_by_push() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = clerk.sell_with(json!({ "bankGuaranteeAmount": 500, "professionalsOnly": true })).await;
    let required = async |client: i64| {
        anne.get(&format!("/api/v2/bankguarantee/require-deposit?clientId={client}&productId={sale}")).await
    };
    assert_eq!(
        (required(anne.id).await.value(), required(bruno.id).await.refusal()),
        (json!(true), "403 forbidden".into())
    );
    assert_eq!(bruno.ask_deposit(sale, "card").await.refusal(), "403 professionals_only");
    assert_eq!(shop.alice.ask_deposit(sale, "card").await.json()["errorCode"], "profile_incomplete");
    let dear = clerk.sell_with(json!({ "bankGuaranteeAmount": 15_000.01 })).await;
    assert_eq!(anne.ask_deposit(dear, "card").await.refusal(), "409 card_unavailable");

    let mut socket = anne.connect().await;
    play(&anne.ask_deposit(sale, "card").await.value()["card"], "refuse").await;
    assert_eq!(anne.try_bid(sale, fixed(1000)).await.refusal(), "403 deposit_required");
    let reference = anne.hold(sale).await;
    assert_eq!(socket.next().await["kind"], "deposit_held");
    assert_eq!(required(anne.id).await.value(), false);
    assert_eq!(anne.ask_deposit(sale, "card").await.refusal(), "409 conflict");
    assert_eq!(bruno.get(&format!("/api/v2/payment/attempts/{reference}")).await.refusal(), "404 not_found");
    assert_eq!(anne.try_bid(dear, fixed(1000)).await.refusal(), "403 deposit_required");

    let unused =
        anne.ask_deposit(clerk.sell_with(json!({ "bankGuaranteeAmount": 50 })).await, "card").await.value();
    clerk.post(&format!("/api/seller/products/{sale}/withdraw"), json!({ "reason": "Volé" })).await.value();
    shop.close(Sale(dear.0 + 1)).await;
    play(&unused["card"], "pay").await;
    let deposits = anne.get("/api/v2/bankguarantee/deposits").await.value();
    assert_eq!(column(&deposits, "status"), json!(["released", "released"]), "one came after the close");
}

#[tokio::test]
async fn a_hold_that_would_lapse_is_asked_for_again_and_voids_no_bid() {
    let shop = &Shop::open().await;
    let Shop { anne, bruno, .. } = shop;
    let (sale, first) =
        led(shop, json!({ "bankGuaranteeAmount": 500, "endDate": date(shop.now() + 10 * 86_400_000) })).await;
    bruno.hold(sale).await;
    assert_has(
        &anne.deposit(sale).await,
        json!({ "isRequired": false, "lapsesBeforeEnd": true, "mustRenew": false }),
    );
    shop.wait(5 * DAY + 1).await;
    shop.smtp.next_about(ANNE, "Renouvelez votre caution").await;
    assert_eq!(anne.deposit(sale).await["mustRenew"], true);
    let second = anne.hold(sale).await;
    assert_has(&anne.deposit(sale).await, json!({ "lapsesBeforeEnd": false, "mustRenew": false }));

    let bid = auto(1100);
    bruno.bid(sale, &bid).await;
    shop.skip(2 * DAY);
    assert_eq!(bruno.try_bid(sale, auto(5000)).await.refusal(), "403 deposit_required");
    assert_eq!(bruno.bid(sale, &bid).await["state"]["currentWinningClientId"], bruno.id);
    anne.bid(sale, fixed(1200)).await;
    shop.close(sale).await;
    assert_eq!((shop.captures(&first), shop.captures(&second)), (vec![], vec![500]));
}

#[tokio::test]
async fn a_capture_after_day_seven_fails_and_the_whole_total_is_due() {
    let shop = &Shop::open().await;
    let (sale, reference) =
        led(shop, json!({ "bankGuaranteeAmount": 500, "endDate": date(shop.now() + 8 * 86_400_000) })).await;
    shop.close(sale).await;
    let purchase = shop.anne.purchase(sale).await;
    assert_eq!(
        (&purchase["deposit"]["status"], &purchase["amountDue"]),
        (&json!("capture_failed"), &json!(1120))
    );
    assert_eq!((shop.captures(&reference), shop.statement().await), (vec![], vec![]));
    assert_eq!(shop.award(sale).await["purchase"]["lacksDeposit"], true);
    shop.smtp.next_about(CLERK, "Caution non encaissée").await;
    shop.smtp.next_about(ANNE, "n’a pas pu être débitée").await;
}

#[tokio::test]
async fn a_seller_who_has_yet_to_decide_is_shown_that_the_hold_has_lapsed() {
    let shop = &Shop::open().await;
    let (sale, _) = led(shop, json!({ "bankGuaranteeAmount": 500, "reservePrice": 9000 })).await;
    shop.close(sale).await;
    for (days, has_lapsed) in [(0, false), (7, true)] {
        shop.wait(days * DAY).await;
        let purchase = shop.award(sale).await["purchase"].take();
        assert_eq!([&purchase["lacksDeposit"], &purchase["deposit"]["hasLapsed"]], [has_lapsed; 2]);
    }
}

#[tokio::test]
async fn a_deposit_that_covers_the_total_pays_the_invoice_and_the_rest_comes_back() {
    let shop = &Shop::open().await;
    let (exact, _) = led(shop, json!({ "bankGuaranteeAmount": 1120 })).await;
    let (above, reference) = led(shop, json!({ "bankGuaranteeAmount": 1500 })).await;
    shop.close(above).await;
    for sale in [exact, above] {
        let page = shop.anne.payment(sale).await;
        assert_has(
            &page["purchase"],
            json!({ "status": "paid", "paidBy": "deposit", "depositCredit": 1120 }),
        );
        assert!(page["pickUpCode"].is_string() && page["purchase"]["invoices"][0].is_object());
    }
    assert_eq!(shop.refunds(&reference), [380]);
    assert_has(
        &shop.anne.purchase(above).await["deposit"],
        json!({ "status": "credited", "credited": 1120, "refunded": 380 }),
    );
    shop.decide(above, "cancel").await.value();
    shop.jobs_done().await;
    assert_eq!(shop.refunds(&reference), [380, 1120]);
    assert_has(
        &shop.anne.purchase(above).await["deposit"],
        json!({ "status": "refunded", "credited": 0, "refunded": 1500 }),
    );
}

#[tokio::test]
async fn a_capture_whose_answer_is_lost_or_whose_number_is_taken_happens_once() {
    let shop = &Shop::open().await;
    for fault in [Fault::DoneGarbled, Fault::Code("00039")] {
        let (sale, reference) = led(shop, json!({ "bankGuaranteeAmount": 500 })).await;
        shop.paybox.fail_next(Operation::Capture, fault);
        shop.close(sale).await;
        eventually("the invoice", async || {
            shop.skip(1);
            shop.anne.purchase(sale).await["amountDue"] == 620
        })
        .await;
        assert_eq!(shop.captures(&reference), [500], "{fault:?}");

        shop.paybox.fail_next(Operation::Refund, fault);
        shop.decide(sale, "cancel").await.value();
        eventually("the refund", async || {
            shop.skip(1);
            shop.anne.deposit(sale).await["deposit"]["status"] == "refunded"
        })
        .await;
        assert_eq!(shop.refunds(&reference), [500], "{fault:?}");
    }
}

#[tokio::test]
async fn a_call_that_no_inquiry_shows_as_done_is_sent_again_only_by_an_administrator() {
    let shop = &Shop::open().await;
    let (sale, reference) = led(shop, json!({ "bankGuaranteeAmount": 500 })).await;
    let send_again = async |kind| {
        shop.jobs_done().await;
        shop.wait(31).await;
        let unclear = shop.to_review("operations").await[0].take();
        assert_eq!(unclear["kind"], kind);
        let before = shop.paybox.balance().unwrap();
        shop.settle(&unclear, "due").await.value();
        shop.jobs_done().await;
        (before.0, shop.paybox.balance().unwrap().0)
    };
    shop.paybox.fail_next(Operation::Capture, Fault::Lost);
    shop.finish(sale).await;
    assert_eq!(send_again("capture").await, (0, 50_000));
    shop.paybox.fail_next(Operation::Refund, Fault::Lost);
    shop.decide(sale, "cancel").await.value();
    assert_eq!(send_again("refund").await, (50_000, 0));
    assert_eq!((shop.captures(&reference), shop.refunds(&reference)), (vec![500], vec![500]));
}

#[tokio::test]
async fn an_unclear_partial_refund_goes_to_an_administrator() {
    let shop = &Shop::open().await;
    let (sale, reference) = led(shop, json!({ "bankGuaranteeAmount": 1500 })).await;
    shop.paybox.fail_next(Operation::Refund, Fault::DoneGarbled);
    shop.close(sale).await;
    shop.wait(31).await;
    shop.smtp.next_about(ADMIN, "à vérifier").await;
    let unclear = shop.to_review("operations").await[0].take();
    assert_has(&unclear, json!({ "kind": "refund", "amount": 380, "reference": reference }));
    shop.settle(&unclear, "done").await.value();
    assert_eq!(shop.settle(&unclear, "due").await.refusal(), "409 conflict");
    assert_eq!(shop.refunds(&reference), [380]);
    assert_eq!(shop.statement().await, ["card_collected 1500", "fee -120", "card_refunded -380"]);
}

#[tokio::test]
async fn without_direct_an_administrator_records_what_he_does_in_the_back_office() {
    let shop = &Shop::open_with(Default::default(), &[("paybox.direct_urls", "[]")]).await;
    let sale = shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await;
    let reference = shop.anne.hold(sale).await;
    assert_eq!(shop.anne.try_bid(sale, fixed(1000)).await.refusal(), "403 deposit_required");
    shop.settle_attempt(&reference, true).await.value();
    shop.anne.bid(sale, fixed(1000)).await;
    shop.close(sale).await;
    assert_eq!(
        (shop.captures(&reference), &shop.anne.purchase(sale).await["status"]),
        (vec![], &json!("preparing"))
    );
    shop.settle(&shop.to_review("operations").await[0], "done").await.value();
    assert_eq!(shop.anne.purchase(sale).await["amountDue"], 620);

    let silent = shop.anne.pay(sale, "no_notification").await;
    shop.wait(1201).await;
    assert_eq!(column(&shop.to_review("attempts").await, "reference"), json!([silent]));
    shop.settle_attempt(&silent, true).await.value();
    assert_eq!(shop.settle_attempt(&silent, true).await.refusal(), "409 conflict");
    // A late notification may be that of a second payment, so it is looked at too.
    assert_eq!(shop.paybox.notify(&silent).await.unwrap(), 200);
    shop.settle_attempt(&silent, true).await.value();
    assert_eq!(shop.anne.purchase(sale).await["status"], "paid");
    assert_eq!(
        (shop.to_review("attempts").await, shop.to_review("operations").await),
        (json!([]), json!([]))
    );
}
