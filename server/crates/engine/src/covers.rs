//! The `covers` and `covered_bids` tables, which hold a bidder to the number of lots that his deposit for a day covers.
//!
//! The writer locks his cover after the sales, and only then counts what he holds. So two of his bids cannot both take
//! the last place, on one node or on two. Nothing but a bid of his gives him a lead.

use std::collections::HashMap;

use encan_rules::{ClientId, ProductId};
use encan_store::{ROWS_PER_STATEMENT, SqlBuilder, Transaction};
use sqlx::{Any, Executor};

/// A sale day and a bidder.
pub type Holder = (i64, ClientId);

/// The lots that he leads or has won under his cover. A top bid that waits for its seller counts.
pub async fn held(
    database: impl Executor<'_, Database = Any>,
    (day, client): Holder,
) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT s.product_id FROM covered_bids c JOIN sales s ON s.product_id = c.product_id \
         WHERE c.day_id = $1 AND c.client_id = $2 AND s.leader_id = $2 AND (s.outcome IS NULL OR s.outcome <> 'withdrawn')",
    );
    query.bind(day).bind(client).fetch_all(database).await
}

/// The covers that a group has locked.
#[derive(Default)]
pub(crate) struct Covers {
    /// What each held when it was locked, and what he has bid on since.
    lots: HashMap<Holder, Vec<ProductId>>,
    new_bids: Vec<(Holder, ProductId)>,
}

impl Covers {
    pub async fn lock(tx: &mut Transaction, mut holders: Vec<Holder>) -> sqlx::Result<Self> {
        holders.sort_unstable();
        holders.dedup();
        for chunk in holders.chunks(ROWS_PER_STATEMENT) {
            SqlBuilder::new(tx.dialect(), "INSERT INTO covers (day_id, client_id)")
                .values(chunk, |row, (day, client)| row.bind(day).bind(client))
                .sql(" ON CONFLICT (day_id, client_id) DO UPDATE SET day_id = excluded.day_id")
                .execute(&mut **tx)
                .await?;
        }
        let mut covers = Self::default();
        for holder in holders {
            covers.lots.insert(holder, held(&mut **tx, holder).await?);
        }
        Ok(covers)
    }

    /// Those that the group holds must be looked at again, since it may have changed their leader.
    pub fn lots_of(&self, holder: Holder) -> &[ProductId] {
        self.lots.get(&holder).map_or(&[], Vec::as_slice)
    }

    pub fn note_bid(&mut self, holder: Holder, product: ProductId) {
        let lots = self.lots.entry(holder).or_default();
        if !lots.contains(&product) {
            lots.push(product);
            self.new_bids.push((holder, product));
        }
    }

    pub async fn write(&self, tx: &mut Transaction) -> sqlx::Result<()> {
        for chunk in self.new_bids.chunks(ROWS_PER_STATEMENT) {
            SqlBuilder::new(tx.dialect(), "INSERT INTO covered_bids (day_id, client_id, product_id)")
                .values(chunk, |row, ((day, client), product)| row.bind(day).bind(client).bind(product))
                .sql(" ON CONFLICT DO NOTHING")
                .execute(&mut **tx)
                .await?;
        }
        Ok(())
    }
}
