//! Viewings, which are offered once for a day and a place.

use super::*;
use crate::money::shop::ANNE;
use crate::visits::book;

#[tokio::test]
async fn one_offer_and_one_booking_serve_all_the_lots_of_a_town() {
    let market = &Market::open().await;
    let (seller, anne) = (&market.seller, market.person(ANNE).await);
    let vans @ [rennes, lille, rennes_too] = fleet(seller).await;
    let first_end = json!({ "firstEndDate": date(market.now() + 48 * HOUR) });
    let day = seller.plan_day(day_form(market, first_end), &vans).await;
    let path = format!("/api/seller/sale-days/{day}");
    let series = |town| {
        json!({
            "startDate": date(market.now() + 24 * HOUR), "durationMinutes": 60, "capacity": 1, "count": 2,
            "town": town, "address": "1 rue Fictive",
        })
    };
    let offer = async |town| seller.post(&format!("{path}/viewings"), series(town)).await;
    assert_eq!(offer("Brest").await.refusal(), "400 invalid_request town");
    let slot = offer("Rennes").await.value()[0]["slot"]["id"].take();
    assert_ne!(offer("Rennes").await.status, 200, "those hours are taken");

    let places = async |sale: Sale| {
        column(&anne.get(&format!("/api/products/{sale}/visit-slots")).await.value()["slots"], "placesLeft")
    };
    assert_eq!(book(&anne, lille, &slot).await.refusal(), "404 not_found");
    book(&anne, rennes, &slot).await.value();
    book(&anne, rennes_too, &slot).await.value();
    assert_eq!((places(rennes_too).await, places(lille).await), (json!([0, 1]), json!([])));
    assert_eq!(book(&market.bob, rennes_too, &slot).await.refusal(), "409 slot_full");
    let mail = market.smtp.next_about(ANNE, "Journée fictive (Rennes)").await;
    assert!(mail.calendar().contains("LOCATION:1 rue Fictive\\, Rennes"), "{}", mail.calendar());

    let viewings = async || anne.get(&format!("/api/sale-days/{day}/viewings")).await.value();
    seller
        .post(&format!("/api/seller/products/{rennes}/withdraw"), json!({ "reason": "Volé" }))
        .await
        .value();
    assert_eq!(column(&viewings().await["visits"], "slotId"), json!([slot]), "the other lots can be seen");

    // The day now ends before its viewings.
    seller.put(&path, json!({ "day": day_form(market, json!({})) })).await.value();
    assert!(market.smtp.next_about(ANNE, "annulée").await.calendar().contains("CANCELLED"));
    assert_eq!(viewings().await, json!({ "slots": [], "visits": [] }));
}
