use reqwest::Method;

use crate::harness::*;

const PDF: &str = "%PDF-1.4 %%EOF";

async fn authorization(user: &User, sale: Sale) -> Value {
    user.get(&format!("/api/sales/{sale}/authorization")).await.value()
}

async fn ask(user: &User, sale: Sale) -> Answer {
    user.post(&format!("/api/sales/{sale}/authorization"), json!({ "message": "Bonjour" })).await
}

/// The status and its reason, what the button is told, and what a bid gets.
async fn verdict(user: &User, sale: Sale) -> String {
    let (shown, standing) =
        (authorization(user, sale).await, user.get(&format!("/api/sales/{sale}/me")).await.value());
    let bid = user.try_bid(sale, fixed(1)).await.json();
    assert_eq!(bid["errorCode"], standing["refusal"].as_str().unwrap_or("bid_too_low"));
    let words = [&shown["status"], &shown["payLoad"]["refusedReason"], &standing["refusal"]];
    words.iter().filter_map(|word| word.as_str()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn a_request_goes_through_documents_and_the_sellers_decision_which_is_pushed() {
    let market = &Market::open().await;
    let (twin, seller) = (market.twin().await, &market.seller);
    let sale = seller.sell_with(json!({ "requiredDocuments": [1, 2] })).await;
    let company = market.company("garage@example.org").await;
    let elsewhere = company.at(twin.visitor.address);
    let mut socket = elsewhere.connect().await;
    assert_eq!(company.state(sale).await["requireProductAuthorization"], true);
    assert_eq!(verdict(&elsewhere, sale).await, "NoDemand authorization_required");

    ask(&company, sale).await.value();
    company.upload("2", PDF).await.value();
    company.upload("4", PDF).await.value();
    assert_eq!(verdict(&company, sale).await, "WaitingForDocuments authorization_required");
    let criteria =
        json!([{ "documentTypeId": 1, "isProvided": false }, { "documentTypeId": 2, "isProvided": true }]);
    let payload = json!({ "areAllDocumentsProvided": false, "autorisationCriterias": criteria, "refusedReason": null, "requireDocuments": true });
    assert_eq!(authorization(&company, sale).await["payLoad"], payload);
    company.upload("5", PDF).await.value();
    assert_eq!(verdict(&company, sale).await, "WaitingForValidation authorization_required");

    let decide = async |decision| {
        seller
            .post(&format!("/api/seller/products/{sale}/authorizations/{}", company.id), decision)
            .await
            .value()
    };
    decide(json!({ "accept": false, "refusedReason": "SocietyRefused" })).await;
    assert_eq!(socket.next().await["kind"], "authorization_refused");
    ask(&company, sale).await.value();
    assert_eq!(verdict(&company, sale).await, "NotAutorized SocietyRefused authorization_required");

    decide(json!({ "accept": true })).await;
    assert_has(
        &socket.next().await,
        json!({ "type": "notice", "kind": "authorization_accepted", "productId": sale }),
    );
    assert_eq!(verdict(&elsewhere, sale).await, "Autorized", "once he is told, on any server");
    assert_eq!(elsewhere.bid(sale, fixed(1000)).await["outcome"], "leading");
    assert_eq!(
        column(&company.notices().await, "kind"),
        json!(["authorization_refused", "authorization_accepted"])
    );
    market.smtp.next_about("garage@example.org", "Vous pouvez enchérir").await;
}

#[tokio::test]
async fn each_other_obstacle_has_its_status_and_cannot_be_asked_away() {
    let market = &Market::open().await;
    let Market { seller, admin, alice, visitor, .. } = market;
    let (open, guarded) = (
        seller.sell().await,
        seller.sell_with(json!({ "professionalsOnly": true, "requireProductAuthorization": true })).await,
    );
    assert_eq!(verdict(alice, open).await, "None");
    assert_eq!(verdict(seller, guarded).await, "NotAutorized General own_sale");

    let person = market.person("anne@example.org").await;
    assert_eq!(verdict(&person, guarded).await, "NotAutorized NotSociety professionals_only");
    assert_eq!(ask(&person, guarded).await.refusal(), "403 professionals_only");

    visitor.post("/api/v2/clients", registration("new@example.org", json!({}))).await.value();
    assert_eq!(
        verdict(&market.session("new@example.org", PASSWORD).await, open).await,
        "EmailNotValidated email_not_validated"
    );

    admin
        .send(Method::PATCH, &format!("/api/admin/clients/{}", person.id), json!({ "blacklisted": true }))
        .await
        .value();
    assert_eq!(
        verdict(&market.session("anne@example.org", PASSWORD).await, open).await,
        "BlackListed blacklisted"
    );
    assert_eq!(seller.get("/api/seller/authorizations").await.value()["total"], 0);
}

#[tokio::test]
async fn a_seller_sees_only_the_documents_that_its_running_sale_requires_of_an_applicant() {
    let market = &Market::open().await;
    let Market { seller, alice, bob, .. } = market;
    let sale = seller.sell_with(json!({ "requiredDocuments": [2] })).await;
    let (kbis, address) = (
        alice.upload("2", PDF).await.value()["id"].take(),
        alice.upload("3", PDF).await.value()["id"].take(),
    );
    let bobs = bob.upload("2", PDF).await.value()["id"].take();
    let fetch = async |client: &User, id: &Value| {
        seller
            .get(&format!("/api/seller/products/{sale}/authorizations/{}/documents/{id}", client.id))
            .await
            .status
    };
    assert_eq!(fetch(alice, &kbis).await, 404, "before she asks");
    ask(alice, sale).await.value();
    let listed = seller.get("/api/seller/authorizations?status=pending").await.value()["value"].take();
    assert_eq!(
        (&listed[0]["message"], column(&listed[0]["documents"], "id")),
        (&json!("Bonjour"), json!([kbis]))
    );
    let statuses = [
        fetch(alice, &kbis).await,
        fetch(alice, &address).await,
        fetch(alice, &bobs).await,
        fetch(bob, &bobs).await,
    ];
    assert_eq!(statuses, [200, 404, 404, 404]);

    let rival = market.store.fixture(0, &market.visitor).await.seller;
    assert_eq!(rival.get("/api/seller/authorizations").await.value()["total"], 0);
    market.finish(sale).await;
    assert_eq!(fetch(alice, &kbis).await, 409);
}

#[tokio::test]
async fn a_condition_that_was_just_added_through_another_server_holds_for_the_first_bid() {
    let market = &Market::open().await;
    let twin = market.twin().await;
    for (field, value, refusal) in [
        ("requireProductAuthorization", json!(true), "403 authorization_required"),
        ("bankGuaranteeAmount", json!(500), "403 deposit_required"),
    ] {
        let sale = market.seller.sell().await;
        twin.alice.state(sale).await;
        let mut terms = market.seller.lot(sale).await["terms"].take();
        terms[field] = value;
        market.seller.edit(sale, json!({ "terms": terms })).await.value();
        assert_eq!(twin.alice.try_bid(sale, fixed(1000)).await.refusal(), refusal);
    }
    let sale = market.seller.sell().await;
    twin.alice.state(sale).await;
    market.seller.edit(sale, json!({ "description": "Révisé" })).await.value();
    assert_eq!(twin.alice.bid(sale, fixed(1000)).await["outcome"], "leading");
}
