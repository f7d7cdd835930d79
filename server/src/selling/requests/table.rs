//! The `seller_requests` table.

use encan_rules::{Millis, Timestamp};
use encan_store::{
    Database, Page, Paging, Retention, SqlBuilder, Transaction, from_json, from_name, name_of, to_json,
};

use super::{SellerRequest, SellerRequestForm, SellerRequestStatus};

pub const RETENTION: Retention = Retention {
    table: "seller_requests",
    key: "id",
    outdated: "status <> 'open' AND created_at < $1",
    kept_for: Millis::days(3 * 365),
};

pub async fn insert(tx: &mut Transaction, form: &SellerRequestForm, now: Timestamp) -> sqlx::Result<()> {
    let insert =
        sqlx::query("INSERT INTO seller_requests (form, status, created_at) VALUES ($1, 'open', $2)");
    insert.bind(to_json(form)?).bind(now).execute(&mut **tx).await.map(drop)
}

/// Latest first.
pub async fn page(
    database: &Database,
    status: Option<SellerRequestStatus>,
    paging: Paging,
) -> sqlx::Result<Page<SellerRequest>> {
    let status = status.map(name_of).transpose()?;
    let from = |select: SqlBuilder| {
        select.sql(" FROM seller_requests WHERE TRUE").and_equal("status", status.as_deref())
    };
    let rows = database.page("id, created_at, status, form", from, "id DESC", paging).await?;
    rows.try_map(|(id, date, status, form): (_, _, _, String)| {
        Ok(SellerRequest { id, date, status: from_name(status)?, form: from_json(&form)? })
    })
}

/// Returns whether it was open.
pub async fn close(tx: &mut Transaction, id: i64, status: SellerRequestStatus) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE seller_requests SET status = $2 WHERE id = $1 AND status = 'open'");
    Ok(update.bind(id).bind(name_of(status)?).execute(&mut **tx).await?.rows_affected() > 0)
}
