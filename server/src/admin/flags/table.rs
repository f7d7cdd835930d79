//! The `flags`, `flagged_lots` and `flag_scan` tables, and what the scan reads of the sales.

use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, ProductId, Timestamp};
use encan_store::{
    Database, Page, Paging, ROWS_PER_STATEMENT, Retention, SqlBuilder, Transaction, from_json, name_of,
    named, to_json,
};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::FlagKind;
use super::traits::Shared;
use crate::accounts::sellers::SellerId;
use crate::catalogue::products;

pub const RETENTION: Retention =
    Retention { table: "flags", key: "id", outdated: "created_at < $1", kept_for: Millis::days(2 * 365) };
const SHOWN_LOTS: i64 = 10;

/// One flag stands for one finding, on however many lots.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub kind: FlagKind,
    pub client: ClientId,
    pub seller: SellerId,
    pub other: Option<ClientId>,
    pub shared: Vec<Shared>,
}

pub struct FlagRow {
    pub id: i64,
    pub finding: Finding,
    pub date: Date,
    pub reviewed_date: Option<Date>,
    pub note: Option<String>,
}

impl FromRow<'_, AnyRow> for FlagRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let finding = Finding {
            kind: named(row, "kind")?,
            client: row.try_get("client_id")?,
            seller: row.try_get("seller_id")?,
            other: Some(row.try_get::<ClientId, _>("other_id")?).filter(|other| other.0 != 0),
            shared: from_json(&row.try_get::<String, _>("shared")?)?,
        };
        let (date, reviewed_date) = (row.try_get("created_at")?, row.try_get("reviewed_at")?);
        Ok(Self { id: row.try_get("id")?, finding, date, reviewed_date, note: row.try_get("note")? })
    }
}

/// Adds the lots to the finding's flag. Gives whether that flag is new.
pub async fn raise(
    tx: &mut Transaction,
    finding: &Finding,
    lots: &[ProductId],
    now: Timestamp,
) -> sqlx::Result<bool> {
    let (kind, shared) = (name_of(finding.kind)?, to_json(&finding.shared)?);
    let about = |sql| {
        let query = sqlx::query_scalar::<_, i64>(sql).bind(finding.client).bind(finding.seller);
        query.bind(kind.clone()).bind(finding.other.unwrap_or(ClientId(0))).bind(shared.clone())
    };
    let insert = about(
        "INSERT INTO flags (client_id, seller_id, kind, other_id, shared, created_at) VALUES ($1, $2, $3, $4, $5, $6) \
         ON CONFLICT DO NOTHING RETURNING id",
    );
    let is_new = insert.bind(now).fetch_optional(&mut **tx).await?.is_some();
    let find = about(
        "SELECT id FROM flags WHERE client_id = $1 AND seller_id = $2 AND kind = $3 AND other_id = $4 AND shared = $5",
    );
    let id = find.fetch_one(&mut **tx).await?;
    for lots in lots.chunks(ROWS_PER_STATEMENT) {
        let insert = SqlBuilder::new(tx.dialect(), "INSERT INTO flagged_lots (flag_id, product_id)");
        insert
            .values(lots, |row, lot| row.bind(id).bind(lot))
            .sql(" ON CONFLICT DO NOTHING")
            .execute(&mut **tx)
            .await?;
    }
    Ok(is_new)
}

/// The flags of this kind that nobody has reviewed.
pub async fn open(database: &Database, kind: FlagKind) -> sqlx::Result<Vec<FlagRow>> {
    let query = sqlx::query_as("SELECT * FROM flags WHERE kind = $1 AND reviewed_at IS NULL");
    query.bind(name_of(kind)?).fetch_all(database.reader()).await
}

pub async fn remove_if_open(database: &Database, id: i64) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM flags WHERE id = $1 AND reviewed_at IS NULL");
    delete.bind(id).execute(database.writer()).await.map(drop)
}

/// Gives its bidder, unless it was not open.
pub async fn review(
    tx: &mut Transaction,
    id: i64,
    note: Option<&str>,
    now: Timestamp,
) -> sqlx::Result<Option<ClientId>> {
    let update = sqlx::query_scalar(
        "UPDATE flags SET reviewed_at = $2, note = $3 WHERE id = $1 AND reviewed_at IS NULL RETURNING client_id",
    );
    update.bind(id).bind(now).bind(note).fetch_optional(&mut **tx).await
}

/// Latest first.
pub async fn page(
    database: &Database,
    reviewed: Option<bool>,
    paging: Paging,
) -> sqlx::Result<Page<FlagRow>> {
    let from = match reviewed {
        None => " FROM flags",
        Some(true) => " FROM flags WHERE reviewed_at IS NOT NULL",
        Some(false) => " FROM flags WHERE reviewed_at IS NULL",
    };
    database.page("*", |select| select.sql(from), "id DESC", paging).await
}

pub async fn count_open(database: &Database) -> sqlx::Result<usize> {
    Ok(page(database, Some(false), Paging::FIRST).await?.total)
}

pub async fn first_lots(database: &Database, flag: i64) -> sqlx::Result<Page<ProductId>> {
    let query = sqlx::query_as(
        "SELECT s.product_id, COUNT(*) OVER () FROM flagged_lots f JOIN sales s ON s.product_id = f.product_id \
         WHERE f.flag_id = $1 ORDER BY s.outcome IS NOT NULL, s.product_id DESC LIMIT $2",
    );
    let rows: Vec<(ProductId, i64)> = query.bind(flag).bind(SHOWN_LOTS).fetch_all(database.reader()).await?;
    let total = rows.first().map_or(0, |row| row.1 as usize);
    Ok(Paging::FIRST.page(rows.into_iter().map(|row| row.0).collect(), total))
}

/// The sales with bids that have yet to be looked at, each with its last change, oldest first.
pub async fn sales_to_scan(database: &Database, limit: usize) -> sqlx::Result<Vec<(ProductId, Timestamp)>> {
    let query = sqlx::query_as(
        "SELECT product_id, changed_at FROM sales WHERE changed_at >= (SELECT since FROM flag_scan) AND bids_count > 0 \
         ORDER BY changed_at LIMIT $1",
    );
    query.bind(limit as i64).fetch_all(database.reader()).await
}

/// It always moves on, so that no number of sales with one time can hold the scan up.
pub async fn note_scanned(database: &Database, until: Timestamp) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE flag_scan SET since = CASE WHEN since < $1 THEN $1 ELSE since + 1 END");
    update.bind(until).execute(database.writer()).await.map(drop)
}

#[derive(FromRow)]
pub struct Participation {
    pub product_id: ProductId,
    pub leader_id: Option<ClientId>,
    pub outcome: Option<String>,
}

/// The sales in which he has bid and that end from this time on, of one seller or of all.
pub async fn participations(
    database: &Database,
    client: ClientId,
    seller: Option<SellerId>,
    since: Timestamp,
) -> sqlx::Result<Vec<Participation>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT s.product_id, s.leader_id, s.outcome FROM participations p CROSS JOIN sales s \
         WHERE s.product_id = p.product_id AND p.client_id = ",
    );
    let select = select.bind(client).sql(" AND s.end_at >= ").bind(since);
    match seller {
        Some(seller) => products::and_sold_by(select, "s.product_id", seller),
        None => select,
    }
    .fetch_all(database.reader())
    .await
}
