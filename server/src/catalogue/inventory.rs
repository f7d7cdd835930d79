//! Lots as their seller and the administrators count them: by the stage that they have reached.

use encan_rules::{ProductId, Timestamp};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction, from_name, named};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::revisions::Review;
use crate::accounts::sellers::{self, SellerId};
use crate::platform::error::{Error, ErrorCode};

/// A draft that was withdrawn is discarded: it has no stage, and its reference is free again.
const KEPT: &str = " FROM products p JOIN sales s ON s.product_id = p.id WHERE s.status <> 'discarded'";
pub(super) const PROGRESS: &str = "p.id, s.status, p.revision, p.read_revision, p.review, p.review_note, \
    (SELECT product_id FROM sales n WHERE n.product_id = p.relisted_as AND n.status <> 'discarded') AS relisted_as";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Draft,
    /// A draft that waits for an administrator. As a filter, it also finds the published lots whose edits do.
    Review,
    Coming,
    Running,
    Finished,
    /// A draft that was thrown away. Only a list of what has changed shows it.
    Discarded,
    /// As a filter only: coming or running.
    Live,
    /// As a filter only: all but finished.
    Unfinished,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    #[serde(skip)]
    pub product: ProductId,
    pub stage: Stage,
    pub revision: i64,
    #[schema(required)]
    pub awaiting_review: Option<AwaitedReview>,
    /// Why moderation sent back this draft, or its last edit.
    #[schema(required)]
    refusal_reason: Option<String>,
    #[schema(required)]
    pub relisted_as: Option<ProductId>,
    #[serde(skip)]
    read_revision: Option<i64>,
}

/// What an administrator has yet to approve. A change is hidden until then, and a correction shows already.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum AwaitedReview {
    Publication,
    Change,
    Correction,
}

impl Progress {
    /// Whether it waits at a revision that no administrator has been given.
    pub(super) fn is_unread(&self) -> bool {
        self.awaiting_review.is_some() && self.read_revision != Some(self.revision)
    }
}

impl FromRow<'_, AnyRow> for Progress {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let review = row.try_get::<Option<_>, _>("review")?.map(from_name).transpose()?;
        let (stage, awaiting_review) = match (named(row, "status")?, review) {
            (Stage::Draft, Some(Review::Publication)) => (Stage::Review, Some(AwaitedReview::Publication)),
            (stage @ (Stage::Finished | Stage::Discarded), _) => (stage, None),
            (stage, Some(Review::Change)) => (stage, Some(AwaitedReview::Change)),
            (stage, Some(Review::Correction)) => (stage, Some(AwaitedReview::Correction)),
            (stage, _) => (stage, None),
        };
        Ok(Self {
            product: row.try_get("id")?,
            stage,
            revision: row.try_get("revision")?,
            awaiting_review,
            refusal_reason: row.try_get("review_note")?,
            relisted_as: row.try_get("relisted_as")?,
            read_revision: row.try_get("read_revision")?,
        })
    }
}

/// What a lot is known by.
#[derive(FromRow)]
pub struct Identity {
    pub id: ProductId,
    pub reference: Option<String>,
    /// Stands for the row without a reference that it was imported from.
    pub import_key: Option<String>,
    pub name: String,
    pub is_finished: i64,
}

#[derive(Clone, Copy)]
pub enum Identifier {
    Reference,
    ImportKey,
}

#[derive(Clone, Copy, Default)]
pub struct Filter<'a> {
    pub seller: Option<SellerId>,
    pub stage: Option<Stage>,
    pub product: Option<ProductId>,
    /// A part of its name, its reference or its number.
    pub containing: Option<&'a str>,
    pub sale_day: Option<i64>,
    pub is_flagship: Option<bool>,
    pub is_private: Option<bool>,
    pub changed_since: Option<Timestamp>,
    pub private_first: bool,
}

impl Filter<'_> {
    fn apply(&self, select: SqlBuilder) -> SqlBuilder {
        let stage = match self.stage {
            None => "",
            Some(Stage::Draft) => " AND s.status = 'draft' AND (p.review IS NULL OR p.review <> 'pending')",
            Some(Stage::Review) => {
                " AND p.review IN ('pending', 'change', 'correction') AND (s.status = 'draft' \
                 OR (s.status IN ('coming', 'running') AND p.review <> 'pending'))"
            }
            // A live sale always has a due time, which is named so that its index is used.
            Some(Stage::Coming) => " AND s.status = 'coming' AND s.due_at > 0",
            Some(Stage::Running) => " AND s.status = 'running' AND s.due_at > 0",
            Some(Stage::Live) => " AND s.due_at > 0",
            Some(Stage::Finished) => " AND s.outcome IS NOT NULL",
            Some(Stage::Discarded) => " AND s.status = 'discarded'",
            Some(Stage::Unfinished) => " AND s.outcome IS NULL",
        };
        // A running sale's own time of change would tell its seller when a leader has moved his maximum, or a
        // plan has taken the lot in.
        let select = match self.changed_since {
            Some(since) => (select
                .sql(" FROM products p JOIN sales s ON s.product_id = p.id WHERE (p.changed_at >= ")
                .bind(since))
            .sql(" OR s.changed_at >= ")
            .bind(since)
            .sql(" AND s.outcome IS NOT NULL OR p.created_at >= ")
            .bind(since)
            .sql(")"),
            None => select.sql(KEPT),
        };
        select
            .sql(stage)
            .and_equal("p.seller_id", self.seller)
            .and_equal("p.id", self.product)
            .and_equal("p.sale_day_id", self.sale_day)
            .and_equal("p.is_flagship", self.is_flagship.map(i64::from))
            .and_equal("p.is_private", self.is_private.map(i64::from))
            .and_containing(&["p.name", "p.reference", "CAST(p.id AS TEXT)"], self.containing)
    }

    pub async fn count(self, database: &Database) -> sqlx::Result<usize> {
        database.count(|select| self.apply(select)).await
    }

    /// What ends soonest comes first, and of the finished, the latest.
    pub async fn page(self, database: &Database, paging: Paging) -> sqlx::Result<Page<Progress>> {
        let order = match self.stage {
            // Such a list only grows, so in this order a lot that changes while it is read makes none be missed.
            _ if self.changed_since.is_some() => "p.id",
            _ if self.private_first => "p.is_private DESC, s.end_at, p.id",
            None => "p.id DESC",
            Some(Stage::Draft | Stage::Review) => "p.id",
            Some(Stage::Finished) => "s.end_at DESC, p.id",
            Some(_) => "s.end_at, p.id",
        };
        database.page(PROGRESS, |select| self.apply(select), order, paging).await
    }

    /// Oldest first.
    pub async fn identities(self, database: &Database) -> sqlx::Result<Vec<Identity>> {
        let select =
            self.apply(SqlBuilder::new(database.dialect(), "SELECT p.id, p.reference, p.import_key, p.name, CAST(CASE WHEN s.outcome IS NULL THEN 0 ELSE 1 END AS BIGINT) AS is_finished"));
        select.sql(" ORDER BY p.id").fetch_all(database.reader()).await
    }
}

/// `None` for a discarded draft.
pub async fn progress(database: &Database, product: ProductId) -> sqlx::Result<Option<Progress>> {
    Ok(Filter { product: Some(product), ..Filter::default() }
        .page(database, Paging::FIRST)
        .await?
        .value
        .pop())
}

/// In no order. Give 1 to 128.
pub async fn progress_of(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<Vec<Progress>> {
    let select = SqlBuilder::new(tx.dialect(), "SELECT ")
        .sql(PROGRESS)
        .sql(" FROM products p JOIN sales s ON s.product_id = p.id");
    select.sql(" WHERE p.id IN ").list(products).fetch_all(&mut **tx).await
}

/// Refuses a reference that another of the seller's unfinished lots has. The seller stays locked, so that no colleague
/// takes the reference before the commit.
pub async fn claim_reference(
    tx: &mut Transaction,
    seller: SellerId,
    reference: Option<&str>,
) -> Result<(), Error> {
    let Some(reference) = reference else { return Ok(()) };
    sellers::lock(tx, seller).await?;
    let query = sqlx::query_scalar(
        "SELECT p.id FROM products p JOIN sales s ON s.product_id = p.id \
         WHERE p.seller_id = $1 AND p.reference = $2 AND s.outcome IS NULL LIMIT 1",
    );
    let holder: Option<ProductId> = query.bind(seller).bind(reference).fetch_optional(&mut **tx).await?;
    holder.map_or(Ok(()), |holder| {
        let message = format!("reference: lot {holder} has it, and is not finished");
        Err(ErrorCode::ReferenceInUse.because(message).about_field("reference"))
    })
}

/// Those of the values that one of the seller's lots has. Give 128 at most.
pub async fn in_use(
    tx: &mut Transaction,
    seller: SellerId,
    identifier: Identifier,
    values: &[String],
) -> sqlx::Result<Vec<String>> {
    let column = match identifier {
        _ if values.is_empty() => return Ok(Vec::new()),
        Identifier::Reference => "p.reference",
        Identifier::ImportKey => "p.import_key",
    };
    let select =
        SqlBuilder::new(tx.dialect(), "SELECT ").sql(column).sql(KEPT).and_equal("p.seller_id", Some(seller));
    let rows = select.sql(" AND ").sql(column).sql(" IN ").list(values).fetch_all(&mut **tx).await?;
    Ok(rows.into_iter().map(|(value,)| value).collect())
}

pub async fn set_import_key(tx: &mut Transaction, product: ProductId, key: &str) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE products SET import_key = $2 WHERE id = $1");
    update.bind(product).bind(key).execute(&mut **tx).await.map(drop)
}

pub async fn any_in_review(tx: &mut Transaction, seller: SellerId) -> sqlx::Result<bool> {
    let filter = Filter { seller: Some(seller), stage: Some(Stage::Review), ..Filter::default() };
    let select = filter.apply(SqlBuilder::new(tx.dialect(), "SELECT p.id")).sql(" LIMIT 1");
    Ok(!select.fetch_all::<(i64,)>(&mut **tx).await?.is_empty())
}

/// The lot that has taken its place, unless that one was discarded.
pub async fn successor(
    connection: &mut AnyConnection,
    product: ProductId,
) -> sqlx::Result<Option<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT s.product_id FROM products p JOIN sales s ON s.product_id = p.relisted_as \
         WHERE p.id = $1 AND s.status <> 'discarded'",
    );
    query.bind(product).fetch_optional(connection).await
}

/// As the database has it, which may be ahead of this server's memory.
pub async fn has_ended(connection: &mut AnyConnection, product: ProductId) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT product_id FROM sales WHERE product_id = $1 AND status = 'finished'");
    Ok(query.bind(product).fetch_optional(connection).await?.is_some())
}

pub async fn set_successor(
    tx: &mut Transaction,
    product: ProductId,
    successor: ProductId,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE products SET relisted_as = $2 WHERE id = $1");
    update.bind(product).bind(successor).execute(&mut **tx).await.map(drop)
}
