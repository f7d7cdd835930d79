//! The `awards` table.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};

use super::{Award, AwardOrigin, AwardStatus};
use crate::accounts::sellers::SellerId;
use crate::catalogue::Listing;
use crate::platform::database::{Database, Statement, Transaction, from_name, name_of, named};
use crate::platform::http::{Page, Paging};

impl FromRow<'_, AnyRow> for Award {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            product: ProductId(row.try_get("product_id")?),
            client: ClientId(row.try_get("client_id")?),
            origin: named(row, "origin")?,
            status: named(row, "status")?,
            price: Cents(row.try_get("price")?),
            deposit_credit: Cents(row.try_get("deposit_credit")?),
            deadline: row.try_get::<Option<_>, _>("deadline")?.map(Timestamp),
            paid_by: row.try_get::<Option<_>, _>("paid_by")?.map(from_name).transpose()?,
            pick_up_code: row.try_get("pick_up_code")?,
            reason: row.try_get("reason")?,
            changed_at: Timestamp(row.try_get("changed_at")?),
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    listing: &Listing,
    (client, price): (ClientId, Cents),
    origin: AwardOrigin,
    status: AwardStatus,
    now: Timestamp,
) -> sqlx::Result<Award> {
    sqlx::query_as(
        "INSERT INTO awards (product_id, client_id, seller_id, origin, status, price, created_at, changed_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $7) RETURNING *",
    )
    .bind(listing.id.0)
    .bind(client.0)
    .bind(listing.seller.0)
    .bind(name_of(origin)?)
    .bind(name_of(status)?)
    .bind(price.0)
    .bind(now.0)
    .fetch_one(&mut **tx)
    .await
}

pub async fn save(tx: &mut Transaction, award: &Award, now: Timestamp) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE awards SET status = $2, deposit_credit = $3, deadline = $4, paid_by = $5, pick_up_code = $6, reason = $7, \
         changed_at = $8 WHERE id = $1",
    )
    .bind(award.id)
    .bind(name_of(award.status)?)
    .bind(award.deposit_credit.0)
    .bind(award.deadline.map(|time| time.0))
    .bind(award.paid_by.map(name_of).transpose()?)
    .bind(&award.pick_up_code)
    .bind(&award.reason)
    .bind(now.0)
    .execute(&mut **tx)
    .await
    .map(drop)
}

/// Oldest first. Only the last can be open.
pub async fn of_lot(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
) -> sqlx::Result<Vec<Award>> {
    sqlx::query_as("SELECT * FROM awards WHERE product_id = $1 ORDER BY id")
        .bind(product.0)
        .fetch_all(database)
        .await
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<Option<Award>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE product_id = $1 AND client_id = $2");
    query.bind(product.0).bind(client.0).fetch_optional(database).await
}

pub async fn by_id(database: &Database, id: i64) -> sqlx::Result<Award> {
    sqlx::query_as("SELECT * FROM awards WHERE id = $1").bind(id).fetch_one(database.reader()).await
}

pub async fn by_code(database: &Database, seller: SellerId, code: &str) -> sqlx::Result<Option<Award>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE pick_up_code = $1 AND seller_id = $2");
    query.bind(code).bind(seller.0).fetch_optional(database.reader()).await
}

/// The latest thousand, latest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Award>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE client_id = $1 ORDER BY id DESC LIMIT 1000");
    query.bind(client.0).fetch_all(database.reader()).await
}

/// The last award of each of the seller's lots, latest change first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    status: Option<AwardStatus>,
    paging: Paging,
) -> sqlx::Result<Page<Award>> {
    let status = status.map(name_of).transpose()?;
    let from = |select: Statement| {
        select
            .sql(" FROM awards a WHERE NOT EXISTS (SELECT 1 FROM awards b WHERE b.product_id = a.product_id AND b.id > a.id)")
            .and_equal("seller_id", Some(seller.0))
            .and_equal("status", status.as_deref())
    };
    database.page("*", from, "changed_at DESC, id DESC", paging).await
}

/// A sale that he has won counts from its close, a moment before its award is written.
pub async fn any_open(database: &Database, client: ClientId) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT product_id FROM awards WHERE client_id = $1 \
         AND status IN ('awaiting_seller', 'preparing', 'awaiting_payment', 'paid') \
         UNION ALL SELECT s.product_id FROM participations b JOIN sales s ON s.product_id = b.product_id \
         WHERE b.client_id = $1 AND s.leader_id = $1 AND s.outcome IN ('won', 'reserve_not_met') \
         AND NOT EXISTS (SELECT 1 FROM awards a WHERE a.product_id = s.product_id)",
    );
    Ok(query.bind(client.0).fetch_optional(database.reader()).await?.is_some())
}
