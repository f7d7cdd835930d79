//! A store that goes back in time repeats nothing, whichever way it goes back.

use encan_store::Clock;
use rustix::process::Signal;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tokio::net::TcpStream;

use super::*;

const ADMIN: &str = "admin@example.org";

/// A sale that is running when the copy is taken, and that the history which will be lost goes on to sell.
struct Story {
    cast: Cast,
    sale: Sale,
}

impl Story {
    async fn begin(store: &Store, server: &Process) -> Self {
        let cast = store.fixture(2, &server.visitor).await;
        store.run_with_input(&format!("admin create --email {ADMIN}"), PASSWORD).await.unwrap();
        let sale = cast.seller.sell_with(json!({ "endDate": date(Clock::system_time().0 + 5000) })).await;
        cast.bidders[0].bid(sale, fixed(1000)).await;
        Self { cast, sale }
    }

    /// Gives the last version that a page saw.
    async fn sell(&self, store: &Store, server: &Process) -> u64 {
        eventually("the invoice", async || invoice_numbers(store).await == ["F1-000001", "FM-000001"]).await;
        server.visitor.state(self.sale).await["version"].as_u64().unwrap()
    }

    async fn assert_nothing_is_repeated(&self, store: &Store, server: &Process, seen: u64) {
        let state = server.visitor.state(self.sale).await;
        assert_has(&state, json!({ "status": "InProgress", "isHeld": true }));
        assert!(state["version"].as_u64().unwrap() > seen, "{state}");
        assert!(!self.cast.bidders[0].at(server.address).is_logged_in().await);

        let admin = server.visitor.session(ADMIN, PASSWORD).await;
        let held = admin.get("/api/admin/sales/held").await.value()["value"].take();
        assert_has(&held[0], json!({ "productId": self.sale, "cause": "restore", "currentPrice": 1000 }));
        let closed = admin.post("/api/admin/sales/close", json!({ "reason": "Vérifié" })).await.value();
        assert_eq!(closed, json!({ "done": [self.sale], "failed": [] }));
        eventually("the new invoice", async || !invoice_numbers(store).await.is_empty()).await;
        let number = &invoice_numbers(store).await[0];
        assert!(number.len() == "F1-261231120000-000001".len() && number.ends_with("-000001"), "{number}");
        store.run("audit").await.unwrap();
    }
}

async fn invoice_numbers(store: &Store) -> Vec<String> {
    let number =
        |row: &Row| serde_json::from_str::<Value>(row["content"].as_ref().unwrap()).unwrap()["number"].take();
    store.rows().await["invoices"].iter().map(|row| number(row).as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn after_a_restore() {
    let store = Store::sqlite();
    let server = Process::start(&store, "serve").await;
    let story = Story::begin(&store, &server).await;
    let backup = back_up(&store).await;
    let seen = story.sell(&store, &server).await;
    server.stop_with(Signal::KILL).await;

    let said = store.run(&format!("restore --force {}", backup.display())).await.unwrap();
    assert!(said.contains("1 sales were due to end") && said.contains("new series"), "{said}");
    story.assert_nothing_is_repeated(&store, &Process::start(&store, "serve").await, seen).await;
}

async fn run_on(url: &str, program: &str, arguments: &[&str]) {
    let mut command = tokio::process::Command::new(program);
    let output = command.args(["--dbname", url]).args(arguments).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn after_a_dump_is_loaded_on_another_machine() {
    let ((store, url), (elsewhere, other_url)) = (postgres().await.unwrap(), postgres().await.unwrap());
    let server = Process::start(&store, "serve").await;
    let story = Story::begin(&store, &server).await;
    let dump = store.dir().join("dump").display().to_string();
    run_on(&url, "pg_dump", &["--format=custom", "--file", &dump]).await;
    let seen = story.sell(&store, &server).await;

    run_on(&other_url, "pg_restore", &[&dump]).await;
    let secret = std::fs::read_to_string(store.dir().join("data/secret")).unwrap();
    let elsewhere = elsewhere.with("auth.secret", secret.trim());
    story.assert_nothing_is_repeated(&elsewhere, &Process::start(&elsewhere, "serve").await, seen).await;
}

/// Copies a database's files, as a standby does, so that no row shows that it is a copy.
async fn copy_database(from: &str, to: &str) {
    let mut server = PgConnection::connect(&std::env::var("ENCAN_TEST_POSTGRES_URL").unwrap()).await.unwrap();
    for statement in [
        format!("DROP DATABASE IF EXISTS {to} WITH (FORCE)"),
        format!("CREATE DATABASE {to} TEMPLATE {from}"),
    ] {
        server.execute(AssertSqlSafe(statement)).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn after_a_failover_to_a_standby_that_lagged_whether_or_not_the_node_lives_on() {
    for node_lives_on in [true, false] {
        let (store, url) = postgres().await.unwrap();
        let (name, mut server) = (url.rsplit('/').next().unwrap(), Process::start(&store, "serve").await);
        let story = Story::begin(&store, &server).await;
        server.stop_with(Signal::TERM).await;
        copy_database(name, &format!("{name}_standby")).await;
        server = Process::start(&store, "serve").await;
        assert!(story.cast.seller.at(server.address).is_logged_in().await, "a plain restart ends no session");
        let seen = story.sell(&store, &server).await;

        if node_lives_on {
            let mut watcher = server.visitor.watch(story.sale).await;
            copy_database(&format!("{name}_standby"), name).await;
            assert_eq!(watcher.close_code().await, Some(1012));
            eventually("the new start", async || TcpStream::connect(server.address).await.is_ok()).await;
        } else {
            server.stop_with(Signal::KILL).await;
            copy_database(&format!("{name}_standby"), name).await;
            server = Process::start(&store, "serve").await;
        }
        story.assert_nothing_is_repeated(&store, &server, seen).await;
    }
}
