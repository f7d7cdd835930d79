//! Catches up with what other processes wrote: at once where a hint says so, and every second in any case.

use std::sync::Arc;
use std::time::Duration;

use encan_rules::{ProductId, Timestamp};
use encan_store::PeriodicTask;
use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use rustc_hash::FxHashSet;
use tokio::sync::Notify;

use crate::queue::{Missed, Task};
use crate::{COMMIT_LAG, Engine, ledger, sale_rows};

/// Fewer than the database's readers.
const READS_AT_ONCE: usize = 4;
/// A hint that finds no room is made up for within a second.
const MAX_HINTS: usize = 10_000;
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// The sales that are said to have changed elsewhere.
#[derive(Default)]
pub struct Hints {
    sales: Mutex<FxHashSet<ProductId>>,
    pub(super) arrived: Arc<Notify>,
}

impl Engine {
    /// Never waits, and trusts nothing but the database: a false hint costs one query.
    pub fn hint(&self, product: ProductId) {
        let mut sales = self.hints.sales.lock();
        if sales.len() < MAX_HINTS && sales.insert(product) {
            self.hints.arrived.notify_one();
        }
    }

    /// Returns once memory has every entry that these sales had when it was called, whichever node stored it.
    pub async fn bring_up_to_date(&self, products: &[ProductId]) -> anyhow::Result<()> {
        let mut connection = self.database.reader().acquire().await?;
        let mut stored = sale_rows::positions(&mut connection, self.database.dialect(), products).await?;
        drop(connection);
        self.sales.load(products).await?;
        stored.retain(|product, position| self.sales.position(*product) < Some(*position));
        self.catch_up(stored.keys().copied().collect()).await?;
        match stored.iter().find(|(product, position)| self.sales.position(**product) < Some(**position)) {
            Some((product, _)) => anyhow::bail!("sale {product} cannot be brought up to date"),
            None => Ok(()),
        }
    }

    async fn catch_up(&self, products: Vec<ProductId>) -> anyhow::Result<()> {
        self.sales.load(&products).await?;
        let read = |product| async move {
            let Some(after) = self.sales.position(product) else { return Ok(None) };
            // A damaged ledger is reported when the writer next locks its sale.
            let entries =
                ledger::read_after(self.database.reader(), product, after).await?.unwrap_or_default();
            Ok::<_, sqlx::Error>(Some(Task::Follow(Missed { product, after, entries, is_own: false })))
        };
        let tasks: Vec<_> =
            stream::iter(products).map(read).buffer_unordered(READS_AT_ONCE).try_collect().await?;
        // Through the writer, which alone changes books and so keeps their changes in order.
        Ok(self.run_in_turns(tasks.into_iter().flatten().collect::<Vec<_>>()).await?)
    }
}

pub struct HintFollower(pub Arc<Engine>);

impl PeriodicTask for HintFollower {
    const NAME: &str = "following hints";
    const PERIOD: Duration = Duration::from_secs(60);
    const TIME_LIMIT: Duration = TIME_LIMIT;
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let products = self.0.hints.sales.lock().drain().collect();
        self.0.catch_up(products).await
    }
}

pub struct Reconciler {
    engine: Arc<Engine>,
    checked_at: Timestamp,
}

impl Reconciler {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { checked_at: engine.clock.now(), engine }
    }
}

impl PeriodicTask for Reconciler {
    const NAME: &str = "sale reconciliation";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = TIME_LIMIT;
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let Engine { database, clock, sales, .. } = &*self.engine;
        let now = clock.now();
        let changed = sale_rows::changed_since(database, self.checked_at - COMMIT_LAG).await?;
        sales.load(&changed.iter().map(|(product, _)| *product).collect::<Vec<_>>()).await?;
        let behind = changed.into_iter().filter(|(product, stored)| !sales.has_pushed(*product, *stored));
        self.engine.catch_up(behind.map(|(product, _)| product).collect()).await?;
        self.checked_at = now;
        Ok(())
    }
}
