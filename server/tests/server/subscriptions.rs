use reqwest::Method;

use crate::harness::*;

const EMAIL: &str = "a@example.org";
const PERIOD: u32 = 600;

/// Does what a mail program does for RFC 8058's one click. Returns the path.
async fn one_click(visitor: &User, mail: &Mail) -> String {
    let unfolded = mail.raw.replace("\r\n ", " ");
    assert!(unfolded.contains("List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n"), "{unfolded}");
    let url = unfolded.split_once("List-Unsubscribe: <").unwrap().1.split_once('>').unwrap().0;
    let path = url.strip_prefix(&format!("http://{}", visitor.address)).unwrap();
    visitor.post(path, "List-Unsubscribe=One-Click").await.value();
    path.to_owned()
}

async fn next_period(market: &Market) {
    market.indexed().await;
    market.jobs_done().await;
    market.skip(PERIOD + 10);
}

async fn open() -> Market {
    let store = Store::new().await.with("mail.alert_period_seconds", &PERIOD.to_string());
    Market::open_on(store.with("auth.access_token_seconds", "86400")).await
}

#[tokio::test]
async fn a_digest_arrives_once_with_the_new_matches_and_one_click_ends_it() {
    let market = &open().await;
    let twin = market.twin().await;
    let (user, seller) = (market.person(EMAIL).await, &market.seller);
    let sell = async |name, publish| seller.sell_with(json!({ "name": name, "publish": publish })).await;
    let (_, draft) = (sell("Broyeur ancien", true).await, sell("Broyeur brouillon", false).await);
    let alert = json!({ "name": "Mes broyeurs", "parameters": { "keywords": ["broyeurs"], "sortBy": 3 } });
    assert_eq!(user.post(&user.own("/alerts"), &alert).await.value()["url"], "/ventes-occasions?q=broyeurs");
    for name in ["Broyeur un", "Faucheuse", "Broyeur deux"] {
        sell(name, true).await;
    }
    let lots = |mail: &Mail| -> Vec<String> {
        mail.text
            .lines()
            .filter(|line| {
                line.starts_with(['B', 'F']) && !line.starts_with("Bonjour") && !line.starts_with("Fin")
            })
            .map(str::to_owned)
            .collect()
    };

    next_period(market).await;
    let first = market.smtp.next(EMAIL).await;
    assert_eq!(first.subject, "Nouveaux lots : Mes broyeurs (2)");
    assert_eq!(lots(&first), ["Broyeur un", "Broyeur deux"]);
    seller.post(&format!("/api/seller/products/{draft}/publish"), "").await.value();
    // The jump of the clock would leave the other server none of the seconds that a digest waits for it.
    let path = format!("/api/sales/{draft}");
    eventually("both servers see it", async || twin.visitor.get(&path).await.status == 200).await;
    next_period(market).await;
    let second = market.smtp.next(EMAIL).await;
    assert_eq!(lots(&second), ["Broyeur brouillon"]);

    let link = second.text.lines().rfind(|line| line.contains("/unsubscribe/")).unwrap();
    let path = &link[link.find("/unsubscribe/").unwrap()..];
    assert_eq!(market.visitor.get(path).await.headers["content-type"], "text/html; charset=utf-8");
    assert_eq!(market.visitor.post(&format!("{path}x"), "").await.refusal(), "400 invalid_token");
    assert_eq!(column(&user.get(&user.own("/alerts")).await.value(), "active"), json!([true]));
    // Either server may have sent it, and its links are to itself.
    let sender = if second.link().contains(&market.visitor.address.to_string()) { market } else { &twin };
    assert_eq!(one_click(&sender.visitor, &second).await, path);
    assert_eq!(user.get(&user.own("/alerts")).await.value(), json!([]));
    market.jobs_done().await;
    assert_eq!(market.smtp.take_all(), [""; 0]);
}

#[tokio::test]
async fn an_alert_waits_for_its_owner_to_validate_and_then_misses_nothing() {
    let market = &open().await;
    market.visitor.post("/api/v2/clients", registration(EMAIL, json!({}))).await.value();
    let link = json!({ "token": market.smtp.next(EMAIL).await.token() });
    let (newcomer, regular) = (market.session(EMAIL, PASSWORD).await, market.person("b@example.org").await);
    for user in [&newcomer, &regular] {
        user.post(&user.own("/alerts"), json!({ "name": "Tout", "parameters": {} })).await.value();
    }
    market.seller.sell_with(json!({ "name": "Broyeur" })).await;
    next_period(market).await;
    market.smtp.next("b@example.org").await;
    market.jobs_done().await;
    assert_eq!(market.smtp.take_all(), [""; 0]);
    market.visitor.post("/api/v2/clients/validate-email", link).await.value();
    assert!(market.smtp.next(EMAIL).await.text.contains("Broyeur"));
}

#[tokio::test]
async fn a_paused_alert_passes_over_what_came_meanwhile() {
    let market = &open().await;
    let (user, bob) = (market.person(EMAIL).await, &market.bob);
    let save =
        async |name| user.post(&user.own("/alerts"), json!({ "name": name, "parameters": {} })).await.value();
    let id = save("Tout").await["id"].take();
    assert_has(&save("Vraiment tout").await, json!({ "id": id, "name": "Vraiment tout" }));
    let change = async |user: &User, method, change| {
        user.send(method, &user.own(&format!("/alerts/{id}")), change).await
    };
    assert_eq!(change(bob, Method::DELETE, json!({})).await.refusal(), "404 not_found");

    assert_eq!(change(&user, Method::PATCH, json!({ "active": false })).await.value()["active"], false);
    market.seller.sell_with(json!({ "name": "Pendant la pause" })).await;
    next_period(market).await;
    change(&user, Method::PATCH, json!({ "active": true })).await.value();
    market.seller.sell_with(json!({ "name": "Après la pause" })).await;
    next_period(market).await;
    let digest = market.smtp.next(EMAIL).await.text;
    assert!(digest.contains("Après la pause") && !digest.contains("Pendant"), "{digest}");
    change(&user, Method::DELETE, json!({})).await.value();
    assert_eq!(user.get(&user.own("/alerts")).await.value(), json!([]));
}

#[tokio::test]
async fn the_newsletter_is_confirmed_by_its_link_and_ended_in_one_click() {
    let Market { visitor, smtp, store, .. } = &Market::open().await;
    let subscribe = async |email| {
        visitor
            .post("/api/v2/newsletter-subscriptions/?culture=it", json!({ "email": email, "ip": "" }))
            .await
    };
    let database = store.database().await;
    let confirmed = async || {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT email FROM newsletter_subscribers WHERE confirmed_at > 0",
        );
        query.fetch_all(database.reader()).await.unwrap()
    };
    assert_eq!(subscribe("nobody").await.refusal(), "400 invalid_request email");
    subscribe(" A@example.org").await.value();
    let mail = smtp.next(EMAIL).await;
    assert_eq!(mail.subject, "Conferma l’iscrizione alla newsletter");

    let path = &mail.link()[mail.link().find("/newsletter").unwrap()..];
    assert_eq!((visitor.get(path).await.status, confirmed().await.len()), (200, 0));
    visitor.post(path, "").await.value();
    assert_eq!(confirmed().await, [EMAIL]);
    one_click(visitor, &mail).await;
    assert_eq!(
        (visitor.post(path, "").await.refusal().as_str(), confirmed().await.len()),
        ("400 invalid_token", 0)
    );
}
