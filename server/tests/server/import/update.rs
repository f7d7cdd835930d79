//! An import that updates lots by their reference, and an export that imports back.

use std::fs;

use super::*;

const UPDATE: &[(&str, &str)] = &[("update", "true")];

async fn forecast(seller: &User, file: impl AsRef<[u8]>) -> Value {
    let mut preview = send(seller, "/preview", UPDATE, file).await.value();
    assert_has(&preview, json!({ "errors": [], "newCount": 0 }));
    preview["update"].take()
}

async fn update(seller: &User, file: &str) {
    let import = send(seller, "", UPDATE, file).await.value();
    seller.see_through("seller", &finished(seller, &import).await).await;
}

/// A lot with a value in nearly every column, and texts that a spreadsheet could spoil.
fn full_lot() -> Value {
    json!({
        "name": "CITROEN JUMPER \"L2H2\"; tôlé", "reference": "007", "description": "=Révisé\n- pneus neufs", "city": "Rennes",
        "brand": "Citroën", "model": "Jumper", "version": "2.2 HDI", "startPrice": 1250.5, "reservePrice": 2000,
        "slidingSeconds": 120, "bankGuaranteeAmount": 300, "requiredDocuments": [1, 2], "professionalsOnly": true,
        "bidStep": null, "bidSteps": [{ "from": 0, "step": 12.5 }, { "from": 2000, "step": 100 }],
        "attributes": { "mileage": 111_239, "firstRegistration": "2013-04-02" },
        "details": [{ "libelle": "Couleur", "value": "Blanc" }], "viewingDetails": "+33 6 39 98 00 00",
        "vehicleDetails": {
            "plate": "ZZ-123-ZZ", "vin": "VF7YCBMFC00000042", "inspectionDate": "2026-09-01", "keys": 2,
            "papers": ["registration_certificate", "service_book"], "conditionReport": "Bon",
            "defects": [{ "description": "Aile rayée | enfoncée", "area": "body" }, { "description": "Pare-brise" }],
        },
    })
}

#[tokio::test]
async fn an_export_imports_back_with_no_change() {
    let market = &Market::open().await;
    let seller = &market.seller;
    let unsold =
        seller.sell_with(json!({ "reference": "007", "endDate": date(market.now() + 60_000) })).await;
    market.finish(unsold).await;
    seller.sell_with(full_lot()).await;
    seller.sell_with(json!({ "publish": false, "isPrivate": true })).await;
    market.alice.bid(seller.sell().await, fixed(1000)).await;
    for culture in ["fr", "en", "pl"] {
        let file = seller.get(&format!("/api/seller/products.csv?culture={culture}")).await.text;
        let same = json!({ "changes": [], "refusals": [], "unchangedCount": 4 });
        assert_has(&forecast(seller, file).await, same);
    }
}

#[tokio::test]
async fn a_row_changes_the_cells_that_it_fills_and_nothing_else() {
    let Market { seller, alice, .. } = &Market::open().await;
    let (van, led) =
        (seller.sell_with(full_lot()).await, seller.sell_with(json!({ "reference": "B" })).await);
    alice.bid(led, fixed(1000)).await;
    let mut expected = seller.lot(van).await;
    let file = "Référence;Mise à prix;Kilométrage;Nombre de clés;Ville;Prix de réserve\n\
                007;1 100,00 €;120 000 km;1;;(vide)\nB;900;;;;\n";

    let shown = forecast(seller, file).await;
    let changes = json!([
        { "field": "mileage", "from": 111_239, "to": 120_000 }, { "field": "reservePrice", "from": 2000, "to": null },
        { "field": "startPrice", "from": 1250.5, "to": 1100 }, { "field": "keys", "from": 2, "to": 1 },
    ]);
    let sorted = |changes: &Value| {
        let mut changes = changes.as_array().unwrap().clone();
        changes.sort_by_key(|change| change["field"].to_string());
        changes
    };
    assert_eq!(sorted(&shown["changes"][0]["changes"]), sorted(&changes));
    assert_eq!(
        (&shown["refusals"][0]["row"], &shown["refusals"][0]["objection"]["errorCode"]),
        (&json!(3), &json!("terms_frozen"))
    );
    assert_eq!(seller.lot(van).await, expected);

    update(seller, file).await;
    let actual = seller.lot(van).await;
    let changed = [
        ("/terms/startPrice", json!(1100)),
        ("/terms/reservePrice", json!(null)),
        ("/particulars/attributes/mileage", json!(120_000)),
        ("/particulars/vehicleDetails/keys", json!(1)),
    ];
    for (field, value) in changed {
        *expected.pointer_mut(field).unwrap_or_else(|| panic!("{field} of {actual}")) = value;
    }
    for part in ["terms", "particulars", "name", "description", "city", "details"] {
        assert!(!actual[part].is_null() && actual[part] == expected[part], "{part} of {actual}");
    }
    assert_has(
        &forecast(seller, file).await,
        json!({ "changeCount": 0, "unchangedCount": 1, "refusedCount": 1 }),
    );
}

#[tokio::test]
async fn an_update_with_a_fault_or_a_stale_preview_changes_nothing() {
    let Market { seller, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "reference": "A" })).await;
    for (rows, code) in [
        ("A;900\nZ;900", "unknown_reference"),
        ("A;900\nA;800", "duplicate_reference"),
        ("A;900\n;800", "missing_value"),
    ] {
        let file = format!("Référence;Mise à prix\n{rows}\n");
        assert_has(
            &send(seller, "/preview", UPDATE, &file).await.value()["errors"][0],
            json!({ "row": 3, "code": code }),
        );
        assert_eq!(send(seller, "", UPDATE, &file).await.refusal(), "400 invalid_request file");
    }
    let file = "Référence;Mise à prix\nA;900\n";
    let token = forecast(seller, file).await["previewToken"].take();
    seller.edit(sale, json!({ "description": "Par un collègue" })).await.value();
    let query = [UPDATE[0], ("previewToken", token.as_str().unwrap())];
    assert_eq!(send(seller, "", &query, file).await.refusal(), "409 stale_revision");
    assert_eq!(seller.state(sale).await["currentPrice"], 1000);
}

#[tokio::test]
async fn the_command_updates_a_running_servers_lots_and_a_moderated_sellers_changes_wait() {
    let market = &Market::open().await;
    let (store, file) = (&market.store, market.store.dir().join("lots.csv"));
    fs::write(&file, chairs(2)).unwrap();
    store.run("import lots.csv --seller 1 --publish").await.unwrap();
    let mut watcher = market.alice.watch(Sale(2)).await;

    fs::write(&file, chairs(3).replace("2;Mobilier;40", "2;Mobilier;35")).unwrap();
    let output = store.run("import lots.csv --seller 1 --update --dry-run").await.unwrap();
    assert!(output.contains("C-2: startPrice 40 -> 35") && lot_count(store).await == 2, "{output}");
    let output = store.run("import lots.csv --seller 1 --update").await.unwrap();
    assert!(output.contains("Updated 1 lots and created 1; 1 unchanged"), "{output}");
    watcher.until(|message| message["state"]["currentPrice"] == 35).await;

    store.execute("UPDATE sellers SET is_moderated = 1".into()).await;
    update(&market.seller, "Référence;Mise à prix\nC-1;5\n").await;
    assert_eq!(market.visitor.state(Sale(1)).await["currentPrice"], 40);
    assert_eq!(market.admin.get("/api/admin/products?stage=review").await.value()["total"], 1);
    store.run("audit").await.unwrap();
}

#[tokio::test]
#[ignore = "needs ENCAN_TEST_DATA"]
async fn a_real_export_updates_nothing_and_neither_does_ours() {
    let market = Market::open().await;
    let file = std::path::Path::new(&std::env::var_os("ENCAN_TEST_DATA").unwrap()).join("vehicle-lots.csv");
    let (file, end) = (fs::read(file).unwrap(), json!({ "endDate": end() }).to_string());
    let query = [("mapping", r#"{"categoryId":"type"}"#), ("defaults", &end), UPDATE[0]];
    finished(&market.seller, &send(&market.seller, "", &query, &file).await.value()).await;

    let same = json!({ "changes": [], "refusals": [], "unchangedCount": 501 });
    assert_has(&send(&market.seller, "/preview", &query, &file).await.value()["update"], same.clone());
    assert_has(
        &forecast(&market.seller, market.seller.get("/api/seller/products.csv").await.text).await,
        same,
    );
}
