//! The server's own invoices pass the official checks, and say the same amounts as its quotes and its journal.

use std::collections::HashMap;
use std::process::Command;

use super::*;

const CHECKER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/check-invoices");

fn in_cents(text: &str) -> i64 {
    text.chars().filter(|c| c.is_ascii_digit() || *c == '-').collect::<String>().parse().unwrap_or(0)
}

fn amount_in(xml: &str, element: &str) -> i64 {
    let after = xml.split(&format!("<ram:{element}")).nth(1).unwrap_or("><");
    in_cents(after.split(['>', '<']).nth(1).unwrap())
}

fn check(files: &[std::path::PathBuf]) -> Result<(), String> {
    let output = Command::new(CHECKER).args(files).output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(()) } else { Err(said) }
}

#[tokio::test]
async fn every_regime_for_every_kind_of_buyer_passes_the_rules_and_agrees_to_the_cent() {
    let shop = &Shop::open().await;
    let (clerk, foreigner) = (&shop.clerk, shop.company("greta@example.org").await);
    let profile = json!({
        "companyName": "Müller & Söhne <GmbH>", "country": "DE", "postalCode": "10115", "city": "Berlin", "siret": "HRB 0000",
        "vatNumber": "DE123456788", "phone": "+49 30 23125000",
    });
    foreigner.change_profile(profile).await.value();
    let buyers = [&shop.bruno, &shop.anne, &foreigner];
    let lot = |index: usize| {
        json!({
            "vatRegime": (["none", "margin", "standard", "standard", "standard"][index % 5]), "reference": format!("VL-{index}"),
            "brand": "Marque fictive", "model": "Fourgon", "version": "L2H2", "attributes": { "firstRegistration": "2016-03-04", "mileage": 184_000 },
            "vehicleDetails": { "plate": format!("AB-{index:03}-CD"), "vin": format!("VF0FICTIF000000{index:02}") },
        })
    };
    // Each buyer has a basket that mixes the regimes, and a lot of each regime alone.
    let (_, in_day) = day_of(
        shop,
        json!({ "decision": "Délibération fictive n° 1" }),
        std::array::from_fn::<_, 15, _>(lot),
    )
    .await;
    let mut sales = in_day.to_vec();
    for index in (15..30).filter(|index| index % 5 < 3) {
        let mut alone = lot(index);
        alone["categoryId"] = json!(187);
        sales.push(clerk.sell_with(alone).await);
    }
    let (mut quoted, buyer_of) =
        ([0, 0], |index: usize| buyers[if index < 15 { index / 5 } else { (index - 15) / 3 }]);
    for (index, sale) in sales.iter().enumerate() {
        let price = format!("{}.{:02}", 1000 + 37 * index, 5 + 3 * index);
        buyer_of(index).bid(*sale, fixed(price.parse::<f64>().unwrap())).await;
        let quote = clerk.get(&format!("/api/sales/{sale}/quote?amount={price}")).await.value();
        quoted = [
            quoted[0] + cents(&quote["total"]),
            quoted[1] + cents(&quote["lotVat"]) + cents(&quote["feeVat"]),
        ];
    }
    shop.close(in_day[14]).await;
    let list = async || {
        clerk.get("/api/seller/invoices?take=200").await.value()["value"].as_array().unwrap().clone()
    };
    let first = list().await;
    assert_eq!(
        ["total", "vat"].map(|field| first.iter().map(|entry| cents(&entry[field])).sum::<i64>()),
        quoted
    );

    for (ground, sale) in [("intra_eu", in_day[13]), ("export", in_day[14])] {
        let order = json!({ "exemption": { "ground": ground, "proof": "Justificatif fictif" }, "lots": chosen(&[sale]) });
        assert_eq!(clerk.post("/api/seller/vat-exemptions", order).await.value()["done"], json!([sale]));
    }
    shop.decide_on(&in_day[5..7], "transfer_received").await;
    shop.decide_on(&in_day[5..7], "reissue_invoice").await;
    assert_eq!(shop.decide_on(&sales, "cancel").await["refused"], json!([]));

    let mut in_journal = HashMap::<String, i64>::new();
    for row in clerk.csv("/api/seller/journal").await {
        let total = in_cents(&row["Montant TTC (€)"]) + in_cents(&row["Frais de la place de marché TTC (€)"]);
        *in_journal.entry(row["Numéro"].clone()).or_default() += total;
    }
    assert_eq!(in_journal.values().sum::<i64>(), 0, "all is cancelled");
    let (mut files, mut sound) = (Vec::new(), String::new());
    for entry in list().await {
        let (path, number) = (format!("/api/v2/invoices/{}", entry["id"]), entry["number"].as_str().unwrap());
        let (xml, sign) = (
            clerk.get(&format!("{path}/factur-x.xml")).await.text,
            if entry["isCreditNote"] == true { -1 } else { 1 },
        );
        let in_xml = [amount_in(&xml, "GrandTotalAmount"), amount_in(&xml, "TaxTotalAmount")];
        assert_eq!(in_xml, [cents(&entry["total"]), cents(&entry["vat"])], "{number}");
        assert_eq!(in_journal[number], sign * in_xml[0], "{number}");
        let pdf = clerk.pdf(&path).await;
        let text = text_of_pdf(&pdf);
        let total = text
            .lines()
            .find(|line| line.contains("Total TTC") || line.contains("Total de l’avoir"))
            .unwrap();
        assert_eq!(in_cents(total), in_xml[0], "{number}: {total}");
        if entry["issuer"] == "seller" {
            assert!(text.contains("VF0FICTIF") && !text.contains("Frais acheteur"), "{number}: {text}");
        }
        files.push(keep(&format!("{number}.pdf"), &pdf));
        sound = xml;
    }
    assert!(files.len() > 50);
    check(&files).unwrap();
    let broken = sound.replace("<ram:GrandTotalAmount>", "<ram:GrandTotalAmount>1");
    assert!(check(&[keep("broken.xml", broken.as_bytes())]).unwrap_err().contains("BR-CO-15"));
}
