//! The `participations` table: who has bid in which sale.

use encan_rules::{Bid, BidOutcome, ClientId, Event, ProductId, Timestamp};
use encan_store::{Database, ROWS_PER_STATEMENT, SqlBuilder, Transaction};

use crate::{Engine, ledger};

pub async fn add(tx: &mut Transaction, rows: &[(ClientId, ProductId)]) -> sqlx::Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        SqlBuilder::new(tx.dialect(), "INSERT INTO participations (client_id, product_id)")
            .values(chunk, |values, (client, product)| values.bind(client).bind(product))
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// The sales in which `client` has bid and that changed from `since` on.
pub async fn changed_since(
    database: &Database,
    client: ClientId,
    since: Timestamp,
) -> sqlx::Result<Vec<ProductId>> {
    sqlx::query_scalar(
        "SELECT s.product_id FROM participations p CROSS JOIN sales s \
         WHERE p.client_id = $1 AND s.product_id = p.product_id AND s.changed_at >= $2 ORDER BY s.changed_at DESC",
    )
    .bind(client)
    .bind(since)
    .fetch_all(database.reader())
    .await
}

pub struct PastBid {
    pub product: ProductId,
    pub time: Timestamp,
    pub bid: Bid,
    pub outcome: BidOutcome,
}

impl Engine {
    /// The unfinished sales in which a client has bid, soonest end first.
    pub async fn unfinished_sales_of(&self, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
        let query = sqlx::query_scalar(
            "SELECT s.product_id FROM participations p CROSS JOIN sales s \
             WHERE p.client_id = $1 AND s.product_id = p.product_id AND s.outcome IS NULL ORDER BY s.end_at, s.product_id",
        );
        query.bind(client).fetch_all(self.database.reader()).await
    }

    /// Every sale in which a client has bid, oldest first.
    pub async fn sales_of(&self, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
        let query =
            sqlx::query_scalar("SELECT product_id FROM participations WHERE client_id = $1 ORDER BY 1");
        query.bind(client).fetch_all(self.database.reader()).await
    }

    /// Every bid that a client ever placed, cancelled or not. It reads the ledgers of all his sales.
    pub async fn bids_of(&self, client: ClientId) -> anyhow::Result<Vec<PastBid>> {
        let (database, products) = (&self.database, self.sales_of(client).await?);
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
