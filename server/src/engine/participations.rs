//! The `participations` table: who has bid in which sale.

use encan_rules::{Bid, BidOutcome, ClientId, Event, ProductId, Timestamp};

use super::{Engine, ledger};
use crate::platform::database::{Database, Dialect, ROWS_PER_STATEMENT, Statement, Transaction};

pub async fn add(tx: &mut Transaction, dialect: Dialect, rows: &[(ClientId, ProductId)]) -> sqlx::Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        Statement::new(dialect, "INSERT INTO participations (client_id, product_id)")
            .values(chunk, |values, (client, product)| values.bind(client.0).bind(product.0))
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// The sales in which `client` has bid and that changed from `since` on: the 1,000 latest.
pub async fn changed_since(
    database: &Database,
    client: ClientId,
    since: Timestamp,
) -> sqlx::Result<Vec<ProductId>> {
    let products: Vec<i64> = sqlx::query_scalar(
        "SELECT s.product_id FROM participations p CROSS JOIN sales s \
         WHERE p.client_id = $1 AND s.product_id = p.product_id AND s.changed_at >= $2 \
         ORDER BY s.changed_at DESC LIMIT 1000",
    )
    .bind(client.0)
    .bind(since.0)
    .fetch_all(database.reader())
    .await?;
    Ok(products.into_iter().map(ProductId).collect())
}

pub struct PastBid {
    pub product: ProductId,
    pub time: Timestamp,
    pub bid: Bid,
    pub outcome: BidOutcome,
}

impl Engine {
    /// Every bid that a client ever placed, cancelled or not. It reads the ledgers of all his sales.
    pub async fn bids_of(&self, client: ClientId) -> anyhow::Result<Vec<PastBid>> {
        let database = &self.database;
        let query =
            sqlx::query_scalar("SELECT product_id FROM participations WHERE client_id = $1 ORDER BY 1");
        let products: Vec<_> =
            query.bind(client.0).fetch_all(database.reader()).await?.into_iter().map(ProductId).collect();
        let mut bids = Vec::new();
        for chunk in products.chunks(ROWS_PER_STATEMENT) {
            for (product, entries) in ledger::read_whole(database.reader(), database.dialect(), chunk).await?
            {
                bids.extend(entries?.into_iter().filter_map(|entry| match entry.event {
                    Event::BidPlaced { bid, outcome, .. } if bid.bidder == client => {
                        Some(PastBid { product, time: entry.time, bid, outcome })
                    }
                    _ => None,
                }));
            }
        }
        Ok(bids)
    }
}
