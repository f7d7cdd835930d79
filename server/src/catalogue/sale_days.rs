//! The `sale_days` table: themed events whose lots close on one day.

use encan_rules::{ProductId, Timestamp};

use crate::accounts::sellers::SellerId;
use crate::platform::database::{Database, Statement, Transaction};

#[derive(sqlx::FromRow)]
pub struct SaleDay {
    pub id: i64,
    pub seller_id: Option<i64>,
    pub ends_at: i64,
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

/// Its lots must have left it.
pub async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sale_days WHERE id = $1").bind(id).execute(&mut **tx).await.map(drop)
}

/// Discarded drafts included.
pub async fn lots(tx: &mut Transaction, id: i64) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar("SELECT id FROM products WHERE sale_day_id = $1 ORDER BY id");
    Ok(query.bind(id).fetch_all(&mut **tx).await?.into_iter().map(ProductId).collect())
}

/// The latest 200, latest first.
pub async fn of_seller(database: &Database, seller: SellerId) -> sqlx::Result<Vec<SaleDay>> {
    let query =
        sqlx::query_as("SELECT * FROM sale_days WHERE seller_id = $1 ORDER BY ends_at DESC, id LIMIT 200");
    query.bind(seller.0).fetch_all(database.reader()).await
}

/// Only a public lot makes its day public, or lends it a picture.
fn public(database: &Database) -> Statement {
    const LOTS: &str = " FROM products p JOIN sales s ON s.product_id = p.id LEFT JOIN product_images i ON i.product_id = p.id \
        WHERE p.sale_day_id = d.id AND p.is_private = 0 AND s.published_at IS NOT NULL";
    Statement::new(database.dialect(), "SELECT id, seller_id, ends_at, title, subtitle, marketing_label, ")
        .sql("COALESCE(image_url, (SELECT REPLACE(i.url, '{size}', 'medium')")
        .sql(LOTS)
        .sql(" AND i.url IS NOT NULL ORDER BY p.id, i.position LIMIT 1)) AS image_url FROM sale_days d WHERE EXISTS (SELECT 1")
        .sql(LOTS)
        .sql(")")
}

pub async fn find(database: &Database, id: i64) -> sqlx::Result<Option<SaleDay>> {
    Ok(public(database).and_equal("id", Some(id)).fetch_all(database.reader()).await?.pop())
}

/// The next twelve, soonest first.
pub async fn upcoming(database: &Database, now: Timestamp) -> sqlx::Result<Vec<SaleDay>> {
    let select = public(database).sql(" AND ends_at > ").bind(now.0).sql(" ORDER BY ends_at, id LIMIT 12");
    select.fetch_all(database.reader()).await
}
