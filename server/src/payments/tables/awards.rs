//! The `awards` table.

use std::collections::HashMap;

use encan_rules::wire::Date;
use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::{Award, AwardStatus, Cost};
use encan_store::{
    Database, Page, Paging, SqlBuilder, Transaction, from_json, from_name, name_of, named, to_json,
};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Executor, FromRow, Row};
use utoipa::IntoParams;

use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days;

/// With no 0, O, 1 or I, which are read for each other.
const CODE_SIGNS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 10;

/// An award, with what is stored about it and takes no part in settling it.
#[derive(Clone)]
pub struct AwardRow {
    pub id: i64,
    pub product: ProductId,
    pub basket: i64,
    pub award: Award,
    /// What he must pay now.
    pub due: Cents,
    pub changed_at: Timestamp,
}

impl FromRow<'_, AnyRow> for AwardRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let award = Award {
            client: row.try_get("client_id")?,
            origin: named(row, "origin")?,
            status: named(row, "status")?,
            price: row.try_get("price")?,
            lot_vat_basis_points: row.try_get("lot_vat_basis_points")?,
            exemption: row
                .try_get::<Option<String>, _>("exemption")?
                .as_deref()
                .map(from_json)
                .transpose()?,
            deposit_credit: row.try_get("deposit_credit")?,
            by_card: row.try_get("by_card")?,
            by_transfer: row.try_get("by_transfer")?,
            to_send_back: row.try_get("to_send_back")?,
            sent_back: row.try_get("sent_back")?,
            deadline: row.try_get("deadline")?,
            paid_by: row.try_get::<Option<_>, _>("paid_by")?.map(from_name).transpose()?,
            paid_at: row.try_get("paid_at")?,
            reminded_at: row.try_get("reminded_at")?,
            reason: row.try_get("reason")?,
            withdrawn_at: row.try_get("withdrawn_at")?,
        };
        let balance =
            row.try_get::<Cents, _>("total")? - award.deposit_credit - award.by_card - award.by_transfer;
        Ok(Self {
            id: row.try_get("id")?,
            product: row.try_get("product_id")?,
            basket: row.try_get("basket_id")?,
            due: if award.status == AwardStatus::AwaitingPayment { balance } else { Cents::ZERO },
            award,
            changed_at: row.try_get("changed_at")?,
        })
    }
}

type Statement<'q> = Query<'q, Any, AnyArguments>;

/// As `$1` to `$19`.
fn bind_award<'q>(
    query: Statement<'q>,
    award: &Award,
    cost: Cost,
    now: Timestamp,
) -> sqlx::Result<Statement<'q>> {
    let query = query.bind(now).bind(name_of(award.origin)?).bind(name_of(award.status)?).bind(award.price);
    let query =
        query.bind(award.lot_vat_basis_points).bind(award.exemption.as_ref().map(to_json).transpose()?);
    let query = query.bind(cost.fee + cost.fee_vat).bind(cost.total).bind(award.deposit_credit);
    let query =
        query.bind(award.by_card).bind(award.by_transfer).bind(award.to_send_back).bind(award.sent_back);
    let query = query.bind(award.deadline).bind(award.paid_by.map(name_of).transpose()?).bind(award.paid_at);
    Ok(query.bind(award.reminded_at).bind(award.reason.clone()).bind(award.withdrawn_at))
}

pub async fn insert(
    connection: &mut AnyConnection,
    (product, seller, basket): (ProductId, SellerId, i64),
    (award, cost): (&Award, Cost),
    now: Timestamp,
) -> sqlx::Result<i64> {
    let insert = sqlx::query(
        "INSERT INTO awards (changed_at, origin, status, price, lot_vat_basis_points, exemption, fee, total, deposit_credit, \
         by_card, by_transfer, to_send_back, sent_back, deadline, paid_by, paid_at, reminded_at, reason, withdrawn_at, \
         product_id, client_id, seller_id, basket_id, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, \
         $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $1) RETURNING id",
    );
    let insert =
        bind_award(insert, award, cost, now)?.bind(product).bind(award.client).bind(seller).bind(basket);
    insert.fetch_one(connection).await?.try_get("id")
}

/// `changed_at` follows the status alone, since the days in which a buyer may withdraw count from it.
pub async fn update(
    connection: &mut AnyConnection,
    id: i64,
    award: &Award,
    cost: Cost,
    now: Timestamp,
) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE awards SET papers_changed_at = $1, changed_at = CASE WHEN status = $3 THEN changed_at ELSE $1 END, origin = $2, \
         status = $3, price = $4, lot_vat_basis_points = $5, exemption = $6, fee = $7, total = $8, deposit_credit = $9, \
         by_card = $10, by_transfer = $11, to_send_back = $12, sent_back = $13, deadline = $14, paid_by = $15, paid_at = $16, \
         reminded_at = $17, reason = $18, withdrawn_at = $19 WHERE id = $20",
    );
    bind_award(update, award, cost, now)?.bind(id).execute(connection).await.map(drop)
}

/// The first of a basket's lots to be paid holds the code for them all, whatever becomes of that lot.
pub async fn give_pick_up_code(connection: &mut AnyConnection, id: i64, basket: i64) -> sqlx::Result<()> {
    let code: String =
        CODE_SIGNS.choose_multiple(&mut rand::rng(), CODE_LENGTH).map(|sign| char::from(*sign)).collect();
    let update = sqlx::query(
        "UPDATE awards SET pick_up_code = $3 WHERE id = $1 \
         AND NOT EXISTS (SELECT 1 FROM awards WHERE basket_id = $2 AND pick_up_code IS NOT NULL)",
    );
    update.bind(id).bind(basket).bind(code).execute(connection).await.map(drop)
}

/// As in `ABCDE-FGHJK`. A basket has one while any of its lots is paid for.
pub async fn pick_up_code(connection: &mut AnyConnection, basket: i64) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT pick_up_code FROM awards WHERE basket_id = $1 AND pick_up_code IS NOT NULL \
         AND EXISTS (SELECT 1 FROM awards WHERE basket_id = $1 AND status IN ('paid', 'collected', 'returning')) ORDER BY id",
    );
    let code: Option<String> = query.bind(basket).fetch_optional(connection).await?;
    Ok(code.map(|code| [&code[..code.len() / 2], &code[code.len() / 2..]].join("-")))
}

/// By lot.
pub async fn of_basket(
    database: impl Executor<'_, Database = Any>,
    basket: i64,
) -> sqlx::Result<Vec<AwardRow>> {
    sqlx::query_as("SELECT * FROM awards WHERE basket_id = $1 ORDER BY product_id")
        .bind(basket)
        .fetch_all(database)
        .await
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

/// The lots that are paid for in the basket that has this code, then the others that its buyer has yet to collect
/// from this seller.
pub async fn by_code(database: &Database, seller: SellerId, code: &str) -> sqlx::Result<Vec<AwardRow>> {
    let query = sqlx::query_as(
        "SELECT a.* FROM awards h JOIN awards a ON a.client_id = h.client_id AND a.seller_id = h.seller_id \
         WHERE h.pick_up_code = $1 AND h.seller_id = $2 \
         AND (a.status = 'paid' OR a.basket_id = h.basket_id AND a.status IN ('collected', 'returning')) \
         AND EXISTS (SELECT 1 FROM awards WHERE basket_id = h.basket_id AND status IN ('paid', 'collected', 'returning')) \
         ORDER BY CASE WHEN a.basket_id = h.basket_id THEN 0 ELSE a.basket_id END, a.product_id",
    );
    query.bind(code).bind(seller).fetch_all(database.reader()).await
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
    /// Only those of whose transfers something has yet to be sent back, even if the lot has passed to another buyer.
    pub to_refund: Option<bool>,
    /// Only the vehicles that are collected, and whose transfer has yet to be declared.
    pub to_declare: Option<bool>,
    pub sale_day_id: Option<i64>,
    /// All the awards of one basket, and not only each lot's last.
    pub basket_id: Option<i64>,
    /// Every award that has changed since then, by age, and not only each lot's last.
    pub changed_since: Option<Date>,
}

/// The last award of each lot, and any other that is owed a refund, of one seller or of all. The latest change comes first.
pub async fn page(
    database: &Database,
    seller: Option<SellerId>,
    filter: AwardFilter,
    paging: Paging,
) -> sqlx::Result<Page<AwardRow>> {
    let status = filter.status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        let select = match filter.changed_since {
            Some(since) => select
                .sql(" FROM awards WHERE (changed_at >= ")
                .bind(since)
                .sql(" OR papers_changed_at >= ")
                .bind(since)
                .sql(")"),
            None if filter.basket_id.is_some() => select.sql(" FROM awards WHERE TRUE"),
            None => select.sql(" FROM awards a WHERE (to_send_back > 0").sql(
                " OR NOT EXISTS (SELECT 1 FROM awards b WHERE b.product_id = a.product_id AND b.id > a.id))",
            ),
        };
        let select = select.and_equal("seller_id", seller).and_equal("status", status.as_deref());
        let select = select.and_equal("basket_id", filter.basket_id);
        let select = select.sql(if filter.to_refund == Some(true) { " AND to_send_back > 0" } else { "" });
        let undeclared = " AND status = 'collected' \
            AND id IN (SELECT award_id FROM handovers WHERE declare_by IS NOT NULL AND declared_at IS NULL)";
        let select = select.sql(if filter.to_declare == Some(true) { undeclared } else { "" });
        sale_days::and_in_day(select, "product_id", filter.sale_day_id)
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
         AND (status IN ('awaiting_seller', 'preparing', 'awaiting_payment', 'paid', 'returning') OR to_send_back > 0) \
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

/// For a change to its invoices or its card refunds alone.
pub async fn touch_papers(
    connection: &mut AnyConnection,
    product: ProductId,
    now: Timestamp,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE awards SET papers_changed_at = $2 WHERE product_id = $1");
    update.bind(product).bind(now).execute(connection).await.map(drop)
}
