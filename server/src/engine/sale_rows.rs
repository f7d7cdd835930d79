//! The `sales` table: where each ledger has got to.

use std::collections::HashMap;

use encan_rules::{ProductId, Timestamp};
use sqlx::{Any, Executor, FromRow};

use super::head::Head;
use crate::platform::database::{Database, Dialect, ROWS_PER_STATEMENT, Statement, Transaction, name_of};

#[derive(Debug, PartialEq, Eq, FromRow)]
pub struct SaleRow {
    pub product_id: i64,
    position: i64,
    version: i64,
    outcome: Option<String>,
    published_at: Option<i64>,
    end_at: i64,
    due_at: Option<i64>,
    price: i64,
    bids_count: i64,
    leader_id: Option<i64>,
}

impl SaleRow {
    pub fn of(head: &Head) -> sqlx::Result<Self> {
        let sale = &head.sale;
        Ok(Self {
            product_id: head.product().0,
            position: head.position,
            version: head.snapshot().state.version as i64,
            outcome: sale.outcome().map(name_of).transpose()?,
            published_at: head.published_at.map(|time| time.0),
            end_at: sale.end().0,
            due_at: sale.due_at().map(|due| due.0),
            price: sale.price().0,
            bids_count: sale.bids_count().into(),
            leader_id: sale.leader().map(|leader| leader.0),
        })
    }
}

pub struct Due {
    pub product: ProductId,
    pub at: Timestamp,
    pub is_end: bool,
}

/// Locks the sales, and gives the sum of their positions. Rows are slow to fetch one by one, and
/// positions only rise, so the sum is enough to show that none has moved.
///
/// `products` must be sorted: writers that all lock in one order cannot deadlock.
pub async fn lock(tx: &mut Transaction, dialect: Dialect, products: &[ProductId]) -> sqlx::Result<i64> {
    let mut total = 0;
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let sum: Vec<(i64,)> =
            Statement::new(dialect, "SELECT CAST(COALESCE(SUM(position), 0) AS BIGINT) FROM ")
                .sql("(SELECT position FROM sales WHERE product_id IN ")
                .list(chunk.iter().map(|product| product.0))
                .sql(" ORDER BY product_id")
                .sql(dialect.for_update())
                .sql(") AS locked")
                .fetch_all(&mut **tx)
                .await?;
        total += sum.first().map_or(0, |(sum,)| *sum);
    }
    Ok(total)
}

/// By product id.
pub async fn positions(
    tx: &mut Transaction,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<HashMap<i64, i64>> {
    let mut positions = HashMap::new();
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let select = Statement::new(dialect, "SELECT product_id, position FROM sales WHERE product_id IN ");
        positions.extend(
            select.list(chunk.iter().map(|product| product.0)).fetch_all::<(i64, i64)>(&mut **tx).await?,
        );
    }
    Ok(positions)
}

pub async fn save(
    tx: &mut Transaction,
    dialect: Dialect,
    rows: &[SaleRow],
    now: Timestamp,
) -> sqlx::Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        Statement::new(
            dialect,
            "INSERT INTO sales \
             (product_id, position, version, outcome, published_at, end_at, due_at, price, bids_count, leader_id, \
             changed_at)",
        )
        .values(chunk, |values, row| {
            let values = values.bind(row.product_id).bind(row.position).bind(row.version).bind(&row.outcome);
            let values = values.bind(row.published_at).bind(row.end_at).bind(row.due_at);
            values.bind(row.price).bind(row.bids_count).bind(row.leader_id).bind(now.0)
        })
        .sql(
            " ON CONFLICT (product_id) DO UPDATE SET position = excluded.position, version = excluded.version, \
             outcome = excluded.outcome, end_at = excluded.end_at, due_at = excluded.due_at, price = excluded.price, \
             published_at = excluded.published_at, bids_count = excluded.bids_count, \
             leader_id = excluded.leader_id, changed_at = excluded.changed_at",
        )
        .execute(&mut **tx)
        .await?;
    }
    Ok(())
}

/// The sales that open or end before `time`, soonest first.
pub async fn due_before(
    database: impl Executor<'_, Database = Any>,
    time: Timestamp,
) -> sqlx::Result<Vec<Due>> {
    let rows: Vec<(i64, i64, i64)> =
        sqlx::query_as("SELECT product_id, due_at, end_at FROM sales WHERE due_at < $1 ORDER BY due_at")
            .bind(time.0)
            .fetch_all(database)
            .await?;
    let due = |(product, at, end)| Due { product: ProductId(product), at: Timestamp(at), is_end: at == end };
    Ok(rows.into_iter().map(due).collect())
}

/// The positions of the sales that any process changed from `since` on.
pub async fn changed_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<(ProductId, i64)>> {
    let rows: Vec<(i64, i64)> =
        sqlx::query_as("SELECT product_id, position FROM sales WHERE changed_at >= $1")
            .bind(since.0)
            .fetch_all(database.reader())
            .await?;
    Ok(rows.into_iter().map(|(product, position)| (ProductId(product), position)).collect())
}

/// The next rows in id order, for a walk through the whole table.
pub async fn page_after(tx: &mut Transaction, product_id: i64) -> sqlx::Result<Vec<SaleRow>> {
    sqlx::query_as(
        "SELECT product_id, position, version, outcome, published_at, end_at, due_at, price, bids_count, leader_id \
         FROM sales WHERE product_id > $1 ORDER BY product_id LIMIT $2",
    )
    .bind(product_id)
    .bind(ROWS_PER_STATEMENT as i64)
    .fetch_all(&mut **tx)
    .await
}
