//! Numbering, freezing and correcting invoices.

use encan::app::{App, Mode};
use reqwest::Method;

use super::shop::*;
use crate::harness::*;

async fn numbers(store: &Store) -> Vec<String> {
    let database = store.database().await;
    let contents =
        sqlx::query_scalar::<_, String>("SELECT content FROM invoices ORDER BY issuer_id, sequence");
    let number = |content: &String| {
        serde_json::from_str::<Value>(content).unwrap()["number"].as_str().unwrap().to_owned()
    };
    contents.fetch_all(database.reader()).await.unwrap().iter().map(number).collect()
}

#[tokio::test]
async fn two_servers_number_each_issuers_invoices_without_a_gap() {
    let market = &Market::open().await;
    let (_twin, other) = (market.twin().await, market.store.fixture(0, &market.visitor).await.seller);
    let mut last = Sale(0);
    for seller in [&market.seller, &other].into_iter().cycle().take(16) {
        last = seller.sell().await;
        market.alice.bid(last, fixed(1000)).await;
    }
    market.finish(last).await;
    eventually("the invoices", async || numbers(&market.store).await.len() >= 32).await;
    market.jobs_done().await;
    let others = other.get("/api/seller/overview").await.value()["seller"]["id"].as_i64().unwrap();
    let series = |(issuer, count): (String, i32)| (1..=count).map(move |rank| format!("F{issuer}-{rank:06}"));
    let expected: Vec<_> =
        [("M".into(), 16), ("1".into(), 8), (others.to_string(), 8)].into_iter().flat_map(series).collect();
    assert_eq!(numbers(&market.store).await, expected);
}

#[tokio::test]
async fn a_quote_rounds_half_a_cent_up_and_shows_vat_only_under_the_standard_regime() {
    let Market { seller, visitor, .. } = &Market::open().await;
    for (regime, amount, expected) in [
        ("standard", "1200", json!({ "lotVat": 200, "fee": 120, "feeVat": 24, "total": 1344 })),
        ("standard", "0.15", json!({ "lotVat": 0.03, "fee": 0.02, "feeVat": 0, "total": 0.17 })),
        ("margin", "1000.25", json!({ "lotVat": 0, "fee": 100.03, "feeVat": 20.01, "total": 1120.29 })),
        ("none", "1000000000", json!({ "lotVat": 0, "total": 1_120_000_000 })),
    ] {
        let sale = seller.sell_with(json!({ "vatRegime": regime })).await;
        assert_has(&visitor.get(&format!("/api/sales/{sale}/quote?amount={amount}")).await.value(), expected);
    }
    assert_eq!(visitor.get("/api/sales/1/quote?amount=1.001").await.refusal(), "422 invalid_amount amount");
}

#[tokio::test]
async fn a_name_that_the_font_lacks_is_invoiced_in_the_form_that_its_owner_gave() {
    let shop = &Shop::open().await;
    let change = async |latin: Value| {
        let mut form =
            json!({ "companyName": "李氏商行", "country": "HK", "postalCode": null, "street": "皇后大道 1" });
        form.as_object_mut().unwrap().extend(latin.as_object().unwrap().clone());
        shop.anne.send(Method::PUT, &shop.anne.own(""), registration("", form)).await
    };
    assert_eq!(change(json!({ "latinName": "李" })).await.refusal(), "400 invalid_request latinName");
    change(json!({})).await.value();
    let ([sale], tables) = (shop.bills().await, shop.store.tables().await);
    let invoices_with =
        async |text: &str| tables.count(&format!("invoices WHERE content LIKE '%{text}%'")).await;
    assert_eq!(invoices_with(&format!("李氏商行 (#{})", shop.anne.id)).await, 2);

    change(json!({ "latinName": "Lee & Co", "latinAddress": "1 Queen Road" })).await.value();
    shop.decide(sale, "reissue_invoice").await.value();
    assert_eq!(invoices_with(r#""name":"Lee & Co","address":["1 Queen Road","HK"]"#).await, 2);
}

#[tokio::test]
async fn nothing_changes_an_issued_invoice_but_a_credit_note() {
    let shop = &Shop::open().await;
    let [sale] = shop.bills().await;
    let path = format!("/api/v2/invoices/{}", shop.anne.purchase(sale).await["invoices"][0]["id"]);
    let issued = shop.anne.pdf(&path).await;

    let moved = registration(
        "",
        json!({ "companyName": "Autre nom", "siret": "12345678200010", "street": "2 rue Neuve" }),
    );
    shop.anne.send(Method::PUT, &shop.anne.own(""), moved).await.value();
    let mut settings = shop.store.settings();
    (settings.sales.buyer_fee_basis_points, settings.sales.fee_vat_basis_points) = (2500, 550);
    let dearer = App::start(settings, shop.clock.clone(), Mode::Normal).await.unwrap();
    let anne = shop.anne.at(dearer.address);
    assert!(anne.pdf(&path).await == issued);
    assert_eq!(anne.purchase(sale).await["amountDue"], 1120);
    dearer.stop().await;

    let reference = shop.anne.pay(sale, "pay").await;
    shop.decide(sale, "reissue_invoice").await.value();
    shop.smtp.next_about(ANNE, "facture a été remplacée").await;
    assert_eq!(
        shop.store.tables().await.count(r#"invoices WHERE content NOT LIKE '%"alreadyPaid":0,%'"#).await,
        2
    );
    shop.decide(sale, "cancel").await.value();
    assert_eq!(shop.decide(sale, "cancel").await.refusal(), "409 conflict");
    shop.jobs_done().await;
    assert_eq!(
        numbers(&shop.store).await,
        [
            "FM-000001",
            "AM-000002",
            "FM-000003",
            "AM-000004",
            "F2-000001",
            "A2-000002",
            "F2-000003",
            "A2-000004"
        ]
    );
    assert!(shop.anne.pdf(&path).await == issued);
    assert_eq!(
        (shop.refunds(&reference), &shop.anne.payment(sale).await["pickUpCode"]),
        (vec![1120], &Value::Null)
    );
    assert_eq!(
        shop.statement().await,
        ["card_collected 1120", "fee -120", "fee_cancelled 120", "card_refunded -1120"]
    );
}
