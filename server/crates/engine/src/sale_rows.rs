//! The `sales` table: where each ledger has got to.

use std::collections::HashMap;

use encan_rules::{Cents, ClientId, LinkId, ProductId, Status, Timestamp};
use encan_store::{Database, Dialect, ROWS_PER_STATEMENT, SqlBuilder, Transaction, name_of};
use sqlx::{Any, AnyConnection, Executor, FromRow};

use crate::head::Head;

#[derive(Debug, PartialEq, Eq, FromRow)]
pub struct SaleRow {
    pub product_id: ProductId,
    position: i64,
    version: i64,
    status: String,
    outcome: Option<String>,
    published_at: Option<Timestamp>,
    end_at: Timestamp,
    due_at: Option<Timestamp>,
    held_for: Option<String>,
    price: Cents,
    bids_count: i64,
    leader_id: Option<ClientId>,
    link_id: Option<LinkId>,
}

impl SaleRow {
    pub fn of(head: &Head) -> sqlx::Result<Self> {
        let sale = &head.sale;
        let status = match (sale.is_published(), sale.status()) {
            (false, Status::Finished) => "discarded",
            (false, _) => "draft",
            (true, Status::Coming) => "coming",
            (true, Status::InProgress) => "running",
            (true, Status::Finished) => "finished",
        };
        Ok(Self {
            product_id: head.product(),
            position: head.position,
            version: head.snapshot().state.version as i64,
            status: status.to_owned(),
            outcome: sale.outcome().map(name_of).transpose()?,
            published_at: head.published_at,
            end_at: sale.end(),
            due_at: sale.due_at(),
            held_for: sale.hold().map(name_of).transpose()?,
            price: sale.price(),
            bids_count: sale.bids_count().into(),
            leader_id: sale.leader(),
            link_id: sale.link(),
        })
    }
}

pub struct Due {
    pub product: ProductId,
    pub at: Timestamp,
    /// Otherwise it is the opening that is due.
    pub is_end: bool,
}

/// Locks the sales, and gives the sum of their positions. Rows are slow to fetch one by one, and
/// positions only rise, so the sum is enough to show that none has moved.
///
/// `products` must be sorted: writers that all lock in one order cannot deadlock.
pub async fn lock(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<i64> {
    let mut total = 0;
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let sum: Vec<(i64,)> =
            SqlBuilder::new(tx.dialect(), "SELECT CAST(COALESCE(SUM(position), 0) AS BIGINT) FROM ")
                .sql("(SELECT position FROM sales WHERE product_id IN ")
                .list(chunk)
                .sql(" ORDER BY product_id")
                .sql(tx.dialect().for_update())
                .sql(") AS locked")
                .fetch_all(&mut **tx)
                .await?;
        total += sum.first().map_or(0, |(sum,)| *sum);
    }
    Ok(total)
}

pub async fn position(database: &Database, product: ProductId) -> sqlx::Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT position FROM sales WHERE product_id = $1");
    query.bind(product).fetch_optional(database.reader()).await
}

pub async fn positions(
    connection: &mut AnyConnection,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, i64>> {
    let mut positions = HashMap::new();
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let select = SqlBuilder::new(dialect, "SELECT product_id, position FROM sales WHERE product_id IN ");
        positions.extend(select.list(chunk).fetch_all::<(ProductId, i64)>(&mut *connection).await?);
    }
    Ok(positions)
}

/// Which columns a write may have to change.
#[derive(Clone, Copy)]
pub enum Columns {
    All,
    /// Those of a bid that leaves the end where it was. Naming no other spares three indexes.
    OfBid,
}

pub async fn save(
    tx: &mut Transaction,
    rows: &[SaleRow],
    columns: Columns,
    now: Timestamp,
) -> sqlx::Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        SqlBuilder::new(
            tx.dialect(),
            "INSERT INTO sales \
             (product_id, position, version, outcome, published_at, end_at, due_at, price, bids_count, leader_id, \
             status, held_for, link_id, changed_at)",
        )
        .values(chunk, |values, row| {
            let values = values.bind(row.product_id).bind(row.position).bind(row.version).bind(&row.outcome);
            let values = values.bind(row.published_at).bind(row.end_at).bind(row.due_at);
            let values = values.bind(row.price).bind(row.bids_count).bind(row.leader_id);
            values.bind(&row.status).bind(&row.held_for).bind(row.link_id).bind(now)
        })
        .sql(
            " ON CONFLICT (product_id) DO UPDATE SET position = excluded.position, version = excluded.version, \
             price = excluded.price, bids_count = excluded.bids_count, leader_id = excluded.leader_id, \
             changed_at = excluded.changed_at",
        )
        .sql(match columns {
            Columns::OfBid => "",
            Columns::All => {
                ", outcome = excluded.outcome, end_at = excluded.end_at, due_at = excluded.due_at, \
                 published_at = excluded.published_at, status = excluded.status, held_for = excluded.held_for, \
                 link_id = excluded.link_id"
            }
        })
        .execute(&mut **tx)
        .await?;
    }
    Ok(())
}

/// The sales that open or end before `time`, soonest first. A held sale does neither.
pub async fn due_before(
    database: impl Executor<'_, Database = Any>,
    time: Timestamp,
) -> sqlx::Result<Vec<Due>> {
    let query = sqlx::query_as(
        "SELECT product_id, due_at, status FROM sales WHERE due_at < $1 AND held_for IS NULL ORDER BY due_at",
    );
    let due = |(product, at, status): (_, _, String)| Due { product, at, is_end: status == "running" };
    Ok(query.bind(time).fetch_all(database).await?.into_iter().map(due).collect())
}

pub async fn any_due_before(database: &Database, time: Timestamp) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT product_id FROM sales WHERE due_at < $1 AND held_for IS NULL LIMIT 1");
    Ok(query.bind(time).fetch_optional(database.reader()).await?.is_some())
}

pub async fn held(database: &Database) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT product_id FROM sales WHERE held_for IS NOT NULL ORDER BY end_at, product_id",
    );
    query.fetch_all(database.reader()).await
}

pub async fn linked(database: &Database, link: LinkId) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar("SELECT product_id FROM sales WHERE link_id = $1 ORDER BY product_id");
    query.bind(link).fetch_all(database.reader()).await
}

/// The positions of the sales that any process changed from `since` on.
pub async fn changed_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<(ProductId, i64)>> {
    let query = sqlx::query_as("SELECT product_id, position FROM sales WHERE changed_at >= $1");
    query.bind(since).fetch_all(database.reader()).await
}

/// The next rows in id order, for a walk through the whole table.
pub async fn page_after(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Vec<SaleRow>> {
    let query = sqlx::query_as("SELECT * FROM sales WHERE product_id > $1 ORDER BY product_id LIMIT $2");
    query.bind(product).bind(ROWS_PER_STATEMENT as i64).fetch_all(&mut **tx).await
}
