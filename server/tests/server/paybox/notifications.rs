//! What each scenario notifies, and what the adapter makes of it.

use std::time::Duration;

use encan_paybox::{InvalidNotification, Notification, Order, SignatureDigest, Verdict};

use super::bench::{AMOUNT, Bench, submit};

fn summary(notifications: Vec<Notification>) -> String {
    let word = |notification: Notification| match notification.verdict {
        Verdict::Accepted(_) if notification.amount == Some(AMOUNT) => "accepted".to_owned(),
        Verdict::Accepted(_) => "short".to_owned(),
        Verdict::Pending => "pending".to_owned(),
        Verdict::Refused { code } => code,
        Verdict::Doubtful { .. } => "doubtful".to_owned(),
    };
    notifications.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn each_scenario_notifies_before_the_browser_returns() {
    let bench = Bench::start().await;
    let cases = [
        ("pay", 303, "accepted"),
        ("refuse", 303, "00151"),
        ("cancel", 303, "00001"),
        ("no_return", 200, "accepted"),
        ("notify_twice", 303, "accepted accepted"),
        ("no_notification", 303, ""),
        ("refuse_then_pay", 303, "00151 accepted"),
        ("pay_then_refuse", 303, "accepted 00151"),
        ("pay_twice", 303, "accepted accepted"),
        ("pending", 303, "pending"),
        ("soft_decline", 303, "001A1"),
        ("time_out", 303, "00030"),
        ("wrong_amount", 303, "short"),
        ("test_authorization", 303, "doubtful"),
        ("unknown_to_direct", 303, "accepted"),
    ];
    for (scenario, status, expected) in cases {
        let response = bench.play(&scenario.to_uppercase().replace('_', "-"), scenario).await;
        assert_eq!(response.status(), status, "{scenario}");
        assert_eq!(summary(bench.received()), expected, "{scenario}");
    }
    bench.play("PAY", "pay").await;
    bench.simulator.finish_pending("PENDING", true).await.unwrap();
    bench.simulator.notify("NO-NOTIFICATION").await.unwrap();
    assert_eq!(summary(bench.received()), "00015 accepted accepted");
}

#[tokio::test]
async fn some_results_come_after_the_return() {
    let bench = Bench::start().await;
    for (reference, scenario) in
        [("A", "notify_late"), ("B", "pending_then_pay"), ("C", "pending_then_refuse")]
    {
        bench.play(reference, scenario).await;
    }
    let mut received = Vec::new();
    let all_five = async {
        while received.len() < 5 {
            tokio::time::sleep(Duration::from_millis(50)).await;
            received.extend(bench.received());
        }
    };
    tokio::time::timeout(Duration::from_secs(20), all_five).await.unwrap();
    received.sort_by_key(|notification| notification.reference.clone());
    assert_eq!(summary(received), "accepted pending accepted pending 00151");
}

#[tokio::test]
async fn a_base_replaces_the_origin_that_the_form_names() {
    let (bench, elsewhere) = (Bench::start().await, Bench::start().await);
    bench.simulator.notify_at(bench.order("A").notification_url.trim_end_matches("/ipn"));
    let order = Order { notification_url: elsewhere.order("A").notification_url, ..bench.order("A") };
    submit(&bench.form(&order), Some("pay")).await;
    assert_eq!(summary(bench.received()), "accepted");
    assert_eq!(elsewhere.received(), []);
}

#[tokio::test]
async fn only_the_signed_text_counts() {
    let bench = Bench::start().await;
    let signed = |text: &str| String::from_utf8(bench.simulator.sign(text).unwrap()).unwrap();
    let read = |raw: &str| bench.paybox.read_notification(raw.as_bytes());
    let good = signed("M=100&R=A&T=1&S=2&A=123456&E=00000");
    assert!(matches!(read(&good).unwrap().verdict, Verdict::Accepted(_)));

    let refused = [
        (good.replace("M=100", "M=101"), InvalidNotification::Signature),
        (format!("{good}&E=00000"), InvalidNotification::Signature),
        (format!("{good}\n"), InvalidNotification::Signature),
        (format!("R=B&{good}"), InvalidNotification::Signature),
        (signed("R=A&E=00151&E=00000"), InvalidNotification::RepeatedName),
        (signed("M=100&E=00000"), InvalidNotification::Values),
        (signed("R=A%00&E=00000"), InvalidNotification::Values),
        ("a".repeat(5000), InvalidNotification::TooLong),
    ];
    for (raw, error) in refused {
        assert_eq!(read(&raw), Err(error), "{raw}");
    }
    for lacking in ["T=1&S=2", "T=1&S=2&A=", "T=0&S=2&A=1", "T=1&A=1", "T=1&S=2&A=XXXXXX"] {
        let verdict = read(&signed(&format!("M=100&R=A&{lacking}&E=00000"))).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Doubtful { .. }), "{lacking}");
    }
}

#[tokio::test]
async fn the_digest_and_test_authorisations_follow_the_settings() {
    let bench = Bench::start().await;
    let paybox = bench.with(|settings| {
        settings.signature_digest = SignatureDigest::Sha256;
        settings.production = false;
    });
    let paybox = paybox.unwrap().unwrap();
    submit(&paybox.form(&bench.order("A"), bench.clock.now()).unwrap(), Some("test_authorization")).await;
    let raw = bench.simulator.notification("A").unwrap();
    assert_eq!(summary(vec![paybox.read_notification(&raw).unwrap()]), "accepted");
    assert_eq!(bench.paybox.read_notification(&raw), Err(InvalidNotification::Signature));
}
