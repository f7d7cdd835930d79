//! The `sale_days` table, and the lots of a day. A transaction that locks a day and lots locks the day first.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use encan_rules::{LinkId, ProductId, Timestamp};
use encan_store::{Database, Dialect, SqlBuilder, Transaction, from_json, named, to_json};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, FromRow, Row};

use super::SaleDay;
use crate::accounts::sellers::SellerId;
use crate::catalogue::inventory::Stage;

impl FromRow<'_, AnyRow> for SaleDay {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            seller_id: row.try_get("seller_id")?,
            revision: row.try_get("revision")?,
            first_end: row.try_get("first_end_at")?,
            interval: row.try_get("closing_interval")?,
            ends_at: row.try_get("ends_at")?,
            last_number: row.try_get("last_number")?,
            title: row.try_get("title")?,
            subtitle: row.try_get("subtitle")?,
            marketing_label: row.try_get("marketing_label")?,
            image_url: row.try_get("image_url")?,
            particulars: from_json(&row.try_get::<String, _>("particulars")?)?,
            registration: from_json(&row.try_get::<String, _>("registration")?)?,
        })
    }
}

/// Gives the day its id.
pub async fn insert(tx: &mut Transaction, day: &mut SaleDay) -> sqlx::Result<()> {
    let insert = sqlx::query_scalar(
        "INSERT INTO sale_days (ends_at, title, subtitle, marketing_label, image_url, seller_id) \
         VALUES (0, '', '', '', $1, $2) RETURNING id",
    );
    day.id = insert.bind(&day.image_url).bind(day.seller_id).fetch_one(&mut **tx).await?;
    save(tx, day).await
}

pub async fn save(tx: &mut Transaction, day: &SaleDay) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE sale_days SET revision = $2, first_end_at = $3, closing_interval = $4, ends_at = $5, last_number = $6, \
         title = $7, subtitle = $8, marketing_label = $9, particulars = $10, registration = $11 WHERE id = $1",
    );
    let update =
        update.bind(day.id).bind(day.revision).bind(day.first_end).bind(day.interval).bind(day.ends_at);
    let update = update.bind(day.last_number).bind(&day.title).bind(&day.subtitle).bind(&day.marketing_label);
    update
        .bind(to_json(&day.particulars)?)
        .bind(to_json(&day.registration)?)
        .execute(&mut **tx)
        .await
        .map(drop)
}

pub async fn lock(tx: &mut Transaction, id: i64) -> sqlx::Result<Option<SaleDay>> {
    let query = sqlx::query_as("UPDATE sale_days SET title = title WHERE id = $1 RETURNING *");
    query.bind(id).fetch_optional(&mut **tx).await
}

/// As it is stored, whoever may see it.
pub async fn get(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Option<SaleDay>> {
    sqlx::query_as("SELECT * FROM sale_days WHERE id = $1").bind(id).fetch_optional(database).await
}

pub async fn planned(
    connection: &mut AnyConnection,
    dialect: Dialect,
    ids: BTreeSet<i64>,
) -> sqlx::Result<Vec<SaleDay>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    SqlBuilder::new(dialect, "SELECT * FROM sale_days WHERE id IN ").list(ids).fetch_all(connection).await
}

/// Locks all of a locked day's lots, in the order in which every transaction does, and gives them.
pub async fn lock_lots(tx: &mut Transaction, day: i64) -> sqlx::Result<Vec<ProductId>> {
    let select = SqlBuilder::new(tx.dialect(), "SELECT id FROM products WHERE sale_day_id = ").bind(day);
    let lots = select.sql(" ORDER BY id").sql(tx.dialect().for_update()).fetch_all(&mut **tx).await?;
    Ok(lots.into_iter().map(|(product,)| product).collect())
}

/// Gives the lots that it had.
pub async fn remove(tx: &mut Transaction, id: i64, now: Timestamp) -> sqlx::Result<Vec<ProductId>> {
    let lots = lock_lots(tx, id).await?;
    let note = sqlx::query(
        "INSERT INTO changed_products (product_id) SELECT id FROM products WHERE sale_day_id = $1",
    );
    note.bind(id).execute(&mut **tx).await?;
    let leave = sqlx::query(
        "UPDATE products SET sale_day_id = NULL, day_number = NULL, changed_at = $2 WHERE sale_day_id = $1",
    );
    leave.bind(id).bind(now).execute(&mut **tx).await?;
    sqlx::query("DELETE FROM sale_days WHERE id = $1").bind(id).execute(&mut **tx).await?;
    Ok(lots)
}

/// Closes the gaps that lots have left in the numbers.
pub async fn renumber(tx: &mut Transaction, day: &mut SaleDay, now: Timestamp) -> sqlx::Result<()> {
    lock_lots(tx, day.id).await?;
    let update = sqlx::query(
        "UPDATE products SET day_number = ranked.number, changed_at = $2 FROM ( \
         SELECT p.id, ROW_NUMBER() OVER (ORDER BY p.day_number, p.id) AS number FROM products p \
         JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = $1 AND s.status <> 'discarded' \
         ) AS ranked WHERE ranked.id = products.id",
    );
    day.last_number = update.bind(day.id).bind(now).execute(&mut **tx).await?.rows_affected() as i64;
    Ok(())
}

/// One of a day's lots, as far as its schedule goes.
pub struct Member {
    pub product: ProductId,
    pub stage: Stage,
    pub end: Timestamp,
    pub has_bids: bool,
    pub is_private: bool,
    pub link: Option<LinkId>,
    pub town: Option<String>,
}

impl FromRow<'_, AnyRow> for Member {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            product: row.try_get("id")?,
            stage: named(row, "status")?,
            end: row.try_get("end_at")?,
            has_bids: row.try_get::<i64, _>("bids_count")? > 0,
            is_private: row.try_get::<i64, _>("is_private")? != 0,
            link: row.try_get("link_id")?,
            town: row.try_get("city")?,
        })
    }
}

impl Member {
    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Coming | Stage::Running)
    }
}

/// In the catalogue's order, without the drafts that were discarded and the lots that a moderator has removed.
pub async fn members(database: impl Executor<'_, Database = Any>, day: i64) -> sqlx::Result<Vec<Member>> {
    let query = sqlx::query_as(
        "SELECT p.id, p.is_private, p.city, s.status, s.end_at, s.bids_count, s.link_id FROM products p \
         JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = $1 AND s.status <> 'discarded' AND p.removed_at IS NULL \
         ORDER BY p.day_number, p.id",
    );
    query.bind(day).fetch_all(database).await
}

/// When the linked lots that it has are to end.
pub async fn link_ends(tx: &mut Transaction, day: i64) -> sqlx::Result<Vec<(LinkId, Timestamp)>> {
    let query = sqlx::query_as(
        "SELECT s.link_id, MAX(s.end_at) FROM sales s CROSS JOIN products p WHERE s.link_id IS NOT NULL \
         AND s.outcome IS NULL AND p.id = s.product_id AND p.sale_day_id = $1 GROUP BY s.link_id",
    );
    query.bind(day).fetch_all(&mut **tx).await
}

/// When the last of its lots that are on sale ends. `None` once none is.
pub async fn open_until(
    database: impl Executor<'_, Database = Any>,
    day: i64,
) -> sqlx::Result<Option<Timestamp>> {
    let query = sqlx::query_scalar(
        "SELECT MAX(s.end_at) FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = $1 AND s.due_at > 0",
    );
    query.bind(day).fetch_one(database).await
}

/// Adds to another feature's query the condition that the day named by `column` has a lot on sale.
pub fn is_open(query: SqlBuilder, column: &'static str) -> SqlBuilder {
    let lots = "EXISTS (SELECT 1 FROM products p JOIN sales o ON o.product_id = p.id WHERE o.due_at > 0 AND p.sale_day_id = ";
    query.sql(lots).sql(column).sql(")")
}

const LOTS: &str = " FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = d.id \
    AND (s.outcome IS NULL OR s.outcome <> 'withdrawn')";
const PUBLIC: &str = " AND p.is_private = 0 AND s.status <> 'draft'";

/// A day's date is read from its lots, so it follows them however they move.
fn select(database: &Database, lots: &'static str) -> SqlBuilder {
    SqlBuilder::new(database.dialect(), "SELECT id, seller_id, title, subtitle, marketing_label, revision, ")
        .sql("first_end_at, closing_interval, last_number, particulars, registration, COALESCE((SELECT MAX(s.end_at)")
        .sql(LOTS)
        .sql(lots)
        .sql("), d.ends_at) AS ends_at, ")
}

/// The 200 that were planned last, latest first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    only: Option<i64>,
) -> sqlx::Result<Vec<SaleDay>> {
    let select = select(database, "").sql("image_url FROM sale_days d WHERE seller_id = ").bind(seller);
    let mut days: Vec<SaleDay> =
        select.and_equal("id", only).sql(" ORDER BY id DESC LIMIT 200").fetch_all(database.reader()).await?;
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

/// Keeps the rows of another feature's query whose lot, named by `column`, is in that day. Adds nothing for `None`.
pub fn and_in_day(query: SqlBuilder, column: &'static str, day: Option<i64>) -> SqlBuilder {
    let Some(day) = day else { return query };
    query.sql(" AND ").sql(column).sql(" IN (SELECT id FROM products WHERE sale_day_id = ").bind(day).sql(")")
}

/// Selects the ids of a seller's lots in a day, for another feature to add conditions on the lot `p` and its sale `s`.
pub fn select_lots(query: SqlBuilder, seller: SellerId, day: i64) -> SqlBuilder {
    let lots =
        query.sql("SELECT p.id FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = ");
    // The sum keeps the database from going through all the seller's lots.
    lots.bind(day).sql(" AND p.seller_id + 0 = ").bind(seller)
}

/// The seller's published lots in a day, in the catalogue's order.
pub async fn published_lots(database: &Database, seller: SellerId, day: i64) -> sqlx::Result<Vec<ProductId>> {
    let select = select_lots(SqlBuilder::new(database.dialect(), ""), seller, day);
    let select = select.sql(" AND s.published_at IS NOT NULL ORDER BY p.day_number, p.id");
    Ok(select.fetch_all(database.reader()).await?.into_iter().map(|(product,)| product).collect())
}
