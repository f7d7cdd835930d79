//! The `extranet_guests` table: the addresses that may see a seller's private sales.

use encan_rules::wire::Date;
use encan_store::{Database, Page, Paging, SqlBuilder, Transaction};
use serde::Serialize;
use sqlx::{Any, Executor};
use utoipa::ToSchema;

use super::sellers::SellerId;
use super::{Account, Email, UnitOfWork, clients};

/// It does not say whether the address has an account, which is no business of the seller's.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Guest {
    email: String,
    invitation_date: Date,
}

impl UnitOfWork {
    /// Returns whether the address is new to this extranet.
    pub async fn add_guest(&mut self, seller: SellerId, email: &Email) -> sqlx::Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO extranet_guests (email, seller_id, invited_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        let done = insert.bind(email.as_str()).bind(seller).bind(self.now).execute(&mut *self.tx).await?;
        self.guest_changed(email).await?;
        Ok(done.rows_affected() > 0)
    }

    /// Returns the client who has this address, if he was a guest.
    pub async fn remove_guest(&mut self, seller: SellerId, email: &Email) -> sqlx::Result<Option<Account>> {
        let delete = sqlx::query("DELETE FROM extranet_guests WHERE email = $1 AND seller_id = $2");
        let done = delete.bind(email.as_str()).bind(seller).execute(&mut *self.tx).await?;
        Ok(self.guest_changed(email).await?.filter(|_| done.rows_affected() > 0))
    }

    async fn guest_changed(&mut self, email: &Email) -> sqlx::Result<Option<Account>> {
        let Some(client) = clients::find_by_email(&mut *self.tx, email.as_str()).await? else {
            return Ok(None);
        };
        self.rights_changed(client.id);
        client.account().map(Some)
    }
}

pub(super) async fn hosts_of(
    database: impl Executor<'_, Database = Any>,
    email: &str,
) -> sqlx::Result<Vec<SellerId>> {
    let query =
        sqlx::query_scalar("SELECT seller_id FROM extranet_guests WHERE email = $1 ORDER BY seller_id");
    query.bind(email).fetch_all(database).await
}

/// His invitations follow a client to his new address, and end with his account.
pub(super) async fn readdress(tx: &mut Transaction, former: &str, new: Option<&str>) -> sqlx::Result<()> {
    if let Some(new) = new {
        let copy = sqlx::query(
            "INSERT INTO extranet_guests (email, seller_id, invited_at) \
             SELECT $2, seller_id, invited_at FROM extranet_guests WHERE email = $1 ON CONFLICT DO NOTHING",
        );
        copy.bind(former).bind(new).execute(&mut **tx).await?;
    }
    sqlx::query("DELETE FROM extranet_guests WHERE email = $1")
        .bind(former)
        .execute(&mut **tx)
        .await
        .map(drop)
}

/// By address.
pub async fn page(database: &Database, seller: SellerId, paging: Paging) -> sqlx::Result<Page<Guest>> {
    let from = |select: SqlBuilder| select.sql(" FROM extranet_guests WHERE seller_id = ").bind(seller);
    let rows = database.page("email, invited_at", from, "email", paging).await?;
    Ok(rows.map(|(email, time)| Guest { email, invitation_date: time }))
}

/// Each with the language of its account, if it has one.
pub async fn addresses(database: &Database, seller: SellerId) -> sqlx::Result<Vec<(String, Option<String>)>> {
    let query = sqlx::query_as(
        "SELECT g.email, c.language FROM extranet_guests g LEFT JOIN clients c ON c.email = g.email \
         WHERE g.seller_id = $1 AND COALESCE(c.blacklisted, 0) = 0",
    );
    query.bind(seller).fetch_all(database.reader()).await
}
