//! The `receipts` table: the money that has come for each award, or gone back.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::PaidBy;
use encan_store::{Database, ROWS_PER_STATEMENT, SqlBuilder, Transaction, name_of};
use sqlx::{Any, Executor, FromRow};

use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days;

pub struct NewReceipt {
    pub seller: SellerId,
    pub award: i64,
    pub means: PaidBy,
    pub amount: Cents,
    pub received_at: Timestamp,
    pub transfer: Option<i64>,
    pub card_reference: Option<String>,
}

pub async fn append(tx: &mut Transaction, receipts: &[NewReceipt]) -> sqlx::Result<()> {
    for chunk in receipts.chunks(ROWS_PER_STATEMENT) {
        let means: Vec<_> = chunk.iter().map(|receipt| name_of(receipt.means)).collect::<Result<_, _>>()?;
        let insert = SqlBuilder::new(
            tx.dialect(),
            "INSERT INTO receipts (seller_id, award_id, means, amount, received_at, transfer_id, card_reference)",
        );
        let insert = insert.values(chunk.iter().zip(means), |row, (receipt, means)| {
            let row = row.bind(receipt.seller).bind(receipt.award).bind(means).bind(receipt.amount);
            row.bind(receipt.received_at).bind(receipt.transfer).bind(&receipt.card_reference)
        });
        insert.execute(&mut **tx).await?;
    }
    Ok(())
}

/// What a transfer pays now.
#[derive(PartialEq, FromRow)]
pub struct Share {
    pub product_id: ProductId,
    pub basket_id: i64,
    pub amount: Cents,
}

pub async fn shares_of(
    database: impl Executor<'_, Database = Any>,
    transfer: i64,
) -> sqlx::Result<Vec<Share>> {
    let query = sqlx::query_as(
        "SELECT a.product_id, a.basket_id, CAST(SUM(r.amount) AS BIGINT) AS amount FROM receipts r JOIN awards a ON a.id = r.award_id \
         WHERE r.transfer_id = $1 GROUP BY a.product_id, a.basket_id HAVING SUM(r.amount) > 0 ORDER BY a.product_id",
    );
    query.bind(transfer).fetch_all(database).await
}

/// What one payment or refund brought to one basket.
#[derive(FromRow)]
pub struct BasketReceipt {
    pub basket_id: i64,
    pub client_id: ClientId,
    pub first_lot: ProductId,
    pub means: String,
    pub amount: Cents,
    pub received_at: Timestamp,
    pub card_reference: Option<String>,
    pub label: Option<String>,
}

/// Oldest first.
pub async fn between(
    database: &Database,
    seller: SellerId,
    (from, to): (Timestamp, Timestamp),
    day: Option<i64>,
    limit: usize,
) -> sqlx::Result<Vec<BasketReceipt>> {
    let select = SqlBuilder::new(
        database.dialect(),
        "SELECT a.basket_id, a.client_id, MIN(a.product_id) AS first_lot, r.means, CAST(SUM(r.amount) AS BIGINT) AS amount, \
         r.received_at, r.card_reference, t.label FROM receipts r JOIN awards a ON a.id = r.award_id \
         LEFT JOIN transfers t ON t.id = r.transfer_id WHERE r.seller_id = ",
    );
    let select =
        select.bind(seller).sql(" AND r.received_at >= ").bind(from).sql(" AND r.received_at < ").bind(to);
    sale_days::and_in_day(select, "a.product_id", day)
        .sql(" GROUP BY a.basket_id, a.client_id, r.means, r.received_at, r.transfer_id, r.card_reference, t.label, r.amount > 0")
        .sql(" ORDER BY r.received_at, MIN(r.id) LIMIT ")
        .bind(limit as i64)
        .fetch_all(database.reader())
        .await
}
