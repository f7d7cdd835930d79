//! Slots, carriers, the handover and a vehicle's declaration.

use futures_util::future::join_all;

use super::*;

impl Shop {
    /// Two of an hour, with one place each, that many days from now.
    async fn offer_slots(&self, days: i64, town: Option<&str>) -> Answer {
        let day = &date(self.now() + days * 86_400_000)[..10];
        let plan = json!({
            "firstDay": day, "lastDay": day, "opens": "09:00", "closes": "11:30", "minutes": 60, "capacity": 1,
            "includesWeekends": true, "town": town,
        });
        self.clerk.post("/api/seller/collection-slots", plan).await
    }
}

impl User {
    async fn book(&self, basket: &Value, booking: Value) -> Answer {
        self.put(&format!("/api/v2/payment/baskets/{basket}/collection"), booking).await
    }
}

#[tokio::test]
async fn a_buyer_books_a_slot_in_each_town_by_the_deadline_or_names_a_carrier() {
    let shop = &Shop::open().await;
    let Shop { anne, bruno, clerk, .. } = shop;
    let depot = || json!({ "city": "Beauvais", "address": "4 rue du Dépôt", "pickUpDetails": "Portail B" });
    let (_, sales) = day_of(shop, json!({}), [depot(), depot(), json!({}), depot()]).await;
    for (buyer, sale) in [anne, anne, anne, bruno].into_iter().zip(sales) {
        buyer.bid(sale, fixed(1000)).await;
    }
    shop.close(sales[3]).await;
    let (hers, his) =
        (anne.purchase(sales[0]).await["basketId"].take(), bruno.purchase(sales[3]).await["basketId"].take());
    assert_eq!(anne.book(&hers, json!({ "town": "Beauvais" })).await.refusal(), "409 conflict");
    shop.decide_on(&sales, "transfer_received").await;
    for (days, town, added) in [(3, Some("BEAUVAIS"), 2), (3, Some("Beauvais"), 0), (20, None, 2)] {
        assert_eq!(shop.offer_slots(days, town).await.value()["added"], added);
    }

    let stops = anne.basket(&hers).await["stops"].take();
    assert_eq!(stops[0]["sites"][0]["address"], "1 place Fictive, 00000 Nulle-Part");
    assert_eq!(
        stops[1]["sites"],
        json!([{ "address": "4 rue du Dépôt, 60000 Beauvais", "details": "Portail B", "productIds": sales[..2] }])
    );
    let (late, early) = (column(&stops[0]["openSlots"], "id"), column(&stops[1]["openSlots"], "id"));
    assert!(
        early.as_array().unwrap().len() == 2 && late[0] != early[0],
        "a late slot serves only where there is no other"
    );
    let at = |slot: &Value| json!({ "town": "Beauvais", "slotId": slot });
    assert_eq!(anne.book(&hers, at(&late[0])).await.refusal(), "409 slot_full");
    assert_eq!(bruno.book(&hers, at(&early[0])).await.refusal(), "404 not_found");
    let race =
        join_all([(anne, &hers), (bruno, &his)].map(|(buyer, basket)| buyer.book(basket, at(&early[0]))))
            .await;
    assert_eq!(race.iter().filter(|answer| answer.status == 200).count(), 1);

    let booking = json!({ "town": "Beauvais", "slotId": early[1], "carrier": { "name": "Transports fictifs", "phone": null } });
    for _ in 0..2 {
        anne.book(&hers, booking.clone()).await.value();
    }
    shop.jobs_done().await;
    assert_eq!(shop.smtp.count(ANNE, "enlèvement est confirmé"), 1 + usize::from(race[0].status == 200));
    let calendar = shop.smtp.next_about(ANNE, "enlèvement est confirmé").await.calendar();
    assert!(calendar.contains("SUMMARY:Enlèvement") && calendar.contains("4 rue du Dépôt"), "{calendar}");
    assert_eq!(shop.award(sales[1]).await["purchase"]["collection"]["carrier"]["name"], "Transports fictifs");
    keep("release-note.pdf", &anne.pdf(&format!("/api/v2/payment/baskets/{hers}/release-note")).await);

    let removal = json!({ "slotIds": [early[1]] });
    assert_eq!(
        shop.seller.post("/api/seller/collection-slots/removal", &removal).await.value()["done"],
        json!([])
    );
    clerk.post("/api/seller/collection-slots/removal", removal).await.value();
    assert!(
        shop.smtp.next_about(ANNE, "créneau d’enlèvement est annulé").await.calendar().contains("CANCELLED")
    );
    assert_has(&anne.basket(&hers).await["stops"][1], json!({ "slot": null, "carrier": booking["carrier"] }));

    shop.wait(12 * DAY + 1).await;
    assert_eq!(shop.smtp.count(ANNE, "Pensez à l’enlèvement"), 1);
    shop.wait(4 * DAY).await;
    shop.wait(3601).await;
    assert!(shop.smtp.take_all().len() > 1);
    assert_eq!(
        shop.store
            .tables()
            .await
            .count("staff_news WHERE sent_at IS NOT NULL AND mail LIKE '%lot_uncollected%'")
            .await,
        4
    );
}

#[tokio::test]
async fn one_code_opens_all_his_paid_lots_and_the_handover_is_recorded_once() {
    let shop = &Shop::open().await;
    let Shop { anne, clerk, .. } = shop;
    let [apart] = shop.bills().await;
    let van = json!({
        "brand": "Marque fictive", "model": "Fourgon", "attributes": { "firstRegistration": "2016-03-04", "mileage": 184_000 },
        "vehicleDetails": { "plate": "AB123CD", "vin": "VF0FICTIF00000001" },
    });
    let (_, sales @ [one, two, unpaid]) = day_of(shop, json!({}), [van, json!({}), json!({})]).await;
    for sale in sales {
        anne.bid(sale, fixed(1000)).await;
    }
    shop.close(unpaid).await;
    let declaration = format!("/api/v2/payment/products/{one}/transfer-declaration");
    assert_eq!(anne.get(&declaration).await.refusal(), "409 conflict");
    anne.pay_together(&[one, two, apart], "pay").await;
    let (yard, code) = (
        shop.colleague(clerk, "yard@example.org", "yard").await,
        anne.payment(two).await["pickUpCode"].take(),
    );
    let sheet = yard.post("/api/seller/pick-ups/check", json!({ "code": code })).await.value();
    assert_eq!(column(&column(&sheet["lots"], "purchase"), "productId"), json!([one, two, apart]));
    let papers = json!(["registration_certificate", "situation_certificate", "inspection_report"]);
    assert_eq!(sheet["purchase"]["collection"]["papersDue"], papers);
    assert_eq!(
        shop.seller.post("/api/seller/pick-ups/check", json!({ "code": code })).await.refusal(),
        "404 not_found code"
    );

    let record = json!({ "takenBy": "Chauffeur fictif", "keys": 2, "papers": ["registration_certificate"], "mileage": 184_012, "note": null });
    let handover = |sales: &[Sale]| json!({ "code": code, "lots": Value::from_iter(sales.iter().map(|sale| json!({ "productId": sale, "record": record }))) });
    assert_eq!(
        yard.post("/api/seller/pick-ups", handover(&[one, unpaid])).await.refusal(),
        "400 invalid_request lots"
    );
    let answers =
        join_all([&yard, clerk].map(|staff| staff.post("/api/seller/pick-ups", handover(&[one, two])))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
    assert_eq!(anne.purchase(one).await["collection"]["handover"]["record"], record);
    assert_eq!(yard.post("/api/seller/pick-ups", json!({ "code": code })).await.refusal(), "409 conflict");
    assert_eq!(anne.purchase(apart).await["status"], "paid");

    keep("transfer-declaration.pdf", &yard.pdf(&declaration).await);
    anne.pdf(&declaration).await;
    for stranger in [&shop.bruno, &shop.seller] {
        assert_eq!(stranger.get(&declaration).await.refusal(), "404 product_not_found");
    }
    let noted =
        yard.post("/api/seller/transfer-declarations", json!({ "productIds": [two, apart] })).await.value();
    assert_eq!(noted["done"], json!([two]));
    shop.wait(10 * DAY + 1).await;
    shop.wait(3601).await;
    let to_declare = yard.get("/api/seller/pick-ups?toDeclare=true").await.value()["value"].take();
    assert_eq!(column(&column(&to_declare, "purchase"), "productId"), json!([one]));
    assert!(shop.smtp.next("yard@example.org").await.text.contains("éclare"));
    assert_eq!(shop.smtp.count(ANNE, "Retrait enregistré"), 1);
}
