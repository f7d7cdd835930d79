//! The searches of `searches.tsv` on the lots of `lots.toml`, and alerts on the same.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

struct Lot {
    id: Value,
    name: String,
    tags: Vec<String>,
}

async fn sell_the_lots(market: &Market) -> BTreeMap<String, Lot> {
    let file: BTreeMap<String, Value> = toml::from_str(include_str!("lots.toml")).unwrap();
    let (categories, mut lots) = (market.visitor.get("/api/categories").await.value(), BTreeMap::new());
    for (key, mut lot) in file {
        let category =
            categories.as_array().unwrap().iter().find(|category| category["slug"] == lot["category"]);
        (lot["categoryId"], lot["inseeCode"]) = (category.unwrap()["id"].clone(), lot["insee"].take());
        lot["endDate"] = date(market.now() + 86_400_000).into();
        let tags = lot["tags"].as_str().unwrap_or_default().split(' ').map(|tag| format!("#{tag}")).collect();
        let name = lot["name"].as_str().unwrap().to_lowercase();
        lots.insert(key, Lot { id: json!(market.seller.sell_with(lot).await), name, tags });
    }
    market.indexed().await;
    lots
}

async fn search(market: &Market, language: &str, typed: &str) -> Value {
    let request = json!({ "culture": language, "parameters": { "keywords": [typed] } });
    market.visitor.post("/api/search/_search-infos?take=200", request).await.value()["output"].take()
}

#[tokio::test]
async fn each_search_finds_what_it_must_and_nothing_that_it_must_not() {
    let market = &Market::open().await;
    let lots = &sell_the_lots(market).await;
    let named = |list: &str| -> BTreeSet<&String> {
        let of_name = |name: &str| {
            let keys =
                lots.iter().filter(|(key, lot)| *key == name || lot.tags.iter().any(|tag| tag == name));
            Some(keys.map(|(key, _)| key).collect::<Vec<_>>()).filter(|keys| !keys.is_empty()).expect(name)
        };
        list.split_whitespace().flat_map(of_name).collect()
    };
    let (mut faults, mut count) = (Vec::new(), 0);
    for line in include_str!("searches.tsv").lines().filter(|line| !line.starts_with("# ")) {
        let columns: Vec<_> = line.split('\t').chain([""; 3]).collect();
        let (language, typed, wanted) = (columns[0], columns[1], named(columns[2]));
        let output = search(market, language, typed).await;
        let ids = column(&output["results"]["value"], "productId");
        let found = lots.iter().filter(|(_, lot)| ids.as_array().unwrap().contains(&lot.id));
        let found: BTreeSet<_> = found.map(|(key, _)| key).collect();
        let unwanted = if columns[3] == "*" { &found - &wanted } else { &found & &named(columns[3]) };
        let (missed, corrected) = (&wanted - &found, &output["correctedKeywords"]);
        if !missed.is_empty() || !unwanted.is_empty() || corrected.is_string() != (columns[4] == "corrected")
        {
            faults.push(format!(
                "{language} {typed}: missed {missed:?}, found {unwanted:?}, corrected to {corrected}"
            ));
        }
        count += 1;
    }
    assert!(
        count >= 150 && faults.is_empty(),
        "{} of {count} searches:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

#[tokio::test]
async fn an_alert_mails_what_its_search_finds() {
    const PERIOD: u32 = 600;
    let market =
        &Market::open_on(Store::new().await.with("mail.alert_period_seconds", &PERIOD.to_string())).await;
    let user = market.person("a@example.org").await;
    let searches = [
        ("fr", "moto"),
        ("fr", "car"),
        ("en", "car"),
        ("de", "Häuser"),
        ("pl", "koparki"),
        ("fr", "peugeot 308 diesel Bretagne"),
        ("fr", "KX080"),
        ("fr", "tracteru"),
    ];
    for (number, (language, typed)) in searches.iter().enumerate() {
        // Two alerts cannot have one address.
        let parameters = json!({ "keywords": [typed], "maxPrice": 1_000_000 + number });
        let alert = json!({ "name": format!("Alerte {number}"), "parameters": parameters });
        user.post(&user.own(&format!("/alerts?culture={language}")), alert).await.value();
    }
    let lots = sell_the_lots(market).await;
    market.skip(PERIOD + 10);
    for (number, (language, typed)) in searches.iter().enumerate() {
        let mail = market.smtp.next_about("a@example.org", &format!("Alerte {number}")).await;
        let text = mail.text.to_lowercase();
        let mailed = lots.values().filter(|lot| {
            text.lines().any(|line| line == lot.name || line.starts_with(&format!("{} (", lot.name)))
        });
        let mailed: BTreeSet<_> = mailed.map(|lot| lot.id.as_i64()).collect();
        let found = column(&search(market, language, typed).await["results"]["value"], "productId");
        assert_eq!(
            mailed,
            found.as_array().unwrap().iter().map(Value::as_i64).collect(),
            "{language} {typed}"
        );
    }
}
