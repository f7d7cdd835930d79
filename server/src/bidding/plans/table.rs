//! The `plans` table.

use encan_rules::{Cents, ClientId, Millis, PlanId, PlanTurn, ProductId, Timestamp};
use encan_store::{Database, ROWS_PER_STATEMENT, Retention, SqlBuilder, Transaction, from_json, to_json};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};

const SELECT: &str = "SELECT p.*, t.turn FROM plans p JOIN plan_turns t ON t.plan_id = p.id WHERE ";

pub const RETENTION: Retention =
    Retention { table: "plans", key: "id", outdated: "ended_at < $1", kept_for: Millis::days(365) };

/// What its owner asked for. Stored as JSON, so it can only be added to.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlanTerms {
    /// Each with its maximum.
    pub lots: Vec<(ProductId, Cents)>,
    pub quantity: usize,
    pub budget: Option<Cents>,
}

impl PlanTerms {
    pub fn products(&self) -> Vec<ProductId> {
        self.lots.iter().map(|(product, _)| *product).collect()
    }
}

#[derive(Clone)]
pub struct PlanRow {
    pub id: PlanId,
    pub owner: ClientId,
    pub terms: PlanTerms,
    pub revision: i64,
    pub turn: PlanTurn,
    pub is_exhausted: bool,
    pub is_stopped: bool,
    pub is_running: bool,
    pub created_at: Timestamp,
}

impl FromRow<'_, AnyRow> for PlanRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let id = row.try_get("id")?;
        Ok(Self {
            id,
            owner: row.try_get("client_id")?,
            terms: from_json(&row.try_get::<String, _>("terms")?)?,
            revision: row.try_get("revision")?,
            turn: PlanTurn { plan: id, number: row.try_get("turn")? },
            is_exhausted: row.try_get::<i64, _>("is_exhausted")? == 1,
            is_stopped: row.try_get::<i64, _>("is_stopped")? == 1,
            is_running: row.try_get::<Option<Timestamp>, _>("ended_at")?.is_none(),
            created_at: row.try_get("created_at")?,
        })
    }
}

/// It can be read once it has a turn.
pub async fn insert(
    tx: &mut Transaction,
    owner: ClientId,
    terms: &PlanTerms,
    now: Timestamp,
) -> sqlx::Result<PlanId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO plans (client_id, terms, created_at) VALUES ($1, $2, $3) RETURNING id",
    );
    insert.bind(owner).bind(to_json(terms)?).bind(now).fetch_one(&mut **tx).await
}

/// Gives whether it was still running, at the revision that it was read with.
pub async fn change(tx: &mut Transaction, plan: &PlanRow, terms: &PlanTerms) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE plans SET terms = $3, revision = revision + 1 \
         WHERE id = $1 AND revision = $2 AND ended_at IS NULL",
    );
    Ok(update
        .bind(plan.id)
        .bind(plan.revision)
        .bind(to_json(terms)?)
        .execute(&mut **tx)
        .await?
        .rows_affected()
        > 0)
}

/// The same.
pub async fn end(
    tx: &mut Transaction,
    plan: &PlanRow,
    is_stopped: bool,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE plans SET is_stopped = $3, ended_at = $4 WHERE id = $1 AND revision = $2 AND ended_at IS NULL",
    );
    let update = update.bind(plan.id).bind(plan.revision).bind(i64::from(is_stopped)).bind(now);
    Ok(update.execute(&mut **tx).await?.rows_affected() > 0)
}

/// The same, and only if that is a change.
pub async fn set_exhausted(tx: &mut Transaction, plan: &PlanRow, is_exhausted: bool) -> sqlx::Result<bool> {
    let update = sqlx::query(
        "UPDATE plans SET is_exhausted = $3 WHERE id = $1 AND revision = $2 AND ended_at IS NULL AND is_exhausted <> $3",
    );
    let update = update.bind(plan.id).bind(plan.revision).bind(i64::from(is_exhausted));
    Ok(update.execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn remove_all(tx: &mut Transaction, owner: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM plans WHERE client_id = $1").bind(owner).execute(&mut **tx).await.map(drop)
}

pub async fn find(
    database: impl Executor<'_, Database = Any>,
    plan: PlanId,
) -> sqlx::Result<Option<PlanRow>> {
    sqlx::query_as(sqlx::AssertSqlSafe(format!("{SELECT}p.id = $1")))
        .bind(plan)
        .fetch_optional(database)
        .await
}

/// Those of them that run.
pub async fn running(database: &Database, plans: &[PlanId]) -> sqlx::Result<Vec<PlanRow>> {
    let select = SqlBuilder::new(database.dialect(), SELECT).sql("p.ended_at IS NULL AND p.id IN ");
    select.list(plans).fetch_all(database.reader()).await
}

/// Those that run, then the others. Each part has the latest first.
pub async fn of_owner(database: &Database, owner: ClientId, limit: i64) -> sqlx::Result<Vec<PlanRow>> {
    let select = SqlBuilder::new(database.dialect(), SELECT).sql("p.client_id = ").bind(owner);
    select
        .sql(" ORDER BY p.ended_at IS NOT NULL, p.id DESC LIMIT ")
        .bind(limit)
        .fetch_all(database.reader())
        .await
}

pub async fn running_of_owners(database: &Database, owners: &[ClientId]) -> sqlx::Result<Vec<PlanId>> {
    let mut plans: Vec<(PlanId,)> = Vec::new();
    for chunk in owners.chunks(ROWS_PER_STATEMENT) {
        let select = SqlBuilder::new(
            database.dialect(),
            "SELECT id FROM plans WHERE ended_at IS NULL AND client_id IN ",
        );
        plans.extend(select.list(chunk).fetch_all::<(PlanId,)>(database.reader()).await?);
    }
    Ok(plans.into_iter().map(|(plan,)| plan).collect())
}

pub async fn all_running(database: &Database) -> sqlx::Result<Vec<PlanId>> {
    sqlx::query_scalar("SELECT id FROM plans WHERE ended_at IS NULL").fetch_all(database.reader()).await
}
