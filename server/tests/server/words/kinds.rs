//! Kinds of goods, and what a search offers for them.

use super::*;

#[tokio::test]
async fn the_goods_come_before_a_lot_that_only_has_their_name() {
    let market = &Market::open().await;
    let lots = [
        json!({ "name": "Voiture Corail", "categoryId": 222 }),
        json!({ "name": "Godet", "categoryId": 107, "description": "Pour tractopelle. Livré en voiture." }),
        json!({ "name": "Renault Clio", "categoryId": 186 }),
        json!({ "name": "JCB 3CX", "categoryId": 107 }),
    ];
    let [carriage, bucket, car, backhoe] = market.stock(lots).await;
    assert_eq!(found(market, "voiture").await, json!([car, carriage]));
    assert_eq!(found(market, "tractopelle").await, json!([backhoe, bucket]));
    let corrected = market.search(json!({ "keywords": ["Tarctopelle JCB"] })).await;
    assert_eq!(corrected["correctedKeywords"], "Tractopelle JCB");
}

#[tokio::test]
async fn a_seller_corrects_the_kind_and_a_new_category_forgets_it() {
    let market = &Market::open().await;
    let ([lot], seller) =
        (market.stock([json!({ "name": "Zéphyr 125", "categoryId": 186 })]).await, &market.seller);
    let guess = market.visitor.get("/api/kinds/guess?name=Z%C3%A9phyr+125&categoryId=186").await.value();
    assert_eq!((&guess["kind"], found(market, "voiture").await), (&json!("car"), json!([lot])));
    for wrong in ["unicorn", "house"] {
        assert_eq!(seller.edit(lot, json!({ "kind": wrong })).await.refusal(), "400 invalid_request kind");
    }

    seller.edit(lot, json!({ "kind": "scooter" })).await.value();
    market.indexed().await;
    assert_eq!([found(market, "voiture").await, found(market, "Motorrad").await], [json!([]), json!([lot])]);
    assert_eq!(market.find(json!({ "kinds": ["two-wheeler"] })).await, json!([lot]));
    let kinds = &market.search(json!({ "categoryId": 10 })).await["facets"]["kinds"];
    assert_eq!(column(kinds, "value"), json!(["vehicle", "two-wheeler", "scooter"]));

    seller.edit(lot, json!({ "categoryId": 187 })).await.value();
    market.indexed().await;
    assert_eq!(market.find(json!({ "kinds": ["van"] })).await, json!([lot]));
}

#[tokio::test]
async fn a_search_for_vehicles_offers_their_year_and_mileage_with_no_category() {
    let market = &Market::open().await;
    let car = |attributes| json!({ "name": "Peugeot 208", "categoryId": 186, "attributes": attributes });
    let lots = [
        car(json!({})),
        car(json!({ "year": 2015, "mileage": 20_000 })),
        car(json!({ "year": 2020, "mileage": 90_000 })),
        json!({ "name": "Chaises", "categoryId": 92 }),
    ];
    let [unknown, old, recent, _] = market.stock(lots).await;
    let fields =
        async |keywords| column(&market.search(json!({ "keywords": [keywords] })).await["fields"], "key");
    assert_eq!(fields("peugeot").await, json!(["brand", "year", "firstRegistration", "mileage"]));
    assert_eq!(fields("chaise").await, json!(["brand"]));
    for (sort, order) in [
        ("AnneeDesc", [recent, old, unknown]),
        ("AnneeAsc", [old, recent, unknown]),
        ("KmAsc", [old, recent, unknown]),
        ("KmDesc", [recent, old, unknown]),
    ] {
        assert_eq!(
            market.find(json!({ "keywords": ["peugeot"], "sortByEnum": sort })).await,
            json!(order),
            "{sort}"
        );
    }
}

#[tokio::test]
async fn a_correction_tells_nothing_of_a_private_lot() {
    let market = &Market::open().await;
    market.stock([json!({ "name": "Prototype Zorglub", "isPrivate": true })]).await;
    assert_eq!(market.search(json!({ "keywords": ["zorglob"] })).await["correctedKeywords"], json!(null));
}

#[tokio::test]
async fn an_index_made_with_another_vocabulary_is_made_again() {
    let market = Market::open().await;
    let [lot] = market.stock([json!({ "name": "Tondeuse", "categoryId": 101 })]).await;
    let tables = market.store.tables().await;
    tables.execute("UPDATE search_index SET fingerprint = 'another'; DELETE FROM search_text").await;
    assert_eq!(found(&market, "mower").await, json!([]));
    let market = market.restart_after(0).await;
    market.indexed().await;
    assert_eq!(found(&market, "mower").await, json!([lot]));
}

#[tokio::test]
async fn the_consoles_ignore_accents_and_case() {
    let market = &Market::open().await;
    let lots =
        ["ÉCHELLE d’Œuvre [50%]", "Echelle de meunier", "Żuraw (a*b?)"].map(|name| json!({ "name": name }));
    let [ladder, other, crane] = market.stock(lots).await;
    for (typed, expected) in [
        ("échelle", json!([other, ladder])),
        ("D'OEUVRE echelle", json!([ladder])),
        ("œuvre [50%]", json!([ladder])),
        ("zuraw (a*b?)", json!([crane])),
        ("*", json!([crane])),
        ("e.helle", json!([])),
        ("\\ ^ ]-", json!([])),
    ] {
        let typed: String = url::form_urlencoded::byte_serialize(typed.as_bytes()).collect();
        let page = market.seller.get(&format!("/api/seller/products?q={typed}")).await.value();
        assert_eq!(column(&column(&page["value"], "card"), "productId"), expected, "{typed}");
    }
}
