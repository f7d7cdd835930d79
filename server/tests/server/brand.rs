//! An operator makes the marketplace his own.

use reqwest::Method;

use crate::harness::*;
use crate::money::shop::{ANNE, Shop};

const NAME: &str = "Enchères du <Morbihan>";

#[tokio::test]
async fn the_brand_reaches_pages_mail_and_papers_but_no_invoice_already_issued() {
    let shop = &Shop::open().await;
    let (admin, anne) = (&shop.admin, &shop.anne);
    let invoice = async |sale| {
        anne.pdf(&format!("/api/v2/invoices/{}", anne.purchase(sale).await["invoices"][0]["id"])).await
    };
    let [earlier] = shop.bills().await;
    let before = invoice(earlier).await;

    let upload = async |body: Vec<u8>| {
        Answer::to(admin.request(Method::POST, "/api/admin/brand/pictures").body(body)).await.unwrap()
    };
    assert_eq!(upload(b"<svg onload='alert(1)'/>".into()).await.refusal(), "415 unusable_file");
    let logo = upload(png(30)).await.value()["url"].take();
    for (field, value) in [
        ("colour", json!("#ffcc00")),
        ("colour", json!("red;x")),
        ("logoUrl", json!("https://example.org/logo.png")),
        ("iconUrl", json!("/images/brand/absent")),
        ("universes", json!({ "equipment": false, "realEstate": false })),
        ("name", json!("a".repeat(61))),
    ] {
        assert_eq!(
            admin.put("/api/admin/brand", json!({ field: value })).await.refusal(),
            format!("400 invalid_request {field}")
        );
    }
    let brand = json!({ "name": NAME, "logoUrl": logo, "colour": "#00605A", "revision": 1 });
    admin.put("/api/admin/brand", &brand).await.value();
    assert_eq!(admin.put("/api/admin/brand", &brand).await.refusal(), "409 stale_revision");

    let (config, logo) = (shop.visitor.get("/api/config").await.value(), logo.as_str().unwrap());
    assert_eq!((&config["siteName"], &config["brand"]["colour"]), (&json!(NAME), &json!("#00605a")));
    assert!(shop.visitor.get("/").await.text.contains("<title>Enchères du &lt;Morbihan&gt;</title>"));
    assert_eq!(shop.visitor.get(logo).await.headers["content-type"], "image/png");

    shop.smtp.take_all();
    let [later] = shop.bills().await;
    let mail = shop.smtp.next(ANNE).await;
    assert!(
        ["&lt;Morbihan&gt;", logo, "background:#00605a"].iter().all(|part| mail.html.contains(part)),
        "{}",
        mail.html
    );
    assert!(!mail.raw.contains("From: Encan"), "{}", mail.raw);
    let has_picture = |pdf: &[u8]| memchr::memmem::find(pdf, b"/BitsPerComponent").is_some();
    assert!(has_picture(&invoice(later).await) && !has_picture(&before));
    assert!(invoice(earlier).await == before);
    assert!(has_picture(&shop.clerk.pdf(&format!("/api/seller/products/{earlier}/minutes")).await));
}

#[tokio::test]
async fn a_universe_that_is_off_has_no_pages_and_takes_no_lots() {
    let market = &Market::open().await;
    let Market { admin, seller, visitor, .. } = market;
    let house = seller.sell_with(json!({ "categoryId": 119 })).await;
    admin
        .put("/api/admin/brand", json!({ "universes": { "equipment": true, "realEstate": false } }))
        .await
        .value();

    assert_eq!(seller.offer(json!({ "categoryId": 119 })).await.refusal(), "400 invalid_request categoryId");
    let file =
        format!("name,categoryId,startPrice,endDate\nMaison,119,1000,{}\n", date(market.now() + 86_400_000));
    assert_eq!(seller.post("/api/seller/imports", file).await.refusal(), "400 invalid_request file");
    let page = visitor.get(&format!("/api/products/{house}/url")).await.value()["url"].take();
    for (path, status) in [
        ("/ventes-immobilieres", 404),
        ("/vendre/immobilier", 404),
        ("/equipement-pro", 200),
        (page.as_str().unwrap(), 200),
    ] {
        assert_eq!(visitor.get(path).await.status, status, "{path}");
    }
    assert!(!visitor.get("/sitemap.xml").await.text.contains("immobili"));
}

#[tokio::test]
async fn a_seller_can_have_its_own_fee_and_no_cards() {
    let shop = &Shop::open().await;
    let (admin, anne) = (&shop.admin, &shop.anne);
    let earlier = shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 100 })).await;
    let seller = shop.clerk.get("/api/seller/overview").await.value()["seller"].take();
    let change = async |changes: Value| {
        let mut form = json!({ "name": seller["name"], "kind": seller["kind"], "business": seller["business"], "isModerated": false });
        form.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        admin.put(&format!("/api/admin/sellers/{}", seller["id"]), form).await
    };
    let total = async |sale: Sale| {
        anne.get(&format!("/api/sales/{sale}/quote?amount=1000")).await.value()["total"].take()
    };
    for percent in [json!(-1), json!(100.01), json!(1.234)] {
        assert_eq!(
            change(json!({ "buyerFeePercent": percent })).await.refusal(),
            "400 invalid_request buyerFeePercent"
        );
    }
    change(json!({ "buyerFeePercent": 0, "takesCards": false })).await.value();
    assert_has(
        &change(json!({})).await.value()["seller"],
        json!({ "buyerFeePercent": 0.0, "takesCards": false }),
    );
    assert_eq!(anne.ask_deposit(earlier, "card").await.refusal(), "409 card_unavailable");

    let [free] = shop.bills().await;
    assert_eq!((total(earlier).await, total(free).await), (json!(1120), json!(1000)));
    assert_eq!(anne.payment(free).await["cardAvailable"], false);
    assert_eq!(anne.card_page(free).await.refusal(), "409 card_unavailable");
    change(json!({ "buyerFeePercent": null })).await.value();
    assert_eq!(total(shop.clerk.sell().await).await, 1120);
}

#[tokio::test]
async fn the_checklist_follows_the_content_and_the_test_mail() {
    let market = &Market::open().await;
    let admin = market.administrator("admin@example.org").await;
    let is_done = async |name: &str| {
        let steps = admin.get("/api/admin/launch").await.value()["steps"].take();
        steps.as_array().unwrap().iter().find(|step| step["step"] == name).unwrap()["isDone"] == true
    };
    for (body, is_filled) in [("Médiateur : [[son nom]]", false), ("Médiateur : **fictif** <b>", true)] {
        let page = json!({ "slug": "mediation", "title": "Médiation", "body": body, "html": "<script>" });
        admin.put("/api/admin/content/fr", json!({ "pages": [page] })).await.value();
        assert_eq!(is_done("mediator").await, is_filled);
    }
    let shown = market.visitor.get("/api/content").await.value()["pages"][0]["html"].take();
    assert_eq!(shown, "<p>Médiateur : <strong>fictif</strong> &lt;b&gt;</p>\n");

    market.smtp.reply_to(Some(("MAIL FROM", "550 5.7.1 Relaying denied")));
    let refused = admin.post("/api/admin/launch/test-mail", "").await;
    assert!(
        refused.refusal() == "409 mail_refused" && refused.text.contains("Relaying denied"),
        "{refused:?}"
    );
    assert!(!is_done("test_mail").await);
    market.smtp.reply_to(None);
    admin.post("/api/admin/launch/test-mail", "").await.value();
    market.smtp.next_about("admin@example.org", "essai").await;
    assert!(is_done("test_mail").await && !is_done("mail_settings").await);
}
