//! The `seen_notices` table. The node that pushes a notice may not be the one that its tab talks to.

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Database, Retention, SqlBuilder, Transaction};

/// How long a visible tab has to say that it has shown a notice.
pub const WITHIN: Millis = Millis(500);

/// For longer than a notice is retried.
pub const RETENTION: Retention = Retention {
    table: "seen_notices",
    key: "notice_id",
    outdated: "seen_at < $1",
    kept_for: Millis::seconds(2 * 3600),
};

pub async fn add(
    tx: &mut Transaction,
    client: ClientId,
    notices: &[String],
    now: Timestamp,
) -> sqlx::Result<()> {
    SqlBuilder::new(tx.dialect(), "INSERT INTO seen_notices (client_id, notice_id, seen_at)")
        .values(notices, |row, notice| row.bind(client).bind(notice).bind(now))
        .sql(" ON CONFLICT DO NOTHING")
        .execute(&mut **tx)
        .await
        .map(drop)
}

pub async fn contains(database: &Database, client: ClientId, notice: &str) -> sqlx::Result<bool> {
    let select = sqlx::query("SELECT seen_at FROM seen_notices WHERE client_id = $1 AND notice_id = $2");
    Ok(select.bind(client).bind(notice).fetch_optional(database.reader()).await?.is_some())
}
