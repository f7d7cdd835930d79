//! Direct, and what each failure says of the money.

use encan_paybox::simulator::{Fault, Operation};
use encan_paybox::{Call, DirectError, TransactionStatus};
use encan_rules::{Cents, Millis};
use tokio::net::TcpSocket;

use super::bench::{AMOUNT, Bench, serve};

fn kind<T>(result: Result<T, DirectError>) -> String {
    match result {
        Ok(_) => "done".to_owned(),
        Err(DirectError::NotDone(_)) => "not done".to_owned(),
        Err(DirectError::Unknown(_)) => "unknown".to_owned(),
        Err(DirectError::Refused { code }) => code,
    }
}

#[tokio::test]
async fn a_hold_is_found_captured_once_and_refunded() {
    let bench = Bench::start().await;
    let (direct, hold) = (bench.direct(), bench.hold("A").await);
    let status = async |transaction| direct.status(bench.call(), transaction).await.unwrap();
    assert_eq!(direct.find(bench.call(), "A", AMOUNT).await, Ok(Some(hold)));
    assert_eq!(direct.find(bench.call(), "A", Cents(1)).await, Ok(None));
    assert_eq!(status(hold.transaction).await, Some(TransactionStatus::Authorized));
    assert_eq!(status(1).await, None);

    assert_eq!(kind(direct.capture(bench.call(), "A", hold, AMOUNT + Cents(1)).await), "00011");
    let capture = direct.capture(bench.call(), "A", hold, Cents(300)).await.unwrap();
    assert_eq!(kind(direct.capture(bench.call(), "A", hold, Cents(300)).await), "00015");
    assert_eq!(status(hold.transaction).await, Some(TransactionStatus::Captured));

    assert_eq!(kind(direct.refund(bench.call(), hold, Cents(100)).await), "00018");
    direct.refund(bench.call(), capture, Cents(100)).await.unwrap();
    assert_eq!(bench.simulator.balance().unwrap(), Cents(200));
    assert_eq!(kind(direct.refund(bench.call(), capture, Cents(201)).await), "00011");
    direct.refund(bench.call(), capture, Cents(200)).await.unwrap();
    assert_eq!(status(capture.transaction).await, Some(TransactionStatus::Refunded));
    assert_eq!(bench.simulator.refunds("A").unwrap(), [Cents(100), Cents(200)]);
}

#[tokio::test]
async fn direct_refuses_what_paybox_would() {
    let bench = Bench::start().await;
    let (direct, hold, call) = (bench.direct(), bench.hold("A").await, bench.call());
    bench.play("B", "unknown_to_direct").await;
    assert_eq!(direct.find(call, "B", AMOUNT).await, Ok(None));
    assert_eq!(kind(direct.capture(call, "A", hold, AMOUNT).await), "not done");

    let stranger = bench.with(|settings| settings.hmac_key = "AB".repeat(64)).unwrap().unwrap();
    assert_eq!(kind(stranger.direct().unwrap().capture(bench.call(), "A", hold, AMOUNT).await), "not done");
    bench.simulator.set_direct_down(true);
    assert_eq!(kind(direct.capture(bench.call(), "A", hold, AMOUNT).await), "not done");
    bench.simulator.set_direct_down(false);
    bench.clock.shift(Millis::days(8));
    assert_eq!(kind(direct.capture(bench.call(), "A", hold, AMOUNT).await), "00105");
    assert_eq!(bench.simulator.captures("A").unwrap(), []);
}

#[tokio::test]
async fn the_backup_is_asked_only_when_nothing_was_done() {
    let bench = Bench::start().await;
    // Bound and not listening, so that it refuses connections and no other test gets its port.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let (dead, live) = (format!("http://{}/", closed.local_addr().unwrap()), &bench.settings.direct_urls[0]);
    let paybox = bench.with(|settings| settings.direct_urls = vec![dead, live.clone(), live.clone()]);
    let paybox = paybox.unwrap().unwrap();
    let cases = [
        ("A", Fault::Code("00001"), "done", 1),
        ("B", Fault::Code("00097"), "unknown", 0),
        ("C", Fault::Code("00151"), "00151", 0),
        ("D", Fault::Lost, "unknown", 0),
        ("E", Fault::DoneGarbled, "unknown", 1),
        ("F", Fault::DoneUnanswered, "unknown", 1),
    ];
    for (reference, fault, expected, captures) in cases {
        let hold = bench.hold(reference).await;
        bench.simulator.fail_next(Operation::Capture, fault);
        let result = paybox.direct().unwrap().capture(bench.call(), reference, hold, AMOUNT).await;
        assert_eq!(kind(result), expected, "{fault:?}");
        assert_eq!(bench.simulator.captures(reference).unwrap().len(), captures, "{fault:?}");
    }
}

#[tokio::test]
async fn a_reply_that_is_not_to_this_question_leaves_the_outcome_unknown() {
    let bench = Bench::start().await;
    let success = "NUMTRANS=2&NUMAPPEL=1&NUMQUESTION=0000000007&SITE=1999000&RANG=001&CODEREPONSE=00000";
    let cases = [
        (success.to_owned(), "done"),
        (success.replace("0007", "0008"), "unknown"),
        (success.replace("&SITE=1999000", ""), "unknown"),
        (success.replace("NUMTRANS=2", "NUMTRANS=0"), "unknown"),
        (format!("{success}&CODEREPONSE=00003"), "unknown"),
        (format!("{success}&COMMENTAIRE={}", "a".repeat(10_000)), "unknown"),
        ("NUMQUESTION=0000000000&CODEREPONSE=00006".to_owned(), "not done"),
        ("NUMQUESTION=0000000008&CODEREPONSE=00003".to_owned(), "unknown"),
    ];
    for (reply, expected) in cases {
        let body = reply.clone();
        let url = serve(axum::Router::new().fallback(move || async move { body })).await;
        let paybox = bench.with(|settings| settings.direct_urls = vec![url]).unwrap().unwrap();
        let call = Call { question: 7, ..bench.call() };
        assert_eq!(kind(paybox.direct().unwrap().find(call, "A", AMOUNT).await), expected, "{reply}");
    }
}

#[tokio::test]
async fn an_inquiry_settles_an_operation_whose_reply_was_lost() {
    let bench = Bench::start().await;
    let (direct, hold) = (bench.direct(), bench.hold("A").await);
    bench.simulator.fail_next(Operation::Capture, Fault::DoneGarbled);
    bench.simulator.fail_next(Operation::Refund, Fault::DoneGarbled);
    assert_eq!(kind(direct.capture(bench.call(), "A", hold, AMOUNT).await), "unknown");
    let capture = direct.find(bench.call(), "A", AMOUNT).await.unwrap().unwrap();
    assert_eq!(kind(direct.refund(bench.call(), capture, AMOUNT).await), "unknown");
    assert_eq!(direct.status(bench.call(), capture.transaction).await, Ok(Some(TransactionStatus::Refunded)));
}
