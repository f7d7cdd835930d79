//! With the clock moved on, what has outlived its purpose is erased, and nothing else.

use crate::harness::*;
use crate::money::shop::DAY;

/// Retention runs when a server starts.
async fn days_later(market: Market, days: u32) -> Market {
    market.restart_after(days * DAY).await
}

async fn wait_for(tables: &Tables, rows: &str, count: i64) {
    eventually(rows, async || tables.count(rows).await == count).await;
}

#[tokio::test]
async fn retention_warns_then_erases_and_keeps_what_the_law_keeps() {
    let market = Market::open().await;
    let tables = &market.store.tables().await;
    let names = ["idle", "back", "loser", "buyer", "debtor"];
    let email = |name: &str| format!("{name}@example.org");
    let mut people = Vec::new();
    for name in names {
        people.push(market.person(&email(name)).await);
    }
    let [idle, back, loser, buyer, debtor] = people.try_into().unwrap();
    let (clerk, _) = market.clerk("clerk@example.org", "Ville fictive", false).await;
    let (bought, unpaid) = (clerk.sell().await, clerk.sell().await);
    for (bidder, sale, amount) in [(&loser, bought, 1000), (&buyer, bought, 1100), (&debtor, unpaid, 1000)] {
        bidder.bid(sale, fixed(amount)).await;
    }
    idle.upload("1", "%PDF-1.4 %%EOF").await.value();
    let mut links = Vec::new();
    for reader in ["silent", "faithful"] {
        market
            .visitor
            .post("/api/v2/newsletter-subscriptions/", json!({ "email": email(reader) }))
            .await
            .value();
        let token = market.smtp.next(&email(reader)).await.token();
        market
            .visitor
            .post(links.push_mut(format!("/newsletter/confirmation/{}", token.as_str().unwrap())), "")
            .await
            .value();
    }
    market.finish(unpaid).await;
    let (clerk, payer) = (
        market.session("clerk@example.org", PASSWORD).await,
        market.session(&email("buyer"), PASSWORD).await,
    );
    clerk
        .post(&format!("/api/seller/products/{bought}/awards"), json!({ "decision": "transfer_received" }))
        .await
        .value();
    clerk
        .post("/api/seller/pick-ups", json!({ "code": payer.payment(bought).await["pickUpCode"] }))
        .await
        .value();

    let named = |user: &User| {
        format!("clients WHERE id = {} AND last_name = 'Fictif' AND street IS NOT NULL", user.id)
    };
    let named_invoices = "invoices WHERE content LIKE '%Test Fictif%'";
    let (deleted, warned) = ("clients WHERE deleted_at IS NOT NULL", "clients WHERE warned_at IS NOT NULL");
    let market = days_later(market, 729).await;
    wait_for(tables, "actions WHERE action = 'logged_in'", 0).await;
    assert_eq!(tables.count("clients WHERE reviewed_at > 0").await, 0);

    // The debtor and the staff are not warned.
    let market = days_later(market, 2).await;
    for name in &names[..4] {
        market.smtp.next_about(&email(name), "va être supprimé").await;
    }
    wait_for(tables, "clients WHERE reviewed_at > 0", 5).await;
    assert_eq!((tables.count(warned).await, tables.count(deleted).await), (4, 0));
    let market = days_later(market, 29).await;
    market.session(&email("back"), PASSWORD).await;

    let market = days_later(market, 2).await;
    wait_for(tables, deleted, 3).await;
    market.jobs_done().await;
    let documents = std::fs::read_dir(market.store.settings().storage.dir.join("files/documents")).unwrap();
    assert_eq!(
        (documents.count(), tables.count("documents").await, tables.count(&named(&idle)).await),
        (0, 0, 0)
    );
    for kept in [&back, &loser, &buyer, &debtor] {
        assert_eq!(tables.count(&named(kept)).await, 1);
    }
    for (name, status) in [("idle", 401), ("buyer", 401), ("back", 200), ("debtor", 200), ("clerk", 200)] {
        assert_eq!(market.visitor.log_in(&email(name), PASSWORD).await.status, status, "{name}");
    }

    // Three years in, the subscribers are asked again.
    let market = days_later(market, 334).await;
    market.smtp.next_about(&email("silent"), "toujours").await;
    assert!(market.smtp.next_about(&email("faithful"), "toujours").await.link().ends_with(&links[1]));
    market.visitor.post(&links[1], "").await.value();
    let market = days_later(market, 31).await;
    wait_for(tables, "newsletter_subscribers", 1).await;
    assert_eq!(tables.count("newsletter_subscribers WHERE email = 'faithful@example.org'").await, 1);

    // After six years a bidder's name goes. A buyer's stays for ten, with his invoice.
    let market = days_later(market, 1070).await;
    wait_for(tables, &named(&loser), 0).await;
    wait_for(tables, &format!("{} AND reviewed_at >= {}", named(&buyer), market.now() - 3_600_000), 1).await;
    assert_eq!(tables.count(named_invoices).await, 4);
    let (ledger, market) = (tables.count("ledger").await, days_later(market, 1460).await);
    wait_for(tables, &named(&buyer), 0).await;
    assert_eq!((tables.count("invoices").await, tables.count(named_invoices).await), (4, 2));
    assert_eq!((tables.count("ledger").await, tables.count(&named(&debtor)).await), (ledger, 1));
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn an_administrator_exports_or_erases_a_client_who_asks_by_letter() {
    let market = &Market::open().await;
    let (admin, client, sale) =
        (&market.admin, market.person("client@example.org").await, market.seller.sell().await);
    client.bid(sale, auto(4321)).await;
    let path = |action: &str| format!("/api/admin/clients/{}/{action}", client.id);
    let export = admin.get(&path("export")).await;
    assert_has(&export.value(), json!({ "bids": [], "withheldBids": 1 }));
    assert_eq!(export.value()["account"]["email"], "client@example.org");
    assert_eq!(admin.post(&path("erase"), "").await.refusal(), "409 open_bids");

    market.bob.bid(sale, fixed(5000)).await;
    market.finish(sale).await;
    assert_eq!(admin.get(&path("export")).await.value()["bids"][0]["amount"], 4321);
    admin.post(&path("erase"), "").await.value();
    market.smtp.next_about("client@example.org", "est supprimé").await;
    assert_eq!(
        market.visitor.log_in("client@example.org", PASSWORD).await.refusal(),
        "401 invalid_credentials"
    );
    let lines = admin.get(&format!("/api/admin/actions?clientId={}", client.id)).await.value();
    assert_eq!(
        column(&lines["value"], "action"),
        json!(["client_erased", "client_exported", "client_exported"])
    );
}
