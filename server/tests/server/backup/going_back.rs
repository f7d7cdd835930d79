//! A backup taken in the middle of bidding, and what must not be used twice after its restore.

use std::cell::Cell;

use rustix::process::Signal;

use super::*;

async fn version(user: &User, sale: Sale) -> u64 {
    user.state(sale).await["version"].as_u64().unwrap()
}

#[tokio::test]
async fn a_backup_taken_while_bids_come_holds_all_those_answered_before_it() {
    let Market { store, seller, alice, bob, .. } = &Market::open_on(Store::sqlite()).await;
    let sale = seller.sell().await;
    let (placed, is_over) = (Cell::new(0), Cell::new(false));
    let bidding = async {
        while !is_over.get() {
            [alice, bob][placed.get() % 2].bid(sale, fixed(1000 + 100 * placed.get())).await;
            placed.set(placed.get() + 1);
        }
    };
    let backing_up = async {
        eventually("some bids", async || placed.get() >= 5).await;
        let taken = (placed.get(), back_up(store).await);
        is_over.set(true);
        taken
    };
    let ((), (before, backup)) = tokio::join!(bidding, backing_up);

    let restored = Store::sqlite();
    restored.run(&format!("restore {}", backup.display())).await.unwrap();
    restored.run("audit").await.unwrap();
    let server = Process::start(&restored, "serve").await;
    let kept = alice.at(server.address).state(sale).await["bidsCount"].as_u64().unwrap() as usize;
    assert!((before..=placed.get()).contains(&kept), "{before} {kept}");
}

#[tokio::test]
async fn versions_and_ids_only_rise_however_often_one_backup_is_restored() {
    let (store, elsewhere) = (Store::sqlite(), Store::sqlite());
    let server = Process::start(&store, "serve").await;
    let Cast { seller, bidders, .. } = store.fixture(1, &server.visitor).await;
    let sale = seller.sell().await;
    let restore = format!("restore --force {}", back_up(&store).await.display());
    bidders[0].bid(sale, fixed(1000)).await;
    let (mut seen, mut last_lot) = (version(&seller, sale).await, seller.sell().await);
    assert_refused(store.run(&restore).await, "being served");
    server.stop_with(Signal::KILL).await;

    // First where nothing tells of the lost history, then over it, then over a restored store.
    for store in [&elsewhere, &store, &store] {
        // Ids are reserved at ten a second, and the last round took one.
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        store.run(&format!("{restore} --log-out=false")).await.unwrap();
        let server = Process::start(store, "serve").await;
        let (seller, bidder) = (seller.at(server.address), bidders[0].at(server.address));
        let raised = version(&seller, sale).await;
        assert!(raised > seen + 1000 && raised < 1 << 53, "{seen} {raised}");
        assert_has(
            &bidder.bid(sale, fixed(1000)).await["state"],
            json!({ "version": raised + 1, "bidsCount": 1 }),
        );
        let lot = seller.sell().await;
        assert!(lot.0 > last_lot.0, "{lot} {last_lot}");
        server.stop_with(Signal::KILL).await;

        let server = Process::start(store, "serve").await;
        (seen, last_lot) = (version(&server.visitor, sale).await, lot);
        assert_eq!(seen, raised + 1);
        server.stop_with(Signal::KILL).await;
        store.run("audit").await.unwrap();
    }

    for flag in ["", " --log-out"] {
        store.run(&format!("{restore}{flag}")).await.unwrap();
        let server = Process::start(&store, "serve").await;
        assert!(!seller.at(server.address).is_logged_in().await);
        server.stop_with(Signal::KILL).await;
    }
}
