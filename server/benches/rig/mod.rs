//! A release server on a SQLite store of its own, with bidders and a seller.

use std::cell::Cell;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use encan_store::{Database, StorageSettings};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{sleep, sleep_until};

const BID_INTERVAL: Duration = Duration::from_millis(20);

pub struct Store {
    dir: TempDir,
    pub fixture: Value,
}

pub struct Server {
    pub url: String,
    pub http: reqwest::Client,
    bids_placed: Cell<usize>,
    _process: Child,
    pub store: Store,
}

impl Store {
    pub async fn new(bidders: usize) -> Result<Self> {
        let mut store = Self { dir: TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?, fixture: Value::Null };
        store.run(&format!("fixture --bidders {bidders} --out fixture.json")).await?;
        store.fixture = serde_json::from_slice(&std::fs::read(store.path().join("fixture.json"))?)?;
        Ok(store)
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_encan"));
        command.args(arguments.split(' ')).current_dir(&self.dir).stdout(Stdio::piped()).kill_on_drop(true);
        command.env_clear().envs([
            ("ENCAN_SERVER__LISTEN", "127.0.0.1:0"),
            ("ENCAN_LIMITS__RATE_LIMITS", "false"),
            ("ENCAN_AUTH__ACCESS_TOKEN_SECONDS", "7200"),
            ("ENCAN_LOG__FILTER", "warn"),
        ]);
        command
    }

    pub async fn run(&self, arguments: &str) -> Result<()> {
        let output = self.command(arguments).output().await?;
        ensure!(output.status.success(), "encan {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    pub async fn database(&self) -> Result<Database> {
        Database::open(&StorageSettings { dir: self.path().join("data"), ..Default::default() }).await
    }

    pub async fn serve(self) -> Result<Server> {
        #[allow(deprecated, reason = "reqwest wants a provider even for plain HTTP")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut process = self.command("serve").spawn()?;
        let greeting =
            BufReader::new(process.stdout.take().context("no output")?).lines().next_line().await?;
        let url = greeting.as_deref().and_then(|line| line.rsplit(' ').next());
        Ok(Server {
            url: url.context("the server did not start")?.to_owned(),
            http: reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(120)).build()?,
            bids_placed: Cell::new(0),
            _process: process,
            store: self,
        })
    }
}

impl Server {
    /// Waits until search has caught up with the store.
    pub async fn indexed(&self) -> Result<()> {
        let (database, started) = (self.store.database().await?, Instant::now());
        let waiting = || sqlx::query("SELECT id FROM changed_products LIMIT 1");
        while waiting().fetch_optional(database.reader()).await?.is_some() {
            ensure!(started.elapsed() < Duration::from_secs(1200), "indexing does not end");
            sleep(Duration::from_millis(500)).await;
        }
        Ok(())
    }

    /// Fifty a second, for as long as `goes_on` says of their number. Each is timed from when it was due.
    pub async fn bid_delays(&self, lot: i64, goes_on: impl Fn(u32) -> bool) -> Result<Vec<Duration>> {
        let (start, mut delays) = (Instant::now(), Vec::new());
        for due in (0..).take_while(|count| goes_on(*count)).map(|count| start + BID_INTERVAL * count) {
            sleep_until(due.into()).await;
            let number = self.bids_placed.replace(self.bids_placed.get() + 1);
            let bid = json!({ "kind": "fixed", "amount": 10_000 + number, "requestId": number.to_string() });
            let token = self.store.fixture["bidders"][number % 2]["token"].as_str().context("no bidder")?;
            let request = self.http.post(format!("{}/api/sales/{lot}/bids", self.url));
            request.bearer_auth(token).json(&bid).send().await?.error_for_status()?;
            delays.push(due.elapsed());
        }
        Ok(delays)
    }
}

/// In milliseconds.
pub fn percentile(delays: &mut [Duration], percent: usize) -> f64 {
    delays.sort();
    delays[(delays.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}

pub fn print_row(name: &str, [first, second]: [f64; 2]) {
    println!("{name:<44}{first:>10.1}{second:>12.1}{:>8.2}", second / first);
}
