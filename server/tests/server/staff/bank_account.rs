//! Buyers' money goes to another account only when two people want it to.

use crate::harness::*;
use crate::money::shop::{ADMIN, CLERK, DAY, Shop};

const ACCOUNT: &str = "/api/seller/bank-account";
const DECISION: &str = "/api/seller/bank-account/decision";

async fn seller(staff: &User) -> Value {
    staff.get("/api/seller/overview").await.value()["seller"].take()
}

fn confirming(seller: &Value) -> Value {
    json!({ "changeId": seller["bankChange"]["id"], "confirm": true })
}

#[tokio::test]
async fn a_change_waits_for_a_second_person_and_leaves_issued_invoices_alone() {
    let shop = &Shop::open().await;
    let (manager, anne) = (&shop.clerk, &shop.anne);
    let listing = shop.colleague(manager, "lots@example.org", "listing").await;
    let [before] = shop.bills().await;

    let mut profile = json!({ "terms": "", "business": seller(manager).await["business"] });
    profile["business"]["iban"] = json!(OTHER_IBAN);
    assert_eq!(listing.put("/api/seller/profile", &profile).await.refusal(), "403 forbidden");
    let waiting = manager.put("/api/seller/profile", &profile).await.value();
    assert_eq!(
        (&waiting["business"]["iban"], &waiting["bankChange"]["iban"]),
        (&json!(IBAN), &json!(OTHER_IBAN))
    );
    for told in [CLERK, ADMIN] {
        assert!(shop.smtp.next_about(told, "à confirmer").await.text.contains(OTHER_IBAN));
    }
    assert!(!listing.get("/api/seller/overview").await.text.contains("FR76"));
    let invoice = format!("/api/v2/invoices/{}", anne.purchase(before).await["invoices"][0]["id"]);
    assert_eq!(listing.get(&invoice).await.refusal(), "404 not_found");
    assert_eq!(manager.post(DECISION, confirming(&waiting)).await.refusal(), "403 second_person_required");

    // A page that shows an earlier request cannot confirm a later one.
    let replaced = manager.put(ACCOUNT, json!({ "iban": OTHER_IBAN, "bic": "FICTFRPP" })).await.value();
    let decision = format!("/api/admin/sellers/{}/bank-account/decision", waiting["id"]);
    assert_eq!(shop.operator.post(&decision, confirming(&waiting)).await.refusal(), "409 conflict");
    let [meanwhile] = shop.bills().await;
    let changed = shop.operator.post(&decision, confirming(&replaced)).await.value();
    assert_eq!((&changed["business"]["iban"], &changed["bankChange"]), (&json!(OTHER_IBAN), &Value::Null));
    shop.smtp.next_about(CLERK, "a changé").await;

    let [after] = shop.bills().await;
    for (sale, iban) in [(before, IBAN), (meanwhile, IBAN), (after, OTHER_IBAN)] {
        assert_eq!(anne.payment(sale).await["seller"]["iban"], iban);
    }
    shop.decide(before, "reissue_invoice").await.value();
    assert_eq!(anne.payment(before).await["seller"]["iban"], OTHER_IBAN);
    assert_eq!(
        shop.smtp.count("lots@example.org", "bancaire") + shop.smtp.count("lots@example.org", "vendu"),
        0
    );

    // A form that leaves the account out does not erase it.
    profile["business"]["iban"] = Value::Null;
    assert_eq!(manager.put("/api/seller/profile", &profile).await.value()["business"]["iban"], OTHER_IBAN);
}

#[tokio::test]
async fn nobody_can_be_his_own_second_person() {
    let shop = &Shop::open().await;
    let (manager, operator, other) = (&shop.clerk, &shop.operator, json!({ "iban": OTHER_IBAN }));
    let puppet = shop.colleague(manager, "finance@example.org", "finance").await;
    for (author, second) in [(manager, &puppet), (&puppet, manager)] {
        let waiting = author.put(ACCOUNT, &other).await.value();
        assert_eq!(second.post(DECISION, confirming(&waiting)).await.refusal(), "403 second_person_required");
        author
            .post(DECISION, json!({ "changeId": waiting["bankChange"]["id"], "confirm": false }))
            .await
            .value();
    }

    // A week on he counts, but not for a change whose author has lost his role.
    shop.skip(7 * DAY + 1);
    let waiting = puppet.put(ACCOUNT, &other).await.value();
    let place = format!("/api/seller/staff/{}", puppet.id);
    manager.put(&place, json!({ "role": "yard" })).await.value();
    assert_eq!(manager.post(DECISION, confirming(&waiting)).await.refusal(), "409 conflict");
    let file = format!("/api/admin/sellers/{}", waiting["id"]);
    operator.put(&format!("{file}/staff/{}", puppet.id), json!({ "role": "finance" })).await.value();
    assert_eq!(manager.post(DECISION, confirming(&waiting)).await.value()["business"]["iban"], OTHER_IBAN);

    // An administrator waits too.
    let mut form = seller(manager).await;
    form["business"]["iban"] = json!(IBAN);
    let waiting = operator.put(&file, form).await.value()["seller"].take();
    assert_eq!(waiting["business"]["iban"], OTHER_IBAN);
    let own = operator.post(&format!("{file}/bank-account/decision"), confirming(&waiting)).await;
    assert_eq!(own.refusal(), "403 second_person_required");
    assert_eq!(manager.post(DECISION, confirming(&waiting)).await.value()["business"]["iban"], IBAN);
}

#[tokio::test]
async fn an_administrator_cannot_make_his_own_second_person() {
    let shop = &Shop::open().await;
    shop.skip(7 * DAY + 1);
    let (operator, other) = (&shop.operator, json!({ "iban": OTHER_IBAN }));
    let file = format!("/api/admin/sellers/{}", seller(&shop.clerk).await["id"]);
    let invite =
        async |email: &str| operator.post(&format!("{file}/staff"), json!({ "email": email })).await.value();
    invite("one@example.org").await;
    invite("two@example.org").await;
    let (one, two) =
        (shop.accept_invitation("one@example.org").await, shop.accept_invitation("two@example.org").await);
    let third = shop.colleague(&one, "three@example.org", "finance").await;
    let decision = format!("{file}/bank-account/decision");
    for (author, second, path) in
        [(&one, &two, DECISION), (&one, operator, &decision), (&third, operator, &decision)]
    {
        let waiting = author.put(ACCOUNT, &other).await.value();
        assert_eq!(second.post(path, confirming(&waiting)).await.refusal(), "403 second_person_required");
        author
            .post(DECISION, json!({ "changeId": waiting["bankChange"]["id"], "confirm": false }))
            .await
            .value();
    }
    let waiting = one.put(ACCOUNT, &other).await.value();
    assert_eq!(shop.clerk.post(DECISION, confirming(&waiting)).await.value()["business"]["iban"], OTHER_IBAN);

    // Nor can he keep a link for after he has gone.
    invite("later@example.org").await;
    let link =
        format!("/api/invitations/{}", shop.smtp.next("later@example.org").await.token().as_str().unwrap());
    shop.visitor.get(&link).await.value();
    shop.store.run(&format!("admin revoke --email {ADMIN}")).await.unwrap();
    assert_ne!(shop.visitor.get(&link).await.status, 200);
}
