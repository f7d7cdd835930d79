//! The `after_sale_offers` table: a buyer has one offer for a lot, which he and the seller change in turn.

use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, ProductId};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction, name_of, named};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::sellers::SellerId;

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = AfterSaleOffer)]
pub struct Offer {
    pub product_id: ProductId,
    #[serde(skip)]
    pub client: ClientId,
    #[serde(skip)]
    pub seller: SellerId,
    pub status: OfferStatus,
    /// What he offers, or once it is accepted, what was agreed.
    pub amount: Euros,
    /// What the seller asks instead.
    #[schema(required)]
    pub counter_amount: Option<Euros>,
    /// Rises with each step, by either of them.
    pub revision: i64,
    /// Of the last step.
    pub date: Date,
}

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferStatus {
    /// It binds the buyer, and the seller has yet to answer.
    Pending,
    /// The seller has named another price, which binds it until the buyer answers.
    Countered,
    Accepted,
    Declined,
    /// By the buyer.
    Withdrawn,
    /// The time ran out, or the lot went to another or was relisted.
    Closed,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfferFilter {
    pub status: Option<OfferStatus>,
}

impl Offer {
    pub fn is_open(&self) -> bool {
        matches!(self.status, OfferStatus::Pending | OfferStatus::Countered)
    }
}

impl FromRow<'_, AnyRow> for Offer {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            product_id: row.try_get("product_id")?,
            client: row.try_get("client_id")?,
            seller: row.try_get("seller_id")?,
            status: named(row, "status")?,
            amount: row.try_get("amount")?,
            counter_amount: row.try_get("counter_amount")?,
            revision: row.try_get("revision")?,
            date: row.try_get("changed_at")?,
        })
    }
}

pub(super) async fn find(
    database: impl Executor<'_, Database = Any>,
    product: ProductId,
    client: ClientId,
) -> sqlx::Result<Option<Offer>> {
    let query = sqlx::query_as("SELECT * FROM after_sale_offers WHERE product_id = $1 AND client_id = $2");
    query.bind(product).bind(client).fetch_optional(database).await
}

pub(super) async fn open_for(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Vec<Offer>> {
    let query = sqlx::query_as(
        "SELECT * FROM after_sale_offers WHERE product_id = $1 AND status IN ('pending', 'countered')",
    );
    query.bind(product).fetch_all(&mut **tx).await
}

pub(super) async fn save(tx: &mut Transaction, offer: &Offer) -> sqlx::Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO after_sale_offers (product_id, client_id, seller_id, status, amount, counter_amount, revision, changed_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (product_id, client_id) DO UPDATE SET status = excluded.status, \
         amount = excluded.amount, counter_amount = excluded.counter_amount, revision = excluded.revision, changed_at = excluded.changed_at",
    );
    let upsert =
        upsert.bind(offer.product_id).bind(offer.client).bind(offer.seller).bind(name_of(offer.status)?);
    upsert
        .bind(offer.amount)
        .bind(offer.counter_amount)
        .bind(offer.revision)
        .bind(offer.date)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// The latest thousand, latest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Offer>> {
    let query = sqlx::query_as(
        "SELECT * FROM after_sale_offers WHERE client_id = $1 ORDER BY changed_at DESC, product_id LIMIT 1000",
    );
    query.bind(client).fetch_all(database.reader()).await
}

/// Latest first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    filter: OfferFilter,
    paging: Paging,
) -> sqlx::Result<Page<Offer>> {
    let status = filter.status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        select
            .sql(" FROM after_sale_offers WHERE seller_id = ")
            .bind(seller)
            .and_equal("status", status.as_deref())
    };
    database.page("*", from, "changed_at DESC, product_id, client_id", paging).await
}

pub async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM after_sale_offers WHERE client_id = $1")
        .bind(client)
        .execute(&mut **tx)
        .await
        .map(drop)
}
