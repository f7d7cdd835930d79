//! The `sale_days` table: themed events whose lots close on one day.

use std::cmp::Reverse;

use encan_rules::{ProductId, Timestamp};
use encan_store::{Database, SqlBuilder, Transaction};

use super::products;
use crate::accounts::sellers::SellerId;

#[derive(sqlx::FromRow)]
pub struct SaleDay {
    pub id: i64,
    pub seller_id: Option<SellerId>,
    /// When its last lot ends. What is stored is only the plan, which counts while the day has no lot.
    pub ends_at: Timestamp,
    pub title: String,
    pub subtitle: String,
    pub marketing_label: String,
    pub image_url: Option<String>,
}

/// The id that it is given with is ignored. Returns the real one.
pub async fn insert(tx: &mut Transaction, day: &SaleDay) -> sqlx::Result<i64> {
    sqlx::query_scalar(
        "INSERT INTO sale_days (ends_at, title, subtitle, marketing_label, image_url, seller_id) \
         VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
    )
    .bind(day.ends_at)
    .bind(&day.title)
    .bind(&day.subtitle)
    .bind(&day.marketing_label)
    .bind(&day.image_url)
    .bind(day.seller_id)
    .fetch_one(&mut **tx)
    .await
}

/// Gives the lots that it had.
pub async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<Vec<ProductId>> {
    let lots = products::leave_sale_day(tx, id).await?;
    sqlx::query("DELETE FROM sale_days WHERE id = $1").bind(id).execute(&mut **tx).await?;
    Ok(lots)
}

/// Gives the title of one of the seller's days. A transaction that also locks lots does so afterwards.
pub async fn lock(tx: &mut Transaction, seller: SellerId, id: i64) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "UPDATE sale_days SET title = title WHERE id = $1 AND seller_id = $2 RETURNING title",
    );
    query.bind(id).bind(seller).fetch_optional(&mut **tx).await
}

const LOTS: &str = " FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = d.id \
    AND (s.outcome IS NULL OR s.outcome <> 'withdrawn')";
const PUBLIC: &str = " AND p.is_private = 0 AND s.status <> 'draft'";

/// A day's date is read from its lots, so it follows them however they move.
fn select(database: &Database, lots: &'static str) -> SqlBuilder {
    SqlBuilder::new(database.dialect(), "SELECT id, seller_id, title, subtitle, marketing_label, ")
        .sql("COALESCE((SELECT MAX(s.end_at)")
        .sql(LOTS)
        .sql(lots)
        .sql("), d.ends_at) AS ends_at, ")
}

/// The 200 that were planned last, latest first.
pub async fn of_seller(database: &Database, seller: SellerId) -> sqlx::Result<Vec<SaleDay>> {
    let select = select(database, "").sql("image_url FROM sale_days d WHERE seller_id = ").bind(seller);
    let mut days: Vec<SaleDay> =
        select.sql(" ORDER BY id DESC LIMIT 200").fetch_all(database.reader()).await?;
    days.sort_by_key(|day| (Reverse(day.ends_at), day.id));
    Ok(days)
}

/// Only a public lot makes its day public, or lends it a picture.
fn public(database: &Database) -> SqlBuilder {
    select(database, PUBLIC)
        .sql("COALESCE(image_url, (SELECT REPLACE(i.url, '{size}', 'medium') FROM product_images i")
        .sql(" WHERE i.is_shown = 1 AND i.product_id IN (SELECT p.id")
        .sql(LOTS)
        .sql(PUBLIC)
        .sql(") ORDER BY i.product_id, i.position LIMIT 1)) AS image_url FROM sale_days d WHERE EXISTS (SELECT 1")
        .sql(LOTS)
        .sql(PUBLIC)
        .sql(")")
}

pub async fn find(database: &Database, id: i64) -> sqlx::Result<Option<SaleDay>> {
    Ok(public(database).and_equal("id", Some(id)).fetch_all(database.reader()).await?.pop())
}

/// The next twelve that still have a public lot on sale, soonest first.
pub async fn upcoming(database: &Database) -> sqlx::Result<Vec<SaleDay>> {
    let select = public(database)
        .sql(" AND id IN (SELECT p.sale_day_id FROM sales s CROSS JOIN products p")
        .sql(" WHERE s.due_at > 0 AND p.id = s.product_id AND p.is_private = 0)");
    select.sql(" ORDER BY ends_at, id LIMIT 12").fetch_all(database.reader()).await
}
