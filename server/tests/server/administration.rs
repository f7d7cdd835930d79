use reqwest::Method;

use crate::harness::*;

const ADMIN: &str = "admin@example.org";
const CLERK: &str = "clerk@example.org";

fn business() -> Value {
    json!({ "street": "1 place Fictive", "postalCode": "00000", "city": "Nulle-Part", "siret": "123 456 782 00010" })
}

async fn logged(admin: &User) -> Vec<String> {
    let actions =
        column(&admin.get("/api/admin/actions?isAccess=false&take=200").await.value()["value"], "action");
    actions.as_array().unwrap().iter().rev().map(|action| action.as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_request_reaches_the_administrators_who_make_a_seller_of_it_once() {
    let market = &Market::open().await;
    let (admin, visitor) = (market.administrator(ADMIN).await, &market.visitor);
    let mut form = json!({
        "subject": "registration", "organisation": "Mon compte", "sellerKind": "authority", "firstName": "Agent",
        "lastName": "Fictif", "email": CLERK, "phone": "0199000000",
    });
    assert_eq!(visitor.post("/api/seller-requests", &form).await.refusal(), "400 invalid_request business");
    form["business"] = business();
    visitor.post("/api/seller-requests", &form).await.value();
    assert!(market.smtp.next(ADMIN).await.link().ends_with("/administration/demandes?langue=fr"));

    let request = admin.get("/api/admin/seller-requests?status=open").await.value()["value"][0].take();
    let mut seller = json!({ "name": "Mon compte", "kind": "authority", "business": request["form"]["business"], "requestId": request["id"] });
    let created = admin.post("/api/admin/sellers", &seller).await.value()["seller"].take();
    assert_has(&created, json!({ "slug": "mon-compte-2", "isModerated": true }));
    assert_eq!(admin.post("/api/admin/sellers", &seller).await.refusal(), "409 conflict");
    seller["business"]["iban"] = json!(IBAN.replace("97", "98"));
    assert_eq!(admin.post("/api/admin/sellers", &seller).await.refusal(), "400 invalid_request iban");
    assert_has(&admin.get("/api/admin/overview").await.value(), json!({ "sellerRequests": 0, "sellers": 2 }));
    assert_eq!(admin.get("/api/admin/sellers?q=COMPTE").await.value()["total"], 1);
}

#[tokio::test]
async fn an_invitation_works_once_for_the_owner_of_its_address_and_can_be_undone() {
    let market = &Market::open().await;
    let Market { admin, visitor, .. } = market;
    let invite = async |email: &str| {
        let file = admin.post("/api/admin/sellers/1/staff", json!({ "email": email })).await.value();
        let invitation =
            file["invitations"].as_array().unwrap().iter().find(|invitation| invitation["email"] == email);
        invitation.unwrap()["path"].as_str().unwrap().replace("/invitation", "/api/invitations")
    };
    let newcomer = json!({ "firstName": "Agent", "lastName": "Fictif", "password": "another long password" });
    let is_staff = async |user: &User| user.get("/api/seller/overview").await.status == 200;

    let clerk = market.person(CLERK).await;
    let link = invite(CLERK).await;
    assert_eq!(visitor.get(&link).await.value()["hasAccount"], true);
    assert_eq!(visitor.post(&link, &newcomer).await.refusal(), "401 not_logged_in");
    assert_eq!(market.alice.post(&link, &newcomer).await.refusal(), "401 not_logged_in");
    clerk.post(&link, "{}").await.value();
    assert!(is_staff(&clerk).await);
    assert_eq!(clerk.post(&link, "{}").await.refusal(), "400 invalid_token");
    admin.send(Method::DELETE, &format!("/api/admin/sellers/1/staff?email={CLERK}"), "").await.value();
    assert!(!is_staff(&clerk).await);

    visitor.post("/api/v2/clients", registration("taken@example.org", json!({}))).await.value();
    let squatter = market.session("taken@example.org", PASSWORD).await;
    visitor.post(&invite("taken@example.org").await, &newcomer).await.value();
    assert!(
        !squatter.is_logged_in().await
            && is_staff(&market.session("taken@example.org", "another long password").await).await
    );

    let late = invite("late@example.org").await;
    market.skip(15 * 86_400);
    assert_eq!(visitor.post(&late, &newcomer).await.refusal(), "400 invalid_token");
}

#[tokio::test]
async fn a_moderated_sellers_lots_wait_for_an_administrator() {
    let market = &Market::open().await;
    let (admin, (clerk, _)) =
        (market.administrator(ADMIN).await, market.clerk(CLERK, "Ville fictive", true).await);
    let (good, bad) = (clerk.sell().await, clerk.sell_with(json!({ "publish": false })).await);
    clerk.post(&format!("/api/seller/products/{bad}/publish"), "").await.value();
    assert_eq!(market.alice.try_bid(good, fixed(1000)).await.refusal(), "404 product_not_found");
    assert_eq!(admin.get("/api/admin/products?stage=review").await.value()["total"], 2);
    market.jobs_done().await;
    assert_eq!(market.smtp.take_all(), [format!("{ADMIN} Lots à modérer : Ville fictive")]);

    let moderate = async |verdict| admin.post("/api/admin/moderation", verdict).await;
    assert_eq!(
        moderate(json!({ "productIds": [bad], "approve": false })).await.refusal(),
        "400 invalid_request reason"
    );
    moderate(json!({ "productIds": [bad], "approve": false, "reason": "Photo floue" })).await.value();
    assert_eq!(
        moderate(json!({ "productIds": [good, bad], "approve": true })).await.value()["done"],
        json!([good])
    );
    market.alice.bid(good, fixed(1000)).await;
    let progress = clerk.get(&format!("/api/seller/products/{bad}")).await.value()["progress"].take();
    assert_has(&progress, json!({ "stage": "draft", "refusalReason": "Photo floue" }));
    assert!(market.smtp.next_about(CLERK, "refusée").await.text.contains("> Photo floue"));
    let steps =
        ["seller_created", "staff_invited", "lot_submitted", "lot_submitted", "lot_refused", "lot_approved"];
    assert_eq!(logged(&admin).await, steps);
}

#[tokio::test]
async fn interventions_in_sales_take_effect_and_are_logged() {
    let market = &Market::open().await;
    let Market { admin, seller, alice, bob, visitor, .. } = market;
    let sale = seller.sell().await;
    alice.bid(sale, auto(987_654)).await;
    bob.bid(sale, fixed(1100)).await;
    let act = async |method, action: &str, body: Value| {
        admin.send(method, &format!("/api/admin/sales/{action}"), body).await.value()
    };
    let bidders = act(Method::GET, &format!("{sale}/bidders"), json!({})).await;
    assert_eq!(column(&column(&bidders["value"], "contact"), "clientId"), json!([alice.id, bob.id]));
    assert!(!bidders.to_string().contains("987654"));

    act(Method::POST, &format!("{sale}/cancel-bids"), json!({ "bidderAlias": 1, "reason": "Erreur" })).await;
    act(Method::POST, "extend", json!({ "seconds": 60, "reason": "Orage" })).await;
    act(Method::PUT, &format!("{sale}/flagship"), json!({ "isFlagship": true })).await;
    let renamed =
        json!({ "name": "Nouveau nom", "kind": "company", "business": business(), "isModerated": false });
    admin.send(Method::PUT, "/api/admin/sellers/1", renamed).await.value();
    market.indexed().await;
    let card = market.search(json!({ "keywords": ["nouveau"] })).await["results"]["value"][0].take();
    assert_has(&card, json!({ "productIsFlagship": true, "sellerName": "Nouveau nom" }));
    assert_has(
        &admin.get("/api/admin/engine").await.value(),
        json!({ "acceptedBids": 2, "refusedBids": 0, "isReady": true }),
    );

    act(Method::POST, &format!("{sale}/withdraw"), json!({ "reason": "Volé" })).await;
    assert_eq!(visitor.state(sale).await["outcome"], "withdrawn");
    admin
        .send(
            Method::PATCH,
            &format!("/api/admin/clients/{}", bob.id),
            json!({ "isVip": true, "blacklisted": false }),
        )
        .await
        .value();
    assert_eq!(
        column(&admin.get("/api/admin/clients?isVip=true&q=BIDDER-2").await.value()["value"], "id"),
        json!([bob.id])
    );
    let steps = [
        "lot_published",
        "bids_cancelled",
        "sales_extended",
        "flagship_changed",
        "seller_changed",
        "lot_withdrawn",
        "vip_granted",
    ];
    assert_eq!(logged(admin).await, steps);
    assert_eq!(
        admin.get(&format!("/api/admin/actions?productId={sale}")).await.value()["value"][0]["actorName"],
        "Test admin"
    );
}

#[tokio::test]
async fn the_newsletter_export_has_only_confirmed_addresses_each_with_its_way_out() {
    let market = &Market::open().await;
    for email in ["=sure@example.org", "unsure@example.org"] {
        market.visitor.post("/api/v2/newsletter-subscriptions/", json!({ "email": email })).await.value();
    }
    let token = market.smtp.next("=sure@example.org").await.token();
    market.visitor.post(&format!("/newsletter/confirmation/{}", token.as_str().unwrap()), "").await.value();
    let file = market.admin.get("/api/admin/newsletter.csv").await.text;
    let rows: Vec<_> = file.lines().skip(1).collect();
    assert!(
        matches!(rows[..], [row] if row.starts_with("'=sure@example.org;fr;") && row.ends_with(token.as_str().unwrap())),
        "{file}"
    );
}

#[tokio::test]
async fn a_seller_sets_its_logo_terms_and_bank_account() {
    let Market { seller, admin, visitor, .. } = &Market::open().await;
    let logo =
        Answer::to(seller.request(Method::POST, "/api/images").body(png(7))).await.unwrap().value()["url"]
            .take();
    let mut profile = json!({ "terms": "Vendu en l’état.", "logoUrl": "https://elsewhere.example/a.png", "business": business() });
    assert_eq!(
        seller.send(Method::PUT, "/api/seller/profile", &profile).await.refusal(),
        "400 invalid_request logoUrl"
    );
    (profile["logoUrl"], profile["business"]["iban"]) = (logo.clone(), json!("de89 3704 0044 0532 0130 00"));
    seller.send(Method::PUT, "/api/seller/profile", &profile).await.value();

    let page = visitor.get("/api/sellers/vendeur-de-test-fictif").await;
    assert_has(&page.value(), json!({ "terms": "Vendu en l’état.", "logoUrl": logo }));
    assert!(!page.text.contains("DE89"));
    assert_eq!(
        (
            visitor.get(logo.as_str().unwrap()).await.status,
            visitor.get("/images/..%2Fdocuments").await.status
        ),
        (200, 404)
    );
    assert!(admin.get("/api/admin/actions").await.text.contains("IBAN DE89370400440532013000"));
}
