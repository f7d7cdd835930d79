//! Only a verified notification or inquiry marks anything paid, and only once.

use futures_util::future::join_all;
use reqwest::Method;

use super::shop::*;
use crate::harness::*;

async fn notify(shop: &Shop, body: Vec<u8>) -> u16 {
    Answer::to(shop.visitor.request(Method::POST, "/api/v2/payment/notifications").body(body))
        .await
        .unwrap()
        .status
}

async fn is_paid(shop: &Shop, sale: Sale) -> bool {
    shop.anne.purchase(sale).await["status"] == "paid"
}

#[tokio::test]
async fn each_scenario_of_the_simulator_ends_as_it_should() {
    const CASES: [(&str, &str); 15] = [
        ("pay", "accepted"),
        ("notify_late", "accepted"),
        ("no_return", "accepted"),
        ("notify_twice", "accepted"),
        ("refuse_then_pay", "accepted"),
        ("pay_then_refuse", "accepted"),
        ("pending_then_pay", "accepted"),
        ("pending_then_refuse", "refused"),
        ("refuse", "refused"),
        ("soft_decline", "refused"),
        ("pending", "pending"),
        ("no_notification", "open"),
        ("wrong_amount", "review"),
        ("test_authorization", "review"),
        ("unknown_to_direct", "review"),
    ];
    let shop = &Shop::open().await;
    let sales: [Sale; CASES.len()] = shop.bills().await;
    let references =
        join_all(sales.iter().zip(CASES).map(|(sale, (scenario, _))| shop.anne.pay(*sale, scenario))).await;
    for ((sale, reference), (scenario, status)) in sales.iter().zip(&references).zip(CASES) {
        eventually(scenario, async || shop.anne.attempt(reference).await == status).await;
        assert_eq!(is_paid(shop, *sale).await, status == "accepted", "{scenario}");
    }
    let collected = shop.clerk.get("/api/seller/statement").await.value();
    assert_eq!((&collected["balance"], &collected["entries"]["total"]), (&json!(7000), &json!(14)));
    assert_eq!(shop.to_review("attempts").await.as_array().unwrap().len(), 3);
    assert_eq!(shop.to_review("operations").await, json!([]));
}

#[tokio::test]
async fn a_forged_altered_or_borrowed_notification_pays_nothing() {
    let shop = &Shop::open().await;
    let [paid, sale] = shop.bills().await;
    let genuine = shop.anne.pay(paid, "pay").await;
    let reference = shop.anne.card_page(sale).await.value()["reference"].as_str().unwrap().to_owned();
    let signed = String::from_utf8(shop.paybox.notification(&genuine).unwrap()).unwrap();
    let (text, _) = signed.split_once("&K=").unwrap();
    let borrowed = text.replace(&genuine, &reference);

    for forged in [
        signed.replace(&genuine, &reference),
        borrowed.clone(),
        format!("{borrowed}&K="),
        format!("{signed}&R={reference}"),
    ] {
        assert_eq!(notify(shop, forged.into()).await, 400);
    }
    assert_eq!(shop.anne.attempt(&reference).await, "open");
    // Paybox signs with one key for all its merchants, so anybody can get these signed.
    for text in [
        borrowed,
        format!("M=112000&R={reference}&T=1&S=2&A=123456&E=00000"),
        "M=1&R=NOBODY&T=3&S=4&A=1&E=00000".into(),
    ] {
        assert_eq!(notify(shop, shop.paybox.sign(&text).unwrap()).await, 200);
    }
    assert!(!is_paid(shop, sale).await);

    let late_refusal = shop.paybox.sign(&format!("M=112000&R={genuine}&E=00105")).unwrap();
    let repeats = (0..8).map(|_| notify(shop, signed.clone().into())).chain([notify(shop, late_refusal)]);
    assert_eq!(join_all(repeats).await, [200; 9]);
    assert_eq!(shop.visitor.get(&format!("/api/v2/payment/notifications?{signed}")).await.status, 200);
    assert_eq!(shop.anne.attempt(&genuine).await, "accepted");
    assert_eq!(shop.statement().await, ["card_collected 1120", "fee -120"]);
}

#[tokio::test]
async fn attempts_left_open_are_settled_by_asking() {
    let shop = &Shop::open().await;
    let [silent, impatient, abandoned, pending, unconfirmed] = shop.bills().await;
    shop.anne.pay(silent, "no_notification").await;
    let checked = shop.anne.pay(impatient, "no_notification").await;
    assert_eq!(
        shop.anne.post(&format!("/api/v2/payment/attempts/{checked}"), "").await.value()["status"],
        "accepted"
    );
    let left = shop.anne.card_page(abandoned).await.value()["reference"].take();
    let waiting = shop.anne.pay(pending, "pending").await;

    shop.paybox.set_direct_down(true);
    let held_up = shop.anne.pay(unconfirmed, "pay").await;
    assert!(shop.anne.attempt(&held_up).await == "pending" && !is_paid(shop, unconfirmed).await);
    shop.paybox.set_direct_down(false);
    shop.wait(1201).await;
    eventually("its confirmation", async || is_paid(shop, unconfirmed).await).await;

    assert!(is_paid(shop, silent).await && is_paid(shop, impatient).await);
    assert_eq!(
        [shop.anne.attempt(left.as_str().unwrap()).await, shop.anne.attempt(&waiting).await],
        ["expired", "pending"]
    );
    assert_eq!(shop.paybox.finish_pending(&waiting, true).await.unwrap(), 200);
    assert!(is_paid(shop, pending).await && !is_paid(shop, abandoned).await);
}

#[tokio::test]
async fn money_that_was_not_owed_is_flagged_for_refund() {
    let shop = &Shop::open().await;
    let [twice, late] = shop.bills().await;
    shop.anne.pay(twice, "pay_twice").await;
    let page = shop.anne.card_page(late).await.value();
    shop.decide(late, "transfer_received").await.value();
    play(&page, "pay").await;
    assert_eq!(shop.anne.purchase(late).await["paidBy"], "transfer");

    eventually("two flags", async || shop.to_review("operations").await[1].is_object()).await;
    assert_eq!(shop.paybox.balance().unwrap().0, 3 * 112_000);
    for surplus in shop.to_review("operations").await.as_array().unwrap() {
        shop.settle(surplus, "due").await.value();
    }
    shop.jobs_done().await;
    assert_eq!(shop.paybox.balance().unwrap().0, 112_000);
    assert_eq!(shop.statement().await, ["card_collected 1120", "fee -120", "fee -120"]);
}

#[tokio::test]
async fn the_simulator_is_refused_in_a_real_store() {
    let complaint = Store::new().await.with("paybox.simulator", "true").run("serve").await.unwrap_err();
    assert!(
        complaint.contains("paybox.simulator") && complaint.contains("this store is real"),
        "{complaint}"
    );
}
