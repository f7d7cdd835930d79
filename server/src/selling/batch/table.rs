//! The `batches` table.

use encan_rules::{Millis, Timestamp};
use encan_store::{Database, SqlBuilder, Transaction, from_json, to_json};

use super::Plan;
use super::order::LotFailure;

/// Longer than the answer that refers to it is kept.
const KEPT_FOR: Millis = Millis::days(2);

pub async fn insert(tx: &mut Transaction, plan: &Plan, now: Timestamp) -> sqlx::Result<i64> {
    sqlx::query("DELETE FROM batches WHERE finished_at < $1").bind(now - KEPT_FOR).execute(&mut **tx).await?;
    let insert = sqlx::query_scalar("INSERT INTO batches (plan) VALUES ($1) RETURNING id");
    insert.bind(to_json(plan)?).fetch_one(&mut **tx).await
}

pub async fn plan(database: &Database, id: i64) -> sqlx::Result<Option<Plan>> {
    let query = sqlx::query_scalar::<_, String>("SELECT plan FROM batches WHERE id = $1");
    query.bind(id).fetch_optional(database.reader()).await?.as_deref().map(from_json).transpose()
}

pub async fn failures_if_finished(database: &Database, id: i64) -> sqlx::Result<Option<Vec<LotFailure>>> {
    let query = sqlx::query_scalar(
        "SELECT CASE WHEN finished_at IS NOT NULL THEN failures END FROM batches WHERE id = $1",
    );
    let lines: Option<String> = query.bind(id).fetch_one(database.reader()).await?;
    lines.map(read_failures).transpose()
}

/// Gives how many lots have been dealt with.
pub async fn lock_unfinished(tx: &mut Transaction, id: i64) -> sqlx::Result<Option<usize>> {
    let select =
        SqlBuilder::new(tx.dialect(), "SELECT done FROM batches WHERE finished_at IS NULL AND id = ");
    let rows: Vec<(i64,)> = select.bind(id).sql(tx.dialect().for_update()).fetch_all(&mut **tx).await?;
    Ok(rows.first().map(|(done,)| *done as usize))
}

pub async fn advance(
    tx: &mut Transaction,
    id: i64,
    done: usize,
    failures: &[LotFailure],
) -> sqlx::Result<()> {
    let lines =
        failures.iter().map(|failure| Ok(to_json(failure)? + "\n")).collect::<sqlx::Result<String>>()?;
    let update = sqlx::query("UPDATE batches SET done = $2, failures = failures || $3 WHERE id = $1");
    update.bind(id).bind(done as i64).bind(lines).execute(&mut **tx).await.map(drop)
}

/// Gives all of its failures.
pub async fn finish(tx: &mut Transaction, id: i64, now: Timestamp) -> sqlx::Result<Vec<LotFailure>> {
    let update = sqlx::query_scalar("UPDATE batches SET finished_at = $2 WHERE id = $1 RETURNING failures");
    read_failures(update.bind(id).bind(now).fetch_one(&mut **tx).await?)
}

fn read_failures(lines: String) -> sqlx::Result<Vec<LotFailure>> {
    lines.lines().map(from_json).collect()
}
