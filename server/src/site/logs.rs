//! The errors that browsers report, which go to the server's own log.

use std::sync::Arc;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Site;
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, ClientAddress, Done, Json, Reply};

const MAX_ENTRIES: usize = 250;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LogEntry {
    level: LogLevel,
    /// Cut at 2,000 characters.
    message: String,
    /// The page's path. Cut at 300 characters.
    path: Option<String>,
    release_stage: Option<String>,
}

#[derive(Debug, Deserialize, ToSchema)]
enum LogLevel {
    Info,
    Warn,
    Error,
}

/// Logs up to 250 entries.
#[utoipa::path(post, path = "/api/logs", tag = "site", request_body = Vec<LogEntry>,
    responses((status = OK, body = Reply<Done>)))]
pub async fn record_logs(
    State(site): State<Arc<Site>>,
    address: ClientAddress,
    Json(entries): Json<Vec<LogEntry>>,
) -> ApiResult<Done> {
    site.log_batches.check(&address)?;
    if entries.len() > MAX_ENTRIES {
        return Err(ErrorCode::TooLarge.because(format!("a batch has {MAX_ENTRIES} entries at most")));
    }
    let cut = |text: Option<String>, chars| text.unwrap_or_default().chars().take(chars).collect::<String>();
    for entry in entries {
        let (text, path, stage) =
            (cut(Some(entry.message), 2000), cut(entry.path, 300), cut(entry.release_stage, 40));
        // As quoted fields at one level: anyone can send these, and must not forge a line or raise an alarm.
        tracing::info!(target: "encan::browser", reported = ?entry.level, ?text, ?path, ?stage, "a browser reported");
    }
    Ok(Done {}.into())
}
