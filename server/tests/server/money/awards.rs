//! From the close to the pick-up.

use super::shop::*;
use crate::harness::*;

#[tokio::test]
async fn deposit_bid_win_acceptance_card_payment_and_pick_up() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, operator, .. } = shop;
    let sale = clerk.sell_with(json!({ "bankGuaranteeAmount": 500, "awardMode": "seller" })).await;
    let (winning, losing) = (anne.hold(sale).await, bruno.hold(sale).await);
    bruno.bid(sale, fixed(4000)).await;
    anne.bid(sale, fixed(5000)).await;
    assert_eq!(shop.decide(sale, "accept").await.refusal(), "409 conflict");
    shop.close(sale).await;
    assert_eq!((shop.captures(&winning), shop.captures(&losing)), (vec![500], vec![]));
    assert_eq!(bruno.deposit(sale).await["deposit"]["status"], "released");
    assert_has(&anne.purchase(sale).await, json!({ "status": "awaiting_seller", "invoices": [] }));
    assert_eq!(anne.card_page(sale).await.refusal(), "409 conflict");
    shop.smtp.next_about(ANNE, "Votre offre est la meilleure").await;
    shop.smtp.next_about(CLERK, "attend votre décision").await;

    shop.decide(sale, "accept").await.value();
    let states = anne.get(&format!("/api/v2/payment/state?productsIds={sale}&productsIds=999")).await.value();
    assert_has(&states[0], json!({ "status": "awaiting_payment", "depositCredit": 500, "amountDue": 5100 }));
    assert_has(&states[0]["cost"], json!({ "fee": 500, "feeVat": 100, "total": 5600 }));
    assert_eq!(states[0]["cost"], anne.get(&format!("/api/sales/{sale}/quote?amount=5000")).await.value());
    assert_eq!(bruno.get(&format!("/api/v2/payment/state?productsIds={sale}")).await.value(), json!([]));
    assert_eq!(bruno.card_page(sale).await.refusal(), "404 product_not_found");
    let note = format!("/api/v2/payment/products/{sale}/release-note");
    assert_eq!(anne.get(&note).await.refusal(), "409 conflict");

    anne.pay(sale, "pay").await;
    let paid = anne.payment(sale).await;
    assert_has(&paid["purchase"], json!({ "status": "paid", "paidBy": "card", "amountDue": 0 }));
    anne.pdf(&note).await;
    clerk.pdf(&format!("/api/seller/products/{sale}/minutes")).await;
    let code = paid["pickUpCode"].as_str().unwrap();
    assert!(!clerk.get("/api/seller/awards").await.text.contains(&code[..5]), "the buyer must bring it");
    let typed = json!({ "code": code.to_lowercase() });
    assert_eq!(shop.seller.post("/api/seller/pick-ups", &typed).await.refusal(), "404 not_found code");
    assert_eq!(clerk.post("/api/seller/pick-ups/check", &typed).await.value()["buyer"]["email"], ANNE);
    let waiting = async || clerk.get("/api/seller/pick-ups").await.value()["total"].take();
    assert_eq!(waiting().await, 1);
    assert_eq!(clerk.post("/api/seller/pick-ups", &typed).await.value()["purchase"]["status"], "collected");
    assert_eq!(waiting().await, 0);
    assert_eq!(clerk.post("/api/seller/pick-ups", &typed).await.refusal(), "409 conflict");

    let seller = &paid["purchase"]["sellerId"];
    operator
        .post(
            &format!("/api/admin/sellers/{seller}/payouts"),
            json!({ "amount": 4000, "reference": "=VIR 1" }),
        )
        .await
        .value();
    assert_eq!(
        shop.statement().await,
        ["card_collected 500", "card_collected 5100", "fee -600", "payout -4000"]
    );
    assert!(
        clerk
            .get("/api/seller/statement.csv")
            .await
            .text
            .ends_with(";Reversement;;'=VIR 1;-4000,00;1000,00\r\n")
    );
    assert_eq!(shop.paybox.balance().unwrap().0, 560_000);
    anne.post(&anne.own("/delete"), json!({ "password": PASSWORD })).await.value();
    clerk.pdf(&format!("/api/v2/invoices/{}", paid["purchase"]["invoices"][0]["id"])).await;
}

#[tokio::test]
async fn with_no_provider_everything_works_by_transfer() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let sale = seller.sell_with(json!({ "bankGuaranteeAmount": 300 })).await;
    assert_eq!(alice.ask_deposit(sale, "card").await.refusal(), "409 card_unavailable");
    let record = async |id: &Value, step: &str| {
        seller.post(&format!("/api/seller/products/{sale}/deposits/{id}"), json!({ "step": step })).await
    };
    let mut ids = Vec::new();
    for (bidder, amount) in [(bob, 1000), (alice, 2000)] {
        bidder.ask_deposit(sale, "transfer").await.value();
        let state = bidder.ask_deposit(sale, "transfer").await.value()["state"].take();
        assert_has(&state["transfer"], json!({ "iban": IBAN, "amount": 300 }));
        assert_eq!(bidder.try_bid(sale, fixed(amount)).await.refusal(), "403 deposit_required");
        record(ids.push_mut(state["deposit"]["id"].clone()), "received").await.value();
        bidder.bid(sale, fixed(amount)).await;
    }
    let late = market.carol.ask_deposit(sale, "transfer").await.value()["state"]["deposit"]["id"].take();
    market.finish(sale).await;

    let page = alice.payment(sale).await;
    assert_eq!((&page["cardAvailable"], &page["seller"]["amount"]), (&json!(false), &json!(1940)));
    assert_eq!(record(&late, "received").await.value()["step"], "returned", "it came after the close");
    assert_eq!(seller.get("/api/seller/deposits?toDo=true").await.value()["total"], 2);
    assert_eq!(record(&ids[1], "returned").await.refusal(), "409 conflict");
    assert_eq!(record(&ids[0], "returned").await.value()["deposit"]["status"], "refunded");

    let received = async || {
        seller
            .post(&format!("/api/seller/products/{sale}/awards"), json!({ "decision": "transfer_received" }))
            .await
    };
    assert_eq!(received().await.value()[0]["purchase"]["paidBy"], "transfer");
    assert_eq!(received().await.refusal(), "409 conflict");
    assert_eq!(seller.get("/api/seller/statement").await.value()["balance"], -240, "it has received our fee");
}

#[tokio::test]
async fn a_defaulter_loses_his_deposit_and_the_lot_goes_down_the_runners_up() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let (carla, sale) = (
        shop.person("carla@example.org").await,
        clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await,
    );
    let kept = anne.hold(sale).await;
    for (bidder, bid) in [(&carla, auto(1500)), (bruno, auto(2345.5))] {
        bidder.hold(sale).await;
        bidder.bid(sale, bid).await;
    }
    anne.bid(sale, auto(9000)).await;
    shop.close(sale).await;
    for too_soon in ["default", "second_chance"] {
        assert_eq!(shop.decide(sale, too_soon).await.refusal(), "409 conflict");
    }
    for days in [5, 3] {
        shop.wait(days * DAY).await;
        assert!(shop.smtp.next_about(ANNE, "Rappel de paiement").await.text.contains("2 238,96 €"));
    }
    shop.smtp.next_about(CLERK, "Paiement en retard").await;

    assert_has(
        &shop.decide(sale, "default").await.value()[0],
        json!({ "decisions": ["second_chance"], "runnerUpPrice": 2345.5, "canRelist": true }),
    );
    let lost = anne.purchase(sale).await;
    assert_eq!(
        (&lost["deposit"]["status"], column(&lost["invoices"], "isCreditNote")),
        (&json!("kept"), json!([false, false, true, true]))
    );
    assert_eq!(anne.get(&anne.own("")).await.value()["blacklisted"], false);

    let answer = async |user: &User, accept: bool| {
        user.post(&format!("/api/v2/payment/products/{sale}/answer"), json!({ "accept": accept })).await
    };
    shop.decide(sale, "second_chance").await.value();
    assert_eq!(
        clerk.post(&format!("/api/seller/products/{sale}/relist"), "").await.refusal(),
        "409 conflict"
    );
    assert_eq!(answer(&carla, true).await.refusal(), "404 product_not_found");
    assert_eq!(answer(anne, true).await.refusal(), "409 conflict");
    assert_eq!(answer(bruno, false).await.value()["purchase"]["status"], "declined");
    shop.decide(sale, "second_chance").await.value();
    assert_eq!(carla.get("/api/my-sales/won/me").await.value()["total"], 1);
    assert_has(
        &answer(&carla, true).await.value()["purchase"],
        json!({ "status": "awaiting_payment", "amountDue": 1680, "depositCredit": 0 }),
    );
    let stale = json!({ "decision": "transfer_received", "buyerId": anne.id });
    assert_eq!(
        clerk.post(&format!("/api/seller/products/{sale}/awards"), stale).await.refusal(),
        "409 conflict"
    );
    carla.pay(sale, "pay").await;
    assert_eq!(shop.statement().await, ["card_collected 500", "card_collected 1680", "fee -180"]);
    assert_eq!(shop.refunds(&kept), [0; 0]);
}

#[tokio::test]
async fn an_offer_lapses_and_a_relisted_lot_needs_a_new_deposit() {
    let shop = &Shop::open_with(Default::default(), &[("payments.due_days", "0")]).await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = clerk.sell_with(json!({ "bankGuaranteeAmount": 100 })).await;
    for (bidder, amount) in [(bruno, 1000), (anne, 1100)] {
        bidder.hold(sale).await;
        bidder.bid(sale, fixed(amount)).await;
    }
    shop.close(sale).await;
    shop.decide(sale, "default").await.value();
    shop.decide(sale, "second_chance").await.value();
    shop.wait(3 * DAY + 1).await;
    assert_eq!(bruno.purchase(sale).await["status"], "declined");
    assert_eq!(shop.decide(sale, "second_chance").await.refusal(), "409 conflict");

    let copy = Sale(
        clerk.post(&format!("/api/seller/products/{sale}/relist"), "").await.value()["productId"]
            .as_i64()
            .unwrap(),
    );
    clerk.post(&format!("/api/seller/products/{copy}/publish"), "").await.value();
    assert_eq!(anne.try_bid(copy, fixed(1000)).await.refusal(), "403 deposit_required");
}

#[tokio::test]
async fn under_the_reserve_nothing_is_taken_until_the_seller_accepts() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, .. } = shop;
    let mut lots = Vec::new();
    for _ in 0..2 {
        let sale = clerk.sell_with(json!({ "bankGuaranteeAmount": 500, "reservePrice": 9000 })).await;
        lots.push((sale, anne.hold(sale).await));
        anne.bid(sale, fixed(1000)).await;
    }
    let [(accepted, taken), (ignored, spared)] = &lots[..] else { unreachable!() };
    shop.close(*ignored).await;
    assert_eq!(shop.paybox.balance().unwrap().0, 0);

    shop.decide(*accepted, "accept").await.value();
    assert_eq!(anne.state(*accepted).await["outcome"], "won");
    shop.jobs_done().await;
    assert_eq!(
        (shop.captures(taken), &anne.purchase(*accepted).await["amountDue"]),
        (vec![500], &json!(620))
    );

    shop.wait(30 * DAY + 1).await;
    assert_eq!(shop.decide(*ignored, "accept").await.refusal(), "409 conflict");
    assert_eq!(
        (shop.captures(spared), &anne.deposit(*ignored).await["deposit"]["status"]),
        (vec![], &json!("released"))
    );
}

#[tokio::test]
async fn a_property_ends_at_the_accepted_offer_and_a_refusal_refunds_the_deposit() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, .. } = shop;
    let mut lots = Vec::new();
    for _ in 0..2 {
        let sale = clerk.sell_with(json!({ "categoryId": 119, "bankGuaranteeAmount": 2000 })).await;
        lots.push((sale, anne.hold(sale).await));
        anne.bid(sale, fixed(90_000)).await;
    }
    let [(accepted, first), (refused, second)] = &lots[..] else { unreachable!() };
    shop.close(*refused).await;
    shop.wait(21 * DAY).await;
    shop.decide(*accepted, "accept").await.value();
    shop.decide(*refused, "refuse").await.value();
    shop.jobs_done().await;

    assert_has(
        &anne.purchase(*accepted).await,
        json!({ "status": "accepted", "invoices": [], "amountDue": 0 }),
    );
    assert_eq!(anne.card_page(*accepted).await.refusal(), "409 conflict");
    assert_eq!(
        column(&anne.get("/api/my-sales/real-estate/me").await.value(), "awardStatus"),
        json!(["accepted", "refused"])
    );
    assert_eq!((shop.refunds(first), shop.refunds(second)), (vec![], vec![2000]));
    assert!(shop.smtp.next_about(ANNE, "pas retenue").await.text.contains("> Motif"));

    let deposit = anne.deposit(*accepted).await["deposit"]["id"].take();
    clerk
        .post(&format!("/api/seller/products/{accepted}/deposits/{deposit}"), json!({ "step": "refund" }))
        .await
        .value();
    shop.jobs_done().await;
    assert_eq!(shop.paybox.balance().unwrap().0, 0);
}
