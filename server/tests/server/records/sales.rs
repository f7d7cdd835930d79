//! What a sale's record and receipts hold, who gets them, and where its fingerprint goes.

use super::*;
use crate::many_lots::day_form;
use crate::money::shop::*;

fn fingerprint(verdict: &str) -> &str {
    &verdict.split_once("Fingerprint: ").unwrap().1[..64]
}

fn types(record: &str) -> Vec<Value> {
    let lines = record.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    lines.filter_map(|line| line.get("type").cloned()).collect()
}

#[tokio::test]
async fn a_sale_with_every_kind_of_event_verifies_and_its_papers_carry_the_fingerprint() {
    let shop = &Shop::open().await;
    let Shop { clerk, anne, bruno, .. } = shop;
    let sale = clerk.sell_with(json!({ "reservePrice": 1234.56 })).await;
    let at_first = shop.visitor.text_file(&format!("/api/sales/{sale}/checkpoint")).await;
    let first = bruno.bid_for_receipt(sale, auto(1200)).await;
    shop.carol.bid(sale, fixed(1300)).await;
    let cancel = json!({ "bidderAlias": 2, "reason": "Compte fictif usurpé" });
    shop.admin.post(&format!("/api/admin/sales/{sale}/cancel-bids"), cancel).await.value();
    bruno.bid(sale, auto(1210)).await;
    anne.bid(sale, fixed(2000)).await;
    anne.bid(sale, auto(8765.43)).await;
    bruno.bid(sale, fixed(2500)).await;
    clerk
        .edit(sale, json!({ "description": "Sans batterie", "correctionNote": "Batterie absente" }))
        .await
        .value();
    let extend = json!({ "productIds": [sale], "seconds": 600, "reason": "Panne fictive" });
    shop.admin.post("/api/admin/sales/extend", extend).await.value();
    assert_eq!(anne.get(&format!("/api/sales/{sale}/record")).await.refusal(), "409 conflict");
    shop.close(sale).await;

    let (record, key) = (shop.visitor.record(sale).await, shop.visitor.signing_key().await);
    assert_eq!(
        types(&record),
        ["terms", "bid", "bid", "cancellation", "bid", "bid", "extension", "correction", "close"]
    );
    ["Compte fictif usurpé", "Batterie absente", "Panne fictive"]
        .iter()
        .for_each(|words| assert_says(&record, words));
    let losers = bruno.receipts(sale).await;
    for secret in ["8765.43", "1234.56", "example.org\"", "Garage"] {
        assert!(![&record, &losers, &at_first].iter().any(|file| file.contains(secret)), "{secret}");
    }
    let reserve = clerk.text_file(&format!("/api/seller/products/{sale}/reserve-note")).await;
    let verdict = verify(&record, &key, &[&at_first, &first, &losers, &anne.receipts(sale).await, &reserve])
        .await
        .unwrap();
    assert_says(&verdict, "won by bidder 3 at 2600.00 EUR");
    assert_says(&verdict, "Receipts that agree: 5. Checkpoints that agree: 1.");
    assert_says(&verdict, "The last receipt of bidder 3 is for 8765.43 EUR.");
    assert_says(&verdict, "The hidden reserve was 1234.56 EUR");
    assert!(!verdict.contains("Caveat") && !verdict.contains("Note"), "{verdict}");
    assert_says(
        &verify(&record.replace("2600", "2550"), &key, &[]).await.unwrap_err(),
        "changed after it was signed",
    );

    for (to, subject) in [(ANNE, "remporté"), (BRUNO, "Vente terminée")] {
        let mail = shop.smtp.next_about(to, subject).await;
        assert_says(&mail.text, fingerprint(&verdict));
        assert_says(&mail.text, "?langue=fr#verifier");
    }
    let minutes = clerk.pdf(&format!("/api/seller/products/{sale}/minutes")).await;
    assert_says(&text_of_pdf(&minutes), fingerprint(&verdict));
}

#[tokio::test]
async fn a_baskets_mail_has_the_fingerprint_of_each_lot_and_a_plans_bids_have_receipts() {
    let shop = &Shop::open().await;
    let sales = [shop.clerk.sell().await, shop.clerk.sell().await];
    shop.clerk.plan_day(day_form(shop, json!({})), &sales).await;
    shop.anne.plan(&sales, 2, None).await;
    for sale in sales {
        eventually("the plan's bid", async || shop.anne.state(sale).await["bidsCount"] == 1).await;
    }
    shop.close(sales[1]).await;

    let (key, all) = (shop.anne.signing_key().await, shop.anne.text_file("/api/receipts").await);
    assert_says(&all, "\"byPlan\":true");
    let mail = shop.smtp.next_about(ANNE, "Vos lots sont facturés").await;
    for sale in sales {
        let verdict = verify(&shop.anne.record(sale).await, &key, &[&all]).await.unwrap();
        assert_says(&verdict, "Receipts that agree: 1.");
        assert_says(&mail.text, fingerprint(&verdict));
    }
}

#[tokio::test]
async fn a_receipt_is_for_its_bidder_and_a_record_for_those_who_may_see_the_sale() {
    let shop = &Shop::open().await;
    let (sale, bid) = (shop.clerk.sell_with(json!({ "isPrivate": true })).await, auto(5000));
    shop.clerk.post("/api/seller/guests", json!({ "emails": [ANNE, BRUNO] })).await.value();
    shop.anne.bid(sale, &bid).await;
    shop.bruno.bid(sale, fixed(1500)).await;
    assert_eq!(shop.bruno.get(&receipt_path(sale, &bid)).await.refusal(), "404 bid_not_found");
    shop.clerk.delete(&format!("/api/seller/guests?email={BRUNO}")).await.value();
    shop.close(sale).await;

    for file in ["record", "checkpoint", "receipts"] {
        assert_eq!(
            shop.carol.get(&format!("/api/sales/{sale}/{file}")).await.refusal(),
            "404 product_not_found"
        );
    }
    assert_eq!(shop.bruno.get(&format!("/api/sales/{sale}/record")).await.status, 404);
    let (record, key) = (shop.anne.record(sale).await, shop.visitor.signing_key().await);
    verify(&record, &key, &[&shop.bruno.receipts(sale).await]).await.unwrap();

    let draft = shop.clerk.sell_with(json!({ "publish": false, "reservePrice": 2000 })).await;
    assert_eq!(shop.clerk.get(&format!("/api/sales/{draft}/checkpoint")).await.refusal(), "409 conflict");
    assert_eq!(
        shop.clerk.get(&format!("/api/seller/products/{sale}/reserve-note")).await.refusal(),
        "409 conflict"
    );
}

#[tokio::test]
async fn a_reserve_that_moves_shows_and_an_acceptance_leaves_the_fingerprint_as_it_was() {
    let shop = &Shop::open().await;
    let sale = shop.clerk.sell_with(json!({ "reservePrice": 5000 })).await;
    for reserve in [5000, 6000] {
        let terms =
            json!({ "startPrice": 900, "reservePrice": reserve, "endDate": date(shop.now() + 3_600_000) });
        shop.clerk.put(&format!("/api/seller/products/{sale}/terms"), terms).await.value();
    }
    shop.anne.bid(sale, fixed(1000)).await;
    shop.close(sale).await;
    let (before, key) = (shop.anne.record(sale).await, shop.anne.signing_key().await);
    let commitments = Vec::from_iter(before.split("commitment\":\"").skip(1).map(|rest| &rest[..64]));
    assert!(matches!(commitments[..], [first, same, moved] if first == same && same != moved), "{before}");

    shop.decide(sale, "accept").await.value();
    let (before, after) = (
        verify(&before, &key, &[]).await.unwrap(),
        verify(&shop.anne.record(sale).await, &key, &[]).await.unwrap(),
    );
    assert_says(&after, "The seller then accepted");
    assert_eq!(fingerprint(&before), fingerprint(&after));
}
