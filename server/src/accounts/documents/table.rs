//! The `documents` table.

use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, Paging, Transaction, from_name, name_of};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::{Document, DocumentType, ReviewStatus};
use crate::platform::file_format::FileFormat;

pub struct NewDocument {
    pub client: ClientId,
    pub document_type: DocumentType,
    pub file_key: String,
    pub file_name: String,
    pub format: FileFormat,
    pub size: usize,
}

impl FromRow<'_, AnyRow> for Document {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            client_id: row.try_get("client_id")?,
            type_id: DocumentType(row.try_get("type")?),
            file_name: row.try_get("file_name")?,
            format: from_name(row.try_get("format")?)?,
            size: row.try_get("size")?,
            status: from_name(row.try_get("status")?)?,
            refusal_reason: row.try_get("refusal_reason")?,
            upload_date: row.try_get("uploaded_at")?,
            file_key: row.try_get("file_key")?,
            is_encrypted: row.try_get::<i64, _>("is_encrypted")? != 0,
        })
    }
}

pub async fn insert(tx: &mut Transaction, document: &NewDocument, now: Timestamp) -> sqlx::Result<Document> {
    sqlx::query_as(
        "INSERT INTO documents (client_id, type, file_key, file_name, format, size, status, uploaded_at, is_encrypted) \
         VALUES ($1, $2, $3, $4, $5, $6, 'pending', $7, 1) RETURNING *",
    )
    .bind(document.client)
    .bind(document.document_type)
    .bind(&document.file_key)
    .bind(&document.file_name)
    .bind(name_of(document.format)?)
    .bind(document.size as i64)
    .bind(now)
    .fetch_one(&mut **tx)
    .await
}

pub async fn set_encrypted_file(tx: &mut Transaction, id: i64, key: &str) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE documents SET file_key = $2, is_encrypted = 1 WHERE id = $1 AND is_encrypted = 0",
    );
    update.bind(id).bind(key).execute(&mut **tx).await.map(drop)
}

/// Returns the keys of their files.
pub async fn delete(
    tx: &mut Transaction,
    client: ClientId,
    only: Option<DocumentType>,
) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(
        "DELETE FROM documents WHERE client_id = $1 AND type = COALESCE($2, type) RETURNING file_key",
    )
    .bind(client)
    .bind(only)
    .fetch_all(&mut **tx)
    .await
}

pub async fn find(database: &Database, id: i64) -> sqlx::Result<Option<Document>> {
    sqlx::query_as("SELECT * FROM documents WHERE id = $1").bind(id).fetch_optional(database.reader()).await
}

pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Document>> {
    let query = sqlx::query_as("SELECT * FROM documents WHERE client_id = $1 ORDER BY type");
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn uses_file(database: &Database, key: &str) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT id FROM documents WHERE file_key = $1");
    Ok(query.bind(key).fetch_optional(database.reader()).await?.is_some())
}

/// One page of those that await review, oldest first, and how many there are.
pub async fn pending(database: &Database, paging: Paging) -> sqlx::Result<(Vec<Document>, usize)> {
    let total: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM documents WHERE status = 'pending'")
        .fetch_one(database.reader())
        .await?;
    let page =
        sqlx::query_as("SELECT * FROM documents WHERE status = 'pending' ORDER BY id LIMIT $1 OFFSET $2")
            .bind(i64::from(paging.take))
            .bind(i64::from(paging.skip));
    Ok((page.fetch_all(database.reader()).await?, total as usize))
}

pub async fn review(
    tx: &mut Transaction,
    id: i64,
    status: ReviewStatus,
    reason: Option<String>,
) -> sqlx::Result<Option<Document>> {
    let query =
        sqlx::query_as("UPDATE documents SET status = $2, refusal_reason = $3 WHERE id = $1 RETURNING *");
    query.bind(id).bind(name_of(status)?).bind(reason).fetch_optional(&mut **tx).await
}
