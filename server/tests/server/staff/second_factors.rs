//! Codes, passkeys, recovery codes, sessions and passwords.

use reqwest::Method;

use crate::harness::*;
use crate::money::shop::{ADMIN, CLERK, Shop};

const EMAIL: &str = "chloe@example.org";
const LOGIN: &str = "/api/v2/login/client";

async fn with_code(market: &Market, code: impl Into<Value>) -> Answer {
    market.visitor.post(LOGIN, json!({ "login": EMAIL, "password": PASSWORD, "code": code.into() })).await
}

#[tokio::test]
async fn an_account_with_an_app_needs_a_code_and_each_code_serves_once() {
    let market = &Market::open().await;
    let (user, elsewhere) = (market.person(EMAIL).await, market.session(EMAIL, PASSWORD).await);
    let (app, recovery) = CodeApp::enrol(market, &user).await;
    assert!(user.is_logged_in().await && !elsewhere.is_logged_in().await);
    market.smtp.next_about(EMAIL, "ajouté").await;

    assert_eq!(market.visitor.log_in(EMAIL, PASSWORD).await.refusal(), "401 second_factor_required");
    let older =
        market.visitor.post("/api/oauth/login", json!({ "email": EMAIL, "password": PASSWORD })).await;
    assert_eq!(older.json()["failReason"], "second_factor_required");
    let code = app.next_code(market);
    let alone = market
        .visitor
        .post(LOGIN, json!({ "login": EMAIL, "password": "not the password", "code": code }))
        .await;
    assert_eq!(alone.refusal(), "401 invalid_credentials");
    with_code(market, format!("{} {}", &code[..3], &code[3..])).await.value();
    assert_eq!(with_code(market, code).await.refusal(), "403 wrong_code code");

    let typed = recovery[3].as_str().unwrap().to_lowercase().replace('-', " ");
    with_code(market, typed.clone()).await.value();
    market.smtp.next_about(EMAIL, "secours").await;
    assert_eq!(with_code(market, typed).await.refusal(), "403 wrong_code code");
    assert_eq!(user.get(&user.own("/second-factors")).await.value()["recoveryCodesLeft"], 9);

    // His mailbox alone does not get round it.
    market.visitor.post("/api/v2/clients/forgot-password", json!({ "email": EMAIL })).await.value();
    let reset =
        json!({ "token": market.smtp.next_about(EMAIL, "passe").await.token(), "newPassword": PASSWORD });
    market.visitor.post("/api/v2/clients/reset-password", reset).await.value();
    assert_eq!(market.visitor.log_in(EMAIL, PASSWORD).await.refusal(), "401 second_factor_required");
    market.store.run(&format!("admin reset-second-factor --email {EMAIL}")).await.unwrap();
    market.visitor.log_in(EMAIL, PASSWORD).await.value();
}

#[tokio::test]
async fn guessing_codes_slows_down_on_every_node_and_holds_up_no_recovery_code() {
    let market = &Market::open().await;
    let twin = &market.twin().await;
    let (app, recovery) = CodeApp::enrol(market, &market.person(EMAIL).await).await;
    // No step's code has a letter.
    let guesses = (0..8).map(|rank| with_code([market, twin][rank % 2], "12345X"));
    let mut statuses: Vec<_> =
        futures_util::future::join_all(guesses).await.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [403, 403, 403, 403, 403, 429, 429, 429]);
    market.smtp.next_about(EMAIL, "erronés").await;

    market.skip(31);
    assert_eq!(with_code(market, "12345X").await.status, 403);
    assert_eq!(with_code(twin, app.next_code(market)).await.refusal(), "429 rate_limited");
    with_code(market, recovery[0].clone()).await.value();
    with_code(market, app.next_code(market)).await.value();
}

#[tokio::test]
async fn a_passkey_logs_in_by_itself_once_for_each_challenge_and_only_on_this_site() {
    let market = &Market::open_on(Store::new().await.with("server.public_url", PasskeyDevice::ORIGIN)).await;
    let (user, other) = (market.person(EMAIL).await, market.person("other@example.org").await);
    let mut device = PasskeyDevice::enrol(&user).await;
    let log_in = async |passkey: &Value| market.visitor.post(LOGIN, json!({ "passkey": passkey })).await;

    let answer = device.answer(market).await;
    let session = user.holding(&log_in(&answer).await.value()["accessToken"]["token"]);
    assert_eq!(session.get(&user.own("")).await.value()["hasSecondFactor"], true);
    assert_eq!(log_in(&answer).await.refusal(), "403 wrong_code passkey");

    let anothers =
        other.post(&other.own("/confirm"), json!({ "passkey": device.answer(market).await })).await;
    assert_eq!(anothers.refusal(), "403 wrong_code passkey");
    let late = device.answer(market).await;
    market.skip(16 * 60);
    assert_eq!(log_in(&late).await.refusal(), "400 invalid_token ticket");
    device.origin = "http://localhost.example.org:8080".to_owned();
    assert_eq!(log_in(&device.answer(market).await).await.refusal(), "403 wrong_code passkey");

    // Whoever finds his browser open can neither remove it nor get by with the password.
    device.origin = PasskeyDevice::ORIGIN.to_owned();
    let id = user.get(&user.own("/second-factors")).await.value()["factors"][0]["id"].take();
    let factor = user.own(&format!("/second-factors/{id}"));
    assert_eq!(user.delete(&factor).await.refusal(), "403 confirmation_required");
    assert_eq!(
        user.post(&user.own("/confirm"), json!({ "password": PASSWORD })).await.refusal(),
        "400 invalid_request code"
    );
    user.post(&user.own("/confirm"), json!({ "passkey": device.answer(market).await })).await.value();
    assert_has(&user.delete(&factor).await.value(), json!({ "factors": [], "recoveryCodesLeft": 0 }));
    assert_eq!(log_in(&device.answer(market).await).await.refusal(), "403 wrong_code passkey");
    market.visitor.log_in(EMAIL, PASSWORD).await.value();
}

#[tokio::test]
async fn grave_steps_need_a_recent_second_factor_in_a_real_store() {
    let shop = &Shop::open().await;
    let (clerk, operator) = (&shop.clerk, &shop.operator);
    let ([paid], program) = (shop.bills().await, clerk.api_key(&["payments"]).await);
    let mut seller = clerk.get("/api/seller/overview").await.value()["seller"].take();
    shop.make_real().await;
    shop.decide(paid, "transfer_received").await.value();

    seller["business"]["iban"] = json!(OTHER_IBAN);
    let (awards, cancel) =
        (format!("/api/seller/products/{paid}/awards"), json!({ "decision": "cancel", "reason": "Motif" }));
    let steps = [
        (clerk, Method::PUT, "/api/seller/profile".to_owned(), seller.clone()),
        (clerk, Method::POST, awards.clone(), cancel.clone()),
        (
            clerk,
            Method::POST,
            format!("/api/seller/products/{paid}/deposits/1"),
            json!({ "step": "returned" }),
        ),
        (operator, Method::PUT, format!("/api/admin/sellers/{}", seller["id"]), seller.clone()),
        (operator, Method::POST, "/api/admin/sellers".to_owned(), seller.clone()),
        (operator, Method::PATCH, format!("/api/admin/clients/{}", clerk.id), json!({ "blacklisted": true })),
    ];
    let all_get = async |refusal: &str| {
        for (user, method, path, body) in &steps {
            assert_eq!(user.send(method.clone(), path, body).await.refusal(), refusal, "{path}");
        }
    };
    all_get("403 enrolment_required").await;
    assert_eq!(program.post(&awards, &cancel).await.refusal(), "403 forbidden");

    // A session that is an hour old gives the password before its first factor.
    assert_eq!(
        clerk.get(&clerk.own("/second-factors/new?kind=totp")).await.refusal(),
        "403 confirmation_required"
    );
    clerk.post(&clerk.own("/confirm"), json!({ "password": PASSWORD })).await.value();
    let (app, _) = CodeApp::enrol(shop, clerk).await;
    operator.post(&operator.own("/confirm"), json!({ "password": PASSWORD })).await.value();
    CodeApp::enrol(shop, operator).await;
    shop.skip(601);
    all_get("403 confirmation_required").await;

    // The refusal is not kept, so the site can send the very same request again.
    let request = || {
        Answer::to(
            clerk.request(Method::POST, &awards).header("Idempotency-Key", "once").body(cancel.to_string()),
        )
    };
    assert_eq!(request().await.unwrap().refusal(), "403 confirmation_required");
    clerk.post(&clerk.own("/confirm"), json!({ "code": app.next_code(shop) })).await.value();
    assert_eq!(request().await.unwrap().value()[0]["purchase"]["status"], "cancelled");

    let reset = format!("/api/admin/clients/{}/second-factors", operator.id);
    assert_eq!(operator.delete(&reset).await.refusal(), "403 confirmation_required");
    for staff in [CLERK, ADMIN] {
        assert_eq!(shop.visitor.log_in(staff, PASSWORD).await.refusal(), "401 second_factor_required");
    }
}

#[tokio::test]
async fn everyone_lists_and_ends_his_own_sessions() {
    let market = &Market::open().await;
    let (user, stranger) = (market.person(EMAIL).await, market.person("other@example.org").await);
    let login = market.visitor.request(Method::POST, LOGIN).header("User-Agent", "Telephone fictif");
    let tokens = Answer::to(login.body(json!({ "login": EMAIL, "password": PASSWORD }).to_string()))
        .await
        .unwrap()
        .value();
    let (phone, third) =
        (user.holding(&tokens["accessToken"]["token"]), market.session(EMAIL, PASSWORD).await);

    let sessions = user.get(&user.own("/sessions")).await.value();
    assert_eq!(column(&sessions, "isCurrent"), json!([false, false, true]));
    assert_has(&sessions[1], json!({ "userAgent": "Telephone fictif", "address": "127.0.0.1" }));
    let phones = format!("/sessions/{}", sessions[1]["id"]);
    stranger.delete(&stranger.own(&phones)).await.value();
    assert!(phone.is_logged_in().await);
    user.delete(&user.own(&phones)).await.value();
    assert!(!phone.is_logged_in().await && third.is_logged_in().await);
    user.delete(&user.own("/sessions")).await.value();
    assert!(!third.is_logged_in().await && user.is_logged_in().await);
}

#[tokio::test]
async fn common_passwords_are_refused_wherever_one_is_chosen() {
    let market = &Market::open().await;
    let common = "motdepasse;MotDePasse1;mot de passe;Motdepasse123!;azertyuiop;Azerty123456;1234567890;aaaaaaaaaaaa;password123;administrateur;P@ssw0rd2026";
    for password in common.split(';') {
        let answer = market
            .visitor
            .post("/api/v2/clients", registration(EMAIL, json!({ "password": password })))
            .await;
        assert_eq!(answer.refusal(), "400 common_password password", "{password}");
    }
    let user = market.person(EMAIL).await;
    let change = async |new: &str| {
        user.post(&user.own("/password"), json!({ "password": PASSWORD, "newPassword": new })).await
    };
    assert_eq!(change("motdepasse").await.refusal(), "400 common_password newPassword");
    change("le tracteur bleu de Vannes").await.value();
    let refusal = market
        .store
        .run_with_input("admin create --email admin@example.org", "motdepasse")
        .await
        .unwrap_err();
    assert!(refusal.contains("too common"), "{refusal}");
}
