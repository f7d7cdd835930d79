//! Lots as their seller and the administrators count them: by the stage that they have reached.

use encan_rules::ProductId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::sellers::SellerId;
use crate::platform::database::{Database, Dialect, Statement, Transaction, from_name, name_of};
use crate::platform::http::{Page, Paging};

/// A draft that was withdrawn is discarded: it has no stage, and its reference is free again.
const KEPT: &str = " FROM products p JOIN sales s ON s.product_id = p.id WHERE (s.published_at IS NOT NULL OR s.outcome IS NULL)";
const STAGE: &str = "p.id, CASE WHEN s.outcome IS NOT NULL THEN 'finished' WHEN s.due_at = s.end_at THEN 'running' \
    WHEN s.due_at IS NOT NULL THEN 'coming' WHEN p.review = 'pending' THEN 'review' ELSE 'draft' END, \
    CASE WHEN p.review = 'refused' THEN p.review_note END, \
    (SELECT product_id FROM sales n WHERE n.product_id = p.relisted_as AND (n.published_at IS NOT NULL OR n.outcome IS NULL))";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Draft,
    /// Waiting for an administrator.
    Review,
    Coming,
    Running,
    Finished,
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
    /// Why moderation sent this draft back.
    #[schema(required)]
    refusal_reason: Option<String>,
    #[schema(required)]
    pub relisted_as: Option<ProductId>,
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
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Review {
    Pending,
    Refused,
}

impl Filter<'_> {
    fn apply(&self, select: Statement) -> Statement {
        let stage = match self.stage {
            None => "",
            Some(Stage::Draft) => {
                " AND s.published_at IS NULL AND (p.review IS NULL OR p.review <> 'pending')"
            }
            Some(Stage::Review) => " AND s.published_at IS NULL AND p.review = 'pending'",
            Some(Stage::Coming) => " AND s.due_at <> s.end_at",
            Some(Stage::Running) => " AND s.due_at = s.end_at AND s.due_at > 0",
            Some(Stage::Finished) => " AND s.outcome IS NOT NULL",
            Some(Stage::Live) => " AND s.due_at > 0",
            Some(Stage::Unfinished) => " AND s.outcome IS NULL",
        };
        select
            .sql(KEPT)
            .sql(stage)
            .and_equal("p.seller_id", self.seller.map(|seller| seller.0))
            .and_equal("p.id", self.product.map(|product| product.0))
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
            None => "p.id DESC",
            Some(Stage::Draft | Stage::Review) => "p.id",
            Some(Stage::Finished) => "s.end_at DESC, p.id",
            Some(_) => "s.end_at, p.id",
        };
        let rows = database.page(STAGE, |select| self.apply(select), order, paging).await?;
        rows.try_map(|(id, stage, refusal_reason, relisted_as): (_, _, _, Option<i64>)| {
            Ok(Progress {
                product: ProductId(id),
                stage: from_name(stage)?,
                refusal_reason,
                relisted_as: relisted_as.map(ProductId),
            })
        })
    }

    /// Each with its reference and its name, oldest first.
    pub async fn references(
        self,
        database: &Database,
    ) -> sqlx::Result<Vec<(ProductId, Option<String>, String)>> {
        let select = self.apply(Statement::new(database.dialect(), "SELECT p.id, p.reference, p.name"));
        let rows = select.sql(" ORDER BY p.id").fetch_all(database.reader()).await?;
        Ok(rows.into_iter().map(|(id, reference, name)| (ProductId(id), reference, name)).collect())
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

/// Those of the references that one of the seller's lots has. Give 128 at most, and at least one.
pub async fn references_in_use(
    tx: &mut Transaction,
    dialect: Dialect,
    seller: SellerId,
    references: &[&str],
) -> sqlx::Result<Vec<String>> {
    let select =
        Statement::new(dialect, "SELECT p.reference").sql(KEPT).and_equal("p.seller_id", Some(seller.0));
    let rows =
        select.sql(" AND p.reference IN ").list(references.iter().copied()).fetch_all(&mut **tx).await?;
    Ok(rows.into_iter().map(|(reference,)| reference).collect())
}

pub async fn any_in_review(tx: &mut Transaction, dialect: Dialect, seller: SellerId) -> sqlx::Result<bool> {
    let filter = Filter { seller: Some(seller), stage: Some(Stage::Review), ..Filter::default() };
    let select = filter.apply(Statement::new(dialect, "SELECT p.id")).sql(" LIMIT 1");
    Ok(!select.fetch_all::<(i64,)>(&mut **tx).await?.is_empty())
}

pub async fn set_review(
    tx: &mut Transaction,
    product: ProductId,
    review: Option<Review>,
    note: Option<&str>,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE products SET review = $2, review_note = $3 WHERE id = $1");
    update
        .bind(product.0)
        .bind(review.map(name_of).transpose()?)
        .bind(note)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// The lot that has taken its place, unless that one was discarded.
pub async fn successor(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Option<ProductId>> {
    let query = sqlx::query_scalar(
        "SELECT s.product_id FROM products p JOIN sales s ON s.product_id = p.relisted_as \
         WHERE p.id = $1 AND (s.published_at IS NOT NULL OR s.outcome IS NULL)",
    );
    Ok(query.bind(product.0).fetch_optional(&mut **tx).await?.map(ProductId))
}

pub async fn set_successor(
    tx: &mut Transaction,
    product: ProductId,
    successor: ProductId,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE products SET relisted_as = $2 WHERE id = $1");
    update.bind(product.0).bind(successor.0).execute(&mut **tx).await.map(drop)
}
