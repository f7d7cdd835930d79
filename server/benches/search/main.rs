//! Times searches on a small and on a large history, and bids while the slowest searches run.

#[path = "../rig/mod.rs"]
mod rig;
mod stock;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use encan_store::Clock;
use serde_json::{Value, json};

use self::rig::{Server, Store, percentile, print_row};

const SIZES: [i64; 2] = [100_000, 1_000_000];
const ROUNDS: usize = 40;
const BIDS: u32 = 300;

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

impl Server {
    async fn start(lots: i64) -> Result<Self> {
        let store = Store::new(2).await?;
        stock::fill(&store.database().await?, lots, Clock::default().now().0).await?;
        let started = Instant::now();
        let (server, serving) = (store.serve().await?, started.elapsed());
        server.indexed().await?;
        eprintln!("{lots} lots: serving after {serving:.1?}, indexed after {:.0?}", started.elapsed());
        Ok(server)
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

    async fn keep_searching(&self, first: usize) -> Result<Vec<Duration>> {
        for (_, parameters) in searches().iter().cycle().skip(first).take(10_000) {
            self.search(parameters).await?;
        }
        anyhow::bail!("the bids did not end")
    }
}

fn p95(mut delays: Vec<Duration>) -> f64 {
    percentile(&mut delays, 95)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let servers = [Server::start(SIZES[0]).await?, Server::start(SIZES[1]).await?];
    for server in &servers {
        ensure!(server.search(&json!({})).await? == stock::RUNNING, "the running lots are not all found");
    }
    println!("{:<44}{:>10}{:>12}{:>8}", "p95, ms", SIZES[0], SIZES[1], "Ratio");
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

    // The newest lot of each store is running.
    let bids = |size: usize| servers[size].bid_delays(SIZES[size], |count| count < BIDS);
    print_row("Bid reply, no search", [p95(bids(0).await?), p95(bids(1).await?)]);
    let under_load = async |size: usize| {
        let server = &servers[size];
        let delays = tokio::select! {
            delays = bids(size) => delays,
            failure = server.keep_searching(0) => failure,
            failure = server.keep_searching(2) => failure,
            failure = server.keep_searching(4) => failure,
            failure = server.keep_searching(5) => failure,
        };
        delays.map(p95)
    };
    print_row("Bid reply, four clients searching", [under_load(0).await?, under_load(1).await?]);
    ensure!(ratios[0] <= 2.0, "the default search is over twice as slow on the larger store");
    ensure!(ratios[5] <= 2.0, "a keyword on finished sales is over twice as slow on the larger store");
    Ok(())
}
