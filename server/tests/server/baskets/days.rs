//! A buyer's wins in one day are invoiced, paid and told of once.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_day_gives_each_buyer_one_basket_and_its_seller_one_summary() {
    let shop = &Shop::open().await;
    let Shop { anne, bruno, .. } = shop;
    let (day, sales @ [one, two, three, his, unsold]) =
        day_of(shop, json!({}), [const { Value::Null }; 5]).await;
    for (buyer, sale, price) in
        [(anne, one, 1000), (anne, two, 2000), (anne, three, 3000), (bruno, his, 1500)]
    {
        buyer.bid(sale, fixed(price)).await;
    }
    shop.close(his).await;
    let basket = anne.purchase(one).await["basketId"].take();
    assert_has(&anne.basket(&basket).await, json!({ "waitsForDay": true, "invoices": [], "payment": null }));
    assert_eq!(anne.card_page(one).await.refusal(), "409 conflict");
    assert_eq!(bruno.get(&format!("/api/v2/payment/baskets/{basket}")).await.refusal(), "404 not_found");
    shop.smtp.take_all();

    shop.close(unsold).await;
    let shown = anne.basket(&basket).await;
    assert_eq!(column(&shown["invoices"], "issuer"), json!(["seller", "marketplace"]));
    assert!(
        shown["purchases"]
            .as_array()
            .unwrap()
            .iter()
            .all(|purchase| purchase["invoices"] == shown["invoices"])
    );
    assert_has(
        &shown["payment"]["transfer"],
        json!({ "amount": 6720, "reference": format!("VENTE {day} CLIENT {}", anne.id) }),
    );
    assert!(shown["payment"]["transfer"]["qrCode"].as_str().unwrap().starts_with("data:image/svg+xml"));
    let mail = shop.smtp.next_about(ANNE, "Vos lots sont facturés : Journée fictive").await;
    assert!(
        mail.text.contains("Fourgon fictif 2 · 3") && mail.link().contains(&format!("/paniers/{basket}")),
        "{}",
        mail.text
    );
    shop.smtp.next_about(BRUNO, "Votre facture est disponible").await;
    let summary = shop.smtp.next_about(CLERK, "Le point sur vos ventes : Journée fictive").await;
    assert!(summary.text.contains("Lot vendu : 4 (7"), "{}", summary.text);
    assert_eq!(shop.smtp.take_all(), [""; 0]);

    let reference = anne.pay_together(&sales[..3], "pay").await;
    shop.jobs_done().await;
    let attempt = anne.get(&format!("/api/v2/payment/attempts/{reference}")).await.value();
    assert_has(&attempt, json!({ "amount": 6720, "outcome": "paid", "basketId": basket }));
    let code = anne.basket(&basket).await["pickUpCode"].take();
    for sale in &sales[..3] {
        assert_eq!(anne.payment(*sale).await["pickUpCode"], code);
    }
    shop.smtp.next_about(ANNE, "Paiement reçu : Journée fictive").await;
    assert_eq!(shop.smtp.take_all(), [""; 0]);
    shop.wait(3601).await;
    assert!(shop.smtp.next_about(CLERK, "Le point").await.text.contains("Lot réglé : 3"));
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 6000);

    // One lot is cancelled by itself, and the code that it held goes on serving the others.
    shop.decide(one, "cancel").await.value();
    shop.jobs_done().await;
    assert_eq!((shop.refunds(&reference), &anne.basket(&basket).await["pickUpCode"]), (vec![1120], &code));
    assert_eq!(anne.statuses(&basket).await, json!(["cancelled", "paid", "paid"]));
    assert_eq!(anne.get(&format!("/api/v2/payment/attempts/{reference}")).await.value()["outcome"], "paid");
    let papers =
        shop.clerk.get(&format!("/api/seller/invoices?saleDayId={day}")).await.value()["value"].take();
    assert_eq!(column(&papers, "total"), json!([6000, 720, 1500, 180, 1000, 120]));
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 5000);
}

#[tokio::test]
async fn a_lot_is_left_unpaid_by_itself_and_reminders_come_once_for_the_basket() {
    let shop = &Shop::open().await;
    let (anne, (_, [one, two, three], basket)) = (&shop.anne, won_by_anne(shop, [1000, 1000, 2000]).await);
    let stale = json!({ "productIds": [one, two], "expectedAmount": 4480 });
    assert_eq!(anne.post("/api/v2/payment/card", stale).await.refusal(), "409 conflict");
    anne.pay_together(&[one], "pay").await;
    shop.jobs_done().await;
    shop.smtp.take_all();

    let rival = shop.seller.post(
        "/api/seller/decisions",
        json!({ "decision": "cancel", "reason": "Vol", "lots": chosen(&[one]) }),
    );
    assert_eq!(rival.await.value()["refused"][0]["errorCode"], "product_not_found");
    let remind = async || {
        shop.clerk.post("/api/seller/reminders", json!({ "lots": chosen(&[one, two, three]) })).await.value()
    };
    assert_eq!(remind().await["done"], json!([two, three]));
    assert_eq!(remind().await["done"], json!([]));
    shop.wait(5 * DAY + 1).await;
    assert_eq!(shop.smtp.count(ANNE, "Rappel de paiement : Journée fictive"), 2);

    assert_eq!(shop.decide_on(&[two, three], "default").await["done"], json!([]), "it is not overdue yet");
    shop.wait(3 * DAY).await;
    let defaults = shop.decide_on(&[one, two, three, Sale(999)], "default").await;
    assert_eq!(
        (&defaults["done"], column(&defaults["refused"], "errorCode")),
        (&json!([two, three]), json!(["product_not_found", "conflict"]))
    );
    shop.jobs_done().await;
    assert_eq!(shop.smtp.count(ANNE, "faute de paiement"), 1);
    let shown = anne.basket(&basket).await;
    assert_eq!(column(&shown["invoices"], "isCreditNote"), json!([false, false, true, true]));
    assert_has(&shown["summary"], json!({ "lots": 1, "total": 1120, "amountDue": 0, "lotsToCollect": 1 }));
}

#[tokio::test]
async fn offers_that_are_accepted_together_or_in_a_row_make_one_invoice() {
    let shop = &Shop::open().await;
    let (_, sales) =
        day_of(shop, json!({}), std::array::from_fn::<_, 4, _>(|_| json!({ "reservePrice": 9000 }))).await;
    for sale in sales {
        shop.anne.bid(sale, fixed(1000)).await;
    }
    shop.close(sales[3]).await;
    assert_eq!(shop.smtp.count(CLERK, ""), 1);
    let basket = shop.anne.purchase(sales[0]).await["basketId"].take();
    assert_eq!(shop.decide_on(&sales[..2], "accept").await["done"], json!(sales[..2]));
    shop.decide(sales[2], "accept").await.value();
    shop.jobs_done().await;
    assert_eq!(shop.anne.basket(&basket).await["invoices"], json!([]));
    shop.decide(sales[3], "refuse").await.value();
    shop.jobs_done().await;
    let shown = shop.anne.basket(&basket).await;
    assert_eq!((shown["invoices"].as_array().unwrap().len(), &shown["payment"]["amount"]), (2, &json!(3360)));
    assert_eq!(shop.anne.state(sales[1]).await["isSold"], true);
}

#[tokio::test]
async fn a_basket_waits_a_day_at_most_and_the_days_deposit_goes_to_its_dearest_lot() {
    let shop = &Shop::open().await;
    let registration = json!({ "registration": { "depositAmount": 2000, "depositLots": 5 } });
    let (_, [cheap, dear, late]) = day_of(shop, registration, [const { Value::Null }; 3]).await;
    let terms = json!({ "startPrice": 1000, "bankGuaranteeAmount": 2000, "endDate": date(shop.now() + 3 * 86_400_000) });
    shop.clerk.put(&format!("/api/seller/products/{late}/terms"), terms).await.value();
    let hold = shop.anne.hold(cheap).await;
    shop.anne.bid(cheap, fixed(1000)).await;
    shop.anne.bid(dear, fixed(5000)).await;
    shop.close(cheap).await;
    shop.close(dear).await;
    shop.wait(DAY - 600).await;
    assert_eq!(shop.anne.purchase(cheap).await["status"], "preparing");
    shop.wait(600).await;
    assert_has(&shop.anne.purchase(cheap).await, json!({ "depositCredit": 0, "amountDue": 1120 }));
    assert_has(&shop.anne.purchase(dear).await, json!({ "depositCredit": 2000, "amountDue": 3600 }));
    assert_eq!((shop.captures(&hold), shop.refunds(&hold)), (vec![2000], vec![]));
    shop.anne.bid(late, fixed(1000)).await;
}

#[tokio::test]
async fn lots_that_were_bought_apart_are_paid_together_and_a_second_payment_goes_back() {
    let shop = &Shop::open().await;
    let (anne, other) = (&shop.anne, shop.seller.sell().await);
    anne.bid(other, fixed(1000)).await;
    let [one, two, three] = shop.bills().await;
    let order = async |lots: &[Sale]| {
        anne.get(&format!("/api/v2/payment/order?productIds={},{}", lots[0], lots[1])).await
    };
    let transfer = order(&[two, one]).await.value()["transfer"].take();
    assert_has(
        &transfer,
        json!({ "amount": 2240, "reference": format!("LOT {one} {two} CLIENT {}", anne.id) }),
    );
    assert_eq!(order(&[one, other]).await.refusal(), "400 invalid_request productIds");
    let foreign = json!({ "productIds": [one, two] });
    assert_eq!(shop.bruno.post("/api/v2/payment/card", foreign).await.refusal(), "404 product_not_found");

    let pending = anne.pay_together(&[one, two], "pending").await;
    assert_eq!(anne.card_page(two).await.refusal(), "409 card_pending");
    shop.settle_attempt(&pending, false).await.value();

    // A transfer pays one of them while the card page is open.
    let page = anne.post("/api/v2/payment/card", json!({ "productIds": [one, two, three] })).await.value();
    shop.decide(one, "transfer_received").await.value();
    play(&page, "pay").await;
    let refunds = shop.to_review("operations").await;
    assert_eq!((column(&refunds, "productId"), column(&refunds, "amount")), (json!([one]), json!([1120])));
    for sale in [two, three] {
        assert_has(&anne.purchase(sale).await, json!({ "status": "paid", "paidBy": "card", "refundDue": 0 }));
    }
    shop.settle(&refunds[0], "due").await.value();
    shop.jobs_done().await;
    assert_eq!(shop.refunds(page["reference"].as_str().unwrap()), [1120]);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_servers_that_close_a_day_together_issue_each_basket_once() {
    let market = &Market::open().await;
    let sales = market.seller.sell_many(60, market.now() + 3_600_000).await;
    market.seller.plan_day(day_form(market, json!({ "intervalSeconds": 0 })), &sales).await;
    let buyers = [&market.alice, &market.bob].into_iter().cycle();
    join_all(buyers.zip(&sales).map(|(buyer, sale)| buyer.bid(*sale, fixed(1000)))).await;
    let (_twin, tables) = (market.twin().await, market.store.tables().await);
    market.finish(sales[59]).await;
    eventually("the invoices", async || tables.count("awards WHERE status = 'awaiting_payment'").await == 60)
        .await;
    market.jobs_done().await;
    assert_eq!(
        [tables.count("baskets").await, tables.count("invoices").await, tables.count("invoice_lots").await],
        [2, 4, 120]
    );
}
