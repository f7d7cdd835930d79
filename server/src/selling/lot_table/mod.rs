//! The table of lots: search, filters, sorting, totals and facets, in about the same time for 500 lots as for 50,000.
//!
//! Counting in the database takes as long as there are lots. So a node keeps an index of the lots of each seller whose
//! table is in use. Before each answer it reads the lots that have changed, through any node, so no answer is stale.

mod filter;
mod index;
mod query;

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_engine::COMMIT_LAG;
use encan_rules::{ProductId, Timestamp};
use encan_store::{PeriodicTask, ROWS_PER_STATEMENT};
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

pub use self::filter::{LotFilter, LotOutcome, LotSort};
use self::index::Index;
pub use self::query::{LotFacets, LotTotals};
use super::Selling;
use crate::accounts::sellers::SellerId;
use crate::catalogue::inventory::Stage;
use crate::catalogue::summaries;

/// An index is then dropped, and made anew if it is still in use.
const LIFETIME: Duration = Duration::from_secs(1800);

/// Which lots an index holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shelf {
    seller: Option<SellerId>,
    /// For the administrators' queues, which need not read every past sale.
    only_unfinished: bool,
}

#[derive(Default)]
struct Kept {
    index: Index,
    /// When it was last read, and the newest lot of the store then.
    read: Option<(Timestamp, ProductId)>,
}

type SharedIndex = Arc<tokio::sync::Mutex<Kept>>;

#[derive(Default)]
pub struct LotTables(Mutex<HashMap<Shelf, (Instant, SharedIndex)>>);

pub struct Found {
    /// In order, each with its revision.
    pub lots: Vec<(ProductId, i64)>,
    pub count: usize,
    pub totals: LotTotals,
    pub facets: LotFacets,
}

impl Found {
    /// As many at a time as one query reads.
    pub fn into_parts(self) -> Vec<Vec<ProductId>> {
        self.lots
            .chunks(ROWS_PER_STATEMENT)
            .map(|some| some.iter().map(|(product, _)| *product).collect())
            .collect()
    }
}

impl Selling {
    /// Of one seller's lots, or of all. It gives the first `limit` that match.
    pub async fn find_lots(
        &self,
        seller: Option<SellerId>,
        filter: &LotFilter,
        limit: usize,
    ) -> sqlx::Result<Found> {
        let only_unfinished = seller.is_none() && filter.stage.is_some_and(|stage| stage != Stage::Finished);
        let mut kept = self.current_index(Shelf { seller, only_unfinished }).await?;
        let mut matches = kept.index.find(filter);
        let lots = matches.first(&kept.index, limit);
        Ok(Found { lots, count: matches.count(), totals: matches.totals, facets: matches.facets })
    }

    async fn current_index(&self, shelf: Shelf) -> sqlx::Result<OwnedMutexGuard<Kept>> {
        let shared =
            self.tables.0.lock().entry(shelf).or_insert_with(|| (Instant::now(), Arc::default())).1.clone();
        let (mut kept, database) = (shared.lock_owned().await, &self.database);
        let (now, newest) = (self.clock.now(), summaries::newest_id(database).await?);
        let ids = match kept.read {
            Some((time, newest)) => {
                summaries::changed_ids(database, shelf.seller, time - COMMIT_LAG, newest).await?
            }
            None => summaries::ids(database, shelf.seller, shelf.only_unfinished).await?,
        };
        let mut gone = HashSet::new();
        for some in ids.chunks(ROWS_PER_STATEMENT) {
            let lots = summaries::read(database, some).await?;
            let has_finished = lots.iter().any(|lot| lot.outcome.is_some());
            let awards = if has_finished { self.payments.last_awards(some).await? } else { HashMap::new() };
            for lot in lots {
                let product = lot.progress.product;
                if lot.progress.stage == Stage::Discarded || (shelf.only_unfinished && lot.outcome.is_some())
                {
                    gone.insert(product);
                } else {
                    kept.index.put(lot, awards.get(&product));
                }
            }
        }
        kept.index.remove(&gone);
        kept.read = Some((now, newest));
        Ok(kept)
    }
}

pub struct IndexEviction(pub Arc<Selling>);

impl PeriodicTask for IndexEviction {
    const NAME: &str = "dropping tables' indexes";
    const PERIOD: Duration = Duration::from_secs(60);
    type Error = Infallible;

    async fn run(&mut self) -> Result<(), Infallible> {
        self.0.tables.0.lock().retain(|_, (made, _)| made.elapsed() < LIFETIME);
        Ok(())
    }
}
