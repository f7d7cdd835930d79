//! No invoice is issued without its issuer's identity, and the lot's rate follows its seller.

use super::*;

#[tokio::test]
async fn no_lot_is_published_while_an_identity_that_its_invoices_need_is_missing() {
    let shop = &Shop::open().await;
    let clerk = &shop.clerk;
    let draft = clerk
        .sell_with(
            json!({ "publish": false, "vatRegime": "margin", "endDate": date(shop.now() + 86_400_000) }),
        )
        .await;
    let unsold = clerk.sell_with(json!({ "vatRegime": "standard" })).await;
    shop.close(unsold).await;
    clerk.change_business(json!({ "vatNumber": null })).await;
    let running = clerk.sell().await;
    assert_eq!(clerk.get("/api/seller/overview").await.value()["missingIdentity"], "seller_vat_number");

    let file = format!(
        "name,categoryId,startPrice,endDate,vatRegime\nChaise,101,10,{},standard\n",
        date(shop.now() + 3_600_000)
    );
    let with_vat =
        json!({ "startPrice": 1000, "endDate": date(shop.now() + 3_600_000), "vatRegime": "standard" });
    for answer in [
        clerk.offer(json!({ "vatRegime": "standard" })).await,
        clerk.post(&format!("/api/seller/products/{draft}/publish"), "").await,
        clerk.put(&format!("/api/seller/products/{running}/terms"), with_vat).await,
        clerk.post("/api/seller/imports?publish=true", &file).await,
    ] {
        assert_eq!(answer.refusal(), "409 identity_missing vatNumber");
    }
    assert_eq!(
        clerk.act(json!({ "relist": { "publish": true } }), json!({ "productIds": [unsold] })).await["leftAlone"],
        1
    );
    let all = clerk.post("/api/seller/publications", json!({ "productIds": [draft] })).await.value();
    assert_eq!(all["failed"][0]["errorCode"], "identity_missing");

    clerk.change_business(json!({ "siret": null })).await;
    assert_eq!(clerk.offer(json!({})).await.refusal(), "409 identity_missing siret");
    clerk.sell_with(json!({ "categoryId": 119 })).await;
    shop.make_real().await;
    assert_eq!(shop.seller.offer(json!({})).await.refusal(), "409 identity_missing marketplace");
}

#[tokio::test]
async fn the_awards_of_running_lots_wait_and_each_issuer_is_asked_once() {
    let shop = &Shop::open().await;
    let (anne, operator, mut sales) = (&shop.anne, &shop.operator, Vec::new());
    for _ in 0..3 {
        sales.push(shop.clerk.sell().await);
        anne.bid(sales[sales.len() - 1], fixed(1000)).await;
    }
    let mut form = operator.get("/api/admin/identity").await.value();
    shop.clerk.change_business(json!({ "siret": null })).await;
    shop.make_real().await;
    shop.close(sales[2]).await;
    assert_has(&anne.purchase(sales[0]).await, json!({ "status": "preparing", "invoices": [] }));
    assert_eq!((shop.smtp.count(CLERK, "attendent leur facture"), shop.smtp.count(ANNE, "remporté")), (1, 3));
    shop.wait(3 * DAY + 1).await;
    assert_eq!(shop.smtp.count(CLERK, "attendent leur facture"), 2);

    shop.clerk.change_business(json!({ "siret": "12345678200010" })).await;
    shop.jobs_done().await;
    assert_eq!(shop.smtp.count(ADMIN, "attendent l’identité"), 1);
    let vat_number = form["identity"]["business"]["vatNumber"].take();
    assert_eq!(operator.put("/api/admin/identity", &form).await.refusal(), "400 invalid_request vatNumber");
    form["identity"]["business"]["vatNumber"] = vat_number;
    operator.put("/api/admin/identity", &form).await.value();
    assert_eq!(operator.put("/api/admin/identity", &form).await.refusal(), "409 stale_revision");
    shop.jobs_done().await;
    let purchase = anne.purchase(sales[2]).await;
    assert!(
        purchase["status"] == "awaiting_payment"
            && epoch_ms(&purchase["deadline"]) > shop.now() + 6 * 86_400_000
    );
    assert_eq!(shop.smtp.count(ANNE, "Votre facture est disponible"), 3);
}

#[tokio::test]
async fn the_lots_rate_follows_its_seller_overseas() {
    let shop = &Shop::open().await;
    let running = shop.clerk.sell_with(json!({ "vatRegime": "standard" })).await;
    shop.anne.bid(running, fixed(1085)).await;
    for (postcode, rate, vat) in
        [("97300", 0.0, 0), ("97150", 0.0, 0), ("35000", 20.0, 18_083), ("97 400", 8.5, 8500)]
    {
        shop.clerk.change_business(json!({ "postalCode": postcode })).await;
        let sale = shop.clerk.sell_with(json!({ "vatRegime": "standard" })).await;
        for sale in [sale, running] {
            let page = shop.anne.get(&format!("/api/v2/product/{sale}")).await.value();
            assert_eq!(page["fees"]["lotVatPercent"].as_f64(), Some(rate));
        }
        assert_eq!(
            cents(&shop.anne.get(&format!("/api/sales/{running}/quote?amount=1085")).await.value()["lotVat"]),
            vat
        );
    }
    shop.close(running).await;
    shop.clerk.change_business(json!({ "postalCode": "35000" })).await;
    assert_has(&shop.anne.purchase(running).await["cost"], json!({ "lotVat": 85, "total": 1215.2 }));
    assert_eq!(shop.clerk.get("/api/seller/invoices?issuer=seller").await.value()["value"][0]["vat"], 85);
}

#[tokio::test]
async fn a_sale_abroad_is_invoiced_without_vat_on_the_sellers_proof_and_the_excess_goes_back() {
    let shop = &Shop::open().await;
    let (anne, standard) = (&shop.anne, || json!({ "vatRegime": "standard" }));
    let (_, sales @ [by_card, by_transfer, unpaid, _]) =
        day_of(shop, json!({}), [standard(), standard(), standard(), json!({})]).await;
    for sale in sales {
        anne.bid(sale, fixed(1200)).await;
    }
    shop.close(sales[3]).await;
    let reference = anne.pay(by_card, "pay").await;
    shop.decide(by_transfer, "transfer_received").await.value();
    let exempt = async || {
        let order = json!({ "exemption": { "ground": "intra_eu", "proof": "CMR fictive 1" }, "lots": chosen(&sales) });
        shop.clerk.post("/api/seller/vat-exemptions", order).await.value()["done"].take()
    };
    assert_eq!(exempt().await, json!([]));
    let mut abroad = json!({ "country": "BE", "phone": "+32 2 555 12 12", "postalCode": "1000" });
    anne.change_profile(abroad.clone()).await.value();
    assert_eq!(
        (exempt().await, &shop.award(unpaid).await["exemptionGrounds"]),
        (json!([]), &json!(["export"]))
    );
    abroad["vatNumber"] = json!("0123456749");
    assert_eq!(anne.change_profile(abroad.clone()).await.refusal(), "400 invalid_request vatNumber");
    abroad["vatNumber"] = json!("be 0123.456.749");
    assert_eq!(anne.change_profile(abroad).await.value()["vatNumber"], "BE0123456749");

    assert_eq!((exempt().await, exempt().await), (json!(sales[..3]), json!([])));
    shop.jobs_done().await;
    assert_eq!(shop.refunds(&reference), [224]);
    assert_has(
        &anne.purchase(by_transfer).await,
        json!({ "status": "paid", "amountPaid": 1120, "refundDue": 224 }),
    );
    assert_has(
        &anne.purchase(unpaid).await,
        json!({ "amountDue": 1120, "cost": { "price": 1000, "vatRegime": "standard", "lotVat": 0, "fee": 120, "feeVat": 0, "total": 1120 } }),
    );
    let papers = shop.clerk.get("/api/seller/invoices").await.value()["value"].take();
    assert_eq!(column(&papers, "total"), json!([4800, 576, 3600, 432, 3000, 360]));
    assert_eq!(shop.clerk.get("/api/seller/statement").await.value()["balance"], 1120 - 2 * 120);
    assert_eq!(shop.smtp.count(ANNE, "refaite hors TVA"), 1);
}
