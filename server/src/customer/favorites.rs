//! The `favorites` table.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Transaction};

pub(super) const MAX_FAVORITES: usize = 2000;

/// Newest first.
pub(super) async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT product_id FROM favorites WHERE client_id = $1 ORDER BY created_at DESC, product_id DESC",
    );
    query.bind(client).fetch_all(database.reader()).await
}

/// Those whose sale is running or coming, soonest end first.
pub(super) async fn ongoing(database: &Database, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT f.product_id FROM favorites f CROSS JOIN sales s WHERE f.client_id = $1 \
         AND s.product_id = f.product_id AND s.status IN ('coming', 'running') ORDER BY s.end_at, s.product_id",
    );
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn followers(database: &Database, product: ProductId) -> sqlx::Result<Vec<ClientId>> {
    let query = sqlx::query_scalar("SELECT client_id FROM favorites WHERE product_id = $1");
    query.bind(product).fetch_all(database.reader()).await
}

pub(super) async fn add(
    tx: &mut Transaction,
    client: ClientId,
    product: ProductId,
    now: Timestamp,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO favorites (client_id, product_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    query.bind(client).bind(product).bind(now).execute(&mut **tx).await.map(drop)
}

pub(super) async fn remove(tx: &mut Transaction, client: ClientId, product: ProductId) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM favorites WHERE client_id = $1 AND product_id = $2");
    query.bind(client).bind(product).execute(&mut **tx).await.map(drop)
}

pub(super) async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM favorites WHERE client_id = $1").bind(client).execute(&mut **tx).await.map(drop)
}
