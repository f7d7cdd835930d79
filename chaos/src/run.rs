//! One seed, from an empty database to its verdict.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use sqlx::PgConnection;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::check::{self, Check};
use crate::clients::{Api, Crowd, Fixture, Market, records};
use crate::cluster::{Cluster, POLL, Postgres};
use crate::faults::{self, schedule};
use crate::history::{History, NODES, now};
use crate::ledger;
use crate::options::Options;
use crate::report::SeedResult;

const SEED_LIMIT: Duration = Duration::from_secs(240);
const PATIENCE: Duration = Duration::from_secs(30);
/// So that the first sales are ending when the first fault strikes.
const WARM_UP: Duration = Duration::from_millis(1500);
/// Past the end of every short sale, and before that of the lasting ones.
const SOON_MS: i64 = 600_000;

pub async fn seed(
    seed: u64,
    options: &Options,
    server: &Path,
    postgres: &RefCell<Rc<Postgres>>,
) -> anyhow::Result<SeedResult> {
    let (started, folder) = (Instant::now(), TempDir::with_prefix(format!("encan-chaos-seed-{seed}-"))?);
    let mut market = None;
    let played = timeout(SEED_LIMIT, async {
        let (cluster, accounts) =
            Cluster::launch(server, postgres, folder.path(), !options.no_nats, options.bidders()).await?;
        let (api, fixture) = (
            Api::new(cluster.nodes, cluster.public_address, &cluster.certificate)?,
            Fixture::read(&accounts)?,
        );
        let market = market.insert(Arc::new(Market::new(api, &fixture, options.mass_close())));
        await_nodes(&cluster, &market.api).await?;
        let mut crowd = Crowd::gather(market, fixture.clone(), seed);
        trade(seed, options, &cluster, market).await?;
        crowd.traders_gone().await?;
        let mut history = settle(options, &cluster, market, &mut cluster.postgres().connect().await?).await?;
        history.records = records::verify_all(&market.api, &fixture, &history).await?;
        anyhow::Ok(history)
    })
    .await;

    let (history, mut result) = match played.context("the seed took too long").flatten() {
        Ok(history) => {
            let result = SeedResult::judged(seed, &history, check::judge(&history), options);
            (history, result)
        }
        Err(error) => (
            market.map(|market| market.history().clone()).unwrap_or_default(),
            SeedResult::broken(seed, &error),
        ),
    };
    result.seconds = started.elapsed().as_secs();
    if !result.passed || options.keep {
        std::fs::write(folder.path().join("history.json"), serde_json::to_vec(&history)?)?;
        result.kept = Some(folder.keep());
    }
    Ok(result)
}

async fn await_nodes(cluster: &Cluster<'_>, api: &Api) -> anyhow::Result<()> {
    let deadline = Instant::now() + PATIENCE;
    for node in 0..NODES {
        while !api.is_ready(node).await {
            if let Some((node, status)) = cluster.stopped_nodes().first() {
                bail!("node {node} stopped as it started, with {status}");
            }
            ensure!(Instant::now() < deadline, "node {node} did not get ready");
            sleep(POLL).await;
        }
    }
    Ok(())
}

async fn trade(seed: u64, options: &Options, cluster: &Cluster<'_>, market: &Market) -> anyhow::Result<()> {
    sleep(WARM_UP).await;
    for episode in schedule::draw(seed, options.short, !options.no_nats) {
        if !faults::play(&episode, cluster, market).await? {
            break;
        }
    }
    let deadline = Instant::now() + PATIENCE;
    while market.accepted() < options.min_accepted() && Instant::now() < deadline {
        sleep(POLL).await;
    }
    market.close();
    Ok(())
}

/// Lets the short sales close, then looks until everything has been delivered or the time is up.
async fn settle(
    options: &Options,
    cluster: &Cluster<'_>,
    market: &Market,
    database: &mut PgConnection,
) -> anyhow::Result<History> {
    let deadline = Instant::now() + PATIENCE;
    while ledger::any_due_before(database, now() + SOON_MS).await? && Instant::now() < deadline {
        sleep(POLL * 4).await;
    }
    let (ended_at, deadline) = (now(), Instant::now() + options.settling_limit());
    loop {
        faults::restart_stopped_nodes(cluster, market).await?;
        let last_look = Instant::now() >= deadline;
        // The clients' record is copied before the store is read, so that the store holds all that they saw.
        let mut history = History { ended_at, ..market.history().clone() };
        (history.stored, history.books) = ledger::read(database).await?;
        let products: Vec<_> = history.stored.iter().map(|sale| sale.product).collect();
        for node in 0..NODES {
            history.final_states.push(market.api.states(node, &products).await.unwrap_or_default());
        }
        let is_pending = |check| matches!(check, Check::AllConverge | Check::OutbidNoticesArrive);
        if last_look || !check::judge(&history).violated().any(is_pending) {
            return Ok(history);
        }
        sleep(Duration::from_millis(300)).await;
    }
}
