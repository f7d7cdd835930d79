//! A lot's revision, and where it stands with moderation. Both are columns of `products`.

use encan_rules::{ProductId, Sale, Terms};
use encan_store::{Database, SqlBuilder, Transaction, from_json, from_name, name_of, to_json};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::inventory::Progress;
use super::{Description, Listing};
use crate::accounts::sellers::SellerId;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Review {
    /// A draft that waits to be published.
    #[serde(rename = "pending")]
    Publication,
    /// An edit made before the first bid. The public does not see it until it is approved.
    Change,
    /// An edit made after the first bid. It shows already, since bidders must know.
    Correction,
    /// Nothing waits: the last one was refused.
    Refused,
}

/// What a seller edits of a lot. A review stores it as JSON, so only add to it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub description: Description,
    /// `None` while they are those of the sale.
    pub terms: Option<Terms>,
    /// By id, the main one first.
    pub pictures: Vec<i64>,
    pub attachments: Vec<i64>,
}

/// The small part of a lot's row on which every change to it is decided.
pub struct LotRecord {
    pub product: ProductId,
    pub seller: SellerId,
    pub is_private: bool,
    pub revision: i64,
    pub review: Option<Review>,
    /// The revision that an administrator last fetched while the lot was waiting.
    pub read_revision: Option<i64>,
    /// What the public does not see: the proposed content for a change, the last approved one for a correction.
    pub review_content: Option<Content>,
}

impl Content {
    /// What the public sees of a listing that [`super::products::read`] gave.
    pub fn shown_in(listing: &Listing) -> Self {
        Self {
            description: listing.description.clone(),
            terms: None,
            pictures: listing.images.iter().filter(|file| file.is_shown).map(|file| file.id).collect(),
            attachments: listing
                .attachments
                .iter()
                .filter(|file| file.is_shown)
                .map(|file| file.id)
                .collect(),
        }
    }
}

impl LotRecord {
    /// The change that waits for review, as far as the sale can still take it: a bid freezes the terms.
    pub fn proposal(&self, sale: &Sale) -> Option<Content> {
        let is_waiting = self.review == Some(Review::Change) && sale.outcome().is_none();
        let proposal = self.review_content.clone().filter(|_| is_waiting)?;
        Some(Content { terms: proposal.terms.filter(|_| !sale.has_bidders()), ..proposal })
    }

    /// The content to go back to if the correction that waits is refused.
    pub fn approved(&self) -> Option<Content> {
        self.review_content.clone().filter(|_| self.review == Some(Review::Correction))
    }
}

impl FromRow<'_, AnyRow> for LotRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let content: Option<String> = row.try_get("review_content")?;
        Ok(Self {
            product: row.try_get("id")?,
            seller: row.try_get("seller_id")?,
            is_private: row.try_get::<i64, _>("is_private")? != 0,
            revision: row.try_get("revision")?,
            review: row.try_get::<Option<_>, _>("review")?.map(from_name).transpose()?,
            read_revision: row.try_get("read_revision")?,
            review_content: content.as_deref().map(from_json).transpose()?,
        })
    }
}

fn select(tx: &Transaction, products: &[ProductId]) -> SqlBuilder {
    SqlBuilder::new(
        tx.dialect(),
        "SELECT id, seller_id, is_private, revision, review, read_revision, review_content",
    )
    .sql(" FROM products WHERE id IN ")
    .list(products)
    .sql(" ORDER BY id")
}

pub async fn find(tx: &mut Transaction, product: ProductId) -> sqlx::Result<Option<LotRecord>> {
    Ok(find_all(tx, &[product]).await?.pop())
}

/// Give 1 to 128.
pub async fn find_all(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<Vec<LotRecord>> {
    select(tx, products).fetch_all(&mut **tx).await
}

/// Locks those that exist, in the order of their ids. Give 128 at most, and at least one.
pub(super) async fn lock(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<Vec<LotRecord>> {
    select(tx, products).sql(tx.dialect().for_update()).fetch_all(&mut **tx).await
}

/// Gives the new revision.
pub async fn raise(tx: &mut Transaction, product: ProductId) -> sqlx::Result<i64> {
    let update =
        sqlx::query_scalar("UPDATE products SET revision = revision + 1 WHERE id = $1 RETURNING revision");
    update.bind(product).fetch_one(&mut **tx).await
}

/// Puts a lot in the moderation queue, or updates what it holds there.
pub async fn await_review(
    tx: &mut Transaction,
    product: ProductId,
    review: Review,
    content: Option<&Content>,
) -> sqlx::Result<()> {
    let update =
        sqlx::query("UPDATE products SET review = $2, review_content = $3, review_note = NULL WHERE id = $1");
    let update = update.bind(product).bind(name_of(review)?).bind(content.map(to_json).transpose()?);
    update.execute(&mut **tx).await.map(drop)
}

/// Takes a lot out of the queue, with the reason if it is refused.
pub async fn end_review(tx: &mut Transaction, product: ProductId, refusal: Option<&str>) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE products SET review = $2, review_note = $3, review_content = NULL, read_revision = NULL WHERE id = $1",
    );
    let review = refusal.map(|_| name_of(Review::Refused)).transpose()?;
    update.bind(product).bind(review).bind(refusal).execute(&mut **tx).await.map(drop)
}

/// Notes which revisions of waiting lots an administrator has been given.
pub async fn note_read(database: &Database, mut lots: Vec<&Progress>) -> sqlx::Result<()> {
    lots.retain(|lot| lot.is_unread());
    if lots.is_empty() {
        return Ok(());
    }
    let mut tx = database.begin().await?;
    // In the order in which every transaction locks lots.
    lots.sort_by_key(|lot| lot.product);
    for lot in lots {
        let update =
            sqlx::query("UPDATE products SET read_revision = $2 WHERE id = $1 AND review <> 'refused'");
        update.bind(lot.product).bind(lot.revision).execute(&mut *tx).await?;
    }
    tx.commit().await
}
