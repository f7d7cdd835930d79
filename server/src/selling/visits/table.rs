//! The `visit_slots` and `visits` tables.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction};
use sqlx::any::AnyRow;
use sqlx::{Any, AssertSqlSafe, Executor, FromRow, Row};

use super::{SlotFor, Viewing, Visit, VisitSlot};
use crate::accounts::sellers::SellerId;
use crate::catalogue::{Listing, products};

const COLUMNS: &str =
    "v.product_id, v.client_id, v.slot_id, t.start_at, t.end_at, t.sale_day_id, t.town, t.address";
const FROM: &str = " FROM visits v JOIN visit_slots t ON t.id = v.slot_id";

fn viewing(row: &AnyRow) -> sqlx::Result<Option<Viewing>> {
    let (town, address) = (row.try_get("town")?, row.try_get("address")?);
    Ok(row.try_get::<Option<_>, _>("sale_day_id")?.map(|sale_day_id| Viewing { sale_day_id, town, address }))
}

impl FromRow<'_, AnyRow> for Visit {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            product_id: row.try_get("product_id")?,
            client: row.try_get("client_id")?,
            slot_id: row.try_get("slot_id")?,
            start_date: row.try_get("start_at")?,
            end_date: row.try_get("end_at")?,
            viewing: viewing(row)?,
        })
    }
}

impl FromRow<'_, AnyRow> for VisitSlot {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            start_date: row.try_get("start_at")?,
            end_date: row.try_get("end_at")?,
            capacity: row.try_get("capacity")?,
            places_left: row.try_get("places_left")?,
            viewing: viewing(row)?,
        })
    }
}

fn visits_where(condition: &'static str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!("SELECT {COLUMNS}{FROM} WHERE {condition}"))
}

/// Soonest first.
fn slots_where(condition: &'static str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT t.*, capacity - (SELECT COUNT(*) FROM visits v WHERE v.slot_id = t.id) AS places_left \
         FROM visit_slots t WHERE {condition} ORDER BY start_at, id"
    ))
}

/// The lot's own.
pub(super) async fn slots(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
) -> sqlx::Result<Vec<VisitSlot>> {
    sqlx::query_as(slots_where("product_id = $1")).bind(product).fetch_all(database).await
}

pub(super) async fn viewings(
    database: impl Executor<'_, Database = Any>,
    day: i64,
) -> sqlx::Result<Vec<VisitSlot>> {
    sqlx::query_as(slots_where("sale_day_id = $1")).bind(day).fetch_all(database).await
}

/// Its own, and the viewings of its day that are for it.
pub(super) async fn offered_for(
    database: impl Executor<'_, Database = Any>,
    listing: &Listing,
) -> sqlx::Result<Vec<VisitSlot>> {
    let query = sqlx::query_as(slots_where("product_id = $1 OR sale_day_id = $2"));
    let mut slots: Vec<VisitSlot> = query.bind(listing.id).bind(listing.sale_day).fetch_all(database).await?;
    slots.retain(|slot| slot.viewing.as_ref().is_none_or(|viewing| viewing.is_for(listing)));
    Ok(slots)
}

pub async fn any_of_day(tx: &mut Transaction, day: i64) -> sqlx::Result<bool> {
    Ok(!viewings(&mut **tx, day).await?.is_empty())
}

pub(super) async fn lock_slot(tx: &mut Transaction, slot: i64) -> sqlx::Result<()> {
    sqlx::query("UPDATE visit_slots SET capacity = capacity WHERE id = $1")
        .bind(slot)
        .execute(&mut **tx)
        .await
        .map(drop)
}

pub async fn add_slot(
    tx: &mut Transaction,
    owner: &SlotFor,
    start: Timestamp,
    end: Timestamp,
    capacity: u16,
) -> sqlx::Result<()> {
    let (product, viewing) = match owner {
        SlotFor::Lot(product) => (Some(*product), None),
        SlotFor::Day(viewing) => (None, Some(viewing)),
    };
    sqlx::query(
        "INSERT INTO visit_slots (product_id, start_at, end_at, capacity, sale_day_id, town, address) \
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .bind(product)
    .bind(start)
    .bind(end)
    .bind(i64::from(capacity))
    .bind(viewing.map(|viewing| viewing.sale_day_id))
    .bind(viewing.and_then(|viewing| viewing.town.as_deref()))
    .bind(viewing.and_then(|viewing| viewing.address.as_deref()))
    .execute(&mut **tx)
    .await
    .map(drop)
}

/// With its visits.
pub(super) async fn remove_slot(tx: &mut Transaction, slot: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM visits WHERE slot_id = $1").bind(slot).execute(&mut **tx).await?;
    sqlx::query("DELETE FROM visit_slots WHERE id = $1").bind(slot).execute(&mut **tx).await.map(drop)
}

/// In place of his earlier visit to this lot.
pub(super) async fn book(tx: &mut Transaction, visit: &Visit, now: Timestamp) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO visits (product_id, client_id, slot_id, booked_at) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (product_id, client_id) DO UPDATE SET slot_id = excluded.slot_id, booked_at = excluded.booked_at",
    );
    upsert
        .bind(visit.product_id)
        .bind(visit.client)
        .bind(visit.slot_id)
        .bind(now)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// His visit to one lot, or all of his.
pub async fn remove(tx: &mut Transaction, client: ClientId, only: Option<ProductId>) -> sqlx::Result<()> {
    let delete =
        sqlx::query("DELETE FROM visits WHERE client_id = $1 AND product_id = COALESCE($2, product_id)");
    delete.bind(client).bind(only).execute(&mut **tx).await.map(drop)
}

pub(super) async fn of_slot(
    database: impl Executor<'_, Database = Any>,
    slot: i64,
) -> sqlx::Result<Vec<Visit>> {
    sqlx::query_as(visits_where("v.slot_id = $1 ORDER BY v.booked_at")).bind(slot).fetch_all(database).await
}

/// The latest thousand, soonest first.
pub async fn of_client(
    database: impl Executor<'_, Database = Any>,
    client: ClientId,
) -> sqlx::Result<Vec<Visit>> {
    let query = sqlx::query_as(visits_where("v.client_id = $1 ORDER BY t.start_at DESC LIMIT 1000"));
    Ok(query.bind(client).fetch_all(database).await?.into_iter().rev().collect())
}

/// Soonest first.
pub async fn upcoming(
    database: &Database,
    seller: SellerId,
    now: Timestamp,
    paging: Paging,
) -> sqlx::Result<Page<Visit>> {
    let from = |select: SqlBuilder| {
        products::and_sold_by(select.sql(FROM).sql(" WHERE t.end_at > ").bind(now), "v.product_id", seller)
    };
    database.page(COLUMNS, from, "t.start_at, v.booked_at, v.client_id", paging).await
}
