//! A seller who decides has a deadline, and an administrator may step in.

use super::shop::*;
use crate::harness::*;

/// A closed sale whose seller decides, with the reference of Anne's captured deposit.
async fn offer(shop: &Shop) -> (Sale, String) {
    let sale = shop.clerk.sell_with(json!({ "bankGuaranteeAmount": 500, "awardMode": "seller" })).await;
    let reference = shop.anne.hold(sale).await;
    shop.anne.bid(sale, fixed(1000)).await;
    shop.close(sale).await;
    (sale, reference)
}

#[tokio::test]
async fn its_silence_refuses_and_the_deposit_goes_back() {
    let shop = &Shop::open().await;
    let (sale, reference) = offer(shop).await;
    assert!(shop.anne.purchase(sale).await["deadline"].is_string());
    shop.wait(27 * DAY + 1).await;
    shop.smtp.next_about(CLERK, "attend toujours").await;
    assert_eq!((shop.captures(&reference), shop.refunds(&reference)), (vec![500], vec![]));
    shop.wait(3 * DAY).await;
    shop.smtp.next_about(CLERK, "faute de réponse").await;
    assert_eq!(
        (&shop.anne.purchase(sale).await["status"], shop.refunds(&reference)),
        (&json!("refused"), vec![500])
    );
    assert_eq!(shop.anne.state(sale).await["isSold"], false);
}

#[tokio::test]
async fn an_administrator_decides_in_its_place_and_an_acceptance_shows_the_lot_as_sold() {
    let shop = &Shop::open().await;
    let (sale, _) = offer(shop).await;
    let waiting = shop.operator.get("/api/admin/awards?status=awaiting_seller").await.value()["value"].take();
    assert_eq!(waiting[0]["decisions"], json!(["accept", "refuse"]));
    assert_has(&shop.visitor.state(sale).await, json!({ "outcome": "won", "isSold": false }));

    let mut watcher = shop.visitor.watch(sale).await;
    let decide = async |decision| {
        let decision = json!({ "decision": decision, "reason": "Vendeur injoignable" });
        shop.operator.post(&format!("/api/admin/products/{sale}/awards"), decision).await.value()
    };
    assert_eq!(decide("accept").await[0]["purchase"]["status"], "awaiting_payment");
    watcher.until(|message| message["state"]["isSold"] == true).await;
    shop.smtp.next_about(CLERK, "administrateur est intervenu").await;

    decide("cancel").await;
    let won = shop.anne.get("/api/my-sales/won/me").await.value()["value"].take();
    assert_eq!(column(&won, "awardStatus"), json!(["cancelled"]));
    shop.jobs_done().await;
    assert_eq!(shop.paybox.balance().unwrap().0, 0);
    shop.store.run("audit").await.unwrap();
}
