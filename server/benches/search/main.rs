//! Times searches on a small and on a large history, and bids while the slowest searches run.

mod stock;

use std::cell::Cell;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use encan_store::{Clock, Database, StorageSettings};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{sleep, sleep_until};

const SIZES: [i64; 2] = [100_000, 1_000_000];
const ROUNDS: usize = 40;
const BIDS: u32 = 300;
const BID_INTERVAL: Duration = Duration::from_millis(20);

fn searches() -> [(&'static str, Value); 6] {
    [
        ("Default, with facets", json!({})),
        (
            "Category, region and price",
            json!({ "categoryId": 10, "superRegionCodes": ["53"], "maxPrice": 5000 }),
        ),
        ("Common keyword", json!({ "keywords": ["renault"] })),
        ("Two prefixes", json!({ "keywords": ["tractop kub"] })),
        ("Finished sales", json!({ "sellType": 4 })),
        ("Finished sales, common keyword", json!({ "sellType": 4, "keywords": ["renault"] })),
    ]
}

struct Server {
    url: String,
    http: reqwest::Client,
    bidders: Vec<String>,
    lots: i64,
    bids_placed: Cell<i64>,
    _process: Child,
    _store: TempDir,
}

impl Server {
    async fn start(lots: i64) -> Result<Self> {
        let store = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let encan = |arguments: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_encan"));
            command
                .args(arguments.split(' '))
                .current_dir(&store)
                .env_clear()
                .stdout(Stdio::piped())
                .kill_on_drop(true);
            command.envs([
                ("ENCAN_SERVER__LISTEN", "127.0.0.1:0"),
                ("ENCAN_LIMITS__RATE_LIMITS", "false"),
                ("ENCAN_LOG__FILTER", "warn"),
            ]);
            command
        };
        ensure!(
            encan("fixture --bidders 2 --out fixture.json").output().await?.status.success(),
            "no fixture"
        );
        let fixture: Value = serde_json::from_slice(&std::fs::read(store.path().join("fixture.json"))?)?;
        let token =
            |bidder: usize| fixture["bidders"][bidder]["token"].as_str().unwrap_or_default().to_owned();
        let database =
            Database::open(&StorageSettings { dir: store.path().join("data"), ..Default::default() }).await?;
        stock::fill(&database, lots, Clock::default().now().0).await?;

        let started = Instant::now();
        let mut process = encan("serve").spawn()?;
        let greeting =
            BufReader::new(process.stdout.take().context("no output")?).lines().next_line().await?;
        let url = greeting
            .as_deref()
            .and_then(|line| line.rsplit(' ').next())
            .context("the server did not start")?
            .to_owned();
        let serving = started.elapsed();
        while sqlx::query("SELECT id FROM changed_products LIMIT 1")
            .fetch_optional(database.reader())
            .await?
            .is_some()
        {
            ensure!(started.elapsed() < Duration::from_secs(1200), "indexing does not end");
            sleep(Duration::from_millis(500)).await;
        }
        eprintln!("{lots} lots: serving after {serving:.1?}, indexed after {:.0?}", started.elapsed());
        let http = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(60)).build()?;
        Ok(Self {
            url,
            http,
            bidders: vec![token(0), token(1)],
            lots,
            bids_placed: Cell::new(0),
            _process: process,
            _store: store,
        })
    }

    /// Returns how many lots match.
    async fn search(&self, parameters: &Value) -> Result<i64> {
        let request = self.http.post(format!("{}/api/search/_search-infos?take=24", self.url));
        let reply: Value = request.json(&json!({ "parameters": parameters })).send().await?.json().await?;
        let results = &reply["value"]["output"]["results"];
        ensure!(
            results["value"].as_array().is_some_and(|cards| cards.len() == 24),
            "a search failed: {reply}"
        );
        results["total"].as_i64().context("no total")
    }

    /// On a fixed schedule, each timed from when it was due.
    async fn bid_delays(&self) -> Result<Vec<Duration>> {
        let (start, mut delays) = (Instant::now(), Vec::new());
        for due in (0..BIDS).map(|number| start + BID_INTERVAL * number) {
            sleep_until(due.into()).await;
            let number = self.bids_placed.replace(self.bids_placed.get() + 1);
            let bid = json!({ "kind": "fixed", "amount": 10_000 + number, "requestId": number.to_string() });
            let request = self.http.post(format!("{}/api/sales/{}/bids", self.url, self.lots));
            request
                .bearer_auth(&self.bidders[number as usize % 2])
                .json(&bid)
                .send()
                .await?
                .error_for_status()?;
            delays.push(due.elapsed());
        }
        Ok(delays)
    }

    async fn keep_searching(&self, first: usize) -> Result<Vec<Duration>> {
        for (_, parameters) in searches().iter().cycle().skip(first).take(10_000) {
            self.search(parameters).await?;
        }
        anyhow::bail!("the bids did not end")
    }
}

fn p95(mut delays: Vec<Duration>) -> f64 {
    delays.sort();
    delays[(delays.len() * 95).div_ceil(100) - 1].as_secs_f64() * 1000.0
}

fn print_row(name: &str, [small, large]: [f64; 2]) {
    println!("{name:<36}{small:>10.1}{large:>12.1}{:>8.2}", large / small);
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    #[allow(deprecated, reason = "reqwest wants a provider even for plain HTTP")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let servers = [Server::start(SIZES[0]).await?, Server::start(SIZES[1]).await?];
    for server in &servers {
        ensure!(server.search(&json!({})).await? == stock::RUNNING, "the running lots are not all found");
    }
    println!("{:<36}{:>10}{:>12}{:>8}", "p95, ms", SIZES[0], SIZES[1], "Ratio");
    let mut ratios = Vec::new();
    for (name, parameters) in searches() {
        let mut delays = [Vec::new(), Vec::new()];
        for round in 0..2 * ROUNDS {
            let started = Instant::now();
            servers[round % 2].search(&parameters).await?;
            delays[round % 2].push(started.elapsed());
        }
        let figures = delays.map(p95);
        print_row(name, figures);
        ratios.push(figures[1] / figures[0]);
    }

    print_row(
        "Bid reply, no search",
        [p95(servers[0].bid_delays().await?), p95(servers[1].bid_delays().await?)],
    );
    let under_load = async |server: &Server| {
        let delays = tokio::select! {
            delays = server.bid_delays() => delays,
            failure = server.keep_searching(0) => failure,
            failure = server.keep_searching(2) => failure,
            failure = server.keep_searching(4) => failure,
            failure = server.keep_searching(5) => failure,
        };
        delays.map(p95)
    };
    print_row(
        "Bid reply, four clients searching",
        [under_load(&servers[0]).await?, under_load(&servers[1]).await?],
    );
    ensure!(ratios[0] <= 2.0, "the default search is over twice as slow on the larger store");
    ensure!(ratios[5] <= 2.0, "a keyword on finished sales is over twice as slow on the larger store");
    Ok(())
}
