//! The `questions` table.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Question;
use crate::accounts::sellers::SellerId;
use crate::catalogue::Listing;

impl FromRow<'_, AnyRow> for Question {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            product_id: row.try_get("product_id")?,
            question: row.try_get("question")?,
            date: row.try_get("asked_at")?,
            answer: row.try_get("answer")?,
            answer_date: row.try_get("answered_at")?,
            revision: row.try_get("revision")?,
            author: row.try_get("client_id")?,
        })
    }
}

pub(super) async fn insert(
    tx: &mut Transaction,
    listing: &Listing,
    author: ClientId,
    text: &str,
    now: Timestamp,
) -> sqlx::Result<Question> {
    let insert = sqlx::query_as(
        "INSERT INTO questions (product_id, seller_id, client_id, question, asked_at) VALUES ($1, $2, $3, $4, $5) RETURNING *",
    );
    insert.bind(listing.id).bind(listing.seller).bind(author).bind(text).bind(now).fetch_one(&mut **tx).await
}

pub(super) async fn answer(
    tx: &mut Transaction,
    product: ProductId,
    id: i64,
    text: &str,
    now: Timestamp,
) -> sqlx::Result<Option<Question>> {
    let update = sqlx::query_as(
        "UPDATE questions SET answer = $3, answered_at = $4, revision = revision + 1 \
         WHERE product_id = $1 AND id = $2 RETURNING *",
    );
    update.bind(product).bind(id).bind(text).bind(now).fetch_optional(&mut **tx).await
}

/// Returns whether there was one.
pub(super) async fn remove_unanswered(
    tx: &mut Transaction,
    product: ProductId,
    id: i64,
) -> sqlx::Result<bool> {
    let delete = sqlx::query("DELETE FROM questions WHERE product_id = $1 AND id = $2 AND answer IS NULL");
    Ok(delete.bind(product).bind(id).execute(&mut **tx).await?.rows_affected() > 0)
}

/// Those that are answered, and the viewer's own: the latest 200, latest first.
pub(super) async fn of_lot(
    database: &Database,
    product: ProductId,
    viewer: Option<ClientId>,
) -> sqlx::Result<Vec<Question>> {
    let query = sqlx::query_as(
        "SELECT * FROM questions WHERE product_id = $1 AND (answer IS NOT NULL OR client_id = $2) ORDER BY id DESC LIMIT 200",
    );
    query.bind(product).bind(viewer).fetch_all(database.reader()).await
}

/// Latest first.
pub async fn of_seller(
    database: &Database,
    seller: SellerId,
    answered: Option<bool>,
    paging: Paging,
) -> sqlx::Result<Page<Question>> {
    let only = match answered {
        None => "",
        Some(true) => " AND answer IS NOT NULL",
        Some(false) => " AND answer IS NULL",
    };
    let from = |select: SqlBuilder| select.sql(" FROM questions WHERE seller_id = ").bind(seller).sql(only);
    database.page("*", from, "id DESC", paging).await
}

pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Question>> {
    sqlx::query_as("SELECT * FROM questions WHERE client_id = $1 ORDER BY id")
        .bind(client)
        .fetch_all(database.reader())
        .await
}

/// An answered one has become a part of its lot's description, and stays.
pub async fn remove_all_unanswered(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM questions WHERE client_id = $1 AND answer IS NULL");
    delete.bind(client).execute(&mut **tx).await.map(drop)
}
