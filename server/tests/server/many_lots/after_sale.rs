//! Offers for an unsold lot, and buying it at a stated price.

use futures_util::future::join_all;

use super::*;
use crate::money::shop::*;

/// A lot that opened at 1,000, had no bid, and can be bought for 900 during two days.
async fn unsold(shop: &Shop, changes: Value) -> Sale {
    let sale = shop.clerk.sell_with(changes).await;
    let order = json!({ "offerAfterSale": { "hours": 48, "buyNow": { "percent": -10 } } });
    assert_eq!(shop.clerk.act(order, these(&[sale])).await["leftAlone"], 0);
    assert_eq!(shop.anne.offer_for(sale, 800).await.refusal(), "409 conflict", "it is still on sale");
    shop.close(sale).await;
    sale
}

impl User {
    async fn after_sale(&self, sale: Sale) -> Value {
        self.get(&format!("/api/products/{sale}/after-sale")).await.value()
    }

    async fn offer_for(&self, sale: Sale, amount: i64) -> Answer {
        self.put(&format!("/api/products/{sale}/after-sale/offer"), json!({ "amount": amount })).await
    }

    async fn buy(&self, sale: Sale, price: i64) -> Answer {
        self.post(&format!("/api/products/{sale}/after-sale/purchase"), json!({ "price": price })).await
    }

    async fn answer(&self, buyer: &User, offer: &Value, decision: &str, amount: Option<i64>) -> Answer {
        let path = format!("/api/seller/products/{}/offers/{}", offer["productId"], buyer.id);
        self.post(&path, json!({ "decision": decision, "amount": amount, "revision": offer["revision"] }))
            .await
    }
}

#[tokio::test]
async fn an_offer_is_countered_and_accepted_and_leads_to_the_usual_award() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = unsold(shop, json!({})).await;
    assert_has(
        &shop.visitor.after_sale(sale).await["open"],
        json!({ "buyNowPrice": 900, "minimumPrice": null }),
    );
    assert_eq!(anne.offer_for(sale, 900).await.refusal(), "400 invalid_request amount");
    assert_eq!(clerk.offer_for(sale, 500).await.refusal(), "403 own_sale");
    let (seen, his) = (anne.offer_for(sale, 700).await.value(), bruno.offer_for(sale, 500).await.value());
    shop.smtp.next_about(CLERK, "Offre sur un invendu").await;

    let lowered = anne.offer_for(sale, 600).await.value();
    assert_eq!(clerk.answer(anne, &seen, "accept", None).await.refusal(), "409 stale_revision");
    let mut socket = anne.connect().await;
    let countered = clerk.answer(anne, &lowered, "counter", Some(750)).await.value();
    assert_eq!(socket.next().await["kind"], "counter_offer");
    assert_eq!(clerk.answer(anne, &countered, "accept", None).await.refusal(), "409 conflict");
    assert_eq!(bruno.buy(sale, 750).await.refusal(), "409 stale_revision", "that price is hers alone");
    assert_eq!(bruno.after_sale(sale).await["offer"], his);

    assert_has(&anne.buy(sale, 750).await.value(), json!({ "status": "accepted", "amount": 750 }));
    shop.smtp.next_about(BRUNO, "Votre offre a pris fin").await;
    shop.jobs_done().await;
    assert_has(&shop.visitor.after_sale(sale).await, json!({ "open": null, "isSold": true }));
    assert_eq!(anne.purchase(sale).await["amountDue"], 840);
    anne.pay(sale, "pay").await;
    assert_eq!(anne.purchase(sale).await["status"], "paid");
    assert_has(&clerk.table("outcome=sold").await["totals"], json!({ "soldCount": 1, "soldPrice": 750 }));
    assert_eq!(
        clerk.post(&format!("/api/seller/products/{sale}/relist"), "").await.refusal(),
        "409 conflict"
    );
    shop.store.run("audit").await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn of_purchases_an_acceptance_and_a_relisting_at_once_on_two_servers_one_takes_the_lot() {
    let shop = &Shop::open().await;
    let (twin, Shop { clerk, anne, bruno, .. }) = (shop.twin().await, shop);
    let tables = shop.store.tables().await;
    for round in 1..=4 {
        let sale = unsold(shop, json!({})).await;
        let his = bruno.offer_for(sale, 500).await.value();
        let [far_clerk, far_anne] = [clerk, anne].map(|user| user.at(twin.visitor.address));
        let relist = format!("/api/seller/products/{sale}/relist");
        let (purchases, acceptance, relisting) = tokio::join!(
            join_all([anne, &far_anne].map(|anne| anne.buy(sale, 900))),
            far_clerk.answer(bruno, &his, "accept", None),
            clerk.post(&relist, ""),
        );
        let mut statuses: Vec<_> =
            purchases.iter().chain([&acceptance, &relisting]).map(|each| each.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409]);
        assert_eq!(
            tables.count("awards").await + tables.count("products WHERE relisted_as > 0").await,
            round
        );
    }
}

#[tokio::test]
async fn former_bidders_and_followers_hear_of_it_and_a_public_auction_keeps_its_floor() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = clerk.sell_with(json!({ "reservePrice": 5000, "legalMode": "public_auction" })).await;
    anne.bid(sale, fixed(2000)).await;
    bruno.favorite(sale).await.value();
    clerk.act(json!({ "offerAfterSale": { "hours": 48, "buyNow": { "set": 1500 } } }), these(&[sale])).await;
    shop.close(sale).await;
    assert_eq!(bruno.after_sale(sale).await["open"], json!(null), "her bid waits for the seller");

    shop.decide(sale, "refuse").await.value();
    shop.smtp.next_about(ANNE, "Invendu, faites une offre").await;
    shop.skip(10);
    shop.smtp.next_about(BRUNO, "Invendu, faites une offre").await;
    assert_has(&bruno.after_sale(sale).await["open"], json!({ "buyNowPrice": 2000, "minimumPrice": 2000 }));
    assert_eq!(bruno.offer_for(sale, 1999).await.refusal(), "400 invalid_request amount");
    assert_eq!(bruno.buy(sale, 1500).await.refusal(), "409 stale_revision");

    anne.buy(sale, 2000).await.value();
    shop.jobs_done().await;
    assert_has(&anne.purchase(sale).await, json!({ "origin": "after_sale", "amountDue": 2240 }));
    assert_eq!(shop.smtp.count(ANNE, "Invendu"), 0);
}

#[tokio::test]
async fn an_offer_binds_nobody_once_it_is_declined_withdrawn_or_out_of_time() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = unsold(shop, json!({ "requireProductAuthorization": true })).await;
    assert_eq!(anne.buy(sale, 900).await.refusal(), "403 authorization_required");
    clerk.answer(anne, &anne.offer_for(sale, 500).await.value(), "decline", None).await.value();
    shop.smtp.next_about(ANNE, "Votre offre est déclinée").await;
    bruno.offer_for(sale, 500).await.value();
    let withdrawn = bruno.delete(&format!("/api/products/{sale}/after-sale/offer")).await.value();
    assert_eq!(clerk.answer(bruno, &withdrawn, "accept", None).await.refusal(), "409 conflict");

    let last = anne.offer_for(sale, 900).await.value();
    let rival = shop.seller.answer(anne, &last, "accept", None).await;
    assert_eq!(rival.refusal(), "403 forbidden");
    assert_eq!(shop.seller.get("/api/seller/offers").await.value()["total"], 0);
    shop.wait(2 * DAY).await;
    assert_eq!(clerk.answer(anne, &last, "accept", None).await.refusal(), "409 conflict");
    shop.smtp.next_about(ANNE, "Votre offre a pris fin").await;
    assert_eq!(anne.get("/api/my-offers").await.value()[0]["offer"]["status"], "closed");
}

#[tokio::test]
async fn a_cancelled_sale_takes_offers_while_its_former_buyer_awaits_his_refund() {
    let shop = &Shop::open().await;
    let (clerk, sales) = (&shop.clerk, shop.bills::<1>().await);
    for decision in ["transfer_received", "cancel"] {
        shop.decide(sales[0], decision).await.value();
    }
    let opened =
        clerk.act(json!({ "offerAfterSale": { "hours": 1, "buyNow": { "set": 500 } } }), these(&sales)).await;
    assert_eq!(clerk.report(&opened).await, json!([null]));
    assert_eq!(shop.anne.offer_for(sales[0], 500).await.refusal(), "409 conflict", "she has had her turn");
    shop.bruno.buy(sales[0], 500).await.value();

    let owed = clerk.get("/api/seller/awards?toRefund=true").await.value()["value"].take();
    assert_has(&owed[0], json!({ "toSendBack": 1120, "decisions": ["refund_sent"] }));
    let refund = json!({ "decision": "refund_sent", "buyerId": shop.anne.id });
    clerk.post(&format!("/api/seller/products/{}/awards", sales[0]), refund).await.value();
    assert_has(&shop.anne.purchase(sales[0]).await, json!({ "refundDue": 0, "refunded": 1120 }));
}

#[tokio::test]
async fn a_day_tells_which_of_its_lots_take_offers_were_sold_since_or_were_relisted() {
    let shop = &Shop::open().await;
    let vans @ [offered, sold, relisted, drafted] = fleet(&shop.clerk).await;
    let day = shop.clerk.plan_day(day_form(shop, json!({ "intervalSeconds": 0 })), &vans).await;
    shop.close(drafted).await;
    shop.clerk.act(json!({ "offerAfterSale": { "hours": 1, "buyNow": { "set": 5 } } }), these(&vans)).await;
    shop.anne.buy(sold, 5).await.value();
    for (sale, publish) in [(relisted, true), (drafted, false)] {
        shop.clerk.act(json!({ "relist": { "publish": publish } }), these(&[sale])).await;
    }
    let sequels = shop.visitor.get(&format!("/api/sale-days/{day}/after-sales")).await.value();
    assert_eq!(column(&sequels, "productId"), json!([offered, sold, relisted]));
    assert_eq!(column(&sequels, "sequel"), json!(["offers", "sold", "relisted"]));
}
