//! `encan import`

use std::fs;

use super::*;

async fn store_with(file: &str) -> Store {
    let store = Store::new().await;
    store.run("fixture --bidders 0 --out fixture.json").await.unwrap();
    fs::write(store.dir().join("lots.csv"), file).unwrap();
    store
}

#[tokio::test]
async fn it_needs_no_server_and_no_moderator() {
    let store = store_with(&chairs(3)).await;
    store.execute("UPDATE sellers SET is_moderated = 1".into()).await;
    let report: Value =
        store.run("import lots.csv --seller 1 --dry-run --json").await.unwrap().parse().unwrap();
    assert_eq!(
        (column(&report["lots"], "reference"), &report["errors"]),
        (json!(["C-1", "C-2", "C-3"]), &json!([]))
    );
    assert_eq!(lot_count(&store).await, 0);

    assert!(store.run("import lots.csv --seller 1 --publish").await.unwrap().contains("Created 3 of 3"));
    assert!(store.run("import lots.csv --seller 1 --publish").await.unwrap().contains("Created 0 of 3"));
    assert_eq!(count(&store, "SELECT COUNT(*) FROM sales WHERE published_at IS NOT NULL").await, 3);
    assert_eq!(fs::read_dir(store.dir().join("data/files/imports")).unwrap().count(), 0);
    store.run("audit").await.unwrap();
}

#[tokio::test]
async fn it_fails_by_row_and_column() {
    let store = store_with(&chairs(2).replace("2;Mobilier;40", "2;Mobilier;1,250")).await;
    let output = store.run("import lots.csv --seller 1 --json").await.unwrap_err();
    let report: Value = output.lines().next().unwrap().parse().unwrap();
    assert_has(&report["errors"][0], json!({ "row": 3, "column": "Mise à prix", "value": "1,250" }));
    assert_eq!((&report["lots"], lot_count(&store).await), (&json!([]), 0));
    for (arguments, complaint) in [
        ("lots.csv --seller 9", "no such seller"),
        ("nothing.csv --seller 1", "cannot read nothing.csv"),
        ("lots.csv --seller 1 --set colour=red", "no such field"),
        ("lots.csv --seller 1 --map name=Titre", "no column has this header"),
    ] {
        assert!(
            store.run(&format!("import {arguments}")).await.unwrap_err().contains(complaint),
            "{arguments}"
        );
    }
    store.run("import lots.csv --seller 1 --decimal-mark point").await.unwrap();
}

#[tokio::test]
async fn a_server_finishes_what_a_killed_command_began() {
    // Without references, only the import's own count can keep a lot from being made twice.
    let store = store_with(&chairs(1200)).await;
    let mut command = store.command("import lots.csv --seller 1 --map reference=").spawn().unwrap();
    eventually("the first lots", async || lot_count(&store).await > 0).await;
    command.kill().await.unwrap();

    let market = Market::open_on(store).await;
    market.skip(60);
    let is_done = async || count(&market.store, "SELECT done FROM imports").await == 1200;
    eventually("the other lots", is_done).await;
    let names = count(&market.store, "SELECT COUNT(DISTINCT name) FROM products").await;
    assert_eq!((lot_count(&market.store).await, names), (1200, 1200));
}

/// The file is not ours to publish: `ENCAN_TEST_DATA` names its folder, where there is one.
#[tokio::test]
#[ignore = "needs ENCAN_TEST_DATA"]
async fn a_real_export_is_found_by_brand_mileage_and_town() {
    let folder = std::env::var_os("ENCAN_TEST_DATA").unwrap();
    let market = Market::open().await;
    let file = std::path::Path::new(&folder).join("vehicle-lots.csv");
    fs::copy(file, market.store.dir().join("lots.csv")).unwrap();
    let arguments = format!(
        "import lots.csv --seller 1 --map categoryId=type --set endDate={}-01-26T18:00 --publish",
        next_year()
    );
    assert!(market.store.run(&arguments).await.unwrap().contains("Created 501 of 501"));
    market.indexed().await;
    for (parameters, found) in [
        (json!({ "stringFilters": [{ "id": 350, "values": ["Peugeot"] }] }), 118),
        (json!({ "numberFilters": [{ "id": 354, "min": 999_999 }] }), 23),
        (json!({ "citiesCodeInsees": ["35238"] }), 59),
        (json!({ "keywords": ["Paris Sud"] }), 26),
    ] {
        assert_eq!(market.find(parameters.clone()).await.as_array().unwrap().len(), found, "{parameters}");
    }
}
