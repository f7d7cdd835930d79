//! Giving roles and taking them away.

use super::logged;
use crate::harness::*;

#[tokio::test]
async fn an_administrator_is_revoked_at_once_and_the_last_one_stays() {
    let market = &Market::open().await;
    let twin = market.twin().await;
    let first = market.administrator("first@example.org").await;
    let second = market.person("second@example.org").await;
    let role = |user: &User| format!("/api/admin/clients/{}/role", user.id);
    let is_admin =
        async |user: &User| user.at(twin.visitor.address).get("/api/admin/team").await.status == 200;

    assert_eq!(first.put(&role(&second), json!({})).await.status, 400);
    first.put(&role(&second), json!({ "role": "administrator" })).await.value();
    assert!(is_admin(&second).await && is_admin(&first).await);
    market.smtp.next_about("first@example.org", "attribué").await;

    market.store.run("admin revoke --email first@example.org").await.unwrap();
    assert!(!is_admin(&first).await && !is_admin(&market.session("first@example.org", PASSWORD).await).await);
    let again = market.store.run("admin revoke --email first@example.org").await.unwrap_err();
    assert!(again.contains("neither an administrator"), "{again}");

    // Of two who remove each other, one stays.
    let third = market
        .admin
        .clone()
        .known_as(&market.admin.get("/identity/connect/userinfo").await.json()["user_id"]);
    let (elsewhere, none) = (third.at(twin.visitor.address), json!({ "role": null }));
    let (of_third, of_second) = (role(&third), role(&second));
    let (one, other) = tokio::join!(second.put(&of_third, &none), elsewhere.put(&of_second, &none));
    assert_eq!(one.status + other.status, 200 + 403, "{one:?} {other:?}");
    let last = if one.status == 200 { &second } else { &third };
    assert_eq!(last.put(&role(last), &none).await.refusal(), "409 last_of_role");
    let email = last.get("/identity/connect/userinfo").await.json()["email"].take();
    let refusal =
        market.store.run(&format!("admin revoke --email {}", email.as_str().unwrap())).await.unwrap_err();
    assert!(refusal.contains("last administrator"), "{refusal}");
    let lines = logged(last, "isAccess=false").await;
    assert_eq!(lines, ["marketplace_role_granted", "marketplace_role_revoked", "marketplace_role_revoked"]);
}

#[tokio::test]
async fn blacklisting_takes_a_role_away_and_gives_its_reason() {
    let market = &Market::open().await;
    let (rogue, moderator) = (market.administrator("rogue@example.org").await, &market.carol);
    let file = |user: &User| format!("/api/admin/clients/{}", user.id);
    market.admin.put(&format!("{}/role", file(moderator)), json!({ "role": "moderator" })).await.value();
    let order = json!({ "blacklisted": true, "reason": "Accès partagé" });
    assert_eq!(moderator.patch(&file(&rogue), &order).await.refusal(), "403 forbidden");
    assert_eq!(
        moderator.try_bid(market.seller.sell().await, fixed(1000)).await.refusal(),
        "403 administrator_cannot_bid"
    );

    market.admin.patch(&file(&rogue), &order).await.value();
    assert!(market.smtp.next_about("rogue@example.org", "suspendu").await.text.contains("Accès partagé"));
    let rogue = market.session("rogue@example.org", PASSWORD).await;
    assert_eq!(rogue.patch(&file(&rogue), json!({ "blacklisted": false })).await.refusal(), "403 forbidden");
    assert_eq!(
        moderator.patch(&file(&rogue), json!({ "blacklisted": false })).await.value()["isAdmin"],
        false
    );

    // A bidder would learn the reserves of the sales that he is in.
    market.bob.bid(market.seller.sell().await, fixed(1000)).await;
    let refused =
        market.admin.put(&format!("{}/role", file(&market.bob)), json!({ "role": "moderator" })).await;
    assert_eq!(refused.refusal(), "409 open_bids");
}

#[tokio::test]
async fn a_manager_keeps_his_own_team_and_leaves_no_way_in_behind() {
    let market = &Market::open().await;
    let (first, _) = market.clerk("first@example.org", "Ville fictive", false).await;
    let leave = "/api/seller/staff?email=first@example.org";
    assert_eq!(first.delete(leave).await.refusal(), "409 last_of_role");
    let second = market.colleague(&first, "second@example.org", "manager").await;
    let strangers =
        market.seller.put(&format!("/api/seller/staff/{}", second.id), json!({ "role": "yard" })).await;
    assert_eq!(strangers.refusal(), "404 not_found");

    let program = first.api_key(&["lots"]).await;
    let team =
        first.post("/api/seller/staff", json!({ "email": "third@example.org", "role": "manager" })).await;
    let token = market.smtp.next("third@example.org").await.token();
    assert!(!team.text.contains(token.as_str().unwrap()), "the link would let him take that address");
    assert_eq!(column(&team.value()["members"], "email"), json!(["first@example.org", "second@example.org"]));

    assert_eq!(second.delete(leave).await.value()["invitations"], json!([]));
    assert_eq!(first.get("/api/seller/overview").await.refusal(), "403 forbidden");
    assert_eq!(program.get("/api/seller/products").await.refusal(), "401 not_logged_in");
    let invitation = market.visitor.get(&format!("/api/invitations/{}", token.as_str().unwrap())).await;
    assert_eq!(invitation.refusal(), "400 invalid_token");
}

#[tokio::test]
async fn logins_failures_and_views_of_documents_are_logged_for_staff_alone() {
    let market = &Market::open().await;
    let (admin, client) =
        (market.administrator("admin@example.org").await, market.person("client@example.org").await);
    for email in ["admin@example.org", "client@example.org", "nobody@example.org"] {
        assert_eq!(
            market.visitor.log_in(email, "not the password").await.refusal(),
            "401 invalid_credentials"
        );
    }
    let document = format!("/api/v2/documents/{}", client.upload("1", "%PDF-1.4 %%EOF").await.value()["id"]);
    assert_eq!((client.get(&document).await.status, admin.get(&document).await.status), (200, 200));
    assert_eq!(logged(&admin, "isAccess=true").await, ["logged_in", "login_failed", "document_viewed"]);
    let lines = admin.get("/api/admin/actions").await.value()["value"].take();
    assert_has(&lines[0], json!({ "actorId": admin.id, "clientId": client.id }));
    assert_has(&lines[1], json!({ "actorId": admin.id, "detail": "127.0.0.1" }));
}
