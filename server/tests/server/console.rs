//! What a seller's staff do with their lots, beyond creating them.

use reqwest::Method;

use crate::harness::*;

async fn stage(seller: &User, stage: &str) -> Value {
    let rows = seller.get(&format!("/api/seller/products?stage={stage}")).await.value()["value"].take();
    column(&column(&rows, "card"), "productId")
}

#[tokio::test]
async fn the_board_sorts_lots_by_stage_and_publishes_or_discards_many_at_once() {
    let market = &Market::open().await;
    let Market { seller, store, visitor, .. } = market;
    let draft = async |reference: &str, ends_in: i64| {
        seller
            .sell_with(
                json!({ "publish": false, "reference": reference, "endDate": date(market.now() + ends_in) }),
            )
            .await
    };
    let (good, stale) = (draft("A_1", 900_000).await, draft("A_10", 60_000).await);
    let coming =
        seller.sell_with(json!({ "startDate": date(market.now() + 600_000), "reference": "AB1" })).await;
    let foreign = store.fixture(0, visitor).await.seller.sell().await;
    market.skip(61);

    let result = seller
        .post("/api/seller/publications", json!({ "productIds": [good, stale, foreign, good] }))
        .await
        .value();
    assert_eq!(result["done"], json!([good]));
    assert_eq!(
        (column(&result["failed"], "errorCode"), &result["failed"][0]["field"]),
        (json!(["invalid_request", "forbidden"]), &json!("endDate"))
    );
    assert_eq!(
        [stage(seller, "draft").await, stage(seller, "coming").await, stage(seller, "running").await],
        [json!([stale]), json!([coming]), json!([good])]
    );
    assert_eq!(
        seller.get("/api/seller/products?q=a_1").await.value()["total"],
        2,
        "an underscore is only text"
    );

    assert_eq!(
        seller.post("/api/seller/discards", json!({ "productIds": [stale, good] })).await.value()["done"],
        json!([stale])
    );
    assert_has(
        &seller.get("/api/seller/overview").await.value(),
        json!({ "drafts": 0, "coming": 1, "running": 1, "finished": 0 }),
    );
}

#[tokio::test]
async fn what_the_editor_reads_can_be_sent_back_until_a_bid_freezes_every_condition() {
    let Market { seller, alice, .. } = &Market::open().await;
    let conditions = json!({
        "reservePrice": 2000, "professionalsOnly": true, "bankGuaranteeAmount": 250.5, "requiredDocuments": [1, 3],
        "vatRegime": "margin", "awardMode": "seller", "legalMode": "public_auction",
    });
    let sale = seller.sell_with(conditions.clone()).await;
    let path = format!("/api/seller/products/{sale}");
    let mut terms = seller.get(&path).await.value()["terms"].take();
    assert_has(&terms, conditions);
    assert_has(
        &alice.state(sale).await,
        json!({ "requireBankGuarantee": true, "bankGuaranteeAmount": 250.5 }),
    );
    seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.value();
    assert_eq!(seller.get(&path).await.value()["terms"], terms);

    terms["requireProductAuthorization"] = json!(false);
    assert_eq!(
        seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.refusal(),
        "400 invalid_request requiredDocuments"
    );
    (terms["requiredDocuments"], terms["bankGuaranteeAmount"]) = (json!([]), json!(null));
    seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.value();
    alice.bid(sale, fixed(1000)).await;
    terms["vatRegime"] = json!("standard");
    assert_eq!(
        seller.send(Method::PUT, &format!("{path}/terms"), &terms).await.refusal(),
        "409 terms_frozen"
    );
    assert_eq!(
        seller.send(Method::PATCH, &path, json!({ "categoryId": 119 })).await.refusal(),
        "400 invalid_request categoryId"
    );
    assert_eq!(seller.get(&path).await.value()["areTermsFrozen"], true);
}

#[tokio::test]
async fn after_the_first_bid_a_correction_is_dated_shown_and_sent_to_bidders() {
    let market = &Market::open().await;
    let Market { seller, visitor, .. } = market;
    let (anne, sale) = (market.person("anne@example.org").await, seller.sell().await);
    let correct = async |changes| {
        seller.send(Method::PATCH, &format!("/api/seller/products/{sale}"), changes).await.value()
    };
    let shown = async || visitor.get(&format!("/api/v2/product/{sale}")).await.value()["corrections"].take();
    correct(json!({ "description": "Avant" })).await;
    anne.bid(sale, fixed(1000)).await;
    correct(json!({ "description": "Avant" })).await;
    assert_eq!(shown().await, json!([]));

    let before = market.now();
    correct(json!({ "attributes": { "mileage": 210_000 }, "correctionNote": "<b>210 000</b> km" })).await;
    assert!(epoch_ms(&shown().await[0]["date"]) >= before);
    let mail = market.smtp.next_about("anne@example.org", "corrigée").await;
    assert!(mail.text.contains("> <b>210 000</b> km") && !mail.html.contains("<b>"), "{}", mail.html);
    market.skip(1);
    seller.attach(sale, "images", png(1)).await.value();
    assert_eq!(column(&shown().await, "part"), json!(["pictures", "details"]));
    assert_eq!(column(&anne.notices().await, "kind"), json!(["listing_corrected", "listing_corrected"]));
}

#[tokio::test]
async fn pictures_are_reordered_and_removed_and_a_relisted_lot_keeps_its_own() {
    let market = &Market::open().await;
    let Market { seller, visitor, .. } = market;
    let sale = seller.sell_with(json!({ "reference": "VL-1" })).await;
    let lot = async |sale: Sale| seller.get(&format!("/api/seller/products/{sale}")).await.value();
    for grey in [1, 2, 3] {
        seller.attach(sale, "images", png(grey)).await.value();
    }
    let (images, path) = (lot(sale).await["images"].take(), format!("/api/seller/products/{sale}/images"));
    let [a, b, c] = [0, 1, 2].map(|rank| &images[rank]["id"]);
    assert_eq!(
        seller.send(Method::PUT, &path, json!({ "imageIds": [c, c, a] })).await.refusal(),
        "400 invalid_request imageIds"
    );
    seller.send(Method::PUT, &path, json!({ "imageIds": [c, a, b] })).await.value();
    seller.send(Method::DELETE, &format!("{path}/{a}"), "").await.value();
    assert_eq!(column(&lot(sale).await["images"], "id"), json!([c, b]));

    let relist = async || seller.post(&format!("/api/seller/products/{sale}/relist"), "").await;
    assert_eq!(relist().await.refusal(), "409 conflict");
    market.finish(sale).await;
    let copy = Sale(relist().await.value()["productId"].as_i64().unwrap());
    assert_eq!(relist().await.refusal(), "409 conflict");
    let copied = lot(copy).await;
    assert_eq!((&copied["reference"], &copied["progress"]["stage"]), (&json!("VL-1"), &json!("draft")));
    assert_eq!(visitor.get(copied["images"][1]["urlSmallSize"].as_str().unwrap()).await.status, 200);

    seller
        .send(
            Method::DELETE,
            &format!("/api/seller/products/{copy}/images/{}", copied["images"][0]["id"]),
            "",
        )
        .await
        .value();
    market.jobs_done().await;
    assert_eq!(
        visitor.get(images[2]["urlSmallSize"].as_str().unwrap()).await.status,
        200,
        "the first lot still has it"
    );
    assert_eq!(std::fs::read_dir(market.store.dir().join("data/files/pictures")).unwrap().count(), 2 * 3);
}

#[tokio::test]
async fn photos_find_their_lots_by_reference() {
    let Market { seller, .. } = &Market::open().await;
    for reference in ["VL-1", "VL-12", "12", "12-1", "2"] {
        seller.sell_with(json!({ "reference": reference, "publish": false })).await;
    }
    let cases = [
        ("VL-1.jpg", json!(["VL-1"])),
        ("vl_12 (2).JPEG", json!(["VL-12"])),
        ("photos/VL-1/2.jpg", json!(["VL-1"])),
        ("12-1.jpg", json!(["12-1", "12"])),
        ("VL-123.jpg", json!([])),
        (".jpg", json!([])),
    ];
    let names: Vec<_> = cases.iter().map(|(name, _)| name).collect();
    let matches = seller.post("/api/seller/photo-matches", json!({ "fileNames": names })).await.value();
    for (rank, (name, references)) in cases.iter().enumerate() {
        assert_eq!(column(&matches[rank]["lots"], "reference"), *references, "{name}");
    }
}

#[tokio::test]
async fn a_sale_day_staggers_the_ends_of_lots_that_have_no_bid() {
    let market = &Market::open().await;
    let Market { seller, alice, visitor, .. } = market;
    let [a, b, frozen] = [seller.sell().await, seller.sell().await, seller.sell().await];
    alice.bid(frozen, fixed(1000)).await;
    seller.attach(a, "images", png(1)).await.value();
    let first = market.now() + 7_200_000;
    let plan = json!({ "title": "Parc", "firstEndDate": date(first), "intervalSeconds": 90, "productIds": [b, a, frozen] });
    let day = seller.post("/api/seller/sale-days", plan).await.value();
    assert_eq!(column(&day["lots"]["failed"], "errorCode"), json!(["terms_frozen"]));
    assert_eq!(
        [epoch_ms(&alice.state(b).await["endDate"]), epoch_ms(&alice.state(a).await["endDate"])],
        [first, first + 90_000]
    );

    market.indexed().await;
    assert_eq!(market.find(json!({ "saleRdvId": day["saleDayId"] })).await, json!([b, a]));
    let shown = async || visitor.get("/api/home/equipment").await.value()["saleDay"].take();
    assert_eq!(visitor.get(shown().await["imageUrl"].as_str().unwrap()).await.status, 200);
    let path = format!("/api/seller/sale-days/{}", day["saleDayId"]);
    assert_eq!(
        market.store.fixture(0, visitor).await.seller.send(Method::DELETE, &path, "").await.refusal(),
        "404 not_found"
    );
    seller.send(Method::DELETE, &path, "").await.value();
    assert_eq!(shown().await, Value::Null);
}

#[tokio::test]
async fn a_question_shows_without_its_author_once_answered() {
    let Market { seller, alice, bob, .. } = &Market::open().await;
    let (sale, other) = (seller.sell().await, seller.sell().await);
    let path = format!("/api/products/{sale}/questions");
    assert_eq!(alice.post(&path, json!({ "text": " " })).await.refusal(), "400 invalid_request text");
    let id = alice.post(&path, json!({ "text": "Roule-t-il ?" })).await.value()["id"].take();
    assert_eq!(
        (column(&alice.get(&path).await.value(), "id"), bob.get(&path).await.value()),
        (json!([id]), json!([]))
    );
    assert_eq!(
        seller.get("/api/seller/questions?answered=false").await.value()["value"][0]["productName"],
        "Tracteur fictif"
    );

    let mut watcher = bob.watch(sale).await;
    let answer = async |sale: Sale| {
        seller
            .send(
                Method::PUT,
                &format!("/api/seller/products/{sale}/questions/{id}"),
                json!({ "text": "Oui." }),
            )
            .await
    };
    assert_eq!(answer(other).await.refusal(), "404 not_found");
    answer(sale).await.value();
    watcher.until(|message| message["type"] == "saleChanged").await;
    let shown = bob.get(&path).await;
    assert!(
        shown.value()[0]["answer"] == "Oui."
            && !shown.text.contains("client")
            && !shown.text.contains("author")
    );
    assert_eq!(column(&alice.notices().await, "kind"), json!(["question_answered"]));
}

#[tokio::test]
async fn results_open_in_a_french_excel_with_formulas_kept_as_text() {
    let market = &Market::open().await;
    let Market { seller, .. } = market;
    let sale = seller
        .sell_with(json!({ "name": "=CMD(\"x\"); été", "reference": "007", "vatRegime": "standard" }))
        .await;
    market.person("anne@example.org").await.bid(sale, fixed(1250.5)).await;
    market.finish(sale).await;
    market.jobs_done().await;

    let file =
        seller.request(Method::GET, "/api/seller/results.csv").send().await.unwrap().bytes().await.unwrap();
    let text = std::str::from_utf8(&file).unwrap();
    assert!(text.starts_with("\u{feff}N° de lot;Référence;Désignation;"), "{text}");
    let row = text.split("\r\n").nth(1).unwrap();
    assert!(row.starts_with(&format!("{sale};'007;\"'=CMD(\"\"x\"\"); été\";")), "{row}");
    assert!(row.ends_with(";Remportée;1000,00;1;1250,50;208,42;150,06;1400,56;À payer;Test Fictif;anne@example.org;'+33639980000"), "{row}");
    assert!(seller.get("/api/seller/results.csv?culture=de").await.text.contains("Zahlung offen"));
}
