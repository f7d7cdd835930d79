use reqwest::Method;

use crate::harness::*;

async fn yard(market: &Market) -> [Sale; 5] {
    let attributes = |year, mileage, energy| json!({ "firstRegistration": format!("{year}-06-01"), "mileage": mileage, "energy": energy });
    let lots = [
        json!({ "name": "Berlingo", "categoryId": 187, "brand": "Citroën", "model": "Berlingo", "city": "rennes", "startPrice": 3000, "attributes": attributes(2015, 120_000, "diesel") }),
        json!({ "name": "Zoé", "categoryId": 186, "brand": "Renault", "model": "Zoé", "inseeCode": "2a004", "startPrice": 5000.5, "attributes": attributes(2020, 40_000, "electric") }),
        json!({ "name": "C3", "categoryId": 186, "brand": "CITROEN", "model": "C3", "city": "St Brieuc", "startPrice": 2000, "attributes": attributes(2018, 80_000, "petrol"), "professionalsOnly": true }),
        json!({ "name": "Maison", "categoryId": 119, "city": "Bourg-en-Bresse", "startPrice": 90_000, "attributes": { "surface": 110, "energyLabel": "D" }, "startDate": date(market.now() + 300_000) }),
        json!({ "name": "Chaises", "categoryId": 92, "city": "Saint-Denis", "startPrice": 50 }),
    ];
    market.stock(lots).await
}

fn counts(choices: &Value) -> Vec<String> {
    let line = |choice: &Value| format!("{} {}", choice["label"].as_str().unwrap(), choice["count"]);
    choices.as_array().unwrap().iter().map(line).collect()
}

#[tokio::test]
async fn accents_case_plurals_and_prefixes_do_not_matter() {
    let market = &Market::open().await;
    let lots = [
        json!({ "name": "Citerne", "categoryId": 64, "description": "À remplir avec un tractopelle. Carte grise absente. Tuyaux fournis." }),
        json!({ "name": "Tractopelle JCB 3CX", "categoryId": 107, "reference": "TP-2041" }),
        json!({ "name": "Car scolaire Citroën", "categoryId": 182, "city": "Œuilly", "postalCode": "51480" }),
        json!({ "name": "Deux locaux d’activité", "categoryId": 120 }),
    ];
    let [tank, digger, coach, premises] = market.stock(lots).await;
    for (keywords, found) in [
        ("tractop", json!([digger, tank])),
        ("TRACTOPELLES jcb", json!([digger])),
        ("vehicule", json!([coach])),
        ("VÉHICULES", json!([coach])),
        ("ve\u{301}hicule", json!([coach])),
        ("cars", json!([coach])),
        ("citroen oeuilly", json!([coach])),
        ("local de l'activité", json!([premises])),
        ("tuyau", json!([tank])),
        ("tp-2041", json!([digger])),
        ("Baumaschinen", json!([digger])),
        ("\"tractop\" -jcb*", json!([digger])),
        ("jcb OR citerne", json!([])),
        ("title:jcb NEAR(", json!([])),
        ("jcb'); DROP TABLE sales; -- & | ! :*", json!([])),
        ("* ( \" 🚜", json!([])),
    ] {
        assert_eq!(market.find(json!({ "keywords": [keywords] })).await, found, "{keywords}");
    }
}

#[tokio::test]
async fn every_filter_narrows() {
    let market = &Market::open().await;
    let [van, zoe, c3, house, chairs] = yard(market).await;
    market.alice.bid(van, fixed(6000)).await;
    let seller = market.visitor.get(&format!("/api/v2/product/{van}")).await.value()["sellerId"].take();
    for (parameters, found) in [
        (json!({ "categoryId": 10 }), json!([van, zoe, c3])),
        (json!({ "categoryIds": [118, 92] }), json!([house, chairs])),
        (json!({ "categoryId": 10, "subCategoryIds": [187] }), json!([van])),
        (json!({ "reserveFor": 1 }), json!([c3])),
        (json!({ "reserveFor": 2, "subCategoryId": 186 }), json!([zoe])),
        (json!({ "sellType": 1 }), json!([house])),
        (json!({ "sellType": 2 }), json!([van, zoe, c3, chairs])),
        (json!({ "sellerType": 5 }), json!([])),
        (json!({ "sellerType": 2, "siteIds": [seller], "productsId": [c3, van] }), json!([van, c3])),
        (json!({ "siteIds": [999] }), json!([])),
        (json!({ "saleRdvId": 1 }), json!([])),
        (json!({ "minPrice": 5000.5, "maxPrice": 6000 }), json!([van, zoe])),
        (json!({ "superRegionCodes": ["53"] }), json!([van, c3])),
        (json!({ "regionIds": [94] }), json!([zoe])),
        (json!({ "departmentIds": [1, "2a"] }), json!([zoe, house])),
        (json!({ "citiesCodeInsees": ["35238", "93066", "97411"] }), json!([van])),
        (json!({ "bidsCount": 1, "bidComparison": "GreaterThanOrEqual" }), json!([van])),
        (json!({ "bidsCount": 1, "bidComparison": 2 }), json!([van])),
        (json!({ "bidsCount": 0, "bidComparison": "Equal", "categoryId": 10 }), json!([zoe, c3])),
        (json!({ "stringFilters": [{ "id": 350, "values": ["citroën"] }] }), json!([van, c3])),
        (json!({ "stringFilters": [{ "id": 356, "values": ["Electric", "diesel"] }] }), json!([van, zoe])),
        (json!({ "stringFilters": [{ "id": 361, "values": ["d"] }] }), json!([house])),
        (json!({ "numberFilters": [{ "id": 352, "min": 2018 }, { "id": 354, "min": 40_001 }] }), json!([c3])),
        (json!({ "dateFilters": [{ "id": 353, "max": "2018-06-01" }] }), json!([van, c3])),
    ] {
        assert_eq!(market.find(parameters.clone()).await, found, "{parameters}");
    }
}

#[tokio::test]
async fn the_nine_sort_orders() {
    let market = &Market::open().await;
    let [van, zoe, c3, house, chairs] = yard(market).await;
    market.alice.bid(chairs, fixed(50)).await;
    let by_end = json!([van, zoe, c3, house, chairs]);
    let orders = [
        by_end.clone(),
        by_end.clone(),
        json!([chairs, house, c3, zoe, van]),
        json!([chairs, c3, van, zoe, house]),
        json!([house, zoe, van, c3, chairs]),
        json!([chairs, van, zoe, c3, house]),
        json!([c3, van, zoe, house, chairs]),
        by_end,
        json!([chairs, house, c3, zoe, van]),
    ];
    for (sort, order) in orders.into_iter().enumerate() {
        for key in ["sortBy", "sortByEnum"] {
            assert_eq!(market.find(json!({ key: sort })).await, order, "{key} {sort}");
        }
    }
    let second =
        market.visitor.post("/api/search/_search-infos?take=2&skip=2", json!({ "sort": 3 })).await.value();
    assert_has(&second["output"]["results"], json!({ "page": 2, "totalPage": 3, "total": 5 }));
    assert_eq!(column(&second["output"]["results"]["value"], "productId"), json!([van, zoe]));
}

#[tokio::test]
async fn a_facet_counts_as_if_its_own_filter_were_off() {
    let market = &Market::open().await;
    yard(market).await;
    let citroen = json!([{ "id": 350, "values": ["Citroen"] }]);
    let parameters = json!({ "categoryId": 186, "superRegionCodes": ["53", "94"], "stringFilters": citroen });
    let output = market.search(parameters.clone()).await;
    assert_eq!(output["results"]["total"], 1);
    let categories = [
        "Véhicules et équipements 2",
        "Véhicules 2",
        "Véhicules légers et deux-roues 1",
        "Véhicules utilitaires 1",
    ];
    assert_eq!(counts(&output["facets"]["categories"]), categories);
    assert_eq!(counts(&output["facets"]["departments"]), ["Côtes-d'Armor (22) 1"]);
    assert_eq!(counts(&output["facets"]["sellers"]), ["Vendeur de test (fictif) 1"]);
    let keys = json!(["brand", "model", "year", "firstRegistration", "mileage", "energy", "gearbox"]);
    assert_eq!(column(&output["fields"], "key"), keys);

    let brands = market.visitor.post("/api/search/brands", json!({ "parameters": parameters })).await.value();
    assert_eq!(
        (counts(&brands["brands"]), counts(&brands["models"])),
        (vec!["CITROEN 1".into(), "RENAULT 1".into()], vec!["C3 1".into()])
    );
    assert_eq!(brands["brands"], output["fields"][0]["values"]);
}

#[tokio::test]
async fn search_follows_corrections_closes_and_withdrawals_and_never_shows_a_draft() {
    let market = &Market::open().await;
    let lot = |name| json!({ "name": name });
    let draft = json!({ "name": "Broyeur secret", "publish": false, "brand": "Secret", "city": "Rennes" });
    let [first, second, withdrawn, renamed, _] =
        market.stock([lot("Broyeur"), lot("Broyeur"), lot("Broyeur"), lot("Broyeur"), draft]).await;
    market
        .seller
        .post(&format!("/api/seller/products/{withdrawn}/withdraw"), json!({ "reason": "Volé" }))
        .await
        .value();
    market
        .seller
        .send(Method::PATCH, &format!("/api/seller/products/{renamed}"), lot("Faucheuse"))
        .await
        .value();
    market.finish(first).await;
    market.finish(second).await;
    market.indexed().await;

    assert_eq!(market.find(json!({ "sellType": 7 })).await, json!([renamed, second, first]));
    assert_eq!(
        market.find(json!({ "sellType": 4, "keywords": ["broyeur"], "sortBy": 1 })).await,
        json!([second, first])
    );
    let nothing = market.search(json!({ "keywords": ["broyeur"] })).await;
    assert_eq!(
        column(&nothing["waysOn"], "url"),
        json!(["/ventes-occasions", "/ventes-occasions?q=broyeur&ventes=a-venir,en-cours,terminees"])
    );
    let seen = format!(
        "{}{}",
        market.search(json!({ "sellType": 7 })).await,
        market.visitor.get("/api/autocomplete").await.text
    );
    assert!(!seen.to_lowercase().contains("secret") && !seen.contains("Rennes"), "{seen}");
}

#[tokio::test]
async fn a_search_and_its_address_round_trip() {
    let Market { visitor, .. } = &Market::open().await;
    let infos = async |url: &str| {
        let encoded: String = url::form_urlencoded::byte_serialize(url.as_bytes()).collect();
        visitor.get(&format!("/api/search/url-infos/?culture=de-DE&searchUrl={encoded}")).await
    };
    for (parameters, url) in [
        (json!({ "keywords": [] }), "/ventes-occasions"),
        (json!({ "categoryId": 1_000_000, "reserveFor": 2 }), "/ventes-occasions/equipement-pro?pro=2"),
        (
            json!({ "categoryId": 118, "subCategoryId": 119, "numberFilters": [{ "id": 358, "min": 80 }] }),
            "/ventes-immobilieres/maison?surface=80..",
        ),
        (
            json!({ "keywords": [" pelle  & ", "été?#%"], "sortByEnum": "PrixTtcAsc" }),
            "/ventes-occasions?q=pelle+%26+%C3%A9t%C3%A9%3F%23%25&tri=prix-croissant",
        ),
        (
            json!({ "categoryIds": [187, 185], "sellType": 4, "maxPrice": 99.5, "regionIds": [93], "departmentIds": [1], "citiesCodeInsees": ["22278"] }),
            "/ventes-occasions?categorie=poids-lourds,fourgonnettes&ventes=terminees&prix=..99.50&region=provence-alpes-cote-d-azur&departement=01&commune=saint-brieuc-22278",
        ),
        (
            json!({ "sellerType": 5, "siteIds": [2], "saleRdvId": 3, "productsId": [5, 4], "bidsCount": 2, "bidComparison": "LessThanOrEqual", "includeExtranetSites": true }),
            "/ventes-occasions?vendeurs=collectivite,commissaire&vendeur=2&journee=3&lots=4,5&encheres=..2&extranet=1",
        ),
        (
            json!({ "kinds": ["van", "scooter"], "near": "75115", "radiusKm": 50, "sortByEnum": "Distance" }),
            "/ventes-occasions?type=scooter,van&autour=paris-75056&rayon=50&tri=distance",
        ),
        (
            json!({ "stringFilters": [{ "id": 350, "values": ["Mercedes-Benz", "Citroën"] }], "dateFilters": [{ "id": 353, "min": "2020-01-31" }] }),
            "/ventes-occasions?marque=citroen,mercedes-benz&mise-en-circulation=2020-01-31..",
        ),
    ] {
        let address = async |parameters: &Value| {
            visitor.post("/api/search/_get-url", json!({ "parameters": parameters })).await.value()
        };
        assert_eq!(address(&parameters).await["url"], url);
        assert_eq!(address(&infos(url).await.value()["parameters"]).await["url"], url);
    }
    let read = infos("https://any.example/ventes-occasions/poids-lourds/?utm_source=x&page=2&departement=2a")
        .await
        .value();
    assert_eq!(read["url"], "/ventes-occasions/poids-lourds?departement=2A");
    assert_has(&read["texts"], json!({ "categories": ["Lkw"], "departments": ["Corse-du-Sud (2A)"] }));
    assert_eq!(infos("/ventes-occasions/soucoupes").await.refusal(), "404 not_found");
    assert_eq!(infos("/ventes-occasions?prix=cher").await.refusal(), "400 invalid_request prix");
}

#[tokio::test]
async fn bad_parameters_are_refused_by_name() {
    let Market { visitor, .. } = &Market::open().await;
    for (parameters, field) in [
        (json!({ "keywords": ["x".repeat(301)] }), "keywords"),
        (json!({ "keywords": ["a\u{0}"] }), "keywords"),
        (json!({ "sortBy": 14 }), "sortBy"),
        (json!({ "sellType": 8 }), "sellType"),
        (json!({ "minPrice": -1 }), "parameters.minPrice"),
        (json!({ "categoryId": 5 }), "parameters.categoryId"),
        (json!({ "departmentIds": ["99"] }), "departmentIds"),
        (json!({ "kinds": ["unicorn"] }), "kinds"),
        (json!({ "near": "00000" }), "near"),
        (json!({ "near": "35238", "radiusKm": 2001 }), "radiusKm"),
        (json!({ "siteIds": Vec::from_iter(0..201) }), "siteIds"),
        (json!({ "numberFilters": [{ "id": 350, "min": 1 }] }), "numberFilters"),
    ] {
        let answer = visitor.post("/api/search/_search-infos", json!({ "parameters": parameters })).await;
        assert_eq!(answer.refusal(), format!("400 invalid_request {field}"));
    }
}

#[tokio::test]
async fn suggestions_menus_and_trails_lead_to_searches_that_find_their_count() {
    let market = &Market::open().await;
    let ([van, zoe, c3, _, chairs], visitor) = (yard(market).await, &market.visitor);
    let suggestions = visitor.get("/api/autocomplete?langue=2&univers=1000000").await.value();
    let labels = counts(&suggestions);
    assert!(
        ["Vans 1", "Bretagne 2", "Rennes (35) 1", "Corse-du-Sud (2A) 1"]
            .iter()
            .all(|label| labels.contains(&(*label).to_owned())),
        "{labels:?}"
    );
    for suggestion in suggestions.as_array().unwrap() {
        let chosen = format!(
            "section={}&value={}&univers=1000000",
            suggestion["section"],
            suggestion["value"].as_str().unwrap()
        );
        let url = visitor.get(&format!("/api/autocomplete/search-url?{chosen}")).await.value()["url"].take();
        let parameters =
            visitor.get(&format!("/api/search/url-infos/?searchUrl={}", url.as_str().unwrap())).await.value()
                ["parameters"]
                .take();
        assert_eq!(market.search(parameters).await["results"]["total"], suggestion["count"], "{suggestion}");
    }

    for (user, known) in [(visitor, false), (&market.alice, true)] {
        let header = user.get("/api/header").await.value();
        assert_has(
            &header,
            json!({ "connected": known, "emailValidated": known, "isVip": false, "vipStatusActivated": true }),
        );
        assert_eq!(header["userName"].is_string(), known);
    }
    let menu = visitor.get("/api/header?culture=en").await.value()["megaMenu"]["topMenuItems"].take();
    assert_eq!(column(&menu, "itemsCount"), json!([4, 1]));
    assert_has(
        &menu[0]["categories"][0]["options"][1],
        json!({ "label": "Vans", "link": "/ventes-occasions/fourgonnettes", "itemsCount": 1 }),
    );
    let fullest =
        visitor.get("/api/products/search-similar-subcategories?parentCategoryId=10&count=1").await.value();
    assert_eq!(column(&fullest, "id"), json!([186]));
    let similar = visitor.get(&format!("/api/products/{zoe}/similar-products")).await.value();
    assert_eq!(column(&similar, "productId"), json!([c3, van, chairs]));

    let parameters = json!({ "categoryId": 187, "stringFilters": [{ "id": 350, "values": ["Citroën"] }] });
    let trail = visitor.post("/api/search/breadcrumb", json!({ "parameters": parameters })).await.value();
    assert_has(
        &trail,
        json!({ "universUrl": "/equipement-pro", "libelleParentCategory": "Véhicules", "modelUrl": null }),
    );
    assert_eq!(trail["brandUrl"], "/ventes-occasions/fourgonnettes?marque=citroen");
}
