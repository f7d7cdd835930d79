use futures_util::future::join_all;
use reqwest::Method;

use crate::harness::*;

const EMAIL: &str = "a@example.org";

async fn assert_logged_out(user: &User, socket: &mut Socket) {
    assert!(!user.is_logged_in().await);
    assert_eq!(socket.next().await, json!({ "type": "error", "code": "invalid_token" }));
}

#[tokio::test]
async fn a_token_is_renewed_until_its_session_ends() {
    let market = &Market::open().await;
    let visitor = &market.visitor;
    market.person(EMAIL).await;
    let tokens = visitor.log_in(EMAIL, PASSWORD).await.value();
    let renew =
        async |token: &Value| visitor.post("/api/v2/renew", json!({ "refreshToken": token["token"] })).await;
    let holder = |token: &Value| visitor.holding(&token["token"]);
    assert!(!holder(&tokens["refreshToken"]).is_logged_in().await);
    assert_eq!(renew(&tokens["accessToken"]).await.refusal(), "401 not_logged_in");

    market.skip(1801);
    let (expired, renewed) =
        (holder(&tokens["accessToken"]), holder(&renew(&tokens["refreshToken"]).await.value()));
    assert!(!expired.is_logged_in().await);
    let mut socket = renewed.connect().await;
    expired.get("/api/oauth/logout").await.value();
    assert_logged_out(&renewed, &mut socket).await;
    assert_eq!(renew(&tokens["refreshToken"]).await.status, 401);
}

#[tokio::test]
async fn the_oauth_routes_keep_their_refresh_token_in_a_cookie() {
    let market =
        &Market::open_on(Store::new().await.with("server.public_url", "https://encan.example")).await;
    let visitor = &market.visitor;
    market.person(EMAIL).await;
    let log_in = async |password| {
        visitor.post("/api/oauth/login", json!({ "email": EMAIL, "password": password })).await
    };
    let refused = log_in("wrong").await;
    assert_has(
        &refused.json(),
        json!({ "success": false, "failReason": "invalid_credentials", "isAdmin": false }),
    );

    let login = log_in(PASSWORD).await;
    assert_has(
        &login.json(),
        json!({ "success": true, "failReason": null, "isAdmin": false, "redirectUrl": null }),
    );
    assert!(epoch_ms(&login.json()["expirationDate"]) > market.now());
    let (cookie, attributes) = login.headers["set-cookie"].to_str().unwrap().split_once("; ").unwrap();
    assert_eq!(attributes, "HttpOnly; SameSite=Strict; Secure; Path=/api/oauth; Max-Age=2592000");

    let call = async |path| {
        Answer::to(visitor.request(Method::GET, path).header("cookie", format!("a=b; {cookie}")))
            .await
            .unwrap()
    };
    market.skip(1801);
    let user = visitor.holding(&call("/api/oauth/refreshtoken").await.json()["accessToken"]);
    let mut socket = user.connect().await;
    assert!(call("/api/oauth/logout").await.headers["set-cookie"].to_str().unwrap().ends_with("Max-Age=0"));
    assert_logged_out(&user, &mut socket).await;
    for answer in [call("/api/oauth/refreshtoken").await, visitor.get("/api/oauth/refreshtoken").await] {
        assert_eq!((answer.status, &answer.json()["success"]), (401, &json!(false)));
    }
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions_on_every_server() {
    let market = &Market::open().await;
    let twin = market.twin().await;
    let (here, elsewhere) = (market.person(EMAIL).await, twin.session(EMAIL, PASSWORD).await);
    let (mut near, mut far) = (elsewhere.at(here.address).connect().await, elsewhere.connect().await);
    let change = async |password| {
        here.post(&here.own("/password"), json!({ "password": password, "newPassword": "a new password" }))
            .await
    };
    assert_eq!(change("wrong").await.refusal(), "403 wrong_password");
    change(PASSWORD).await.value();

    assert_logged_out(&elsewhere.at(here.address), &mut near).await;
    assert_eq!(far.next().await["code"], "invalid_token");
    assert!(here.is_logged_in().await && !elsewhere.is_logged_in().await);
    assert_eq!(market.visitor.log_in(EMAIL, PASSWORD).await.status, 401);
    assert_eq!(market.smtp.next(EMAIL).await.subject, "Votre mot de passe a été modifié");
}

#[tokio::test]
async fn a_reset_link_works_once_within_the_hour_and_ends_every_session() {
    let market = &Market::open().await;
    let Market { visitor, smtp, .. } = market;
    market.person(EMAIL).await;
    let ask = async || {
        visitor.post("/api/v2/clients/forgot-password", json!({ "email": " A@example.org" })).await.value();
        smtp.next(EMAIL).await
    };
    let reset = async |token: Value| {
        visitor
            .post(
                "/api/v2/clients/reset-password",
                json!({ "token": token, "newPassword": "a new password" }),
            )
            .await
    };
    let stale = ask().await;
    market.jobs_done().await;
    market.skip(3601);
    assert_eq!(reset(stale.token()).await.refusal(), "400 invalid_token");

    let user = market.session(EMAIL, PASSWORD).await;
    let (mut socket, mail) = (user.connect().await, ask().await);
    assert!(mail.link().contains(&format!("/reset-password/fr-FR/{}/", user.id)), "{}", mail.link());
    assert_eq!(reset(json!(user.token)).await.refusal(), "400 invalid_token");
    reset(mail.token()).await.value();
    assert_logged_out(&user, &mut socket).await;
    assert_eq!(reset(mail.token()).await.refusal(), "400 invalid_token");
    assert_eq!(market.session(EMAIL, "a new password").await.id, user.id);
}

#[tokio::test]
async fn blacklisting_logs_out_at_once_and_refuses_bids_from_then_on() {
    let market = &Market::open().await;
    let (user, sale) = (market.person(EMAIL).await, market.seller.sell().await);
    let mut socket = user.connect().await;
    let path = format!("/api/admin/clients/{}", user.id);
    let decide = async |decision| market.admin.send(Method::PATCH, &path, decision).await.value();
    decide(json!({ "isVip": true })).await;
    assert_eq!(user.get(&user.own("")).await.value()["isVip"], true);

    assert_has(&decide(json!({ "blacklisted": true })).await, json!({ "isVip": true, "blacklisted": true }));
    assert_logged_out(&user, &mut socket).await;
    let user = market.session(EMAIL, PASSWORD).await;
    assert_eq!(user.try_bid(sale, fixed(1000)).await.refusal(), "403 blacklisted");
    decide(json!({ "blacklisted": false })).await;
    assert_eq!(user.bid(sale, fixed(1000)).await["outcome"], "leading");
}

#[tokio::test]
async fn a_token_of_another_store_is_worthless() {
    let (market, other) = tokio::join!(Market::open(), Market::open());
    assert!(!other.admin.at(market.visitor.address).is_logged_in().await);
}

/// The statuses of calls that claim to be forwarded for these addresses.
async fn statuses(visitor: &User, path: &str, calls: [(&str, &str); 3]) -> Vec<u16> {
    let mut statuses = Vec::new();
    for (forwarded_for, email) in calls {
        let request = visitor.request(Method::POST, path).header("x-forwarded-for", forwarded_for);
        let body = registration(email, json!({ "login": email }));
        statuses.push(Answer::to(request.json(&body)).await.unwrap().status);
    }
    statuses
}

#[tokio::test]
async fn limits_go_by_the_forwarded_address_only_behind_a_trusted_proxy() {
    let calls = [
        ("192.0.2.1", "a@example.org"),
        ("192.0.2.2", "b@example.org"),
        ("192.0.2.9, 192.0.2.1", "c@example.org"),
    ];
    for (proxies, second_passes) in [("[]", false), (r#"["127.0.0.1/32"]"#, true)] {
        let store =
            Store::new().await.with("limits.rate_limits", "true").with("server.trusted_proxies", proxies);
        let store = store.with("limits.logins_per_address_per_minute", "1");
        let Market { visitor, .. } =
            &Market::open_on(store.with("limits.mail_requests_per_address_per_minute", "1")).await;
        for (path, status) in [("/api/v2/login/client", 401), ("/api/v2/clients", 200)] {
            assert_eq!(
                statuses(visitor, path, calls).await,
                [status, if second_passes { status } else { 429 }, 429]
            );
        }
    }
}

async fn limited_market() -> Market {
    let store = Store::new().await.with("limits.rate_limits", "true");
    let store = store.with("server.trusted_proxies", r#"["127.0.0.0/8"]"#);
    let store = store
        .with("limits.logins_per_account_per_minute", "1")
        .with("limits.logins_per_address_per_minute", "2");
    Market::open_on(store.with("limits.mail_requests_per_recipient_per_hour", "1")).await
}

async fn from(visitor: &User, address: u8, cookie: &str, path: &str, password: &str) -> Answer {
    let request = visitor.request(Method::POST, path).header("x-forwarded-for", format!("192.0.2.{address}"));
    let body = json!({ "login": EMAIL, "email": EMAIL, "password": password });
    Answer::to(request.header("cookie", cookie).json(&body)).await.unwrap()
}

#[tokio::test]
async fn rivals_who_guess_a_password_or_ask_for_resets_lock_out_only_themselves() {
    let market = &limited_market().await;
    market.person(EMAIL).await;
    let (visitor, login) = (&market.visitor, "/api/v2/login/client");
    let first = from(visitor, 100, "", login, PASSWORD).await;
    let device = first.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap();

    for (path, failure) in [(login, 401), ("/api/v2/clients/forgot-password", 200)] {
        let status =
            async |address, cookie, password| from(visitor, address, cookie, path, password).await.status;
        assert_eq!([status(1, "", "wrong").await, status(1, "", "wrong").await], [failure, 429]);
        assert_eq!(
            status(if path == login { 50 } else { 51 }, "", PASSWORD).await,
            200,
            "the owner, on a new device"
        );
        for address in 2..=6 {
            status(address, "", "wrong").await;
        }
        assert_eq!(status(7, "", "wrong").await, 429, "many addresses together");
        assert_eq!(status(1, device, PASSWORD).await, 200, "his own browser, at a rival's address");
        assert_eq!(status(100, "", PASSWORD).await, 200, "his usual address");
    }
}

#[tokio::test]
async fn logins_that_succeed_are_not_counted_and_guesses_sent_together_are() {
    let market = &limited_market().await;
    market.person(EMAIL).await;
    let together = async |address, password| {
        let attempts = (0..20).map(|_| from(&market.visitor, address, "", "/api/oauth/login", password));
        Vec::from_iter(join_all(attempts).await.iter().map(|answer| answer.status))
    };
    assert_eq!(together(1, PASSWORD).await, [200; 20]);
    assert!(together(2, "wrong").await.iter().filter(|status| **status == 429).count() >= 16);
}
