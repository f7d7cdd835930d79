//! The server's figures, for administrators and for a scraper that holds the configured token.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use encan_rules::wire::Date;
use encan_store::jobs::table::backlogs;
use encan_store::within;
use serde::Serialize;
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Admin, Caller, for_administrators_only};
use crate::notifications::Notifications;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Reply, bearer_token};
use crate::platform::secret::same_token;

/// This server's alone. The counts run from its start, so a rate is the difference between two readings.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EngineFigures {
    date: Date,
    is_ready: bool,
    connections: i64,
    subscriptions: i64,
    sales_in_memory: i64,
    queue_depth: i64,
    accepted_bids: u64,
    refused_bids: u64,
    commits: u64,
    /// Of all those commits together.
    commit_seconds: f64,
    failed_commits: u64,
    sent_states: u64,
    skipped_states: u64,
    dropped_clients: u64,
}

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// A database that is slower leaves the counts of jobs as they were.
const COUNT_TIME_LIMIT: Duration = Duration::from_millis(500);

impl Administration {
    async fn count_jobs(&self) {
        let Ok(backlogs) = within(COUNT_TIME_LIMIT, backlogs(&self.database, self.clock.now())).await else {
            return;
        };
        let metrics = &self.metrics;
        let mails =
            backlogs.iter().filter(|backlog| Notifications::MAIL_JOBS.contains(&backlog.kind.as_str()));
        metrics.mails_waiting.set(mails.map(|backlog| backlog.waiting).sum());
        metrics.jobs_waiting.set(backlogs.iter().map(|backlog| backlog.waiting).sum());
        metrics.jobs_failing.set(backlogs.iter().map(|backlog| backlog.failing).sum());
        metrics.jobs_given_up.set(backlogs.iter().map(|backlog| backlog.given_up).sum());
    }
}

/// The server's figures, in Prometheus's format.
#[utoipa::path(get, path = "/metrics", tag = "operations", security(("bearer" = [])),
    responses((status = OK, body = String, content_type = "application/openmetrics-text")))]
pub async fn metrics(
    State(administration): State<Arc<Administration>>,
    caller: Result<Caller, Error>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Error> {
    let expected = &administration.settings.metrics.token;
    let is_scraper =
        !expected.is_empty() && bearer_token(&headers).is_some_and(|token| same_token(expected, token));
    // As this node remembers him, since the figures matter most while the database is away.
    if !is_scraper && !caller?.account.is_admin() {
        return Err(for_administrators_only());
    }
    administration.count_jobs().await;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], administration.metrics.render().map_err(Error::internal)?))
}

/// The main ones, as JSON.
#[utoipa::path(get, path = "/api/admin/engine", tag = "administration", security(("bearer" = [])),
    responses((status = OK, body = Reply<EngineFigures>)))]
pub async fn engine_figures(
    State(administration): State<Arc<Administration>>,
    _: Admin,
) -> ApiResult<EngineFigures> {
    let metrics = &administration.metrics;
    // The library's histograms and families can be read only as text.
    let text = metrics.render().map_err(Error::internal)?;
    let sum = |start: &str| -> f64 {
        let lines = text
            .lines()
            .filter(|line| line.strip_prefix("encan_").is_some_and(|line| line.starts_with(start)));
        lines.filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok()).sum()
    };
    let accepted: f64 = ["leading", "outbid", "maximum_changed"]
        .iter()
        .map(|outcome| sum(&format!("bids_total{{outcome=\"{outcome}\"")))
        .sum();
    let figures = EngineFigures {
        date: Date(administration.clock.now()),
        is_ready: administration.engine.is_ready(),
        connections: metrics.push.connections.get(),
        subscriptions: metrics.push.subscriptions.get(),
        sales_in_memory: metrics.engine.sales_in_memory.get(),
        queue_depth: metrics.engine.queue_depth.get(),
        accepted_bids: accepted as u64,
        refused_bids: (sum("bids_total") - accepted) as u64,
        commits: sum("commit_seconds_count") as u64,
        commit_seconds: sum("commit_seconds_sum").max(0.0),
        failed_commits: metrics.engine.failed_commits.get(),
        sent_states: metrics.push.sent_states.get(),
        skipped_states: metrics.push.skipped_states.get(),
        dropped_clients: sum("dropped_clients_total") as u64,
    };
    Ok(figures.into())
}
