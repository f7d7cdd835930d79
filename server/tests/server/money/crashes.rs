//! Kills the real binary between the steps that follow a close.

use std::time::Duration;

use encan_paybox::simulator::{Fault, Operation};
use encan_rules::Millis;
use encan_store::Clock;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use super::shop::*;
use crate::harness::*;

const SALES: i64 = 8;

#[tokio::test]
async fn whenever_the_server_dies_each_lot_gets_one_award_one_invoice_and_one_capture() {
    // The sales are set up two hours ago, so that they are due to close as soon as the binary starts.
    let clock = Clock::default();
    clock.shift(Millis(-7_200_000));
    let shop = Shop::open_with(clock, &[]).await;
    let mut holds = Vec::new();
    for _ in 0..SALES {
        let sale = shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500 })).await;
        holds.push(shop.anne.hold(sale).await);
        shop.anne.bid(sale, fixed(1000)).await;
    }
    let Shop { market, paybox, operator, keys: _keys, .. } = shop;
    let store = &market.stop().await;
    let database = store.database().await;
    let count = async |rows: &str| {
        let query = sqlx::AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}"));
        sqlx::query_scalar::<_, i64>(query).fetch_one(database.reader()).await.unwrap()
    };
    // As if the dead server's leases had run out, and the provider had had time to answer it.
    let restart = async || {
        store
            .execute("UPDATE jobs SET due_at = 0 WHERE attempts > 0 OR kind = 'card_operation_due'".into())
            .await;
        store.execute("UPDATE card_operations SET sent_at = sent_at - 60000".into()).await;
        Process::start(store, "serve").await
    };

    // The first capture never arrives, as when a death falls just before it leaves. The second is carried out
    // and never answered, so one death falls exactly between the two.
    paybox.fail_next(Operation::Capture, Fault::Lost);
    paybox.fail_next(Operation::Capture, Fault::DoneUnanswered);
    let captures = |hold: &str| paybox.captures(hold).unwrap().len();
    for milestone in ["sales WHERE outcome IS NOT NULL", "awards"] {
        let server = restart().await;
        eventually(milestone, async || count(milestone).await > 0).await;
        server.stop_with(Signal::KILL).await;
    }
    let server = restart().await;
    eventually("a capture", async || holds.iter().any(|hold| captures(hold) > 0)).await;
    server.stop_with(Signal::KILL).await;
    let mut random = StdRng::seed_from_u64(7);
    for _ in 0..8 {
        let server = restart().await;
        tokio::time::sleep(Duration::from_millis(random.random_range(0..120))).await;
        server.stop_with(Signal::KILL).await;
    }
    let server = restart().await;
    let (operator, mut sent_again) = (operator.at(server.address), 0);
    eventually("every invoice", async || {
        store
            .execute("UPDATE jobs SET due_at = 0 WHERE attempts = 0 AND kind = 'card_operation_due'".into())
            .await;
        // The server never repeats a capture by itself. An administrator who finds none at the provider orders it.
        let in_doubt = operator.get("/api/admin/card-operations?toReview=true").await.value()["value"].take();
        for operation in in_doubt.as_array().unwrap() {
            assert_eq!(captures(operation["reference"].as_str().unwrap()), 0);
            let order = json!({ "status": "due", "reason": "Absent du back-office" });
            operator.post(&format!("/api/admin/card-operations/{}", operation["id"]), order).await.value();
            sent_again += 1;
        }
        count("awards WHERE status = 'awaiting_payment' AND deposit_credit = 50000").await == SALES
    })
    .await;

    for rows in [
        "awards",
        "invoices WHERE issuer_id = 0",
        "invoices WHERE issuer_id > 0",
        "card_operations",
        "statement_entries",
        "news WHERE kind = 'payment_due'",
    ] {
        assert_eq!(count(rows).await, SALES, "{rows}");
    }
    assert_eq!(count("invoices WHERE sequence > 8").await, 0);
    assert!(sent_again > 0);
    assert!(holds.iter().all(|hold| captures(hold) == 1));
    store.run("audit").await.unwrap();
}
