//! Stores a bid that is alone in the queue by one statement, on SQLite.
//!
//! Each statement is a round trip to SQLite's thread, and a transaction takes six. That is nothing to a full group, but
//! over a quarter of what a lone bid costs. So such a bid is decided first, without the lock. Its statement then takes the
//! lock, and a trigger writes it only if its sale has not moved and no time has passed. Otherwise the writer goes its usual way.

use encan_rules::{ClientId, Entry, Millis, Timestamp};
use encan_store::to_json;
use sqlx::AnyConnection;

use crate::head::Head;

/// From the decision to the lock. It is far under the margins of the rules that go by the time of a decision.
pub const WRITE_WITHIN: Millis = Millis(100);

/// A bid that was accepted in a running sale, and has no job to follow it.
pub struct LoneBid<'a> {
    /// With the bid applied.
    pub head: &'a Head,
    pub entry: &'a Entry,
    /// Its bidder, if he is new to the sale.
    pub new_bidder: Option<ClientId>,
}

impl LoneBid<'_> {
    /// `write_by` is on the system's clock.
    pub async fn write(
        &self,
        connection: &mut AnyConnection,
        now: Timestamp,
        write_by: Timestamp,
    ) -> sqlx::Result<()> {
        let Self { head, entry, new_bidder } = *self;
        let query =
            sqlx::query("INSERT INTO lone_bids VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)")
                .bind(head.product())
                .bind(head.position)
                .bind(entry.time)
                .bind(to_json(&entry.event)?)
                .bind(head.snapshot().state.version as i64)
                .bind(head.sale.price())
                .bind(i64::from(head.sale.bids_count()))
                .bind(head.sale.leader())
                .bind(head.sale.end())
                .bind(new_bidder)
                .bind(now)
                .bind(write_by);
        query.execute(connection).await.map(drop)
    }
}
