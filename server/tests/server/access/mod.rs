//! Every route is called by every kind of caller, in every role and with every scope.

mod table;

use std::collections::BTreeSet;

use self::table::May::{self, *};
use self::table::{Duty, GUARDED, ROLES, SCOPES, TABLE};
use crate::harness::*;

/// The records that the routes' paths name.
struct Scene {
    names: Vec<(&'static str, String)>,
    body: Value,
}

impl Scene {
    async fn set(market: &Market) -> Self {
        let Market { alice: owner, seller, .. } = market;
        let sold = seller.sell().await;
        owner.bid(sold, fixed(1000)).await;
        market.finish(sold).await;
        let names = vec![
            ("{clientId}", owner.id.to_string()),
            ("{productId}", seller.sell().await.to_string()),
            ("{invoiceId}", owner.purchase(sold).await["invoices"][0]["id"].to_string()),
            ("{documentId}", owner.upload("2", "%PDF-1.4 %%EOF").await.value()["id"].to_string()),
            ("{slug}", "vendeur-de-test-fictif".to_owned()),
            ("{keyId}", "999".to_owned()),
        ];
        // Enough for the routes that read their body before they look at whose lot it is.
        let body = json!({
            "reason": "test", "startPrice": 1, "endDate": date(market.now() + 600_000), "startDate": date(market.now()),
            "decision": "accept", "accept": true, "step": "received", "text": "test", "imageIds": [],
            "durationMinutes": 30, "capacity": 1, "revision": 1,
        });
        Self { names, body }
    }

    /// Gives the answer with its error code.
    async fn call(&self, user: &User, route: &str) -> (Answer, String) {
        let (method, template) = route.split_once(' ').unwrap();
        let fill = |segment: &str| match self.names.iter().find(|(name, _)| *name == segment) {
            Some((_, value)) => value.clone(),
            None if segment.starts_with('{') => "1".to_owned(),
            None => segment.to_owned(),
        };
        let path = template.split('/').map(fill).collect::<Vec<_>>().join("/");
        let answer = user.send(method.parse().unwrap(), &path, &self.body).await;
        let body: Value = serde_json::from_str(&answer.text).unwrap_or_default();
        (answer, body["errorCode"].as_str().unwrap_or_default().to_owned())
    }
}

fn rights_of(duties: &[Duty]) -> Vec<May> {
    let others = [
        (Duty::EditLots, SellerOrAdmin),
        (Duty::SeeSales, Party),
        (Duty::SeeSales, BuyerOrStaff),
        (Duty::HandOver, BuyerOrStaff),
    ];
    let others = others.into_iter().filter(|(duty, _)| duties.contains(duty)).map(|(_, right)| right);
    duties.iter().flat_map(|duty| [Seller(*duty), LotsSeller(*duty)]).chain(others).collect()
}

async fn callers(market: &Market, expired: User) -> Vec<(String, User, Vec<May>)> {
    let Market { visitor, alice, bob, seller, admin, store, .. } = market;
    let Cast { seller: rival, bidders: mut people, .. } = store.fixture(ROLES.len() + 2, visitor).await;
    let mut appoint = async |columns: &str| {
        let person = people.pop().unwrap();
        store.execute(format!("UPDATE clients SET {columns} WHERE id = {}", person.id)).await;
        person
    };
    let moderating = vec![Client, OwnerOrModerator, Guest, Moderator];
    let mut rivals_rights = [rights_of(ROLES[0].1), vec![Client]].concat();
    rivals_rights.retain(|right| !matches!(right, LotsSeller(_) | Party));
    let mut callers = Vec::from(
        [
            ("a visitor", visitor.clone(), vec![]),
            ("an expired token", expired, vec![]),
            ("a key that was never made", visitor.holding(&json!("encan_0")), vec![]),
            ("another client", bob.clone(), vec![Client]),
            ("the owner", alice.clone(), vec![Client, Owner, OwnerOrModerator, Party]),
            ("another seller's manager", rival, rivals_rights),
            (
                "a blacklisted manager",
                appoint("seller_id = 1, seller_role = 'manager', blacklisted = 1").await,
                vec![Client],
            ),
            ("a moderator", appoint("is_moderator = 1").await, moderating.clone()),
            ("an administrator", admin.clone(), [moderating, vec![SellerOrAdmin, Party, Admin]].concat()),
        ]
        .map(|(who, user, rights)| (who.to_owned(), user, rights)),
    );
    for (role, duties) in ROLES {
        let person = appoint(&format!("seller_id = 1, seller_role = '{role}'")).await;
        callers.push((format!("the role {role}"), person, [rights_of(duties), vec![Client, Guest]].concat()));
    }
    for (scope, duties) in SCOPES {
        callers.push((format!("the scope {scope}"), seller.api_key(&[scope]).await, rights_of(duties)));
    }
    callers
}

#[tokio::test(flavor = "multi_thread")]
async fn every_route_admits_exactly_whom_the_table_says() {
    let market = &Market::open().await;
    let expired = market.person("expired@example.org").await;
    market.skip(1801);
    let (scene, callers) = (Scene::set(market).await, callers(market, expired).await);

    let api = market.visitor.get("/api/openapi.json").await.json();
    let paths = api["paths"].as_object().unwrap().iter();
    let served: BTreeSet<_> = paths
        .flat_map(|(path, item)| {
            item.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
        })
        .collect();
    assert_eq!(served, TABLE.iter().map(|(route, _)| (*route).to_owned()).collect());
    let names = |kind: &str| api["components"]["schemas"][kind]["enum"].clone();
    assert_eq!(
        (names("SellerRole"), names("Scope")),
        (json!(ROLES.map(|role| role.0)), json!(SCOPES.map(|scope| scope.0)))
    );

    // Logging out comes last, as it ends the callers' sessions.
    let (last, first): (Vec<_>, Vec<_>) =
        TABLE.iter().copied().partition(|(route, _)| route.ends_with("logout"));
    for (route, may) in first.into_iter().chain(last) {
        let (method, template) = route.split_once(' ').unwrap();
        let documented = &api["paths"][template][method.to_lowercase()]["security"];
        let scope =
            SCOPES.iter().find(|(_, duties)| rights_of(duties).contains(&may)).map(|(scope, _)| scope);
        assert_eq!(
            (!documented.is_null(), &documented[1]["key"][0]),
            (may != Anyone, &json!(scope)),
            "{route}"
        );

        for (who, user, rights) in &callers {
            let (answer, code) = scene.call(user, route).await;
            if may == Anyone || rights.contains(&may) || may == BuyerOrStaff && rights.contains(&Client) {
                let is_barred = ["not_logged_in", "forbidden", "extranet_not_authorized"]
                    .contains(&code.as_str())
                    || matches!(may, OwnerOrModerator | Party | Guest) && code == "not_found";
                assert!(!is_barred && answer.status != 500, "{who} on {route}: {}", answer.text);
                continue;
            }
            let refusal = match may {
                Guest if !rights.contains(&Client) => "401 extranet_not_connected",
                Guest => "403 extranet_not_authorized",
                _ if rights.is_empty() => "401 not_logged_in",
                OwnerOrModerator | Party if rights.contains(&Client) => "404 not_found",
                _ => "403 forbidden",
            };
            assert_eq!(answer.refusal(), refusal, "{who} on {route}");
        }
    }
}

#[tokio::test]
async fn a_real_store_asks_for_a_second_factor_where_the_table_says() {
    let market = &Market::open().await;
    let scene = Scene::set(market).await;
    market.make_real().await;
    let mut asked = Vec::new();
    for (route, may) in TABLE {
        let user = match may {
            Seller(_) | LotsSeller(_) => &market.seller,
            Admin | Moderator | OwnerOrModerator => &market.admin,
            _ => continue,
        };
        if scene.call(user, route).await.1 == "enrolment_required" {
            asked.push(*route);
        }
    }
    assert_eq!(asked, GUARDED);
}
