//! The `after_sales` table.

use std::collections::HashMap;

use encan_rules::{Cents, Millis, ProductId, Timestamp};
use encan_store::{SqlBuilder, Transaction};
use sqlx::{Any, Executor, FromRow};

use super::AfterSale;

#[derive(FromRow)]
struct Row {
    product_id: ProductId,
    duration: Millis,
    buy_now_price: Option<Cents>,
    is_mandate_amended: i64,
    ends_at: Option<Timestamp>,
}

impl From<Row> for AfterSale {
    fn from(Row { duration, buy_now_price, is_mandate_amended, ends_at, .. }: Row) -> Self {
        Self { duration, buy_now_price, is_mandate_amended: is_mandate_amended != 0, ends_at }
    }
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
) -> sqlx::Result<Option<AfterSale>> {
    let query = sqlx::query_as::<_, Row>("SELECT * FROM after_sales WHERE product_id = $1");
    Ok(query.bind(product).fetch_optional(database).await?.map(AfterSale::from))
}

/// Give 1 to 128.
pub async fn of_lots(
    tx: &mut Transaction,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, AfterSale>> {
    let select =
        SqlBuilder::new(tx.dialect(), "SELECT * FROM after_sales WHERE product_id IN ").list(products);
    Ok(select
        .fetch_all::<Row>(&mut **tx)
        .await?
        .into_iter()
        .map(|row| (row.product_id, row.into()))
        .collect())
}

pub(super) async fn save(tx: &mut Transaction, product: ProductId, terms: &AfterSale) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO after_sales (product_id, duration, buy_now_price, is_mandate_amended, ends_at) VALUES ($1, $2, $3, $4, $5) \
         ON CONFLICT (product_id) DO UPDATE SET duration = excluded.duration, buy_now_price = excluded.buy_now_price, \
         is_mandate_amended = excluded.is_mandate_amended, ends_at = excluded.ends_at",
    );
    let upsert = upsert
        .bind(product)
        .bind(terms.duration)
        .bind(terms.buy_now_price)
        .bind(i64::from(terms.is_mandate_amended));
    upsert.bind(terms.ends_at).execute(&mut **tx).await.map(drop)
}

pub(super) async fn remove(tx: &mut Transaction, product: ProductId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM after_sales WHERE product_id = $1")
        .bind(product)
        .execute(&mut **tx)
        .await
        .map(drop)
}
