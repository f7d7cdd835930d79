//! The routes.

use super::*;

#[tokio::test]
async fn the_template_imports_once_in_either_language() {
    let market = Market::open().await;
    for (culture, lots) in [("fr-FR", 2), ("en-GB", 4)] {
        let template =
            market.seller.get(&format!("/api/seller/imports/template?culture={culture}")).await.text;
        let seen = preview(&market.seller, &template).await;
        assert_has(&seen, json!({ "errors": [], "notices": [], "newCount": 2, "existingCount": 0 }));
        assert!(seen["columns"].as_array().unwrap().iter().all(|column| column["fields"] != json!([])));
        for (created, skipped) in [(2, 0), (0, 2)] {
            let import = send(&market.seller, "", &[("publish", "true")], &template).await.value();
            assert_has(
                &finished(&market.seller, &import).await,
                json!({ "created": created, "skipped": skipped }),
            );
        }
        assert_eq!(lot_count(&market.store).await, lots);
    }
    market.indexed().await;
    let filters =
        json!({ "stringFilters": [{ "id": 350, "values": ["citroen"] }], "citiesCodeInsees": ["45234"] });
    assert_eq!(market.find(filters).await.as_array().unwrap().len(), 2);
    assert_eq!(count(&market.store, "SELECT COUNT(*) FROM actions WHERE action = 'lots_imported'").await, 4);
}

#[tokio::test]
async fn another_systems_export_needs_only_a_mapping_and_defaults() {
    let Market { seller, .. } = &Market::open().await;
    let file = "id,libellé,genre,montant,teinte,interne\n7,IVECO DAILY FICTIF,VU,900,Bleu,x\n";
    let seen = preview(seller, file).await;
    assert_has(&seen, json!({ "missingFields": ["categoryId", "startPrice", "endDate"], "rowCount": 1 }));
    assert_eq!(
        seen["columns"][1],
        json!({ "number": 2, "header": "libellé", "samples": ["IVECO DAILY FICTIF"], "fields": ["name"] })
    );

    let mapping = json!({ "reference": "#1", "categoryId": "GENRE", "startPrice": "montant", "details.Couleur": "teinte" });
    let defaults = json!({ "endDate": format!("26/01/{}", next_year()), "endTime": "18h", "attributes.mileage": "5 km" });
    let query = [("mapping", &*mapping.to_string()), ("defaults", &*defaults.to_string())];
    let seen = send(seller, "/preview", &query, file).await.value();
    let lot = json!({
        "reference": "7", "name": "IVECO DAILY FICTIF", "brand": "Iveco", "categoryId": 187, "startPrice": 900,
        "endDate": format!("{}-01-26T17:00:00.000Z", next_year()), "attributes": { "mileage": 5 },
        "details": [{ "libelle": "Couleur", "value": "Bleu" }],
    });
    assert_eq!(seen["lots"], json!([{ "row": 2, "exists": false, "lot": lot }]));
    assert_has(&seen["notices"][0], json!({ "code": "ignored_column", "value": "interne" }));
    seller.post("/api/seller/products", lot).await.value();
    assert_has(
        &send(seller, "/preview", &query, file).await.value(),
        json!({ "newCount": 0, "existingCount": 1 }),
    );
    assert_eq!(
        send(seller, "/preview", &[("mapping", "[")], file).await.refusal(),
        "400 invalid_request mapping"
    );
}

#[tokio::test]
async fn every_field_takes_a_value() {
    let Market { seller, .. } = &Market::open().await;
    let fields = seller.get("/api/seller/imports/fields").await.value();
    let mut defaults = json!({});
    for field in fields.as_array().unwrap() {
        let name = field["name"].as_str().unwrap();
        defaults[name] = match (name, field["kind"].as_str().unwrap()) {
            ("bidStep" | "startDate" | "startTime", _) => continue,
            ("bidSteps", _) => "0:10".into(),
            ("requiredDocuments", _) => "Kbis".into(),
            ("inseeCode" | "postalCode", _) => "35238".into(),
            ("papers", _) => "Carte grise".into(),
            ("keys", _) => "2".into(),
            ("department", _) => "35".into(),
            ("kind", _) => "Longère".into(),
            ("virtualTourUrl" | "supervisor.picturePath", _) => "/fictif".into(),
            (_, "text" | "list") => "Fictif".into(),
            (_, "amount" | "number") => "2000".into(),
            (_, "date" | "date_time") => end().into(),
            (_, "time") => "18h".into(),
            (_, "boolean") => "oui".into(),
            (_, "category") => "Maisons".into(),
            _ => field["choices"][1].clone(),
        };
    }
    let query = [("defaults", &*defaults.to_string())];
    let import = send(seller, "", &query, "Nom\nMaison fictive\n").await.value();
    assert_eq!(finished(seller, &import).await["created"], 1);
}

#[tokio::test]
async fn one_bad_row_stops_them_all() {
    let Market { seller, store, .. } = &Market::open().await;
    let file = chairs(150) + "C-0;Chaise;Mobilier;40;demain\n";
    assert_eq!(send(seller, "", &[], file).await.refusal(), "400 invalid_request file");
    assert_eq!((lot_count(store).await, count(store, "SELECT COUNT(*) FROM imports").await), (0, 0));
}

#[tokio::test]
async fn two_servers_importing_one_file_make_each_lot_once() {
    let market = Market::open().await;
    let twin = market.twin().await;
    let (one, other) =
        tokio::join!(send(&market.seller, "", &[], chairs(350)), send(&twin.seller, "", &[], chairs(350)));
    let (one, other) =
        (finished(&market.seller, &one.value()).await, finished(&market.seller, &other.value()).await);
    assert_eq!(one["created"].as_i64().unwrap() + other["created"].as_i64().unwrap(), 350);
    assert_eq!(lot_count(&market.store).await, 350);

    let stranger = market.store.fixture(0, &market.visitor).await.seller;
    assert_eq!(
        stranger.get(&format!("/api/seller/imports/{}", one["importId"])).await.refusal(),
        "404 not_found"
    );
    assert_eq!(preview(&stranger, chairs(1)).await["newCount"], 1);
}

#[tokio::test]
async fn a_moderated_sellers_lots_wait_for_approval() {
    let Market { seller, store, .. } = &Market::open().await;
    store.execute("UPDATE sellers SET is_moderated = 1".into()).await;
    let import = send(seller, "", &[("publish", "true")], chairs(3)).await.value();
    assert_eq!(finished(seller, &import).await["publication"], "submitted");
    assert_eq!(count(store, "SELECT COUNT(*) FROM products WHERE review = 'pending'").await, 3);
}

#[tokio::test]
async fn a_growing_file_may_keep_its_ended_lots() {
    let Market { seller, .. } = &Market::open().await;
    seller.sell_with(json!({ "reference": "OLD" })).await;
    let file = format!("{HEADER}\nOLD;Table;Mobilier;40;26/01/2020 18h\nNEW;Table;Mobilier;40;{}", end());
    let import = send(seller, "", &[], file).await.value();
    assert_has(&finished(seller, &import).await, json!({ "total": 2, "created": 1, "skipped": 1 }));
}

#[tokio::test]
async fn another_lot_without_a_reference_is_flagged_when_its_name_is_taken() {
    let Market { seller, .. } = &Market::open().await;
    let file = |wood| format!("{HEADER};Description\n;Table;Mobilier;40;{};{wood}", end());
    finished(seller, &send(seller, "", &[], file("Chêne")).await.value()).await;
    let seen = preview(seller, file("Pin")).await;
    assert_has(&seen["notices"][0], json!({ "code": "possible_duplicate", "value": "Table", "row": 2 }));
    assert_eq!(seen["newCount"], 1);
}
