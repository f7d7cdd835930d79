//! The `changed_products` table, through which search hears of each write to a listing.

use encan_rules::ProductId;
use encan_store::{Database, Transaction};

use super::Listing;
use super::products::{Row, select};
use crate::accounts::sellers::SellerId;

/// Has search read the seller's name again.
pub async fn note_seller(tx: &mut Transaction, seller: SellerId) -> sqlx::Result<()> {
    let query =
        sqlx::query("INSERT INTO changed_products (product_id) SELECT id FROM products WHERE seller_id = $1");
    query.bind(seller).execute(&mut **tx).await.map(drop)
}

pub(super) async fn note(tx: &mut Transaction, product: ProductId) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO changed_products (product_id) VALUES ($1)");
    query.bind(product).execute(&mut **tx).await.map(drop)
}

/// Has search read every lot again, those on sale first.
pub async fn note_all(tx: &mut Transaction) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM changed_products").execute(&mut **tx).await?;
    let insert = sqlx::query(
        "INSERT INTO changed_products (product_id) SELECT product_id FROM sales ORDER BY due_at IS NULL, product_id",
    );
    insert.execute(&mut **tx).await.map(drop)
}

pub async fn any(database: &Database) -> sqlx::Result<bool> {
    Ok(sqlx::query("SELECT id FROM changed_products LIMIT 1")
        .fetch_optional(database.reader())
        .await?
        .is_some())
}

/// Takes the oldest changes off the list, and gives their listings, without pictures or attachments.
pub async fn take(tx: &mut Transaction, limit: i64) -> sqlx::Result<Vec<Listing>> {
    // A second server waits on these rows, so an older text is never indexed after a newer one.
    let query = sqlx::query_scalar(
        "DELETE FROM changed_products WHERE id IN (SELECT id FROM changed_products ORDER BY id LIMIT $1) \
         RETURNING product_id",
    );
    let ids: Vec<ProductId> = query.bind(limit).fetch_all(&mut **tx).await?;
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows: Vec<Row> = select(tx.dialect(), &ids).fetch_all(&mut **tx).await?;
    rows.into_iter().map(Row::into_listing).collect()
}
