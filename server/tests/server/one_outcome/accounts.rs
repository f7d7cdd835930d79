//! The writes of visitors and clients, and an administrator's about them.

use reqwest::Method;

use super::twice::Twice;
use crate::harness::*;

pub const PDF: &str = "%PDF-1.4 %%EOF";
const EMAIL: &str = "chloe@example.org";
const READER: &str = "reader@example.org";

pub async fn visit_the_site(twice: &Twice) {
    let visitor = &twice.visitor;
    twice.post(visitor, "/api/culture/set", json!({ "culture": "de-DE" })).await;
    twice.post(visitor, "/api/logs", json!([{ "level": "Info", "message": "Essai" }])).await;
    for search in ["_get-url", "_search-infos", "brands", "breadcrumb"] {
        twice.post(visitor, &format!("/api/search/{search}"), json!({ "parameters": {} })).await;
    }
    twice.post(visitor, "/api/v2/newsletter-subscriptions/", json!({ "email": READER })).await;
    let token = twice.with_jobs_running(twice.smtp.next(READER)).await.token();
    for step in ["confirmation", "desinscription"] {
        twice.post(visitor, &format!("/newsletter/{step}/{}", token.as_str().unwrap()), "").await;
    }
}

/// From registration to deletion.
pub async fn keep_an_account(twice: &Twice) {
    let (visitor, admin) = (&twice.visitor, &twice.admin);
    twice.post(visitor, "/api/v2/clients", registration(EMAIL, json!({}))).await;
    let tokens =
        twice.post(visitor, "/api/v2/login/client", json!({ "login": EMAIL, "password": PASSWORD })).await;
    twice.post(visitor, "/api/v2/renew", json!({ "refreshToken": tokens["refreshToken"]["token"] })).await;
    twice.post(visitor, "/api/oauth/login", json!({ "email": EMAIL, "password": PASSWORD })).await;
    twice.post(&visitor.holding(&tokens["accessToken"]["token"]), "/api/v2/clients/send-email", "").await;
    twice.post(visitor, "/api/v2/clients/forgot-password", json!({ "email": EMAIL })).await;
    let mails = async {
        (twice.smtp.next_about(EMAIL, "adresse").await, twice.smtp.next_about(EMAIL, "passe").await)
    };
    let (validation, reset) = twice.with_jobs_running(mails).await;
    twice.post(visitor, "/api/v2/clients/validate-email", json!({ "token": validation.token() })).await;
    let reset = json!({ "token": reset.token(), "newPassword": "a second password" });
    twice.post(visitor, "/api/v2/clients/reset-password", reset).await;

    let user = &twice.session(EMAIL, "a second password").await;
    let change = json!({ "password": "a second password", "newPassword": PASSWORD });
    twice.post(user, &user.own("/password"), change).await;
    twice
        .post(user, &user.own("/email"), json!({ "email": "other@example.org", "password": PASSWORD }))
        .await;
    twice.delete(user, &user.own("/email")).await;
    let profile = json!({
        "civility": 2, "firstName": "Chloé", "lastName": "Fictive", "phone": "06 39 98 00 00",
        "street": "2 rue Fictive", "postalCode": "01000", "city": "Nulle-Part", "country": "FR",
    });
    twice.put(user, &user.own(""), profile).await;
    twice.put(user, &user.own("/mail-preferences"), json!({ "endingSoon": false, "outbid": true })).await;
    twice.patch(admin, &format!("/api/admin/clients/{}", user.id), json!({ "isVip": true })).await;

    let document = twice.put(user, &user.own("/documents/1?fileName=Carte.pdf"), PDF).await;
    let review = format!("/api/admin/documents/{}/review", document["id"]);
    twice.post(admin, &review, json!({ "status": "accepted" })).await;
    twice.delete(user, &user.own("/documents/1")).await;

    let favorite = json!({ "clientId": user.id, "productId": twice.clerk.sell().await });
    twice.post(user, &format!("/api/favorites/{}/add", user.id), &favorite).await;
    twice
        .send(user, Method::DELETE, &format!("/api/v2/client-favorites/{}", user.id), favorite.to_string())
        .await;

    keep_alerts(twice, user).await;
    twice.post(user, &user.own("/delete"), json!({ "password": PASSWORD })).await;
}

async fn keep_alerts(twice: &Twice, user: &User) {
    let alert = json!({ "name": "Tout", "parameters": {} });
    let path = user.own(&format!("/alerts/{}", twice.post(user, &user.own("/alerts"), &alert).await["id"]));
    twice.patch(user, &path, json!({ "active": false })).await;
    twice.delete(user, &path).await;

    let id = twice.post(user, &user.own("/alerts"), &alert).await["id"].take();
    let token = twice.tables.rows().await["alerts"][0]["token"].clone().unwrap();
    twice.post(&twice.visitor, &format!("/unsubscribe/alert/{id}/user/{}/token/{token}", user.id), "").await;
}

pub async fn run_the_marketplace(twice: &Twice) {
    let (visitor, admin) = (&twice.visitor, &twice.admin);
    let page = json!({ "slug": "aide", "title": "Aide", "body": "Une page fictive" });
    twice.put(admin, "/api/admin/content/fr", json!({ "pages": [page] })).await;

    let request = json!({
        "email": "mairie@example.org", "firstName": "Maire", "lastName": "Fictif", "phone": "06 39 98 00 00",
        "organisation": "Commune fictive", "sellerKind": "authority", "subject": "equipment",
    });
    twice.post(visitor, "/api/seller-requests", request).await;
    let request = admin.get("/api/admin/seller-requests").await.value()["value"][0]["id"].take();
    twice.post(admin, &format!("/api/admin/seller-requests/{request}/close"), "").await;

    let business = json!({ "street": "1 place Fictive", "postalCode": "00000", "city": "Nulle-Part", "siret": "12345678200010" });
    let form = |name| json!({ "name": name, "kind": "authority", "business": business });
    let seller =
        twice.post(admin, "/api/admin/sellers", form("Commune fictive")).await["seller"]["id"].take();
    let seller = format!("/api/admin/sellers/{seller}");
    twice.put(admin, &seller, form("Commune renommée")).await;
    let invited =
        twice.post(admin, &format!("{seller}/staff"), json!({ "email": "agent@example.org" })).await;
    let token = invited["invitations"][0]["path"].as_str().unwrap().rsplit('/').next().unwrap();
    let acceptance = json!({ "firstName": "Agent", "lastName": "Fictif", "password": PASSWORD });
    twice.post(visitor, &format!("/api/invitations/{token}"), acceptance).await;
    twice.delete(admin, &format!("{seller}/staff?email=agent@example.org")).await;

    let given_up =
        "INSERT INTO jobs (kind, payload, created_at, last_error) VALUES ('account_mail', '{', 0, 'Lost')";
    twice.tables.execute(&format!("{given_up}; {given_up}; {given_up}")).await;
    let jobs = column(&admin.get("/api/admin/jobs").await.value()["value"], "id");
    twice.post(admin, &format!("/api/admin/jobs/{}/retry", jobs[0]), "").await;
    twice.delete(admin, &format!("/api/admin/jobs/{}", jobs[1])).await;
    assert_eq!(twice.post(admin, "/api/admin/jobs/retry", "").await, json!({ "retried": 1 }));
    twice.tables.execute("DELETE FROM jobs WHERE payload = '{'").await;
}
