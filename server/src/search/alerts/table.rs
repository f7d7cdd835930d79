//! The `alerts` table.

use encan_rules::{ClientId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Alert;
use crate::platform::database::{Database, Transaction};
use crate::platform::secret::random_token;
use crate::platform::wire::Date;

impl FromRow<'_, AnyRow> for Alert {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            url: row.try_get("url")?,
            active: row.try_get::<Option<i64>, _>("checked_until")?.is_some(),
            creation_date: Date(Timestamp(row.try_get("created_at")?)),
            client: ClientId(row.try_get("client_id")?),
            token: row.try_get("token")?,
        })
    }
}

/// Newest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Alert>> {
    let query = sqlx::query_as("SELECT * FROM alerts WHERE client_id = $1 ORDER BY id DESC");
    query.bind(client.0).fetch_all(database.reader()).await
}

pub async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM alerts WHERE client_id = $1").bind(client.0).execute(&mut **tx).await.map(drop)
}

pub(super) async fn find(database: &Database, id: i64) -> sqlx::Result<Option<Alert>> {
    sqlx::query_as("SELECT * FROM alerts WHERE id = $1").bind(id).fetch_optional(database.reader()).await
}

/// Saving a search again renames its alert and resumes it.
pub(super) async fn save(
    database: &Database,
    client: ClientId,
    name: &str,
    url: &str,
    now: Timestamp,
) -> sqlx::Result<Alert> {
    let query = sqlx::query_as(
        "INSERT INTO alerts (client_id, name, url, token, created_at, checked_until) VALUES ($1, $2, $3, $4, $5, $5) \
         ON CONFLICT (client_id, url) DO UPDATE SET name = excluded.name, \
         checked_until = COALESCE(alerts.checked_until, excluded.checked_until) RETURNING *",
    );
    let query = query.bind(client.0).bind(name).bind(url).bind(random_token()).bind(now.0);
    query.fetch_all(database.writer()).await?.pop().ok_or(sqlx::Error::RowNotFound)
}

/// An alert that is resumed starts from `now`.
pub(super) async fn change(
    database: &Database,
    id: i64,
    name: &str,
    active: bool,
    now: Timestamp,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE alerts SET name = $2, checked_until = CASE WHEN $3 = 1 THEN COALESCE(checked_until, $4) END WHERE id = $1",
    );
    query.bind(id).bind(name).bind(i64::from(active)).bind(now.0).execute(database.writer()).await.map(drop)
}

pub(super) async fn remove(database: &Database, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM alerts WHERE id = $1").bind(id).execute(database.writer()).await.map(drop)
}

/// Up to a hundred, with how far each was checked.
pub(super) async fn checked_before(
    database: &Database,
    time: Timestamp,
) -> sqlx::Result<Vec<(i64, Timestamp)>> {
    let query = sqlx::query_as(
        "SELECT id, checked_until FROM alerts WHERE checked_until <= $1 ORDER BY 2, 1 LIMIT 100",
    );
    Ok(query
        .bind(time.0)
        .fetch_all(database.reader())
        .await?
        .into_iter()
        .map(|(id, until)| (id, Timestamp(until)))
        .collect())
}

/// False if another server got there first.
pub(super) async fn advance(
    tx: &mut Transaction,
    id: i64,
    from: Timestamp,
    to: Timestamp,
) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE alerts SET checked_until = $3 WHERE id = $1 AND checked_until = $2");
    Ok(query.bind(id).bind(from.0).bind(to.0).execute(&mut **tx).await?.rows_affected() > 0)
}
