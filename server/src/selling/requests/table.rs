//! The `seller_requests` table.

use encan_rules::wire::Date;
use encan_rules::{Millis, Timestamp};
use encan_store::{
    Database, Dialect, Page, Paging, Retention, SqlBuilder, Transaction, from_json, from_name, name_of,
    to_json,
};
use sqlx::{Any, Executor};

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
    database.page("id, created_at, status, form", from, "id DESC", paging).await?.try_map(read)
}

fn read((id, date, status, form): (i64, Date, String, String)) -> sqlx::Result<SellerRequest> {
    Ok(SellerRequest { id, date, status: from_name(status)?, form: from_json(&form)? })
}

pub async fn made_by(
    database: impl Executor<'_, Database = Any>,
    dialect: Dialect,
    email: &str,
) -> sqlx::Result<Vec<SellerRequest>> {
    let select =
        SqlBuilder::new(dialect, "SELECT id, created_at, status, form FROM seller_requests WHERE TRUE");
    let rows = select.and_containing(&["form"], Some(email)).sql(" ORDER BY id").fetch_all(database).await?;
    let mut requests = rows.into_iter().map(read).collect::<sqlx::Result<Vec<_>>>()?;
    requests.retain(|request| request.form.email == email);
    Ok(requests)
}

pub async fn remove_made_by(tx: &mut Transaction, email: &str) -> sqlx::Result<()> {
    let dialect = tx.dialect();
    for request in made_by(&mut **tx, dialect, email).await? {
        sqlx::query("DELETE FROM seller_requests WHERE id = $1").bind(request.id).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Returns whether it was open.
pub async fn close(tx: &mut Transaction, id: i64, status: SellerRequestStatus) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE seller_requests SET status = $2 WHERE id = $1 AND status = 'open'");
    Ok(update.bind(id).bind(name_of(status)?).execute(&mut **tx).await?.rows_affected() > 0)
}
