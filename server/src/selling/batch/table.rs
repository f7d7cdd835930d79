//! The `batches`, `batch_plans` and `batch_failures` tables.

use encan_rules::wire::Date;
use encan_rules::{Millis, Timestamp};
use encan_store::{Database, SqlBuilder, Transaction, from_json, from_name, name_of, to_json};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use super::{LotFailure, Plan};
use crate::accounts::sellers::SellerId;

/// Longer than the answer that refers to it is kept.
const KEPT_FOR: Millis = Millis::days(2);
const LISTED: i64 = 20;

/// What a console calls a batch that it follows. The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ActionKind {
    Publish,
    Discard,
    Withdraw,
    Reprice,
    Edit,
    JoinDay,
    LeaveDay,
    Link,
    Unlink,
    Relist,
    OfferAfterSale,
    StopAfterSale,
    Approve,
    Refuse,
    Extend,
    Flagship,
    /// An import that updates.
    Import,
    /// A sale day was changed, and its lots follow.
    ChangeDay,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ActionProgress {
    pub action_id: i64,
    #[schema(required)]
    pub kind: Option<ActionKind>,
    /// The day that its lots go to. A new one is removed again if none could join it.
    #[schema(required)]
    sale_day_id: Option<i64>,
    pub total: usize,
    /// Lots dealt with so far, with those that were left alone.
    pub done: usize,
    pub left_alone: usize,
    pub is_finished: bool,
    date: Date,
    #[serde(skip)]
    pub seller: Option<SellerId>,
}

impl FromRow<'_, AnyRow> for ActionProgress {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let count = |column| row.try_get::<i64, _>(column).map(|count| count as usize);
        Ok(Self {
            action_id: row.try_get("id")?,
            kind: row.try_get::<Option<_>, _>("action")?.map(from_name).transpose()?,
            sale_day_id: row.try_get("sale_day_id")?,
            total: count("total")?,
            done: count("done")?,
            left_alone: count("failed")?,
            is_finished: row.try_get::<Option<i64>, _>("finished_at")?.is_some(),
            date: row.try_get("created_at")?,
            seller: row.try_get("seller_id")?,
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    plan: &Plan,
    kind: Option<ActionKind>,
    now: Timestamp,
) -> sqlx::Result<ActionProgress> {
    sqlx::query("DELETE FROM batches WHERE finished_at < $1").bind(now - KEPT_FOR).execute(&mut **tx).await?;
    let insert = sqlx::query_as(
        "INSERT INTO batches (seller_id, action, sale_day_id, total, created_at) VALUES ($1, $2, $3, $4, $5) RETURNING *",
    );
    let insert = insert
        .bind(plan.seller)
        .bind(kind.map(name_of).transpose()?)
        .bind(plan.order.day().map(|day| day.id));
    let batch: ActionProgress = insert.bind(plan.lots.len() as i64).bind(now).fetch_one(&mut **tx).await?;
    let insert = sqlx::query("INSERT INTO batch_plans (batch_id, plan) VALUES ($1, $2)");
    insert.bind(batch.action_id).bind(to_json(plan)?).execute(&mut **tx).await?;
    Ok(batch)
}

pub async fn plan(database: &Database, id: i64) -> sqlx::Result<Option<Plan>> {
    let query = sqlx::query_scalar::<_, String>("SELECT plan FROM batch_plans WHERE batch_id = $1");
    query.bind(id).fetch_optional(database.reader()).await?.as_deref().map(from_json).transpose()
}

pub async fn progress(database: &Database, id: i64) -> sqlx::Result<Option<ActionProgress>> {
    sqlx::query_as("SELECT * FROM batches WHERE id = $1").bind(id).fetch_optional(database.reader()).await
}

/// The actions of a seller's staff, or else of the administrators. The latest comes first.
pub async fn actions_of(database: &Database, seller: Option<SellerId>) -> sqlx::Result<Vec<ActionProgress>> {
    let select = SqlBuilder::new(database.dialect(), "SELECT * FROM batches WHERE action IS NOT NULL");
    let select = if seller.is_some() {
        select.and_equal("seller_id", seller)
    } else {
        select.sql(" AND seller_id IS NULL")
    };
    select.sql(" ORDER BY id DESC LIMIT ").bind(LISTED).fetch_all(database.reader()).await
}

/// Gives how many lots have been dealt with.
pub async fn lock_unfinished(tx: &mut Transaction, id: i64) -> sqlx::Result<Option<usize>> {
    let select =
        SqlBuilder::new(tx.dialect(), "SELECT done FROM batches WHERE finished_at IS NULL AND id = ");
    let rows: Vec<(i64,)> = select.bind(id).sql(tx.dialect().for_update()).fetch_all(&mut **tx).await?;
    Ok(rows.first().map(|(done,)| *done as usize))
}

/// Each failure comes with its lot's place in the plan.
pub async fn advance(
    tx: &mut Transaction,
    id: i64,
    done: usize,
    failures: &[(usize, LotFailure)],
    finished_at: Option<Timestamp>,
) -> sqlx::Result<()> {
    if !failures.is_empty() {
        let rows = failures.iter().map(|(place, failure)| Ok((*place as i64, to_json(failure)?)));
        SqlBuilder::new(tx.dialect(), "INSERT INTO batch_failures (batch_id, place, failure)")
            .values(rows.collect::<sqlx::Result<Vec<_>>>()?, |row, (place, failure)| {
                row.bind(id).bind(place).bind(failure)
            })
            .execute(&mut **tx)
            .await?;
    }
    let update =
        sqlx::query("UPDATE batches SET done = $2, failed = failed + $3, finished_at = $4 WHERE id = $1");
    update
        .bind(id)
        .bind(done as i64)
        .bind(failures.len() as i64)
        .bind(finished_at)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// In the order of the plan.
pub async fn failures(database: impl Executor<'_, Database = Any>, id: i64) -> sqlx::Result<Vec<LotFailure>> {
    let query = sqlx::query_scalar::<_, String>(
        "SELECT failure FROM batch_failures WHERE batch_id = $1 ORDER BY place",
    );
    query.bind(id).fetch_all(database).await?.iter().map(|failure| from_json(failure)).collect()
}
