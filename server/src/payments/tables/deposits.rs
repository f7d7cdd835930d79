//! The `deposits` table.

use encan_rules::{Cents, ClientId, ProductId};
use encan_settlement::{Deposit, DepositId, Hold, TransactionId};
use encan_store::{Database, Page, Paging, SqlBuilder, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::Scope;
use crate::accounts::sellers::SellerId;

const COLUMNS: &str = "d.*, (SELECT CAST(COALESCE(SUM(o.amount), 0) AS BIGINT) FROM card_operations o \
    WHERE o.transaction_id = d.transaction_id AND o.kind = 'refund' AND o.status <> 'done') AS under_way";

/// A deposit as lists show it.
pub struct DepositRow {
    pub scope: Scope,
    /// The day that it was left for, even once it has passed to a lot.
    pub covered_day: Option<i64>,
    pub deposit: Deposit,
    /// The part for which a card refund is ordered and not yet made.
    pub card_refunds_under_way: Cents,
}

fn read(row: &AnyRow) -> sqlx::Result<Deposit> {
    let card = row.try_get::<Option<_>, _>("transaction_id")?.zip(row.try_get::<Option<_>, _>("expires_at")?);
    Ok(Deposit {
        id: DepositId(row.try_get("id")?),
        client: row.try_get("client_id")?,
        amount: row.try_get("amount")?,
        card: card.map(|(id, expires_at)| Hold { transaction: TransactionId(id), expires_at }),
        status: named(row, "status")?,
        credited: row.try_get("credited")?,
        returned: row.try_get("returned")?,
        created_at: row.try_get("created_at")?,
    })
}

impl FromRow<'_, AnyRow> for DepositRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (covered_day, card_refunds_under_way) =
            (row.try_get("covered_day_id")?, row.try_get("under_way")?);
        Ok(Self { scope: Scope::of_row(row)?, covered_day, deposit: read(row)?, card_refunds_under_way })
    }
}

pub(super) async fn insert(
    connection: &mut AnyConnection,
    seller: SellerId,
    scope: Scope,
    deposit: &Deposit,
) -> sqlx::Result<DepositId> {
    sqlx::query_scalar(
        "INSERT INTO deposits (product_id, client_id, seller_id, amount, transaction_id, expires_at, status, created_at, \
         sale_day_id, covered_day_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9) RETURNING id",
    )
    .bind(scope.product)
    .bind(deposit.client)
    .bind(seller)
    .bind(deposit.amount)
    .bind(deposit.card.map(|hold| hold.transaction.0))
    .bind(deposit.card.map(|hold| hold.expires_at))
    .bind(name_of(deposit.status)?)
    .bind(deposit.created_at)
    .bind(scope.day)
    .fetch_one(connection)
    .await
    .map(DepositId)
}

pub(super) async fn update(connection: &mut AnyConnection, deposit: &Deposit) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE deposits SET status = $2, credited = $3, returned = $4 WHERE id = $1");
    let update = update.bind(deposit.id.0).bind(name_of(deposit.status)?);
    update.bind(deposit.credited).bind(deposit.returned).execute(connection).await.map(drop)
}

/// One client's or everyone's, oldest first.
pub async fn within(
    connection: &mut AnyConnection,
    scope: Scope,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<Deposit>> {
    let select = scope.restrict(super::select(connection, "SELECT * FROM deposits a"), client);
    select.sql(" ORDER BY id").fetch_rows(connection).await?.iter().map(read).collect()
}

/// Those that were left for a day, whether it still has them or not. Oldest first.
pub async fn left_for_day(
    connection: &mut AnyConnection,
    day: i64,
    client: Option<ClientId>,
) -> sqlx::Result<Vec<DepositRow>> {
    let select = super::select(connection, "SELECT ")
        .sql(COLUMNS)
        .sql(" FROM deposits d WHERE covered_day_id = ")
        .bind(day);
    select.and_equal("client_id", client).sql(" ORDER BY id").fetch_all(connection).await
}

/// His deposits on these lots.
pub async fn of_client_on(
    connection: &mut AnyConnection,
    client: ClientId,
    lots: &[ProductId],
) -> sqlx::Result<Vec<DepositRow>> {
    let select =
        super::select(connection, "SELECT ").sql(COLUMNS).sql(" FROM deposits d WHERE sale_day_id IS NULL");
    select
        .and_equal("client_id", Some(client))
        .sql(" AND product_id IN ")
        .list(lots)
        .fetch_all(connection)
        .await
}

/// Makes a day's deposit a part of this lot's money, with the card attempt that it came from and its operations.
pub async fn pass_to_lot(
    connection: &mut AnyConnection,
    deposit: DepositId,
    product: ProductId,
) -> sqlx::Result<()> {
    for sql in [
        "UPDATE deposits SET product_id = $2, sale_day_id = NULL WHERE id = $1",
        "UPDATE card_attempts SET product_id = $2, sale_day_id = NULL WHERE reference = ( \
         SELECT t.reference FROM card_transactions t JOIN deposits d ON d.transaction_id = t.id WHERE d.id = $1)",
        "UPDATE card_operations SET product_id = $2 WHERE transaction_id = (SELECT transaction_id FROM deposits WHERE id = $1)",
    ] {
        sqlx::query(sql).bind(deposit.0).bind(product).execute(&mut *connection).await?;
    }
    Ok(())
}

fn select(database: &Database) -> SqlBuilder {
    SqlBuilder::new(database.dialect(), "SELECT ").sql(COLUMNS).sql(" FROM deposits d WHERE TRUE")
}

pub async fn find(database: &Database, id: DepositId) -> sqlx::Result<Option<DepositRow>> {
    Ok(select(database).and_equal("id", Some(id.0)).fetch_all(database.reader()).await?.pop())
}

/// The latest thousand, latest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<DepositRow>> {
    let select = select(database).and_equal("client_id", Some(client));
    select.sql(" ORDER BY id DESC LIMIT 1000").fetch_all(database.reader()).await
}

/// Of one seller or of all, latest first. `to_do` keeps the transfers to receive or to send back.
pub async fn page(
    database: &Database,
    seller: Option<SellerId>,
    to_do: bool,
    paging: Paging,
) -> sqlx::Result<Page<DepositRow>> {
    let only = if to_do {
        " AND transaction_id IS NULL AND status IN ('awaiting_transfer', 'refund_due')"
    } else {
        ""
    };
    let from = |select: SqlBuilder| {
        select.sql(" FROM deposits d WHERE TRUE").and_equal("seller_id", seller).sql(only)
    };
    database.page(COLUMNS, from, "id DESC", paging).await
}

/// Whether money of his is held or owed to him.
pub async fn any_open(database: &Database, client: ClientId) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT id FROM deposits WHERE client_id = $1 AND status IN ('held', 'capturing', 'captured', 'refund_due')",
    );
    Ok(query.bind(client).fetch_optional(database.reader()).await?.is_some())
}
