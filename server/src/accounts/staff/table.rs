//! The `staff_invitations` table.

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Database, Retention, Transaction, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};

use super::Invitation;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Email, SellerRole};

pub const RETENTION: Retention = Retention {
    table: "staff_invitations",
    key: "token",
    outdated: "expires_at < $1",
    kept_for: Millis::ZERO,
};

impl FromRow<'_, AnyRow> for Invitation {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            email: row.try_get("email")?,
            path: format!("/invitation/{}", row.try_get::<String, _>("token")?),
            expiration_date: row.try_get("expires_at")?,
            role: named(row, "role")?,
            seller: row.try_get("seller_id")?,
            sender: row.try_get("invited_by")?,
        })
    }
}

pub async fn replace(
    tx: &mut Transaction,
    (seller, email): (SellerId, &Email),
    (role, sender): (SellerRole, ClientId),
    token: &str,
    expires_at: Timestamp,
) -> sqlx::Result<Invitation> {
    let upsert = sqlx::query_as(
        "INSERT INTO staff_invitations (seller_id, email, token, expires_at, role, invited_by) VALUES ($1, $2, $3, $4, $5, $6) \
         ON CONFLICT (seller_id, email) DO UPDATE SET token = excluded.token, expires_at = excluded.expires_at, \
         role = excluded.role, invited_by = excluded.invited_by RETURNING *",
    );
    let upsert = upsert.bind(seller).bind(email.as_str()).bind(token).bind(expires_at);
    upsert.bind(name_of(role)?).bind(sender).fetch_one(&mut **tx).await
}

/// Returns whether the link was still good.
pub async fn take(tx: &mut Transaction, token: &str) -> sqlx::Result<bool> {
    let delete = sqlx::query("DELETE FROM staff_invitations WHERE token = $1");
    Ok(delete.bind(token).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn remove_sent_by(tx: &mut Transaction, sender: ClientId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM staff_invitations WHERE invited_by = $1")
        .bind(sender)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// Returns whether there was one.
pub async fn remove(tx: &mut Transaction, seller: SellerId, email: &str) -> sqlx::Result<bool> {
    let delete = sqlx::query("DELETE FROM staff_invitations WHERE seller_id = $1 AND email = $2");
    Ok(delete.bind(seller).bind(email).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn find(database: &Database, token: &str, now: Timestamp) -> sqlx::Result<Option<Invitation>> {
    let query = sqlx::query_as("SELECT * FROM staff_invitations WHERE token = $1 AND expires_at > $2");
    query.bind(token).bind(now).fetch_optional(database.reader()).await
}

pub async fn open_invitations(
    database: impl Executor<'_, Database = Any>,
    seller: SellerId,
    now: Timestamp,
) -> sqlx::Result<Vec<Invitation>> {
    let query = sqlx::query_as(
        "SELECT * FROM staff_invitations WHERE seller_id = $1 AND expires_at > $2 ORDER BY email",
    );
    query.bind(seller).bind(now).fetch_all(database).await
}
