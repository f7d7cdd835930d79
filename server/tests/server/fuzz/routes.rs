//! Every route of the OpenAPI document, with one odd value at a time.

use std::collections::BTreeMap;

use reqwest::Method;

use super::dice::{Dice, NUMBERS, escaped};
use super::schema::Schemas;
use crate::harness::*;

const ROUNDS_PER_PARAMETER: usize = 3;
const ROUNDS_PER_BODY: usize = 12;
/// The first would end the session that the others need. The second answers 503 on a busy machine.
const SPARED: [&str; 2] = ["/api/oauth/logout", "/readyz"];

fn odd_parameter(dice: &mut Dice, round: usize) -> String {
    match round {
        0 => "a%00b".to_owned(),
        1 => dice.pick(&["9223372036854775807", "4294967295", "-9223372036854775808"]).to_string(),
        _ if dice.one_in(8) => dice.pick(&["%FF", "%", "%ED%A0%80"]).to_string(),
        _ if dice.one_in(3) => dice.pick(NUMBERS).to_string(),
        _ => escaped(&dice.odd_text()),
    }
}

/// `odd` is the rank of a parameter, with its value.
fn address(
    schemas: &Schemas,
    dice: &mut Dice,
    path: &str,
    parameters: &[Value],
    odd: Option<(usize, String)>,
) -> String {
    let (mut path, mut query) = (path.to_owned(), Vec::new());
    for (rank, parameter) in parameters.iter().enumerate() {
        let name = parameter["name"].as_str().unwrap();
        let value = match &odd {
            Some((odd_rank, value)) if *odd_rank == rank => value.clone(),
            _ if parameter["required"] != true => continue,
            _ => match schemas.plausible(dice, name, &parameter["schema"], 1) {
                Value::String(text) => escaped(&text),
                other => other.to_string(),
            },
        };
        match parameter["in"].as_str().unwrap() {
            "path" => path = path.replace(&format!("{{{name}}}"), &value),
            _ => query.push(format!("{name}={value}")),
        }
    }
    format!("{path}?{}", query.join("&"))
}

/// The addresses and bodies to try on one route.
fn requests(schemas: &Schemas, dice: &mut Dice, path: &str, operation: &Value) -> Vec<(String, Vec<u8>)> {
    let parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    let content = &operation["requestBody"]["content"];
    let schema = content.get("application/json").map(|json| &json["schema"]);
    let file = if path.contains("images") {
        png(1)
    } else if path.contains("imports") {
        b"name;categoryId;startPrice;endDate\nLot;101;10;2030-01-01".to_vec()
    } else {
        b"%PDF-1.4 %%EOF".to_vec()
    };
    let mut requests = Vec::new();
    for rank in 0..parameters.len() {
        for round in 0..ROUNDS_PER_PARAMETER {
            let odd = Some((rank, odd_parameter(dice, round)));
            let body = match schema {
                Some(schema) => schemas.plausible(dice, "", schema, 10).to_string().into_bytes(),
                None if content.is_object() => file.clone(),
                None => Vec::new(),
            };
            requests.push((address(schemas, dice, path, &parameters, odd), body));
        }
    }
    for _ in 0..if content.is_object() { ROUNDS_PER_BODY } else { 1 } {
        let body = match schema {
            Some(schema) => schemas.odd_body(dice, schema).into_bytes(),
            None if content.is_object() => {
                let mut file = file.clone();
                let place = dice.below(file.len());
                file[place] = dice.below(256) as u8;
                file
            }
            None => Vec::new(),
        };
        requests.push((address(schemas, dice, path, &parameters, None), body));
    }
    requests
}

async fn try_every_route(who: fn(&Market) -> &User) {
    let (market, mut dice) = (&Market::open().await, Dice::new());
    let (user, document) = (who(market), &market.visitor.get("/api/openapi.json").await.json());
    let own_id = user.get("/identity/connect/userinfo").await.json()["user_id"].take();
    let mut known = registration(
        "fuzz@example.org",
        json!({ "clientId": own_id, "id": market.carol.id, "categoryId": 101 }),
    );
    known["language"] = json!("fr");
    known["iban"] = json!(IBAN);
    known["siret"] = json!("12345678200010");
    known["endDate"] = date(market.now() + 3_600_000).into();
    // Not the seller of the lots below, whom an administrator's requests could put under moderation.
    let other = market.store.fixture(0, &market.visitor).await.seller;
    known["sellerId"] = other.get("/api/seller/overview").await.value()["seller"]["id"].take();
    let mut schemas = Schemas { document, known };

    // One request for each route that fails.
    let mut faults = BTreeMap::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in
            operations.as_object().unwrap().iter().filter(|_| !SPARED.contains(&path.as_str()))
        {
            let method: Method = method.to_uppercase().parse().unwrap();
            // An earlier route may have withdrawn the last one.
            if schemas.known["productId"].is_null() || (method != Method::GET && path.contains("{productId}"))
            {
                schemas.known["productId"] = json!(market.seller.sell().await);
            }
            for (address, body) in requests(&schemas, &mut dice, path, operation) {
                let shown: String = String::from_utf8_lossy(&body).chars().take(600).collect();
                let outcome = Answer::to(user.request(method.clone(), &address).body(body)).await;
                match outcome.map(|answer| answer.status) {
                    // A route that refuses his role does so whatever the input.
                    Ok(403) if path.starts_with("/api/admin/") || path.starts_with("/api/seller/") => break,
                    Ok(..500) => {}
                    fault => {
                        _ = faults
                            .insert(format!("{method} {path}"), format!("{fault:?} {address:.200} {shown}"))
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(user.is_logged_in().await);
    let bystander = market.store.fixture(0, &market.visitor).await.seller;
    market.bob.bid(bystander.sell().await, fixed(1000)).await;
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn no_route_fails_on_a_clients_input() {
    try_every_route(|market| &market.alice).await;
}

#[tokio::test]
async fn no_route_fails_on_a_sellers_input() {
    try_every_route(|market| &market.seller).await;
}

#[tokio::test]
async fn no_route_fails_on_an_administrators_input() {
    try_every_route(|market| &market.admin).await;
}
