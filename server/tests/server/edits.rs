//! Whatever a form edits has a revision. Changes are merged, and one from an older revision is refused.

use futures_util::future::join_all;
use reqwest::Method;

use crate::harness::*;

const STALE: &str = "409 stale_revision";

fn with(mut form: Value, changes: Value) -> Value {
    form.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    form
}

#[tokio::test(flavor = "multi_thread")]
async fn two_changes_sent_together_to_two_servers_are_both_kept() {
    let market = &Market::open().await;
    let (twin, seller) = (market.twin().await, &market.seller);
    let sale = seller.sell().await;
    for round in 0..30 {
        let (name, description) = (format!("Nom {round}"), format!("Texte {round}"));
        let (renamed, described) = tokio::join!(
            seller.edit(sale, json!({ "name": name })),
            twin.seller.edit(sale, json!({ "description": description }))
        );
        assert_ne!(renamed.value()["revision"], described.value()["revision"]);
        assert_has(&seller.lot(sale).await, json!({ "name": name, "description": description }));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn of_colleagues_who_save_from_one_revision_only_one_succeeds() {
    let Market { seller, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let revision = seller.lot(sale).await["revision"].take();
    let save = |rank| seller.edit(sale, json!({ "name": format!("Nom {rank}"), "revision": revision }));
    let answers = join_all((0..6).map(save)).await;
    let saved: Vec<_> = (0..6).filter(|rank| answers[*rank].status == 200).collect();
    assert_eq!(saved.len(), 1, "{answers:?}");
    assert_eq!(seller.lot(sale).await["name"], format!("Nom {}", saved[0]));
}

#[tokio::test]
async fn a_lot_form_opened_earlier_undoes_nothing() {
    let market = &Market::open().await;
    let Market { seller, admin, .. } = market;
    let sale = seller.sell_with(json!({ "publish": false, "attributes": { "mileage": 100_000 } })).await;
    let (path, opened) = (format!("/api/seller/products/{sale}"), seller.lot(sale).await);
    let terms = with(opened["terms"].clone(), json!({ "reservePrice": 5000 }));
    let colleague = json!({ "isPrivate": true, "attributes": { "mileage": 210_000 }, "terms": terms });
    seller.edit(sale, colleague).await.value();
    let current = seller.lot(sale).await;

    let old = json!({ "revision": opened["revision"] });
    let requests = [
        (Method::PATCH, "", json!({ "isPrivate": false, "attributes": { "mileage": 100_000 } })),
        (Method::PUT, "/terms", opened["terms"].clone()),
        (Method::PUT, "/images", json!({ "imageIds": [] })),
        (Method::POST, "/publish", json!({})),
    ];
    for (method, rest, body) in requests {
        let answer = seller.send(method, &format!("{path}{rest}"), with(body, old.clone())).await;
        assert_eq!(answer.refusal(), STALE, "{rest}");
    }
    let many = json!({ "productIds": [sale], "revisions": { sale.to_string(): opened["revision"] } });
    let failed = seller.post("/api/seller/publications", many).await.value()["failed"].take();
    assert_eq!(column(&failed, "errorCode"), json!(["stale_revision"]));
    assert_eq!(seller.lot(sale).await, current);

    // An extension changes the end that a form would send back.
    seller.post(&format!("{path}/publish"), "").await.value();
    let opened = seller.lot(sale).await;
    let extension = json!({ "productIds": [sale], "seconds": 600, "reason": "Panne" });
    admin.post("/api/admin/sales/extend", extension).await.value();
    let form = json!({ "terms": opened["terms"], "revision": opened["revision"] });
    assert_eq!(seller.edit(sale, form).await.refusal(), STALE);
}

#[tokio::test]
async fn a_field_that_a_change_does_not_take_is_refused_by_name() {
    let Market { seller, .. } = &Market::open().await;
    let sale = seller.sell().await;
    let before = seller.lot(sale).await;
    for field in ["startPrice", "endDate", "reservePrice", "publish", "nmae"] {
        let answer = seller.edit(sale, json!({ "name": "Autre", field: 2000 })).await;
        assert_eq!(answer.refusal(), format!("400 invalid_request {field}"));
    }
    let terms = with(before["terms"].clone(), json!({ "name": "Autre" }));
    let answer = seller.send(Method::PUT, &format!("/api/seller/products/{sale}/terms"), terms).await;
    assert_eq!(answer.refusal(), "400 invalid_request name");
    assert_eq!(seller.lot(sale).await, before);
}

#[tokio::test]
async fn a_lot_that_was_read_can_be_sent_back_whole_with_one_change() {
    let Market { seller, alice, .. } = &Market::open().await;
    let sale = seller.sell_with(json!({ "reservePrice": 2000.5, "attributes": { "mileage": 9 } })).await;
    let read = seller.lot(sale).await;
    alice.bid(sale, fixed(1000)).await;
    seller.edit(sale, with(read.clone(), json!({ "name": "Autre", "startPrice": 1000 }))).await.value();
    assert_has(
        &seller.lot(sale).await,
        json!({ "name": "Autre", "terms": read["terms"], "particulars": read["particulars"] }),
    );
    let terms = with(read["terms"].clone(), json!({ "startPrice": 5 }));
    assert_eq!(seller.edit(sale, json!({ "terms": terms })).await.refusal(), "409 terms_frozen");
}

#[tokio::test]
async fn an_administrators_form_erases_neither_a_newer_iban_nor_newer_content() {
    let market = &Market::open().await;
    let admin = &market.admin;
    let (clerk, opened) = market.clerk("clerk@example.org", "Ville fictive", false).await;
    let (path, other_iban) = (format!("/api/admin/sellers/{}", opened["id"]), "FR1420041010050500013M02606");
    let business = with(opened["business"].clone(), json!({ "iban": other_iban }));
    let profile = json!({ "business": business, "terms": "", "revision": opened["revision"] });
    clerk.send(Method::PUT, "/api/seller/profile", &profile).await.value();
    assert_eq!(clerk.send(Method::PUT, "/api/seller/profile", &profile).await.refusal(), STALE);
    let form = json!({ "name": "Ville renommée", "kind": "authority", "business": opened["business"], "revision": opened["revision"] });
    assert_eq!(admin.send(Method::PUT, &path, form).await.refusal(), STALE);
    assert_eq!(admin.get(&path).await.value()["seller"]["bankChange"]["iban"], other_iban);

    let save = async |title: &str, revision: &Value| {
        let content =
            json!({ "pages": [{ "slug": "aide", "title": title, "body": "Texte" }], "revision": revision });
        admin.send(Method::PUT, "/api/admin/content/fr", content).await
    };
    let mut revision = admin.get("/api/content").await.value()["revision"].take();
    for title in ["Première", "Seconde"] {
        let next = save(title, &revision).await.value()["revision"].take();
        assert_eq!(save("Ancienne", &revision).await.refusal(), STALE);
        assert_eq!(admin.get("/api/content").await.value()["pages"][0]["title"], title);
        revision = next;
    }
}

#[tokio::test]
async fn every_other_form_refuses_an_older_revision() {
    let market = &Market::open().await;
    let (anne, seller) = (&market.person("anne@example.org").await, &market.seller);
    let sale = seller.sell_with(json!({ "requireProductAuthorization": true })).await;
    let alert = anne.post(&anne.own("/alerts"), json!({ "name": "Tout", "parameters": {} })).await.value();
    let question =
        anne.post(&format!("/api/products/{sale}/questions"), json!({ "text": "Roule ?" })).await.value();
    anne.post(&format!("/api/sales/{sale}/authorization"), json!({})).await.value();
    let first_of = async |list: &str| seller.get(list).await.value()["value"][0].take();
    let lot = format!("/api/seller/products/{sale}");

    let saved_twice = async |user: &User, method: Method, path: String, form: Value, revision: &Value| {
        let form = with(form, json!({ "revision": revision.as_i64().expect(&path) }));
        user.send(method.clone(), &path, &form).await.value();
        assert_eq!(user.send(method, &path, &form).await.refusal(), STALE, "{path}");
    };
    let own_revision = async || anne.get(&anne.own("")).await.value()["revision"].take();
    saved_twice(
        anne,
        Method::PUT,
        anne.own(""),
        registration("", json!({ "city": "Ailleurs" })),
        &own_revision().await,
    )
    .await;
    let preferences = json!({ "endingSoon": false, "outbid": true });
    saved_twice(anne, Method::PUT, anne.own("/mail-preferences"), preferences, &own_revision().await).await;
    let path = anne.own(&format!("/alerts/{}", alert["id"]));
    saved_twice(anne, Method::PATCH, path, json!({ "name": "Autre" }), &alert["revision"]).await;
    let (path, listed) =
        (format!("{lot}/questions/{}", question["id"]), first_of("/api/seller/questions").await);
    saved_twice(seller, Method::PUT, path, json!({ "text": "Oui." }), &listed["revision"]).await;
    let (path, listed) =
        (format!("{lot}/authorizations/{}", anne.id), first_of("/api/seller/authorizations").await);
    saved_twice(seller, Method::POST, path, json!({ "accept": true }), &listed["revision"]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_same_file_dropped_again_is_kept_once() {
    let Market { seller, .. } = &Market::open().await;
    let (sale, other) = (seller.sell().await, seller.sell().await);
    for (what, file) in [("images", png(1)), ("attachments?fileName=Notice.pdf", b"%PDF-1.4 %%EOF".to_vec())]
    {
        let answers = join_all((0..3).map(|_| seller.attach(sale, what, file.clone()))).await;
        assert_eq!(answers.iter().filter(|answer| answer.value()["isDuplicate"] == false).count(), 1);
        assert_eq!(seller.attach(other, what, file).await.value()["isDuplicate"], false);
    }
    let lot = seller.lot(sale).await;
    assert_eq!([&lot["images"], &lot["attachments"]].map(|files| files.as_array().unwrap().len()), [1, 1]);
}
