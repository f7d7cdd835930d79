//! The `jobs` table. A job is deleted once done; one with no `due_at` was given up.

use encan_rules::{Millis, Timestamp};
use sqlx::FromRow;

use super::NewJob;
use crate::{Database, Paging, ROWS_PER_STATEMENT, SqlBuilder, Transaction};

#[derive(FromRow)]
pub struct JobRow {
    pub id: i64,
    pub kind: String,
    pub payload: String,
    pub created_at: Timestamp,
    pub due_at: Option<Timestamp>,
    pub attempts: i64,
    pub last_error: Option<String>,
}

pub async fn enqueue(tx: &mut Transaction, jobs: &[NewJob], now: Timestamp) -> sqlx::Result<()> {
    for chunk in jobs.chunks(ROWS_PER_STATEMENT) {
        SqlBuilder::new(tx.dialect(), "INSERT INTO jobs (kind, payload, created_at, due_at)")
            .values(chunk, |row, job| row.bind(job.kind).bind(&job.payload).bind(now).bind(job.due_at))
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}

/// For a job that follows no other write.
pub async fn enqueue_alone(database: &Database, job: NewJob, now: Timestamp) -> sqlx::Result<()> {
    let mut tx = database.begin().await?;
    enqueue(&mut tx, &[job], now).await?;
    tx.commit().await
}

/// Takes jobs that are due. They fall due again after `lease`, in case this server dies with them.
pub(super) async fn claim(
    database: &Database,
    kind: &'static str,
    limit: u32,
    now: Timestamp,
    lease: Millis,
) -> sqlx::Result<Vec<JobRow>> {
    let due = |statement: SqlBuilder| {
        let statement = statement.sql("SELECT id FROM jobs WHERE kind = ").bind(kind).sql(" AND due_at <= ");
        statement.bind(now).sql(" ORDER BY due_at, id LIMIT ").bind(i64::from(limit))
    };
    // A look first, so that an empty queue never takes the writer from the bids.
    let dialect = database.dialect();
    if due(SqlBuilder::new(dialect, "")).fetch_all::<(i64,)>(database.reader()).await?.is_empty() {
        return Ok(Vec::new());
    }
    let update = SqlBuilder::new(dialect, "UPDATE jobs SET attempts = attempts + 1, due_at = ");
    due(update.bind(now + lease).sql(" WHERE id IN ("))
        .sql(dialect.skip_locked())
        .sql(") RETURNING *")
        .fetch_all(database.writer())
        .await
}

/// Deletes jobs, and returns the ids of those that no other server had finished first.
pub(super) async fn finish(tx: &mut Transaction, ids: &[i64]) -> sqlx::Result<Vec<i64>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let delete =
        SqlBuilder::new(tx.dialect(), "DELETE FROM jobs WHERE id IN ").list(ids).sql(" RETURNING id");
    Ok(delete.fetch_all(&mut **tx).await?.into_iter().map(|(id,)| id).collect())
}

pub(super) async fn fail(
    tx: &mut Transaction,
    id: i64,
    error: &str,
    retry_at: Option<Timestamp>,
) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE jobs SET last_error = $2, due_at = $3 WHERE id = $1");
    query.bind(id).bind(error).bind(retry_at).execute(&mut **tx).await.map(drop)
}

/// One page of the jobs whose last attempt failed, oldest first, and how many there are.
pub async fn failing(database: &Database, paging: Paging) -> sqlx::Result<(Vec<JobRow>, usize)> {
    let total: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM jobs WHERE last_error IS NOT NULL")
        .fetch_one(database.reader())
        .await?;
    let page =
        sqlx::query_as("SELECT * FROM jobs WHERE last_error IS NOT NULL ORDER BY id LIMIT $1 OFFSET $2")
            .bind(i64::from(paging.take))
            .bind(i64::from(paging.skip));
    Ok((page.fetch_all(database.reader()).await?, total as usize))
}

/// Makes a job that was given up due again. Returns whether there was one.
pub async fn revive(tx: &mut Transaction, id: i64, now: Timestamp) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE jobs SET due_at = $2, attempts = 0 WHERE id = $1 AND due_at IS NULL");
    Ok(query.bind(id).bind(now).execute(&mut **tx).await?.rows_affected() > 0)
}

/// Makes due again every job that was given up. Returns how many.
pub async fn revive_all(tx: &mut Transaction, now: Timestamp) -> sqlx::Result<u64> {
    let query = sqlx::query("UPDATE jobs SET due_at = $1, attempts = 0 WHERE due_at IS NULL");
    Ok(query.bind(now).execute(&mut **tx).await?.rows_affected())
}

/// Deletes a job that was given up. Returns whether there was one.
pub async fn dismiss(tx: &mut Transaction, id: i64) -> sqlx::Result<bool> {
    let query = sqlx::query("DELETE FROM jobs WHERE id = $1 AND due_at IS NULL");
    Ok(query.bind(id).execute(&mut **tx).await?.rows_affected() > 0)
}

/// The jobs of one kind that are behind.
#[derive(FromRow)]
pub struct Backlog {
    pub kind: String,
    /// Those that are due, under way, or waiting for another attempt.
    pub waiting: i64,
    /// Those of them whose last attempt failed.
    pub failing: i64,
    pub given_up: i64,
}

pub async fn backlogs(database: &Database, now: Timestamp) -> sqlx::Result<Vec<Backlog>> {
    let query = sqlx::query_as(
        "SELECT kind, COUNT(due_at) AS waiting, COUNT(CASE WHEN due_at IS NOT NULL THEN last_error END) AS failing, \
         COUNT(*) - COUNT(due_at) AS given_up FROM jobs WHERE due_at IS NULL OR due_at <= $1 OR attempts > 0 GROUP BY kind",
    );
    query.bind(now).fetch_all(database.reader()).await
}
