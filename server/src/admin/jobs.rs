//! The jobs that keep failing.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Account, Action, Admin};
use crate::platform::http::{ApiResult, Done, ErrorCode, Page, Paging, Path, Reply};
use crate::platform::jobs::table::{self, JobRow};
use crate::platform::wire::Date;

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
            creation_date: Date(Timestamp(row.created_at)),
            attempts: row.attempts,
            last_error: row.last_error.unwrap_or_default(),
            next_attempt_date: row.due_at.map(|time| Date(Timestamp(time))),
        }
    }
}

/// The jobs whose last attempt failed, oldest first.
#[utoipa::path(get, path = "/api/admin/jobs", tag = "administration", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<FailingJob>>)))]
pub async fn list_failing_jobs(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    paging: Paging,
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
    let was_found = table::revive(&administration.database, id, administration.clock.now()).await?;
    administration.log_job(&admin, Action::JobRetried, id, was_found).await
}

/// Forgets a job that was given up.
#[utoipa::path(delete, path = "/api/admin/jobs/{jobId}", tag = "administration", security(("bearer" = [])),
    params(("jobId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn dismiss_job(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
) -> ApiResult<Done> {
    let was_found = table::dismiss(&administration.database, id).await?;
    administration.log_job(&admin, Action::JobDismissed, id, was_found).await
}

impl Administration {
    async fn log_job(&self, admin: &Account, action: Action, id: i64, was_found: bool) -> ApiResult<Done> {
        if !was_found {
            return Err(ErrorCode::NotFound.because("no job with this id was given up"));
        }
        self.catalogue.accounts.log(admin, action, None, id.to_string()).await?;
        Ok(Done {}.into())
    }
}
