//! The writes about roles, second factors, bank accounts, the brand, reports, keys and webhooks.

use reqwest::Method;

use super::twice::Twice;
use crate::harness::*;

const EMAIL: &str = "denise@example.org";

pub async fn secure_an_account(twice: &Twice) {
    let (user, admin) = (&twice.with_jobs_running(twice.person(EMAIL)).await, &twice.admin);
    twice.session(EMAIL, PASSWORD).await;
    let other = user.get(&user.own("/sessions")).await.value()[0]["id"].take();
    twice.delete(user, &user.own(&format!("/sessions/{other}"))).await;
    twice.delete(user, &user.own("/sessions")).await;

    let (app, enrolment) = CodeApp::scan(twice, user).await;
    let first = twice.post(user, &user.own("/second-factors"), enrolment).await["factors"][0]["id"].take();
    twice.post(user, &user.own("/confirm"), json!({ "code": app.next_code(twice) })).await;
    twice.post(user, &user.own("/recovery-codes"), "").await;
    CodeApp::enrol(twice, user).await;
    twice.delete(user, &user.own(&format!("/second-factors/{first}"))).await;

    let file = format!("/api/admin/clients/{}", user.id);
    twice.delete(admin, &format!("{file}/second-factors")).await;
    for role in [json!("moderator"), Value::Null] {
        twice.put(admin, &format!("{file}/role"), json!({ "role": role })).await;
    }
    twice.post(admin, &format!("{file}/erase"), "").await;
}

pub async fn manage_a_seller(twice: &Twice) {
    let (manager, admin) = (&twice.clerk, &twice.admin);
    twice.post(manager, "/api/seller/staff", json!({ "email": "yard@example.org", "role": "yard" })).await;
    let colleague = twice.with_jobs_running(twice.accept_invitation("yard@example.org")).await;
    twice.put(manager, &format!("/api/seller/staff/{}", colleague.id), json!({ "role": "listing" })).await;

    let ask = async || twice.put(manager, "/api/seller/bank-account", json!({ "iban": OTHER_IBAN })).await;
    let dropping = json!({ "changeId": ask().await["bankChange"]["id"], "confirm": false });
    let file = format!(
        "/api/admin/sellers/{}",
        twice.post(manager, "/api/seller/bank-account/decision", dropping).await["id"]
    );
    let confirming = json!({ "changeId": ask().await["bankChange"]["id"], "confirm": true });
    twice.post(admin, &format!("{file}/bank-account/decision"), confirming).await;
    twice.put(admin, &format!("{file}/staff/{}", colleague.id), json!({ "role": "finance" })).await;
    twice.delete(manager, "/api/seller/staff?email=yard@example.org").await;

    let key =
        twice.post(manager, "/api/seller/api-keys", json!({ "name": "Parc", "scopes": ["lots"] })).await;
    twice.delete(manager, &format!("/api/seller/api-keys/{}", key["id"])).await;
    // Jobs are held until it is removed, so nothing is sent.
    let form = json!({ "url": "https://hooks.example.invalid/", "events": ["lot.paid"] });
    let webhook =
        format!("/api/seller/webhooks/{}", twice.post(manager, "/api/seller/webhooks", form).await["id"]);
    twice.post(manager, &format!("{webhook}/ping"), "").await;
    twice.post(manager, &format!("{webhook}/replay"), json!({ "deliveryId": 1 })).await;
    twice.delete(manager, &webhook).await;
}

pub async fn open_to_the_public(twice: &Twice) {
    let admin = &twice.admin;
    let logo = twice.send(admin, Method::POST, "/api/admin/brand/pictures", png(40)).await;
    twice.put(admin, "/api/admin/brand", json!({ "logoUrl": logo["url"] })).await;
    twice.post(admin, "/api/admin/content-preview", json!({ "body": "Aide" })).await;
    twice.post(admin, "/api/admin/launch/test-mail", "").await;

    let (reported, won) = (twice.clerk.sell().await, twice.clerk.sell().await);
    let form = json!({ "ground": "other", "explanation": "Essai", "name": "Témoin fictif", "email": "temoin@example.org" });
    twice.post(&twice.visitor, &format!("/api/products/{reported}/reports"), form).await;
    twice.post(admin, "/api/admin/reports/1", json!({ "uphold": true, "reason": "Motif" })).await;
    twice.post(admin, "/api/admin/signing-keys", json!({ "replaces": 1 })).await;
    let flag = format!(
        "INSERT INTO flags (id, kind, client_id, seller_id, other_id, shared, created_at) VALUES (900, 'never_buys', {}, 1, 0, '[]', {})",
        twice.carol.id,
        twice.now()
    );
    twice.tables.execute(&flag).await;
    twice.post(admin, "/api/admin/flags/900/review", json!({})).await;
    twice.bruno.bid(won, fixed(1000)).await;
    twice.with_jobs_running(twice.close(won)).await;
    twice.post(&twice.bruno, &format!("/api/v2/payment/products/{won}/withdrawal"), "").await;
}
