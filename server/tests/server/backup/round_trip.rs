//! A store with a bit of everything, through backup, restore and transfer.

use encan::app::{App, Mode};
use encan_rules::Millis;
use encan_store::Clock;
use reqwest::Method;

use super::rows::Rows;
use super::*;

/// All that `COPY` could take for something else.
const AWKWARD: &str = "Ligne 1\n\\N \\. \\\\ \"é\" '🚜'\n\\.\nfin";

async fn demo_user(visitor: &User, name: &str) -> User {
    let tokens = visitor.log_in(&format!("{name}@demo.example"), "encan-demo").await.value();
    let user = visitor.holding(&tokens["accessToken"]["token"]);
    let id = user.get("/identity/connect/userinfo").await.json()["user_id"].take();
    user.known_as(&id)
}

async fn leave_deposit(buyer: &User, sale: Sale) {
    let request = json!({ "clientId": buyer.id, "productId": sale, "method": "card" });
    let form =
        buyer.post("/api/v2/bankguarantee/deposit-bank-guarantee", request).await.value()["card"]["form"]
            .take();
    let fields: Vec<(String, String)> = serde_json::from_value(form["fields"].clone()).unwrap();
    let body = url::form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .append_pair("scenario", "pay")
        .finish();
    let url: url::Url = form["url"].as_str().unwrap().parse().unwrap();
    buyer.send(Method::POST, url.path(), body).await;
    eventually("the deposit", async || buyer.try_bid(sale, fixed(1000)).await.status == 200).await;
}

async fn found(user: &User, word: &str) -> Value {
    let request = json!({ "parameters": { "keywords": [word] } });
    column(
        &user.post("/api/search/_search-infos", request).await.value()["output"]["results"]["value"],
        "productId",
    )
}

fn demo(store: Store) -> Store {
    store.with("paybox.simulator", "true")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rich_store_comes_through_whole() {
    let (store, clock) = (demo(Store::sqlite()), Clock::default());
    clock.shift(Millis(-600_000));
    let app = App::start(store.settings(), clock.clone(), Mode::Demo).await.unwrap();
    let visitor = User::visitor(app.address);
    let (buyer, seller) = tokio::join!(demo_user(&visitor, "acheteur1"), demo_user(&visitor, "vendeur1"));
    let lot = json!({ "name": "Zeppelin fictif", "description": AWKWARD, "bankGuaranteeAmount": 500 });
    let running = seller.sell_with(lot).await;
    seller.attach(running, "images", png(7)).await.value();
    seller.attach(running, "attachments?fileName=Plan.pdf", PDF).await.value();
    buyer.upload("2", PDF).await.value();
    buyer.favorite(running).await.value();
    buyer.post(&buyer.own("/alerts"), json!({ "name": "Tout", "parameters": {} })).await.value();
    leave_deposit(&buyer, running).await;
    // The deposit keeps the demo's rivals out.
    let won = seller
        .sell_with(json!({ "endDate": date(clock.now().0 + 300_000), "bankGuaranteeAmount": 100 }))
        .await;
    leave_deposit(&buyer, won).await;
    clock.shift(Millis(600_000));
    eventually("the invoice", async || {
        let payment = buyer.get(&format!("/api/v2/payment/products/{won}")).await.json();
        payment["value"]["purchase"]["invoices"][0].is_object()
    })
    .await;
    eventually("indexing", async || found(&buyer, "zeppelin").await == json!([running])).await;
    let photo = picture(&buyer, running).await;
    app.stop().await;

    let original = Rows::of(&store).await;
    for table in ["clients", "documents", "deposits", "card_transactions", "awards", "invoices", "alerts"] {
        assert!(!original.0[table].is_empty(), "{table}");
    }
    let restored = demo(Store::sqlite());
    let said =
        restored.run(&format!("restore --log-out=false {}", back_up(&store).await.display())).await.unwrap();
    assert!(said.contains("card payments") && said.contains("invoices"), "{said}");
    restored.run("audit").await.unwrap();
    let is_mark = |row: &Row| row["event"].as_ref().unwrap().starts_with(r#"{"restored""#);
    let but_counters = |rows: Rows| {
        rows.except("ledger", is_mark)
            .without("sales", &["position", "version"])
            .without("card_calls", &["last_number"])
            .except("invoice_series", |_| true)
    };
    let after_restore = Rows::of(&restored).await;
    but_counters(original).assert_same(but_counters(after_restore.clone()));

    let mut copies = vec![restored];
    if let Some((target, url)) = postgres().await {
        copies[0].run(&format!("transfer --to {url}")).await.unwrap();
        target.run("audit").await.unwrap();
        let but_reindexing = |rows: Rows| rows.except("changed_products", |_| true);
        but_reindexing(after_restore).assert_same(but_reindexing(Rows::of(&target).await));
        copies.push(demo(target).with("storage.dir", copies[0].settings().storage.dir.to_str().unwrap()));
    }

    for copy in &copies {
        let app = App::start(copy.settings(), Clock::default(), Mode::Demo).await.unwrap();
        let (buyer, seller) = (buyer.at(app.address), seller.at(app.address));
        assert!(picture(&buyer, running).await == photo);
        eventually("search", async || found(&buyer, "zeppelin").await == json!([running])).await;
        assert_eq!(buyer.bid(running, auto(5000)).await["outcome"], "maximum_changed");
        assert!(seller.sell().await.0 > won.0 + 1_000_000);
        app.stop().await;
        copy.run("audit").await.unwrap();
    }
}
