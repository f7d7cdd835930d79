//! One authorisation and one deposit for a whole day.

use futures_util::future::join_all;

use super::*;
use crate::money::shop::*;

/// A day of lots that open at 1,000, whose deposit of 500 covers two of them.
async fn day_with_deposit<const N: usize>(shop: &Shop, changes: Value) -> (i64, [Sale; N]) {
    let mut sales = [Sale(0); N];
    for sale in &mut sales {
        *sale = shop.clerk.sell_with(changes.clone()).await;
    }
    let registration = json!({ "depositAmount": 500, "depositLots": 2 });
    (shop.clerk.plan_day(day_form(shop, json!({ "registration": registration })), &sales).await, sales)
}

#[tokio::test]
async fn one_approval_admits_a_dealer_to_every_lot_of_the_day_and_to_no_other() {
    let market = &Market::open().await;
    let (seller, anne) = (&market.seller, market.company(ANNE).await);
    let [one, two, added] = fleet(seller).await;
    let outside = seller.sell_with(json!({ "requireProductAuthorization": true })).await;
    let form = day_form(market, json!({ "registration": { "requiresAuthorization": true } }));
    let day = seller.plan_day(form, &[one, two]).await;
    assert_eq!(anne.get(&format!("/api/sale-days/{day}")).await.value()["registrationProductId"], two.0);
    assert_eq!(anne.try_bid(one, fixed(1000)).await.refusal(), "403 authorization_required");

    for sale in [one, two] {
        anne.post(&format!("/api/sales/{sale}/authorization"), json!({ "message": "Bonjour" })).await.value();
    }
    let requests = seller.get("/api/seller/authorizations").await.value()["value"].take();
    assert_eq!(column(&column(&requests, "saleDay"), "id"), json!([day]));
    // The lot that he asked through is over by the time that the seller answers.
    seller.act(json!({ "joinDay": { "saleDayId": day } }), these(&[added])).await;
    seller.post(&format!("/api/seller/products/{one}/withdraw"), json!({ "reason": "Volé" })).await.value();
    let decision = format!("/api/seller/products/{one}/authorizations/{}", anne.id);
    seller.post(&decision, json!({ "accept": true })).await.value();
    market.smtp.next_about(ANNE, "Journée fictive").await;

    anne.bid(two, fixed(2000)).await;
    anne.bid(added, fixed(3000)).await;
    assert_eq!(anne.try_bid(outside, fixed(1000)).await.refusal(), "403 authorization_required");
    assert_eq!(market.bob.try_bid(two, fixed(5000)).await.refusal(), "403 authorization_required");
}

#[tokio::test]
async fn a_deposit_covers_its_number_of_lots_led_or_won_and_is_captured_and_credited_once() {
    let shop = &Shop::open().await;
    let Shop { anne, bruno, .. } = shop;
    let (_, [one, two, three, four]) = day_with_deposit(shop, json!({})).await;
    assert_eq!(anne.try_bid(one, fixed(1000)).await.refusal(), "403 deposit_required");
    let (hers, his) = (anne.hold(four).await, bruno.hold(one).await);
    assert_eq!(anne.ask_deposit(two, "card").await.refusal(), "409 conflict");

    anne.bid(one, fixed(1000)).await;
    anne.bid(two, fixed(1000)).await;
    assert_eq!(anne.try_bid(three, auto(5000)).await.refusal(), "409 deposit_limit_reached");
    anne.bid(one, auto(1500)).await;
    assert_has(&anne.deposit(three).await["day"], json!({ "coveredLots": 2, "heldProductIds": [one, two] }));
    bruno.bid(two, fixed(1100)).await;
    anne.bid(three, fixed(1000)).await;
    assert_eq!(anne.try_bid(two, fixed(1200)).await.refusal(), "409 deposit_limit_reached");

    shop.close(one).await;
    assert_eq!(anne.try_bid(four, fixed(1000)).await.refusal(), "409 deposit_limit_reached", "a win counts");
    bruno.bid(three, fixed(1100)).await;
    anne.bid(four, fixed(1000)).await;
    shop.close(four).await;
    assert_eq!((shop.captures(&hers), shop.captures(&his)), (vec![500], vec![500]));
    let mut due = Vec::new();
    for (buyer, sale) in [(anne, one), (anne, four), (bruno, two), (bruno, three)] {
        let purchase = buyer.purchase(sale).await;
        assert_eq!(purchase["lacksDeposit"], false);
        due.push(purchase["amountDue"].as_i64().unwrap());
    }
    assert_eq!((due[0], due[1], due[2] + due[3]), (620, 1120, 2 * 1232 - 500));
    assert_eq!(shop.clerk.get("/api/seller/deposits").await.value()["total"], 2);
    shop.store.run("audit").await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn bids_at_once_through_two_servers_lead_no_more_lots_than_it_covers() {
    let shop = &Shop::open().await;
    let ((_, sales), twin) = (day_with_deposit::<10>(shop, json!({})).await, shop.twin().await);
    shop.anne.hold(sales[0]).await;
    let anne = [shop.anne.clone(), shop.anne.at(twin.visitor.address)];
    let bids = sales.iter().zip(anne.iter().cycle()).map(|(sale, anne)| anne.try_bid(*sale, fixed(1000)));
    let answers = join_all(bids).await;
    let refusals: Vec<_> =
        answers.iter().filter(|answer| answer.status != 200).map(Answer::refusal).collect();
    assert_eq!(refusals, ["409 deposit_limit_reached"; 8]);
    let led = format!("sales WHERE leader_id = {}", shop.anne.id);
    assert_eq!(shop.store.tables().await.count(&led).await, 2);
}

#[tokio::test]
async fn a_deposit_is_held_to_the_end_of_the_day_and_then_released_if_it_won_nothing() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let (day, [one, two]) = day_with_deposit(shop, json!({})).await;
    let hers = anne.hold(one).await;
    let transfer = bruno.ask_deposit(one, "transfer").await.value();
    assert!(transfer.to_string().contains(&format!("JOURNEE {day}")), "{transfer}");

    let path = format!("/api/seller/sale-days/{day}");
    let asking = |amount, lots| json!({ "day": day_form(shop, json!({ "registration": { "depositAmount": amount, "depositLots": lots } })) });
    for change in [asking(900, 2), asking(500, 1), json!({ "day": day_form(shop, json!({})) })] {
        assert_eq!(
            clerk.put(&path, change).await.refusal(),
            "400 invalid_request registration.depositAmount"
        );
    }
    assert_eq!(clerk.delete(&path).await.refusal(), "409 conflict");
    clerk.put(&path, asking(500, 3)).await.value();
    shop.jobs_done().await;

    shop.close(one).await;
    assert_has(&anne.deposit(two).await, json!({ "isRequired": false }));
    assert_eq!(anne.deposit(two).await["day"]["coveredLots"], 3);
    shop.close(two).await;
    let deposits = anne.get("/api/v2/bankguarantee/deposits").await.value();
    assert_eq!((column(&deposits, "status"), shop.captures(&hers)), (json!(["released"]), vec![]));
}

#[tokio::test]
async fn a_deposit_waits_for_the_sellers_word_on_a_bid_under_the_reserve() {
    let shop = &Shop::open().await;
    let (_, [one, two]) = day_with_deposit(shop, json!({ "reservePrice": 5000 })).await;
    let hers = shop.anne.hold(one).await;
    for sale in [one, two] {
        shop.anne.bid(sale, fixed(1000)).await;
    }
    shop.close(two).await;
    shop.decide(one, "refuse").await.value();
    shop.wait(7200).await;
    assert_eq!(shop.captures(&hers), [0; 0]);
    shop.decide(two, "accept").await.value();
    shop.jobs_done().await;
    assert_eq!(
        (shop.captures(&hers), shop.anne.purchase(two).await["amountDue"].take()),
        (vec![500], json!(620))
    );
}
