//! Times a seller's table on 5,000 and on 50,000 lots, its exports, and bids during an action on all its lots.

#[path = "../rig/mod.rs"]
mod rig;
#[path = "../rig/seller.rs"]
mod seller;

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use encan_engine::COMMIT_LAG;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use self::rig::{Server, Store, percentile, print_row};
use self::seller::value_of;

const SIZES: [usize; 2] = [5_000, 50_000];
const ROUNDS: usize = 200;
const QUIET_BIDS: u32 = 1500;
const LONGEST_ACTION: Duration = Duration::from_secs(900);
const QUESTIONS: [(&str, &str); 6] = [
    ("The first page", ""),
    ("A town and a stage, by price", "town=Rennes&stage=running&sort=price"),
    ("Two words", "q=renault+fourgon"),
    ("By name", "sort=name"),
    ("By reference, descending", "sort=reference&descending=true"),
    ("By mileage, the hundredth page", "sort=mileage&skip=2475"),
];

fn fleet(lots: usize) -> String {
    let names = [
        "RENAULT MASTER FOURGON",
        "PEUGEOT 308",
        "CITROEN JUMPER FOURGON",
        "IVECO DAILY BENNE",
        "FORD FOCUS",
    ];
    let towns = ["Rennes", "Lille", "Lyon", "Bordeaux", "Nantes", "Beauvais", "Marseille"];
    let row = |number: usize| {
        let (name, town) = (names[number % names.len()], towns[number % towns.len()]);
        let (price, mileage) = (1000 + number * 7919 % 200 * 100, number * 104_729 % 300_000);
        format!("VL-{number};{name};Version {};187;{town};{price};{mileage}\n", number % 400)
    };
    format!(
        "reference;name;version;categoryId;city;startPrice;mileage\n{}",
        String::from_iter((1..=lots).map(row))
    )
}

impl Server {
    async fn start(lots: usize, end: &str) -> Result<Self> {
        let store = Store::new(2).await?;
        std::fs::write(store.path().join("lots.csv"), fleet(lots))?;
        store.run(&format!("import lots.csv --seller 1 --set endDate={end} --publish")).await?;
        let server = store.serve().await?;
        server.indexed().await?;
        // Until then each answer reads the newest lots again, as it does during an action, which is timed below.
        sleep(Duration::from_millis(COMMIT_LAG.0 as u64)).await;
        Ok(server)
    }

    async fn time_table(&self, query: &str) -> Result<Duration> {
        let started = Instant::now();
        let table = value_of(self.as_seller(Method::GET, &format!("products?take=25&{query}"))).await?;
        ensure!(table["value"].as_array().is_some_and(|rows| rows.len() == 25), "{query} gave no full page");
        Ok(started.elapsed())
    }

    /// Says when its first lot came, and its last.
    async fn export(&self, path: &str) -> Result<String> {
        let (started, mut first, mut lines) = (Instant::now(), None, 0);
        let mut answer = self.as_seller(Method::GET, path).send().await?.error_for_status()?;
        while let Some(chunk) = answer.chunk().await? {
            lines += chunk.iter().filter(|byte| **byte == b'\n').count();
            first = first.or((lines > 1).then(|| started.elapsed()));
        }
        ensure!(lines > SIZES[1], "{path} has {lines} lines");
        Ok(format!("first lot after {:.0?}, last after {:.1?}", first.unwrap_or_default(), started.elapsed()))
    }

    /// Previews it, carries it out and keeps the table in view, as the console does. Says how long each took.
    async fn act(&self, action: Value, except: i64) -> Result<String> {
        let (started, mut request) =
            (Instant::now(), json!({ "action": action, "lots": { "filter": {}, "except": [except] } }));
        request["previewToken"] = self.post("lot-actions/preview", &request).await?["previewToken"].take();
        let (previewed, mut progress) = (started.elapsed(), self.post("lot-actions", &request).await?);
        let mut tables = Vec::new();
        while progress["isFinished"] == false {
            tables.push(self.time_table("").await?);
            ensure!(started.elapsed() < LONGEST_ACTION, "the action does not end");
            sleep(Duration::from_millis(500)).await;
            progress =
                value_of(self.as_seller(Method::GET, &format!("lot-actions/{}", progress["actionId"])))
                    .await?;
        }
        ensure!(progress["done"] == SIZES[1] && progress["leftAlone"] == 0, "{progress}");
        let (done, table) = (started.elapsed() - previewed, percentile(&mut tables, 95));
        Ok(format!(
            "previewed in {previewed:.1?}, done in {done:.0?}; the table meanwhile, p95: {table:.0} ms"
        ))
    }

    /// Prints the delays of bids during `work` beside the usual ones, and gives the ratio of their p95.
    async fn bid_during(
        &self,
        lot: i64,
        name: &str,
        work: impl Future<Output = Result<String>>,
    ) -> Result<f64> {
        self.indexed().await?;
        let (mut usual, is_over) =
            (self.bid_delays(lot, |count| count < QUIET_BIDS).await?, Cell::new(false));
        let work = async { (work.await, is_over.set(true)).0 };
        let (summary, mut during) = tokio::try_join!(work, self.bid_delays(lot, |_| !is_over.get()))?;
        println!("\n{name}: {summary}");
        println!(
            "{:<44}{:>10}{:>12}{:>8}",
            format!("A bid's reply, ms ({} meanwhile)", during.len()),
            "Usual",
            "Meanwhile",
            "Ratio"
        );
        for percent in [50, 95, 99] {
            print_row(
                &format!("p{percent}"),
                [percentile(&mut usual, percent), percentile(&mut during, percent)],
            );
        }
        Ok(percentile(&mut during, 95) / percentile(&mut usual, 95))
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let end = (chrono::Utc::now() + chrono::Days::new(7)).format("%Y-%m-%dT18:00").to_string();
    let servers = [Server::start(SIZES[0], &end).await?, Server::start(SIZES[1], &end).await?];
    println!("{:<44}{:>10}{:>12}{:>8}", "The table, p95, ms", SIZES[0], SIZES[1], "Ratio");
    let first = [servers[0].time_table("").await?, servers[1].time_table("").await?];
    print_row("Its very first answer, once", first.map(|delay| percentile(&mut [delay], 100)));
    let mut slowest: f64 = 0.0;
    for (name, query) in QUESTIONS {
        let mut delays = [Vec::new(), Vec::new()];
        for round in 0..2 * ROUNDS {
            delays[round % 2].push(servers[round % 2].time_table(query).await?);
        }
        let figures = delays.map(|mut delays| percentile(&mut delays, 95));
        print_row(name, figures);
        slowest = slowest.max(figures[1] / figures[0]);
    }

    let [_, server] = servers;
    let other = json!({ "name": "Lot fictif", "categoryId": 187, "startPrice": 100, "bidStep": 1, "endDate": end, "publish": true });
    let other = server.post("products", &other).await?["productId"].as_i64().context("no lot")?;
    println!("\nThe export of the lots: {}", server.export("products.csv").await?);
    let reprice = json!({ "reprice": { "startPrice": { "percent": -10 } } });
    let ratio = server.bid_during(other, "Repricing all the lots", server.act(reprice, other)).await?;
    println!(
        "\nWithdrawing them, with no bids: {}",
        server.act(json!({ "withdraw": { "reason": "Essai" } }), other).await?
    );
    println!("The export of the results: {}", server.export("results.csv").await?);

    ensure!(slowest <= 2.0, "the table is over twice as slow on the larger list");
    ensure!(ratio <= 2.0, "bids take over twice their usual time during an action");
    Ok(())
}
