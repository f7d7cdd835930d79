//! The `alerts` table.

use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, SqlBuilder, Transaction, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Alert;
use crate::accounts::clients;
use crate::platform::language::Language;
use crate::platform::secret::random_token;

impl FromRow<'_, AnyRow> for Alert {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            url: row.try_get("url")?,
            active: row.try_get::<Option<i64>, _>("checked_until")?.is_some(),
            creation_date: row.try_get("created_at")?,
            revision: row.try_get("revision")?,
            client: row.try_get("client_id")?,
            language: named(row, "language")?,
            token: row.try_get("token")?,
        })
    }
}

/// Newest first.
pub async fn of_client(database: &Database, client: ClientId) -> sqlx::Result<Vec<Alert>> {
    let query = sqlx::query_as("SELECT * FROM alerts WHERE client_id = $1 ORDER BY id DESC");
    query.bind(client).fetch_all(database.reader()).await
}

pub async fn remove_all(tx: &mut Transaction, client: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM alerts WHERE client_id = $1").bind(client).execute(&mut **tx).await.map(drop)
}

pub(super) async fn find(database: &Database, id: i64) -> sqlx::Result<Option<Alert>> {
    sqlx::query_as("SELECT * FROM alerts WHERE id = $1").bind(id).fetch_optional(database.reader()).await
}

/// Saving a search again renames its alert and resumes it.
pub(super) async fn save(
    tx: &mut Transaction,
    client: ClientId,
    name: &str,
    url: &str,
    language: Language,
    now: Timestamp,
) -> sqlx::Result<Alert> {
    let query = sqlx::query_as(
        "INSERT INTO alerts (client_id, name, url, token, created_at, checked_until, language) \
         VALUES ($1, $2, $3, $4, $5, $5, $6) ON CONFLICT (client_id, url) DO UPDATE \
         SET name = excluded.name, language = excluded.language, revision = alerts.revision + 1, \
         checked_until = COALESCE(alerts.checked_until, excluded.checked_until) RETURNING *",
    );
    let query =
        query.bind(client).bind(name).bind(url).bind(random_token()).bind(now).bind(name_of(language)?);
    query.fetch_one(&mut **tx).await
}

/// Changes what is given, and gives the alert with its new revision. One that is resumed starts from `now`.
pub(super) async fn change(
    tx: &mut Transaction,
    id: i64,
    name: Option<&str>,
    active: Option<bool>,
    now: Timestamp,
) -> sqlx::Result<Option<Alert>> {
    let update = sqlx::query_as(
        "UPDATE alerts SET name = COALESCE($2, name), revision = revision + 1, checked_until = \
         CASE $3 WHEN 1 THEN COALESCE(checked_until, $4) WHEN 0 THEN NULL ELSE checked_until END WHERE id = $1 RETURNING *",
    );
    update.bind(id).bind(name).bind(active.map(i64::from)).bind(now).fetch_optional(&mut **tx).await
}

pub(super) async fn remove(tx: &mut Transaction, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM alerts WHERE id = $1").bind(id).execute(&mut **tx).await.map(drop)
}

/// Up to a hundred, with how far each was checked. An alert waits until its owner's address is validated, and so
/// misses nothing.
pub(super) async fn checked_before(
    database: &Database,
    time: Timestamp,
) -> sqlx::Result<Vec<(i64, Timestamp)>> {
    let select =
        SqlBuilder::new(database.dialect(), "SELECT id, checked_until FROM alerts WHERE checked_until <= ");
    let select = clients::and_validated(select.bind(time), "alerts.client_id");
    select.sql(" ORDER BY 2, 1 LIMIT 100").fetch_all(database.reader()).await
}

/// False if another server got there first.
pub(super) async fn advance(
    tx: &mut Transaction,
    id: i64,
    from: Timestamp,
    to: Timestamp,
) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE alerts SET checked_until = $3 WHERE id = $1 AND checked_until = $2");
    Ok(query.bind(id).bind(from).bind(to).execute(&mut **tx).await?.rows_affected() > 0)
}
