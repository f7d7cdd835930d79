//! The `collection_slots`, `collections` and `handovers` tables.

use std::collections::HashSet;

use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Page, Paging, ROWS_PER_STATEMENT, SqlBuilder, Transaction, from_json, to_json};
use sqlx::AnyConnection;

use super::booking::Carrier;
use super::handover::{Handover, HandoverRecord};
use super::slots::{OfferedSlot, Slot};
use crate::accounts::sellers::SellerId;
use crate::payments::tables::baskets::BasketRow;
use crate::platform::slug::slug;

const MAX_OPEN_SLOTS: usize = 500;

/// Leaves out those that are offered already for the same day and town. Gives how many it has added.
pub async fn add_slots(
    tx: &mut Transaction,
    (seller, day, town): (SellerId, Option<i64>, Option<&str>),
    mut times: Vec<(Timestamp, Timestamp)>,
    capacity: u32,
) -> sqlx::Result<usize> {
    let known = sqlx::query_as::<_, (Timestamp, Option<i64>, Option<String>)>(
        "SELECT start_at, sale_day_id, town FROM collection_slots WHERE seller_id = $1 AND end_at > $2",
    );
    let known = known.bind(seller).bind(times.first().map(|time| time.0)).fetch_all(&mut **tx).await?;
    let is_same = |(_, its_day, its_town): &&(_, _, Option<String>)| {
        *its_day == day && its_town.as_deref().map(slug) == town.map(slug)
    };
    let known: HashSet<i64> = known.iter().filter(is_same).map(|slot| slot.0.0).collect();
    times.retain(|(start, _)| !known.contains(&start.0));
    for chunk in times.chunks(ROWS_PER_STATEMENT) {
        let insert = SqlBuilder::new(
            tx.dialect(),
            "INSERT INTO collection_slots (seller_id, sale_day_id, town, start_at, end_at, capacity)",
        );
        let row = |row: SqlBuilder, (start, end): &(Timestamp, Timestamp)| {
            row.bind(seller)
                .bind(day)
                .bind(town.map(str::to_owned))
                .bind(*start)
                .bind(*end)
                .bind(i64::from(capacity))
        };
        insert.values(chunk, row).execute(&mut **tx).await?;
    }
    Ok(times.len())
}

/// Those that have yet to end.
pub async fn count_slots(tx: &mut Transaction, seller: SellerId, now: Timestamp) -> sqlx::Result<i64> {
    let query =
        sqlx::query_scalar("SELECT COUNT(*) FROM collection_slots WHERE seller_id = $1 AND end_at > $2");
    query.bind(seller).bind(now).fetch_one(&mut **tx).await
}

/// The same, soonest first.
pub async fn slot_page(
    database: &Database,
    seller: SellerId,
    now: Timestamp,
    paging: Paging,
) -> sqlx::Result<Page<OfferedSlot>> {
    let columns = "s.*, (SELECT COUNT(DISTINCT b.client_id) FROM collections c JOIN baskets b ON b.id = c.basket_id \
        WHERE c.slot_id = s.id) AS booked";
    let from = |select: SqlBuilder| {
        select.sql(" FROM collection_slots s WHERE seller_id = ").bind(seller).sql(" AND end_at > ").bind(now)
    };
    database.page(columns, from, "start_at, id", paging).await
}

/// Those to come that have room for this buyer, soonest first. He takes one place, whatever his baskets.
pub async fn open_slots(
    connection: &mut AnyConnection,
    (seller, day, town): (SellerId, Option<i64>, &str),
    buyer: ClientId,
    now: Timestamp,
) -> sqlx::Result<Vec<Slot>> {
    let query = sqlx::query_as::<_, (i64, Date, Date, Option<String>)>(
        "SELECT id, start_at, end_at, town FROM collection_slots s WHERE seller_id = $1 AND end_at > $2 AND start_at > $2 \
         AND (sale_day_id IS NULL OR sale_day_id = $3) AND capacity > (SELECT COUNT(DISTINCT b.client_id) FROM collections c \
         JOIN baskets b ON b.id = c.basket_id WHERE c.slot_id = s.id AND b.client_id <> $4) ORDER BY start_at, id",
    );
    let (rows, town) =
        (query.bind(seller).bind(now).bind(day).bind(buyer).fetch_all(connection).await?, slug(town));
    let there = rows.into_iter().filter(|row| row.3.as_deref().is_none_or(|its| slug(its) == town));
    Ok(there.take(MAX_OPEN_SLOTS).map(|(id, start, end, _)| Slot { id, start, end }).collect())
}

/// Gives whether the seller has it. Others who lock it wait until the transaction ends.
pub async fn lock_slot(tx: &mut Transaction, seller: SellerId, slot: i64) -> sqlx::Result<bool> {
    let update =
        sqlx::query("UPDATE collection_slots SET capacity = capacity WHERE id = $1 AND seller_id = $2");
    Ok(update.bind(slot).bind(seller).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn baskets_in_slot(
    connection: &mut AnyConnection,
    seller: SellerId,
    slot: i64,
) -> sqlx::Result<Vec<BasketRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM baskets WHERE id IN (SELECT basket_id FROM collections WHERE slot_id = $1) AND seller_id = $2 ORDER BY id",
    );
    query.bind(slot).bind(seller).fetch_all(connection).await
}

pub async fn remove_slot(tx: &mut Transaction, slot: i64) -> sqlx::Result<()> {
    for sql in [
        "UPDATE collections SET slot_id = NULL WHERE slot_id = $1",
        "DELETE FROM collection_slots WHERE id = $1",
    ] {
        sqlx::query(sql).bind(slot).execute(&mut **tx).await?;
    }
    Ok(())
}

pub async fn book(
    tx: &mut Transaction,
    basket: i64,
    town: &str,
    slot: Option<i64>,
    carrier: Option<&Carrier>,
) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO collections (basket_id, town, slot_id, carrier) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (basket_id, town) DO UPDATE SET slot_id = excluded.slot_id, carrier = excluded.carrier",
    );
    upsert
        .bind(basket)
        .bind(town)
        .bind(slot)
        .bind(carrier.map(to_json).transpose()?)
        .execute(&mut **tx)
        .await
        .map(drop)
}

pub async fn booking(
    connection: &mut AnyConnection,
    basket: i64,
    town: &str,
) -> sqlx::Result<(Option<Slot>, Option<Carrier>)> {
    let query = sqlx::query_as::<_, (Option<i64>, Option<Date>, Option<Date>, Option<String>)>(
        "SELECT s.id, s.start_at, s.end_at, c.carrier FROM collections c LEFT JOIN collection_slots s ON s.id = c.slot_id \
         WHERE c.basket_id = $1 AND c.town = $2",
    );
    let (id, start, end, carrier) =
        query.bind(basket).bind(town).fetch_optional(connection).await?.unwrap_or_default();
    let slot = id.zip(start.zip(end)).map(|(id, (start, end))| Slot { id, start, end });
    Ok((slot, carrier.as_deref().map(from_json).transpose()?))
}

pub async fn add_handover(
    tx: &mut Transaction,
    award: i64,
    record: &HandoverRecord,
    now: Timestamp,
    declare_by: Option<Timestamp>,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO handovers (award_id, content, created_at, declare_by) VALUES ($1, $2, $3, $4)",
    );
    insert.bind(award).bind(to_json(record)?).bind(now).bind(declare_by).execute(&mut **tx).await.map(drop)
}

pub async fn handover(connection: &mut AnyConnection, award: i64) -> sqlx::Result<Option<Handover>> {
    let query = sqlx::query_as::<_, (String, Date, Option<Date>, Option<Date>)>(
        "SELECT content, created_at, declare_by, declared_at FROM handovers WHERE award_id = $1",
    );
    let row = query.bind(award).fetch_optional(connection).await?;
    row.map(|(record, date, declare_by, declared_at)| {
        Ok(Handover { record: from_json(&record)?, date, declare_by, declared_at })
    })
    .transpose()
}

/// Gives whether that vehicle's transfer was still to be declared.
pub async fn note_declared(
    tx: &mut Transaction,
    seller: SellerId,
    product: ProductId,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE handovers SET declared_at = $3 WHERE declare_by IS NOT NULL AND declared_at IS NULL \
         AND award_id IN (SELECT id FROM awards WHERE product_id = $1 AND seller_id = $2 AND status = 'collected')",
    );
    Ok(update.bind(product).bind(seller).bind(now).execute(&mut **tx).await?.rows_affected() > 0)
}

/// Those of his carriers and of whoever took his lots, with what was noted then.
pub async fn erase_names(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE collections SET carrier = NULL WHERE basket_id IN (SELECT basket_id FROM awards WHERE client_id = $1)",
        "UPDATE handovers SET content = '{}' WHERE award_id IN (SELECT id FROM awards WHERE client_id = $1)",
    ] {
        sqlx::query(sql).bind(client).execute(&mut **tx).await?;
    }
    Ok(())
}
