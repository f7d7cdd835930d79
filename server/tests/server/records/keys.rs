//! The signing key: shared by the nodes, replaced, and kept by a backup and a transfer.

use rustix::process::Signal;

use super::*;

async fn withdraw(seller: &User, sale: Sale) {
    seller
        .post(&format!("/api/seller/products/{sale}/withdraw"), json!({ "reason": "Motif fictif" }))
        .await
        .value();
}

#[tokio::test]
async fn what_a_replaced_key_signed_still_verifies() {
    let market = &Market::open().await;
    let sale = market.seller.sell().await;
    let receipt = market.alice.bid_for_receipt(sale, auto(2000)).await;
    market.finish(sale).await;
    let (old_record, old_key) = (market.bob.record(sale).await, market.bob.signing_key().await);

    let operator = market.administrator("admin@example.org").await;
    let replace = async || operator.post("/api/admin/signing-keys", json!({ "replaces": 1 })).await;
    assert_eq!(replace().await.value()["number"], 2);
    assert_eq!(replace().await.refusal(), "409 stale_revision");
    market.smtp.next_about("admin@example.org", "clé de signature").await;
    let secrets =
        market.store.rows().await["signing_keys"].iter().filter(|key| key["sealed"].is_some()).count();
    assert_eq!(secrets, 1);

    let (record, key) = (market.bob.record(sale).await, market.bob.signing_key().await);
    assert_eq!(
        verify(&old_record, &key, &[&receipt]).await.unwrap(),
        verify(&record, &key, &[&receipt]).await.unwrap()
    );
    assert_says(&verify(&record, &old_key, &[]).await.unwrap_err(), "not in the key file");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn any_node_gives_the_same_receipt_at_once() {
    let one = &Market::open().await;
    let (other, sale) = (one.twin().await, one.seller.sell_with(json!({ "reservePrice": 9000 })).await);
    one.admin.post("/api/admin/signing-keys", json!({ "replaces": 1 })).await.value();
    for amount in [1000, 2000, 3000] {
        let bid = auto(amount);
        one.alice.bid(sale, &bid).await;
        let elsewhere = one.alice.at(other.visitor.address).text_file(&receipt_path(sale, &bid)).await;
        assert_eq!(elsewhere, one.alice.text_file(&receipt_path(sale, &bid)).await);
    }
}

#[tokio::test]
async fn a_restored_store_keeps_its_key_and_says_what_it_may_have_lost() {
    let (store, restored) = (Store::sqlite(), Store::sqlite());
    let server = Process::start(&store, "serve").await;
    let Cast { seller, bidders, .. } = store.fixture(2, &server.visitor).await;
    let (over, running) = (seller.sell().await, seller.sell_with(json!({ "reservePrice": 9000 })).await);
    withdraw(&seller, over).await;
    let (key, record) = (seller.signing_key().await, seller.record(over).await);
    let kept = bidders[0].bid_for_receipt(running, auto(2000)).await;
    let backup = store.dir().join("backup");
    store.run(&format!("backup {}", backup.display())).await.unwrap();
    let lost = bidders[1].bid_for_receipt(running, auto(3000)).await;
    server.stop_with(Signal::KILL).await;

    restored.run(&format!("restore --log-out=false {}", backup.display())).await.unwrap();
    let moved = Store::new().await;
    let (url, dir) = (moved.settings().storage.database_url, restored.settings().storage.dir);
    if !url.is_empty() {
        restored.run(&format!("transfer --to {url}")).await.unwrap();
    }
    let store = moved.with("storage.dir", dir.to_str().unwrap());
    let server = Process::start(&store, "serve").await;
    let seller = seller.at(server.address);
    assert_eq!((seller.signing_key().await, seller.record(over).await), (key.clone(), record));
    withdraw(&seller, running).await;
    let record = seller.record(running).await;
    assert_says(&verify(&record, &key, &[&kept]).await.unwrap(), "The store went back to an earlier state");
    assert_says(&verify(&record, &key, &[&lost]).await.unwrap_err(), "bidder 2's bid of 3000.00 EUR");
}
