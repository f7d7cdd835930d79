//! Commands decided inside a feature's own transaction, so that they commit with their consequences.
//!
//! The database is the judge, so this needs no turn in the writer's queue. It locks the sales as another
//! node's writer would, and hands its entries to this node's writer once they are durable.

use std::collections::HashMap;
use std::sync::Arc;

use encan_rules::{Command, ProductId, Sale, Timestamp};
use encan_store::{Dialect, Transaction};

use crate::group::Group;
use crate::queue::{Missed, Task};
use crate::{ANSWER_TIMEOUT, Engine, Failure, Snapshot, ledger, sale_rows};

/// Sales that nobody else can change until the transaction ends. Their bids wait meanwhile, so keep it short.
pub struct LockedSales {
    engine: Arc<Engine>,
    group: Group,
    /// For each sale, the stored entries that memory lacked when it was locked.
    missed: HashMap<ProductId, Missed>,
    now: Timestamp,
}

impl Engine {
    /// Locks those of the sales that exist. A transaction that also locks their products does so first.
    pub async fn lock(
        self: &Arc<Self>,
        tx: &mut Transaction,
        products: &[ProductId],
    ) -> sqlx::Result<LockedSales> {
        let mut products = products.to_vec();
        products.sort_unstable();
        products.dedup();
        self.sales.load(&products).await?;
        if tx.dialect() == Dialect::Postgres {
            // As for the writer: a node that freezes must not hold a sale for long.
            sqlx::query("SET LOCAL idle_in_transaction_session_timeout = '2s'").execute(&mut **tx).await?;
        }
        sale_rows::lock(tx, &products).await?;

        let (mut group, mut missed) = (Group::default(), HashMap::new());
        for (product, stored) in sale_rows::positions(tx, self.database.dialect(), &products).await? {
            let Some(slot) = self.sales.get(product) else { continue };
            let mut head = slot.book.read().head.clone();
            let (after, mut entries) = (head.position, Vec::new());
            if after < stored {
                entries = ledger::read_after(&mut **tx, product, after).await?.unwrap_or_default();
                entries.iter().for_each(|entry| head.apply(entry));
            }
            if head.position != stored {
                tracing::error!(%product, known = after, stored, "a sale disagrees with its ledger; run `encan audit`");
                continue;
            }
            group.admit_at(slot, head);
            missed.insert(product, Missed { product, after, entries, is_own: true });
        }
        Ok(LockedSales { engine: self.clone(), group, missed, now: self.clock.now() })
    }
}

impl LockedSales {
    /// The sale as the commands decided so far have left it.
    pub fn sale(&self, product: ProductId) -> Result<&Sale, Failure> {
        self.group.head(product).map(|head| &head.sale).ok_or(Failure::NoSuchSale)
    }

    pub fn snapshot(&self, product: ProductId) -> Result<Snapshot, Failure> {
        self.group.head(product).map(|head| head.snapshot()).ok_or(Failure::NoSuchSale)
    }

    /// A refusal changes nothing, and the transaction may go on.
    pub fn decide(&mut self, product: ProductId, command: Command) -> Result<Snapshot, Failure> {
        self.group.decide(product, &command, self.now)
    }

    /// Writes what was decided. Memory and the sockets follow when the transaction commits.
    pub async fn write(self, tx: &mut Transaction) -> sqlx::Result<()> {
        let Self { engine, group, mut missed, .. } = self;
        group.write(tx, engine.clock.now()).await?;
        let follow = |(product, entries)| {
            let mut missed = missed.remove(&product)?;
            missed.entries.extend::<Vec<_>>(entries);
            Some(Task::Follow(missed))
        };
        let tasks: Vec<_> = group.into_entries().filter_map(follow).collect();
        if !tasks.is_empty() {
            tx.after_commit(async move {
                // If the writer cannot be reached now, reconciliation finds the entries within a second.
                let _ = tokio::time::timeout(ANSWER_TIMEOUT, engine.run_all(tasks)).await;
                engine.reschedule();
            });
        }
        Ok(())
    }
}
