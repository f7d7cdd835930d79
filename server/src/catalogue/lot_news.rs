//! The `lot_news` table: lots that people have yet to be told of. They wait a moment, so that five hundred make one mail.

use encan_rules::{Millis, ProductId, Timestamp};
use encan_store::{Database, Transaction, from_name, name_of};
use serde::{Deserialize, Serialize};

use crate::accounts::sellers::SellerId;

/// A seller's news leaves once it has added none for this long, and at the latest after the second span.
const QUIET: Millis = Millis::seconds(5);
const LONGEST_WAIT: Millis = Millis::seconds(900);
const LOTS_AT_ONCE: i64 = 5000;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LotNews {
    /// For the seller's guests.
    PrivateLot,
    /// These two are for the bidders and followers of the lot that was unsold.
    Relisted,
    AfterSale,
}

pub async fn add(
    tx: &mut Transaction,
    seller: SellerId,
    product: ProductId,
    kind: LotNews,
    now: Timestamp,
) -> sqlx::Result<()> {
    let insert =
        sqlx::query("INSERT INTO lot_news (seller_id, product_id, kind, created_at) VALUES ($1, $2, $3, $4)");
    insert.bind(seller).bind(product).bind(name_of(kind)?).bind(now).execute(&mut **tx).await.map(drop)
}

/// For a lot that has just been published: it is news if it is private, or takes the place of another.
pub async fn note_publication(tx: &mut Transaction, product: ProductId, now: Timestamp) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO lot_news (seller_id, product_id, kind, created_at) \
         SELECT seller_id, id, 'private_lot', CAST($2 AS BIGINT) FROM products WHERE id = $1 AND is_private = 1 \
         UNION ALL SELECT seller_id, id, 'relisted', CAST($2 AS BIGINT) FROM products WHERE relisted_as = $1",
    );
    insert.bind(product).bind(now).execute(&mut **tx).await.map(drop)
}

pub async fn sellers_due(database: &Database, now: Timestamp) -> sqlx::Result<Vec<SellerId>> {
    let query = sqlx::query_scalar(
        "SELECT seller_id FROM lot_news GROUP BY seller_id HAVING MAX(created_at) <= $1 OR MIN(created_at) <= $2",
    );
    query.bind(now - QUIET).bind(now - LONGEST_WAIT).fetch_all(database.reader()).await
}

/// The oldest, each with its id.
pub async fn waiting(database: &Database, seller: SellerId) -> sqlx::Result<Vec<(i64, LotNews, ProductId)>> {
    let query =
        sqlx::query_as("SELECT id, kind, product_id FROM lot_news WHERE seller_id = $1 ORDER BY id LIMIT $2");
    let rows: Vec<(i64, String, ProductId)> =
        query.bind(seller).bind(LOTS_AT_ONCE).fetch_all(database.reader()).await?;
    rows.into_iter().map(|(id, kind, product)| Ok((id, from_name(kind)?, product))).collect()
}

/// Takes the seller's news up to this id off the list, and gives how many there were.
pub async fn take(tx: &mut Transaction, seller: SellerId, last: i64) -> sqlx::Result<usize> {
    let delete = sqlx::query("DELETE FROM lot_news WHERE seller_id = $1 AND id <= $2");
    Ok(delete.bind(seller).bind(last).execute(&mut **tx).await?.rows_affected() as usize)
}
