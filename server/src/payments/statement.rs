//! The marketplace's account with each seller: what it collected by card, its fees, and its payouts.

use encan_rules::{Cents, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::{Dealing, Payments};
use crate::accounts::Act;
use crate::accounts::sellers::SellerId;
use crate::platform::database::{Statement as Sql, name_of, named};
use crate::platform::http::{ApiError, Download, Page, Paging};
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Cell, Words};
use crate::platform::wire::{Date, Euros};

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    CardCollected,
    CardRefunded,
    /// The buyer's fee with its VAT, owed once the invoice is paid, whoever received the money.
    Fee,
    FeeCancelled,
    Payout,
    /// The seller has paid what it owed.
    Repayment,
}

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

impl FromRow<'_, AnyRow> for StatementEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            date: Date(Timestamp(row.try_get("created_at")?)),
            kind: named(row, "kind")?,
            product_id: row.try_get::<Option<_>, _>("product_id")?.map(ProductId),
            reference: row.try_get("reference")?,
            amount: Euros(Cents(row.try_get("amount")?)),
        })
    }
}

/// `amount` has no sign: the kind gives it one.
pub(super) async fn append(
    act: &mut Act<'_>,
    seller: SellerId,
    kind: EntryKind,
    product: Option<ProductId>,
    reference: &str,
    amount: Cents,
) -> sqlx::Result<()> {
    let is_credit = matches!(kind, EntryKind::CardCollected | EntryKind::FeeCancelled | EntryKind::Repayment);
    sqlx::query(
        "INSERT INTO statement_entries (seller_id, kind, product_id, reference, amount, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(seller.0)
    .bind(name_of(kind)?)
    .bind(product.map(|product| product.0))
    .bind(reference)
    .bind(if is_credit { amount.0 } else { -amount.0 })
    .bind(act.now.0)
    .execute(&mut *act.tx)
    .await
    .map(drop)
}

impl Dealing<'_> {
    pub(super) async fn enter(
        &mut self,
        kind: EntryKind,
        reference: &str,
        amount: Cents,
    ) -> sqlx::Result<()> {
        let listing = &self.lot.listing;
        append(&mut self.act, listing.seller, kind, Some(listing.id), reference, amount).await
    }
}

impl Payments {
    pub(super) async fn statement(&self, seller: SellerId, paging: Paging) -> sqlx::Result<Statement> {
        let sum =
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM statement_entries WHERE seller_id = $1";
        let balance =
            Euros(Cents(sqlx::query_scalar(sum).bind(seller.0).fetch_one(self.database.reader()).await?));
        let from = |select: Sql| select.sql(" FROM statement_entries WHERE seller_id = ").bind(seller.0);
        Ok(Statement { balance, entries: self.database.page("*", from, "id DESC", paging).await? })
    }

    /// Oldest first, with the balance after each line.
    pub(super) async fn statement_file(
        &self,
        seller: SellerId,
        language: Language,
    ) -> Result<Download, ApiError> {
        let query = sqlx::query_as("SELECT * FROM statement_entries WHERE seller_id = $1 ORDER BY id");
        let entries: Vec<StatementEntry> = query.bind(seller.0).fetch_all(self.database.reader()).await?;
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
