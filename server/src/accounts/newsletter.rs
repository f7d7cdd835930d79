//! The `newsletter_subscribers` table. An address is a subscriber only after following the link that was sent to it.
//! It needs no account, but follows the account that has it.

use encan_rules::{Millis, Timestamp};
use encan_store::{Database, Transaction, name_of, named};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Email;
use crate::platform::language::Language;
use crate::platform::secret::{LinkToken, random_token};

/// An address that does not confirm within this is forgotten.
const REQUEST_LIFETIME: Millis = Millis::days(7);

pub struct Subscriber {
    pub email: String,
    pub language: Language,
    pub confirmed_at: Option<Timestamp>,
    token: String,
}

impl Subscriber {
    pub fn confirm_path(&self) -> String {
        format!("/newsletter/confirmation/{}", self.token)
    }

    pub fn unsubscribe_path(&self) -> String {
        format!("/newsletter/desinscription/{}", self.token)
    }
}

impl FromRow<'_, AnyRow> for Subscriber {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            email: row.try_get("email")?,
            language: named(row, "language")?,
            confirmed_at: row.try_get("confirmed_at")?,
            token: row.try_get("token")?,
        })
    }
}

pub async fn find(database: &Database, email: &str) -> sqlx::Result<Option<Subscriber>> {
    let query = sqlx::query_as("SELECT * FROM newsletter_subscribers WHERE email = $1");
    query.bind(email).fetch_optional(database.reader()).await
}

/// Those who have confirmed, by address.
pub async fn subscribers(database: &Database) -> sqlx::Result<Vec<Subscriber>> {
    let query =
        sqlx::query_as("SELECT * FROM newsletter_subscribers WHERE confirmed_at IS NOT NULL ORDER BY email");
    query.fetch_all(database.reader()).await
}

/// A repeat keeps the first request's token, so that every mail's link works.
pub async fn request(
    tx: &mut Transaction,
    email: &Email,
    language: Language,
    now: Timestamp,
) -> sqlx::Result<()> {
    let expired =
        sqlx::query("DELETE FROM newsletter_subscribers WHERE confirmed_at IS NULL AND requested_at < $1");
    expired.bind(now - REQUEST_LIFETIME).execute(&mut **tx).await?;
    sqlx::query(
        "INSERT INTO newsletter_subscribers (email, language, token, requested_at) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (email) DO UPDATE SET requested_at = excluded.requested_at",
    )
    .bind(email.as_str())
    .bind(name_of(language)?)
    .bind(random_token())
    .bind(now)
    .execute(&mut **tx)
    .await
    .map(drop)
}

/// Returns whether the token is known.
pub async fn confirm(tx: &mut Transaction, token: &LinkToken, now: Timestamp) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "UPDATE newsletter_subscribers SET confirmed_at = COALESCE(confirmed_at, $2), renewed_at = $2, warned_at = NULL \
         WHERE token = $1",
    );
    Ok(query.bind(token.as_str()).bind(now).execute(&mut **tx).await?.rows_affected() > 0)
}

pub async fn remove(tx: &mut Transaction, token: &LinkToken) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM newsletter_subscribers WHERE token = $1");
    query.bind(token.as_str()).execute(&mut **tx).await.map(drop)
}

/// Whether a subscriber has not confirmed since the first time, or was asked to before the second.
pub async fn any_outdated(
    database: &Database,
    confirmed_before: Timestamp,
    warned_before: Timestamp,
) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "SELECT email FROM newsletter_subscribers \
         WHERE warned_at IS NULL AND COALESCE(renewed_at, confirmed_at) < $1 OR warned_at < $2 LIMIT 1",
    );
    Ok(query.bind(confirmed_before).bind(warned_before).fetch_optional(database.reader()).await?.is_some())
}

/// Marks 200 of those who have not confirmed since then, and gives them to be asked.
pub async fn warn(
    tx: &mut Transaction,
    confirmed_before: Timestamp,
    now: Timestamp,
) -> sqlx::Result<Vec<Subscriber>> {
    let update = sqlx::query_as(
        "UPDATE newsletter_subscribers SET warned_at = $2 WHERE warned_at IS NULL AND email IN (SELECT email \
         FROM newsletter_subscribers WHERE warned_at IS NULL AND COALESCE(renewed_at, confirmed_at) < $1 LIMIT 200) RETURNING *",
    );
    update.bind(confirmed_before).bind(now).fetch_all(&mut **tx).await
}

pub async fn remove_silent(tx: &mut Transaction, warned_before: Timestamp) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM newsletter_subscribers WHERE warned_at < $1");
    delete.bind(warned_before).execute(&mut **tx).await.map(drop)
}

/// Moves a subscription to its owner's new address, unless that has one already.
pub(super) async fn readdress(tx: &mut Transaction, former: &str, present: &str) -> sqlx::Result<()> {
    let select =
        sqlx::query("SELECT email FROM newsletter_subscribers WHERE email = $1 AND confirmed_at IS NOT NULL");
    if select.bind(former).fetch_optional(&mut **tx).await?.is_some() {
        // The former address's mails must not be able to end it, so it gets another token.
        let copy = sqlx::query(
            "INSERT INTO newsletter_subscribers (email, language, token, requested_at, confirmed_at, renewed_at) \
             SELECT $2, language, $3, requested_at, confirmed_at, renewed_at FROM newsletter_subscribers WHERE email = $1 \
             ON CONFLICT (email) DO UPDATE SET confirmed_at = COALESCE(newsletter_subscribers.confirmed_at, excluded.confirmed_at)",
        );
        copy.bind(former).bind(present).bind(random_token()).execute(&mut **tx).await?;
    }
    forget(tx, former).await
}

pub(super) async fn forget(tx: &mut Transaction, email: &str) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM newsletter_subscribers WHERE email = $1");
    query.bind(email).execute(&mut **tx).await.map(drop)
}
