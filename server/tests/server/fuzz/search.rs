//! Searches, by address and by parameters.

use super::dice::{Dice, escaped};
use super::schema::Schemas;
use crate::harness::*;

const FILTERS: [(&str, &str); 20] = [
    ("q", "tracteur fictif"),
    ("categorie", "poids-lourds"),
    ("pro", "1"),
    ("ventes", "a-venir,en-cours"),
    ("prix", "10..2000.50"),
    ("region", "bretagne"),
    ("departement", "01,2A"),
    ("commune", "rennes-35238"),
    ("vendeurs", "collectivite"),
    ("vendeur", "1"),
    ("journee", "1"),
    ("lots", "1,2"),
    ("encheres", "1.."),
    ("extranet", "1"),
    ("marque", "renault"),
    ("energie", "diesel"),
    ("annee", "2015..2020"),
    ("km", "..100000"),
    ("mise-en-circulation", "2015-01-01.."),
    ("tri", "1"),
];

async fn stocked() -> (Market, Sale) {
    let market = Market::open().await;
    let sale = market.seller.sell().await;
    market.indexed().await;
    (market, sale)
}

#[tokio::test]
async fn any_address_is_refused_or_is_a_search_that_runs() {
    let ((market, sale), mut dice) = (stocked().await, Dice::new());
    let read = async |url: &str| {
        market.visitor.get(&format!("/api/search/url-infos/?searchUrl={}", escaped(url))).await
    };
    let mut searches = 0;
    for _ in 0..250 {
        let mut url = "/ventes-occasions?".to_owned();
        for _ in 0..=dice.below(3) {
            let (name, value) = *dice.pick(&FILTERS);
            let value = match dice.below(3) {
                0 => dice.odd_text(),
                1 => dice.damage(value),
                _ => value.to_owned(),
            };
            url += &format!("{name}={}&", escaped(&value));
        }
        let url = if dice.one_in(8) { dice.damage(&url) } else { url };
        let answer = read(&url).await;
        assert!(answer.status < 500, "{url:?}: {answer:?}");
        if answer.status == 200 {
            let infos = answer.value();
            let results = market
                .visitor
                .post("/api/search/_search-infos", json!({ "parameters": infos["parameters"] }))
                .await;
            assert_eq!(results.status, 200, "{url:?}: {results:?}");
            let again = read(infos["url"].as_str().unwrap()).await;
            assert_eq!(again.status, 200, "{url:?} gave {}", infos["url"]);
            searches += 1;
        }
    }
    assert!(searches > 25, "{searches}");
    assert_eq!(market.find(json!({ "keywords": ["tracteur"] })).await, json!([sale]));
}

#[tokio::test]
async fn any_parameters_are_refused_or_searched() {
    let ((market, sale), mut dice) = (stocked().await, Dice::new());
    let document = &market.visitor.get("/api/openapi.json").await.json();
    let schemas = Schemas { document, known: json!({ "categoryId": 101, "subCategoryId": 101, "id": 352 }) };
    for round in 0..250 {
        let body = match round % 3 {
            0 => json!({ "parameters": { "keywords": [dice.damage("tracteur fictif"), dice.odd_text()] } })
                .to_string(),
            _ => schemas.odd_body(&mut dice, &document["components"]["schemas"]["SearchRequest"]),
        };
        let answer = market.visitor.post("/api/search/_search-infos", &body).await;
        assert!(answer.status < 500, "{body}: {answer:?}");
    }
    assert_eq!(market.find(json!({ "keywords": ["tracteur"] })).await, json!([sale]));
}
