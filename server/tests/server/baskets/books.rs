//! What the accountant and the council are given.

use std::io::{Cursor, Read};

use super::*;

fn unzipped(archive: Vec<u8>) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let count = archive.len();
    let read = |index| {
        let (mut file, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut content).unwrap();
        (file.enclosed_name().unwrap().display().to_string(), content)
    };
    (0..count).map(read).collect()
}

#[tokio::test]
async fn a_day_has_its_report_its_journal_and_all_its_papers() {
    let shop = &Shop::open().await;
    let Shop { anne, bruno, clerk, .. } = shop;
    anne.change_profile(json!({ "companyName": "=Garage fictif" })).await.value();
    let lots = [
        json!({ "vatRegime": "standard", "reference": "0042" }),
        json!({}),
        json!({ "categoryId": 101 }),
        json!({ "reservePrice": 9000 }),
        json!({}),
        json!({}),
    ];
    let (day, sales) = day_of(shop, json!({ "decision": "Délibération fictive n° 1" }), lots).await;
    let [collected, paid, unpaid, undecided, withdrawn, unsold] = sales;
    for (buyer, sale, price) in [
        (bruno, collected, 1000),
        (anne, collected, 2400),
        (anne, paid, 1200),
        (bruno, unpaid, 1000),
        (&shop.alice, undecided, 1500),
    ] {
        buyer.bid(sale, fixed(price)).await;
    }
    clerk
        .post(&format!("/api/seller/products/{withdrawn}/withdraw"), json!({ "reason": "Volé" }))
        .await
        .value();
    let [_outside] = shop.bills().await;
    shop.close(unsold).await;
    anne.pay_together(&[collected, paid], "pay").await;
    let handover = json!({ "code": anne.payment(paid).await["pickUpCode"], "lots": chosen(&[collected]) });
    clerk.post("/api/seller/pick-ups", handover).await.value();

    let path = format!("/api/seller/sale-days/{day}");
    let report = clerk.get(&format!("{path}/report")).await.value();
    let sum = |lots, amount| json!({ "lots": lots, "amount": amount });
    assert_has(
        &report,
        json!({
            "lots": 5, "sold": sum(3, 4600), "undecided": sum(1, 1500), "unsoldLots": 1, "openingTotal": 3000, "bids": 5, "bidders": 3,
            "buyers": 2, "unpaid": sum(1, 1120), "uncollected": sum(1, 1200),
        }),
    );
    assert_eq!(
        (column(&report["byGain"], "lots"), column(&report["byCategory"], "lots")),
        (json!([1, 0, 1, 0, 0, 1]), json!([4, 1]))
    );
    for file in ["report", "report.pdf", "papers.zip"] {
        assert_eq!(shop.seller.get(&format!("{path}/{file}")).await.refusal(), "404 not_found");
    }

    let journal = clerk.csv(&format!("/api/seller/journal?saleDayId={day}")).await;
    let cells = |heading: &str| Vec::from_iter(journal.iter().map(|row| row[heading].as_str())).join("|");
    assert_eq!(cells("Numéro"), "F2-000002|F2-000002|FM-000002|F2-000003|FM-000003|");
    assert_eq!(cells("Montant HT (€)"), "2000,00|1200,00||1000,00||");
    assert_eq!(cells("TVA (€)"), "400,00|0,00||0,00||");
    assert_eq!(cells("Frais de la place de marché TTC (€)"), "||432,00||120,00|");
    assert_eq!(cells("Encaissé (€)"), "|||||4032,00");
    assert_eq!(
        (journal[0]["Acheteur"].as_str(), journal[0]["SIRET de l’acheteur"].as_str()),
        ("'=Garage fictif", "12345678200010")
    );
    assert!(
        clerk
            .csv(&format!("/api/seller/journal?to={}", &date(shop.now() - 3 * 86_400_000)[..10]))
            .await
            .is_empty()
    );
    assert!(shop.seller.csv("/api/seller/journal").await.is_empty());
    assert_eq!(
        clerk.get("/api/seller/journal?from=2027-02-01&to=2027-01-01").await.refusal(),
        "400 invalid_request to"
    );
    let orders = clerk.csv(&format!("/api/seller/revenue-orders?saleDayId={day}")).await;
    assert_eq!((orders.len(), orders[0]["Décision de vente"].as_str()), (3, "Délibération fictive n° 1"));
    let fees = shop.operator.csv("/api/admin/journal").await;
    assert_eq!(Vec::from_iter(fees.iter().map(|row| row["TVA (€)"].as_str())), ["20,00", "72,00", "20,00"]);

    let papers = unzipped(clerk.file(&format!("{path}/papers.zip")).await);
    let count = |start: &str| papers.iter().filter(|(name, _)| name.starts_with(start)).count();
    assert_eq!(
        ["bilan", "journal", "titres", "factures/", "factures-de-frais/", "proces-verbaux/", "cessions/"]
            .map(count),
        [1, 1, 1, 2, 2, 6, 2]
    );
    keep("day-report.pdf", &papers[0].1);
    let sheets = encan_sheets::File::open(&papers[1].1, None).and_then(|file| file.into_sheets(|_| 0));
    let Ok(sheets) = sheets else { panic!("the journal is no workbook") };
    assert!(
        ["=Garage fictif", "12345678200010", "2000"]
            .iter()
            .all(|text| sheets[0].rows[1].texts().any(|cell| cell == *text)),
        "{:?}",
        Vec::from_iter(sheets[0].rows[1].texts())
    );

    // A program sends on the invoices that it has not had yet.
    let program = clerk.api_key(&["sales"]).await;
    let first = program.get("/api/seller/invoices?issuer=seller").await.value()["value"][0]["id"].take();
    let files =
        unzipped(program.file(&format!("/api/seller/invoices.zip?issuer=seller&afterId={first}")).await);
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.0.as_str())),
        ["factures/F2-000002.pdf", "factures/F2-000003.pdf"]
    );
    assert_eq!(unzipped(shop.operator.file("/api/admin/invoices.zip?issuer=marketplace").await).len(), 3);

    for (user, console, step, points, lots) in [
        (clerk, "seller", "day", 30, 4),
        (&shop.operator, "admin", "month", 12, 4),
        (&shop.seller, "seller", "week", 26, 0),
    ] {
        let trend =
            column(&user.get(&format!("/api/{console}/sales-over-time?step={step}")).await.value(), "lots");
        let counts = Vec::from_iter(trend.as_array().unwrap().iter().map(|count| count.as_i64().unwrap()));
        assert_eq!((counts.len(), counts[points - 2..].iter().sum::<i64>()), (points, lots));
    }
}
