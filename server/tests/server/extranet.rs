//! Private sales.

use reqwest::Method;

use crate::harness::*;

const GUEST: &str = "guest@example.org";
/// Words that only the private lot has.
const TRACES: [&str; 4] = ["zeppelin", "quimperl", "7654321", "journee-secrete"];

async fn private_sale(market: &Market) -> Sale {
    let seller = &market.seller;
    let lot = json!({
        "name": "Zeppelin", "brand": "Zeppelin", "city": "Quimperlé", "categoryId": 184, "startPrice": 7_654_321, "isPrivate": true,
        "supervisor": { "name": "Zeppelin" }, "bankGuaranteeAmount": 0,
    });
    let sale = seller.sell_with(lot).await;
    seller.attach(sale, "images", png(9)).await.value();
    seller.attach(sale, "attachments?fileName=Zeppelin.pdf", "%PDF-1.4 Zeppelin %%EOF").await.value();
    let day = json!({ "title": "journee-secrete", "firstEndDate": date(market.now() + 3_600_000), "intervalSeconds": 0, "productIds": [sale] });
    seller.post("/api/seller/sale-days", day).await.value();
    market.indexed().await;
    sale
}

/// The answer of every read route that the API documents, and of the searches and pages.
async fn everything(user: &User, product: i64, picture: &str) -> Vec<(String, u16, String)> {
    let api = user.get("/api/openapi.json").await.json();
    let query = format!(
        "productId={product}&productIds={product}&productsIds={product}&amount=1&langue=1&univers=0&parentCategoryId=10&count=50\
         &section=1&value=184&q=x&searchUrl=/ventes-occasions%3Fjournee%3D1"
    );
    let fill = |segment: &str| match segment {
        "{productId}" => product.to_string(),
        "{clientId}" => user.id.to_string(),
        "{file}" => picture.to_owned(),
        "{slug}" => "vendeur-de-test-fictif".to_owned(),
        _ if segment.starts_with('{') => "1".to_owned(),
        _ => segment.to_owned(),
    };
    let documented = api["paths"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(path, item)| item.get("get").is_some() && !path.ends_with("logout"));
    let pages = [
        "/vente-occasion/{productId}",
        "/vente-occasion/{productId}/lot",
        "/visite/{productId}",
        "/ventes-occasions/nautisme",
    ];
    let mut answers = Vec::new();
    for template in documented.map(|(path, _)| path.as_str()).chain(pages) {
        let answer = user
            .get(&format!("{}?{query}", template.split('/').map(fill).collect::<Vec<_>>().join("/")))
            .await;
        answers.push((
            template.to_owned(),
            answer.status,
            format!("{:?} {}", answer.headers.get("location"), answer.text),
        ));
    }
    for route in ["_search-infos", "_get-url", "breadcrumb", "brands"] {
        for parameters in [
            json!({ "includeExtranetSites": true, "sellType": 7 }),
            json!({ "productsId": [product] }),
            json!({ "saleRdvId": 1 }),
        ] {
            let answer =
                user.post(&format!("/api/search/{route}"), json!({ "parameters": parameters })).await;
            answers.push((
                format!("{route} {}", parameters.as_object().unwrap().keys().next().unwrap()),
                answer.status,
                answer.text,
            ));
        }
    }
    answers
}

fn routes_with_traces(answers: &[(String, u16, String)]) -> Vec<&str> {
    let has_trace = |text: &str| TRACES.iter().any(|trace| text.to_lowercase().contains(trace));
    answers.iter().filter(|(_, _, text)| has_trace(text)).map(|(route, ..)| route.as_str()).collect()
}

#[tokio::test]
async fn no_read_route_and_no_socket_shows_an_outsider_a_trace_of_a_private_sale() {
    let market = &Market::open().await;
    let Market { seller, visitor, alice, store, .. } = market;
    let guest = market.person(GUEST).await;
    seller.post("/api/seller/guests", json!({ "emails": [GUEST] })).await.value();
    let sale = private_sale(market).await;
    guest.bid(sale, fixed(7_654_321)).await;
    let url = guest.get(&format!("/api/v2/product/{sale}/mainimage")).await.value()["urlSmallSize"].take();
    let picture = url.as_str().unwrap().split(['/', '?']).nth(3).unwrap();
    // Past what the homes and the sitemap keep.
    market.skip(61);

    let inside = everything(&guest, sale.0, picture).await;
    assert!(
        routes_with_traces(&inside).len() > 10,
        "the sweep can see it: {:?}",
        routes_with_traces(&inside)
    );
    assert!(inside.iter().any(|(route, status, _)| route.starts_with("/pictures") && *status == 200));

    // An address that was invited, in the hands of somebody who has not shown that it is his.
    seller.post("/api/seller/guests", json!({ "emails": ["squatted@example.org"] })).await.value();
    visitor.post("/api/v2/clients", registration("squatted@example.org", json!({}))).await.value();
    let (squatter, rival) =
        (market.session("squatted@example.org", PASSWORD).await, store.fixture(0, visitor).await.seller);
    for outsider in [visitor, alice, &squatter, &rival] {
        let (seen, absent) =
            (everything(outsider, sale.0, picture).await, everything(outsider, 999, picture).await);
        assert_eq!(routes_with_traces(&seen), [""; 0]);
        for (seen, absent) in seen.iter().zip(&absent) {
            assert_eq!(seen.1, absent.1, "{}", seen.0);
            assert!(
                !seen.0.contains("{productId}") || seen.2 == absent.2,
                "{} tells it from a lot that does not exist",
                seen.0
            );
        }
        assert_eq!(outsider.get("/api/products").await.value()["total"], 0);
        let menu = outsider.get("/api/header").await.text + &outsider.get("/api/home/main").await.text;
        assert!(!menu.contains("Count\":1"), "{menu}");

        let mut socket = outsider.connect().await;
        socket.send(json!({ "type": "subscribe", "productIds": [sale] })).await;
        assert_eq!(
            socket.next().await,
            json!({ "type": "error", "code": "product_not_found", "productId": sale })
        );
        seller.send(Method::PATCH, &format!("/api/seller/products/{sale}"), json!({})).await.value();
        assert_eq!(socket.drain().await, json!([]));
    }
    for write in [format!("/api/sales/{sale}/authorization"), format!("/api/products/{sale}/questions")] {
        assert_eq!(alice.post(&write, json!({ "text": "?" })).await.refusal(), "404 product_not_found");
    }
    assert_eq!(alice.try_bid(sale, fixed(9_000_000)).await.refusal(), "404 product_not_found");
    assert_eq!(alice.favorite(sale).await.refusal(), "404 product_not_found");
}

#[tokio::test]
async fn an_invitation_opens_the_extranet_and_taking_it_back_closes_even_open_pages() {
    let market = &Market::open().await;
    let (Market { seller, visitor, .. }, twin) = (market, market.twin().await);
    let sale = private_sale(market).await;
    let invite = async || {
        seller.post("/api/seller/guests", json!({ "emails": [" Guest@Example.org "] })).await.value()["invited"].take()
    };
    assert_eq!((invite().await, invite().await), (json!(1), json!(0)));
    assert!(market.smtp.next(GUEST).await.link().ends_with("/vendeur-de-test-fictif/extranet?langue=fr"));

    let guest = market.person(GUEST).await;
    let extranet = "/api/sellers/vendeur-de-test-fictif/extranet";
    let cards = guest.get(extranet).await.value()["value"].take();
    assert_eq!(column(&cards, "productIsPrivate"), json!([true]));
    let signed = cards[0]["productImageSmallSizeUrl"].as_str().unwrap();
    assert_eq!(visitor.get(signed).await.status, 200, "an <img> sends no token");
    assert_eq!(visitor.get(&signed[..signed.len() - 2]).await.status, 404);
    let pass = signed.split_once("pass=").unwrap().1;
    assert!(!visitor.holding(&json!(pass)).is_logged_in().await);
    let other = seller.sell_with(json!({ "publish": false })).await;
    seller.attach(other, "attachments?fileName=a.pdf", "%PDF-1.4 %%EOF").await.value();
    assert_eq!(visitor.get(&format!("/api/products/{other}/attachments/2?pass={pass}")).await.status, 404);

    let mut sockets = [guest.watch(sale).await, guest.at(twin.visitor.address).watch(sale).await];
    seller.send(Method::DELETE, &format!("/api/seller/guests?email={GUEST}"), "").await.value();
    assert_eq!(guest.get(extranet).await.refusal(), "403 extranet_not_authorized");
    assert_eq!(visitor.get(signed).await.status, 404);
    for (server, socket) in [market, &twin].into_iter().zip(&mut sockets) {
        eventually("the end of the subscription", async || server.metric("subscriptions").await == 0.0).await;
        socket.drain().await;
    }
    seller.send(Method::PATCH, &format!("/api/seller/products/{sale}"), json!({})).await.value();
    assert_eq!(sockets[0].drain().await, json!([]));
}

#[tokio::test]
async fn a_signed_address_expires_and_privacy_is_fixed_by_publishing() {
    let market = &Market::open().await;
    let Market { seller, visitor, .. } = market;
    let sale =
        seller.sell_with(json!({ "publish": false, "endDate": date(market.now() + 80_000_000) })).await;
    let path = format!("/api/seller/products/{sale}");
    seller.attach(sale, "images", png(9)).await.value();
    seller.send(Method::PATCH, &path, json!({ "isPrivate": true })).await.value();
    seller.post(&format!("{path}/publish"), "").await.value();
    assert_eq!(visitor.get(&format!("/api/sales/{sale}")).await.refusal(), "404 product_not_found");
    assert_eq!(
        seller.send(Method::PATCH, &path, json!({ "isPrivate": false })).await.refusal(),
        "400 invalid_request isPrivate"
    );

    let signed = seller.get(&path).await.value()["images"][0]["urlLargeSize"].take();
    market.skip(3500);
    assert_eq!(visitor.get(signed.as_str().unwrap()).await.status, 200);
    market.skip(3701);
    assert_eq!(visitor.get(signed.as_str().unwrap()).await.status, 404);
}
