//! What a table of lots filters and sorts by, read for all of a seller's lots and then for those that change.

use std::collections::BTreeSet;

use encan_rules::{Cents, Outcome, ProductId, Timestamp};
use encan_store::{Database, SqlBuilder, from_json, from_name};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::categories::CategoryId;
use super::inventory::{PROGRESS, Progress};
use super::particulars::Particulars;
use crate::accounts::sellers::SellerId;

pub struct Summary {
    pub progress: Progress,
    pub name: String,
    pub reference: Option<String>,
    pub town: Option<String>,
    pub category: CategoryId,
    pub particulars: Particulars,
    pub sale_day: Option<i64>,
    pub day_number: Option<i64>,
    pub is_flagship: bool,
    pub is_private: bool,
    pub end: Timestamp,
    pub price: Cents,
    pub bids_count: i64,
    pub outcome: Option<Outcome>,
}

impl FromRow<'_, AnyRow> for Summary {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let category = CategoryId::try_from(row.try_get::<i64, _>("category_id")?);
        Ok(Self {
            progress: Progress::from_row(row)?,
            name: row.try_get("name")?,
            reference: row.try_get("reference")?,
            town: row.try_get("city")?,
            category: category.map_err(|cause| sqlx::Error::Decode(cause.into()))?,
            particulars: from_json(&row.try_get::<String, _>("particulars")?)?,
            sale_day: row.try_get("sale_day_id")?,
            day_number: row.try_get("day_number")?,
            is_flagship: row.try_get::<i64, _>("is_flagship")? != 0,
            is_private: row.try_get::<i64, _>("is_private")? != 0,
            end: row.try_get("end_at")?,
            price: row.try_get("price")?,
            bids_count: row.try_get("bids_count")?,
            outcome: row.try_get::<Option<_>, _>("outcome")?.map(from_name).transpose()?,
        })
    }
}

/// The ids of a seller's lots or of everyone's, in order.
pub async fn ids(
    database: &Database,
    seller: Option<SellerId>,
    only_unfinished: bool,
) -> sqlx::Result<Vec<ProductId>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT p.id FROM products p JOIN sales s ON s.product_id = p.id WHERE ",
    )
    .sql(if only_unfinished { "s.outcome IS NULL" } else { "s.status <> 'discarded'" });
    let rows =
        select.and_equal("p.seller_id", seller).sql(" ORDER BY p.id").fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

/// Of those that have changed since then in any way, or were made after `newest`, in order.
pub async fn changed_ids(
    database: &Database,
    seller: Option<SellerId>,
    since: Timestamp,
    newest: ProductId,
) -> sqlx::Result<Vec<ProductId>> {
    let changed =
        SqlBuilder::new(database.dialect(), "SELECT p.id FROM (SELECT id FROM products WHERE changed_at >= ")
            .bind(since)
            .sql(" UNION ALL SELECT product_id FROM sales WHERE changed_at >= ")
            .bind(since)
            .sql(" UNION ALL SELECT id FROM products WHERE id > ")
            .bind(newest)
            .sql(") AS changed CROSS JOIN products p WHERE p.id = changed.id");
    let rows: Vec<(ProductId,)> =
        changed.and_equal("p.seller_id", seller).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(id,)| id).collect::<BTreeSet<_>>().into_iter().collect())
}

/// Of any seller.
pub async fn newest_id(database: &Database) -> sqlx::Result<ProductId> {
    sqlx::query_scalar("SELECT COALESCE(MAX(id), 0) FROM products").fetch_one(database.reader()).await
}

/// In the order of their ids. Give 1 to 128.
pub async fn read(database: &Database, ids: &[ProductId]) -> sqlx::Result<Vec<Summary>> {
    SqlBuilder::new(database.dialect(), "SELECT ")
        .sql(PROGRESS)
        .sql(", p.name, p.reference, p.city, p.category_id, p.particulars, p.sale_day_id, p.day_number, p.is_flagship, ")
        .sql("p.is_private, s.end_at, s.price, s.bids_count, s.outcome FROM products p JOIN sales s ON s.product_id = p.id")
        .sql(" WHERE p.id IN ")
        .list(ids)
        .sql(" ORDER BY p.id")
        .fetch_all(database.reader())
        .await
}
