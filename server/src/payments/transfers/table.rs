//! The `transfers` table.

use chrono::NaiveDate;
use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId, Millis, Timestamp};
use encan_store::{
    Database, Page, Paging, ROWS_PER_STATEMENT, Retention, SqlBuilder, Transaction, name_of, named,
};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, FromRow, Row};
use utoipa::ToSchema;

use crate::accounts::sellers::SellerId;

/// A statement also names people who have nothing to do with the marketplace.
pub const RETENTION: Retention = Retention {
    table: "transfers",
    key: "id",
    outdated: "status <> 'recorded' AND created_at < $1",
    kept_for: Millis::days(180),
};

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TransferStatus {
    /// A line of a statement, which pays nothing yet.
    Unmatched,
    Recorded,
    /// It has nothing to do with the seller's sales, or was typed in by mistake.
    Ignored,
}

pub struct TransferRow {
    pub id: i64,
    pub status: TransferStatus,
    pub date: NaiveDate,
    pub amount: Cents,
    pub payer: Option<String>,
    pub label: String,
    pub fingerprint: Option<String>,
    pub client: Option<ClientId>,
    pub created_at: Timestamp,
}

impl FromRow<'_, AnyRow> for TransferRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            status: named(row, "status")?,
            date: named(row, "received_on")?,
            amount: row.try_get("amount")?,
            payer: row.try_get("payer")?,
            label: row.try_get("label")?,
            fingerprint: row.try_get("fingerprint")?,
            client: row.try_get("client_id")?,
            created_at: row.try_get("created_at")?,
        })
    }
}

const INSERT: &str =
    "INSERT INTO transfers (seller_id, status, received_on, amount, payer, label, fingerprint, created_at)";

/// As unmatched. Leaves out the lines that the seller has sent before, and gives the ids of the others. An empty fingerprint
/// stands for a transfer that was typed in.
pub async fn add(
    tx: &mut Transaction,
    seller: SellerId,
    credits: &[encan_bank::Credit],
    now: Timestamp,
) -> sqlx::Result<Vec<i64>> {
    let mut ids = Vec::new();
    for chunk in credits.chunks(ROWS_PER_STATEMENT) {
        let insert = SqlBuilder::new(tx.dialect(), INSERT).values(chunk, |row, credit| {
            let row = row.bind(seller).bind("unmatched").bind(credit.date.to_string()).bind(credit.amount);
            let fingerprint = Some(&credit.fingerprint).filter(|fingerprint| !fingerprint.is_empty());
            row.bind(&credit.payer).bind(&credit.label).bind(fingerprint.cloned()).bind(now)
        });
        let insert = insert.sql(" ON CONFLICT (seller_id, fingerprint) DO NOTHING RETURNING id");
        ids.extend(insert.fetch_all::<(i64,)>(&mut **tx).await?.into_iter().map(|(id,)| id));
    }
    Ok(ids)
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    seller: SellerId,
    id: i64,
) -> sqlx::Result<Option<TransferRow>> {
    let query = sqlx::query_as("SELECT * FROM transfers WHERE id = $1 AND seller_id = $2");
    query.bind(id).bind(seller).fetch_optional(database).await
}

/// Gives whether it had the former status. Others who change it then wait until the transaction ends.
pub async fn change(
    connection: &mut AnyConnection,
    (seller, id): (SellerId, i64),
    (former, status): (TransferStatus, TransferStatus),
    client: Option<ClientId>,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE transfers SET status = $4, client_id = $5 WHERE id = $1 AND seller_id = $2 AND status = $3",
    );
    let update = update.bind(id).bind(seller).bind(name_of(former)?).bind(name_of(status)?).bind(client);
    Ok(update.execute(connection).await?.rows_affected() > 0)
}

/// Latest first.
pub async fn page(
    database: &Database,
    seller: SellerId,
    status: Option<TransferStatus>,
    paging: Paging,
) -> sqlx::Result<Page<TransferRow>> {
    let status = status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        select.sql(" FROM transfers WHERE seller_id = ").bind(seller).and_equal("status", status.as_deref())
    };
    database.page("*", from, "received_on DESC, id DESC", paging).await
}

/// Whether the same amount is recorded for that buyer within a few days of it, from another file or by hand. Banks and
/// people do not all date a transfer alike.
pub async fn has_twin(
    connection: &mut AnyConnection,
    seller: SellerId,
    row: &TransferRow,
    client: ClientId,
) -> sqlx::Result<bool> {
    let days = chrono::Days::new(3);
    let query = sqlx::query(
        "SELECT id FROM transfers WHERE client_id = $1 AND seller_id = $2 AND amount = $3 AND created_at <> $4 \
         AND received_on >= $5 AND received_on <= $6 LIMIT 1",
    );
    let query = query.bind(client).bind(seller).bind(row.amount).bind(row.created_at);
    let query = query.bind((row.date - days).to_string()).bind((row.date + days).to_string());
    Ok(query.fetch_optional(connection).await?.is_some())
}

/// What a seller has recorded of a buyer's transfer, for the export of his data.
#[derive(Serialize, ToSchema, FromRow)]
pub struct OwnTransfer {
    #[sqlx(rename = "received_on")]
    #[schema(format = Date)]
    date: String,
    amount: Euros,
    #[schema(required)]
    payer: Option<String>,
    label: String,
}

pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<OwnTransfer>> {
    let query = sqlx::query_as(
        "SELECT received_on, amount, payer, label FROM transfers WHERE client_id = $1 ORDER BY id",
    );
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn erase_payer(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE transfers SET payer = NULL, label = '' WHERE client_id = $1");
    update.bind(client).execute(&mut **tx).await.map(drop)
}
