//! The `ledger` table: every sale's entries, numbered from 1 without gaps.

use encan_rules::{Entry, ProductId, Timestamp};
use encan_store::{Dialect, ROWS_PER_STATEMENT, SqlBuilder, Transaction, to_json};
use sqlx::{Any, Executor};

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("the ledger does not start with the sale's terms")]
    NoTerms,
    #[error("entry {0} is missing")]
    Gap(i64),
    #[error("entry {0} cannot be read: {1}")]
    Unreadable(i64, serde_json::Error),
}

/// `product_id, position, time, event`
type Row = (ProductId, i64, Timestamp, String);

/// Entries to add to one sale's ledger, which so far ends at `after`.
pub struct Addition<'a> {
    pub product: ProductId,
    pub after: i64,
    pub entries: &'a [Entry],
}

pub async fn append(tx: &mut Transaction, additions: &[Addition<'_>]) -> sqlx::Result<()> {
    let mut rows: Vec<Row> = Vec::new();
    for addition in additions {
        for (position, entry) in (addition.after + 1..).zip(addition.entries) {
            rows.push((addition.product, position, entry.time, to_json(&entry.event)?));
        }
    }
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        SqlBuilder::new(tx.dialect(), "INSERT INTO ledger (product_id, position, time, event)")
            .values(chunk, |row, (product, position, time, event)| {
                row.bind(product).bind(position).bind(time).bind(event)
            })
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// The ledgers of those products that have one.
pub async fn read_whole(
    database: impl Executor<'_, Database = Any>,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<Vec<(ProductId, Result<Vec<Entry>, Damage>)>> {
    let rows: Vec<Row> =
        SqlBuilder::new(dialect, "SELECT product_id, position, time, event FROM ledger WHERE product_id IN ")
            .list(products)
            .sql(" ORDER BY product_id, position")
            .fetch_all(database)
            .await?;
    Ok(rows.chunk_by(|a, b| a.0 == b.0).map(|rows| (rows[0].0, decode(0, rows))).collect())
}

pub async fn read_after(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    after: i64,
) -> sqlx::Result<Result<Vec<Entry>, Damage>> {
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT product_id, position, time, event FROM ledger WHERE product_id = $1 AND position > $2 ORDER BY position",
    )
    .bind(product)
    .bind(after)
    .fetch_all(database)
    .await?;
    Ok(decode(after, &rows))
}

fn decode(after: i64, rows: &[Row]) -> Result<Vec<Entry>, Damage> {
    let decode_row = |(expected, (_, position, time, event)): (i64, &Row)| {
        if *position != expected {
            return Err(Damage::Gap(expected));
        }
        let event = serde_json::from_str(event).map_err(|error| Damage::Unreadable(expected, error))?;
        Ok(Entry { time: *time, event })
    };
    (after + 1..).zip(rows).map(decode_row).collect()
}
