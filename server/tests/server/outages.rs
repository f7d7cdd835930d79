//! A sale closes only if its last moments were served. `encan-chaos` tries the same on a cluster, in real time.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use encan_store::Clock;
use futures_util::future::join_all;
use rustix::process::Signal;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;

use crate::harness::*;

async fn store() -> Store {
    Store::new().await.with("outage.enabled", "true")
}

/// One that the first does not take for its own successor, as it has a port of its own.
async fn another_node(store: &Store) -> Process {
    Process::run(store, store.command("serve").env("ENCAN_SERVER__LISTEN", free_address().to_string())).await
}

fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

fn now() -> i64 {
    Clock::system_time().0
}

/// A sale that is soon to end, and one that a short outage must leave alone.
async fn near_and_far(seller: &User) -> (Sale, Sale) {
    let far = seller.sell_with(json!({ "endDate": date(now() + 900_000) })).await;
    (seller.sell_with(json!({ "endDate": date(now() + 5000) })).await, far)
}

async fn assert_extended(user: &User, (near, far): (Sale, Sale)) {
    let causes = async |sale| {
        column(&user.get(&format!("/api/v2/product/{sale}")).await.value()["interventions"], "cause")
    };
    eventually("the extension", async || causes(near).await != json!([])).await;
    assert_eq!((causes(near).await[0].take(), causes(far).await), (json!("outage"), json!([])));
    assert!(epoch_ms(&user.state(near).await["endDate"]) > now() + 200_000);
    assert_eq!(user.bid(near, fixed(9000)).await["outcome"], "leading");
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells when a request arrived")]
async fn a_bid_that_reaches_a_frozen_server_in_time_is_placed() {
    // With the outage rule off, nothing but the time of its arrival can save it.
    let store = Store::new().await;
    let server = Process::start(&store, "serve").await;
    let Cast { seller, bidders, .. } = store.fixture(1, &server.visitor).await;
    let end = now() + 3000;
    let sale = seller.sell_with(json!({ "endDate": date(end) })).await;
    let (token, body) = (bidders[0].token.as_ref().unwrap(), fixed(5000).to_string());
    let request = format!(
        "POST /api/sales/{sale}/bids HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\n\
         connection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );

    sleep(Clock::default().until(encan_rules::Timestamp(end - 1000))).await;
    server.signal(Signal::STOP);
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    sleep(Duration::from_millis(2200)).await;
    server.signal(Signal::CONT);
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains(r#""outcome":"leading""#), "{answer}");
    eventually("the close", async || server.visitor.state(sale).await["outcome"] == "won").await;
}

#[tokio::test]
async fn a_short_freeze_extends_the_sales_that_were_ending() {
    let market = Market::open_on(store().await).await;
    let sales = near_and_far(&market.seller).await;
    market.skip(2);
    assert_extended(&market.alice, sales).await;
}

#[tokio::test]
async fn a_bid_that_cannot_be_stored_extends_its_sale_although_heartbeats_commit() {
    let Market { seller, alice, store, .. } = &Market::open_on(store().await).await;
    let sales = near_and_far(seller).await;
    store.rename_table("participations", "broken").await;
    assert_eq!(alice.try_bid(sales.0, fixed(5000)).await.refusal(), "503 unavailable");
    store.rename_table("broken", "participations").await;
    assert_extended(alice, sales).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_lock_that_a_bid_waits_for_across_the_end_extends_the_sale() {
    for lock in ["LOCK ledger IN SHARE MODE", "LOCK clients"] {
        let market = Market::open_on(store().await).await;
        let (sales, tables) = (near_and_far(&market.seller).await, market.store.tables().await);
        tables.execute(&format!("BEGIN; {lock}")).await;
        // The node has yet to read her account.
        assert_eq!(market.alice.try_bid(sales.0, fixed(5000)).await.refusal(), "503 unavailable");
        sleep(Duration::from_secs(3)).await;
        tables.execute("ROLLBACK").await;
        assert_extended(&market.alice, sales).await;
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_bid_does_not_wait_for_readers_that_other_work_has_filled() {
    let Market { seller, alice, bob, store, .. } = &Market::open().await;
    let (sale, tables) = (seller.sell().await, store.tables().await);
    tables.execute("BEGIN; LOCK favorites").await;
    let crowd = join_all((0..40).map(|_| bob.get("/api/my-sales/favorites")));
    let bid = async {
        let waiting = "pg_locks WHERE NOT granted AND relation = 'favorites'::regclass \
                       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        eventually("full readers", async || tables.count(waiting).await == 8).await;
        alice.bid(sale, fixed(1000)).await;
        tables.execute("ROLLBACK").await;
    };
    let (answers, ()) = tokio::join!(crowd, bid);
    assert!(answers.iter().all(|answer| answer.status == 200), "the bid waited until they had timed out");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_node_leaves_a_primary_that_has_become_read_only() {
    let Market { seller, alice, store, .. } = &Market::open().await;
    let (sale, tables, url) =
        (seller.sell().await, store.tables().await, store.settings().storage.database_url);
    let setting =
        format!("ALTER DATABASE {} SET default_transaction_read_only", url.rsplit('/').next().unwrap());
    // This stands for a commit that waits for a standby which has since been promoted.
    tables
        .execute(
            "CREATE FUNCTION hang() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(600); END' LANGUAGE plpgsql",
        )
        .await;
    tables.execute("CREATE TRIGGER hang BEFORE INSERT ON ledger EXECUTE FUNCTION hang()").await;
    let others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    let hanging = async || tables.count(&format!("{others} AND wait_event = 'PgSleep'")).await;
    let demote = async {
        eventually("a hanging write", async || hanging().await == 1).await;
        tables.execute(&format!("{setting} = on")).await;
        let end_the_rest = format!(
            "SELECT pg_terminate_backend(pid) FROM {others} AND wait_event IS DISTINCT FROM 'PgSleep'"
        );
        tables.execute(&end_the_rest).await;
    };
    assert_eq!(tokio::join!(alice.try_bid(sale, fixed(1000)), demote).0.status, 503);
    eventually("the end of the hanging write", async || hanging().await == 0).await;
    eventually("refusals", async || alice.get("/readyz").await.status == 503).await;
    let unread = alice.get("/api/sales/999").await;
    assert_eq!(unread.refusal(), "503 unavailable", "the new primary may have that lot");

    // As after a switchover, only new connections can write.
    tables.execute("DROP TRIGGER hang ON ledger").await;
    tables.execute(&format!("{setting} = off")).await;
    eventually("a bid", async || alice.try_bid(sale, fixed(1000)).await.status == 200).await;
    seller.sell().await;
}

async fn behind_a_dead_proxy() -> (Market, Relay) {
    let address = free_address();
    let proxy = Relay::to(address).await;
    proxy.cut();
    let store =
        store().await.with("server.listen", &address.to_string()).with("outage.probe_public_url", "true");
    (Market::open_on(store.with("server.public_url", &format!("http://{}", proxy.address))).await, proxy)
}

#[tokio::test]
async fn a_proxy_that_blinks_or_lags_extends_the_sales() {
    for (strike, away_ms) in [(Relay::cut as fn(&Relay), 5), (Relay::pause, 800)] {
        let (market, proxy) = behind_a_dead_proxy().await;
        proxy.mend();
        eventually("a probe", async || market.metric("public_url_reached").await == 1.0).await;
        let end = now() + 4000;
        let sale = market.seller.sell_with(json!({ "endDate": date(end) })).await;
        eventually("the last second", async || now() > end - 1000).await;
        strike(&proxy);
        sleep(Duration::from_millis(away_ms)).await;
        proxy.mend();
        eventually("the extension", async || epoch_ms(&market.alice.state(sale).await["endDate"]) > end)
            .await;
    }
}

#[tokio::test]
async fn a_dead_proxy_extends_the_sales_once_it_has_been_seen_to_work() {
    let (market, proxy) = behind_a_dead_proxy().await;
    let unseen = market.seller.sell_with(json!({ "endDate": date(now() + 1500) })).await;
    eventually("the close", async || market.visitor.state(unseen).await["outcome"] == "no_bids").await;

    proxy.mend();
    eventually("a probe", async || market.metric("public_url_reached").await == 1.0).await;
    let sales = near_and_far(&market.seller).await;
    proxy.cut();
    assert_extended(&market.alice, sales).await;
}

#[tokio::test]
async fn no_node_closes_a_sale_for_which_another_may_hold_a_bid() {
    let market = Market::open_on(store().await).await;
    let other = another_node(&market.store).await;
    let sales = near_and_far(&market.seller).await;
    other.stop_with(Signal::KILL).await;
    assert_extended(&market.alice, sales).await;
}

#[tokio::test]
async fn a_node_that_stops_beside_another_extends_nothing_and_the_last_one_does() {
    let market = Market::open_on(store().await).await;
    let other = another_node(&market.store).await;
    let served = market.seller.sell_with(json!({ "endDate": date(now() + 2000) })).await;
    other.stop_with(Signal::TERM).await;
    eventually("the close", async || market.visitor.state(served).await["outcome"] == "no_bids").await;

    let sales = near_and_far(&market.seller).await;
    assert_extended(&market.restart_after(0).await.alice, sales).await;
}

#[tokio::test]
async fn an_outage_extends_more_sales_than_one_commit_takes() {
    let market = Market::open_on(store().await).await;
    let end = market.now() + 600_000;
    market.seller.sell_many(300, end).await;
    let market = market.restart_after(1000).await;
    let tables = market.store.tables().await;
    let extended = format!("sales WHERE end_at BETWEEN {end} + 1 AND {end} + 1000000 AND outcome IS NULL");
    eventually("every extension", async || tables.count(&extended).await == 300).await;
    eventually("the end of the outage", async || tables.count("store WHERE outage_to IS NULL").await == 1)
        .await;
}

#[tokio::test]
async fn extensions_are_bounded_and_then_an_administrator_decides() {
    let market = Market::open_on(store().await.with("outage.max_extensions", "1")).await;
    let Market { seller, admin, alice, bob, .. } = &market;
    let sale = seller.sell_with(json!({ "endDate": date(now() + 200_000) })).await;
    alice.bid(sale, fixed(1000)).await;
    market.skip_to_end(sale, 10).await;
    eventually("the extension", async || epoch_ms(&bob.state(sale).await["endDate"]) > market.now()).await;
    market.skip_to_end(sale, 10).await;
    eventually("the hold", async || bob.state(sale).await["isHeld"] == true).await;
    assert_eq!(bob.try_bid(sale, fixed(2000)).await.refusal(), "409 sale_held");
    assert_eq!(admin.get("/api/admin/overview").await.value()["heldSales"], 1);

    let order = json!({ "productIds": [sale], "seconds": 600, "reason": "Réseau rétabli" });
    assert_eq!(admin.post("/api/admin/sales/reopen", &order).await.value()["done"], json!([sale]));
    assert_eq!(
        admin.post("/api/admin/sales/reopen", &order).await.value()["done"],
        json!([]),
        "a colleague was first"
    );
    assert_eq!(bob.bid(sale, fixed(2000)).await["outcome"], "leading");
    let shown = bob.get(&format!("/api/v2/product/{sale}")).await.value()["interventions"].take();
    assert_eq!(column(&shown, "cause"), json!(["administrator", "outages", "outage"]));
    assert_eq!(shown[0]["reason"], "Réseau rétabli");
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn a_sale_whose_end_fell_in_an_outage_is_extended() {
    let market = Market::open_on(store().await).await;
    let start = market.now();
    let ending_in = async |seconds: i64| {
        market.seller.sell_with(json!({ "endDate": date(start + seconds * 1000) })).await
    };
    let (during, just_after, later) = (ending_in(600).await, ending_in(1060).await, ending_in(3600).await);
    market.alice.bid(during, fixed(1000)).await;

    let market = market.restart_after(1000).await;
    for sale in [during, just_after] {
        let state = market.visitor.state(sale).await;
        assert_eq!(state["status"], "InProgress");
        let resumed = epoch_ms(&state["endDate"]) - 300_000;
        assert!((start + 1_000_000..=market.now()).contains(&resumed), "{state}");
    }
    assert_eq!(market.visitor.state(later).await["endDate"], date(start + 3_600_000));
    assert_eq!(column(&market.alice.notices().await, "kind"), json!(["extended"]));
    assert_eq!(market.bob.bid(during, fixed(1100)).await["outcome"], "leading");
    market.store.run("audit").await.unwrap();
}

#[tokio::test]
async fn a_server_that_was_frozen_extends_instead_of_closing() {
    let market = Market::open_on(store().await).await;
    let sale = market.seller.sell().await;
    let mut watcher = market.visitor.watch(sale).await;
    market.skip_to_end(sale, 10).await;
    let state = &watcher.next().await["state"];
    assert_eq!(state["status"], "InProgress");
    assert!(epoch_ms(&state["endDate"]) > market.now());
}

#[tokio::test]
async fn with_the_outage_rule_off_a_restart_closes_what_is_due() {
    let market = Market::open().await;
    let sale = market.seller.sell().await;
    let market = market.restart_after(4000).await;
    eventually("the close", async || market.visitor.state(sale).await["outcome"] == "no_bids").await;
}
