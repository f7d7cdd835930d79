//! The `deposits` table.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};

use super::{Deposit, Hold};
use crate::accounts::sellers::SellerId;
use crate::catalogue::Listing;
use crate::platform::database::{Database, Statement, Transaction, name_of, named};
use crate::platform::http::{Page, Paging};

impl FromRow<'_, AnyRow> for Deposit {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let card =
            row.try_get::<Option<_>, _>("transaction_id")?.zip(row.try_get::<Option<_>, _>("expires_at")?);
        Ok(Self {
            id: row.try_get("id")?,
            product: ProductId(row.try_get("product_id")?),
            client: ClientId(row.try_get("client_id")?),
            amount: Cents(row.try_get("amount")?),
            card: card.map(|(transaction, time)| Hold { transaction, expires_at: Timestamp(time) }),
            status: named(row, "status")?,
            credited: Cents(row.try_get("credited")?),
            returned: Cents(row.try_get("returned")?),
            created_at: Timestamp(row.try_get("created_at")?),
        })
    }
}

/// It starts as awaited.
pub async fn insert(
    tx: &mut Transaction,
    listing: &Listing,
    client: ClientId,
    amount: Cents,
    card: Option<Hold>,
    now: Timestamp,
) -> sqlx::Result<Deposit> {
    sqlx::query_as(
        "INSERT INTO deposits (product_id, client_id, seller_id, amount, transaction_id, expires_at, status, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6, 'awaiting_transfer', $7) RETURNING *",
    )
    .bind(listing.id.0)
    .bind(client.0)
    .bind(listing.seller.0)
    .bind(amount.0)
    .bind(card.map(|hold| hold.transaction))
    .bind(card.map(|hold| hold.expires_at.0))
    .bind(now.0)
    .fetch_one(&mut **tx)
    .await
}

pub async fn save(tx: &mut Transaction, deposit: &Deposit) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE deposits SET status = $2, credited = $3, returned = $4 WHERE id = $1");
    let update = update.bind(deposit.id).bind(name_of(deposit.status)?);
    update.bind(deposit.credited.0).bind(deposit.returned.0).execute(&mut **tx).await.map(drop)
}

pub async fn find(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Option<Deposit>> {
    sqlx::query_as("SELECT * FROM deposits WHERE id = $1").bind(id).fetch_optional(database).await
}

pub async fn by_transaction(tx: &mut Transaction, transaction: i64) -> sqlx::Result<Option<Deposit>> {
    sqlx::query_as("SELECT * FROM deposits WHERE transaction_id = $1")
        .bind(transaction)
        .fetch_optional(&mut **tx)
        .await
}

/// One client's or everyone's, oldest first.
pub async fn of_lot(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Deposit>> {
    let query = sqlx::query_as(
        "SELECT * FROM deposits WHERE product_id = $1 AND client_id = COALESCE($2, client_id) ORDER BY id",
    );
    query.bind(product.0).bind(client.map(|client| client.0)).fetch_all(database).await
}

pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Deposit>> {
    let query = sqlx::query_as("SELECT * FROM deposits WHERE client_id = $1 ORDER BY id DESC LIMIT 1000");
    query.bind(client.0).fetch_all(database.reader()).await
}

/// Those that the seller must act on, or all of them. Latest first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    to_do: bool,
    paging: Paging,
) -> sqlx::Result<Page<Deposit>> {
    let only = if to_do {
        " AND transaction_id IS NULL AND status IN ('awaiting_transfer', 'refund_due')"
    } else {
        ""
    };
    let from = |select: Statement| select.sql(" FROM deposits WHERE seller_id = ").bind(seller.0).sql(only);
    database.page("*", from, "id DESC", paging).await
}

/// Whether money of his is held or owed to him.
pub async fn any_open(database: &Database, client: ClientId) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT id FROM deposits WHERE client_id = $1 AND status IN ('held', 'capturing', 'captured', 'refund_due')",
    );
    Ok(query.bind(client.0).fetch_optional(database.reader()).await?.is_some())
}

/// From the database and not from memory, where another server's close may not show yet.
pub async fn sale_is_over(tx: &mut Transaction, product: ProductId) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT product_id FROM sales WHERE product_id = $1 AND outcome IS NOT NULL");
    Ok(query.bind(product.0).fetch_optional(&mut **tx).await?.is_some())
}
