//! Transfers of any amount, typed in or read from a statement.

use futures_util::future::join_all;

use super::*;

impl Shop {
    async fn import(&self, lines: &[(&str, &str)]) -> Answer {
        let line = |(label, amount): &(&str, &str)| format!("{};{label};{amount}\r\n", self.yesterday());
        self.clerk
            .post(
                "/api/seller/bank-statements",
                format!("Date;Libellé;Montant\r\n{}", String::from_iter(lines.iter().map(line))),
            )
            .await
    }

    /// Oldest first.
    async fn unmatched(&self) -> Vec<Value> {
        let page = self.clerk.get("/api/seller/transfers?status=unmatched").await.value();
        page["value"].as_array().unwrap().iter().rev().cloned().collect()
    }
}

fn as_proposed(transfer: &Value) -> Value {
    let best = &transfer["proposals"][0];
    json!({ "transferId": transfer["id"], "to": { "basketIds": column(&best["baskets"], "id"), "expectedDue": best["amountDue"] } })
}

#[tokio::test]
async fn a_transfer_may_be_short_or_over_and_can_be_taken_back_until_a_lot_has_left() {
    let shop = &Shop::open().await;
    let (anne, clerk) = (&shop.anne, &shop.clerk);
    let (_, [_, _, last], basket) = won_by_anne(shop, [1000, 2000, 3000]).await;
    let short = shop.transfer(&[&basket], 6705).await.value();
    assert_eq!(column(&short["shares"], "amount"), json!([1120, 2240, 3345]));
    assert_eq!(anne.statuses(&basket).await, json!(["paid", "paid", "awaiting_payment"]));
    assert!(shop.smtp.next_about(ANNE, "Paiement incomplet").await.text.contains("il reste 15 €"));

    let undo =
        async |transfer: &Value| clerk.delete(&format!("/api/seller/transfers/{}", transfer["id"])).await;
    assert_eq!(undo(&short).await.value()["status"], "ignored");
    assert_eq!(undo(&short).await.refusal(), "409 conflict");
    assert_has(&anne.basket(&basket).await, json!({ "pickUpCode": null, "stops": [] }));
    assert_eq!(clerk.get("/api/seller/statement").await.value()["balance"], 0);

    let over = shop.transfer(&[&basket], 7000).await.value();
    assert_has(&shop.award(last).await, json!({ "paidByTransfer": 3360, "toSendBack": 280 }));
    assert!(shop.smtp.next_about(ANNE, "trop versé").await.text.contains("280 €"));
    clerk
        .post("/api/seller/pick-ups", json!({ "code": anne.basket(&basket).await["pickUpCode"] }))
        .await
        .value();
    assert_eq!(undo(&over).await.refusal(), "409 conflict");
    let refund = async |amount: i64| {
        let lots = json!([{ "productId": last, "expectedAmount": amount }]);
        clerk.post("/api/seller/decisions", json!({ "decision": "refund_sent", "lots": lots })).await.value()
    };
    assert_eq!(refund(200).await["refused"][0]["errorCode"], "conflict");
    assert_eq!(refund(280).await["done"], json!([last]));
    assert_has(&anne.purchase(last).await, json!({ "status": "collected", "refundDue": 0, "refunded": 280 }));
    assert_eq!(column(&anne.get(&anne.own("/export")).await.value()["transfers"], "amount"), json!([7000]));
    let journal = clerk.csv("/api/seller/journal").await;
    let received: Vec<_> =
        journal.iter().map(|row| row["Encaissé (€)"].as_str()).filter(|cell| !cell.is_empty()).collect();
    assert_eq!(received, ["6705,00", "7000,00", "-6705,00", "-280,00"]);
}

#[tokio::test]
async fn a_transfer_is_for_one_buyers_baskets_at_this_seller_and_a_default_sends_a_part_back() {
    let shop = &Shop::open().await;
    let (his, others) = (shop.clerk.sell().await, shop.seller.sell().await);
    shop.bruno.bid(his, fixed(1000)).await;
    shop.anne.bid(others, fixed(1000)).await;
    let [one, two] = shop.bills().await;
    let mut baskets = Vec::new();
    for (buyer, sale) in [(&shop.anne, one), (&shop.anne, two), (&shop.bruno, his), (&shop.anne, others)] {
        baskets.push(buyer.purchase(sale).await["basketId"].take());
    }
    assert_eq!(
        shop.transfer(&[&baskets[0], &baskets[2]], 10).await.refusal(),
        "400 invalid_request basketIds"
    );
    assert_eq!(shop.transfer(&[&baskets[3]], 10).await.refusal(), "404 not_found");
    assert_eq!(shop.transfer(&[&baskets[0]], 0).await.refusal(), "422 invalid_amount amount");
    let later = json!({ "date": "2999-01-01", "amount": 10, "to": { "basketIds": [baskets[0]] } });
    assert_eq!(shop.clerk.post("/api/seller/transfers", later).await.refusal(), "400 invalid_request date");

    // Two colleagues type in the same transfer at once. It pays the baskets in the order that they give.
    let to = json!({ "basketIds": [baskets[1], baskets[0], baskets[1]], "expectedDue": 2240 });
    let same = json!({ "date": shop.yesterday(), "amount": 1500, "to": to });
    let answers = join_all((0..4).map(|_| shop.clerk.post("/api/seller/transfers", &same))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
    assert_has(&shop.anne.purchase(one).await, json!({ "amountPaid": 380, "amountDue": 740 }));

    shop.wait(8 * DAY).await;
    shop.decide(one, "default").await.value();
    assert_has(&shop.anne.purchase(one).await, json!({ "status": "defaulted", "refundDue": 380 }));
}

#[tokio::test]
async fn a_statement_proposes_its_matches_and_records_nothing_twice() {
    let shop = &Shop::open().await;
    let (clerk, his) = (&shop.clerk, shop.clerk.sell().await);
    shop.bruno.bid(his, fixed(1500)).await;
    let (day, _, basket) = won_by_anne(shop, [1000, 2000]).await;
    let reference = format!("VIR SEPA GARAGE FICTIF /vente{day}-client {}", shop.anne.id);
    let lines = [
        (reference.as_str(), "3 360,00"),
        ("VIR M. TEST FICTIF", "1680,00"),
        ("DOTATION", "99,00"),
        ("PRLV EAU", "-45,10"),
    ];
    assert_has(&shop.import(&lines).await.value(), json!({ "added": 3, "known": 0, "leftOut": 1 }));
    let transfers = shop.unmatched().await;
    let best = |index: usize, field: &str| transfers[index]["proposals"][0][field].clone();
    assert_eq!(
        [best(0, "isSure"), best(1, "isSure"), best(2, "isSure")],
        [json!(true), json!(false), Value::Null]
    );
    assert_eq!(best(1, "grounds"), json!(["name", "amount"]));

    let matches = json!({ "matches": [as_proposed(&transfers[0]), as_proposed(&transfers[1])] });
    assert_eq!(shop.seller.post("/api/seller/transfer-matches", &matches).await.value()["done"], json!([]));
    let answers = join_all((0..3).map(|_| clerk.post("/api/seller/transfer-matches", &matches))).await;
    assert_eq!(
        answers.iter().map(|answer| answer.value()["done"].as_array().unwrap().len()).sum::<usize>(),
        2
    );
    assert_eq!(
        (shop.anne.statuses(&basket).await, &shop.bruno.purchase(his).await["status"]),
        (json!(["paid", "paid"]), &json!("paid"))
    );
    let aside = json!({ "transferIds": [transfers[2]["id"], transfers[0]["id"]], "isIgnored": true });
    assert_eq!(
        clerk.post("/api/seller/ignored-transfers", aside).await.value()["done"],
        json!([transfers[2]["id"]])
    );

    assert_has(&shop.import(&lines).await.value(), json!({ "added": 0, "known": 3 }));
    assert_eq!(clerk.get("/api/seller/overview").await.value()["money"]["transfersToMatch"], 0);
    // Another export of the same account words the same transfer otherwise.
    shop.import(&[(&format!("Virement reçu VENTE {day} CLIENT {}", shop.anne.id), "3360,00")]).await.value();
    assert_has(
        &shop.unmatched().await[0]["proposals"][0],
        json!({ "isSure": false, "mayBeDuplicate": true, "amountDue": 0 }),
    );
    assert_eq!(
        shop.store.tables().await.numbers("SELECT CAST(SUM(amount) AS BIGINT) FROM receipts").await,
        [504_000]
    );

    assert_eq!(
        shop.import(&[("VIR", "12,00"), ("VIR", "douze")]).await.refusal(),
        "415 unusable_file bad_amount:3"
    );
    assert_eq!(shop.unmatched().await.len(), 1);
}

#[tokio::test]
async fn a_transfer_for_a_part_of_a_basket_pays_the_lots_that_its_reference_names() {
    let shop = &Shop::open().await;
    let (_, [_, two, _, four], basket) = won_by_anne(shop, [1000; 4]).await;
    let order = shop.anne.get(&format!("/api/v2/payment/order?productIds={two},{four}")).await.value();
    shop.import(&[(order["transfer"]["reference"].as_str().unwrap(), "2240,00")]).await.value();
    let matches = json!({ "matches": [as_proposed(&shop.unmatched().await[0])] });
    shop.clerk.post("/api/seller/transfer-matches", matches).await.value();
    assert_eq!(
        shop.anne.statuses(&basket).await,
        json!(["awaiting_payment", "paid", "awaiting_payment", "paid"])
    );
}
