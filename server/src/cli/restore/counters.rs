//! How far a SQLite store has counted, whichever release wrote it.

use std::collections::BTreeMap;

use sqlx::SqliteConnection;

use crate::rewind::{Reached, SQLITE_LAST_IDS};

#[derive(Default)]
pub struct Counters {
    pub reached: Reached,
    /// How many have been issued for each seller's lots, those of fees too.
    pub invoices: BTreeMap<i64, i64>,
}

impl Counters {
    pub async fn read(store: &mut SqliteConnection) -> sqlx::Result<Self> {
        let version = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM sales");
        let card_call = sqlx::query_scalar("SELECT last_number FROM card_calls");
        let invoices = sqlx::query_as("SELECT seller_id, COUNT(*) FROM invoices GROUP BY seller_id");
        let reached = Reached {
            version: version.fetch_one(&mut *store).await?,
            ids: sqlx::query_as(SQLITE_LAST_IDS).fetch_all(&mut *store).await?.into_iter().collect(),
            card_call: card_call.fetch_one(&mut *store).await?,
        };
        Ok(Self { reached, invoices: invoices.fetch_all(&mut *store).await?.into_iter().collect() })
    }
}
