//! The DAC7 report.

use std::process::Command;

use chrono::Datelike;
use encan_rules::Millis;
use encan_store::Clock;

use crate::harness::*;
use crate::money::shop::Shop;

const SCHEMA: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../target/tools/dac7/dac7/schemas/DPIXML_v1.1-fr1.xsd");

fn passes_schema(shop: &Shop, xml: &str) -> bool {
    let file = shop.store.dir().join("dac7.xml");
    std::fs::write(&file, xml).unwrap();
    let output =
        Command::new("xmllint").args(["--nonet", "--noout", "--schema", SCHEMA]).arg(file).output().unwrap();
    eprintln!("{}", String::from_utf8_lossy(&output.stderr));
    output.status.success()
}

#[tokio::test]
#[ignore = "needs xmllint and the French schema, which scripts/install-test-tools fetches"]
async fn the_file_has_each_reportable_sellers_quarters_and_passes_the_french_schema() {
    // Last year, since the fixture's tokens end by the real clock. It is 22:30 on 31 March in Paris.
    let (clock, year) = (Clock::default(), chrono::Utc::now().year() - 1);
    clock.shift(Millis(epoch_ms(&json!(format!("{year}-03-31T20:30:00Z"))) - clock.now().0));
    let shop = &Shop::open_with(clock, &[]).await;
    let (admin, company, town) = (&shop.admin, &shop.seller, &shop.clerk);
    let small = &shop.store.fixture(0, &shop.visitor).await.seller;
    let mut lots = Vec::new();
    for (seller, price) in [
        (company, 1500.5),
        (company, 700.0),
        (company, 900.0),
        (small, 2000.0),
        (town, 9000.0),
        (company, 1000.0),
    ] {
        let sale = seller.sell_with(json!({ "startPrice": price })).await;
        shop.anne.bid(sale, fixed(price)).await;
        lots.push((seller, sale));
    }
    shop.close(lots[5].1).await;
    let decide = async |(seller, sale): (&User, Sale), decision: &str| {
        seller
            .post(
                &format!("/api/seller/products/{sale}/awards"),
                json!({ "decision": decision, "reason": "Motif" }),
            )
            .await
            .value()
    };
    for lot in [lots[0], lots[2], lots[3], lots[4]] {
        decide(lot, "transfer_received").await;
    }
    decide(lots[2], "cancel").await;
    // It is April in Paris, and still March in UTC.
    shop.skip(3600);
    decide(lots[1], "transfer_received").await;

    let (path, file) = (format!("/api/admin/dac7/{year}"), format!("/api/admin/dac7/{year}/file"));
    let sellers = admin.get(&path).await.value()["sellers"].take();
    assert_eq!(column(&sellers, "status"), json!(["reported", "public_body", "under_thresholds"]));
    assert_eq!(column(&sellers[0]["quarters"], "amount"), json!([1500.5, 700, 0, 0]));
    assert_eq!(admin.get(&file).await.refusal(), "409 profile_incomplete");

    let notice = json!({ "publisher": "Département <fictif> & Cie", "registeredOffice": "1 rue Fictive\nNulle-Part", "siret": "123 456 782 00010" });
    admin.put("/api/admin/content/fr", json!({ "legalNotice": notice })).await.value();
    let declaration = admin.get(&file).await;
    assert!(
        declaration.headers["content-disposition"]
            .to_str()
            .unwrap()
            .contains(&format!("DPIDAC7_{year}_123456782_001_"))
    );
    let xml = declaration.text;
    assert!(passes_schema(shop, &xml) && !passes_schema(shop, &xml.replace("RPONEX1", "RPONEX9")));
    assert_eq!(xml.matches("<dpi:ReportableSeller>").count(), 1);
    for part in [
        r#"ConsQ1 currCode="EUR">1501<"#,
        r#"ConsQ2 currCode="EUR">700<"#,
        r#"FeesQ1 currCode="EUR">180<"#,
        "NumbQ1>1<",
        IBAN,
    ] {
        assert!(xml.contains(part), "{part} is not in {xml}");
    }
    let nothing = admin.get(&format!("/api/admin/dac7/{}/file", year - 1)).await.text;
    assert!(passes_schema(shop, &nothing) && nothing.contains("DPI403"));

    shop.store
        .execute(r#"UPDATE sellers SET business = REPLACE(business, '"12345678200010"', 'null')"#.to_owned())
        .await;
    assert!(admin.get(&file).await.text.contains("has no SIRET"));
}
