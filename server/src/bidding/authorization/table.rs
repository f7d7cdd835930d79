//! The `authorizations` table.

use encan_rules::{ClientId, ProductId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::{RefusedReason, Request, RequestStatus};
use crate::accounts::sellers::SellerId;
use crate::catalogue::Listing;
use crate::platform::database::{Database, Statement, Transaction, from_name, name_of, named};
use crate::platform::http::{Page, Paging};

impl FromRow<'_, AnyRow> for Request {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            product: ProductId(row.try_get("product_id")?),
            client: ClientId(row.try_get("client_id")?),
            status: named(row, "status")?,
            refused_reason: row.try_get::<Option<_>, _>("refused_reason")?.map(from_name).transpose()?,
            message: row.try_get("message")?,
            requested_at: Timestamp(row.try_get("requested_at")?),
        })
    }
}

/// Returns whether it is his first for this lot.
pub(super) async fn insert(
    tx: &mut Transaction,
    listing: &Listing,
    client: ClientId,
    message: &str,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let insert = sqlx::query(
        "INSERT INTO authorizations (product_id, client_id, seller_id, status, message, requested_at) \
         VALUES ($1, $2, $3, 'pending', $4, $5) ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(listing.id.0).bind(client.0).bind(listing.seller.0).bind(message).bind(now.0);
    Ok(insert.execute(&mut **tx).await?.rows_affected() > 0)
}

/// An acceptance when there is no reason. Returns whether anything changed.
pub(super) async fn decide(
    tx: &mut Transaction,
    request: &Request,
    refusal: Option<RefusedReason>,
) -> sqlx::Result<bool> {
    let status = if refusal.is_some() { RequestStatus::Refused } else { RequestStatus::Accepted };
    let update = sqlx::query(
        "UPDATE authorizations SET status = $3, refused_reason = $4 WHERE product_id = $1 AND client_id = $2 AND status <> $3",
    );
    let update = update.bind(request.product.0).bind(request.client.0).bind(name_of(status)?);
    Ok(update.bind(refusal.map(name_of).transpose()?).execute(&mut **tx).await?.rows_affected() > 0)
}

pub(super) async fn find(
    database: &Database,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<Option<Request>> {
    let query = sqlx::query_as("SELECT * FROM authorizations WHERE product_id = $1 AND client_id = $2");
    query.bind(product.0).bind(client.0).fetch_optional(database.reader()).await
}

/// For its unfinished sales, oldest first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    status: Option<RequestStatus>,
    product: Option<i64>,
    paging: Paging,
) -> sqlx::Result<Page<Request>> {
    let status = status.map(name_of).transpose()?;
    let from = |select: Statement| {
        select
            .sql(" FROM authorizations a JOIN sales s ON s.product_id = a.product_id WHERE s.outcome IS NULL")
            .and_equal("a.seller_id", Some(seller.0))
            .and_equal("a.status", status.as_deref())
            .and_equal("a.product_id", product)
    };
    database.page("a.*", from, "a.requested_at, a.client_id", paging).await
}

/// The lots for which he has asked: the latest thousand.
pub async fn lots_of(database: &Database, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT product_id FROM authorizations WHERE client_id = $1 ORDER BY requested_at DESC LIMIT 1000",
    );
    Ok(query.bind(client.0).fetch_all(database.reader()).await?.into_iter().map(ProductId).collect())
}

pub async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM authorizations WHERE client_id = $1")
        .bind(client.0)
        .execute(&mut **tx)
        .await
        .map(drop)
}
