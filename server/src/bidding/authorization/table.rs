//! The `authorizations` table.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction, from_name, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::{RefusedReason, Request, RequestStatus};
use crate::accounts::sellers::SellerId;
use crate::catalogue::{Listing, sale_days};

impl FromRow<'_, AnyRow> for Request {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            product: row.try_get("product_id")?,
            day: row.try_get("sale_day_id")?,
            client: row.try_get("client_id")?,
            status: named(row, "status")?,
            refused_reason: row.try_get::<Option<_>, _>("refused_reason")?.map(from_name).transpose()?,
            message: row.try_get("message")?,
            requested_at: row.try_get("requested_at")?,
            revision: row.try_get("revision")?,
        })
    }
}

/// Returns whether it is his first for this lot, or for this day.
pub(super) async fn insert(
    tx: &mut Transaction,
    listing: &Listing,
    day: Option<i64>,
    client: ClientId,
    message: &str,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let insert = sqlx::query(
        "INSERT INTO authorizations (product_id, client_id, seller_id, status, message, requested_at, sale_day_id) \
         VALUES ($1, $2, $3, 'pending', $4, $5, $6) ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(listing.id).bind(client).bind(listing.seller).bind(message).bind(now).bind(day);
    Ok(insert.execute(&mut **tx).await?.rows_affected() > 0)
}

/// Keeps a colleague from deciding until the transaction ends.
pub(super) async fn lock(tx: &mut Transaction, request: &Request) -> sqlx::Result<Option<Request>> {
    let query = sqlx::query_as(
        "UPDATE authorizations SET revision = revision WHERE product_id = $1 AND client_id = $2 RETURNING *",
    );
    query.bind(request.product).bind(request.client).fetch_optional(&mut **tx).await
}

/// An acceptance when there is no reason. Gives the request as it now is.
pub(super) async fn decide(
    tx: &mut Transaction,
    request: &Request,
    refusal: Option<RefusedReason>,
) -> sqlx::Result<Request> {
    let status = if refusal.is_some() { RequestStatus::Refused } else { RequestStatus::Accepted };
    let update = sqlx::query_as(
        "UPDATE authorizations SET status = $3, refused_reason = $4, revision = revision + 1 \
         WHERE product_id = $1 AND client_id = $2 RETURNING *",
    );
    let update = update.bind(request.product).bind(request.client).bind(name_of(status)?);
    update.bind(refusal.map(name_of).transpose()?).fetch_one(&mut **tx).await
}

pub(super) async fn find(
    database: &Database,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<Option<Request>> {
    let query = sqlx::query_as("SELECT * FROM authorizations WHERE product_id = $1 AND client_id = $2");
    query.bind(product).bind(client).fetch_optional(database.reader()).await
}

/// The one that he made on this lot or for its day. If he has made both, an accepted one counts, and else the latest.
pub(super) async fn for_lot(
    database: &Database,
    listing: &Listing,
    client: ClientId,
) -> sqlx::Result<Option<Request>> {
    let query = sqlx::query_as(
        "SELECT * FROM authorizations WHERE client_id = $1 AND (product_id = $2 OR sale_day_id = $3) \
         ORDER BY status = 'accepted' DESC, requested_at DESC LIMIT 1",
    );
    query.bind(client).bind(listing.id).bind(listing.sale_day).fetch_optional(database.reader()).await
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
    let from = |select: SqlBuilder| {
        let select = select.sql(
            " FROM authorizations a JOIN sales s ON s.product_id = a.product_id WHERE (s.outcome IS NULL OR ",
        );
        sale_days::is_open(select, "a.sale_day_id")
            .sql(")")
            .and_equal("a.seller_id", Some(seller))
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
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM authorizations WHERE client_id = $1")
        .bind(client)
        .execute(&mut **tx)
        .await
        .map(drop)
}
