use futures_util::future::join_all;
use reqwest::Method;

use crate::harness::*;

const ANNE: &str = "anne@example.org";
pub const HOUR: i64 = 3_600_000;

/// A house with two half-hour slots, from an hour hence.
pub async fn house(market: &Market, capacity: u32) -> (Sale, [Value; 2]) {
    let lot = json!({
        "name": "Maison, jardin; cave", "categoryId": 119, "endDate": date(market.now() + 9 * HOUR), "city": "Rennes",
        "address": "1 rue Fictive", "viewingDetails": "Sonnez.\nBEGIN:VALARM",
    });
    let sale = market.seller.sell_with(lot).await;
    let series = json!({ "startDate": date(market.now() + HOUR), "durationMinutes": 30, "capacity": capacity, "count": 2 });
    let slots = market.seller.post(&format!("/api/seller/products/{sale}/visit-slots"), series).await.value();
    (sale, [0, 1].map(|rank| slots[rank]["slot"]["id"].clone()))
}

pub async fn book(user: &User, sale: Sale, slot: &Value) -> Answer {
    user.send(Method::PUT, &format!("/api/products/{sale}/visit"), json!({ "slotId": slot })).await
}

async fn places_left(user: &User, sale: Sale) -> Value {
    column(&user.get(&format!("/api/products/{sale}/visit-slots")).await.value()["slots"], "placesLeft")
}

#[tokio::test]
async fn of_a_crowd_racing_for_the_last_place_on_two_servers_one_gets_it() {
    let market = &Market::open().await;
    let twin = market.twin().await;
    let (sale, [slot, _]) = house(market, 2).await;
    book(&market.alice, sale, &slot).await.value();
    let crowd = market.store.fixture(12, &market.visitor).await.bidders;
    let servers = [market.visitor.address, twin.visitor.address].into_iter().cycle();
    let crowd: Vec<_> = crowd.iter().zip(servers).map(|(user, server)| user.at(server)).collect();

    let answers = join_all(crowd.iter().map(|user| book(user, sale, &slot))).await;
    let refusals: Vec<_> =
        answers.iter().filter(|answer| answer.status != 200).map(Answer::refusal).collect();
    assert_eq!(refusals, ["409 slot_full"; 11]);
    assert_eq!(places_left(&market.visitor, sale).await, json!([0, 2]));
    book(&market.alice, sale, &slot).await.value();
    assert_eq!(market.seller.get("/api/seller/visits").await.value()["total"], 2);
}

#[tokio::test]
async fn a_visit_is_mailed_for_the_calendar_and_can_be_moved_or_given_up() {
    let market = &Market::open().await;
    let (anne, (sale, [first, second])) = (market.person(ANNE).await, house(market, 1).await);
    let visit = book(&anne, sale, &first).await.value();
    let booked = market.smtp.next_about(ANNE, "confirmée").await.calendar();
    let start = visit["startDate"].as_str().unwrap()[..19].replace(['-', ':'], "");
    for line in [
        &format!("DTSTART:{start}Z"),
        "SUMMARY:Visite du bien Maison\\, jardin\\; cave",
        "LOCATION:1 rue Fictive\\, Rennes",
    ] {
        assert!(booked.lines().any(|own| own == line), "{line} in {booked}");
    }
    assert!(!booked.contains("\nBEGIN:VALARM"), "{booked}");
    let mine = anne.get("/api/my-sales/real-estate/me").await.value();
    assert_has(&mine[0], json!({ "visit": visit, "awardStatus": null }));

    book(&anne, sale, &second).await.value();
    assert_eq!(places_left(&anne, sale).await, json!([1, 0]));
    let (other, [_, same_time]) = house(market, 1).await;
    assert_eq!(book(&anne, other, &same_time).await.refusal(), "409 conflict");
    assert_eq!(book(&anne, other, &first).await.refusal(), "404 not_found");

    anne.send(Method::DELETE, &format!("/api/products/{sale}/visit"), "").await.value();
    let given_up = market.smtp.next_about(ANNE, "annulé").await.calendar();
    let uid = |file: &str| file.lines().find(|line| line.starts_with("UID:")).unwrap().to_owned();
    assert!(given_up.contains("STATUS:CANCELLED") && uid(&given_up) == uid(&booked));
    assert_eq!(places_left(&anne, sale).await, json!([1, 1]));
    market.skip(3601);
    assert_eq!(book(&market.alice, sale, &first).await.refusal(), "404 not_found");
}

#[tokio::test]
async fn a_seller_cannot_cross_slots_and_tells_the_visitors_of_those_that_it_removes() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let (sale, [first, second]) = house(market, 1).await;
    let slots = format!("/api/seller/products/{sale}/visit-slots");
    for (start, minutes, field) in [
        (HOUR + 60_000, 30, "startDate"),
        (-HOUR, 30, "startDate"),
        (10 * HOUR, 30, "startDate"),
        (4 * HOUR, 0, "durationMinutes"),
    ] {
        let series =
            json!({ "startDate": date(market.now() + start), "durationMinutes": minutes, "capacity": 1 });
        assert_eq!(seller.post(&slots, series).await.refusal(), format!("400 invalid_request {field}"));
    }
    book(alice, sale, &first).await.value();
    book(bob, sale, &second).await.value();

    let left = seller.send(Method::DELETE, &format!("{slots}/{first}"), "").await.value();
    assert_eq!(column(&left[0]["visitors"], "clientId"), json!([bob.id]));
    assert_eq!(
        (column(&alice.notices().await, "kind"), bob.notices().await),
        (json!(["visit_cancelled"]), json!([]))
    );
    seller
        .post(&format!("/api/seller/products/{sale}/withdraw"), json!({ "reason": "Préempté" }))
        .await
        .value();
    assert_eq!(column(&bob.notices().await, "kind"), json!(["visit_cancelled"]));
}
