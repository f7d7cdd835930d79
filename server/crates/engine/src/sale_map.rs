//! The sales in memory, by product id: the running ones, and others for as long as they are read.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use encan_rules::{ProductId, Timestamp};
use encan_store::{Database, PeriodicTask, ROWS_PER_STATEMENT, is_urgent};
use parking_lot::RwLock;
use rustc_hash::FxBuildHasher;
use tokio::sync::Mutex;

use crate::queue::Missed;
use crate::{Book, Change, Engine, ledger};

pub struct SaleMap {
    database: Database,
    slots: DashMap<ProductId, Arc<Slot>, FxBuildHasher>,
    loading: Mutex<()>,
}

pub struct Slot {
    /// Only the writer changes it, and only with entries that are durable.
    pub book: RwLock<Book>,
    used: AtomicBool,
    /// Whether a request read it in this period of eviction, and in the one before.
    asked: [AtomicBool; 2],
    /// The version at which it was loaded, until this node has passed on the notices up to there.
    unpushed_version: AtomicU64,
}

impl Slot {
    fn new(book: Book) -> Self {
        let state = book.snapshot().state;
        let unpushed_version =
            AtomicU64::new(if book.bidders().next().is_some() { state.version } else { 0 });
        Self {
            book: RwLock::new(book),
            used: AtomicBool::new(true),
            asked: Default::default(),
            unpushed_version,
        }
    }

    pub fn mark_pushed(&self) {
        self.unpushed_version.store(0, Ordering::Relaxed);
    }

    /// Appends those of the entries that it lacks. Loading tells nobody anything, so the first
    /// change after it also carries the notices that were loaded, from `since` on.
    pub fn follow(&self, Missed { after, entries, .. }: &Missed, since: Timestamp) -> Change {
        let mut book = self.book.write();
        let unpushed_version = self.unpushed_version.swap(0, Ordering::Relaxed);
        let loaded: Vec<_> = match unpushed_version {
            0 => Vec::new(),
            _ => book
                .bidders()
                .flat_map(|client| book.notices(client, since))
                .filter(|notice| notice.version <= unpushed_version)
                .collect(),
        };
        let known = usize::try_from(book.head.position - after).ok();
        let mut change = book.append(known.and_then(|known| entries.get(known..)).unwrap_or_default());
        change.notices.splice(..0, loaded);
        change
    }
}

impl SaleMap {
    pub fn new(database: Database) -> Self {
        Self { database, slots: DashMap::default(), loading: Mutex::default() }
    }

    pub fn get(&self, product: ProductId) -> Option<Arc<Slot>> {
        let slot = self.slots.get(&product)?.clone();
        slot.used.store(true, Ordering::Relaxed);
        Some(slot)
    }

    /// `None` for a sale that is not in memory. Does not count as a use.
    pub fn position(&self, product: ProductId) -> Option<i64> {
        let slot = self.slots.get(&product)?.clone();
        Some(slot.book.read().head.position)
    }

    /// For a request, as opposed to the engine's own work.
    pub fn ask(&self, product: ProductId) -> Option<Arc<Slot>> {
        self.get(product).inspect(|slot| slot.asked[0].store(true, Ordering::Relaxed))
    }

    /// The unfinished sales that a request read in the last 10 to 20 s.
    pub fn asked_for(&self) -> Vec<ProductId> {
        let is_asked = |slot: &Slot| slot.asked.iter().any(|asked| asked.load(Ordering::Relaxed));
        let slots =
            self.slots.iter().filter(|slot| is_asked(slot) && slot.book.read().sale().outcome().is_none());
        slots.map(|slot| *slot.key()).collect()
    }

    /// Whether this node's sockets have had all there is up to this position.
    pub fn has_pushed(&self, product: ProductId, position: i64) -> bool {
        let slot = self.slots.get(&product).map(|slot| slot.clone());
        slot.is_some_and(|slot| {
            slot.unpushed_version.load(Ordering::Relaxed) == 0 && slot.book.read().head.position >= position
        })
    }

    pub fn forget(&self, product: ProductId) {
        self.slots.remove(&product);
    }

    /// Loads those that exist and are not in memory. A damaged ledger is logged and left out, so
    /// that it takes no other sale with it.
    pub async fn load(&self, products: &[ProductId]) -> sqlx::Result<()> {
        let missing: Vec<_> =
            products.iter().copied().filter(|product| !self.slots.contains_key(product)).collect();
        for chunk in missing.chunks(ROWS_PER_STATEMENT) {
            for (product, entries) in
                ledger::read_whole(self.database.reader(), self.database.dialect(), chunk).await?
            {
                match entries
                    .and_then(|entries| Book::replay(product, &entries).ok_or(ledger::Damage::NoTerms))
                {
                    // A book that got there meanwhile may be ahead of this one, so it stays.
                    Ok(book) => drop(self.slots.entry(product).or_insert_with(|| Arc::new(Slot::new(book)))),
                    Err(damage) => {
                        tracing::error!(%product, %damage, "cannot load a sale; run `encan audit`")
                    }
                }
            }
        }
        Ok(())
    }

    /// Like [`Self::load`], but a crowd that asks for the same sale reads its ledger once.
    pub async fn load_once(&self, products: &[ProductId]) -> sqlx::Result<()> {
        if products.iter().all(|product| self.slots.contains_key(product)) {
            return Ok(());
        }
        // Whoever has the turn may be waiting for a reader, which a bid must not.
        let _turn = if is_urgent() { None } else { Some(self.loading.lock().await) };
        self.load(products).await
    }

    /// Drops the drafts and finished sales that nobody used since the last call.
    fn evict(&self) {
        self.slots.retain(|_, slot| {
            slot.asked[1].store(slot.asked[0].swap(false, Ordering::Relaxed), Ordering::Relaxed);
            // Dropping a slot that the writer holds would let a reader load an older book in its place.
            let held = Arc::strong_count(slot) > 1;
            slot.used.swap(false, Ordering::Relaxed) || held || slot.book.read().sale().due_at().is_some()
        });
    }
}

pub struct Eviction(pub Arc<Engine>);

impl PeriodicTask for Eviction {
    const NAME: &str = "eviction";
    const PERIOD: Duration = Duration::from_secs(10);
    type Error = Infallible;

    async fn run(&mut self) -> Result<(), Infallible> {
        self.0.sales.evict();
        self.0.metrics.sales_in_memory.set(self.0.sales.slots.len() as i64);
        Ok(())
    }
}
