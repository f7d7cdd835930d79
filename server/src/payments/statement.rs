//! The marketplace's account with each seller: what it collected by card, its fees, and its payouts.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ProductId, Timestamp};
use encan_settlement::EntryKind;
use encan_store::{Database, Page, Paging, SqlBuilder, name_of, named};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::{IntoParams, ToSchema};

use super::Payments;
use super::lot_transaction::LotTransaction;
use crate::accounts::UnitOfWork;
use crate::accounts::sellers::SellerId;
use crate::platform::error::Error;
use crate::platform::http::Download;
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Cell, Words};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StatementEntry {
    id: i64,
    date: Date,
    kind: EntryKind,
    #[schema(required)]
    product_id: Option<ProductId>,
    reference: String,
    /// Positive when it adds to what the seller is owed.
    amount: Euros,
}

#[derive(Serialize, ToSchema)]
pub struct Statement {
    /// What the marketplace owes the seller. Below 0, the seller owes it fees.
    balance: Euros,
    /// Newest first.
    entries: Page<StatementEntry>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct StatementFilter {
    /// Only the entries that were added since then, oldest first. An entry never changes.
    changed_since: Option<Date>,
}

impl FromRow<'_, AnyRow> for StatementEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            date: row.try_get("created_at")?,
            kind: named(row, "kind")?,
            product_id: row.try_get("product_id")?,
            reference: row.try_get("reference")?,
            amount: row.try_get("amount")?,
        })
    }
}

/// `amount` has no sign: the kind gives it one.
pub(super) async fn append(
    work: &mut UnitOfWork,
    seller: SellerId,
    kind: EntryKind,
    product: Option<ProductId>,
    reference: &str,
    amount: Cents,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO statement_entries (seller_id, kind, product_id, reference, amount, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(seller)
    .bind(name_of(kind)?)
    .bind(product)
    .bind(reference)
    .bind(kind.signed(amount))
    .bind(work.now)
    .execute(&mut *work.tx)
    .await
    .map(drop)
}

/// A purchase that was paid, and that still stands.
#[derive(FromRow)]
pub(super) struct PaidSale {
    pub seller_id: SellerId,
    pub paid_at: Timestamp,
    pub price: Cents,
    /// With its VAT.
    pub fee: Cents,
}

pub(super) async fn sales_paid_between(
    database: &Database,
    from: Timestamp,
    to: Timestamp,
) -> sqlx::Result<Vec<PaidSale>> {
    let query = sqlx::query_as(
        "SELECT seller_id, paid_at, total - fee AS price, fee FROM awards \
         WHERE status IN ('paid', 'collected', 'returning') AND paid_at >= $1 AND paid_at < $2 ORDER BY seller_id",
    );
    query.bind(from).bind(to).fetch_all(database.reader()).await
}

impl LotTransaction<'_> {
    pub(super) async fn enter(
        &mut self,
        kind: EntryKind,
        reference: &str,
        amount: Cents,
    ) -> sqlx::Result<()> {
        let listing = &self.lot.listing;
        append(&mut self.work, listing.seller, kind, Some(listing.id), reference, amount).await
    }
}

impl Payments {
    pub(super) async fn statement(
        &self,
        seller: SellerId,
        filter: StatementFilter,
        paging: Paging,
    ) -> sqlx::Result<Statement> {
        let sum =
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM statement_entries WHERE seller_id = $1";
        let balance =
            Euros(Cents(sqlx::query_scalar(sum).bind(seller).fetch_one(self.database.reader()).await?));
        let (since, order) = filter.changed_since.map_or((Timestamp(0), "id DESC"), |since| (since.0, "id"));
        let from = |select: SqlBuilder| {
            select
                .sql(" FROM statement_entries WHERE seller_id = ")
                .bind(seller)
                .sql(" AND created_at >= ")
                .bind(since)
        };
        Ok(Statement { balance, entries: self.database.page("*", from, order, paging).await? })
    }

    /// Oldest first, with the balance after each line.
    pub(super) async fn statement_file(
        &self,
        seller: SellerId,
        language: Language,
    ) -> Result<Download, Error> {
        let query = sqlx::query_as("SELECT * FROM statement_entries WHERE seller_id = $1 ORDER BY id");
        let entries: Vec<StatementEntry> = query.bind(seller).fetch_all(self.database.reader()).await?;
        let words = Words(language);
        let mut rows = vec![words.row(&["date", "operation", "lot", "reference", "amount", "balance"])];
        let mut balance = Cents::ZERO;
        for entry in entries {
            balance = balance + entry.amount.0;
            rows.push(vec![
                Cell::Date(entry.date.0),
                words.name(entry.kind),
                entry.product_id.map(|product| Cell::Number(product.0)).into(),
                entry.reference.into(),
                Cell::Euros(entry.amount.0),
                Cell::Euros(balance),
            ]);
        }
        spreadsheet::download(&format!("releve-{}.csv", seller.0), self.time_zone, rows)
    }
}
