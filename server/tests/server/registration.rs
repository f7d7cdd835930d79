use reqwest::Method;

use crate::harness::*;

const SIRET: &str = "123 456 782 00010";

#[tokio::test]
async fn a_newcomer_registers_validates_and_bids() {
    let market = &Market::open().await;
    let Market { visitor, seller, smtp, .. } = market;
    let (sale, for_professionals) =
        (seller.sell().await, seller.sell_with(json!({ "professionalsOnly": true })).await);
    visitor
        .post("/api/v2/clients", registration(" New@Example.org ", json!({ "language": "de" })))
        .await
        .value();
    let newcomer = market.session("new@example.ORG ", PASSWORD).await;
    assert_eq!(newcomer.try_bid(sale, fixed(1000)).await.refusal(), "403 email_not_validated");

    let first = smtp.next("new@example.org").await;
    assert_eq!(first.subject, "Bestätigen Sie Ihre E-Mail-Adresse");
    assert!(
        first.html.contains(&first.link().replace('&', "&amp;")) && !first.raw.contains("Fictif"),
        "{}",
        first.raw
    );
    newcomer.post("/api/v2/clients/send-email", "").await.value();
    let link = smtp.next("new@example.org").await.token();
    let validate =
        async |token: &Value| visitor.post("/api/v2/clients/validate-email", json!({ "token": token })).await;
    assert_eq!(validate(&json!(newcomer.token)).await.refusal(), "400 invalid_token");
    assert!(!visitor.holding(&link).is_logged_in().await);
    validate(&link).await.value();

    assert_eq!(newcomer.bid(sale, fixed(1000)).await["outcome"], "leading");
    assert_eq!(newcomer.try_bid(for_professionals, fixed(1000)).await.refusal(), "403 professionals_only");
    let claims = newcomer.get("/identity/connect/userinfo").await.json();
    assert_has(
        &claims,
        json!({ "email": "new@example.org", "email_verified": true, "locale": "de", "role": "client" }),
    );
}

#[tokio::test]
async fn each_account_type_gives_what_it_must() {
    let market = &Market::open().await;
    let body = |name, siret: Option<&str>| json!({ "companyName": name, "siret": siret });
    for (account_type, civility, country, sent, kept) in [
        (1, 3, "fr", body(Some("Ignored"), Some("1")), body(None, None)),
        (
            11,
            5,
            "FR",
            body(Some("Garage fictif"), Some(SIRET)),
            body(Some("Garage fictif"), Some("12345678200010")),
        ),
        (11, 1, "DE", body(Some("Fiktiv"), Some("HRB 0")), body(Some("Fiktiv"), Some("HRB 0"))),
        (
            2,
            6,
            "FR",
            body(Some("Ville fictive"), Some(SIRET)),
            body(Some("Ville fictive"), Some("12345678200010")),
        ),
        (3, 7, "FR", body(Some("Club fictif"), None), body(Some("Club fictif"), None)),
        (4, 8, "FR", body(None, None), body(None, None)),
    ] {
        let email = format!("{account_type}.{civility}@example.org");
        let mut form = registration(&email, sent);
        (form["accountType"], form["civility"], form["country"]) =
            (account_type.into(), civility.into(), country.into());
        market.visitor.post("/api/v2/clients", form).await.value();
        let user = market.session(&email, PASSWORD).await;
        let data = user.get(&user.own("")).await.value();
        assert_has(&data, kept);
        assert_has(&data, json!({ "accountType": account_type, "civility": civility, "termsVersion": "1" }));
        let phone = if country.eq_ignore_ascii_case("DE") { "+49639980000" } else { "+33639980000" };
        assert_has(&data, json!({ "phone": phone, "country": country.to_uppercase() }));
    }
}

#[tokio::test]
async fn a_bad_form_is_refused_by_its_field() {
    let Market { visitor, .. } = &Market::open().await;
    for (changes, field) in [
        (json!({ "email": "a@b.fr\r\nBcc: c@d.fr" }), "email"),
        (json!({ "password": "short" }), "password"),
        (json!({ "accountType": 5 }), "accountType"),
        (json!({ "civility": 4 }), "civility"),
        (json!({ "lastName": "Line\nbreak" }), "lastName"),
        (json!({ "accountType": 11, "siret": SIRET }), "companyName"),
        (json!({ "accountType": 2, "companyName": "Ville" }), "siret"),
        (json!({ "accountType": 3, "companyName": "Club", "siret": "12345678200011" }), "siret"),
        (json!({ "phone": "call me" }), "phone"),
        (json!({ "street": null }), "street"),
        (json!({ "postalCode": "1000" }), "postalCode"),
        (json!({ "country": "France" }), "country"),
        (json!({ "termsVersion": "0" }), "termsVersion"),
    ] {
        let answer = visitor.post("/api/v2/clients", registration("a@example.org", changes)).await;
        assert_eq!(answer.refusal(), format!("400 invalid_request {field}"));
    }
}

#[tokio::test]
async fn replies_do_not_tell_which_addresses_have_accounts() {
    let market = &Market::open().await;
    let (visitor, other) = (&market.visitor, market.person("other@example.org").await);
    market.person("taken@example.org").await;
    let answers = async |email: &str| {
        let forgotten = visitor.post("/api/v2/clients/forgot-password", json!({ "email": email })).await;
        let login = visitor.log_in(email, "a wrong password").await;
        let moved = other.post(&other.own("/email"), json!({ "email": email, "password": PASSWORD })).await;
        market.jobs_done().await;
        let again = visitor
            .post("/api/v2/clients", registration(email, json!({ "password": "another password" })))
            .await;
        [forgotten, login, moved, again].map(|answer| (answer.status, answer.text))
    };
    assert_eq!(answers("taken@example.org").await, answers("free@example.org").await);
    assert_eq!(
        visitor.log_in("taken@example.org", "another password").await.refusal(),
        "401 invalid_credentials"
    );

    market.jobs_done().await;
    let mails = [
        "free@example.org Confirmez votre nouvelle adresse",
        "free@example.org Validez votre adresse e-mail",
        "taken@example.org Réinitialisez votre mot de passe",
        "taken@example.org Vous avez déjà un compte Encan",
        "taken@example.org Vous avez déjà un compte Encan",
    ];
    assert_eq!(market.smtp.take_all(), mails);
}

#[tokio::test]
async fn a_new_address_takes_over_once_its_link_is_followed() {
    let market = &Market::open().await;
    let Market { visitor, smtp, .. } = market;
    let user = market.person("old@example.org").await;
    let ask = async |email, password| {
        user.post(&user.own("/email"), json!({ "email": email, "password": password })).await
    };
    let follow = async |mail: &Mail| {
        visitor.post("/api/v2/clients/validate-email", json!({ "token": mail.token() })).await
    };
    assert_eq!(ask("new@example.org", "wrong").await.refusal(), "403 wrong_password");

    ask("raced@example.org", PASSWORD).await.value();
    let raced = smtp.next("raced@example.org").await;
    market.person("raced@example.org").await;
    assert_eq!(follow(&raced).await.refusal(), "400 invalid_token");

    ask("New@example.org", PASSWORD).await.value();
    assert_has(
        &user.get(&user.own("")).await.value(),
        json!({ "email": "old@example.org", "pendingEmail": "new@example.org" }),
    );
    follow(&smtp.next("new@example.org").await).await.value();
    assert_eq!(smtp.next("old@example.org").await.subject, "L’adresse de votre compte a changé");
    assert_eq!(visitor.log_in("old@example.org", PASSWORD).await.status, 401);
    assert_eq!(market.session("new@example.org", PASSWORD).await.id, user.id);
}

#[tokio::test]
async fn a_client_changes_his_profile_and_his_language() {
    let market = &Market::open().await;
    let user = market.person("a@example.org").await;
    let profile = registration(
        "",
        json!({ "lastName": " O'Fictif ", "phone": "+33 (0)6 39 98 00 01", "accountType": 11 }),
    );
    let saved = user.send(Method::PUT, &user.own(""), profile).await.value();
    assert_has(&saved, json!({ "lastName": "O'Fictif", "phone": "+33639980001", "accountType": 1 }));

    let chosen = user.post("/api/culture/set", json!({ "culture": "pl-PL" })).await;
    assert!(chosen.headers["set-cookie"].to_str().unwrap().starts_with("culture=pl-PL;"));
    assert_has(
        &user.get("/identity/connect/userinfo").await.json(),
        json!({ "name": "Test O'Fictif", "locale": "pl" }),
    );
    let unknown = market.visitor.post("/api/culture/set", json!({ "culture": "xx\r\n" })).await;
    assert_eq!(unknown.refusal(), "400 invalid_request culture");
}
