//! What rows say of places and goods, and rows that come twice.

use super::*;

fn file(more_headers: &str, rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("1500;{};{row}\n", end())).collect();
    format!("Mise à prix;Date de fin;Nom;Catégorie;{more_headers}\n{rows}")
}

async fn import(seller: &User, query: &[(&str, &str)], file: &str) -> Value {
    let progress = finished(seller, &send(seller, "", query, file).await.value()).await;
    json!([progress["created"], progress["skipped"]])
}

fn notices(seen: &Value) -> Vec<String> {
    let line = |notice: &Value| {
        format!("{} {} {}", notice["code"], notice["value"], notice["count"]).replace('"', "")
    };
    seen["notices"].as_array().unwrap().iter().map(line).collect()
}

#[tokio::test]
async fn a_town_is_placed_by_all_that_its_row_says() {
    let market = &Market::open().await;
    let towns = [
        "Vire;Calvados;;",
        "Montreuil;93;;",
        "Rennes Cedex;;35031;",
        "Paris;;;75115",
        "Évry;;;",
        "Vire;Drôme;;",
    ];
    let rows = towns.map(|town| format!("{town};VU;{town}").replacen(';', " ", 3));
    let file = file("Commune;Département;CP;Code INSEE", &rows.each_ref().map(String::as_str));
    assert_eq!(
        notices(&preview(&market.seller, &file).await),
        ["ambiguous_town Évry 1", "unknown_town Vire 1"]
    );
    import(&market.seller, &[("publish", "true")], &file).await;
    market.indexed().await;
    let cards = market.search(json!({})).await["results"]["value"].take();
    assert_eq!(column(&cards, "departmentCode"), json!(["14", "93", "35", "75", null, null]));
}

#[tokio::test]
async fn a_department_that_is_not_understood_places_no_lot_by_its_town_alone() {
    let Market { seller, .. } = &Market::open().await;
    let rows = ["Bruges;Belgique;", "Rennes;inconnu;35000"]
        .map(|place| format!("Fourgon;187;100;{};{place}", end()));
    let file = format!("Nom;Catégorie;Mise à prix;Date de fin;Commune;Département;CP\n{}", rows.join("\n"));
    let seen = preview(seller, &file).await;
    assert_eq!(
        (&seen["lots"][0]["lot"]["inseeCode"], &seen["lots"][1]["lot"]["inseeCode"]),
        (&json!(null), &json!("35238"))
    );
    assert!(notices(&seen).contains(&"unknown_town Bruges (Belgique) 1".to_owned()), "{seen}");
}

#[tokio::test]
async fn a_descriptive_value_that_fits_no_choice_becomes_a_detail() {
    let Market { seller, .. } = &Market::open().await;
    let rows =
        ["Kubota;Tondeuse;Hydrostatic;inconnu", "Iseki;Tondeuse;Hydrostatic;12", "Peugeot 308;Break;BVM;5"];
    let seen = preview(seller, file("Boîte;Kilométrage", &rows)).await;
    assert_eq!(notices(&seen), ["kept_as_detail Hydrostatic 2", "kept_as_detail inconnu 1"]);
    let details = json!([{ "libelle": "Boîte de vitesses", "value": "Hydrostatic" }]);
    assert_has(&seen["lots"][1]["lot"], json!({ "details": details, "attributes": { "mileage": 12 } }));
    assert_has(&seen["lots"][2]["lot"], json!({ "categoryId": 186, "kind": "estate-car" }));
}

#[tokio::test]
async fn rows_without_a_reference_come_in_once_unless_asked() {
    let Market { seller, store, .. } = &Market::open().await;
    let (chair, bench) = ("Chaise;Mobilier;", "Banc;Mobilier;");
    seller.sell_with(json!({ "name": "Banc" })).await;
    let first = file("", &[chair, chair, bench]);
    let (one, other) = tokio::join!(import(seller, &[], &first), import(seller, &[], &first));
    assert_eq!(one[0].as_i64().unwrap() + other[0].as_i64().unwrap(), 2);

    let drafts = seller.get("/api/seller/products?stage=draft").await.value();
    let draft = Sale(drafts["value"][0]["card"]["productId"].as_i64().unwrap());
    seller.edit(draft, json!({ "name": "Chaise en hêtre" })).await.value();
    let longer = file("", &[chair, chair, chair, bench]).replace("18h00", "19h00");
    assert_has(&preview(seller, &longer).await, json!({ "newCount": 1, "duplicateCount": 3 }));
    assert_eq!(import(seller, &[], &longer).await, json!([1, 3]));
    assert_eq!(import(seller, &[("allowDuplicates", "true")], &longer).await, json!([4, 0]));
    assert_eq!(lot_count(store).await, 8);
}
