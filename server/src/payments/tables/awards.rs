//! The `awards` table.

use std::collections::HashMap;

use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Timestamp};
use encan_settlement::{Award, AwardStatus};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction, from_name, name_of, named};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, FromRow, Row};
use utoipa::IntoParams;

use crate::accounts::sellers::SellerId;
use crate::catalogue::Listing;

/// With no 0, O, 1 or I, which are read for each other.
const CODE_SIGNS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 10;

/// An award, with what is stored about it and takes no part in settling it.
#[derive(Clone)]
pub struct AwardRow {
    pub id: i64,
    pub product: ProductId,
    pub award: Award,
    /// Set while the lot is paid for.
    pick_up_code: Option<String>,
    pub changed_at: Timestamp,
}

impl AwardRow {
    /// As in `ABCDE-FGHJK`.
    pub fn pick_up_code(&self) -> Option<String> {
        self.pick_up_code.as_deref().map(|code| [&code[..code.len() / 2], &code[code.len() / 2..]].join("-"))
    }
}

impl FromRow<'_, AnyRow> for AwardRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            product: row.try_get("product_id")?,
            award: Award {
                client: row.try_get("client_id")?,
                origin: named(row, "origin")?,
                status: named(row, "status")?,
                price: row.try_get("price")?,
                deposit_credit: row.try_get("deposit_credit")?,
                deadline: row.try_get("deadline")?,
                paid_by: row.try_get::<Option<_>, _>("paid_by")?.map(from_name).transpose()?,
                reason: row.try_get("reason")?,
                withdrawn_at: row.try_get("withdrawn_at")?,
                transfer_refund: row
                    .try_get::<Option<_>, _>("transfer_refund")?
                    .map(from_name)
                    .transpose()?,
            },
            pick_up_code: row.try_get("pick_up_code")?,
            changed_at: row.try_get("changed_at")?,
        })
    }
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    listing: &Listing,
    award: &Award,
    now: Timestamp,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO awards (product_id, client_id, seller_id, origin, status, price, created_at, changed_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $7)",
    );
    let insert = insert.bind(listing.id).bind(award.client).bind(listing.seller).bind(name_of(award.origin)?);
    insert.bind(name_of(award.status)?).bind(award.price).bind(now).execute(connection).await.map(drop)
}

/// An award gets its pick-up code when it is paid, and loses it if it is cancelled.
pub(super) async fn update(
    connection: &mut AnyConnection,
    product: ProductId,
    award: &Award,
    now: Timestamp,
) -> sqlx::Result<()> {
    let new_code =
        matches!(award.status, AwardStatus::Paid | AwardStatus::Collected | AwardStatus::Returning).then(
            || {
                let signs = CODE_SIGNS.choose_multiple(&mut rand::rng(), CODE_LENGTH);
                signs.map(|sign| char::from(*sign)).collect::<String>()
            },
        );
    sqlx::query(
        "UPDATE awards SET status = $3, deposit_credit = $4, deadline = $5, paid_by = $6, reason = $7, changed_at = $8, \
         withdrawn_at = $10, transfer_refund = $11, origin = $12, price = $13, \
         pick_up_code = CASE WHEN CAST($9 AS TEXT) IS NOT NULL THEN COALESCE(pick_up_code, $9) END \
         WHERE product_id = $1 AND client_id = $2",
    )
    .bind(product)
    .bind(award.client)
    .bind(name_of(award.status)?)
    .bind(award.deposit_credit)
    .bind(award.deadline)
    .bind(award.paid_by.map(name_of).transpose()?)
    .bind(&award.reason)
    .bind(now)
    .bind(new_code)
    .bind(award.withdrawn_at)
    .bind(award.transfer_refund.map(name_of).transpose()?)
    .bind(name_of(award.origin)?)
    .bind(award.price)
    .execute(connection)
    .await
    .map(drop)
}

/// Oldest first. Only the last can be open.
pub async fn of_lot(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
) -> sqlx::Result<Vec<AwardRow>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE product_id = $1 ORDER BY id");
    query.bind(product).fetch_all(database).await
}

/// The last of each of these lots that has one. Give 1 to 128.
pub async fn last_of_each(
    connection: &mut AnyConnection,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, Award>> {
    let select = super::select(connection, "SELECT * FROM awards WHERE product_id IN ").list(products);
    let rows: Vec<AwardRow> = select.sql(" ORDER BY id").fetch_all(connection).await?;
    Ok(rows.into_iter().map(|row| (row.product, row.award)).collect())
}

/// The lots on which a seller has refused his top bid, or let it lapse, even if he has bought them since.
pub async fn refused_bids_of(database: &Database, client: ClientId) -> sqlx::Result<Vec<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT product_id FROM awards WHERE client_id = $1 AND (status = 'refused' OR origin = 'after_sale')",
    );
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<Option<AwardRow>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE product_id = $1 AND client_id = $2");
    query.bind(product).bind(client).fetch_optional(database).await
}

/// For an award that is known to exist.
pub async fn get(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<AwardRow> {
    find(database, product, client).await?.ok_or(sqlx::Error::RowNotFound)
}

pub async fn by_id(database: &Database, id: i64) -> sqlx::Result<AwardRow> {
    sqlx::query_as("SELECT * FROM awards WHERE id = $1").bind(id).fetch_one(database.reader()).await
}

pub async fn by_code(database: &Database, seller: SellerId, code: &str) -> sqlx::Result<Option<AwardRow>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE pick_up_code = $1 AND seller_id = $2");
    query.bind(code).bind(seller).fetch_optional(database.reader()).await
}

/// The latest thousand, latest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<AwardRow>> {
    let query = sqlx::query_as("SELECT * FROM awards WHERE client_id = $1 ORDER BY id DESC LIMIT 1000");
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn statuses_of(
    database: &Database,
    client: ClientId,
) -> sqlx::Result<HashMap<ProductId, AwardStatus>> {
    let query = sqlx::query_as("SELECT product_id, status FROM awards WHERE client_id = $1");
    let rows: Vec<(ProductId, String)> = query.bind(client).fetch_all(database.reader()).await?;
    rows.into_iter().map(|(product, status)| Ok((product, from_name(status)?))).collect()
}

/// Those of the lots whose top bid came to no sale after all.
pub async fn fallen_through(database: &Database, products: &[ProductId]) -> sqlx::Result<Vec<ProductId>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT product_id FROM awards WHERE (origin = 'after_sale' OR status IN ('refused', 'defaulted', 'returning', 'cancelled')) AND product_id IN ",
    );
    let rows =
        select.list(products.iter().map(|product| product.0).chain([0])).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(product,)| product).collect())
}

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct AwardFilter {
    pub status: Option<AwardStatus>,
    /// Only those whose payment by transfer has yet to be sent back.
    pub to_refund: Option<bool>,
    /// Every award that has changed since then, by age, and not only each lot's last.
    pub changed_since: Option<Date>,
}

/// The last award of each lot, of one seller or of all. The latest change comes first.
pub async fn page(
    database: &Database,
    seller: Option<SellerId>,
    filter: AwardFilter,
    paging: Paging,
) -> sqlx::Result<Page<AwardRow>> {
    let status = filter.status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        let select = match filter.changed_since {
            Some(since) => select.sql(" FROM awards WHERE (changed_at >= ").bind(since).sql(" OR papers_changed_at >= ").bind(since).sql(")"),
            None => select
                .sql(" FROM awards a WHERE NOT EXISTS (SELECT 1 FROM awards b WHERE b.product_id = a.product_id AND b.id > a.id)"),
        };
        (select.and_equal("seller_id", seller).and_equal("status", status.as_deref()))
            .and_equal("transfer_refund", (filter.to_refund == Some(true)).then_some("due"))
    };
    database
        .page(
            "*",
            from,
            if filter.changed_since.is_some() { "id" } else { "changed_at DESC, id DESC" },
            paging,
        )
        .await
}

/// When the last of his purchases last changed. An offer that came to nothing is none.
pub async fn last_purchase_at(database: &Database, client: ClientId) -> sqlx::Result<Option<Timestamp>> {
    let query = sqlx::query_scalar(
        "SELECT MAX(changed_at) FROM awards WHERE client_id = $1 AND status NOT IN ('refused', 'declined')",
    );
    query.bind(client).fetch_one(database.reader()).await
}

/// A sale that he has won counts from its close, a moment before its award is written.
pub async fn any_open(database: &Database, client: ClientId) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT product_id FROM awards WHERE client_id = $1 \
         AND (status IN ('awaiting_seller', 'preparing', 'awaiting_payment', 'paid', 'returning') OR transfer_refund = 'due') \
         UNION ALL SELECT s.product_id FROM participations b JOIN sales s ON s.product_id = b.product_id \
         WHERE b.client_id = $1 AND s.leader_id = $1 AND s.outcome IN ('won', 'reserve_not_met') \
         AND NOT EXISTS (SELECT 1 FROM awards a WHERE a.product_id = s.product_id)",
    );
    Ok(query.bind(client).fetch_optional(database.reader()).await?.is_some())
}

/// Whoever has bought the lot or may still get it, if anybody.
pub async fn buyer_of(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Option<ClientId>> {
    use AwardStatus::*;
    let last = of_lot(&mut **tx, product).await?.pop().map(|row| row.award);
    Ok(last
        .filter(|award| !matches!(award.status, Refused | Declined | Defaulted | Cancelled))
        .map(|award| award.client))
}

/// `changed_at` stays, since the days in which a buyer may withdraw count from it.
pub async fn touch_papers(
    connection: &mut AnyConnection,
    product: ProductId,
    now: Timestamp,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE awards SET papers_changed_at = $2 WHERE product_id = $1");
    update.bind(product).bind(now).execute(connection).await.map(drop)
}
