//! The `reports` table.

use encan_rules::{Millis, ProductId, Timestamp};
use encan_store::{
    Database, Dialect, Page, Paging, Retention, SqlBuilder, Transaction, from_json, name_of, named, to_json,
};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};

use super::{ListingReport, ReportForm, ReportStatus};

pub const RETENTION: Retention = Retention {
    table: "reports",
    key: "id",
    outdated: "status <> 'open' AND created_at < $1",
    kept_for: Millis::days(3 * 365),
};

/// What it says of the lot is left for the caller to fill in.
impl FromRow<'_, AnyRow> for ListingReport {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            product_id: row.try_get("product_id")?,
            product_name: String::new(),
            vehicle: None,
            product_page_url: String::new(),
            seller_name: String::new(),
            date: row.try_get("created_at")?,
            status: named(row, "status")?,
            form: from_json(&row.try_get::<String, _>("form")?)?,
            reason: row.try_get("reason")?,
        })
    }
}

pub async fn insert(
    tx: &mut Transaction,
    product: ProductId,
    form: &ReportForm,
    now: Timestamp,
) -> sqlx::Result<()> {
    let insert =
        sqlx::query("INSERT INTO reports (product_id, form, status, created_at) VALUES ($1, $2, 'open', $3)");
    insert.bind(product).bind(to_json(form)?).bind(now).execute(&mut **tx).await.map(drop)
}

pub async fn count_open(tx: &mut Transaction, product: ProductId) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar("SELECT COUNT(*) FROM reports WHERE status = 'open' AND product_id = $1");
    query.bind(product).fetch_one(&mut **tx).await
}

pub async fn lot_of(database: &Database, id: i64) -> sqlx::Result<Option<ProductId>> {
    sqlx::query_scalar("SELECT product_id FROM reports WHERE id = $1")
        .bind(id)
        .fetch_optional(database.reader())
        .await
}

/// Latest first.
pub async fn page(
    database: &Database,
    status: Option<ReportStatus>,
    paging: Paging,
) -> sqlx::Result<Page<ListingReport>> {
    let status = status.map(name_of).transpose()?;
    let from =
        |select: SqlBuilder| select.sql(" FROM reports WHERE TRUE").and_equal("status", status.as_deref());
    database.page("*", from, "id DESC", paging).await
}

/// Closes one of the lot's open reports, or all of them, and gives those.
pub async fn close(
    tx: &mut Transaction,
    product: ProductId,
    only: Option<i64>,
    status: ReportStatus,
    reason: &str,
) -> sqlx::Result<Vec<ListingReport>> {
    let update = sqlx::query_as(
        "UPDATE reports SET status = $3, reason = $4 WHERE status = 'open' AND product_id = $1 AND id = COALESCE($2, id) RETURNING *",
    );
    update.bind(product).bind(only).bind(name_of(status)?).bind(reason).fetch_all(&mut **tx).await
}

pub async fn made_by(
    database: impl Executor<'_, Database = Any>,
    dialect: Dialect,
    email: &str,
) -> sqlx::Result<Vec<ListingReport>> {
    let select = SqlBuilder::new(dialect, "SELECT * FROM reports WHERE TRUE");
    let select = select.and_containing(&["form"], Some(email)).sql(" ORDER BY id");
    let mut reports: Vec<ListingReport> = select.fetch_all(database).await?;
    reports.retain(|report| report.form.email == email);
    Ok(reports)
}

/// What he said of the lots stays, for the moderators.
pub async fn forget_reporter(tx: &mut Transaction, email: &str) -> sqlx::Result<()> {
    let dialect = tx.dialect();
    for ListingReport { id, form, .. } in made_by(&mut **tx, dialect, email).await? {
        let form = to_json(&ReportForm { name: String::new(), email: String::new(), ..form })?;
        sqlx::query("UPDATE reports SET form = $2 WHERE id = $1")
            .bind(id)
            .bind(form)
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}
