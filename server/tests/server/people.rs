//! What people type of themselves, and where their mails lead them.

use reqwest::Method;

use crate::harness::*;

const EMAIL: &str = "a@example.org";

async fn register(market: &Market, email: &str, changes: Value) -> Answer {
    market.visitor.post("/api/v2/clients", registration(email, changes)).await
}

fn path(mail: &Mail) -> String {
    let link = url::Url::parse(mail.link()).unwrap();
    link[url::Position::BeforePath..].to_owned()
}

#[tokio::test]
async fn a_pasted_form_from_abroad_is_taken() {
    let market = &Market::open().await;
    let form = json!({ "country": "IE", "postalCode": null, "phone": "\u{202a}087 123 4567\u{202c}", "city": "\u{200e}Du\u{301}n" });
    register(market, "\u{200b}A@example.org\u{2069}", form).await.value();
    let user = market.session(EMAIL, PASSWORD).await;
    let expected = json!({ "email": EMAIL, "phone": "+353871234567", "postalCode": null, "city": "Dún" });
    assert_has(&user.get(&user.own("")).await.value(), expected);
    let refusal =
        register(market, "b@example.org", json!({ "country": "DE", "postalCode": "" })).await.refusal();
    assert_eq!(refusal, "400 invalid_request postalCode");
}

#[tokio::test]
async fn an_accented_address_gets_its_mail_or_is_refused_at_the_form() {
    let market = &Market::open().await;
    register(market, "achats@société.example", json!({})).await.value();
    assert!(market.smtp.next("achats@xn--socit-esab.example").await.link().contains("/validation-email"));

    let (user, accented) = (market.person(EMAIL).await, "rené@example.org");
    for (answer, field) in [
        (register(market, accented, json!({})).await, "email"),
        (user.post(&user.own("/email"), json!({ "email": accented, "password": PASSWORD })).await, "email"),
        (user.post("/api/v2/newsletter-subscriptions/", json!({ "email": accented })).await, "email"),
        (market.admin.post("/api/admin/sellers/1/staff", json!({ "email": accented })).await, "email"),
        (market.seller.post("/api/seller/guests", json!({ "emails": [accented] })).await, "emails"),
    ] {
        assert_eq!(answer.refusal(), format!("400 invalid_request {field}"));
    }
}

#[tokio::test]
async fn a_mailed_link_has_the_accounts_language_and_the_page_that_he_came_from() {
    let market = &Market::open().await;
    register(market, EMAIL, json!({ "language": "de", "returnTo": "/vente-occasion/7/lot?favori=7" }))
        .await
        .value();
    let start = "/validation-email?langue=de&retour=%2Fvente-occasion%2F7%2Flot%3Ffavori%3D7&token=";
    assert!(path(&market.smtp.next(EMAIL).await).starts_with(start));
    for (page, end) in [("/a", "?retour=%2Fa"), ("//elsewhere.example", ""), ("/cheap pills", "")] {
        let form = json!({ "email": EMAIL, "returnTo": page });
        market.visitor.post("/api/v2/clients/forgot-password", form).await.value();
        let path = path(&market.smtp.next(EMAIL).await);
        assert!(path.starts_with("/reset-password/de-DE/"), "{path}");
        assert_eq!(&path[path.find('?').unwrap_or(path.len())..], end);
    }
}

#[tokio::test]
async fn a_refused_document_is_mailed_with_its_reason() {
    let market = &Market::open().await;
    let document = market.person(EMAIL).await.upload("1?fileName=cni.pdf", "%PDF-1.4\n%%EOF\n").await.value();
    let review = json!({ "status": "refused", "reason": "Illisible" });
    market.admin.post(&format!("/api/admin/documents/{}/review", document["id"]), review).await.value();
    let mail = market.smtp.next(EMAIL).await;
    assert!(mail.text.contains("cni.pdf") && mail.text.contains("> Illisible"), "{}", mail.text);
    assert_eq!(path(&mail), "/mon-compte/mes-documents?langue=fr");
}

#[tokio::test]
async fn a_mistyped_address_is_cancelled_and_the_newsletter_follows_the_right_one() {
    let market = &Market::open().await;
    let (user, tables) = (market.person(EMAIL).await, market.store.tables().await);
    user.post("/api/v2/newsletter-subscriptions/", json!({ "email": EMAIL })).await.value();
    user.post(&path(&market.smtp.next(EMAIL).await), "").await.value();
    let ask_for = async |email| {
        user.post(&user.own("/email"), json!({ "email": email, "password": PASSWORD })).await.value();
        json!({ "token": market.smtp.next(email).await.token() })
    };
    let mistyped = ask_for("b@exmple.org").await;
    assert_eq!(user.send(Method::DELETE, &user.own("/email"), "").await.value()["pendingEmail"], json!(null));
    assert_eq!(user.post("/api/v2/clients/validate-email", mistyped).await.refusal(), "400 invalid_token");

    user.post("/api/v2/clients/validate-email", ask_for("b@example.org").await).await.value();
    let newsletter = user.get(&user.own("/export")).await.value()["newsletter"].take();
    assert!(
        newsletter["email"] == "b@example.org" && newsletter["confirmationDate"].is_string(),
        "{newsletter}"
    );
    assert_eq!(tables.count("newsletter_subscribers").await, 1);
    user.post(&user.own("/delete"), json!({ "password": PASSWORD })).await.value();
    assert_eq!(tables.count("newsletter_subscribers").await, 0);
}
