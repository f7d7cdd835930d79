//! The `baskets` table, and what each basket's awards add up to.

use std::collections::HashMap;

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_store::{Database, Page, Paging, SqlBuilder};
use serde::Deserialize;
use sqlx::{Any, AnyConnection, Executor, FromRow};
use utoipa::IntoParams;

use super::awards::AwardRow;
use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days;

/// A basket is shown once a lot in it is, or has been, its buyer's.
const SUMS: &str = " FROM (SELECT b.id, b.seller_id, b.client_id, b.sale_day_id, MIN(a.product_id) AS first_lot, \
    MAX(a.changed_at) AS changed_at, COUNT(CASE WHEN a.status NOT IN ('defaulted', 'cancelled') THEN 1 END) AS lots, \
    COUNT(CASE WHEN a.status = 'preparing' THEN 1 END) AS to_invoice, \
    COUNT(CASE WHEN a.status = 'awaiting_payment' THEN 1 END) AS to_pay, COUNT(CASE WHEN a.status = 'paid' THEN 1 END) AS to_collect, \
    CAST(SUM(CASE WHEN a.status IN ('defaulted', 'cancelled') THEN 0 ELSE a.total END) AS BIGINT) AS total, \
    CAST(SUM(CASE WHEN a.status = 'awaiting_payment' THEN a.total - a.deposit_credit - a.by_card - a.by_transfer ELSE 0 END) AS BIGINT) AS due, \
    CAST(SUM(a.to_send_back) AS BIGINT) AS to_send_back, \
    MIN(CASE WHEN a.status = 'awaiting_payment' THEN a.deadline END) AS due_at \
    FROM baskets b JOIN awards a ON a.basket_id = b.id \
    WHERE a.status IN ('preparing', 'awaiting_payment', 'paid', 'collected', 'returning', 'defaulted', 'cancelled')";
const GROUPED: &str = " GROUP BY b.id, b.seller_id, b.client_id, b.sale_day_id) AS sums WHERE TRUE";

#[derive(Clone, Copy, FromRow)]
pub struct BasketRow {
    pub id: i64,
    pub seller_id: SellerId,
    pub client_id: ClientId,
    pub sale_day_id: Option<i64>,
}

#[derive(FromRow)]
pub struct BasketSums {
    #[sqlx(flatten)]
    pub basket: BasketRow,
    pub first_lot: ProductId,
    pub changed_at: Timestamp,
    pub lots: i64,
    pub to_invoice: i64,
    pub to_pay: i64,
    pub to_collect: i64,
    pub total: Cents,
    pub due: Cents,
    pub to_send_back: Cents,
    pub due_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct BasketFilter {
    pub sale_day_id: Option<i64>,
    /// Only those on which something is due.
    pub is_due: Option<bool>,
}

#[derive(Clone, Copy)]
pub enum Whose {
    Buyer(ClientId),
    Seller(SellerId),
}

impl BasketRow {
    /// What its buyer quotes with a transfer. `lot` is any of its lots.
    pub fn reference(&self, lot: ProductId) -> String {
        match self.sale_day_id {
            Some(day) => format!("VENTE {day} CLIENT {}", self.client_id),
            None => lot_reference(lot, self.client_id),
        }
    }
}

pub fn lot_reference(product: ProductId, buyer: ClientId) -> String {
    format!("LOT {product} CLIENT {buyer}")
}

/// His basket for this day, under the day's lock; or with no day, a new one.
pub async fn open(
    connection: &mut AnyConnection,
    seller: SellerId,
    client: ClientId,
    day: Option<i64>,
) -> sqlx::Result<i64> {
    let statement = |sql| sqlx::query_scalar(sql).bind(seller).bind(client).bind(day);
    if day.is_some() {
        let find =
            statement("SELECT id FROM baskets WHERE seller_id = $1 AND client_id = $2 AND sale_day_id = $3");
        if let Some(id) = find.fetch_optional(&mut *connection).await? {
            return Ok(id);
        }
    }
    let insert =
        statement("INSERT INTO baskets (seller_id, client_id, sale_day_id) VALUES ($1, $2, $3) RETURNING id");
    insert.fetch_one(connection).await
}

pub async fn find(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Option<BasketRow>> {
    sqlx::query_as("SELECT * FROM baskets WHERE id = $1").bind(id).fetch_optional(database).await
}

/// For a basket that is known to exist.
pub async fn get(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<BasketRow> {
    find(database, id).await?.ok_or(sqlx::Error::RowNotFound)
}

pub async fn sums_of(connection: &mut AnyConnection, id: i64) -> sqlx::Result<Option<BasketSums>> {
    let select = super::select(connection, "SELECT *").sql(SUMS).and_equal("b.id", Some(id)).sql(GROUPED);
    Ok(select.fetch_all(connection).await?.pop())
}

/// The latest change comes first.
pub async fn page(
    database: &Database,
    whose: Whose,
    filter: BasketFilter,
    paging: Paging,
) -> sqlx::Result<Page<BasketSums>> {
    let from = |select: SqlBuilder| {
        let select = match whose {
            Whose::Buyer(client) => select.sql(SUMS).and_equal("a.client_id", Some(client)),
            Whose::Seller(seller) => select.sql(SUMS).and_equal("a.seller_id", Some(seller)),
        };
        let select = sale_days::and_in_day(select, "a.product_id", filter.sale_day_id).sql(GROUPED);
        select.sql(if filter.is_due == Some(true) { " AND due > 0" } else { "" })
    };
    database.page("*", from, "changed_at DESC, id DESC", paging).await
}

/// Those on which something is due, and those that have changed since then. Oldest first.
pub async fn recent_or_due(
    database: &Database,
    seller: SellerId,
    since: Timestamp,
) -> sqlx::Result<Vec<BasketSums>> {
    let select =
        SqlBuilder::new(database.dialect(), "SELECT *").sql(SUMS).and_equal("a.seller_id", Some(seller));
    let select = select.sql(" AND (a.status = 'awaiting_payment' OR a.changed_at >= ").bind(since).sql(")");
    select.sql(GROUPED).sql(" ORDER BY id").fetch_all(database.reader()).await
}

/// The lots that await payment in each of the seller's baskets that has a day.
pub async fn lots_of_days(database: &Database, seller: SellerId) -> sqlx::Result<HashMap<i64, Vec<i64>>> {
    let query = sqlx::query_as::<_, (i64, i64)>(
        "SELECT a.basket_id, a.product_id FROM awards a JOIN baskets b ON b.id = a.basket_id \
         WHERE a.seller_id = $1 AND a.status = 'awaiting_payment' AND b.sale_day_id IS NOT NULL",
    );
    let mut lots = HashMap::<_, Vec<_>>::new();
    for (basket, product) in query.bind(seller).fetch_all(database.reader()).await? {
        lots.entry(basket).or_default().push(product);
    }
    Ok(lots)
}

/// The days, of one seller or of all, in which awards wait for their invoices. `None` stands for the lots in no day.
pub async fn days_to_bill(
    database: &Database,
    seller: Option<SellerId>,
) -> sqlx::Result<Vec<(SellerId, Option<i64>)>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT DISTINCT b.seller_id, b.sale_day_id FROM awards a JOIN baskets b ON b.id = a.basket_id WHERE a.status = 'preparing'",
    );
    select.and_equal("a.seller_id", seller).fetch_all(database.reader()).await
}

/// The awards there that wait for their invoices or for the seller's decision, by basket.
pub async fn unbilled(
    database: &Database,
    seller: SellerId,
    day: Option<i64>,
) -> sqlx::Result<Vec<AwardRow>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT a.* FROM awards a JOIN baskets b ON b.id = a.basket_id WHERE a.status IN ('preparing', 'awaiting_seller')",
    );
    let select = select.and_equal("a.seller_id", Some(seller)).and_equal("b.sale_day_id", day);
    let select = select.sql(if day.is_none() { " AND b.sale_day_id IS NULL" } else { "" });
    select.sql(" ORDER BY a.basket_id, a.product_id").fetch_all(database.reader()).await
}

/// Whether one of the seller's lots in that day is still on sale, or has closed and is about to be awarded.
pub async fn is_day_running(
    connection: &mut AnyConnection,
    seller: SellerId,
    day: i64,
) -> sqlx::Result<bool> {
    let select = sale_days::select_lots(super::select(connection, ""), seller, day).sql(
        " AND (s.due_at > 0 OR s.outcome IN ('won', 'reserve_not_met') \
         AND NOT EXISTS (SELECT 1 FROM awards a WHERE a.product_id = p.id)) LIMIT 1",
    );
    Ok(!select.fetch_rows(connection).await?.is_empty())
}

/// Whether an award there has waited for its invoice since then.
pub async fn any_waiting_since(
    database: &Database,
    seller: SellerId,
    day: i64,
    since: Timestamp,
) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT a.id FROM awards a JOIN baskets b ON b.id = a.basket_id WHERE a.seller_id = $1 AND a.status = 'preparing' \
         AND b.sale_day_id = $2 AND a.changed_at <= $3 LIMIT 1",
    );
    Ok(query.bind(seller).bind(day).bind(since).fetch_optional(database.reader()).await?.is_some())
}
