//! The `invoices`, `invoice_lots` and `invoice_series` tables.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use encan_rules::wire::Date;
use encan_rules::{ClientId, Timestamp};
use encan_store::{
    Database, Dialect, Page, Paging, ROWS_PER_STATEMENT, SqlBuilder, Transaction, from_json, to_json,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, Executor, FromRow, Row};
use utoipa::ToSchema;

use super::identity::lock_numbering;
use super::invoice::Invoice;
use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days;

/// Its `issuer_id`, which for a seller is the seller's own.
const MARKETPLACE: i64 = 0;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Issuer {
    Seller,
    Marketplace,
}

pub struct InvoiceRow {
    pub id: i64,
    pub seller: SellerId,
    pub basket: i64,
    pub invoice: Invoice,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvoiceEntry {
    pub id: i64,
    pub number: String,
    pub issuer: Issuer,
    pub is_credit_note: bool,
    date: Date,
}

pub struct NewInvoice {
    /// Among all its issuer's.
    pub rank: i64,
    pub seller: SellerId,
    pub basket: i64,
    pub cancels: Option<i64>,
    pub awards: Vec<i64>,
    pub invoice: Invoice,
}

#[derive(Clone, Copy)]
pub struct InvoiceFilter {
    /// Whose lots they are about.
    pub seller: Option<SellerId>,
    pub issuer: Option<Issuer>,
    pub issued: (Timestamp, Timestamp),
    pub day: Option<i64>,
    pub after: Option<i64>,
}

impl FromRow<'_, AnyRow> for InvoiceRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let invoice = Invoice::read(&row.try_get::<String, _>("content")?)?;
        Ok(Self {
            id: row.try_get("id")?,
            seller: row.try_get("seller_id")?,
            basket: row.try_get("basket_id")?,
            invoice,
        })
    }
}

impl FromRow<'_, AnyRow> for InvoiceEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            number: row.try_get("number")?,
            issuer: if row.try_get::<i64, _>("issuer_id")? == MARKETPLACE {
                Issuer::Marketplace
            } else {
                Issuer::Seller
            },
            is_credit_note: row.try_get::<Option<i64>, _>("cancels_id")?.is_some(),
            date: row.try_get("issued_at")?,
        })
    }
}

impl InvoiceRow {
    pub fn entry(&self) -> InvoiceEntry {
        let Invoice { number, cancels, issued_at, marketplace_issuer, .. } = &self.invoice;
        let issuer = if marketplace_issuer.is_some() { Issuer::Marketplace } else { Issuer::Seller };
        InvoiceEntry {
            id: self.id,
            number: number.clone(),
            issuer,
            is_credit_note: cancels.is_some(),
            date: Date(*issued_at),
        }
    }
}

fn issuer_id(seller: SellerId, invoice: &Invoice) -> i64 {
    if invoice.marketplace_issuer.is_some() { MARKETPLACE } else { seller.0 }
}

/// Gives numbers under one lock, in the transaction that stores them, so none is ever skipped.
pub struct Numbering {
    series: String,
    /// By issuer: its last rank, and the first of the series.
    ranks: HashMap<i64, (i64, i64)>,
}

impl Numbering {
    pub async fn begin(tx: &mut Transaction) -> sqlx::Result<Self> {
        lock_numbering(tx).await?;
        let series = sqlx::query_scalar("SELECT COALESCE(MAX(name), '') FROM invoice_series");
        Ok(Self { series: series.fetch_one(&mut **tx).await?, ranks: HashMap::new() })
    }

    /// Gives its rank too. A rank orders all of an issuer's invoices, and a number counts from the first of its series.
    pub async fn give_number(
        &mut self,
        tx: &mut Transaction,
        seller: SellerId,
        invoice: &mut Invoice,
    ) -> sqlx::Result<i64> {
        let issuer = issuer_id(seller, invoice);
        let (rank, first) = match self.ranks.entry(issuer) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let read = sqlx::query_as(
                    "SELECT (SELECT COALESCE(MAX(sequence), 0) FROM invoices WHERE issuer_id = $1), \
                     (SELECT MIN(sequence) FROM invoices WHERE issuer_id = $1 AND series = $2)",
                );
                let (last, first): (i64, Option<i64>) =
                    read.bind(issuer).bind(&self.series).fetch_one(&mut **tx).await?;
                place.insert((last, first.unwrap_or(last + 1)))
            }
        };
        *rank += 1;
        let letter = if invoice.cancels.is_some() { 'A' } else { 'F' };
        let issuer = if issuer == MARKETPLACE { "M".to_owned() } else { issuer.to_string() };
        invoice.number = match (self.series.as_str(), *rank - *first + 1) {
            ("", count) => format!("{letter}{issuer}-{count:06}"),
            (series, count) => format!("{letter}{issuer}-{series}-{count:06}"),
        };
        Ok(*rank)
    }
}

pub async fn insert(
    tx: &mut Transaction,
    numbering: &Numbering,
    invoices: &[NewInvoice],
) -> sqlx::Result<()> {
    let contents: Vec<_> = invoices.iter().map(|new| to_json(&new.invoice)).collect::<Result<_, _>>()?;
    let insert = SqlBuilder::new(
        tx.dialect(),
        "INSERT INTO invoices (issuer_id, sequence, series, seller_id, basket_id, number, issued_at, cancels_id, content)",
    );
    let insert = insert.values(invoices.iter().zip(contents), |row, (new, content)| {
        let row = row
            .bind(issuer_id(new.seller, &new.invoice))
            .bind(new.rank)
            .bind(&numbering.series)
            .bind(new.seller);
        row.bind(new.basket)
            .bind(&new.invoice.number)
            .bind(new.invoice.issued_at)
            .bind(new.cancels)
            .bind(content)
    });
    let ids: HashMap<String, i64> =
        insert.sql(" RETURNING number, id").fetch_all(&mut **tx).await?.into_iter().collect();
    let link =
        |new: &NewInvoice| Vec::from_iter(new.awards.iter().map(|award| (ids[&new.invoice.number], *award)));
    for links in Vec::from_iter(invoices.iter().flat_map(link)).chunks(ROWS_PER_STATEMENT) {
        let insert = SqlBuilder::new(tx.dialect(), "INSERT INTO invoice_lots (invoice_id, award_id)");
        insert
            .values(links, |row, (invoice, award)| row.bind(*invoice).bind(*award))
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// The invoices on which no credit note has cancelled this award. The seller's comes first.
pub async fn in_force(connection: &mut AnyConnection, award: i64) -> sqlx::Result<Vec<i64>> {
    let query = sqlx::query_scalar(
        "SELECT i.id FROM invoice_lots l JOIN invoices i ON i.id = l.invoice_id WHERE l.award_id = $1 AND i.cancels_id IS NULL \
         AND NOT EXISTS (SELECT 1 FROM invoice_lots m JOIN invoices n ON n.id = m.invoice_id \
         WHERE m.award_id = $1 AND n.cancels_id = i.id) ORDER BY i.issuer_id DESC",
    );
    query.bind(award).fetch_all(connection).await
}

/// Names it by the time, which no series of a history that was lost can have had. Gives that name.
pub async fn start_series(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<String> {
    let name = now.to_utc().format("%y%m%d%H%M%S").to_string();
    let insert = sqlx::query("INSERT INTO invoice_series (name) VALUES ($1) ON CONFLICT DO NOTHING");
    insert.bind(&name).execute(&mut **tx).await.map(|_| name)
}

/// Their numbers and amounts stay, and so does the country, which justifies an exemption.
pub async fn erase_buyer(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    let select = sqlx::query_as::<_, (i64, String)>(
        "SELECT id, content FROM invoices WHERE basket_id IN (SELECT basket_id FROM awards WHERE client_id = $1)",
    );
    for (id, content) in select.bind(client).fetch_all(&mut **tx).await? {
        let mut invoice: Value = from_json(&content)?;
        let buyer = &invoice["buyer"];
        invoice["buyer"] = json!({
            "name": format!("#{client}"), "address": [], "isProfessional": buyer["isProfessional"],
            "language": buyer["language"], "details": { "country": buyer["details"]["country"] },
        });
        let update = sqlx::query("UPDATE invoices SET content = $2 WHERE id = $1");
        update.bind(id).bind(invoice.to_string()).execute(&mut **tx).await?;
    }
    Ok(())
}

const ENTRY: &str = "SELECT i.id, i.number, i.issuer_id, i.cancels_id, i.issued_at FROM invoices i";

/// Oldest first.
pub async fn of_award(connection: &mut AnyConnection, award: i64) -> sqlx::Result<Vec<InvoiceEntry>> {
    let select = SqlBuilder::new(Dialect::of(connection), ENTRY);
    let select = select.sql(" JOIN invoice_lots l ON l.invoice_id = i.id WHERE l.award_id = ").bind(award);
    select.sql(" ORDER BY i.id").fetch_all(connection).await
}

/// Oldest first.
pub async fn of_basket(connection: &mut AnyConnection, basket: i64) -> sqlx::Result<Vec<InvoiceEntry>> {
    let select = SqlBuilder::new(Dialect::of(connection), ENTRY).sql(" WHERE i.basket_id = ").bind(basket);
    select.sql(" ORDER BY i.id").fetch_all(connection).await
}

/// The numbers of the invoices of these baskets, by basket.
pub async fn numbers_of(database: &Database, baskets: &[i64]) -> sqlx::Result<HashMap<i64, Vec<String>>> {
    let mut numbers = HashMap::<_, Vec<_>>::new();
    for chunk in baskets.chunks(ROWS_PER_STATEMENT) {
        let select = SqlBuilder::new(
            database.dialect(),
            "SELECT basket_id, number FROM invoices WHERE cancels_id IS NULL",
        );
        let select = select.sql(" AND basket_id IN ").list(chunk).sql(" ORDER BY id");
        for (basket, number) in select.fetch_all::<(i64, String)>(database.reader()).await? {
            numbers.entry(basket).or_default().push(number);
        }
    }
    Ok(numbers)
}

pub async fn find(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Option<InvoiceRow>> {
    sqlx::query_as("SELECT * FROM invoices WHERE id = $1").bind(id).fetch_optional(database).await
}

impl InvoiceFilter {
    fn from(self, select: SqlBuilder) -> SqlBuilder {
        let select = select
            .sql(" FROM invoices WHERE issued_at >= ")
            .bind(self.issued.0)
            .sql(" AND issued_at < ")
            .bind(self.issued.1);
        let select =
            select.and_equal("seller_id", self.seller).sql(" AND id > ").bind(self.after.unwrap_or(0));
        let select = select.sql(match self.issuer {
            Some(Issuer::Seller) => " AND issuer_id <> 0",
            Some(Issuer::Marketplace) => " AND issuer_id = 0",
            None => "",
        });
        let Some(day) = self.day else { return select };
        sale_days::and_in_day(
            select.sql(" AND basket_id IN (SELECT basket_id FROM awards WHERE TRUE"),
            "product_id",
            Some(day),
        )
        .sql(")")
    }

    /// Oldest first.
    pub async fn page(self, database: &Database, paging: Paging) -> sqlx::Result<Page<InvoiceRow>> {
        database.page("*", |select| self.from(select), "id", paging).await
    }

    /// Oldest first.
    pub async fn ids(self, database: &Database, limit: usize) -> sqlx::Result<Vec<i64>> {
        let select = self
            .from(SqlBuilder::new(database.dialect(), "SELECT id"))
            .sql(" ORDER BY id LIMIT ")
            .bind(limit as i64);
        Ok(select.fetch_all(database.reader()).await?.into_iter().map(|(id,)| id).collect())
    }
}

/// Oldest first. Give 1 to 128.
pub async fn read_all(database: &Database, ids: &[i64]) -> sqlx::Result<Vec<InvoiceRow>> {
    let select = SqlBuilder::new(database.dialect(), "SELECT * FROM invoices WHERE id IN ").list(ids);
    select.sql(" ORDER BY id").fetch_all(database.reader()).await
}
