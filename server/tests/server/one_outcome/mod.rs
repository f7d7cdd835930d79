//! A request that is repeated with its `Idempotency-Key` gets its first answer, and nothing is done again.

mod accounts;
mod days;
mod dealer;
mod lots;
mod money;
mod operator;
mod twice;

use futures_util::future::join_all;
use reqwest::Method;

use self::twice::{Call, Timing, Twice};
use crate::harness::*;

const LOTS: &str = "/api/seller/products";
const DAY: u32 = 86_400;

fn new_key() -> String {
    format!("key-{:032x}", rand::random::<u128>())
}

async fn keyed(user: &User, method: Method, path: &str, key: &str, body: impl Into<Vec<u8>>) -> Answer {
    Answer::to(user.request(method, path).header("Idempotency-Key", key).body(body.into())).await.unwrap()
}

async fn post(user: &User, path: &str, key: &str, body: impl ToString) -> Answer {
    keyed(user, Method::POST, path, key, body.to_string()).await
}

fn is_replayed(answer: &Answer) -> bool {
    answer.headers.get("Idempotent-Replayed").is_some_and(|value| value == "true")
}

/// A draft that ends in a week.
fn lot_form(now: i64) -> Value {
    json!({ "name": "Tracteur fictif", "categoryId": 101, "startPrice": 1000, "endDate": date(now + 604_800_000) })
}

/// A file to import. Its rows have no reference, so a second import would create them again.
fn chairs(now: i64) -> String {
    let row = |number| format!("Chaise fictive {number};Mobilier;40;{}\n", date(now + 604_800_000));
    format!("Nom;Catégorie;Mise à prix;Date de fin\n{}{}", row(1), row(2))
}

async fn call_every_route(timing: Timing) -> Vec<Call> {
    let twice = Twice::open(timing).await;
    operator::secure_an_account(&twice).await;
    operator::manage_a_seller(&twice).await;
    accounts::visit_the_site(&twice).await;
    accounts::keep_an_account(&twice).await;
    accounts::run_the_marketplace(&twice).await;
    dealer::plan_and_subscribe(&twice).await;
    lots::sell_a_lot(&twice).await;
    lots::sell_many_lots(&twice).await;
    days::run_a_day(&twice).await;
    days::sell_after_the_sale(&twice).await;
    lots::run_a_seller(&twice).await;
    lots::moderate(&twice).await;
    money::leave_deposits(&twice).await;
    money::settle_purchases(&twice).await;
    money::settle_together(&twice).await;
    operator::open_to_the_public(&twice).await;
    twice.finish().await
}

#[tokio::test(flavor = "multi_thread")]
async fn every_writing_route_called_twice_has_one_effect() {
    // In turn, the second call is seen to change nothing. At once, the two must do what the first did alone.
    let (in_turn, at_once) =
        tokio::join!(Box::pin(call_every_route(Timing::InTurn)), Box::pin(call_every_route(Timing::AtOnce)));
    for (alone, together) in in_turn.iter().zip(&at_once) {
        assert_eq!(together, alone);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn repeats_that_reach_two_servers_at_once_have_one_effect() {
    let market = &Market::open().await;
    let (twin, tables) = (market.twin().await, market.store.tables().await);
    let sale = market.seller.sell().await;
    let end = epoch_ms(&market.admin.state(sale).await["endDate"]);
    let requests = [
        (&market.seller, LOTS, lot_form(market.now()).to_string()),
        (&market.seller, "/api/seller/imports", chairs(market.now())),
        (&market.admin, "/api/admin/sales/extend", json!({ "seconds": 60, "reason": "Panne" }).to_string()),
        (&market.admin, "/api/admin/sellers/1/payouts", json!({ "amount": 9, "reference": "V" }).to_string()),
    ];
    for (user, path, body) in requests {
        let (key, users) = (new_key(), [user.clone(), user.at(twin.visitor.address)]);
        let answers = join_all(users.iter().cycle().take(8).map(|user| post(user, path, &key, &body))).await;
        assert!(answers.iter().all(|answer| answer.value() == answers[0].value()), "{answers:#?}");
        assert_eq!(answers.iter().filter(|answer| !is_replayed(answer)).count(), 1, "{path}");
    }
    market.jobs_done().await;
    assert_eq!((tables.count("products").await, tables.count("statement_entries").await), (4, 1));
    assert_eq!(tables.count(&format!("sales WHERE end_at = {end} + 60000")).await, 1);
}

#[tokio::test]
async fn a_key_serves_one_request_of_one_caller() {
    let market = &Market::open().await;
    let (seller, tables, key) = (&market.seller, market.store.tables().await, &new_key());
    let form = lot_form(market.now());
    let sale = post(seller, LOTS, key, &form).await.value()["productId"].take();

    let lot = format!("{LOTS}/{sale}");
    let others = [
        (Method::POST, LOTS.to_owned(), lot_form(market.now() + 60_000)),
        (Method::POST, format!("{LOTS}?again=1"), form.clone()),
        (Method::POST, format!("{lot}/publish"), form.clone()),
        (Method::PATCH, lot.clone(), json!({ "name": "Autre" })),
    ];
    for (method, path, body) in others {
        let answer = keyed(seller, method, &path, key, body.to_string()).await;
        assert_eq!(answer.refusal(), "409 request_id_reused", "{path}");
    }
    assert_eq!((tables.count("products").await, tables.count("sales WHERE published_at > 0").await), (1, 0));
    assert_eq!(post(seller, LOTS, key, &form).await.value()["productId"], sale);

    // Nobody else gets that answer, and the key is still theirs to use.
    assert_eq!(post(&market.visitor, LOTS, key, &form).await.refusal(), "401 not_logged_in");
    assert_eq!(post(&market.alice, LOTS, key, &form).await.refusal(), "403 forbidden");
    let rival = market.store.fixture(0, &market.visitor).await.seller;
    let own = post(&rival, LOTS, key, &form).await;
    assert!(!is_replayed(&own) && own.value()["productId"] != sale, "{own:?}");

    // Without a key, each request is a new one.
    assert_ne!(seller.post(LOTS, &form).await.value(), seller.post(LOTS, &form).await.value());
}

#[tokio::test]
async fn an_answer_is_kept_for_a_day_across_restarts_and_sessions() {
    let market = Market::open().await;
    market.clerk("clerk@example.org", "Ville fictive", false).await;
    let (key, form) = (&new_key(), &lot_form(market.now()));
    let send = async |market: &Market| {
        post(&market.session("clerk@example.org", PASSWORD).await, LOTS, key, form).await
    };
    let first = send(&market).await.value();

    let market = market.restart_after(DAY - 600).await;
    let repeat = send(&market).await;
    assert!(is_replayed(&repeat) && repeat.value() == first, "{repeat:?}");

    market.skip(601);
    let new = send(&market).await;
    assert!(!is_replayed(&new) && new.value() != first, "{new:?}");
    assert_eq!(send(&market).await.value(), new.value());
}

#[tokio::test]
async fn a_refusal_is_an_answer_too() {
    let Market { seller, admin, .. } = &Market::open().await;
    let (sale, key) = (seller.sell().await, &new_key());
    let relist = format!("{LOTS}/{sale}/relist");
    assert_eq!(post(seller, &relist, key, "").await.refusal(), "409 conflict");

    admin.post(&format!("/api/admin/sales/{sale}/withdraw"), json!({ "reason": "Interdit" })).await.value();
    let repeat = post(seller, &relist, key, "").await;
    assert!(is_replayed(&repeat) && repeat.refusal() == "409 conflict", "{repeat:?}");
    post(seller, &relist, &new_key(), "").await.value();
}
