//! Structured logs, on standard error.

use std::io::IsTerminal;
use std::io::stderr;

use anyhow::Context;
use tracing_subscriber::EnvFilter;

use crate::platform::settings::{LogFormat, LogSettings};

pub fn start(settings: &LogSettings) -> anyhow::Result<()> {
    // PostgreSQL sends a notice for each `IF NOT EXISTS` that finds something.
    let filter = EnvFilter::try_new(format!("sqlx::postgres::notice=warn,{}", settings.filter))
        .context("the setting log.filter is not a valid filter")?;
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr);
    match settings.format {
        LogFormat::Text => logs.with_ansi(stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
    }
    Ok(())
}
