//! The jobs that keep failing.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use encan_store::jobs::table::{self, JobRow};
use encan_store::{Page, Paging};
use serde::Serialize;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Account, Action, Admin, UnitOfWork};
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Done, Paged, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FailingJob {
    id: i64,
    kind: String,
    /// JSON.
    payload: String,
    creation_date: Date,
    attempts: i64,
    last_error: String,
    /// Null once it is given up.
    #[schema(required)]
    next_attempt_date: Option<Date>,
}

impl From<JobRow> for FailingJob {
    fn from(row: JobRow) -> Self {
        Self {
            id: row.id,
            kind: row.kind,
            payload: row.payload,
            creation_date: Date(row.created_at),
            attempts: row.attempts,
            last_error: row.last_error.unwrap_or_default(),
            next_attempt_date: row.due_at.map(Date),
        }
    }
}

/// The jobs whose last attempt failed, oldest first.
#[utoipa::path(get, path = "/api/admin/jobs", tag = "administration", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<FailingJob>>)))]
pub async fn list_failing_jobs(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Paged(paging): Paged,
) -> ApiResult<Page<FailingJob>> {
    let (rows, total) = table::failing(&administration.database, paging).await?;
    Ok(paging.page(rows.into_iter().map(FailingJob::from).collect(), total).into())
}

/// Tries again a job that was given up.
#[utoipa::path(post, path = "/api/admin/jobs/{jobId}/retry", tag = "administration", security(("bearer" = [])),
    params(("jobId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn retry_job(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = administration.accounts.begin_work().await?;
    let was_found = table::revive(&mut work.tx, id, work.now).await?;
    log_and_reply(work, &admin, Action::JobRetried, id, was_found).await
}

#[derive(Serialize, ToSchema)]
pub struct Retried {
    retried: u64,
}

/// Tries again every job that was given up.
#[utoipa::path(post, path = "/api/admin/jobs/retry", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<Retried>)))]
pub async fn retry_all_jobs(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
) -> ApiResult<Retried> {
    let mut work = administration.accounts.begin_work().await?;
    let retried = table::revive_all(&mut work.tx, work.now).await?;
    if retried > 0 {
        work.log(admin.id, Action::JobsRetried).detail(retried.to_string());
    }
    work.reply(Retried { retried }).await
}

/// Forgets a job that was given up.
#[utoipa::path(delete, path = "/api/admin/jobs/{jobId}", tag = "administration", security(("bearer" = [])),
    params(("jobId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn dismiss_job(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let mut work = administration.accounts.begin_work().await?;
    let was_found = table::dismiss(&mut work.tx, id).await?;
    log_and_reply(work, &admin, Action::JobDismissed, id, was_found).await
}

async fn log_and_reply(
    mut work: UnitOfWork,
    admin: &Account,
    action: Action,
    id: i64,
    was_found: bool,
) -> ApiResult<Done> {
    if !was_found {
        return Err(ErrorCode::NotFound.because("no job with this id was given up"));
    }
    work.log(admin.id, action).detail(id.to_string());
    work.reply(Done {}).await
}
